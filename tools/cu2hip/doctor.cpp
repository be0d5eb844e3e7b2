#include "command.h"

#include "info/commands.h"

namespace cu2hip {

CommandResult doctorCommand(Arguments arguments) {
  std::string rocmPath;
  bool printsRoot = false;
  CommandLine commandLine(
      "cu2hip doctor [--rocm-path FOLDER]",
      "Says which ROCm 'cu2hip build' uses, what it can build and what it lacks, then builds a "
      "small program with it. The search order is --rocm-path, ROCM_PATH, the compiler on PATH, "
      "AMD's Python packages beside cu2hip, /opt/rocm, the newest /opt/rocm-X.Y, /usr, and the "
      "ROCm that scripts/quickstart unpacked. Status 2 if nothing can be built.",
      "cu2hip doctor\n"
      "cu2hip doctor --rocm-path /opt/rocm-6.4.3\n");
  commandLine.option("--rocm-path", "FOLDER", "The ROCm to examine", rocmPath);
  commandLine.flag("--print-root", "Print that ROCm's folder, and examine nothing", printsRoot);
  return commandLine.run(arguments,
                         [&] { return printsRoot ? printRocmRoot(rocmPath) : doctor(rocmPath); });
}

} // namespace cu2hip
