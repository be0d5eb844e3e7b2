// The folders that cu2hip keeps its own files in.
#pragma once

#include "support/files/file_lock.h"

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <string>
#include <utility>

namespace cu2hip {

/// $XDG_CACHE_HOME/cu2hip/NAME, by default under ~/.cache. It may not exist.
llvm::Expected<std::string> cachePath(llvm::StringRef name);
/// The same, made if it is missing, and marked as used.
llvm::Expected<std::string> makeCacheFolder(llvm::StringRef name);
/// Keeps `cu2hip cache prune` from removing `folder`.
void markAsUsed(const std::string &folder);

/// `name` within the folder that this program is installed in, above its bin/.
std::string installedPath(llvm::StringRef name);

/// A new, private folder under $TMPDIR, removed with all that it holds. One that a killed process
/// left behind is removed by a later `create`.
class ScratchFolder {
public:
  static llvm::Expected<ScratchFolder> create();
  /// For a process that has lost its objects, as by `exec`.
  static void removeAllOfThisProcess();
  /// Whether `text` has the path of one, of this process or of another.
  static bool isNamedIn(llvm::StringRef text);
  ScratchFolder(ScratchFolder &&other) noexcept
      : folder(std::exchange(other.folder, {})), lock(std::move(other.lock)) {}
  ScratchFolder &operator=(ScratchFolder &&other) noexcept {
    std::swap(folder, other.folder);
    std::swap(lock, other.lock);
    return *this;
  }
  ~ScratchFolder();

  /// Absolute, with no symbolic links.
  const std::string &root() const { return folder; }
  std::string path(llvm::StringRef name) const { return folder + "/" + name.str(); }
  /// Creates the file and its folders, and returns its path.
  llvm::Expected<std::string> write(llvm::StringRef name, llvm::StringRef bytes) const;

private:
  ScratchFolder(std::string folder, std::optional<FileLock> lock)
      : folder(std::move(folder)), lock(std::move(lock)) {}

  std::string folder;
  /// Marks the folder as in use.
  std::optional<FileLock> lock;
};

} // namespace cu2hip
