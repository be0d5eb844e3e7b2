// What every step of an unchanged project's build needs to know.
#pragma once

#include "hipcc/hipcc.h"
#include "port/port.h"
#include "targets/target_id.h"

namespace cu2hip {

struct BuildContext {
  Rocm rocm;
  std::vector<TargetId> targets;
  PortOptions port;
  HipccOptions hipcc;
  /// The folder that stands in for a CUDA toolkit; see exec/toolkit.h. nvcc needs it only for -v.
  std::string toolkit;
  /// Where a compiler's output and its messages go.
  llvm::raw_ostream &out;
  llvm::raw_ostream &err;
  /// As in BuildRequest.
  std::vector<TargetId> optionalTargets;
};

} // namespace cu2hip
