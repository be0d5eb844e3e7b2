// Autoconf, Meson and CMake ask whether a library has a function by linking a call of it, which
// they declare themselves and never run. CUDA's names are in no library here.
#pragma once

#include "flags/host_command.h"

namespace cu2hip {

/// If `command` is such a probe and has failed with `messages`, the flags with which it links: one
/// for each function that it asks for and that can be ported.
std::vector<std::string> answersToProbe(const HostCommand &command, llvm::StringRef messages,
                                        llvm::ArrayRef<std::string> ruleFiles);

} // namespace cu2hip
