#include "exec/nvcc.h"

#include "exec/exec.h"
#include "exec/link_probes.h"
#include "exec/toolkit.h"
#include "hipcc/rocm/search.h"
#include "port/rules.h"
#include "report/text.h"
#include "rewriter/model/support_headers.h"
#include "support/error.h"
#include "support/process/subprocess.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>
#include <llvm/TargetParser/Host.h>
#include <llvm/TargetParser/Triple.h>

namespace cu2hip {
namespace {

using Strings = std::vector<std::string>;

constexpr llvm::StringRef helpText = R"(Usage: cu2hip-nvcc [NVCC'S OPTIONS] FILE...

Takes nvcc's command line, and builds for AMD GPUs. It writes no source file. An option that
changes what a program computes is carried over, or reported.

  -c, -dc, -dlink, -lib, -shared, -run   Objects, libraries and programs
  -ptx, -cubin, -fatbin                  A module for the translated cuModuleLoad; -ptx gives text
  -E, -M, -MM, -MD, -MMD                 Preprocessed text, and dependencies

Environment:
  CU2HIP_ARCH      The AMD targets; see 'cu2hip targets'
  CU2HIP_SIMULATE  A chip, such as gfx90a: build for the simulator instead
  CU2HIP_OPTIONS   Options of 'cu2hip exec', such as --warp and --rules

Examples:
  CU2HIP_ARCH=gfx942,gfx1100 cu2hip-nvcc -O2 saxpy.cu -o saxpy
  cu2hip exec --arch gfx942,gfx1100 -- make
)";

std::string architectureNumber(const PortSettings &settings) {
  return std::to_string(computeCapabilityNumber(settings) / 10);
}

constexpr std::pair<const char *, llvm::StringRef> refusals[] = {
    {"-cuda", "HIP has no host source that holds its device code; use -c"},
    {"-optix-ir", "OptiX has no equal in ROCm"},
    {"-ltoir", "HIP cannot link device code at run time; use -dc, or -fatbin"},
    {"-clean", "delete the outputs by name"},
    {"-Xarchive", "run ar on the objects"},
};

/// What --help, --version and the two lists print, which build systems read; or "".
std::string answerTo(const CompileFlags &flags, const PortSettings &settings) {
  if (flags.actions.contains("--help"))
    return (helpText + "\nThe architecture that it answers to is compute_" +
            architectureNumber(settings) + ".\n")
        .str();
  if (flags.actions.contains("-arch-ls"))
    return "compute_" + architectureNumber(settings) + "\n";
  if (flags.actions.contains("-code-ls"))
    return "sm_" + architectureNumber(settings) + "\n";
  if (!flags.actions.contains("--version"))
    return "";
  // CMake looks for the end of the first line, and scripts for the fourth.
  return llvm::formatv("cu2hip-nvcc, in place of nvcc: NVIDIA (R) Cuda compiler driver\n"
                       "Part of cu2hip, which is not an NVIDIA product\n"
                       "Builds for AMD GPUs, and answers to this version of CUDA:\n"
                       "Cuda compilation tools, release {0}, V{0}.0\n"
                       "Build cuda_{0}.r{0}/cu2hip\n",
                       settings.cudaVersion.getAsString());
}

/// The lines of -v, from which CMake learns where the toolkit is, the default architecture, and
/// how to link with the host's compiler.
void printSteps(const NvccCommand &command, const Driver &driver, const std::string &top) {
  const Invocation &call = command.call;
  std::string libraries = "\"-L" + top + "/lib64\"";
  llvm::errs() << "#$ TOP=" << top << "\n#$ NVVMIR_LIBRARY_DIR=" << top
               << "/nvvm/libdevice\n#$ PATH=" << top << "/bin\n#$ INCLUDES=\"-I" << top
               << "/include\"\n#$ LIBRARIES=" << libraries << "\n#$ ROCM_PATH=" << driver.rocm.root
               << "\n#$ CU2HIP_ARCH=" << llvm::join(namesOf(driver.selection.targets), ",") << '\n';
  for (const InvokedSource &source : call.sources)
    llvm::errs() << "#$ translate -arch compute_" << architectureNumber(driver.port.settings)
                 << " \"" << source.path << "\" | hipcc " << llvm::join(call.flags.compiler, " ")
                 << '\n';
  if (call.goal != Goal::Program ||
      (call.sources.empty() && llvm::none_of(call.flags.inputs, isLinkerInput)))
    return;
  std::string linker = top + "/bin/" + llvm::sys::path::filename(command.hostCompiler).str();
  if (!llvm::StringRef(command.hostCompiler).contains("++") ||
      !llvm::sys::fs::is_regular_file(linker))
    linker = top + "/bin/c++";
  llvm::errs() << "#$ \"" << linker << "\" -o \"" << call.output << "\" " << libraries
               << " -lcudadevrt -lcudart_static\n";
}

/// ROCm's Clang compiles the host code, so -ccbin matters only where it is more than a compiler:
/// MPI's wrappers bring flags, and a cross compiler another processor.
llvm::Error applyHostCompiler(NvccCommand &command) {
  llvm::StringRef name = llvm::sys::path::filename(command.hostCompiler);
  llvm::Triple::ArchType processor = llvm::Triple(name).getArch();
  if (name.contains("-linux-") && processor != llvm::Triple::UnknownArch &&
      processor != llvm::Triple(llvm::sys::getProcessTriple()).getArch())
    return makeError("-ccbin names the cross compiler '" + command.hostCompiler +
                     "', and cu2hip builds only for this machine's processor");
  if (!name.starts_with("mpi") || llvm::sys::fs::is_directory(command.hostCompiler))
    return llvm::Error::success();

  llvm::Expected<SubprocessResult> shown = runSubprocess({command.hostCompiler, "-show"});
  if (!shown)
    return shown.takeError();
  Strings words = splitCommand(shown->out);
  if (shown->status != 0 || words.empty())
    return makeError("'" + command.hostCompiler + " -show' did not give its flags: " + shown->err);
  auto flags = readCompileFlags(llvm::ArrayRef(words).drop_front(), FlagDialect::Clang, "");
  if (!flags)
    return flags.takeError();
  for (auto list : {&CompileFlags::parser, &CompileFlags::compiler, &CompileFlags::linker})
    llvm::append_range(command.call.flags.*list, *flags.*list);
  llvm::append_range(command.call.flags.linker, flags->inputs);
  return llvm::Error::success();
}

/// Its notes are worth showing too, as they come once and not with each header.
void printRemarks(Invocation &call) {
  for (const FlagRemark &remark : std::exchange(call.flags.remarks, {}))
    if (remark.severity != Severity::Note || !call.sources.empty())
      printFinding(llvm::errs(),
                   fileFinding(compilerFlagRule, remark.severity, "<command line>", remark.message,
                               remark.advice),
                   TextStyle::of(llvm::errs()));
}

CommandResult runOutput(const Invocation &call, const Driver &driver) {
  Strings program = {call.output.starts_with('/') ? call.output : "./" + call.output};
  if (call.flags.actions.contains("-run-args"))
    llvm::append_range(program, splitCommand(llvm::join(call.flags.actions.at("-run-args"), " ")));
  llvm::Expected<SubprocessResult> ran =
      runSubprocess(driver.simulates ? program : driver.rocm.launch(program), {.capture = false});
  if (!ran)
    return ran.takeError();
  return ran->status;
}

/// The flags by which a build asks nvcc which compiler it gives host code to, if `words` have them.
Strings questionsForHostCompiler(const Strings &words) {
  for (auto [flag, value] : llvm::zip(words, llvm::drop_begin(words, words.empty() ? 0 : 1)))
    if ((flag == "-Xcompiler" || flag == "--compiler-options") &&
        (value == "--version" || value.starts_with("-dump")))
      return splitCommand(value);
  return {};
}

CommandResult askHostCompiler(Strings questions, const DriverOptions &options) {
  llvm::Expected<Rocm> rocm = findRocm(options.rocmPath);
  if (!rocm)
    return rocm.takeError();
  llvm::Expected<RocmCompiler> clang = queryCompiler(*rocm);
  if (!clang)
    return clang.takeError();
  questions.insert(questions.begin(), clang->toolFolder + "/clang");
  llvm::Expected<SubprocessResult> answer = runSubprocess(questions, {.capture = false});
  if (!answer)
    return answer.takeError();
  return answer->status;
}

CommandResult build(NvccCommand &command, Driver &driver) {
  Invocation &call = command.call;
  // Under `exec`, the warnings have been given once already.
  if (llvm::Error error = checkTargets(driver, !llvm::sys::Process::GetEnv("CU2HIP_TOOLKIT")))
    return error;
  // Meson runs its test programs so.
  if (const Strings &inputs = call.flags.inputs;
      call.flags.actions.contains("-run") && call.sources.empty() && inputs.size() == 1) {
    call.output = llvm::StringRef(inputs[0]).trim('"');
    if (llvm::sys::fs::can_execute(call.output))
      return runOutput(call, driver);
  }
  bool isDryRun = call.flags.actions.contains("-dryrun");
  if (command.isVerbose || isDryRun) {
    llvm::Expected<std::string> home = toolkitHome(driver);
    if (!home)
      return home.takeError();
    printSteps(command, driver, *home);
  }
  // Configure scripts name a file that is not there, to learn how to link.
  if (isDryRun && !call.flags.inputs.empty())
    return Done;
  if (llvm::Error error = checkInvocation(call))
    return error;
  if (llvm::Error error = applyHostCompiler(command))
    return error;
  printRemarks(call);
  if (call.goal == Goal::Program && call.sources.size() == 1)
    llvm::append_range(call.flags.linker, answersToProbe(call.flags.compiler, call.sources[0].path,
                                                         driver.port.ruleFiles));
  // Objects that are not linked now may go to different programs, and must not share a capability.
  while (!call.links() && call.sources.size() > 1) {
    Invocation first = call;
    first.sources.resize(1);
    call.sources.erase(call.sources.begin());
    if (CommandResult status = invokeForeign(first, driver); !status || *status != Done)
      return status;
  }
  CommandResult status = invokeForeign(call, driver);
  if (status && *status == Done && call.goal == Goal::Program &&
      call.flags.actions.contains("-run"))
    return runOutput(call, driver);
  return status;
}

} // namespace

