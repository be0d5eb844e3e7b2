#include "command.h"

#include "jit/jit.h"

namespace cu2hip {

CommandResult jitCommand(Arguments arguments) {
  CommandLine commandLine(
      "cu2hip jit",
      "Compiles for a ported program that calls NVRTC or loads PTX. The program "
      "starts it, and gives its request on standard input.",
      "CU2HIP_PROGRAM=/opt/cu2hip/bin/cu2hip ./app\n");
  return commandLine.run(arguments, serveJitRequest);
}

} // namespace cu2hip
