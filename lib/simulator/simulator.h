// Builds a program whose kernels run on the CPU: the device code that hipcc makes for a real GPU,
// retargeted to this machine and linked with the simulator's own HIP runtime.
#pragma once

#include "hipcc/fat_binary.h"

namespace cu2hip {

struct SimulatorOptions {
  /// Whether to check each access of global and shared memory, and for overflow in host code.
  bool checks = true;
};

/// The chip to simulate. `wave` is "32" or "64". Either may be empty; if both are given, they must
/// agree.
llvm::Expected<TargetId> chooseSimulatedTarget(llvm::StringRef arch, llvm::StringRef wave);

/// `request` has one target, from chooseSimulatedTarget, and links. The program needs neither
/// cu2hip nor ROCm to run.
llvm::Expected<BuildResult> buildSimulation(const Rocm &rocm, const BuildRequest &request,
                                            const SimulatorOptions &simulator,
                                            const HipccOptions &options);

} // namespace cu2hip
