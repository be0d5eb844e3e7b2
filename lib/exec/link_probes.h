// Autoconf, Meson and CMake ask whether a library has a function by linking a call of it, which
// they declare themselves and never run. CUDA's names are in no library here.
#pragma once

#include <llvm/ADT/ArrayRef.h>

#include <string>
#include <vector>

namespace cu2hip {

/// If a command with these `flags` and `sources` is such a probe, the flags with which it links:
/// one for each function that it asks for and that can be ported.
std::vector<std::string> answersToProbe(llvm::ArrayRef<std::string> flags,
                                        llvm::ArrayRef<std::string> sources,
                                        llvm::ArrayRef<std::string> ruleFiles);

} // namespace cu2hip
