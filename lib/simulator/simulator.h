// Builds a program whose kernels run on the CPU: the device code that hipcc makes for a real GPU,
// retargeted to this machine and linked with the simulator's own HIP runtime.
#pragma once

#include "hipcc/backend.h"

namespace cu2hip {

struct SimulatorOptions {
  /// As for chooseSimulatedTarget.
  std::string wave;
  /// Leaves out the checks of global and shared memory, and for overflow in host code.
  bool noChecks = false;
  /// Whether a program too uses the shared runtime, so that it can load libraries with kernels.
  bool sharesRuntime = false;
};

/// The chip to simulate. `wave` is "32" or "64". Either may be empty; if both are given, they must
/// agree.
llvm::Expected<TargetId> chooseSimulatedTarget(llvm::StringRef arch, llvm::StringRef wave);

/// `target` is from chooseSimulatedTarget. A program with a runtime of its own needs neither cu2hip
/// nor ROCm to run.
std::unique_ptr<Backend> makeSimulatorBackend(const Rocm &rocm, const TargetId &target,
                                              const SimulatorOptions &options);

} // namespace cu2hip
