#include "hipcc/fat_binary.h"

#include "hipcc/failed_targets.h"
#include "support/error.h"
#include "support/folders.h"
#include "support/hash.h"
#include "support/paths.h"
#include "support/process/subprocess.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/ADT/StringSwitch.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;
using Strings = std::vector<std::string>;

Strings targetFlags(llvm::ArrayRef<TargetId> targets) {
  Strings flags = namesOf(targets);
  for (std::string &flag : flags)
    flag.insert(0, "--offload-arch=");
  return flags;
}

} // namespace

Strings outputsOf(const BuildRequest &request) {
  if (!request.output.empty())
    return {request.output};
  if (!request.compileOnly)
    return {"a.out"};
  Strings outputs;
  for (const BuildInput &input : request.inputs)
    outputs.push_back(llvm::sys::path::stem(input.path).str() + ".o");
  return outputs;
}

namespace {

bool isSourceName(llvm::StringRef path) {
  return inputKindOf(path).value_or(InputKind::Linked) != InputKind::Linked ||
         llvm::is_contained({".h", ".hh", ".hpp", ".hxx", ".cuh", ".inl", ".inc"},
                            llvm::sys::path::extension(path).lower());
}

llvm::Error checkOutput(const std::string &output, const BuildRequest &request) {
  auto refuse = [&](const llvm::Twine &why) {
    return makeError("cannot write '" + output + "': " + why);
  };
  for (const BuildInput &input : request.inputs)
    if (fs::equivalent(input.path, output))
      return refuse("it is the input '" + input.path + "'");
  if (fs::is_directory(output))
    return refuse("it is a folder");
  if (isSourceName(output) && fs::exists(output))
    return refuse("it is a source file");
  llvm::StringRef folder = llvm::sys::path::parent_path(output);
  if (folder.empty())
    folder = ".";
  if (!fs::is_directory(folder))
    return refuse("there is no folder '" + folder + "'");
  if (!fs::can_write(folder) && !fs::can_write(output))
    return refuse("permission denied");
  return llvm::Error::success();
}

} // namespace

Strings compileCommand(const Rocm &rocm, const BuildRequest &request, const BuildInput &input,
                       const std::string &object) {
  Strings command = request.sourceFlags;
  llvm::append_range(command, input.flags);
  for (llvm::StringRef flag : request.flags)
    if (!flag.starts_with("-std=") || flag.contains("++") == (input.kind != InputKind::C))
      command.push_back(flag.str());
  command.emplace_back("-Qunused-arguments");

  if (input.kind == InputKind::Hip) {
    // The driver would name the translation unit after its command line, scratch paths and all.
    std::string id = hashOf({resolvedPath(input.path), hashOf(input.flags), hashOf(request.flags)});
    command.insert(command.begin(), "-cuid=" + id.substr(0, 16));
    llvm::append_range(command, targetFlags(request.targets));
    command.insert(command.end(), {"-x", "hip"});
  } else {
    command.insert(command.end(), {"-D__HIP_PLATFORM_AMD__", "-idirafter", rocm.includeFolder()});
    // With no target named, hipcc may look for the machine's GPUs.
    llvm::append_range(command, targetFlags(llvm::ArrayRef(request.targets).take_front()));
    command.insert(command.end(), {"-x", input.kind == InputKind::C ? "c" : "c++"});
  }
  command.insert(command.end(), {input.path, "-c", "-o", object});
  return command;
}

namespace {

/// The driver's first complaint about compiling for `targets`, or "".
llvm::Expected<std::string> complaintAbout(const Rocm &rocm, llvm::ArrayRef<TargetId> targets) {
  Strings command = {rocm.hipcc(), "-###", "-c", "-x", "hip", "/dev/null"};
  llvm::append_range(command, targetFlags(targets));
  llvm::Expected<SubprocessResult> run =
      runSubprocess(command, {.environment = rocm.environment()});
  if (!run)
    return run.takeError();
  llvm::StringRef complaint = llvm::StringRef(run->err).split(" error: ").second;
  if (complaint.starts_with("invalid target ID") ||
      complaint.starts_with("unsupported HIP gpu architecture"))
    return "its compiler does not know that target";
  if (!complaint.empty())
    return complaint.substr(0, complaint.find_first_of(";\n")).str();
  return run->status == 0 ? "" : "hipcc failed: " + run->err;
}

/// Halves the list, so that the usual case, in which all is well, costs one question.
llvm::Error collectUnbuildable(const Rocm &rocm, llvm::ArrayRef<TargetId> targets,
                               std::vector<UnbuildableTarget> &found) {
  llvm::Expected<std::string> complaint = complaintAbout(rocm, targets);
  if (!complaint || complaint->empty())
    return complaint.takeError();
  if (targets.size() == 1) {
    found.push_back({targets[0], *complaint});
    return llvm::Error::success();
  }
  if (llvm::Error error = collectUnbuildable(rocm, targets.take_front(targets.size() / 2), found))
    return error;
  return collectUnbuildable(rocm, targets.drop_front(targets.size() / 2), found);
}

} // namespace

std::optional<InputKind> inputKindOf(llvm::StringRef path) {
  if (llvm::Regex("\\.(o|a|so(\\.[0-9]+)*)$").match(path))
    return InputKind::Linked;
  llvm::StringRef extension = llvm::sys::path::extension(path);
  if (extension == ".c")
    return InputKind::C;
  return llvm::StringSwitch<std::optional<InputKind>>(extension)
      .CasesLower({".hip", ".cu"}, InputKind::Hip)
      .CasesLower({".c", ".cc", ".cpp", ".cxx", ".c++"}, InputKind::Cxx)
      .Default(std::nullopt);
}

