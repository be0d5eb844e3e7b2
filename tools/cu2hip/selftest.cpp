#include "command.h"

#include "info/commands.h"

namespace cu2hip {

CommandResult selfTestCommand(Arguments arguments) {
  SelfTestOptions given;
  CommandLine commandLine(
      "cu2hip selftest [NAME...]",
      "Ports, builds and runs cu2hip's self-checking test programs on this machine's AMD GPU, and "
      "writes a report that you can send to the project. Nothing is sent by itself. With NAMEs, it "
      "runs only the programs whose paths contain one. Status 1 if a program fails.",
      "cu2hip selftest\n"
      "cu2hip selftest warps/ ptx/ -o warps.txt\n");
  commandLine.positionals(given.filters);
  commandLine.option("-o, --output", "FILE", "The report (default: cu2hip-report.txt)",
                     given.report);
  commandLine.flag("--simulate", "Run them in the simulator instead", given.simulates);
  commandLine.flag("--list", "List them with their options, and run nothing", given.lists);
  commandLine.option("--rocm-path", "FOLDER", "The ROCm to use; see 'cu2hip doctor'",
                     given.rocmPath);
  return commandLine.run(arguments, [&] { return selfTest(given); });
}

} // namespace cu2hip
