#include "support/cache/file_stamps.h"

#include "support/files/paths.h"
#include "support/files/whole_file.h"
#include "support/hash.h"
#include "support/process/subprocess.h"

#include <llvm/Support/Chrono.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>

#include <link.h>
#include <sys/stat.h>

namespace cu2hip {
namespace {

/// Unlike a stamp, this stays the same in another container of one image, and after a hard link.
std::string releaseOf(const std::string &path) {
  llvm::sys::fs::file_status status;
  if (llvm::sys::fs::status(path, status))
    return "missing";
  return llvm::formatv("{0} {1}", status.getSize(),
                       status.getLastModificationTime().time_since_epoch().count());
}

} // namespace

std::string FileStamps::read(const std::string &path) {
  // llvm::sys::fs::status lacks the change time, which is the one that cannot be set back.
  struct stat status{};
  if (stat(path.c_str(), &status) != 0)
    return "missing";
  return llvm::formatv("{0} {1} {2}.{3} {4}.{5}", status.st_ino, status.st_size,
                       status.st_mtim.tv_sec, status.st_mtim.tv_nsec, status.st_ctim.tv_sec,
                       status.st_ctim.tv_nsec);
}

std::string FileStamps::get(const std::string &path) {
  std::scoped_lock lock(mutex);
  std::string &stamp = known[path];
  if (stamp.empty())
    stamp = read(path);
  return stamp;
}

std::string FileStamps::ofProgram(const std::string &path) {
  std::scoped_lock lock(mutex);
  std::string &stamp = programs[path];
  if (!stamp.empty())
    return stamp;
  // As ldd does it. Only a static program, which ignores the variable, gets to see the flag.
  std::optional<SubprocessResult> trace = llvm::expectedToOptional(
      runSubprocess({path, "--version"}, {.environment = {"LD_TRACE_LOADED_OBJECTS=1"}}));
  std::vector<std::string> stamps = {releaseOf(path)};
  // A small program may be a script, which is easily edited without a change of size or time.
  if (uint64_t size = 0; !llvm::sys::fs::file_size(path, size) && size < (1 << 20))
    stamps.push_back(digestOf(textOf(path)));
  if (trace)
    for (llvm::StringRef line : llvm::split(trace->out, '\n'))
      if (llvm::StringRef library = line.split(" => ").second; !library.empty())
        stamps.push_back(releaseOf(library.rsplit(" (").first.str()));
  return stamp = hashOf(stamps);
}

std::string FileStamps::ofThisProgram() {
  // Some package managers give every file one time, and each build its own folder.
  std::vector<std::string> stamps = {resolvedPath("/proc/self/exe"), releaseOf("/proc/self/exe")};
  auto add = [](dl_phdr_info *library, size_t, void *list) {
    static_cast<std::vector<std::string> *>(list)->push_back(releaseOf(library->dlpi_name));
    return 0;
  };
  dl_iterate_phdr(add, &stamps);
  return hashOf(stamps);
}

void FileStamps::forget() {
  std::scoped_lock lock(mutex);
  known.clear();
}

bool changedSince(const std::string &path, std::chrono::system_clock::time_point start) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0)
    return false;
  // Some file systems round their times down, by up to two seconds.
  time_t rounding = status.st_ctim.tv_nsec == 0 ? 2 : 0;
  return llvm::sys::toTimePoint(status.st_ctim.tv_sec + rounding, status.st_ctim.tv_nsec) >= start;
}

} // namespace cu2hip
