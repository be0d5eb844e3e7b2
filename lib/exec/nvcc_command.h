// What an nvcc command line asks for.
#pragma once

#include "exec/compilation.h"

namespace cu2hip {

enum class NvccGoal {
  Help,
  Version,
  ListArchitectures,
  ListCodes,
  /// Each source gives an output of its own: -c, -E, -M, -ptx and the like.
  Compile,
  DeviceObject,
  DeviceModule,
  Archive,
  Link,
  Run,
};

struct NvccCommand {
  NvccGoal goal = NvccGoal::Link;
  /// One for each source. Unless the goal is Compile, they have no output yet.
  std::vector<Compilation> compilations;
  /// Objects and libraries.
  std::vector<std::string> linkedFiles;
  /// Inputs that are neither.
  std::vector<std::string> unknownFiles;
  /// As hipcc takes them.
  std::vector<std::string> compilerFlags;
  /// The linker's flags and all the inputs, in nvcc's order. A source stands for its object.
  std::vector<std::string> linkArguments;
  /// Of any goal after Compile.
  std::string output;
  std::vector<std::string> runArguments;
  /// -ccbin: a program, a folder, or empty.
  std::string hostCompiler;
  /// The AMD targets that -arch or --offload-arch named.
  std::vector<std::string> targets;
  bool linksDeviceCode = true;
  bool isVerbose = false;
  bool isDryRun = false;
  std::vector<FlagRemark> remarks;
};

/// `arguments` lack the program's name. Reads options files, and no others; writes and runs
/// nothing.
llvm::Expected<NvccCommand> parseNvccCommand(llvm::ArrayRef<std::string> arguments);

} // namespace cu2hip
