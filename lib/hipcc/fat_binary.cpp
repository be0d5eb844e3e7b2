#include "hipcc/fat_binary.h"

#include "hipcc/failed_targets.h"
#include "support/files/paths.h"
#include "support/hash.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

using Strings = std::vector<std::string>;

Strings targetFlags(llvm::ArrayRef<TargetId> targets) {
  Strings flags = namesOf(targets);
  for (std::string &flag : flags)
    flag.insert(0, "--offload-arch=");
  return flags;
}

Strings compileCommand(const Rocm &rocm, const BuildRequest &request, const BuildInput &input) {
  Strings command = request.sourceFlags;
  llvm::append_range(command, input.flags);
  for (llvm::StringRef flag : request.flags)
    if (!flag.starts_with("-std=") || flag.contains("++") == (input.language != Language::C))
      command.push_back(flag.str());
  llvm::append_range(command, input.ruleFlags);
  // Code may test the platform before it includes any of HIP's headers.
  llvm::append_values(command, "-Qunused-arguments", "-D__HIP_PLATFORM_AMD__");

  if (hasKernels(input.language)) {
    // The driver would name the translation unit after its command line, scratch paths and all.
    std::string id = hashOf({resolvedPath(input.path), hashOf(input.flags), hashOf(request.flags)});
    command.insert(command.begin(), "-cuid=" + id.substr(0, 16));
    llvm::append_range(command, targetFlags(request.targets));
    command.insert(command.end(), {"-x", "hip"});
  } else {
    command.insert(command.end(), {"-idirafter", rocm.includeFolder()});
    // With no target named, hipcc may look for the machine's GPUs.
    llvm::append_range(command, targetFlags(llvm::ArrayRef(request.targets).take_front()));
    command.insert(command.end(), {"-x", input.language == Language::C ? "c" : "c++"});
  }
  command.insert(command.end(), {input.path, "-c", "-o", input.output});
  return command;
}

llvm::Expected<std::vector<HipccResult>> assembleForEachTarget(const Rocm &rocm,
                                                               BuildRequest request,
                                                               BuildInput input,
                                                               const HipccOptions &options) {
  input.output = "-";
  input.ruleFlags.clear();
  llvm::append_values(request.flags, "-S", "--cuda-device-only", "-fno-gpu-rdc", "-w",
                      "-gline-tables-only");
  std::vector<Strings> commands;
  for (const TargetId &target : std::exchange(request.targets, {})) {
    request.targets = {target};
    commands.push_back(compileCommand(rocm, request, input));
  }
  return runHipccCommands(rocm, commands, options);
}

llvm::Expected<BuildResult> compileForGpus(const Rocm &rocm, BuildRequest &request,
                                           const HipccOptions &options) {
  BuildResult result{.succeeded = true};
  std::vector<HipccResult> compiles;
  auto compileAll = [&] {
    CompressionPlan compression =
        planCompression(request.compression, rocm.hipVersion, request.targets, request.flags);
    result.diagnostics = compression.warning;
    std::vector<Strings> commands;
    for (const BuildInput &input : request.inputs)
      llvm::append_range(commands.emplace_back(compression.flags),
                         compileCommand(rocm, request, input));
    return runHipccCommands(rocm, commands, options).moveInto(compiles);
  };
  if (llvm::Error error = compileAll())
    return error;
  std::optional<FailedTargets> failed = findFailedTargets(rocm, request, compiles);
  if (failed)
    result.failedTargets = failed->broken;
  if (failed && (request.keepGoing || failed->broken.empty())) {
    llvm::erase_if(request.targets, [&](const TargetId &target) {
      return llvm::is_contained(llvm::concat<TargetId>(failed->refused, failed->broken), target);
    });
    if (llvm::Error error = compileAll())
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
  return result;
}

llvm::Expected<BuildResult> runHipccFor(const Rocm &rocm, llvm::ArrayRef<TargetId> targets,
                                        Strings arguments, const HipccOptions &options) {
  llvm::append_range(arguments, targetFlags(targets));
  arguments.emplace_back("-Qunused-arguments");
  llvm::Expected<HipccResult> result = runHipcc(rocm, arguments, options);
  if (!result)
    return result.takeError();
  llvm::outs() << result->output;
  return BuildResult{result->succeeded, result->diagnostics};
}

} // namespace cu2hip
