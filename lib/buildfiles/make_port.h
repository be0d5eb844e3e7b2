// Ports Makefiles from nvcc to hipcc.
#pragma once

#include "buildfiles/document.h"

namespace cu2hip::buildfiles {

/// Each file is read together with those that it includes, and those that include it.
void portMakefiles(llvm::ArrayRef<Document *> files, const BuildFileContext &context);

} // namespace cu2hip::buildfiles
