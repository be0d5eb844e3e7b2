// Builds a program whose kernels run on the CPU: the device code that hipcc makes for a real GPU,
// retargeted to this machine and linked with the simulator's own HIP runtime.
#pragma once

#include "hipcc/backend.h"
#include "support/command_line.h"

namespace cu2hip {

struct SimulatorOptions {
  /// As for chooseSimulatedTarget.
  std::string wave;
  /// The names of the checks, with commas. One after a `-` is left out. Empty for all.
  std::string checks;
  bool noChecks = false;
  /// Whether a program too uses the shared runtime, so that it can load libraries with kernels.
  bool sharesRuntime = false;

  bool isGiven() const { return !wave.empty() || !checks.empty() || noChecks; }
};

/// The chip to simulate. `wave` is "32" or "64". Either may be empty; if both are given, they must
/// agree.
llvm::Expected<TargetId> chooseSimulatedTarget(llvm::StringRef arch, llvm::StringRef wave);

/// Adds --checks and --no-checks.
void addCheckOptions(CommandLine &commandLine, SimulatorOptions &options);

/// `target` is from chooseSimulatedTarget. A program with a runtime of its own needs neither cu2hip
/// nor ROCm to run.
llvm::Expected<std::unique_ptr<Backend>>
makeSimulatorBackend(const Rocm &rocm, const TargetId &target, const SimulatorOptions &options);

} // namespace cu2hip
