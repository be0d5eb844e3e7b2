// The files of tables/, as the build put them into the program.
#pragma once

#include "support/embedded_file.h"

namespace cu2hip {

llvm::ArrayRef<EmbeddedFile> builtinTables();

} // namespace cu2hip
