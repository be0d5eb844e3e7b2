// Decides which targets a build goes on without, after its compiles have failed for them.
#pragma once

#include "hipcc/backend.h"

namespace cu2hip {

struct FailedTargets {
  /// Those that a header of ROCm's refuses, and that nobody asked for by name.
  std::vector<TargetId> refused;
  /// All the others.
  std::vector<TargetId> broken;
  /// Names each of `refused`, and says why.
  std::string warnings;
  /// For each command, what the compilers said about `broken`.
  std::vector<std::vector<JobMessages>> errors;
};

/// Nothing if doing without some of the request's targets cannot mend the `compiles`.
std::optional<FailedTargets> findFailedTargets(const Rocm &rocm, const BuildRequest &request,
                                               llvm::ArrayRef<HipccResult> compiles);

} // namespace cu2hip
