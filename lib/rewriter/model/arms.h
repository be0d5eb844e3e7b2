// What becomes of each #if arm once the code is compiled as HIP.
#pragma once

#include "rewriter/model/project_index.h"

namespace cu2hip {

enum class ArmFate {
  /// It may be compiled: rewritten and reported.
  Live,
  /// The assumed CUDA version or compute capability, a library's version, or `#if 0`, switches it
  /// off: rewritten, so that other assumptions work too, but not reported.
  Dead,
  /// The author wrote it for AMD GPUs alone, so it has HIP's meaning. Only the names that HIP lacks
  /// are ported, as projects that run HIPIFY in their build expect.
  ForAmd,
  /// The author wrote it for NVIDIA beside a HIP arm: left as it is.
  Untouched,
};

struct ArmPolicy {
  ArmFate fate = ArmFate::Live;
  /// Whether HIP always compiles it.
  bool isCertain = true;
  /// Whether its #if ... #endif tests a HIP macro, so that its tests of CUDA's macros must stay.
  bool knowsHip = false;
  /// For ForAmd: the project's own macro that turns it on, unless the compiler's does.
  llvm::StringRef amdSwitch;
};

/// Whether a macro says that the build is for AMD GPUs: the compiler's, or one like `USE_ROCM`.
bool selectsAmd(llvm::StringRef macro);

/// Whether a test of the macro is switched off, as the project's own port to HIP is set aside.
bool isSetAside(llvm::StringRef macro, const ProjectFile &file, const ProjectIndex &index);

/// One policy for each arm of each file.
std::vector<std::vector<ArmPolicy>> decideArms(llvm::ArrayRef<ProjectFile> files,
                                               const ProjectIndex &index, const Catalog &catalog,
                                               const PortSettings &settings);

} // namespace cu2hip
