#include "command.h"

#include "info/commands.h"

namespace cu2hip {

CommandResult doctorCommand(Arguments arguments) {
  std::string rocmPath;
  CommandLine commandLine(
      "cu2hip doctor [--rocm-path FOLDER]",
      "Says which ROCm 'cu2hip build' uses, what it can build and what it lacks, then builds a "
      "small program with it. The search order is --rocm-path, ROCM_PATH, the hipcc on PATH, "
      "/opt/rocm, and the ROCm that scripts/quickstart unpacked. Status 2 if nothing can be built.",
      "cu2hip doctor\n"
      "cu2hip doctor --rocm-path /opt/rocm-6.4.3\n");
  commandLine.option("--rocm-path", "FOLDER", "The ROCm to examine", rocmPath);
  return commandLine.run(arguments, [&] { return doctor(rocmPath); });
}

} // namespace cu2hip
