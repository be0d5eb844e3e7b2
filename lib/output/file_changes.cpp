#include "output/file_changes.h"

#include "sources/discovery.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "support/files/permissions.h"
#include "support/process/early_exit.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Errno.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>

#include <fcntl.h>
#include <filesystem>
#include <sys/xattr.h>
#include <unistd.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;

std::error_code checked(ssize_t result) {
  return result < 0 ? llvm::errnoAsErrorCode() : std::error_code();
}

llvm::Error cannotWrite(llvm::StringRef path, const llvm::Twine &why) {
  return makeError("cannot write '" + path + "': " + why);
}

llvm::ErrorOr<std::unique_ptr<llvm::MemoryBuffer>> readBytes(llvm::StringRef path) {
  return llvm::MemoryBuffer::getFile(path, /*IsText=*/false, /*RequiresNullTerminator=*/false);
}

/// Whether `path` is a link to `content`, or else a regular file that holds it.
bool holds(const std::string &path, llvm::StringRef content, bool isLink) {
  std::error_code code;
  if (isLink)
    return std::filesystem::read_symlink(path, code).native() == content && !code;
  fs::file_status status;
  if (fs::status(path, status, /*Follow=*/false) || !fs::is_regular_file(status) ||
      status.getSize() != content.size())
    return false;
  auto present = readBytes(path);
  return present && (*present)->getBuffer() == content;
}

bool hasItsContent(const FileChange &change) {
  if (change.type == FileChange::Type::Folder)
    return fs::is_directory(change.path);
  if (change.type != FileChange::Type::Copy)
    return holds(change.path, change.content, change.type == FileChange::Type::Link);
  auto original = readBytes(change.content);
  return original && holds(change.path, (*original)->getBuffer(), false);
}

std::error_code writeAll(int file, llvm::StringRef bytes) {
  while (!bytes.empty()) {
    ssize_t written = llvm::sys::RetryAfterSignal(-1, ::write, file, bytes.data(), bytes.size());
    if (written < 0)
      return checked(written);
    bytes = bytes.drop_front(written);
  }
  return {};
}

fs::perms limitOf(const FileChange &change) { return change.limit & privacyOf(change.source); }

/// With an access list, the group's bits are the most that any named user has, and not the group's.
void copyAccessList(const std::string &from, const std::string &to) {
  constexpr const char *attribute = "system.posix_acl_access";
  std::string list(std::max<ssize_t>(getxattr(from.c_str(), attribute, nullptr, 0), 0), '\0');
  if (!list.empty() && getxattr(from.c_str(), attribute, list.data(), list.size()) > 0)
    setxattr(to.c_str(), attribute, list.data(), list.size(), 0);
}

/// Gives `made`, which is new, the group, access list and mode of the file `model`. Only root can
/// give a file away; anyone else becomes its owner, as with any editor.
void takeAccessFrom(const std::string &model, const std::string &made, fs::perms limit,
                    bool keepsOwner) {
  fs::file_status status;
  if (fs::status(model, status))
    return;
  fs::perms mode = status.permissions() & limit;
  // A folder stays one that its owner can fill, and passes on its group if it was made to.
  if (llvm::ErrorOr<fs::perms> own = fs::getPermissions(made); own && fs::is_directory(status))
    mode |= fs::owner_all | (*own & fs::set_gid_on_exe);
  auto everyones = static_cast<fs::perms>((mode & fs::others_all) << 3);
  bool favoursGroup = (mode & fs::group_all & ~everyones) != fs::no_perms;
  if (keepsOwner)
    std::ignore = chown(made.c_str(), status.getUser(), -1);
  if ((keepsOwner || favoursGroup) && chown(made.c_str(), -1, status.getGroup()) != 0)
    mode &= ~fs::group_all | everyones;
  copyAccessList(model, made);
  // Some file systems have no modes.
  std::ignore = fs::setPermissions(made, mode);
}

void takeAccessFromSource(const FileChange &change, const std::string &made) {
  takeAccessFrom(change.source, made, underUmask(change.limit & fs::all_all), false);
}

/// For a file or folder that stays.
void narrowMode(const FileChange &change) {
  fs::file_status status;
  fs::perms limit = limitOf(change);
  if (!fs::status(change.path, status, /*Follow=*/false) && !fs::is_symlink_file(status) &&
      (status.permissions() & ~limit) != fs::no_perms)
    std::ignore = fs::setPermissions(change.path, status.permissions() & limit);
}

std::error_code fill(int file, const FileChange &change) {
  std::error_code code;
  if (change.type != FileChange::Type::Copy)
    code = writeAll(file, change.content);
  else if (auto original = readBytes(change.content))
    code = writeAll(file, (*original)->getBuffer());
  else
    code = original.getError();
  // The only copy of a source must be on the disk before the old one goes.
  return code || !(change.before || change.isBackup) ? code : checked(fsync(file));
}

/// Refuses to replace `to`.
std::error_code moveToFreeName(const std::string &from, const std::string &to) {
  if (renameat2(AT_FDCWD, from.c_str(), AT_FDCWD, to.c_str(), RENAME_NOREPLACE) == 0)
    return {};
  if (errno != EINVAL && errno != ENOSYS)
    return llvm::errnoAsErrorCode();
  // The file system lacks that flag.
  fs::file_status status;
  if (!fs::status(to, status, /*Follow=*/false))
    return std::make_error_code(std::errc::file_exists);
  return fs::rename(from, to);
}

class Transaction {
public:
  Transaction() = default;
  Transaction(const Transaction &) = delete;
  Transaction &operator=(const Transaction &) = delete;
  ~Transaction() {
    for (const Step &step : steps)
      if (!step.temporary.empty())
        unlink(step.temporary.c_str());
    for (const std::string &folder : llvm::reverse(newFolders))
      rmdir(folder.c_str());
  }

