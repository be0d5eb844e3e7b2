// Which GPUs a command builds for, from its options, the environment and the default.
#pragma once

#include "hipcc/rocm/rocm.h"
#include "targets/target_id.h"

namespace cu2hip {

struct TargetSelection {
  std::vector<TargetId> targets;
  /// Those of `targets` that only a preset such as `default` or `all` brought. Nobody asked for
  /// them by name, so one that cannot be built is left out with a warning.
  std::vector<TargetId> optional;
  /// What named them: "--arch", a variable's name, or "" for the default.
  std::string source;
};

/// The first that is given of: `archLists` (each value of --arch), $CU2HIP_ARCH, $GPU_TARGETS,
/// $PYTORCH_ROCM_ARCH, and the default. An empty variable is not given. Runs no program.
llvm::Expected<TargetSelection> selectTargets(llvm::ArrayRef<std::string> archLists = {});

struct UnbuildableTarget {
  TargetId target;
  std::string why;
};

/// Asks the compiler, and compiles nothing. An error means that it can build none at all.
llvm::Expected<std::vector<UnbuildableTarget>> findUnbuildable(const Rocm &rocm,
                                                               llvm::ArrayRef<TargetId> targets);

/// Removes the optional targets that `rocm` cannot build, and returns a warning for each. Any
/// other such target is an error. Compiles nothing. With `useCache`, a list that passed before is
/// not checked again.
llvm::Expected<std::vector<std::string>> fitTargets(const Rocm &rocm, TargetSelection &selection,
                                                    bool useCache = false);

} // namespace cu2hip
