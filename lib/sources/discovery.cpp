#include "sources/discovery.h"

#include "support/files/paths.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <filesystem>
#include <unistd.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;

constexpr llvm::StringRef versionControlNames[] = {".git", ".hg", ".svn", ".bzr", ".jj"};

bool holds(llvm::StringRef folder, llvm::StringRef name) {
  return fs::exists(joinPath(folder, name));
}

bool isLeftOut(llvm::StringRef path) {
  llvm::StringRef name = llvm::sys::path::filename(path);
  return isVersionControlName(name) || name.starts_with(temporaryPrefix) ||
         name.starts_with(outputRecordName) || name == outputMarkerName ||
         holds(path, outputMarkerName);
}

TreeEntry describe(const std::string &path) {
  fs::file_status status;
  std::error_code code = fs::status(path, status, /*Follow=*/false);
  TreeEntry entry = {TreeEntry::Type::File, path};
  if (fs::is_symlink_file(status))
    entry = {TreeEntry::Type::Link, path, std::filesystem::read_symlink(path, code)};
  else if (fs::is_directory(status))
    entry.type = TreeEntry::Type::Folder;
  else if (!code && !fs::is_regular_file(status))
    return {TreeEntry::Type::Unusable, path, "it is a pipe, a socket or a device"};
  else if (!code)
    code = std::error_code(access(path.c_str(), R_OK) == 0 ? 0 : errno, std::generic_category());
  return code ? TreeEntry{TreeEntry::Type::Unusable, path, code.message()} : entry;
}

/// Appends what is directly in `folder`.
std::error_code listFolder(const std::string &folder, std::vector<TreeEntry> &entries) {
  std::error_code code;
  std::vector<std::string> paths;
  for (fs::directory_iterator it(folder, code, /*follow_symlinks=*/false), end; !code && it != end;
       it.increment(code))
    if (!isLeftOut(it->path()))
      paths.push_back(it->path());
  llvm::sort(paths);
  for (const std::string &path : paths)
    entries.push_back(describe(path));
  return code;
}

} // namespace

std::vector<TreeEntry> listTree(llvm::StringRef folder, size_t limit) {
  std::vector<TreeEntry> entries;
  if (std::error_code code = listFolder(folder.str(), entries))
    entries.push_back({TreeEntry::Type::Unusable, folder.str(), code.message()});
  for (size_t i = 0; i < entries.size() && entries.size() < limit; ++i) {
    if (entries[i].type != TreeEntry::Type::Folder)
      continue;
    std::string path = entries[i].path;
    if (std::error_code code = listFolder(path, entries))
      entries[i] = {TreeEntry::Type::Unusable, path, code.message()};
  }
  return entries;
}

bool isVersionControlName(llvm::StringRef name) {
  return llvm::is_contained(versionControlNames, name);
}

std::optional<std::string> findRepositoryRoot(llvm::StringRef folder) {
  for (; !folder.empty(); folder = llvm::sys::path::parent_path(folder))
    if (llvm::any_of(versionControlNames,
                     [&](llvm::StringRef name) { return holds(folder, name); }))
      return folder.str();
  return std::nullopt;
}

std::optional<Sdk> findSdk(llvm::StringRef folder) {
  for (llvm::StringRef at = folder; !at.empty(); at = llvm::sys::path::parent_path(at)) {
    // Distributions put both SDKs here, among every other library.
    if (at == "/usr/include" && at != folder)
      break;
    if (holds(at, "cuda_runtime_api.h") && holds(at, "driver_types.h"))
      return Sdk::Cuda;
    if (holds(at, "hip/hip_runtime_api.h"))
      return Sdk::Rocm;
  }
  return std::nullopt;
}

} // namespace cu2hip
