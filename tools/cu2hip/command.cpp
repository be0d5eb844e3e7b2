#include "command.h"

#include "report/display.h"

#include <llvm/Support/WithColor.h>

namespace cu2hip {

int fail(llvm::Error error) {
  llvm::WithColor::error(llvm::errs(), "cu2hip") << llvm::toString(std::move(error)) << '\n';
  return WrongUsageOrEnvironment;
}

void warn(const llvm::Twine &message) {
  llvm::WithColor::warning(llvm::errs(), "cu2hip") << printable(message.str()) << '\n';
}

void addForceOption(CommandLine &commandLine, bool &force) {
  commandLine.flag("--force", "Replace files that cu2hip did not write, or that were edited since",
                   force);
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