  llvm::Error prepare(const FileChange &change) {
    Step &step = steps.emplace_back(Step{&change});
    if (hasItsContent(change))
      return llvm::Error::success();
    bool isFolder = change.type == FileChange::Type::Folder;
    llvm::StringRef folder = llvm::sys::path::parent_path(change.path);
    if (llvm::Error error = makeFolder(isFolder ? llvm::StringRef(change.path) : folder))
      return error;
    if (isFolder) {
      takeAccessFromSource(change, change.path);
      return llvm::Error::success();
    }

    fs::file_status replaced;
    if (!fs::status(change.path, replaced, /*Follow=*/false) && !fs::is_regular_file(replaced) &&
        !fs::is_symlink_file(replaced))
      return cannotWrite(change.path, "it exists, and is not a regular file");
    llvm::SmallString<256> name;
    fs::createUniquePath(temporaryPrefix + "%%%%%%%%%%%%", name, /*MakeAbsolute=*/false);
    if (std::error_code code = create(step, joinPath(folder, name), replaced))
      return cannotWrite(change.path, code.message());
    return llvm::Error::success();
  }

  llvm::Error checkNothingMoved() const {
    for (const Step &step : steps) {
      const FileChange &change = *step.change;
      if (change.before &&
          !holds(change.path, *change.before, change.type == FileChange::Type::Link))
        return cannotWrite(change.path, "it changed after it was read");
      if (!change.renameTo.empty() && fs::exists(change.renameTo))
        return cannotWrite(change.renameTo, "it exists");
    }
    return llvm::Error::success();
  }

  /// A file that is renamed gets its content first, so that it always exists under just one name.
  /// So do all the others: after a kill, none may still include a name that is gone.
  llvm::Error commit() {
    newFolders.clear();
    for (Step &step : steps) {
      const FileChange &change = *step.change;
      if (step.temporary.empty())
        narrowMode(change);
      else if (std::error_code code = fs::rename(step.temporary, change.path))
        return cannotWrite(change.path, code.message());
      step.temporary.clear();
    }
    for (const Step &step : steps)
      if (const FileChange &change = *step.change; !change.renameTo.empty())
        if (std::error_code code = moveToFreeName(change.path, change.renameTo))
          return cannotWrite(change.renameTo, code.message());
    return llvm::Error::success();
  }

private:
  struct Step {
    const FileChange *change;
    /// Empty if the content is right already.
    std::string temporary;
  };

  static std::error_code create(Step &step, const std::string &name,
                                const fs::file_status &replaced) {
    const FileChange &change = *step.change;
    bool isLink = change.type == FileChange::Type::Link;
    bool replaces = fs::is_regular_file(replaced);
    // Whoever opened it while it allowed more could go on reading.
    mode_t firstMode = replaces || !change.source.empty() ? 0600 : 0666 & change.limit;
    int result = isLink ? symlink(change.content.c_str(), name.c_str())
                        : open(name.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, firstMode);
    if (result < 0)
      return checked(result);
    step.temporary = name;
    if (isLink)
      return {};
    if (replaces)
      takeAccessFrom(change.path, name, limitOf(change), /*keepsOwner=*/true);
    else
      takeAccessFromSource(change, name);
    std::error_code filled = fill(result, change);
    std::error_code closed = checked(close(result));
    return filled ? filled : closed;
  }

  llvm::Error makeFolder(llvm::StringRef folder) {
    if (folder.empty() || fs::is_directory(folder))
      return llvm::Error::success();
    if (llvm::Error error = makeFolder(llvm::sys::path::parent_path(folder)))
      return error;
    if (std::error_code code = fs::create_directory(folder, /*IgnoreExisting=*/false, fs::all_all))
      // Another run may have been quicker.
      return fs::is_directory(folder)
                 ? llvm::Error::success()
                 : makeError("cannot make the folder '" + folder + "': " + code.message());
    newFolders.push_back(folder.str());
    return llvm::Error::success();
  }

  std::vector<Step> steps;
  std::vector<std::string> newFolders;
};

} // namespace

DeferredInterrupts::DeferredInterrupts() {
  sigset_t held;
  sigemptyset(&held);
  // One that is ignored would be pending all the same, once it is held.
  for (int signal : endingSignals)
    if (struct sigaction action = {};
        sigaction(signal, nullptr, &action) == 0 && action.sa_handler != SIG_IGN)
      sigaddset(&held, signal);
  pthread_sigmask(SIG_BLOCK, &held, &previousMask);
  // Past the limit on file size, let the write fail as it does on a full disk.
  struct sigaction ignore = {};
  ignore.sa_handler = SIG_IGN;
  sigaction(SIGXFSZ, &ignore, &previousSizeAction);
}

DeferredInterrupts::~DeferredInterrupts() {
  sigaction(SIGXFSZ, &previousSizeAction, nullptr);
  pthread_sigmask(SIG_SETMASK, &previousMask, nullptr);
}

bool DeferredInterrupts::isPending() {
  sigset_t pending;
  sigpending(&pending);
  return llvm::any_of(endingSignals, [&](int signal) { return sigismember(&pending, signal); });
}

bool isUpToDate(const FileChange &change) {
  return change.renameTo.empty() && hasItsContent(change);
}

llvm::Error applyChanges(llvm::ArrayRef<FileChange> changes) {
  DeferredInterrupts interrupts;
  Transaction transaction;
  for (const FileChange &change : changes) {
    if (llvm::Error error = transaction.prepare(change))
      return error;
    if (DeferredInterrupts::isPending())
      return makeError("interrupted; no file was changed");
  }
  if (llvm::Error error = transaction.checkNothingMoved())
    return error;
  return transaction.commit();
}

} // namespace cu2hip
