#include "hipcc/cache/cache_folder.h"

#include "support/cache/result_store.h"
#include "support/error.h"
#include "support/files/folders.h"

#include <llvm/Support/FileSystem.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;

/// With the depth at which each part's entries are.
constexpr std::pair<CachePart, int> parts[] = {
    {{"headers", "precompiled headers", headersShare}, 0},
    {{"results", "translations, slices and objects", resultsShare}, 1},
    {{"modules", "what programs compiled as they ran", modulesShare}, 0},
};

/// Nothing if it was used after `time`. A program that was built earlier leaves no mark but the
/// time at which it read a file, so that counts too.
std::optional<uint64_t> sizeIfUnused(const fs::directory_entry &folder,
                                     llvm::sys::TimePoint<> time) {
  llvm::ErrorOr<fs::basic_file_status> own = folder.status();
  if (!own || own->type() != fs::file_type::directory_file || own->getLastModificationTime() > time)
    return std::nullopt;
  uint64_t bytes = 0;
  std::error_code code;
  for (fs::recursive_directory_iterator file(folder.path(), code, /*follow_symlinks=*/false), end;
       !code && file != end; file.increment(code)) {
    auto status = file->status();
    if (!status || status->type() != fs::file_type::regular_file)
      continue;
    if (std::max(status->getLastAccessedTime(), status->getLastModificationTime()) > time)
      return std::nullopt;
    bytes += status->getSize();
  }
  return bytes;
}

} // namespace

llvm::Expected<std::vector<UnusedFolder>> foldersUnusedSince(llvm::sys::TimePoint<> time) {
  std::vector<UnusedFolder> unused;
  for (const char *part : {"simulator", "support", "toolkits"}) {
    llvm::Expected<std::string> parent = cachePath(part);
    if (!parent)
      return parent.takeError();
    std::error_code code;
    for (fs::directory_iterator folder(*parent, code, /*follow_symlinks=*/false), end;
         !code && folder != end; folder.increment(code))
      if (std::optional<uint64_t> bytes = sizeIfUnused(*folder, time))
        unused.push_back({folder->path(), *bytes});
  }
  std::ranges::sort(unused, {}, &UnusedFolder::path);
  return unused;
}

llvm::Expected<std::vector<CachePart>> measureCache() {
  std::vector<CachePart> measured;
  for (auto [part, depth] : parts) {
    llvm::Expected<std::string> folder = cachePath(part.name);
    if (!folder)
      return folder.takeError();
    std::error_code code;
    for (fs::recursive_directory_iterator file(*folder, code, /*follow_symlinks=*/false), end;
         !code && file != end; file.increment(code)) {
      part.entries += file.level() == depth;
      if (auto status = file->status(); status && status->type() == fs::file_type::regular_file)
        part.bytes += status->getSize();
    }
    measured.push_back(part);
  }
  return measured;
}

llvm::Error clearCache() {
  for (const auto &[part, depth] : parts) {
    llvm::Expected<std::string> folder = cachePath(part.name);
    if (!folder)
      return folder.takeError();
    // A build that is running may add a file at any moment, or take one away.
    std::error_code code = fs::remove_directories(*folder, /*IgnoreErrors=*/false);
    if (code == std::errc::no_such_file_or_directory || code == std::errc::directory_not_empty)
      code = fs::remove_directories(*folder, /*IgnoreErrors=*/true);
    if (code)
      return makeError("cannot remove '" + *folder + "': " + code.message());
  }
  return llvm::Error::success();
}

} // namespace cu2hip
