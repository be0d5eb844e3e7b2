#include "command.h"

#include "translate/translate.h"

namespace cu2hip {

CommandResult translateCommand(Arguments arguments) {
  CommandLine commandLine(
      "cu2hip translate PATH... [-o OUT | --in-place | --diff] [OPTIONS] [-- FLAGS...]",
      "Translates CUDA files and whole trees to HIP, and reports what will not port. One file with "
      "no -o goes to standard output. Neither CUDA nor ROCm is needed.",
      "cu2hip translate saxpy.cu\n"
      "cu2hip translate my-project -o my-project-hip -p my-project/build\n"
      "cu2hip translate src --diff -- -Iinclude -DUSE_FP16 | git apply\n");
  TranslateOptions given;
  commandLine.positionals(given.paths);
  commandLine.option("-o, --output", "OUT",
                     "The folder that mirrors the input; for one file, it may be a file",
                     given.output);
  commandLine.flag("--in-place", "Change the files where they are", given.inPlace);
  commandLine.flag("--diff", "Print what --in-place would do, as a patch for git apply",
                   given.diff);
  addForceOption(commandLine, given.force);
  commandLine.flag("--keep-names", "Do not rename x.cu to x.hip", given.keepNames);
  commandLine.flag("--keep-build-files", "Do not port CMake files and Makefiles",
                   given.keepBuildFiles);
  commandLine.option("--support-dir", "FOLDER",
                     "Put the support headers in FOLDER/cu2hip (default: at the output's root)",
                     given.supportFolder);
  addPortOptions(commandLine, given.port);
  return commandLine.run(arguments, [&] { return translate(given); });
}

} // namespace cu2hip
