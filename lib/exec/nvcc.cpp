#include "exec/nvcc.h"

#include "exec/device_link.h"
#include "exec/linking.h"
#include "port/rules.h"
#include "report/text.h"
#include "rewriter/model/support_headers.h"
#include "support/error.h"
#include "support/folders.h"
#include "support/process/subprocess.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Object/ArchiveWriter.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Path.h>
#include <llvm/TargetParser/Host.h>
#include <llvm/TargetParser/Triple.h>

namespace cu2hip {
namespace {

using Strings = std::vector<std::string>;

constexpr llvm::StringRef helpText = R"(Usage: cu2hip-nvcc [NVCC'S OPTIONS] FILE...

Takes nvcc's command line, and builds for AMD GPUs. It writes no source file. An option that
changes what a program computes is carried over, or reported.

  -c, -dc, -dlink, -lib, -shared, -run   Objects, libraries and programs
  -ptx, -cubin, -fatbin                  A code object for the translated cuModuleLoad
  -E, -M, -MM, -MD, -MMD                 Preprocessed text, and dependencies

Environment:
  CU2HIP_ARCH      The AMD targets; see 'cu2hip targets'
  CU2HIP_OPTIONS   Options of 'cu2hip exec', such as --warp and --rules

Examples:
  CU2HIP_ARCH=gfx942,gfx1100 cu2hip-nvcc -O2 saxpy.cu -o saxpy
  cu2hip exec --arch gfx942,gfx1100 -- make
)";

std::string architectureNumber(const PortSettings &settings) {
  return std::to_string(computeCapabilityNumber(settings) / 10);
}

/// The lines of -v, from which CMake learns where the toolkit is, the default architecture, and
/// how to link with the host's compiler.
void printSteps(const NvccCommand &command, const BuildContext &context) {
  const std::string &top = context.toolkit;
  std::string libraries = "\"-L" + top + "/lib64\"";
  context.err << "#$ TOP=" << top << "\n#$ NVVMIR_LIBRARY_DIR=" << top
              << "/nvvm/libdevice\n#$ PATH=" << top << "/bin\n#$ INCLUDES=\"-I" << top
              << "/include\"\n#$ LIBRARIES=" << libraries << "\n#$ ROCM_PATH=" << context.rocm.root
              << "\n#$ CU2HIP_ARCH=" << llvm::join(namesOf(context.targets), ",") << '\n';
  for (const Compilation &compilation : command.compilations)
    context.err << "#$ translate -arch compute_" << architectureNumber(context.port.settings)
                << " \"" << compilation.source << "\" | hipcc "
                << llvm::join(compilation.flags, " ") << '\n';
  if (command.goal < NvccGoal::Link || !command.unknownFiles.empty())
    return;
  std::string linker = top + "/bin/" + llvm::sys::path::filename(command.hostCompiler).str();
  if (!llvm::StringRef(command.hostCompiler).contains("++") ||
      !llvm::sys::fs::is_regular_file(linker))
    linker = top + "/bin/c++";
  context.err << "#$ \"" << linker << "\" -o \"" << command.output << "\" " << libraries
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
  for (Compilation &compilation : command.compilations)
    llvm::append_range(compilation.flags, flags->compiler);
  llvm::append_range(command.linkArguments, flags->inputs);
  llvm::append_range(command.linkArguments, flags->linker);
  return llvm::Error::success();
}

llvm::Error checkFiles(const NvccCommand &command) {
  if (!command.unknownFiles.empty())
    return makeError("cannot tell what to do with '" + command.unknownFiles[0] +
                     "'; the inputs are .cu, .c, .cpp, .o, .a and .so files, or any source file "
                     "with '-x cu'");
  if (command.goal == NvccGoal::Compile)
    return llvm::Error::success();
  BuildRequest request{.output = command.output};
  for (const Compilation &compilation : command.compilations)
    if (compilation.source != "-")
      request.inputs.push_back({compilation.source});
  for (const std::string &file : command.linkedFiles)
    request.inputs.push_back({file, InputKind::Linked});
  return checkBuildRequest(request);
}

llvm::Expected<bool> archive(llvm::ArrayRef<std::string> objects, const std::string &output) {
  std::vector<llvm::NewArchiveMember> members;
  for (const std::string &object : objects) {
    if (llvm::Error error = llvm::NewArchiveMember::getFile(object, /*Deterministic=*/true)
                                .moveInto(members.emplace_back()))
      return llvm::createFileError(object, std::move(error));
    members.back().MemberName = llvm::sys::path::filename(object);
  }
  if (llvm::Error error =
          llvm::writeArchive(output, members, llvm::SymtabWritingMode::NormalSymtab,
                             llvm::object::Archive::K_GNU, /*Deterministic=*/true, /*Thin=*/false))
    return llvm::createFileError(output, std::move(error));
  return true;
}

llvm::Expected<bool> link(const NvccCommand &command, const ScratchFolder &scratch,
                          const BuildContext &context) {
  const Strings &files = command.linkArguments;
  llvm::Expected<RelocatableCode> code = findRelocatableCode(files);
  if (!code)
    return code.takeError();
  if (command.goal == NvccGoal::DeviceObject)
    return linkDeviceObject(*code, command.output, context);
  if (command.goal == NvccGoal::DeviceModule)
    return linkDeviceModule(*code, command.output, context);

  // As with nvcc, the order of the libraries does not matter.
  Strings arguments = {"-o", command.output, "-Wl,--start-group"};
  if (command.linksDeviceCode && !code->files.empty()) {
    arguments.push_back(scratch.path("device_link.o"));
    if (auto linked = linkDeviceObject(*code, arguments.back(), context); !linked || !*linked)
      return linked;
  }
  llvm::append_range(arguments, files);
  llvm::append_range(arguments, context.port.configuration.flags.linker);
  arguments.emplace_back("-Wl,--end-group");
  if (!llvm::is_contained(files, "-r"))
    arguments.emplace_back("-lcudart");
  Strings hipcc = withRocmLibraries(arguments, context.rocm);
  llvm::copy_if(command.compilerFlags, std::back_inserter(hipcc), std::not_fn(isOnlyForGcc));
  // The device code is linked already.
  std::erase(hipcc, "-fgpu-rdc");
  llvm::Expected<bool> linked = runHipccStep(hipcc, context);
  if (linked)
    reviewLink(*linked, arguments, command.output, context);
  return linked;
}

llvm::Expected<bool> build(NvccCommand &command, const BuildContext &context) {
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return scratch.takeError();
  Strings files;
  for (auto [index, compilation] : llvm::enumerate(command.compilations)) {
    if (command.goal != NvccGoal::Compile) {
      compilation.output = files.emplace_back(
          scratch->path(std::to_string(index + 1) + "-" + outputNameFor(compilation.source, ".o")));
      *llvm::find(command.linkArguments, compilation.source) = compilation.output;
    }
    if (llvm::Expected<bool> compiled = compile(compilation, context); !compiled || !*compiled)
      return compiled;
  }
  if (command.goal == NvccGoal::Compile)
    return true;
  llvm::append_range(files, command.linkedFiles);
  if (command.goal == NvccGoal::Archive)
    return archive(files, command.output);
  return link(command, *scratch, context);
}

} // namespace

