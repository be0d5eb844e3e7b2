#include "support/rewriting.h"

#include "support/cache/file_stamps.h"
#include "support/cache/result_store.h"

#include <llvm/Support/Path.h>

namespace cu2hip::test {
namespace {

Catalog catalogWith(const std::string &rules) {
  static const Catalog builtIn = llvm::cantFail(Catalog::load());
  std::vector<Table> tables = builtIn.tables().vec();
  if (!rules.empty())
    tables.push_back(llvm::cantFail(parseTable(rules, "rules.yaml")));
  return Catalog(std::move(tables));
}

std::string describe(const Finding &finding) {
  constexpr const char *severities[] = {"note", "warning", "error"};
  return finding.file.substr(projectRoot.size()) + ":" + std::to_string(finding.line) + ": " +
         severities[static_cast<int>(finding.severity)] + " " + finding.rule;
}

Ported portOnce(const Files &files, const RewriteOptions &options, const Catalog &catalog) {
  auto memory = llvm::makeIntrusiveRefCnt<llvm::vfs::InMemoryFileSystem>();
  auto overlay =
      llvm::makeIntrusiveRefCnt<llvm::vfs::OverlayFileSystem>(llvm::vfs::getRealFileSystem());
  overlay->pushOverlay(memory);
  // So that the tests share their precompiled headers.
  std::optional<ResultStore> cache = ResultStore::open();
  RewriteRequest request{.files = overlay,
                         .settings = options.settings,
                         .threads = 1,
                         .cache = cache ? &*cache : nullptr,
                         .cacheVersion = FileStamps::ofThisProgram() + options.rules};
  request.ownsHeader = [](llvm::StringRef path) { return path.starts_with(projectRoot); };

  const std::map<llvm::StringRef, Language> languages = {{".cu", Language::Cuda},
                                                         {".hip", Language::Cuda},
                                                         {".cpp", Language::Cxx},
                                                         {".c", Language::C}};
  for (const auto &[name, text] : files) {
    std::string path = projectRoot.str() + name;
    memory->addFile(path, 0, llvm::MemoryBuffer::getMemBufferCopy(text));
    if (auto unit = languages.find(llvm::sys::path::extension(name)); unit != languages.end())
      request.units.push_back({path, unit->second, options.flags});
    else
      request.headers.push_back({path, Language::Cuda, options.flags});
    if (options.renames && name.ends_with(".cu"))
      request.renames[path] = llvm::sys::path::stem(name).str() + ".hip";
  }

  Ported ported{.details = llvm::cantFail(rewrite(request, catalog))};
  for (const RewrittenFile &file : ported.details) {
    std::string name = file.path.substr(projectRoot.size());
    if (request.renames.contains(file.path))
      name.replace(name.size() - 2, 2, "hip");
    ported.files[name] = file.text;
    for (const Finding &finding : file.findings)
      ported.findings.push_back(describe(finding));
  }
  return ported;
}

} // namespace

Ported port(const Files &files, const RewriteOptions &options) {
  Catalog catalog = catalogWith(options.rules);
  Ported ported = portOnce(files, options, catalog);
  EXPECT_EQ(portOnce(ported.files, options, catalog).files, ported.files) << "on the second port";
  return ported;
}

std::string portCode(const std::string &code, const std::vector<std::string> &findings,
                     const RewriteOptions &options) {
  Ported ported = port({{"main.cu", code}}, options);
  for (std::string &finding : ported.findings)
    finding.erase(0, finding.find(':') + 1);
  EXPECT_EQ(ported.findings, findings) << "in:\n" << code;

  llvm::StringRef text = ported.files.begin()->second;
  if (text.consume_front(runtimeInclude))
    text.consume_front("\n");
  return text.str();
}

} // namespace cu2hip::test
