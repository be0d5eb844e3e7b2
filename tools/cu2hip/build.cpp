#include "command.h"

#include "driver/build.h"

namespace cu2hip {

CommandResult buildCommand(Arguments arguments) {
  static constexpr llvm::StringRef languages[] = {"cu", "cuda", "hip"};
  BuildOptions given;
  CommandLine commandLine(
      "cu2hip build FILE... [--arch LIST] [-c] [-o OUT] [-lNAME...] [-- FLAGS...]",
      "Translates CUDA, compiles it for many AMD GPUs at once, and links it with any objects and "
      "libraries into one fat binary. .c and .cpp files are compiled for the host alone.",
      "cu2hip build saxpy.cu -o saxpy\n"
      "cu2hip build main.cpp kernels.cu --arch gfx942,gfx1100 -o app -- -Iinclude -O2\n"
      "cu2hip build -c kernels.cu --arch \"RX 7900 XTX,gfx90a:xnack-\"\n");
  commandLine.positionals(given.files);
  commandLine.option("-o, --output", "OUT", "The file to write (default: a.out, or x.o with -c)",
                     given.output);
  commandLine.option("--arch", "LIST",
                     "gfx ids, products or presets; see 'cu2hip targets' (default: $CU2HIP_ARCH, "
                     "$GPU_TARGETS, $PYTORCH_ROCM_ARCH, or the preset 'default')",
                     given.targetLists);
  commandLine.flag("--force", "Replace an OUT that is not a binary", given.force);
  commandLine.flag("-c", "Compile each file to an object, and do not link", given.compilesOnly);
  commandLine.option("-l", "NAME", "Link a library", appendTo(given.port.flagWords, "-l"));
  commandLine.option("-L", "FOLDER", "Look there for libraries",
                     appendTo(given.port.flagWords, "-L"));
  commandLine.option("-x", "cu|hip", "Compile every source file for the GPUs too, .cpp included",
                     readChoice(given.language, "language", languages));
  commandLine.flag("--simulate", "Write the program that 'cu2hip run' would run on the CPU",
                   given.simulates);
  commandLine.option("--wave", "32|64", "With --simulate: gfx1100 or gfx90a (default)",
                     given.simulator.wave);
  addCheckOptions(commandLine, given.simulator);
  addSpeedOption(commandLine, given.reportsSpeed);
  commandLine.flag("-k, --keep-going",
                   "If the code does not compile for some targets, build for the rest (status 1)",
                   given.keepGoing);
  commandLine.flag("-v, --verbose", "Name each target as its compile ends", given.isVerbose);
  commandLine.option("--launcher", "COMMAND",
                     "Start each compiler through COMMAND, such as 'srun --quiet' (default: "
                     "$CU2HIP_LAUNCHER)",
                     given.launcher);
  commandLine.option(
      "--compress", "auto|always|never",
      "Compress the GPU code (default: where the runtime can load it)",
      [&](llvm::StringRef word) { return parseCompression(word).moveInto(given.compression); });
  commandLine.option("--rocm-path", "FOLDER", "The ROCm to use; see 'cu2hip doctor'",
                     given.rocmPath);
  addPortOptions(commandLine, given.port);
  return commandLine.run(arguments, [&] { return build(given); });
}

} // namespace cu2hip
