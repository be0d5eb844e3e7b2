#include "command.h"

#include "info/commands.h"

namespace cu2hip {

CommandResult cacheCommand(Arguments arguments) {
  std::vector<std::string> words;
  CommandLine commandLine("cu2hip cache stats|clear",
                          "Shows or empties the cache of precompiled headers and compiled code, in "
                          "$XDG_CACHE_HOME/cu2hip. CU2HIP_CACHE_SIZE limits it (default: 8G).",
                          "cu2hip cache stats\n"
                          "cu2hip cache clear\n");
  commandLine.positionals(words);
  return commandLine.run(arguments, [&] { return manageCache(words); });
}

} // namespace cu2hip
