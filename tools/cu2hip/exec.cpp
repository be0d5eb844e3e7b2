#include "command.h"

#include "exec/exec.h"
#include "exec/host_compiler.h"
#include "exec/nvcc.h"
#include "support/error.h"
#include "support/files/paths.h"

namespace cu2hip {

CommandResult execCommand(Arguments arguments) {
  ExecOptions given;
  CommandLine commandLine(
      "cu2hip exec [--arch LIST] [--simulate] -- COMMAND...",
      "Runs make, cmake or a script on an unchanged CUDA project, so that it builds for AMD GPUs. "
      "The command finds a toolkit whose nvcc is cu2hip-nvcc. No source file is written.",
      "cu2hip exec --arch gfx942,gfx1100 -- make -j8\n"
      "cu2hip exec --arch gfx942 -- cmake -B build-amd && cmake --build build-amd\n"
      "cu2hip exec --simulate --wave 32 -- make check\n"
      "cu2hip exec -- make CUDA=\"$(cu2hip exec --print-home)\"\n");
  commandLine.option("--arch", "LIST", "As for 'cu2hip build'", given.targetLists);
  commandLine.flag("--simulate", "Build programs whose kernels run on the CPU", given.simulates);
  commandLine.option("--wave", "32|64", "With --simulate: gfx1100 or gfx90a (default)",
                     given.simulator.wave);
  addCheckOptions(commandLine, given.simulator);
  commandLine.option("--report", "FILE", "Also write the faults to a .json or .sarif file",
                     given.report);
  addSpeedOption(commandLine, given.reportsSpeed);
  commandLine.flag("--print-home", "Print the toolkit's folder, for a Makefile that fixes CUDA's",
                   given.printsHome);
  commandLine.option("--rocm-path", "FOLDER", "The ROCm to use; see 'cu2hip doctor'",
                     given.rocmPath);
  auto handOn = [&](llvm::StringRef name, llvm::StringRef value, llvm::StringRef help) {
    commandLine.option(name, value, help, [&given, name, value](llvm::StringRef text) {
      llvm::append_values(given.handedOn, name.str(),
                          value == "FILE" ? absolutePath(text) : text.str());
      return llvm::Error::success();
    });
  };
  handOn("--jobs", "N", "How many compilers each call of nvcc runs at once");
  handOn("--cuda-version", "X.Y", "The version that the toolkit and its macros claim");
  handOn("--compute-capability", "X.Y", "As for 'cu2hip translate'");
  handOn("--rocm-version", "X.Y", "As for 'cu2hip translate'");
  handOn("--config", "FILE", "As for 'cu2hip translate'");
  handOn("--rules", "FILE", "As for 'cu2hip translate'");
  handOn("--warp", "cuda|native", "As for 'cu2hip translate'");
  commandLine.flag("--no-config", "As for 'cu2hip translate'", given.noConfiguration);
  commandLine.flag("--no-cache", "Neither use nor fill the compiler's caches", given.noCache);
  commandLine.rest("--", "COMMAND...", "The build, with its arguments", given.command,
                   /*final=*/true);
  return commandLine.run(arguments, [&] { return exec(given); });
}

CommandResult nvccCommand(Arguments arguments) { return runNvcc(arguments); }

CommandResult ccCommand(Arguments arguments) {
  if (!arguments.empty() && !arguments[0].starts_with('-'))
    return runHostCompiler(arguments[0], arguments.drop_front());
  CommandLine commandLine("cu2hip cc COMPILER ARGUMENT...",
                          "Runs a C or C++ compiler as 'cu2hip exec' does: a source that includes "
                          "a CUDA header is translated, and a link gets ROCm's libraries.",
                          "cu2hip cc g++ -c main.cpp\n");
  return commandLine.run(arguments,
                         [] { return makeError("no compiler; try 'cu2hip cc g++ -c main.cpp'"); });
}

} // namespace cu2hip
