// Does what a hipcc command line asks, with hipcc's result, but sooner: the driver's jobs run in
// parallel, with precompiled headers, and their results are cached. What is not understood is left
// to hipcc itself.
#pragma once

#include "hipcc/diagnostics.h"
#include "hipcc/rocm/rocm.h"

#include <llvm/ADT/ArrayRef.h>

#include <functional>

namespace cu2hip {

/// A step in the compile of one source for one target.
struct CompileEvent {
  enum class Kind { Started, Compiled, Cached, Failed };

  Kind kind;
  /// A target id, or "host".
  std::string target;
  std::string source;
  /// How many such compiles have ended, and how many there are.
  size_t done = 0;
  size_t total = 0;
};

struct HipccOptions {
  /// How many compilers may run at once; 0 for one per core. Memory and make's jobserver may allow
  /// fewer.
  unsigned jobs = 0;
  /// Whether to use, and fill, the cache.
  bool useCache = true;
  /// If false, the cache gives only precompiled headers, and every job runs.
  bool reuseResults = true;
  /// Where the cache is; empty for its usual place.
  std::string cacheFolder;
  /// The folder that relative paths start from; empty for ours.
  std::string folder;
  /// A command to put before each compiler, quoted as for a shell; empty for $CU2HIP_LAUNCHER.
  std::string launcher;
  /// May be empty. Calls do not overlap.
  std::function<void(const CompileEvent &)> progress;
};

struct HipccResult {
  bool succeeded = false;
  /// What went to standard output, as with -E or `-o -`.
  std::string output;
  /// Errors and warnings, ready to print: each once, however many targets it holds for.
  std::string diagnostics;
  /// What `diagnostics` was made from.
  std::vector<JobMessages> messages;
  /// How many compiles were spared parsing the HIP headers, and how many did not run at all.
  unsigned precompiledJobs = 0;
  unsigned cachedJobs = 0;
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
