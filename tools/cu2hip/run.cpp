#include "command.h"

#include "driver/build.h"

namespace cu2hip {

CommandResult runCommand(Arguments arguments) {
  RunOptions given;
  CommandLine commandLine(
      "cu2hip run [--wave 32|64|both] FILE... [-- FLAGS...] [--args ARG...]",
      "Translates and compiles a program for a real AMD GPU, and executes that code on the CPU, "
      "with checks for faults that a GPU would hide. Exits as the program does; with 1 after a "
      "fault, and with 2 "
      "at anything that is not modelled.",
      "cu2hip run saxpy.cu\n"
      "cu2hip run --wave both main.cpp reduce.cu -- -Iinclude --args 4096\n"
      "cu2hip run --arch gfx942 --seed 7 scan.hip\n");
  commandLine.positionals(given.files);
  commandLine.option("--wave", "32|64|both", "gfx1100, gfx90a (default), or compare the two",
                     given.simulator.wave);
  commandLine.option("--arch", "CHIP", "Another gfx id or product; see 'cu2hip targets'",
                     given.targetLists);
  commandLine.option("--seed", "N", "Vary the order of waves and blocks (default: 0, ascending)",
                     given.seed);
  addCheckOptions(commandLine, given.simulator);
  commandLine.option("--devices", "N", "How many GPUs the program sees, from 1 (default) to 8",
                     given.devices);
  commandLine.option("--report", "FILE", "Also write the faults to a .json or .sarif file",
                     given.report);
  commandLine.flag("--device", "Run on this machine's AMD GPU instead", given.onDevice);
  commandLine.option("--rocm-path", "FOLDER", "The ROCm to use; see 'cu2hip doctor'",
                     given.rocmPath);
  addPortOptions(commandLine, given.port);
  commandLine.rest("--args", "ARG...", "The program's arguments", given.programArguments, true);
  return commandLine.run(arguments, [&] { return run(given); });
}

} // namespace cu2hip
