// nvrtcCompileProgram.
#pragma once

#include "jit/request.h"

namespace cu2hip::jit {

/// Checks the program, and finds its symbols. The image holds the program itself, so that it loads
/// on any GPU. `driver` is one for a GPU.
llvm::Expected<Answer> compileProgram(const Fields &request, const Driver &driver);

} // namespace cu2hip::jit
