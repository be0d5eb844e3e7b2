#include "support/process/task_graph.h"

#include <llvm/Support/Threading.h>

#include <condition_variable>
#include <mutex>
#include <set>
#include <thread>

namespace cu2hip {

void runTasks(llvm::ArrayRef<Task> tasks, unsigned threads) {
  std::set<size_t> ready;
  std::vector<size_t> waitsFor(tasks.size());
  std::vector<std::vector<size_t>> followers(tasks.size());
  for (size_t i = 0; i < tasks.size(); ++i) {
    waitsFor[i] = tasks[i].after.size();
    if (waitsFor[i] == 0)
      ready.insert(i);
    for (size_t earlier : tasks[i].after)
      followers[earlier].push_back(i);
  }

  std::mutex mutex;
  std::condition_variable changed;
  unsigned running = 0;
  auto work = [&] {
    std::unique_lock lock(mutex);
    while (true) {
      changed.wait(lock, [&] { return !ready.empty() || running == 0; });
      if (ready.empty())
        return;
      size_t next = ready.extract(ready.begin()).value();
      ++running;
      lock.unlock();
      bool succeeded = tasks[next].run();
      lock.lock();
      --running;
      for (size_t follower : followers[next])
        if (succeeded && --waitsFor[follower] == 0)
          ready.insert(follower);
      changed.notify_all();
    }
  };

  size_t count =
      std::min<size_t>(llvm::hardware_concurrency(threads).compute_thread_count(), tasks.size());
  std::vector<std::jthread> helpers;
  try {
    while (helpers.size() + 1 < count)
      helpers.emplace_back(work);
  } catch (const std::system_error &) { // NOLINT(bugprone-empty-catch)
    // There is no memory for another stack. Fewer threads do the same work.
  }
  work();
}

} // namespace cu2hip
