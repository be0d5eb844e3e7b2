// Does what an nvcc command line asks, for AMD GPUs.
#pragma once

#include "exec/nvcc_command.h"

namespace cu2hip {

/// Returns the exit status: 1 if the input has errors, and with -run that of the program.
llvm::Expected<int> runNvcc(NvccCommand command, const BuildContext &context);

/// What --help, --version and the two lists print. Build systems read the last three.
std::string describeNvcc(NvccGoal goal, const PortSettings &settings);

} // namespace cu2hip
