#include "support/files/permissions.h"

namespace cu2hip {

namespace fs = llvm::sys::fs;

fs::perms privacyOf(const llvm::Twine &path) {
  fs::file_status status;
  if (fs::status(path, status))
    return fs::all_perms;
  fs::perms mode = status.permissions();
  if (!fs::is_directory(status))
    mode |= static_cast<fs::perms>((mode & fs::all_read) >> 2);
  return mode | ~(fs::group_all | fs::others_all);
}

fs::perms underUmask(fs::perms mode) {
  // Reading it changes it for a moment, which other threads would see.
  static const auto mask = static_cast<fs::perms>(fs::getUmask());
  return mode & ~mask;
}

std::error_code makePrivateFolder(const llvm::Twine &path) {
  if (std::error_code code = fs::create_directories(path, /*IgnoreExisting=*/true, fs::owner_all))
    return code;
  // Some file systems have no modes.
  std::ignore = fs::setPermissions(path, fs::owner_all);
  return {};
}

} // namespace cu2hip
