// Reads the top of a source, to see which headers may be parsed ahead of it.
#pragma once

#include "hipcc/cache/frontend_job.h"

namespace cu2hip {

struct Prologue {
  /// Whether the job reaches <hip/hip_runtime.h> through nothing but comments, standard headers,
  /// and headers of the user's that begin in the same way.
  bool includesRuntime = false;
  /// For each header of a library that it reaches so, in order: the includes up to that one.
  std::vector<std::string> libraryPrefixes;
  /// Whether the last of those are PyTorch's.
  bool includesTorch = false;
  /// The include guards on the way. Any other macro ends the prologue.
  std::vector<std::string> guards;
};

/// The headers in `lastingFolder` are cu2hip's own, and never change.
Prologue scanPrologue(const FrontendJob &job, llvm::StringRef lastingFolder = "");

} // namespace cu2hip
