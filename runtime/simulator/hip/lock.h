// The lock under which HIP's functions and the work in streams run.
#pragma once

#include <chrono>
#include <mutex>
#include <thread>

namespace cu2hip::sim {

/// Recursive, since HIP's functions call each other. There is one in a process.
class RuntimeLock {
public:
  void lock() {
    if (depth++ == 0)
      mutex.lock();
  }
  void unlock() {
    if (--depth == 0)
      mutex.unlock();
  }
  /// Lets other threads in for a moment, however often this one holds the lock.
  void pause() {
    mutex.unlock();
    std::this_thread::sleep_for(std::chrono::microseconds(200));
    mutex.lock();
  }

private:
  static inline thread_local unsigned depth = 0;
  std::mutex mutex;
};

} // namespace cu2hip::sim
