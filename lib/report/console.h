// What a command says about itself on standard error, and how it ends.
#pragma once

#include <llvm/ADT/Twine.h>
#include <llvm/Support/Error.h>

namespace cu2hip {

enum ExitStatus : int {
  Done = 0,
  /// Something will not port, or did not compile.
  InputHasErrors = 1,
  WrongUsageOrEnvironment = 2,
};

/// An exit status, which may be that of a program which was run. An error stands for
/// WrongUsageOrEnvironment.
using CommandResult = llvm::Expected<int>;

void printError(const llvm::Twine &message);
void warn(const llvm::Twine &message);
void printNote(const llvm::Twine &message);

} // namespace cu2hip
