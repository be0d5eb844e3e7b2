#include "command.h"

#include <llvm/Support/WithColor.h>

namespace cu2hip {

int fail(llvm::Error error) {
  llvm::WithColor::error(llvm::errs(), "cu2hip") << llvm::toString(std::move(error)) << '\n';
  return WrongUsageOrEnvironment;
}

std::optional<int> parseArguments(const CommandLine &commandLine, Arguments arguments) {
  llvm::Expected<CommandLine::Outcome> outcome = commandLine.parse(arguments);
  if (!outcome)
    return fail(outcome.takeError());
  if (*outcome == CommandLine::Outcome::Proceed)
    return std::nullopt;
  commandLine.printHelp(llvm::outs());
  return Done;
}

} // namespace cu2hip
