#include "driver/build.h"
#include "driver/faults.h"
#include "simulator/comparison.h"
#include "support/error.h"
#include "support/process/subprocess.h"
#include "targets/local_gpus.h"

#include <llvm/ADT/StringExtras.h>

#include <csignal>
#include <cstring>

namespace cu2hip {
namespace {

std::vector<std::string> environmentOf(const RunOptions &options) {
  std::vector<std::string> variables;
  if (options.seed)
    variables.push_back("CU2HIP_SEED=" + std::to_string(options.seed));
  if (options.devices)
    variables.push_back("CU2HIP_DEVICES=" + std::to_string(options.devices));
  return variables;
}

llvm::Error chooseTargets(RunOptions &options) {
  const std::string &wave = options.simulator.wave;
  options.simulates = !options.onDevice;
  if (!llvm::is_contained({"", "32", "64", "both"}, wave))
    return makeError("--wave can be 32, 64 or both, not '" + wave + "'");
  if (options.simulates && wave == "both" && !options.targetLists.empty())
    return makeError("--arch names one chip, which has one wave size; drop it or '--wave both'");
  if (options.simulates)
    return llvm::Error::success();
  if (options.simulator.isGiven() || !environmentOf(options).empty() || !options.report.empty())
    return makeError(
        "--wave, --seed, --devices, --report, --checks and --no-checks are for the simulator, "
        "not for --device");
  if (localGpus().empty())
    return makeError("this machine has no AMD GPU; without --device, the simulator runs it");
  if (options.targetLists.empty())
    options.targetLists = localGpus();
  return llvm::Error::success();
}

/// The command that starts the program. Empty if it does not build.
llvm::Expected<std::vector<std::string>> buildProgram(const RunOptions &options) {
  Invocation call;
  Driver driver;
  llvm::Expected<BuildResult> result = buildQuietly(options, call, driver);
  if (!result)
    return result.takeError();
  if (!result->succeeded)
    return std::vector<std::string>();
  std::vector<std::string> command = {options.output};
  llvm::append_range(command, options.programArguments);
  return options.onDevice ? driver.rocm.launch(command) : command;
}

CommandResult runOnce(const RunOptions &options) {
  llvm::Expected<std::vector<std::string>> command = buildProgram(options);
  if (!command)
    return command.takeError();
  if (command->empty())
    return InputHasErrors;
  llvm::Expected<SubprocessResult> result =
      runSubprocess(*command, {.environment = environmentOf(options), .capture = false});
  if (!result)
    return result.takeError();
  if (result->signal && result->signal != SIGPIPE)
    printError(llvm::Twine("the program was killed: ") + strsignal(result->signal));
  return result->status;
}

CommandResult runAtBothSizes(RunOptions &options) {
  InputReplay input;
  std::vector<Outcome> outcomes;
  for (const char *wave : {"32", "64"}) {
    options.simulator.wave = wave;
    llvm::Expected<std::vector<std::string>> command = buildProgram(options);
    if (!command)
      return command.takeError();
    if (command->empty())
      return InputHasErrors;
    if (llvm::Error error =
            input.run(*command, environmentOf(options), "wave " + options.simulator.wave)
                .moveInto(outcomes.emplace_back()))
      return error;
    // The findings are the same at both.
    options.leastSeverity = Severity::Error;
  }
  (llvm::outs() << outcomes[0].output).flush();
  std::string difference = describeDifference(outcomes[0], outcomes[1]);
  if (difference.empty())
    return outcomes[0].status;
  printError("the wave sizes disagree\n" + llvm::StringRef(difference).rtrim('\n'));
  return std::max<int>({outcomes[0].status, outcomes[1].status, InputHasErrors});
}

} // namespace

CommandResult run(RunOptions options) {
  if (llvm::Error error = configure(options.port, options.files))
    return error;
  if (llvm::Error error = chooseTargets(options))
    return error;
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return scratch.takeError();
  options.output =
      scratch->path(options.files.empty() ? "a.out" : outputNameFor(options.files[0], ""));
  return withFaultReport(options.report, [&] {
    return options.simulator.wave == "both" ? runAtBothSizes(options) : runOnce(options);
  });
}

} // namespace cu2hip