llvm::Expected<int> runNvcc(NvccCommand command, const BuildContext &context) {
  if (command.isVerbose || command.isDryRun)
    printSteps(command, context);
  if (llvm::Error error = checkFiles(command))
    return error;
  if (command.isDryRun)
    return 0;
  if (llvm::Error error = applyHostCompiler(command))
    return error;
  for (const FlagRemark &remark : command.remarks)
    if (remark.severity != Severity::Note || !command.compilations.empty())
      printFinding(context.err,
                   fileFinding(compilerFlagRule, remark.severity, "<command line>", remark.message,
                               remark.advice),
                   TextStyle::of(context.err));

  llvm::Expected<bool> built = build(command, context);
  if (!built)
    return built.takeError();
  if (!*built || command.goal != NvccGoal::Run)
    return *built ? 0 : 1;
  Strings program = {command.output.starts_with('/') ? command.output : "./" + command.output};
  llvm::append_range(program, command.runArguments);
  llvm::Expected<SubprocessResult> ran =
      runSubprocess(context.rocm.launch(program), {.capture = false});
  if (!ran)
    return ran.takeError();
  return ran->status;
}

std::string describeNvcc(NvccGoal goal, const PortSettings &settings) {
  if (goal == NvccGoal::ListArchitectures)
    return "compute_" + architectureNumber(settings) + "\n";
  if (goal == NvccGoal::ListCodes)
    return "sm_" + architectureNumber(settings) + "\n";
  if (goal != NvccGoal::Version)
    return helpText.str();
  // CMake looks for the end of the first line, and scripts for the fourth.
  return llvm::formatv("cu2hip-nvcc, in place of nvcc: NVIDIA (R) Cuda compiler driver\n"
                       "Part of cu2hip, which is not an NVIDIA product\n"
                       "Builds for AMD GPUs, and answers to this version of CUDA:\n"
                       "Cuda compilation tools, release {0}, V{0}.0\n"
                       "Build cuda_{0}.r{0}/cu2hip\n",
                       settings.cudaVersion.getAsString());
}

} // namespace cu2hip
