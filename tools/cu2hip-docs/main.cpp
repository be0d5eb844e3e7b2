// Writes the generated pages of docs/, or checks that they are up to date. For developers only.
#include "pages.h"

#include "port/rules.h"
#include "support/command_line.h"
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
  for (fs::directory_iterator file(folder + "/api", code), end; !code && file != end;
       file.increment(code)) {
    std::string name = "api/" + llvm::sys::path::filename(file->path()).str();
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

llvm::Error run(llvm::ArrayRef<std::string> arguments) {
  bool check = false;
  std::vector<std::string> folders;
  CommandLine commandLine("cu2hip-docs [--check] FOLDER", "Writes the generated pages of docs/.",
                          "cu2hip-docs docs");
  commandLine.flag("--check", "Write nothing, and fail if a page is out of date", check);
  commandLine.positionals(folders);
  llvm::Expected<CommandLine::Outcome> outcome = commandLine.parse(arguments);
  if (!outcome)
    return outcome.takeError();
  if (*outcome == CommandLine::Outcome::HelpWanted) {
    commandLine.printHelp(llvm::outs());
    return llvm::Error::success();
  }
  if (folders.size() != 1)
    return makeError("name the docs folder");
  llvm::Expected<Catalog> catalog = Catalog::load();
  if (!catalog)
    return catalog.takeError();

  Pages pages = apiPages(*catalog);
  pages["rules.md"] = rulesPage(allRules());
  for (const std::string &name : stalePages(folders[0], pages)) {
    if (check)
      return makeError(name + " is out of date; run 'cmake --build build --target docs'");
    if (llvm::Error error = update(folders[0], name, pages))
      return error;
  }
  return llvm::Error::success();
}

} // namespace
} // namespace cu2hip

int main(int argc, char **argv) {
  llvm::ExitOnError("cu2hip-docs: ")(cu2hip::run(std::vector<std::string>(argv + 1, argv + argc)));
}
