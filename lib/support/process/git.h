// Asks Git, which owns what a change, a patch and a merge are.
#pragma once

#include "support/process/subprocess.h"

namespace cu2hip {

/// Runs `git ARGUMENTS` in `folder`, and gives what it prints. The error has its complaint.
llvm::Expected<std::string> runGit(const std::string &folder, std::vector<std::string> arguments,
                                   std::vector<std::string> environment = {});

} // namespace cu2hip
