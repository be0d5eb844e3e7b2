// Reports a library of which nothing is ported once in each file, rather than at each of its names.

#include "lex/syntax.h"
#include "rewriter/parse/diagnosed.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr Rule unportedLibrary{
    "unported-library", "A file uses a library that is not ported",
    "The library is known by its headers and by the prefixes of its names. Its first use in each "
    "file is reported, with the nearest alternative, and all its uses are left as they are. The "
    "finding is only a warning if the project asks `__has_include` for the library, or if a "
    "prefix is the only sign of it.\n\n"
    "Rewrite that part against the alternative, or keep it for NVIDIA GPUs alone under "
    "`#ifndef __HIP_PLATFORM_AMD__`. To supply your own version, map its headers and names with "
    "`--rules`."};

constexpr const Rule *rules[] = {&unportedLibrary};

struct Use {
  const Table *table = nullptr;
  TokenSpan tokens;
  Range range;
  bool isCertain = false;
  /// The project has a namespace of that name, and the file does not include the library's.
  bool isOwn = false;
};

class LibraryFinder {
public:
  explicit LibraryFinder(const ProjectRewrite &project) : project(project) {
    for (const Table &table : project.catalog.tables())
      if (table.otherwise && !table.mappings.empty() &&
          llvm::all_of(table.mappings, [](const Mapping &entry) {
            return entry.replacement.gap && entry.calls.empty();
          }))
        unported[table.library] = &table;
    for (const FileRewrite &file : llvm::make_second_range(project.files))
      for (TokenId id = 0; id < file.source.size(); ++id)
        learn(file.file, id);
  }

  void report(FileRewrite &file) const {
    std::set<const Table *> reported;
    for (const Use &use : usesIn(file)) {
      file.claim(use.tokens);
      if (use.isOwn || file.policy(file.source[use.tokens.first].arm).fate != ArmFate::Live ||
          !reported.insert(use.table).second)
        continue;
      bool isOptional = optional.find(use.table->library, file.file);
      file.report(unportedLibrary,
                  use.isCertain && !isOptional ? Severity::Error : Severity::Warning, use.range,
                  "'" + file.source.text(use.range) + (use.isCertain ? "' is" : "' looks like") +
                      " part of " + use.table->title + ", which is not ported" +
                      (isOptional ? "; the code under __has_include is left out" : ""),
                  use.table->otherwise->why + " " + use.table->otherwise->instead);
    }
  }

private:
  const Table *tableOf(const Mapping *mapping) const {
    return mapping ? unported.lookup(mapping->library) : nullptr;
  }

  void learn(const ProjectFile &file, TokenId id) {
    const LexedFile &source = *file.source;
    if (source.is(id, "namespace") && source.isIdentifier(id + 1) &&
        !source.is(source.previous(id), "using"))
      ownNamespaces.add(source[id + 1].text, file);
    TokenId close = source[id + 1].partner;
    if (!source.is(id, "__has_include") || close == none || close <= id + 2)
      return;
    llvm::StringRef header = source.text(source.range({id + 2, close - 1})).trim("<>\"");
    if (const Table *table = tableOf(project.catalog.findHeader(header)))
      optional.add(table->library, file);
  }

  /// In source order.
  std::vector<Use> usesIn(const FileRewrite &file) const {
    const LexedFile &source = file.source;
    std::vector<Use> uses;
    std::set<std::string> included = file.facts.libraries;
    for (auto [include, projectFiles] : llvm::zip(source.includes(), file.file.included)) {
      TokenSpan line = source.directives()[include.directive].tokens;
      const Table *table = tableOf(project.catalog.findHeader(include.name));
      if (table && projectFiles.empty() && file.isOpen(line.first)) {
        uses.push_back({table, line, include.nameRange, true});
        included.insert(table->library);
      }
    }
    std::set<Range> undeclared;
    for (const UndeclaredName &site : file.sites<UndeclaredName>())
      undeclared.insert(site.range);
    for (TokenId id = 0; id < source.size(); ++id) {
      Use use = nameAt(file, id);
      if (!use.table)
        continue;
      use.range = source.range(use.tokens);
      bool isIncluded = included.contains(use.table->library);
      // Another unit may include the library and this header, and still leave the arm out.
      bool isCompiled = file.facts.activeArms.contains(source[id].arm);
      use.isCertain |= (isIncluded && isCompiled) || undeclared.contains(use.range);
      use.isOwn = !isIncluded && ownNamespaces.find(source[id].text, file.file);
      uses.push_back(use);
    }
    llvm::sort(uses, [](const Use &a, const Use &b) { return a.range < b.range; });
    return uses;
  }

  Use nameAt(const FileRewrite &file, TokenId id) const {
    const LexedFile &source = file.source;
    const Directive *directive = source.directiveOf(id);
    // Build systems define the macros that conditions test.
    if (!source.isIdentifier(id) || !file.isOpen(id) ||
        (directive && directive->name != "define") || !isNameInCode(source, id) ||
        isMemberAccess(source, id) || qualifierOf(source, id) != none)
      return {};
    if (const Mapping *mapping = file.cudaName(id))
      return {tableOf(mapping), {id, id}, {}, true};
    llvm::StringRef name = source[id].text;
    if (source.is(id + 1, "::"))
      if (const Mapping *inner = project.catalog.find((name + "::" + source[id + 2].text).str()))
        return {tableOf(inner), {id, id + 2}, {}, true};
    const Table *table = project.catalog.findByPrefix(name);
    if (!table || project.catalog.find(name) || project.index.declared.find(name, file.file) ||
        file.facts.names.contains(source[id].range.begin))
      return {};
    return {unported.lookup(table->library), {id, id}};
  }

  const ProjectRewrite &project;
  llvm::StringMap<const Table *> unported;
  /// Those that the project asks `__has_include` for.
  ScopedMap<> optional;
  ScopedMap<> ownNamespaces;
};

void apply(const ProjectRewrite &project) {
  LibraryFinder finder(project);
  for (FileRewrite &file : llvm::make_second_range(project.files))
    finder.report(file);
}

} // namespace

constexpr Feature unportedLibrariesFeature{.onProject = apply, .rules = rules};

} // namespace cu2hip
