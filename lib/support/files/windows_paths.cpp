#include "support/files/windows_paths.h"

#include "support/files/paths.h"

#include <llvm/Support/Path.h>

namespace cu2hip {

namespace path = llvm::sys::path;

std::string WindowsPaths::spelledOnDisk(const llvm::Twine &written) const {
  std::string whole = path::convert_to_slash(written.str(), path::Style::windows);
  llvm::vfs::FileSystem &files = getUnderlyingFS();
  if (!whole.starts_with('/') || files.exists(whole))
    return whole;
  std::string found = "/";
  for (llvm::StringRef name :
       llvm::drop_begin(llvm::make_range(path::begin(whole), path::end(whole)))) {
    if (files.exists(joinPath(found, name))) {
      found = joinPath(found, name);
      continue;
    }
    auto [listing, isNew] = listings.try_emplace(found);
    std::error_code code;
    if (isNew)
      for (llvm::vfs::directory_iterator entry = files.dir_begin(found, code), end;
           !code && entry != end; entry.increment(code)) {
        // Of two that differ in case alone, the same one each time.
        llvm::StringRef other = path::filename(entry->path());
        std::string &chosen = listing->second[other.lower()];
        chosen = std::max(chosen, other.str());
      }
    std::string spelled = listing->second.lookup(name.lower());
    found = joinPath(found, spelled.empty() ? name : llvm::StringRef(spelled));
  }
  return found;
}

std::string WindowsPaths::locate(llvm::StringRef name, llvm::StringRef folder) const {
  return spelledOnDisk(absolutePath(path::convert_to_slash(name, path::Style::windows), folder));
}

llvm::ErrorOr<llvm::vfs::Status> WindowsPaths::status(const llvm::Twine &path) {
  llvm::ErrorOr<llvm::vfs::Status> found = ProxyFileSystem::status(spelledOnDisk(path));
  return found ? llvm::vfs::Status::copyWithNewName(*found, path) : found;
}

llvm::ErrorOr<std::unique_ptr<llvm::vfs::File>>
WindowsPaths::openFileForRead(const llvm::Twine &path) {
  return ProxyFileSystem::openFileForRead(spelledOnDisk(path));
}

std::error_code WindowsPaths::getRealPath(const llvm::Twine &path,
                                          llvm::SmallVectorImpl<char> &out) {
  return ProxyFileSystem::getRealPath(spelledOnDisk(path), out);
}

} // namespace cu2hip
