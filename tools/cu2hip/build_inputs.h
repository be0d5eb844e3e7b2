// What the commands that compile, build and run, accept as files and flags.
#pragma once

#include "toolchain/fat_binary.h"

namespace cu2hip {

/// Refuses compiler flags that would quietly undo one of the command's own options.
llvm::Error checkFlags(llvm::ArrayRef<std::string> flags);

/// With `allAreHip`, C and C++ files hold kernels too. `command` is for messages.
llvm::Error addInputs(BuildRequest &request, llvm::ArrayRef<std::string> files, bool allAreHip,
                      llvm::StringRef command);

} // namespace cu2hip
