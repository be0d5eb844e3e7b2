// Reads the top of a HIP file, to see whether <hip/hip_runtime.h> may be parsed ahead of it.
#pragma once

#include "hipcc/cache/frontend_job.h"

namespace cu2hip {

struct Prologue {
  /// Whether the job reaches that include through nothing but comments, standard headers, and
  /// headers of the user's that begin in the same way.
  bool includesRuntime = false;
  /// The include guards on the way. Any other macro makes `includesRuntime` false.
  std::vector<std::string> guards;
};

Prologue scanPrologue(const FrontendJob &job);

} // namespace cu2hip
