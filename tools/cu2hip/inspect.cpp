#include "command.h"

#include "inspect/commands.h"

namespace cu2hip {

CommandResult inspectCommand(Arguments arguments) {
  InspectOptions given;
  CommandLine commandLine(
      "cu2hip inspect PATH... [--gpu NAME] [--kernels] [--format text|json]",
      "Lists the AMD GPU code in programs, shared libraries, objects, archives, offload bundles "
      "and code objects, or in folders of them. Needs no ROCm.",
      "cu2hip inspect app\n"
      "cu2hip inspect /opt/rocm/lib --gpu \"RX 6700 XT\"\n"
      "cu2hip inspect kernels.o --kernels --gpu MI300X\n");
  commandLine.positionals(given.paths);
  commandLine.option("--gpu", "NAME",
                     "Say whether this GPU (a product or a gfx id) can load the code; status 1 if "
                     "it cannot",
                     given.gpu);
  commandLine.option("--rocm-version", "X.Y",
                     "With --gpu: the ROCm whose answer counts (default: the one that the file is "
                     "linked with, or else 7)",
                     given.rocmVersion);
  commandLine.flag("--kernels", "List each kernel's registers, shared memory and spills",
                   given.listsKernels);
  commandLine.option("--format", "text|json", "How to print it (default: text)", given.format);
  return commandLine.run(arguments, [&] { return inspect(given); });
}

} // namespace cu2hip
