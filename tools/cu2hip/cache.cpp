#include "command.h"

#include "info/commands.h"
#include "support/error.h"

namespace cu2hip {

CommandResult cacheCommand(Arguments arguments) {
  std::vector<std::string> words;
  PruneOptions given;
  CommandLine commandLine(
      "cu2hip cache stats|prune|clear",
      "Manages $XDG_CACHE_HOME/cu2hip. 'stats' shows the precompiled headers and compiled code, "
      "which CU2HIP_CACHE_SIZE limits (default: 8G), and 'clear' removes them. 'prune' removes the "
      "toolkits, support headers and simulator runtimes that no build has used of late.",
      "cu2hip cache stats\n"
      "cu2hip cache prune --days 7 --dry-run\n"
      "cu2hip cache clear\n");
  commandLine.positionals(words);
  commandLine.option("--days", "N", "Prune what has gone unused for this long (default: 30)",
                     [&](llvm::StringRef text) -> llvm::Error {
                       if (text.getAsInteger(10, given.days.emplace()))
                         return makeError("'" + text + "' is not a number of days");
                       return llvm::Error::success();
                     });
  commandLine.flag("--dry-run", "List what would be pruned, and remove nothing", given.isDryRun);
  return commandLine.run(arguments, [&] { return manageCache(words, given); });
}

} // namespace cu2hip
