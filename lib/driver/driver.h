// The one way from CUDA sources to objects and programs, which `build`, `run`, `exec` and the CMake
// package all take: stage the translation, compile it, and link.
#pragma once

#include "driver/invocation.h"
#include "hipcc/backend.h"
#include "port/port.h"
#include "simulator/simulator.h"

namespace cu2hip {

struct DriverOptions {
  /// After `configure`. Each invocation brings its own flags.
  PortOptions port;
  /// Each value of --arch.
  std::vector<std::string> targetLists;
  std::string rocmPath;
  /// As in HipccOptions.
  std::string launcher;
  bool simulates = false;
  SimulatorOptions simulator;
  Compression compression = Compression::Automatic;
  /// Whether to build for the other targets when the code does not compile for some.
  bool keepGoing = false;
  /// Whether a binary may take the place of a file that is none, which no earlier build wrote.
  bool force = false;
  /// Whether each compile gets a line as it ends.
  bool isVerbose = false;
  /// Whether to say what will slow the kernels down.
  bool reportsSpeed = false;
  /// Lesser findings are not printed.
  Severity leastSeverity = Severity::Note;
};

void addSpeedOption(CommandLine &commandLine, bool &reportsSpeed);

struct Driver : DriverOptions {
  Rocm rocm;
  TargetSelection selection;
  HipccOptions hipcc;
  std::shared_ptr<const Backend> backend;
};

/// Finds ROCm, and chooses the targets and the back end. Runs no program.
llvm::Expected<Driver> makeDriver(DriverOptions options);

/// `fitTargets`, which costs a call of the compiler the first time.
llvm::Error checkTargets(Driver &driver, bool printsWarnings = true);

/// Prints the findings and the compilers' messages, so the result holds none.
llvm::Expected<BuildResult> invoke(const Invocation &call, const Driver &driver);

} // namespace cu2hip
