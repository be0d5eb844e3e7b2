// What becomes of each #if arm once the code is compiled as HIP.
#pragma once

#include "rewriter/project_index.h"

namespace cu2hip {

enum class ArmFate {
  /// It may be compiled: rewritten and reported.
  Live,
  /// The assumed CUDA version or compute capability, or `#if 0`, switches it off: rewritten, so
  /// that other assumptions work too, but not reported.
  Dead,
  /// The author wrote it for HIP alone, or for NVIDIA beside a HIP arm: left as it is.
  Untouched,
};

struct ArmPolicy {
  ArmFate fate = ArmFate::Live;
  /// Whether HIP always compiles it.
  bool isCertain = true;
  /// Whether its #if ... #endif tests a HIP macro, so that its tests of CUDA's macros must stay.
  bool knowsHip = false;
};

/// One policy for each arm of each file.
std::vector<std::vector<ArmPolicy>> decideArms(llvm::ArrayRef<ProjectFile> files,
                                               const ProjectIndex &index, const Catalog &catalog,
                                               const PortSettings &settings);

} // namespace cu2hip
