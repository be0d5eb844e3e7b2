#include "hipcc/rocm/search.h"

#include "support/error.h"
#include "support/files/folders.h"
#include "support/files/paths.h"
#include "support/process/subprocess.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>
#include <llvm/Support/Program.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

/// The programs in an environment's bin/ only forward to AMD's Python packages.
bool hasPythonPackages(llvm::StringRef prefix) { return fs::can_execute(prefix + "/bin/rocm-sdk"); }

/// The first question also makes `rocm-sdk` unpack the development files.
llvm::Expected<Rocm> rocmOfPythonPackages(llvm::StringRef prefix) {
  std::string program = joinPath(prefix, "bin/rocm-sdk");
  llvm::Expected<SubprocessResult> answer = runSubprocess({program, "path", "--root"});
  if (!answer)
    return answer.takeError();
  if (answer->status == 0)
    if (auto rocm = Rocm::at(llvm::StringRef(answer->out).trim(), "AMD's Python packages"))
      return *rocm;
  return makeError("'" + program + "' names no ROCm with a compiler; install AMD's package " +
                   "rocm[devel] there, or set ROCM_PATH\n" + llvm::StringRef(answer->err).trim());
}

llvm::Expected<Rocm> requireRocmAt(llvm::StringRef folder, llvm::StringRef foundBy) {
  if (hasPythonPackages(folder))
    return rocmOfPythonPackages(folder);
  if (std::optional<Rocm> rocm = Rocm::at(folder, foundBy))
    return *rocm;
  return makeError(foundBy + " names '" + folder + "', which " +
                   (fs::exists(folder) ? "is not a ROCm folder: it has no bin/hipcc and no "
                                         "lib/llvm/bin/amdclang++"
                                       : "does not exist"));
}

/// The folder of the installation that the first of ROCm's compilers on PATH belongs to, or "".
std::string folderOnPath() {
  for (const char *name : {"hipcc", "amdclang++"}) {
    llvm::ErrorOr<std::string> found = llvm::sys::findProgramByName(name);
    if (!found)
      continue;
    // AMD's packages link /usr/bin/hipcc to the real one.
    for (const std::string &program : {resolvedPath(*found), absolutePath(*found)}) {
      llvm::StringRef prefix = path::parent_path(path::parent_path(program));
      prefix.consume_back("/lib/llvm");
      if (hasPythonPackages(prefix) || Rocm::at(prefix, ""))
        return prefix.str();
    }
  }
  return "";
}

void addVersions(const std::string &folder, llvm::StringRef start, std::vector<Rocm> &found) {
  std::error_code code;
  for (fs::directory_iterator entry(folder, code), end; !code && entry != end;
       entry.increment(code))
    if (path::filename(entry->path()).starts_with(start))
      if (std::optional<Rocm> rocm = Rocm::at(entry->path(), "the newest version in /opt"))
        found.push_back(std::move(*rocm));
}

} // namespace

std::vector<Rocm> systemRocms(llvm::StringRef top) {
  std::vector<Rocm> found;
  auto add = [&](std::optional<Rocm> rocm) {
    if (rocm && llvm::none_of(found, [&](const Rocm &earlier) {
          return resolvedPath(earlier.compiler) == resolvedPath(rocm->compiler);
        }))
      found.push_back(std::move(*rocm));
  };
  for (const char *name : {"opt/rocm/core", "opt/rocm"})
    add(Rocm::at(joinPath(top, name), "the default location"));
  std::vector<Rocm> versions;
  addVersions(joinPath(top, "opt"), "rocm-", versions);
  addVersions(joinPath(top, "opt/rocm"), "core-", versions);
  std::ranges::sort(versions, std::greater(),
                    [](const Rocm &rocm) { return std::tie(rocm.hipVersion, rocm.root); });
  llvm::for_each(versions, add);
  add(Rocm::at(joinPath(top, "usr"), "the distribution's packages"));
  return found;
}

llvm::Expected<Rocm> findRocm(llvm::StringRef explicitPath) {
  if (!explicitPath.empty())
    return requireRocmAt(explicitPath, "--rocm-path");
  if (std::string folder = llvm::sys::Process::GetEnv("ROCM_PATH").value_or(""); !folder.empty())
    return requireRocmAt(folder, "ROCM_PATH");
  if (std::string folder = folderOnPath(); !folder.empty())
    return requireRocmAt(folder, "PATH");
  if (std::string prefix = installedPath(""); hasPythonPackages(prefix))
    return rocmOfPythonPackages(prefix);
  if (std::vector<Rocm> installed = systemRocms(); !installed.empty())
    return installed.front();
  if (std::optional<std::string> unpacked = llvm::expectedToOptional(cachePath("rocm")))
    if (std::optional<Rocm> rocm = Rocm::at(*unpacked, "scripts/quickstart"))
      return *rocm;
  return makeError("no ROCm found in ROCM_PATH, on PATH, in /opt or in /usr; install ROCm 6.4 or "
                   "later, or name one with --rocm-path");
}

} // namespace cu2hip
