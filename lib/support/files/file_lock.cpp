#include "support/files/file_lock.h"

#include <llvm/Support/Errno.h>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

namespace cu2hip {

// LLVM's own locks are fcntl's, which all the threads of a process hold together.
std::optional<FileLock> FileLock::take(const std::string &path, int operation) {
  FileLock lock(open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_CLOEXEC));
  if (llvm::sys::RetryAfterSignal(-1, flock, lock.descriptor, operation) != 0)
    return std::nullopt;
  return lock;
}

std::optional<FileLock> FileLock::wait(const std::string &path) { return take(path, LOCK_EX); }

std::optional<FileLock> FileLock::tryTake(const std::string &path) {
  return take(path, LOCK_EX | LOCK_NB);
}

FileLock::~FileLock() {
  if (descriptor >= 0)
    close(descriptor);
}

} // namespace cu2hip
