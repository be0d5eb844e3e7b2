// Runs tasks in copies of this process, so that one that crashes or runs away costs only itself.
#pragma once

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/Error.h>

#include <cstdint>
#include <string>

namespace cu2hip {

struct WorkerLimits {
  /// How many tasks run at once; 0 for one per core.
  unsigned jobs = 0;
  /// Of processor time, for each task, so that a busy machine changes nothing. 0 for no limit.
  unsigned seconds = 0;
  /// Of memory, beyond what this process has. 0 for no limit.
  uint64_t bytes = 0;
};

/// Runs `work` for each index below `count`. It sees this process's memory as of the call, and all
/// that it can give back is its result. `done` runs here, in any order, with that result or with an
/// error that completes "the task ...". No other thread may hold a lock that `work` takes.
void runInWorkers(size_t count, WorkerLimits limits, llvm::function_ref<std::string(size_t)> work,
                  llvm::function_ref<void(size_t, llvm::Expected<std::string>)> done);

} // namespace cu2hip
