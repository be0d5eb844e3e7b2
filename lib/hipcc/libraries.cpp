#include "hipcc/libraries.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

using Strings = std::vector<std::string>;

/// Empty if `rocm` lacks it.
std::string findLibrary(llvm::StringRef name, const Rocm &rocm) {
  for (const char *folder : {"/lib", "/lib64", "/lib/x86_64-linux-gnu", "/lib/aarch64-linux-gnu"})
    if (std::string path = (rocm.root + folder + "/lib" + name + ".so").str();
        llvm::sys::fs::exists(path))
      return path;
  return "";
}

llvm::StringRef rocmNameOf(llvm::StringRef name) {
  std::optional<CudaLibrary> library = findCudaLibrary(name);
  return library ? library->linkName : name;
}

} // namespace

bool hasHeaders(const Rocm &rocm, const RocmLibrary &library) {
  return llvm::sys::fs::exists(rocm.includeFolder() + "/" + library.header);
}

Strings rocmFilesFor(llvm::StringRef name, const Rocm &rocm) {
  // NVTX 3 is all headers, so no project links it, and rocTX has to come with the runtime.
  Strings files;
  for (llvm::StringRef each : {name, llvm::StringRef("cudart"), llvm::StringRef("nvtx3")})
    if (std::string file = findLibrary(rocmNameOf(each), rocm);
        !rocmNameOf(name).empty() && !file.empty() && !llvm::is_contained(files, file))
      files.push_back(file);
  return files;
}

bool linksCudaLibrary(llvm::StringRef argument) {
  std::optional<CudaLibrary> library = findCudaLibrary(libraryNamedBy(argument));
  return library && library->isOfToolkit;
}

Strings withoutGpuLibraries(llvm::ArrayRef<std::string> arguments, Strings &names) {
  Strings result;
  for (llvm::StringRef argument : arguments) {
    llvm::StringRef name = libraryNamedBy(argument);
    if (!linksCudaLibrary(argument) &&
        !(argument.starts_with("-l") && LibraryTable::builtIn().findRocm(name))) {
      result.push_back(argument.str());
      continue;
    }
    if (!result.empty() && result.back() == "-Xlinker")
      result.pop_back();
    names.push_back(name.str());
  }
  return result;
}

Strings withRocmLibraries(llvm::ArrayRef<std::string> arguments, const Rocm &rocm) {
  Strings names;
  Strings result = withoutGpuLibraries(arguments, names);
  Strings files;
  for (const std::string &name : names)
    llvm::copy_if(rocmFilesFor(name, rocm), std::back_inserter(files),
                  [&](const std::string &file) { return !llvm::is_contained(files, file); });
  if (files.empty())
    return result;
  // Last, since a library that is linked as needed serves only what came before it.
  result.emplace_back("-Wl,--push-state,--as-needed,-Bdynamic");
  for (const std::string &file : files)
    llvm::append_values(result, "-Xlinker", file);
  result.emplace_back("-Wl,--pop-state");
  // An unpacked ROCm's programs get their libraries from its runner, and elsewhere from AMD's
  // place.
  if (!rocm.launch({}).empty())
    result.emplace_back("-Wl,-rpath,/opt/rocm/lib");
  else if (rocm.root != "/usr")
    result.push_back("-Wl,-rpath," + llvm::sys::path::parent_path(files[0]).str());
  return result;
}

Strings describeMissingLibraries(const Rocm &rocm, const std::set<std::string> &tables,
                                 llvm::ArrayRef<std::string> arguments) {
  Strings sentences;
  for (const RocmLibrary &library : LibraryTable::builtIn().libraries) {
    bool isIncluded = tables.contains(library.table);
    bool isLinked = !library.linkName.empty() &&
                    (isIncluded || llvm::any_of(arguments, [&](llvm::StringRef argument) {
                       return rocmNameOf(libraryNamedBy(argument)) == library.linkName;
                     }));
    bool lacksHeader = isIncluded && !hasHeaders(rocm, library);
    if (lacksHeader || (isLinked && findLibrary(library.linkName, rocm).empty()))
      sentences.push_back(llvm::formatv(
          "the ROCm in {0} lacks {1}{2}; install AMD's package {3}, or Debian's {4}", rocm.root,
          library.name, lacksHeader ? "" : "'s binary", library.amdPackage, library.debianPackage));
  }
  return sentences;
}

} // namespace cu2hip
