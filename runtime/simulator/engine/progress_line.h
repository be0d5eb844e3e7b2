// Shows on a terminal how far a kernel has come, once it has run for a while.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>

namespace cu2hip::sim {

/// Threads may share it.
class ProgressLine {
public:
  ProgressLine(const char *kernel, uint64_t blocks);

  void show(uint64_t blocksDone);
  /// For when a kernel stops, and for whatever is about to print.
  static void erase();

private:
  using Clock = std::chrono::steady_clock;

  const char *kernel;
  uint64_t blocks;
  std::atomic<Clock::time_point> due;
};

} // namespace cu2hip::sim
