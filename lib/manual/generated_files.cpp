#include "manual/pages.h"

#include "port/rules.h"
#include "support/error.h"

#include <llvm/Support/FileSystem.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

namespace fs = llvm::sys::fs;

/// The pages that are missing or differ, and those in api/ that no table gives any more.
std::vector<std::string> stalePages(const std::string &folder, const Pages &pages) {
  std::vector<std::string> stale;
  for (const auto &[name, text] : pages) {
    auto file = llvm::MemoryBuffer::getFile(llvm::Twine(folder) + "/" + name);
    if (!file || (*file)->getBuffer() != text)
      stale.push_back(name);
  }
  std::error_code code;
  for (fs::recursive_directory_iterator file(folder + "/docs/api", code), end; !code && file != end;
       file.increment(code)) {
    std::string name = file->path().substr(folder.size() + 1);
    if (name.ends_with(".md") && !pages.contains(name))
      stale.push_back(name);
  }
  return stale;
}

llvm::Error update(const std::string &folder, const std::string &name, const Pages &pages) {
  std::string path = folder + "/" + name;
  auto page = pages.find(name);
  if (page == pages.end())
    return llvm::errorCodeToError(fs::remove(path));
  if (std::error_code code = fs::create_directories(llvm::sys::path::parent_path(path)))
    return llvm::createFileError(path, code);
  return llvm::writeToOutput(path, [&](llvm::raw_ostream &out) {
    out << page->second;
    return llvm::Error::success();
  });
}

} // namespace

llvm::Error updateGeneratedFiles(const std::string &tree, bool onlyChecks) {
  llvm::Expected<Catalog> catalog = Catalog::load();
  if (!catalog)
    return catalog.takeError();

  Pages pages = apiPages(*catalog);
  pages["docs/rules.md"] = rulesPage(allRules());
  pages["compat/cu2hip/detail/chip.h"] = chipHeader();
  for (const std::string &name : stalePages(tree, pages)) {
    if (onlyChecks)
      return makeError(name + " is out of date; run 'cmake --build build --target docs'");
    if (llvm::Error error = update(tree, name, pages))
      return error;
  }
  return llvm::Error::success();
}

} // namespace cu2hip
