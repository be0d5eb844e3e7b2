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

} // namespace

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
