#include "driver/driver.h"

#include "driver/compilation.h"
#include "driver/linking.h"
#include "hipcc/rocm/search.h"
#include "report/console.h"
#include "support/error.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

llvm::Expected<TargetSelection> chooseTargets(const DriverOptions &options) {
  if (!options.simulates) {
    if (options.simulator.isGiven())
      return makeError("--wave, --checks and --no-checks go with --simulate");
    return selectTargets(options.targetLists, options.port.configuration);
  }
  llvm::Expected<TargetId> target =
      chooseSimulatedTarget(llvm::join(options.targetLists, ","), options.simulator.wave);
  if (!target)
    return target.takeError();
  return TargetSelection{.targets = {*target}, .source = "--arch"};
}

} // namespace

void addSpeedOption(CommandLine &commandLine, bool &reportsSpeed) {
  commandLine.flag("--report-speed", "Warn of scratch, low occupancy and software paths in loops",
                   reportsSpeed);
}

llvm::Expected<Driver> makeDriver(DriverOptions options) {
  Driver driver{std::move(options)};
  if (llvm::Error error = chooseTargets(driver).moveInto(driver.selection))
    return error;
  if (llvm::Error error = findRocm(driver.rocmPath).moveInto(driver.rocm))
    return error;
  PortOptions &port = driver.port;
  if (const llvm::VersionTuple &version = driver.rocm.hipVersion;
      !port.statedSettings.contains("rocm-version") && !version.empty())
    port.settings.rocmVersion =
        llvm::VersionTuple(version.getMajor(), version.getMinor().value_or(0));
  driver.hipcc = {.jobs = port.threads, .useCache = !port.noCache, .launcher = driver.launcher};
  if (!driver.simulates)
    driver.backend = makeGpuBackend(driver.rocm);
  else if (llvm::Error error =
               makeSimulatorBackend(driver.rocm, driver.selection.targets[0], driver.simulator)
                   .moveInto(driver.backend))
    return error;
  return driver;
}

llvm::Error checkTargets(Driver &driver, bool printsWarnings) {
  llvm::Expected<std::vector<std::string>> warnings =
      fitTargets(driver.rocm, driver.selection, driver.hipcc.useCache);
  if (warnings && printsWarnings)
    llvm::for_each(*warnings, warn);
  return warnings.takeError();
}

llvm::Expected<BuildResult> invoke(const Invocation &call, const Driver &driver) {
  if (llvm::Error error = checkInvocation(call))
    return error;
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return scratch.takeError();
  llvm::Expected<Compiled> compiled = compileSources(call, driver, *scratch);
  if (!compiled)
    return compiled.takeError();
  if (compiled->result.succeeded && call.links())
    if (llvm::Error error =
            linkObjects(call, *compiled, driver, *scratch).moveInto(compiled->result.succeeded))
      return error;
  return compiled->result;
}

} // namespace cu2hip
