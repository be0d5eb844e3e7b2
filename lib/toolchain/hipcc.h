// Does what a hipcc command line asks, with hipcc's result, but sooner: the driver's jobs run in
// parallel, with precompiled headers. What is not understood is left to hipcc itself.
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
  /// Where that cache is; empty for its usual place.
  std::string cacheFolder;
  /// The folder that relative paths start from; empty for ours.
  std::string folder;
  /// Told of each finished job. May be empty. Calls do not overlap.
  std::function<void(size_t done, size_t total)> progress;
};

struct HipccResult {
  bool succeeded = false;
  /// What went to standard output, as with -E or `-o -`.
  std::string output;
  /// Errors and warnings, ready to print: each once, however many targets it holds for.
  std::string diagnostics;
  /// How many compiles were spared parsing the HIP headers.
  unsigned precompiledJobs = 0;
};

/// `arguments` are hipcc's, without its name. Source that does not compile is a result; only a
/// broken environment is an error.
llvm::Expected<HipccResult> runHipcc(const Rocm &rocm, llvm::ArrayRef<std::string> arguments,
                                     const HipccOptions &options = {});

/// The same for several command lines that do not depend on each other, with one pool of jobs.
llvm::Expected<std::vector<HipccResult>>
runHipccCommands(const Rocm &rocm, llvm::ArrayRef<std::vector<std::string>> commands,
                 const HipccOptions &options = {});

} // namespace cu2hip
