#include "support/files/paths.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

namespace cu2hip {

std::string joinPath(llvm::StringRef folder, llvm::StringRef name) {
  llvm::SmallString<256> joined(folder);
  llvm::sys::path::append(joined, name);
  return joined.str().str();
}

std::string absolutePath(llvm::StringRef path, llvm::StringRef folder) {
  llvm::SmallString<256> result(llvm::sys::path::is_absolute(path) ? path.str()
                                                                   : joinPath(folder, path));
  // With no working folder the path stays relative, and whatever opens it reports the cause.
  std::ignore = llvm::sys::fs::make_absolute(result);
  llvm::sys::path::remove_dots(result, /*remove_dot_dot=*/true);
  return result.str().str();
}

std::string resolvedPath(llvm::StringRef path) {
  llvm::SmallString<256> real;
  if (!llvm::sys::fs::real_path(path.empty() ? "." : path, real))
    return real.str().str();
  return path.empty() ? "" : placeOf(path);
}

std::string placeOf(llvm::StringRef path) {
  return absolutePath(llvm::sys::path::filename(path),
                      resolvedPath(llvm::sys::path::parent_path(path)));
}

bool isWithin(llvm::StringRef path, llvm::StringRef folder) {
  return !folder.empty() && path.consume_front(folder) &&
         (path.empty() || path.starts_with("/") || folder.ends_with("/"));
}

std::string commonPath(llvm::StringRef first, llvm::StringRef second) {
  while (!first.empty() && !isWithin(second, first))
    first = llvm::sys::path::parent_path(first);
  return first.str();
}

std::string relativePath(llvm::StringRef path, llvm::StringRef folder) {
  std::string up;
  for (; !folder.empty() && !isWithin(path, folder); folder = llvm::sys::path::parent_path(folder))
    up = joinPath(up, "..");
  llvm::StringRef down = path.drop_front(folder.size()).ltrim('/');
  if (down.empty())
    return up.empty() ? "." : up;
  return joinPath(up, down);
}

} // namespace cu2hip
