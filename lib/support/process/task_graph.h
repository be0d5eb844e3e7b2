// Runs tasks on several threads, each after those that it needs.
#pragma once

#include <llvm/ADT/ArrayRef.h>

#include <functional>
#include <vector>

namespace cu2hip {

struct Task {
  /// Returns whether it succeeded.
  std::function<bool()> run;
  /// Positions of earlier tasks. If one of them does not succeed, this one does not run.
  std::vector<size_t> after;
};

/// Of the tasks that are ready, the earliest starts first. `threads` is 0 for one per core.
void runTasks(llvm::ArrayRef<Task> tasks, unsigned threads);

} // namespace cu2hip
