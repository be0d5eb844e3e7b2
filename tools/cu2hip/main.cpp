#include "command.h"

#include "exec/toolkit_tools.h"
#include "info/commands.h"
#include "support/error.h"
#include "support/process/early_exit.h"
#include "support/spelling.h"

#include <llvm/Support/Format.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/PrettyStackTrace.h>

namespace cu2hip {
namespace {

struct Command {
  llvm::StringRef name;
  llvm::StringRef summary;
  CommandResult (*run)(Arguments);
};

CommandResult helpCommand(Arguments arguments);

constexpr Command commands[] = {
    {"translate", "Turn CUDA files or a whole tree into HIP", translateCommand},
    {"lint", "Report what will not port, and write nothing", lintCommand},
    {"build", "Compile and link one fat binary for many AMD GPUs", buildCommand},
    {"exec", "Run make or cmake on an unchanged CUDA project, to build it for AMD", execCommand},
    {"nvcc", "Take nvcc's command line, as cu2hip-nvcc does", nvccCommand},
    {"cc", "Run a host compiler on files that may include CUDA's headers", ccCommand},
    {"jit", "Compile for a running program that calls NVRTC or loads PTX", jitCommand},
    {"run", "Run a program's AMD GPU code on the CPU, at wave 32 or 64", runCommand},
    {"inspect", "List the GPU code in a binary, and say whether a GPU can load it", inspectCommand},
    {"slim", "Keep only the slices of a binary that some GPUs load", slimCommand},
    {"hipify-perl", "Translate, with the command line of HIPIFY's script", hipifyPerlCommand},
    {"hipify-clang", "Translate, with the command line of HIPIFY's Clang tool", hipifyClangCommand},
    {"explain", "Say what a CUDA name becomes, or what a finding means", explainCommand},
    {"targets", "List the gfx ids, with their products and wave sizes", targetsCommand},
    {"cache", "Show, prune or empty the cache", cacheCommand},
    {"doctor", "Say which ROCm was found, and what it can build", doctorCommand},
    {"selftest", "Run cu2hip's test programs on this machine's AMD GPU", selfTestCommand},
    {"help", "Show this text, or the help of one command", helpCommand},
};

void printUsage(llvm::raw_ostream &out) {
  out << "Usage: cu2hip COMMAND [OPTIONS]\n\nPorts CUDA projects to AMD GPUs.\n\nCommands:\n";
  for (const Command &command : commands)
    out << "  " << llvm::left_justify(command.name, 14) << command.summary << '\n';
  out << "\nExit status: 0 done, 1 the input has errors, 2 wrong usage or environment.\n"
         "\nExample:\n  cu2hip build saxpy.cu -o saxpy\n";
}

CommandResult dispatch(llvm::StringRef name, Arguments arguments) {
  std::vector<llvm::StringRef> names;
  for (const Command &command : commands) {
    if (command.name == name)
      return command.run(arguments);
    names.push_back(command.name);
  }
  if (llvm::is_contained(toolkitTools, name))
    return runToolkitTool(name, arguments);
  std::string hint = didYouMean(name, names);
  return makeError("unknown command '" + name + "'" +
                   (hint.empty() ? "; 'cu2hip --help' lists them" : hint));
}

CommandResult helpCommand(Arguments arguments) {
  if (!arguments.empty() && arguments[0] != "help" && !arguments[0].starts_with("-"))
    return dispatch(arguments[0], std::string("--help"));
  printUsage(llvm::outs());
  return Done;
}

CommandResult start(Arguments arguments) {
  if (arguments.empty()) {
    printUsage(llvm::errs());
    return WrongUsageOrEnvironment;
  }
  if (arguments[0] == "--help" || arguments[0] == "-h")
    return helpCommand({});
  if (arguments[0] == "--version")
    return printVersion();
  return dispatch(arguments[0], arguments.drop_front());
}

} // namespace
} // namespace cu2hip

int main(int argc, char **argv) {
  cu2hip::EarlyExit earlyExit(argc, argv, cu2hip::WrongUsageOrEnvironment);
  llvm::setBugReportMsg("cu2hip crashed. Please report it, with the input and the text below.\n");
  std::vector<std::string> arguments(argv + 1, argv + argc);
  if (llvm::StringRef(argv[0]).ends_with("nvcc"))
    arguments.insert(arguments.begin(), "nvcc");
  else if (llvm::StringRef name = llvm::sys::path::filename(argv[0]); name.starts_with("hipify-"))
    arguments.insert(arguments.begin(), name.str());
  cu2hip::CommandResult result = cu2hip::start(arguments);
  int status = result ? *result : cu2hip::WrongUsageOrEnvironment;
  if (!result)
    cu2hip::printError(llvm::toString(result.takeError()));

  llvm::outs().flush();
  if (std::error_code code = llvm::outs().error()) {
    llvm::outs().clear_error();
    cu2hip::printError("cannot write the output: " + code.message());
    return cu2hip::WrongUsageOrEnvironment;
  }
  return status;
}
