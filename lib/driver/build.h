// `cu2hip build` and `cu2hip run`.
#pragma once

#include "driver/driver.h"
#include "report/console.h"

namespace cu2hip {

struct BuildOptions : DriverOptions {
  std::vector<std::string> files;
  std::string output;
  /// If it is given, C and C++ files hold kernels too.
  std::string language;
  bool compilesOnly = false;
};

CommandResult build(BuildOptions options);

/// `simulator.wave` may be "both".
struct RunOptions : BuildOptions {
  std::vector<std::string> programArguments;
  unsigned seed = 0;
  /// 0 leaves it to the environment.
  unsigned devices = 0;
  /// As for withFaultReport.
  std::string report;
  bool onDevice = false;
};

CommandResult run(RunOptions options);

/// Builds as `build` does, but says only what is wrong. `options` are after `configure`.
llvm::Expected<BuildResult> buildQuietly(const BuildOptions &options, Invocation &call,
                                         Driver &driver);

} // namespace cu2hip