llvm::Error checkBuildRequest(const BuildRequest &request) {
  for (const BuildInput &input : request.inputs) {
    if (std::error_code code = fs::access(input.path, fs::AccessMode::Exist))
      return makeError("cannot read '" + input.path + "': " + code.message());
    if (request.compileOnly && input.kind == InputKind::Linked)
      return makeError("'" + input.path + "' is for the linker, and -c does not link");
  }
  if (request.compileOnly && !request.output.empty() && request.inputs.size() > 1)
    return makeError("with -c, each file becomes its own object, so -o can go with only one");
  llvm::StringSet<> seen;
  for (const std::string &output : outputsOf(request)) {
    if (!seen.insert(output).second)
      return makeError("two inputs would both be compiled to '" + output + "'");
    if (llvm::Error error = checkOutput(output, request))
      return error;
  }
  return llvm::Error::success();
}

namespace {

/// Compiles each source to its place in `objects`.
llvm::Expected<std::vector<HipccResult>> compileAll(const Rocm &rocm, const BuildRequest &request,
                                                    llvm::ArrayRef<std::string> objects,
                                                    const HipccOptions &options) {
  Strings compression =
      planCompression(request.compression, rocm.hipVersion, request.targets, request.flags).flags;
  std::vector<Strings> commands;
  for (auto [input, object] : llvm::zip_equal(request.inputs, objects))
    if (input.kind != InputKind::Linked)
      llvm::append_range(commands.emplace_back(compression),
                         compileCommand(rocm, request, input, object));
  return runHipccCommands(rocm, commands, options);
}

/// The same, and once more without the failed targets where the request allows it. A GPU loads a
/// program only if every object has code for it, so they are taken out of `request` for all.
llvm::Error compileWhatCanBe(const Rocm &rocm, BuildRequest &request,
                             llvm::ArrayRef<std::string> objects, const HipccOptions &options,
                             BuildResult &result) {
  std::vector<HipccResult> compiles;
  if (llvm::Error error = compileAll(rocm, request, objects, options).moveInto(compiles))
    return error;
  std::optional<FailedTargets> failed = findFailedTargets(rocm, request, compiles);
  if (failed)
    result.failedTargets = failed->broken;
  if (failed && (request.keepGoing || failed->broken.empty())) {
    llvm::erase_if(request.targets, [&](const TargetId &target) {
      return llvm::is_contained(llvm::concat<TargetId>(failed->refused, failed->broken), target);
    });
    if (llvm::Error error = compileAll(rocm, request, objects, options).moveInto(compiles))
      return error;
    result.diagnostics += failed->warnings;
    for (auto [compile, errors] : llvm::zip_equal(compiles, failed->errors)) {
      llvm::append_range(compile.messages, errors);
      compile.diagnostics = mergeDiagnostics(compile.messages);
    }
  }
  for (const HipccResult &compile : compiles) {
    result.succeeded &= compile.succeeded;
    result.diagnostics += compile.diagnostics;
  }
  return llvm::Error::success();
}

} // namespace

llvm::Expected<BuildResult> buildFatBinary(const Rocm &rocm, const BuildRequest &request,
                                           const HipccOptions &options) {
  if (llvm::Error error = checkBuildRequest(request))
    return error;
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return scratch.takeError();

  BuildResult result{.succeeded = true, .outputs = outputsOf(request)};
  Strings objects;
  for (auto [index, input] : llvm::enumerate(request.inputs)) {
    // The linker's messages show this name.
    std::string name =
        std::to_string(index + 1) + "-" + llvm::sys::path::stem(input.path).str() + ".o";
    if (input.kind == InputKind::Linked)
      objects.push_back(input.path);
    else
      objects.push_back(request.compileOnly ? result.outputs[index] : scratch->path(name));
  }
  BuildRequest remaining = request;
  if (llvm::Error error = compileWhatCanBe(rocm, remaining, objects, options, result))
    return error;
  CompressionPlan compression =
      planCompression(request.compression, rocm.hipVersion, remaining.targets, request.flags);
  result.diagnostics.insert(0, compression.warning);
  if (request.compileOnly || !result.succeeded)
    return result;

  Strings link = compression.flags;
  llvm::append_range(link, objects);
  llvm::append_range(link, request.flags);
  llvm::append_range(link, request.linkFlags);
  llvm::append_range(link, targetFlags(remaining.targets));
  link.insert(link.end(), {"-Qunused-arguments", "-o", result.outputs[0]});
  HipccOptions linkOptions = options;
  linkOptions.progress = nullptr;
  llvm::Expected<HipccResult> linked = runHipcc(rocm, link, linkOptions);
  if (!linked)
    return linked.takeError();
  result.succeeded = linked->succeeded;
  result.diagnostics += linked->diagnostics;
  return result;
}

llvm::Expected<std::vector<UnbuildableTarget>> findUnbuildable(const Rocm &rocm,
                                                               llvm::ArrayRef<TargetId> targets) {
  std::vector<UnbuildableTarget> found;
  if (llvm::Error error = collectUnbuildable(rocm, targets, found))
    return error;
  if (found.size() == targets.size())
    if (llvm::Error error = queryCompiler(rocm).takeError())
      return error;
  return found;
}

} // namespace cu2hip
