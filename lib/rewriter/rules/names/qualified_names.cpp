// Ports the table entries whose key has a namespace in it, such as `thrust::cuda`.

#include "lex/syntax.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

/// Works on tokens, since such names are common in templates and macros. An alias or a
/// using-directive counts in every file that is read with it.
class QualifiedNames {
public:
  explicit QualifiedNames(const ProjectRewrite &project) : catalog(project.catalog) {
    for (const Table &table : catalog.tables())
      for (const Mapping &mapping : table.mappings)
        if (auto [scope, name] = llvm::StringRef(mapping.cuda).rsplit("::"); !name.empty())
          lastParts.insert(name);
    for (const FileRewrite &file : llvm::make_second_range(project.files))
      for (TokenId id = 0; id < file.source.size(); ++id)
        learn(file, id);
  }

  void port(FileRewrite &file) const {
    const LexedFile &source = file.source;
    for (TokenId id = 0; id < source.size(); ++id) {
      if (!isLastPart(source, id) || !file.isOpen(id) || !isNameInCode(source, id) ||
          isMemberAccess(source, id))
        continue;
      TokenId first = id;
      std::string path = source[id].text.str();
      while (source.isIdentifier(qualifierOf(source, first))) {
        path.insert(0, "::");
        first = qualifierOf(source, first);
        path.insert(0, source[first].text);
      }
      const Mapping *mapping = isNamespace(file, first) ? catalog.find(path) : nullptr;
      if (!mapping && qualifierOf(source, first) == none)
        mapping = findShortened(file, {first, id}, path);
      if (mapping && llvm::StringRef(mapping->cuda).contains("::"))
        replace(file, {first, id}, *mapping);
    }
  }

private:
  static bool isNamespace(const FileRewrite &file, TokenId id) {
    const Mapping *mapping = file.meaning(id).cuda;
    return mapping && mapping->kind == NameKind::Namespace && !file.meaning(id).isAmbiguous;
  }

  bool isLastPart(const LexedFile &source, TokenId id) const {
    return source.isIdentifier(id) && lastParts.contains(source[id].text);
  }

  void learn(const FileRewrite &file, TokenId id) {
    const LexedFile &source = file.source;
    if (!isLastPart(source, id) && !isNamespace(file, id))
      return;
    TokenId before = source.previous(id);
    TokenId after = source.next(id);
    if (isLastPart(source, id)) {
      bool isAliasTemplate = source.is(before, "using") && source.is(source.previous(before), ">");
      if (isAliasTemplate ||
          llvm::is_contained({"struct", "class", "namespace"}, source[before].text) ||
          (source.is(after, "(") && followsType(source, id)))
        own.add(source[id].text, file.file);
    }
    if (!isNamespace(file, id) || !source.is(after, ";"))
      return;
    if (source.is(before, "::"))
      before = source.previous(before);
    if (source.is(before, "="))
      aliases.add(source[source.previous(before)].text, file.file, source[id].text);
    else if (source.is(before, "namespace"))
      opened[source[id].text] |= file.file.readers;
  }

  /// The entry that `path` names through an alias or a using-directive.
  const Mapping *findShortened(const FileRewrite &file, TokenSpan name,
                               llvm::StringRef path) const {
    const LexedFile &source = file.source;
    auto [head, rest] = path.split("::");
    if (const llvm::StringRef *alias = aliases.find(head, file.file); alias && !rest.empty())
      return catalog.find((*alias + "::" + rest).str());
    if (own.find(head, file.file) || source.is(source.previous(name.first), "::"))
      return nullptr;
    TokenId after = source.next(name.last);
    for (const auto &[space, readers] : opened) {
      const Mapping *mapping = catalog.find((space + "::" + path).str());
      if (!mapping || !readers.intersects(file.file.readers))
        continue;
      // Beside libcu++'s `cuda`, Thrust's can only be told by its policies.
      if (mapping->kind == NameKind::Namespace)
        return source.is(after, "::") && source[source.next(after)].text.starts_with("par")
                   ? mapping
                   : nullptr;
      if (mapping->kind == NameKind::Function && source.is(after, "<"))
        after = source.next(templateArgumentsEnd(source, after));
      return source.is(after, mapping->kind == NameKind::Function ? "(" : "<") ? mapping : nullptr;
    }
    return nullptr;
  }

  static void replace(FileRewrite &file, TokenSpan name, const Mapping &mapping) {
    Range range = file.source.range(name);
    // With no qualifier, a name that stays may just as well be the standard library's.
    bool stays = mapping.replacement.hip == mapping.cuda;
    if (!stays)
      file.claim(name);
    if (!reportReplacement(file, mapping.replacement, "'" + mapping.cuda + "'", range))
      return;
    file.require(mapping.replacement.include, name.first);
    if (stays)
      return;
    file.replace(range, mapping.replacement.hip);
    file.countMapped(mapping);
  }

  const Catalog &catalog;
  llvm::StringSet<> lastParts;
  /// The last parts for which the project has a class, function or namespace of its own.
  ScopedMap<> own;
  ScopedMap<llvm::StringRef> aliases;
  std::map<llvm::StringRef, llvm::SparseBitVector<>> opened;
};

void apply(const ProjectRewrite &project) {
  QualifiedNames names(project);
  for (FileRewrite &file : llvm::make_second_range(project.files))
    names.port(file);
}

} // namespace

constexpr Feature qualifiedNamesFeature{.onProject = apply};

} // namespace cu2hip
