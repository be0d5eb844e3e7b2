#include "build_inputs.h"
#include "command.h"
#include "port_options.h"

#include "hipcc/libraries.h"
#include "simulator/comparison.h"
#include "simulator/simulator.h"
#include "support/error.h"
#include "support/folders.h"
#include "support/process/subprocess.h"
#include "targets/local_gpus.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/WithColor.h>

#include <csignal>
#include <cstring>

namespace cu2hip {
namespace {

struct RunArguments {
  std::vector<std::string> files;
  std::vector<std::string> programArguments;
  std::string wave;
  std::string arch;
  std::string rocmPath;
  unsigned seed = 0;
  bool noChecks = false;
  bool onDevice = false;
  bool noCache = false;
  PortOptions port;
  BuildRequest request;
  std::set<std::string> libraries;
};

llvm::Expected<std::vector<TargetId>> deviceTargets(const RunArguments &arguments) {
  if (!arguments.wave.empty() || arguments.seed || arguments.noChecks)
    return makeError("--wave, --seed and --no-checks are for the simulator, not for --device");
  std::vector<std::string> gpus = localGpus();
  if (gpus.empty())
    return makeError("this machine has no AMD GPU; without --device, the simulator runs it");
  return parseTargetList(arguments.arch.empty() ? llvm::join(gpus, ",") : arguments.arch);
}

/// One for each run.
llvm::Expected<std::vector<TargetId>> simulatedTargets(const RunArguments &arguments) {
  if (!llvm::is_contained({"", "32", "64", "both"}, arguments.wave))
    return makeError("--wave can be 32, 64 or both, not '" + arguments.wave + "'");
  std::vector<std::string> sizes = {"32", "64"};
  if (arguments.wave != "both")
    sizes = {arguments.wave};
  else if (!arguments.arch.empty())
    return makeError("--arch names one chip, which has one wave size; drop it or '--wave both'");
  std::vector<TargetId> targets;
  for (const std::string &size : sizes)
    if (llvm::Error error =
            chooseSimulatedTarget(arguments.arch, size).moveInto(targets.emplace_back()))
      return error;
  return targets;
}

/// Returns the exit status if the program was not built.
std::optional<int> build(const Rocm &rocm, const RunArguments &arguments) {
  HipccOptions options{.jobs = arguments.port.threads, .useCache = !arguments.noCache};
  llvm::Expected<BuildResult> result =
      arguments.onDevice
          ? buildFatBinary(rocm, arguments.request, options)
          : buildSimulation(rocm, arguments.request, {.checks = !arguments.noChecks}, options);
  if (!result)
    return fail(result.takeError());
  llvm::errs() << result->diagnostics;
  if (!result->succeeded)
    noteMissingLibraries(rocm, arguments.libraries, arguments.request);
  return result->succeeded ? std::nullopt : std::optional<int>(InputHasErrors);
}

std::vector<std::string> programEnvironment(const RunArguments &arguments) {
  if (!arguments.seed)
    return {};
  return {"CU2HIP_SEED=" + std::to_string(arguments.seed)};
}

std::vector<std::string> programCommand(const RunArguments &arguments) {
  std::vector<std::string> command = {arguments.request.output};
  llvm::append_range(command, arguments.programArguments);
  return command;
}

int runOnce(const Rocm &rocm, const RunArguments &arguments) {
  if (std::optional<int> status = build(rocm, arguments))
    return *status;
  std::vector<std::string> command = programCommand(arguments);
  llvm::Expected<SubprocessResult> result =
      runSubprocess(arguments.onDevice ? rocm.launch(command) : command,
                    {.environment = programEnvironment(arguments), .capture = false});
  if (!result)
    return fail(result.takeError());
  if (result->signal && result->signal != SIGPIPE)
    llvm::WithColor::error(llvm::errs(), "cu2hip")
        << "the program was killed: " << strsignal(result->signal) << '\n';
  return result->status;
}

int runAtBothSizes(const Rocm &rocm, RunArguments &arguments) {
  InputReplay input;
  std::vector<Outcome> outcomes;
  for (const TargetId &target : std::exchange(arguments.request.targets, {})) {
    arguments.request.targets = {target};
    if (std::optional<int> status = build(rocm, arguments))
      return *status;
    llvm::Expected<Outcome> outcome =
        input.run(programCommand(arguments), programEnvironment(arguments),
                  outcomes.empty() ? "wave 32" : "wave 64");
    if (!outcome)
      return fail(outcome.takeError());
    outcomes.push_back(std::move(*outcome));
  }
  (llvm::outs() << outcomes[0].output).flush();
  std::string difference = describeDifference(outcomes[0], outcomes[1]);
  if (difference.empty())
    return outcomes[0].status;
  llvm::WithColor::error(llvm::errs(), "cu2hip") << "the wave sizes disagree\n" << difference;
  return std::max<int>({outcomes[0].status, outcomes[1].status, InputHasErrors});
}

int run(RunArguments &arguments) {
  BuildRequest &request = arguments.request;
  if (llvm::Error error = checkFlags(arguments.port.flags))
    return fail(std::move(error));
  if (llvm::Error error = configure(arguments.port, arguments.files))
    return fail(std::move(error));
  if (llvm::Error error = addInputs(request, arguments.files, false, "run"))
    return fail(std::move(error));
  if (llvm::Error error =
          (arguments.onDevice ? deviceTargets(arguments) : simulatedTargets(arguments))
              .moveInto(request.targets))
    return fail(std::move(error));
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return fail(scratch.takeError());
  request.output = scratch->path(llvm::sys::path::stem(arguments.files[0]));
  if (llvm::Error error = checkBuildRequest(request))
    return fail(std::move(error));
  llvm::Expected<Rocm> rocm = findRocm(arguments.rocmPath);
  if (!rocm)
    return fail(rocm.takeError());
  assumeRocm(arguments.port, *rocm);

  llvm::Expected<Staging> staging = stageAndReport(request, arguments.port, !arguments.noCache);
  if (!staging)
    return fail(staging.takeError());
  if (staging->report.stopsBuild())
    return InputHasErrors;
  arguments.libraries = staging->libraries;
  llvm::append_range(request.linkFlags, libraryLinkFlags(*rocm, arguments.libraries));
  return arguments.wave == "both" ? runAtBothSizes(*rocm, arguments) : runOnce(*rocm, arguments);
}

} // namespace

int runCommand(Arguments arguments) {
  RunArguments given;
  CommandLine commandLine(
      "cu2hip run [--wave 32|64|both] FILE... [-- FLAGS...] [--args ARG...]",
      "Translates and compiles a program for a real AMD GPU, and executes that code on the CPU, "
      "with checks for faults that a GPU would hide. Exits as the program does; with 1 after a "
      "fault, and with 2 "
      "at anything that is not modelled.",
      "cu2hip run saxpy.cu\n"
      "cu2hip run --wave both main.cpp reduce.cu -- -Iinclude --args 4096\n"
      "cu2hip run --arch gfx942 --seed 7 scan.hip\n");
  commandLine.positionals(given.files);
  commandLine.option("--wave", "32|64|both", "gfx1100, gfx90a (default), or compare the two",
                     given.wave);
  commandLine.option("--arch", "CHIP", "Another gfx id or product; see 'cu2hip targets'",
                     given.arch);
  commandLine.option("--seed", "N", "Vary the order of waves and blocks (default: 0, ascending)",
                     given.seed);
  commandLine.flag("--no-checks", "Skip the memory and overflow checks", given.noChecks);
  commandLine.flag("--device", "Run on this machine's AMD GPU instead", given.onDevice);
  commandLine.flag("--no-cache", "Neither use nor fill the cache", given.noCache);
  commandLine.option("--rocm-path", "FOLDER", "The ROCm to use; see 'cu2hip doctor'",
                     given.rocmPath);
  addPortOptions(commandLine, given.port);
  commandLine.rest("--args", "ARG...", "The program's arguments", given.programArguments, true);
  if (std::optional<int> status = parseArguments(commandLine, arguments))
    return *status;
  return run(given);
}

} // namespace cu2hip
