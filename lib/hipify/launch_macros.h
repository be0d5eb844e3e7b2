// HIPIFY's --hip-kernel-execution-syntax.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace cu2hip {

struct LaunchMacros {
  std::string text;
  /// The lines, from 1, of launches that keep their chevrons: the macro is a statement, and needs
  /// to see each argument.
  std::vector<unsigned> keptLines;
};

/// Turns `k<<<grid, block>>>(x)` into `hipLaunchKernelGGL(k, grid, block, 0, 0, x)`.
LaunchMacros useLaunchMacros(llvm::StringRef text);

} // namespace cu2hip
