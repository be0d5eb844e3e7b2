// Decides when one more program may run beside those that are running.
#pragma once

#include "support/files/file_lock.h"
#include "support/process/subprocess.h"

#include <condition_variable>
#include <functional>
#include <mutex>

namespace cu2hip {

/// What this process can still use, in bytes: the machine's free memory, or its control group's.
uint64_t availableMemory();

/// One program may always run. Each further one needs memory, and a token: from make's jobserver,
/// or failing that, from a pool that cu2hip's processes share. Threads share one.
class JobSlots {
public:
  struct Options {
    /// The value of MAKEFLAGS, which may name a jobserver.
    std::string makeFlags;
    /// Where the pool is, with a token for each core but one. Empty for no pool.
    std::string poolFolder;
    /// Empty for no limit.
    std::function<uint64_t()> memory;
  };

  /// What a program is taken to need until one has needed more.
  static constexpr uint64_t leastMemory = uint64_t{512} << 20;

  explicit JobSlots(Options options);
  ~JobSlots();
  JobSlots(const JobSlots &) = delete;
  JobSlots &operator=(const JobSlots &) = delete;

  /// `runSubprocess`, once there is room.
  llvm::Expected<SubprocessResult> run(llvm::ArrayRef<std::string> command,
                                       const SubprocessOptions &how);

private:
  bool hasMemoryForAnother();
  bool takeToken();
  bool takeFromPool();
  void returnToken();

  Options options;
  /// Our own way into the jobserver's pipe, or -1.
  int jobserver;

  std::mutex mutex;
  std::condition_variable finished;
  unsigned running = 0;
  std::string makeTokens;
  std::vector<FileLock> poolTokens;
  uint64_t memoryPerJob = leastMemory;
  uint64_t mostMemorySeen = 0;
};

} // namespace cu2hip
