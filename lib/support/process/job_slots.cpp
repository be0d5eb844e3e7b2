// llvm::JobserverClient is not used: it is a singleton that takes every token in order to count
// them, and it trusts descriptors that make has closed.

#include "support/process/job_slots.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Errno.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Threading.h>

#include <array>
#include <fcntl.h>
#include <unistd.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;

/// The rest of the first line of the file that begins with `key`.
std::optional<std::string> textAfter(const llvm::Twine &path, llvm::StringRef key) {
  if (auto file = llvm::MemoryBuffer::getFileAsStream(path))
    for (llvm::StringRef line : llvm::split((*file)->getBuffer(), '\n'))
      if (line.consume_front(key))
        return line.trim().str();
  return std::nullopt;
}

std::optional<uint64_t> numberAfter(const llvm::Twine &path, llvm::StringRef key) {
  std::string line = textAfter(path, key).value_or("");
  uint64_t number = 0;
  return llvm::StringRef(line).consumeInteger(10, number) ? std::nullopt : std::optional(number);
}

/// Opens the pipe anew, so that not blocking on it affects nobody else. -1 if there is none.
int openJobserver(llvm::StringRef makeFlags) {
  llvm::StringRef address;
  // The last one counts. After "--" come variables.
  for (llvm::StringRef word : llvm::split(makeFlags.split(" -- ").first, ' '))
    if (word.consume_front("--jobserver-auth=") || word.consume_front("--jobserver-fds="))
      address = word;
  std::string path;
  if (address.consume_front("fifo:")) {
    path = address;
  } else {
    // For a recipe that it does not take for a sub-make, make closes the two descriptors and still
    // names them. The numbers may have come to mean other files since.
    auto [readEnd, writeEnd] = address.split(',');
    path = "/proc/self/fd/" + readEnd.str();
    if (!fs::equivalent(path, "/proc/self/fd/" + writeEnd))
      return -1;
  }
  if (fs::get_file_type(path) != fs::file_type::fifo_file)
    return -1;
  return open(path.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
}

} // namespace

uint64_t availableMemory() {
  std::optional<uint64_t> kibibytes = numberAfter("/proc/meminfo", "MemAvailable:");
  uint64_t available = kibibytes ? *kibibytes * 1024 : UINT64_MAX;
  std::string own = textAfter("/proc/self/cgroup", "0::").value_or("");
  for (llvm::StringRef group = own; !group.empty(); group = llvm::sys::path::parent_path(group)) {
    std::string folder = "/sys/fs/cgroup" + group.str();
    // The rest of what a group uses is mostly the file cache, which gives way.
    if (std::optional<uint64_t> limit = numberAfter(folder + "/memory.max", "")) {
      uint64_t used = numberAfter(folder + "/memory.stat", "anon ").value_or(0);
      available = std::min(available, *limit - std::min(*limit, used));
    }
  }
  return available;
}

JobSlots::JobSlots(Options options)
    : options(std::move(options)), jobserver(openJobserver(this->options.makeFlags)) {}

JobSlots::~JobSlots() {
  if (jobserver >= 0)
    close(jobserver);
}

llvm::Expected<SubprocessResult> JobSlots::run(llvm::ArrayRef<std::string> command,
                                               const SubprocessOptions &how) {
  std::unique_lock lock(mutex);
  // Other processes free tokens and memory too, and do not tell us.
  while (running > 0 && !(hasMemoryForAnother() && takeToken()))
    finished.wait_for(lock, std::chrono::milliseconds(25));
  ++running;
  lock.unlock();

  llvm::Expected<SubprocessResult> result = runSubprocess(command, how);

  lock.lock();
  --running;
  returnToken();
  if (result)
    memoryPerJob = std::max(memoryPerJob, result->peakMemory);
  finished.notify_all();
  return result;
}

bool JobSlots::hasMemoryForAnother() {
  if (!options.memory)
    return true;
  uint64_t now = options.memory();
  // The running ones have yet to grow, so what is free now is not enough to go by.
  mostMemorySeen = std::max(mostMemorySeen, now);
  return now >= memoryPerJob && mostMemorySeen / memoryPerJob > running;
}

bool JobSlots::takeToken() {
  if (jobserver < 0)
    return options.poolFolder.empty() || takeFromPool();
  char token = 0;
  if (read(jobserver, &token, 1) != 1)
    return false;
  makeTokens += token;
  return true;
}

bool JobSlots::takeFromPool() {
  // Machines may share a home folder.
  std::array<char, 256> host{};
  gethostname(host.data(), host.size() - 1);
  for (unsigned core = 1; core < llvm::hardware_concurrency().compute_thread_count(); ++core) {
    std::string path = options.poolFolder + "/" + host.data() + "-" + std::to_string(core);
    // A pool that does not work must not slow the build.
    if (fs::create_directories(path))
      return true;
    if (std::optional<FileLock> token = FileLock::tryTake(path)) {
      poolTokens.push_back(std::move(*token));
      return true;
    }
    if (errno != EWOULDBLOCK)
      return true;
  }
  return false;
}

void JobSlots::returnToken() {
  if (!poolTokens.empty())
    poolTokens.pop_back();
  if (!makeTokens.empty()) {
    llvm::sys::RetryAfterSignal(-1, write, jobserver, &makeTokens.back(), 1);
    makeTokens.pop_back();
  }
}

} // namespace cu2hip
