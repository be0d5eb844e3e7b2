#include "command.h"

#include "inspect/commands.h"

namespace cu2hip {

CommandResult slimCommand(Arguments arguments) {
  SlimOptions given;
  CommandLine commandLine(
      "cu2hip slim BINARY --arch LIST -o OUT",
      "Copies a program, shared library, object, archive or offload bundle, and keeps only the "
      "slices that the given GPUs load. Needs no ROCm.",
      "cu2hip slim app --arch \"RX 7900 XTX\" -o app-small\n"
      "cu2hip slim /opt/rocm/lib/librocsparse.so --arch gfx942,gfx950 -o dist/librocsparse.so.1\n");
  commandLine.positionals(given.paths);
  commandLine.option("--arch", "LIST", "gfx ids, products or presets; see 'cu2hip targets'",
                     given.targetLists);
  commandLine.option("-o, --output", "OUT", "The file to write. It cannot be the input",
                     given.output);
  addForceOption(commandLine, given.force);
  return commandLine.run(arguments, [&] { return slim(given); });
}

} // namespace cu2hip
