// The commands of the cu2hip program, one source file each, and what they share.
#pragma once

#include "support/command_line.h"

#include <optional>

namespace cu2hip {

enum ExitStatus : int {
  Done = 0,
  /// Something will not port, or did not compile.
  InputHasErrors = 1,
  WrongUsageOrEnvironment = 2,
};

using Arguments = llvm::ArrayRef<std::string>;

/// Prints `error` and returns WrongUsageOrEnvironment.
int fail(llvm::Error error);

void warn(const llvm::Twine &message);

/// Adds --force, for a command that keeps a record of what it writes.
void addForceOption(CommandLine &commandLine, bool &force);

/// Parses `arguments`. Returns the exit status if the command should stop: after help, or an error.
std::optional<int> parseArguments(const CommandLine &commandLine, Arguments arguments);

int buildCommand(Arguments arguments);
int cacheCommand(Arguments arguments);
int ccCommand(Arguments arguments);
int doctorCommand(Arguments arguments);
int execCommand(Arguments arguments);
int nvccCommand(Arguments arguments);
int lintCommand(Arguments arguments);
int translateCommand(Arguments arguments);
int explainCommand(Arguments arguments);
int hipifyClangCommand(Arguments arguments);
int hipifyPerlCommand(Arguments arguments);
int inspectCommand(Arguments arguments);
int runCommand(Arguments arguments);
int slimCommand(Arguments arguments);
int targetsCommand(Arguments arguments);

} // namespace cu2hip
