// Finds files as Windows does, where case does not matter and a backslash separates folders.
#pragma once

#include <llvm/ADT/StringMap.h>
#include <llvm/Support/VirtualFileSystem.h>

namespace cu2hip {

/// Each folder is listed at most once.
class WindowsPaths : public llvm::vfs::ProxyFileSystem {
public:
  explicit WindowsPaths(
      llvm::IntrusiveRefCntPtr<llvm::vfs::FileSystem> files = llvm::vfs::getRealFileSystem())
      : ProxyFileSystem(std::move(files)) {}

  /// An absolute path as it is spelled on disk, as far as it exists.
  std::string spelledOnDisk(const llvm::Twine &written) const;
  /// The same for any `name`, which starts from `folder`.
  std::string locate(llvm::StringRef name, llvm::StringRef folder) const;

  llvm::ErrorOr<llvm::vfs::Status> status(const llvm::Twine &path) override;
  llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>> openFileForRead(const llvm::Twine &path) override;
  std::error_code getRealPath(const llvm::Twine &path, llvm::SmallVectorImpl<char> &out) override;

private:
  /// For each folder, its entries by their names in lower case.
  mutable llvm::StringMap<llvm::StringMap<std::string>> listings;
};

} // namespace cu2hip
