#include "driver/torch/flags.h"

#include "driver/torch/headers.h"
#include "output/file_changes.h"
#include "support/cache/file_stamps.h"
#include "support/files/folders.h"
#include "support/files/paths.h"
#include "support/files/torch.h"
#include "support/hash.h"

#include <llvm/ADT/SetVector.h>

namespace cu2hip {
namespace {

using Strings = std::vector<std::string>;

/// Makes the folder of `headersBeforeTorch` once for each installation.
llvm::Expected<std::string> folderBefore(const std::string &torch) {
  std::string key = hashOf({torch, FileStamps::read(torch + "/ATen/Functions.h"),
                            FileStamps::read(torch + "/c10"), FileStamps::ofThisProgram()});
  llvm::Expected<std::string> folder = makeCacheFolder("support/torch-" + key);
  if (!folder)
    return folder;
  std::optional<FileLock> lock = FileLock::wait(*folder);
  std::string mark = *folder + "/complete";
  if (llvm::sys::fs::exists(mark))
    return folder;
  llvm::Expected<Catalog> catalog = Catalog::load();
  if (!catalog)
    return catalog.takeError();
  llvm::Expected<std::map<std::string, std::string>> headers = headersBeforeTorch(torch, *catalog);
  if (!headers)
    return headers.takeError();
  std::vector<FileChange> changes;
  for (const auto &[name, text] : *headers)
    changes.push_back({FileChange::Type::Write, joinPath(*folder, name), text});
  changes.push_back({FileChange::Type::Write, mark});
  if (llvm::Error error = applyChanges(changes))
    return error;
  return folder;
}

/// Whether it is PyTorch's, or that of a library which PyTorch's headers include.
bool isReadByTorch(const std::string &folder) {
  return findTorch(folder) || holdsTorch(folder) || llvm::sys::fs::exists(folder + "/Python.h") ||
         llvm::sys::fs::exists(folder + "/pybind11/pybind11.h");
}

} // namespace

llvm::Error adaptToTorch(Strings &flags, const Rocm &rocm) {
  std::optional<std::string> torch;
  llvm::SetVector<std::string, Strings, std::set<std::string>> folders;
  Strings others;
  for (llvm::ArrayRef<std::string> rest = flags; !rest.empty();) {
    bool isFolder = rest.size() > 1 && llvm::is_contained({"-I", "-isystem"}, rest[0]);
    if (std::string folder = isFolder ? resolvedPath(rest[1]) : "";
        isFolder && isReadByTorch(folder)) {
      torch = torch ? torch : findTorch(folder);
      // The C++ library's headers must stay before it.
      if (folder != "/usr/include")
        folders.insert(folder);
      rest = rest.drop_front(2);
    } else {
      others.push_back(rest.consume_front());
    }
  }
  if (!torch)
    return llvm::Error::success();
  llvm::Expected<std::string> first = folderBefore(*torch);
  if (!first)
    return first.takeError();
  flags = std::move(others);
  // As the compiler's own folders, their headers can be precompiled.
  for (const std::string &folder : llvm::concat<const std::string>(llvm::ArrayRef(*first), folders))
    llvm::append_values(flags, "-Xpreprocessor", "-internal-isystem", "-Xpreprocessor", folder);
  // Some of its functions return HIP's status, which unlike CUDA's must not be discarded.
  llvm::append_values(flags, "-Wno-unused-value", "-Wno-unused-result");
  unsigned hip = (rocm.hipVersion.getMajor() * 100) + rocm.hipVersion.getMinor().value_or(0);
  // GCC compiled PyTorch, and later versions of Clang give some of its templates other symbols.
  flags.insert(flags.begin(), {"-DTORCH_HIP_VERSION=" + std::to_string(hip), "-DHIPBLAS_V2",
                               "-fclang-abi-compat=17"});
  return llvm::Error::success();
}

} // namespace cu2hip
