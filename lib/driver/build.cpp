#include "driver/build.h"

#include "binary/gpu_code.h"
#include "support/error.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

/// Refuses compiler flags that would quietly undo one of the command's own options.
llvm::Error checkFlags(const PortOptions &options) {
  for (llvm::StringRef flag : options.flagWords) {
    if (flag == "-c" || flag == "-o")
      return makeError("put '" + flag + "' before '--'");
    // nvcc's own -arch=sm_80 is welcome, and has no bearing on the AMD targets.
    if (flag.starts_with("--offload-arch") || flag.starts_with("-arch=gfx") ||
        flag.starts_with("gfx"))
      return makeError("name the targets with --arch, before '--', in place of '" + flag + "'");
  }
  for (const std::string &action : llvm::make_first_range(options.flags.actions))
    if (!llvm::is_contained({"-E", "-S", "-MD", "-MMD", "-MP", "-MF", "-MT", "-MQ"}, action))
      return makeError("the compiler flag '" + action +
                       "' says what to produce, which is the "
                       "command's own choice; it cannot follow '--'");
  return llvm::Error::success();
}

llvm::Expected<Invocation> invocationOf(const BuildOptions &options) {
  if (llvm::Error error = checkFlags(options.port))
    return error;
  if (auto linked = llvm::find_if(options.files, isLinkerInput);
      options.compilesOnly && linked != options.files.end())
    return makeError("'" + *linked + "' is for the linker, and -c does not link");
  CompileFlags flags = options.port.flags;
  flags.inputs.insert(flags.inputs.begin(), options.files.begin(), options.files.end());
  if (!options.language.empty())
    flags.language = Language::Cuda;
  if (options.compilesOnly)
    flags.actions["-c"] = {""};
  if (!options.output.empty())
    flags.actions["-o"] = {options.output};
  Invocation call = invocationFor(std::move(flags));
  for (InvokedSource &source : call.sources)
    if (source.dependencies)
      source.dependencies->isInNvccLayout = false;
  if (llvm::Error error = checkInvocation(call))
    return error;
  return call;
}

/// Reads the targets back from the file, so that this is what was built and not what was asked.
void reportBuilt(const std::string &output) {
  llvm::outs() << "Built " << output;
  // Flags such as -S make files of other kinds.
  if (std::optional<GpuCode> code = llvm::expectedToOptional(readGpuCode(output))) {
    std::vector<TargetId> all = code->targets();
    std::vector<TargetId> loadable;
    llvm::copy_if(all, std::back_inserter(loadable),
                  [&](const TargetId &target) { return checkLoad(*code, target).loads(); });
    if (all.empty())
      llvm::outs() << ", which has no GPU code";
    else
      llvm::outs() << " for " << loadable.size()
                   << (loadable.size() == 1 ? " target: " : " targets: ")
                   << llvm::join(namesOf(loadable), " ");
    llvm::erase_if(all, [&](const TargetId &id) { return llvm::is_contained(loadable, id); });
    if (!all.empty())
      llvm::outs() << "\nOnly some of its inputs have code for: " << llvm::join(namesOf(all), " ");
  }
  llvm::outs() << '\n';
}

} // namespace

llvm::Expected<BuildResult> buildQuietly(const BuildOptions &options, Invocation &call,
                                         Driver &driver) {
  if (llvm::Error error = invocationOf(options).moveInto(call))
    return error;
  if (llvm::Error error = makeDriver(options).moveInto(driver))
    return error;
  if (llvm::Error error = checkTargets(driver))
    return error;
  return invoke(call, driver);
}

CommandResult build(BuildOptions options) {
  if (llvm::Error error = configure(options.port, options.files))
    return error;
  Invocation call;
  Driver driver;
  llvm::Expected<BuildResult> result = buildQuietly(options, call, driver);
  if (!result)
    return result.takeError();
  if (!result->succeeded) {
    if (!result->failedTargets.empty() && !options.keepGoing)
      printNote("--keep-going builds for the other targets");
    return InputHasErrors;
  }
  for (const std::string &output : call.outputs())
    if (options.simulates)
      llvm::outs() << "Built " << output << ", which simulates "
                   << driver.selection.targets[0].str() << '\n';
    else
      reportBuilt(output);
  if (result->failedTargets.empty())
    return Done;
  llvm::outs() << "Missing, as the code does not compile for "
               << (result->failedTargets.size() == 1 ? "it: " : "them: ")
               << llvm::join(namesOf(result->failedTargets), " ") << '\n';
  return InputHasErrors;
}

} // namespace cu2hip
