#include "exec/exec.h"

#include "driver/faults.h"
#include "driver/progress.h"
#include "exec/exported_targets.h"
#include "exec/stand_ins.h"
#include "exec/toolkit.h"
#include "flags/host_flags.h"
#include "port/options.h"
#include "support/error.h"
#include "support/process/subprocess.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/SaveAndRestore.h>

#include <unistd.h>

namespace cu2hip {
namespace {

using Strings = std::vector<std::string>;

void setVariables(const Environment &environment) {
  for (const auto &[name, value] : environment)
    setenv(name.c_str(), value.c_str(), /*replace=*/1);
}

llvm::Expected<DriverOptions> readOptions(llvm::ArrayRef<std::string> words) {
  // A header's notes would come again with every file. They are for `cu2hip lint`.
  DriverOptions options{.force = true, .leastSeverity = Severity::Warning};
  PortOptions &port = options.port;
  CommandLine commandLine("cu2hip exec", "", "");
  addPortOptions(commandLine, port);
  addCheckOptions(commandLine, options.simulator);
  addSpeedOption(commandLine, options.reportsSpeed);
  if (llvm::Error error = commandLine.parse(words).takeError())
    return makeError("in CU2HIP_OPTIONS: " + llvm::toString(std::move(error)));
  std::string database = port.database;
  if (llvm::Error error = configure(port, {}))
    return error;
  // The build gives each file its flags.
  port.database = database;
  port.readsBuildFiles = false;
  port.showsProgress = false;
  if (std::string chip = llvm::sys::Process::GetEnv(simulateVariable).value_or(""); !chip.empty()) {
    options.simulates = true;
    options.targetLists = {chip};
  }
  options.simulator.sharesRuntime = true;
  return options;
}

llvm::Expected<Toolkit> toolkitFor(const Driver &driver, const Strings &options) {
  llvm::Expected<Catalog> catalog = Catalog::load(driver.port.ruleFiles);
  if (!catalog)
    return catalog.takeError();
  const TargetSelection &selection = driver.selection;
  // With none named, the toolkit that configured a build folder keeps the say.
  std::string targets = selection.source.empty() ? "" : llvm::join(namesOf(selection.targets), ",");
  // A preset stays one, so that a file may still do without a target that it cannot have.
  if (!selection.optional.empty())
    targets = driver.targetLists.empty() ? llvm::sys::Process::GetEnv(selection.source).value_or("")
                                         : llvm::join(driver.targetLists, ",");
  ToolkitSettings settings{.program = llvm::sys::fs::getMainExecutable("cu2hip", nullptr),
                           .options = options};
  (driver.simulates ? settings.simulatedTarget : settings.targets) = targets;
  return makeToolkit(settings, driver, *catalog);
}

/// Few commands need them, so the others run without.
void offerStandIns(const Driver &driver) {
  llvm::Expected<std::string> folder = makeStandIns(driver);
  if (!folder) {
    warn("programs that load libcuda.so.1 will not find it: " + llvm::toString(folder.takeError()));
    return;
  }
  std::string others = llvm::sys::Process::GetEnv("LD_LIBRARY_PATH").value_or("");
  setVariables({{"LD_LIBRARY_PATH", *folder + (others.empty() ? "" : ":") + others}});
}

/// The first time, this compiles the simulator's runtime, which a terminal shows.
llvm::Expected<Toolkit> prepare(Driver &driver, const Strings &options, bool withStandIns) {
  BuildProgress progress(llvm::errs(), /*listsEach=*/false);
  llvm::SaveAndRestore showing(driver.hipcc.progress,
                               {[&](const CompileEvent &event) { progress.show(event); }});
  llvm::Expected<Toolkit> toolkit = toolkitFor(driver, options);
  if (toolkit && withStandIns)
    offerStandIns(driver);
  return toolkit;
}

} // namespace

Strings wordsOfVariable(llvm::StringRef name) {
  return splitCommand(llvm::sys::Process::GetEnv(name).value_or(""));
}

CommandResult exec(ExecOptions options) {
  if (options.command.empty() != options.printsHome)
    return makeError(options.printsHome ? "--print-home runs no command"
                                        : "no command; try 'cu2hip exec -- make'");
  Strings words = wordsOfVariable("CU2HIP_OPTIONS");
  llvm::append_range(words, options.handedOn);
  if (options.noConfiguration)
    words.emplace_back("--no-config");
  if (options.noCache)
    words.emplace_back("--no-cache");
  if (options.reportsSpeed)
    words.emplace_back("--report-speed");
  if (options.simulator.noChecks)
    words.emplace_back("--no-checks");
  if (!options.simulator.checks.empty())
    words.push_back("--checks=" + options.simulator.checks);
  llvm::Expected<DriverOptions> given = readOptions(words);
  if (!given)
    return given.takeError();
  // The compilers may run in other folders.
  if (const std::string &file = given->port.configuration.file; !file.empty())
    llvm::append_values(words, "--config", file);
  if (options.simulates || !options.targetLists.empty() || !options.simulator.wave.empty())
    given->targetLists = options.targetLists;
  given->simulates |= options.simulates;
  given->simulator.wave = options.simulator.wave;
  given->rocmPath = options.rocmPath;
  llvm::Expected<Driver> driver = makeDriver(std::move(*given));
  if (!driver)
    return driver.takeError();
  if (llvm::Error error = checkTargets(*driver))
    return error;
  llvm::Expected<Toolkit> toolkit = prepare(*driver, words, /*withStandIns=*/!options.printsHome);
  if (!toolkit)
    return toolkit.takeError();
  if (options.printsHome) {
    llvm::outs() << toolkit->home << '\n';
    return Done;
  }

  setVariables(toolkit->environment);
  if (!options.report.empty())
    return withFaultReport(options.report, [&]() -> CommandResult {
      llvm::Expected<SubprocessResult> ran = runSubprocess(options.command, {.capture = false});
      if (!ran)
        return ran.takeError();
      return ran->status;
    });
  std::vector<char *> command;
  command.reserve(options.command.size() + 1);
  for (std::string &word : options.command)
    command.push_back(word.data());
  command.push_back(nullptr);
  execvp(command[0], command.data());
  return makeError("cannot run '" + options.command[0] +
                   "': " + llvm::errnoAsErrorCode().message());
}

llvm::Expected<DriverOptions> foreignOptions() {
  return readOptions(wordsOfVariable("CU2HIP_OPTIONS"));
}

llvm::Expected<Driver> makeForeignDriver(DriverOptions options) {
  setVariables(includePathsWithoutCuda());
  if (std::optional<std::string> home = llvm::sys::Process::GetEnv("CU2HIP_TOOLKIT"))
    markAsUsed(*home);
  return makeDriver(std::move(options));
}

llvm::Expected<std::string> toolkitHome(const Driver &driver) {
  if (std::string home = llvm::sys::Process::GetEnv("CU2HIP_TOOLKIT").value_or(""); !home.empty())
    return home;
  llvm::Expected<Toolkit> toolkit = toolkitFor(driver, wordsOfVariable("CU2HIP_OPTIONS"));
  if (!toolkit)
    return toolkit.takeError();
  return toolkit->home;
}

Invocation foreignInvocation(CompileFlags flags) {
  std::erase_if(flags.compiler, isOnlyForGcc);
  // FindCUDA defines it for -M. It would send ROCm's headers down NVIDIA's path.
  std::erase(flags.compiler, "-D__CUDACC__");
  std::erase(flags.parser, "-D__CUDACC__");
  flags.compiler.insert(flags.compiler.begin(), {"-Wno-unknown-warning-option", "-Wno-ignored-gch",
                                                 "-Wno-ignored-optimization-argument"});
  return invocationFor(std::move(flags));
}

CommandResult invokeForeign(const Invocation &call, const Driver &driver) {
  if (llvm::Error error = portExportedTargets(driver))
    return error;
  llvm::Expected<BuildResult> result = invoke(call, driver);
  if (!result)
    return result.takeError();
  return result->succeeded ? Done : InputHasErrors;
}

} // namespace cu2hip
