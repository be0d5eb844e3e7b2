#include "exec/exported_targets.h"

#include "support/cache/file_stamps.h"
#include "support/files/paths.h"
#include "support/files/whole_file.h"
#include "targets/libraries.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Process.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;
namespace path = llvm::sys::path;

/// Empty outside a CMake build.
std::string findBuildFolder() {
  std::string working = resolvedPath(".");
  for (llvm::StringRef at = working; !at.empty(); at = path::parent_path(at))
    if (fs::exists(at + "/CMakeCache.txt"))
      return at.str();
  return "";
}

std::vector<std::string> findExportFiles(const std::string &build) {
  std::set<llvm::StringRef> folders;
  std::string targets = textOf(build + "/CMakeFiles/TargetDirectories.txt");
  for (llvm::StringRef target : llvm::split(targets, '\n'))
    folders.insert(path::parent_path(target));
  std::vector<std::string> files;
  for (llvm::StringRef folder : folders) {
    std::error_code code;
    for (fs::recursive_directory_iterator entry(folder + "/Export", code), end;
         !code && entry != end; entry.increment(code))
      if (path::extension(entry->path()) == ".cmake")
        files.push_back(entry->path());
    code = {};
    for (fs::directory_iterator entry(path::parent_path(folder), code), end; !code && entry != end;
         entry.increment(code))
      if (path::extension(entry->path()) == ".pc")
        files.push_back(entry->path());
  }
  return files;
}

std::string installedFolder(const Rocm &rocm) {
  return rocm.launch({}).empty() ? rocm.root : "/opt/rocm";
}

/// Flags, and not a path, which CMake would require to exist where ROCm is elsewhere.
std::string standInFor(llvm::StringRef place, const Rocm &rocm) {
  std::optional<CudaLibrary> library = findCudaLibrary(libraryNamedBy(place));
  if (!library || library->linkName.empty())
    return "";
  return ("-L" + installedFolder(rocm) + "/lib;-l" + library->linkName).str();
}

std::string withoutToolkit(llvm::StringRef text, llvm::StringRef toolkit, const Rocm &rocm) {
  std::string result;
  for (size_t at = text.find(toolkit); at != llvm::StringRef::npos; at = text.find(toolkit)) {
    llvm::StringRef place = text.slice(at, text.find_first_of(";\">", at));
    llvm::StringRef before = text.take_front(at);
    before.consume_back("-L");
    result += before.str() + standInFor(place, rocm);
    text = text.drop_front(at + place.size());
  }
  return result + text.str();
}

std::string portPkgConfig(llvm::StringRef text, llvm::StringRef toolkit, const Rocm &rocm) {
  std::string result;
  while (!text.empty()) {
    // The toolkit's path may have blanks.
    bool isOurs = text.starts_with(toolkit);
    llvm::StringRef word =
        text.take_front(text.find_first_of(" \t\r\n;\"", isOurs ? toolkit.size() : 0));
    bool isLibrary =
        (isOurs || (word.starts_with("-l") && llvm::StringRef(result).ends_with(" "))) &&
        findCudaLibrary(libraryNamedBy(word));
    if (isLibrary)
      result += llvm::join(llvm::split(standInFor(word, rocm), ';'), " ");
    else if (llvm::StringRef within = word.substr(toolkit.size()); isOurs)
      result += installedFolder(rocm) + (within.contains("/include") ? "/include" : "") +
                (within.contains("/lib") ? "/lib" : "");
    else
      result += word = text.take_front();
    text = text.drop_front(word.size());
  }
  return result;
}

} // namespace

llvm::Error portExportedTargets(const Driver &driver) {
  std::string toolkit = llvm::sys::Process::GetEnv("CU2HIP_TOOLKIT").value_or("");
  std::string build = toolkit.empty() || driver.simulates ? "" : findBuildFolder();
  if (build.empty())
    return llvm::Error::success();
  // CMake writes this file each time that it generates the build.
  std::string generation = FileStamps::read(build + "/CMakeFiles/cmake.check_cache");
  std::string mark = build + "/CMakeFiles/cu2hip-exports";
  if (!fs::exists(build + "/CMakeFiles/TargetDirectories.txt") || textOf(mark) == generation)
    return llvm::Error::success();
  for (const std::string &file : findExportFiles(build)) {
    auto *port = path::extension(file) == ".pc" ? portPkgConfig : withoutToolkit;
    if (std::string text = textOf(file); llvm::StringRef(text).contains(toolkit))
      if (llvm::Error error = replaceFile(file, port(text, toolkit, driver.rocm)))
        return error;
  }
  return replaceFile(mark, generation);
}

} // namespace cu2hip
