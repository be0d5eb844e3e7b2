// cuModuleLoad and cuLinkComplete: one module, for the present device, from inputs of any kind.
#pragma once

#include "jit/request.h"

namespace cu2hip::jit {

/// The image is a code object; or a ModuleText that holds one, if its kernels need a larger stack.
llvm::Expected<Answer> link(const Fields &request, const Driver &driver);

} // namespace cu2hip::jit
