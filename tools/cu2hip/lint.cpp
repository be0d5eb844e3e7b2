#include "command.h"

#include "driver/forecast.h"
#include "lint/formats.h"
#include "lint/lint.h"
#include "port/shard.h"

namespace cu2hip {

CommandResult lintCommand(Arguments arguments) {
  CommandLine commandLine("cu2hip lint [PATH...] [OPTIONS] [-- FLAGS...]",
                          "Reports what will not port to HIP, on standard output. It changes no "
                          "source, and needs no CUDA, and no ROCm unless it is to compile. With no "
                          "PATH, it reads those "
                          "of .cu2hip.yaml.",
                          "cu2hip lint src\n"
                          "cu2hip lint . -p build --compile\n"
                          "cu2hip lint . -p build --format html -o report.html\n"
                          "cu2hip lint . --baseline cu2hip-baseline.json --format github\n"
                          "cu2hip lint . --shard 2/8 --format json -o shard2.json\n"
                          "cu2hip lint --merge shard*.json --format sarif\n");
  LintOptions given;
  commandLine.positionals(given.paths);
  bool compiles = false;
  std::string rocmPath;
  commandLine.flag("--compile", "Also give each translation to hipcc, and report its errors",
                   compiles);
  bool reportsSpeed = false;
  addSpeedOption(commandLine, reportsSpeed);
  commandLine.option("--rocm-path", "FOLDER", "The ROCm that --compile uses; see 'cu2hip doctor'",
                     rocmPath);
  commandLine.flag("--show-repeats", "List every finding of a cause, and not just the first three",
                   given.listsRepeats);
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
  return commandLine.run(arguments, [&] {
    if (compiles || reportsSpeed)
      given.compile = [&](Port &port, const PortOptions &options) {
        return forecastBuild(port, {.port = options,
                                    .targetLists = given.targetLists,
                                    .rocmPath = rocmPath,
                                    .reportsSpeed = reportsSpeed});
      };
    return lint(given);
  });
}

} // namespace cu2hip
