#include "sources/ignored_files.h"

#include "sources/discovery.h"
#include "support/files/folders.h"
#include "support/files/paths.h"
#include "support/process/git.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

/// An empty repository stands in for the project's, whose settings could run programs.
llvm::Expected<std::string> listIgnored(const std::string &folder) {
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return scratch.takeError();
  std::vector<std::string> environment = {
      "GIT_DIR=" + scratch->root(), "GIT_WORK_TREE=" + findRepositoryRoot(folder).value_or(folder),
      "GIT_INDEX_FILE=" + scratch->path("index")};
  if (llvm::Error error = runGit(folder, {"init", "--template="}, environment).takeError())
    return error;
  return runGit(folder,
                {"ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"},
                environment);
}

} // namespace

IgnoredFiles::IgnoredFiles(const std::string &folder) {
  std::string listed = llvm::expectedToOptional(listIgnored(folder)).value_or(".");
  for (llvm::StringRef name : llvm::split(listed, '\0'))
    if (!name.empty())
      paths.insert(absolutePath(name.rtrim('/'), folder));
}

bool IgnoredFiles::contains(llvm::StringRef path) const {
  for (; !path.empty(); path = llvm::sys::path::parent_path(path))
    if (paths.contains(std::string_view(path)))
      return true;
  return false;
}

} // namespace cu2hip
