// The flags with which ported code is compiled against an installed PyTorch.
#pragma once

#include "hipcc/rocm/rocm.h"

#include <llvm/ADT/ArrayRef.h>

namespace cu2hip {

/// Does nothing unless the compiler's `flags` name PyTorch's include folder.
llvm::Error adaptToTorch(std::vector<std::string> &flags, const Rocm &rocm);

} // namespace cu2hip