llvm::Expected<NvccCommand> parseNvccCommand(llvm::ArrayRef<std::string> arguments) {
  llvm::Expected<CompileFlags> flags = readCompileFlags(arguments, FlagDialect::Nvcc, "");
  if (!flags)
    return flags.takeError();
  for (const auto &[flag, advice] : refusals)
    if (flags->actions.contains(flag))
      return makeError(llvm::Twine("nvcc's '") + flag + "' is not supported: " + advice);
  NvccCommand command{foreignInvocation(*flags)};
  for (const auto &[name, value] : flags->leftOut) {
    if (name == "--compiler-bindir" || name == "-ccbin")
      command.hostCompiler = value;
    else if (name == "--verbose" || name == "-v")
      command.isVerbose = true;
    else if (name == "--no-device-link" || name == "-nodlink")
      command.call.linksDeviceCode = false;
    else if (name == "--offload-arch" ||
             ((name == "-arch" || name == "--gpu-architecture") && value.starts_with("gfx")))
      command.targets.push_back(value);
  }
  return command;
}

CommandResult runNvcc(llvm::ArrayRef<std::string> arguments) {
  Strings words = wordsOfVariable("NVCC_PREPEND_FLAGS");
  std::erase(words, nvidiaGuardFlag);
  llvm::append_range(words, arguments);
  llvm::append_range(words, wordsOfVariable("NVCC_APPEND_FLAGS"));
  llvm::Expected<NvccCommand> command = parseNvccCommand(words);
  if (!command)
    return command.takeError();
  llvm::Expected<DriverOptions> options = foreignOptions();
  if (!options)
    return options.takeError();
  if (Strings questions = questionsForHostCompiler(words); !questions.empty())
    return askHostCompiler(std::move(questions), *options);
  if (std::string answer = answerTo(command->call.flags, options->port.settings); !answer.empty()) {
    llvm::outs() << answer;
    return Done;
  }
  // A build that asks for the machine's GPU gets the targets that `exec` was given.
  if (llvm::sys::Process::GetEnv("CU2HIP_TOOLKIT"))
    std::erase(command->targets, "native");
  if (!options->simulates)
    options->targetLists = command->targets;
  llvm::Expected<Driver> driver = makeForeignDriver(std::move(*options));
  if (!driver)
    return driver.takeError();
  return build(*command, *driver);
}

} // namespace cu2hip
