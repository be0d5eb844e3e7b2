#include "command.h"

#include "info/commands.h"

namespace cu2hip {

CommandResult targetsCommand(Arguments arguments) {
  std::vector<std::string> words;
  CommandLine commandLine("cu2hip targets [QUERY]",
                          "Lists the gfx ids that --arch takes, with their products, wave sizes "
                          "and features. QUERY is a preset, or part of an id, a product's name or "
                          "an architecture. Needs no ROCm.",
                          "cu2hip targets\n"
                          "cu2hip targets RX 6700 XT\n"
                          "cu2hip targets cdna\n");
  bool resolves = false;
  commandLine.positionals(words);
  commandLine.flag(
      "--resolve",
      "Print only the ids that QUERY, as a value of --arch, builds for; with none, the default's",
      resolves);
  return commandLine.run(arguments, [&] { return listTargets(words, resolves); });
}

} // namespace cu2hip
