#include "command.h"

#include "lint/formats.h"
#include "lint/lint.h"
#include "port/shard.h"

namespace cu2hip {

CommandResult lintCommand(Arguments arguments) {
  CommandLine commandLine("cu2hip lint [PATH...] [OPTIONS] [-- FLAGS...]",
                          "Reports what will not port to HIP, on standard output. It changes no "
                          "source, and needs neither CUDA nor ROCm. With no PATH, it reads those "
                          "of .cu2hip.yaml.",
                          "cu2hip lint src\n"
                          "cu2hip lint . -p build --format html -o report.html\n"
                          "cu2hip lint . --baseline cu2hip-baseline.json --format github\n"
                          "cu2hip lint . --shard 2/8 --format json -o shard2.json\n"
                          "cu2hip lint --merge shard*.json --format sarif\n");
  LintOptions given;
  commandLine.positionals(given.paths);
  commandLine.option("--format", "FORMAT",
                     "text (the default), json, sarif, github, gitlab, csv or html",
                     readChoice(given.format, "format", lintFormats));
  commandLine.option("-o, --output", "FILE", "Write that format to FILE, and print text",
                     given.output);
  addForceOption(commandLine, given.force);
  commandLine.option("--fail-on", "LEVEL", "What gives status 1: error (default), warning or never",
                     readChoice(given.failOn, "level", failOnLevels));
  commandLine.option("--baseline", "FILE", "Accept the findings that FILE holds", given.baseline);
  commandLine.option("--write-baseline", "FILE", "Write today's findings to FILE, and accept them",
                     given.newBaseline);
  commandLine.flag("--no-baseline", "Do not use the configuration's baseline", given.noBaseline);
  commandLine.option("--diff-base", "REF",
                     "Accept the findings on lines that Git says are unchanged since HEAD left REF",
                     given.diffBase);
  commandLine.option(
      "--shard", "I/N", "Read only part I of N; --merge joins their JSON",
      [&](llvm::StringRef text) { return parseShard(text).moveInto(given.port.shard); });
  commandLine.flag("--merge", "The paths are JSON reports: one, or all the shards of a run",
                   given.merges);
  commandLine.flag("--force-exclude",
                   "Leave out a named path too, if the configuration's paths and excludes do",
                   given.forcesExclusion);
  commandLine.option("--arch", "LIST",
                     "Report only what holds on one of these GPUs; see 'cu2hip targets'",
                     given.targetLists);
  addPortOptions(commandLine, given.port);
  return commandLine.run(arguments, [&] { return lint(given); });
}

} // namespace cu2hip
