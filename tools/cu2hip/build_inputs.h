// What the commands that compile, build and run, accept as files and flags.
#pragma once

#include "hipcc/fat_binary.h"

#include <set>

namespace cu2hip {

/// Refuses compiler flags that would quietly undo one of the command's own options.
llvm::Error checkFlags(llvm::ArrayRef<std::string> flags);

/// With `allAreHip`, C and C++ files hold kernels too. `command` is for messages.
llvm::Error addInputs(BuildRequest &request, llvm::ArrayRef<std::string> files, bool allAreHip,
                      llvm::StringRef command);

/// For a build that failed: names the libraries that it asked for and `rocm` lacks.
void noteMissingLibraries(const Rocm &rocm, const std::set<std::string> &tables,
                          const BuildRequest &request);

} // namespace cu2hip
