// An exclusive lock on a file or folder, between threads as well as processes. The system frees it
// when its process dies, so kill -9 leaves nothing locked.
#pragma once

#include <optional>
#include <string>
#include <utility>

namespace cu2hip {

class FileLock {
public:
  /// Nothing if `path` cannot be opened, or its file system has no locks.
  static std::optional<FileLock> wait(const std::string &path);
  /// Also nothing if it is held.
  static std::optional<FileLock> tryTake(const std::string &path);

  FileLock(FileLock &&other) noexcept : descriptor(std::exchange(other.descriptor, -1)) {}
  FileLock &operator=(FileLock &&other) noexcept {
    std::swap(descriptor, other.descriptor);
    return *this;
  }
  ~FileLock();

private:
  explicit FileLock(int descriptor) : descriptor(descriptor) {}
  static std::optional<FileLock> take(const std::string &path, int operation);

  int descriptor;
};

} // namespace cu2hip
