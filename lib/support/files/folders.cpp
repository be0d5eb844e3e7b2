#include "support/files/folders.h"

#include "support/error.h"

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/Errno.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/raw_ostream.h>

#include <cstdlib>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;

constexpr llvm::StringLiteral scratchPrefix = "cu2hip-scratch-";

void removeTree(const std::string &folder) {
  // Nothing depends on it: what stays is tried again by the next sweep.
  std::ignore = fs::remove_directories(folder);
}

std::string ownScratchPrefix() { return scratchPrefix.str() + std::to_string(getpid()) + "-"; }

std::string temporaryFolder() {
  llvm::SmallString<128> configured;
  llvm::sys::path::system_temp_directory(/*erasedOnReboot=*/true, configured);
  return configured.empty() ? "/tmp" : configured.str().str();
}

/// Those that no process holds, and that have not changed since `deadline`.
void removeScratch(llvm::StringRef parent, llvm::StringRef prefix,
                   llvm::sys::TimePoint<> deadline) {
  std::error_code code;
  for (fs::directory_iterator entry(parent, code, /*follow_symlinks=*/false), end;
       !code && entry != end; entry.increment(code)) {
    if (!llvm::sys::path::filename(entry->path()).starts_with(prefix))
      continue;
    llvm::ErrorOr<fs::basic_file_status> status = entry->status();
    if (!status || status->getUser() != geteuid() || status->getLastModificationTime() > deadline)
      continue;
    if (std::optional<FileLock> lock = FileLock::tryTake(entry->path()))
      removeTree(entry->path());
  }
}

} // namespace

llvm::Expected<std::string> cachePath(llvm::StringRef name) {
  // The XDG specification says to ignore an empty or relative value.
  const char *configured = std::getenv("XDG_CACHE_HOME");
  llvm::SmallString<128> path(configured ? configured : "");
  if (!llvm::sys::path::is_absolute(path)) {
    if (!llvm::sys::path::home_directory(path))
      return makeError("there is no cache folder: set XDG_CACHE_HOME or HOME");
    llvm::sys::path::append(path, ".cache");
  }
  llvm::sys::path::append(path, "cu2hip", name);
  return std::string(path);
}

llvm::Expected<std::string> makeCacheFolder(llvm::StringRef name) {
  llvm::Expected<std::string> path = cachePath(name);
  if (!path)
    return path;
  if (std::error_code code = fs::create_directories(*path))
    return makeError("cannot create '" + *path + "': " + code.message());
  markAsUsed(*path);
  return path;
}

void markAsUsed(const std::string &folder) {
  // Not the folder's own time, by which precompiled headers know that no file was added to it.
  if (int mark = open((folder + "/.used").c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
      mark >= 0) {
    futimens(mark, nullptr);
    close(mark);
  }
}

std::string installedPath(llvm::StringRef name) {
  llvm::SmallString<128> path(fs::getMainExecutable("cu2hip", nullptr));
  llvm::sys::path::remove_filename(path);
  llvm::sys::path::remove_filename(path);
  llvm::sys::path::append(path, name);
  return std::string(path);
}

llvm::Expected<ScratchFolder> ScratchFolder::create() {
  std::string configured = temporaryFolder();
  auto cannotCreate = [&](const std::string &why) {
    return makeError("cannot create a folder in '" + configured + "' (set TMPDIR): " + why);
  };
  llvm::SmallString<128> parent;
  if (std::error_code code = fs::real_path(configured, parent))
    return cannotCreate(code.message());
  // A new folder is not locked yet, and a killed process's children may still be at work.
  removeScratch(parent, scratchPrefix, std::chrono::system_clock::now() - std::chrono::hours(1));

  std::string folder = (parent + "/" + ownScratchPrefix() + "XXXXXX").str();
  if (!mkdtemp(folder.data()))
    return cannotCreate(llvm::sys::StrError());
  return ScratchFolder(folder, FileLock::tryTake(folder));
}

void ScratchFolder::removeAllOfThisProcess() {
  removeScratch(temporaryFolder(), ownScratchPrefix(), llvm::sys::TimePoint<>::max());
}

bool ScratchFolder::isNamedIn(llvm::StringRef text) { return text.contains(scratchPrefix); }

ScratchFolder::~ScratchFolder() {
  if (!folder.empty())
    removeTree(folder);
}

llvm::Expected<std::string> ScratchFolder::write(llvm::StringRef name,
                                                 llvm::StringRef bytes) const {
  std::string file = path(name);
  std::error_code code = fs::create_directories(llvm::sys::path::parent_path(file));
  if (!code) {
    llvm::raw_fd_ostream out(file, code);
    if (!code) {
      out << bytes;
      out.close();
      code = out.error();
      out.clear_error();
    }
  }
  if (code)
    return makeError("cannot write '" + file + "': " + code.message());
  return file;
}

} // namespace cu2hip
