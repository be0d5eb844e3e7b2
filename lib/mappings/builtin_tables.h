// The files of tables/, as the build put them into the program.
#pragma once

#include "support/embedded_file.h"

namespace cu2hip {

/// The `format` that they have, which is the latest that can be read.
constexpr unsigned tableFormat = 1;

llvm::ArrayRef<EmbeddedFile> builtinTables();

} // namespace cu2hip
