// Does what a hipcc command line asks, with hipcc's result, but sooner.
#pragma once

#include "toolchain/rocm.h"

#include <llvm/ADT/ArrayRef.h>

#include <functional>

namespace cu2hip {

struct HipccOptions {
  /// How many compilers may run at once; 0 for one per core.
  unsigned jobs = 0;
  /// Whether to use, and fill, the cache of precompiled headers.
  bool useCache = true;
  /// The folder that relative paths start from; empty for ours.
  std::string folder;
  /// Told of each finished job. May be empty. Calls do not overlap.
  std::function<void(size_t done, size_t total)> progress;
};

struct HipccResult {
  bool succeeded = false;
  /// What went to standard output, as with -E or `-o -`.
  std::string output;
  /// Errors and warnings, ready to print.
  std::string diagnostics;
};

/// `arguments` are hipcc's, without its name. Source that does not compile is a result; only a
/// broken environment is an error.
llvm::Expected<HipccResult> runHipcc(const Rocm &rocm, llvm::ArrayRef<std::string> arguments,
                                     const HipccOptions &options = {});

} // namespace cu2hip
