// Does what an nvcc command line asks, for AMD GPUs.
#pragma once

#include "driver/invocation.h"
#include "report/console.h"

namespace cu2hip {

struct NvccCommand {
  Invocation call;
  /// -ccbin: a program, a folder, or empty.
  std::string hostCompiler;
  /// The AMD targets that -arch or --offload-arch named.
  std::vector<std::string> targets;
  bool isVerbose = false;
};

/// `arguments` lack the program's name. Reads options files, and no others; writes and runs
/// nothing.
llvm::Expected<NvccCommand> parseNvccCommand(llvm::ArrayRef<std::string> arguments);

/// With -run, the exit status is that of the program.
CommandResult runNvcc(llvm::ArrayRef<std::string> arguments);

} // namespace cu2hip
