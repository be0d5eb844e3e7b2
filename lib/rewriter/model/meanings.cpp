#include "rewriter/model/meanings.h"

#include "lex/syntax.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

class MeaningFinder {
public:
  MeaningFinder(const ProjectFile &file, const ProjectIndex &index, const Catalog &catalog)
      : file(file), source(*file.source), facts(*file.facts), index(index), catalog(catalog),
        libraries(facts.libraries) {
    for (const auto &[offset, use] : facts.names)
      if (TokenId id = source.tokenAt(offset); !isMemberAccess(source, id))
        merge(usesInFile[source[id].text], use);
    for (const Include &include : source.includes())
      if (const Mapping *header = catalog.findHeader(include.name))
        libraries.insert(header->library);
  }

  Meaning of(TokenId id) {
    if (!source.isIdentifier(id))
      return {};
    if (auto use = facts.names.find(source[id].range.begin); use != facts.names.end()) {
      if (use->second.redeclared && index.redeclared.find(source[id].text, file))
        return {use->second.redeclared};
      const Mapping *cuda = use->second.cuda;
      if (!cuda || isHipAdapter(id, *cuda))
        return {};
      return {cuda, use->second.own && cuda->replacement.hip != source[id].text};
    }
    if (isMemberAccess(source, id))
      return {index.changingFields.contains(source[id].text) ? guessField(id) : nullptr};
    const Mapping *mapping = catalog.find(source[id].text);
    return mapping && isNameInCode(source, id) ? guess(id, *mapping) : Meaning();
  }

private:
  /// `#define cudaMalloc hipMalloc`, by which a project does its own porting.
  bool isHipAdapter(TokenId id, const Mapping &mapping) const {
    if (!isMacroBeingDefined(source, id))
      return false;
    for (TokenId body = source.next(id); body != none; body = source.next(body))
      if (source.is(body, mapping.replacement.hip) || source[body].text.starts_with("hip"))
        return true;
    return false;
  }

  Meaning guess(TokenId id, const Mapping &mapping) {
    llvm::StringRef name = source[id].text;
    if ((!isDistinctive(name, catalog) && !libraries.contains(mapping.library)) ||
        isHipAdapter(id, mapping))
      return {};
    if (TokenId qualifier = qualifierOf(source, id); qualifier != none)
      return {mapping.kind == NameKind::Enumerator && isCudaEnum(qualifier) ? &mapping : nullptr};
    if (mapping.kind == NameKind::Namespace)
      return {namesNamespace(id) ? &mapping : nullptr};
    if (isShadowed(id, mapping))
      return {};
    // What HIP lacks, the project may supply.
    if (mapping.replacement.gap && Macros{index, file}.contains(name))
      return {};
    if (!index.own.find(name, file) || index.redeclared.find(name, file))
      return {&mapping};
    NameUse nearby = usesInFile.lookup(name);
    if (nearby.own != (nearby.cuda != nullptr))
      return {nearby.cuda};
    return {&mapping, mapping.replacement.hip != name};
  }

  bool isCudaEnum(TokenId id) const {
    const Mapping *mapping = catalog.find(source[id].text);
    return mapping && (mapping->kind == NameKind::Enum || mapping->kind == NameKind::Type);
  }

  bool namesNamespace(TokenId id) const {
    TokenId before = source.previous(id);
    if (source.is(before, "::"))
      before = source.previous(before);
    if (source.is(before, "=") && source.is(source.previous(source.previous(before)), "namespace"))
      return true;
    if (source.is(before, "namespace"))
      return source.is(source.previous(before), "using") || source[id].parent == none;
    return source.is(source.next(id), "::");
  }

  /// Whether this, or an earlier token of its scope, declares a variable or a member of that name.
  bool isShadowed(TokenId id, const Mapping &mapping) {
    TokenId parent = source[id].parent;
    bool isVariable = llvm::is_contained({";", "=", ",", ")", "["}, source[source.next(id)].text);
    bool isType =
        llvm::is_contained({NameKind::Type, NameKind::Struct, NameKind::Enum}, mapping.kind);
    bool isInLinkageBlock = source[source.previous(parent)].kind == TokenKind::String;
    bool isMethod = mapping.kind == NameKind::Function && source.is(source.next(id), "(") &&
                    source[id].directive == none && isInClassOrNamespace(id);
    if (parent != none && !isInLinkageBlock && !isType && (isVariable || isMethod) &&
        followsType(source, id)) {
      // A parameter's scope is the block after its list.
      TokenId end = source[parent].partner;
      for (TokenId after = source.next(end);
           source.is(parent, "(") && after != none && !source.is(after, ";");
           after = source.next(after))
        if (source.is(after, "{")) {
          end = source[after].partner;
          break;
        }
      shadowedUntil[source[id].text] = end;
    }
    auto shadow = shadowedUntil.find(source[id].text);
    return shadow != shadowedUntil.end() && id < shadow->second &&
           !source.is(source.previous(id), "::");
  }

  bool isInClassOrNamespace(TokenId id) const {
    for (TokenId head = source.previous(source[id].parent);
         head != none && !llvm::is_contained({";", "{", "}", ")"}, source[head].text);
         head = source.previous(head))
      if (llvm::is_contained({"struct", "class", "namespace"}, source[head].text))
        return true;
    return false;
  }

  /// The field that `variable.a.b` names, by the nearest earlier declaration of the variable.
  const Mapping *guessField(TokenId id) const {
    std::string path = source[id].text.str();
    TokenId variable = id;
    while (true) {
      variable = source.previous(source.previous(variable));
      if (source.is(variable, "]"))
        variable = source.previous(source[variable].partner);
      if (!source.isIdentifier(variable))
        return nullptr;
      if (const Mapping *field = fieldOfVariable(variable, path))
        return field;
      if (!isMemberAccess(source, variable))
        return nullptr;
      path.insert(0, source[variable].text.str() + ".");
    }
  }

  const Mapping *fieldOfVariable(TokenId variable, llvm::StringRef path) const {
    for (TokenId id = variable; id-- > 0;) {
      if (!source.is(id, source[variable].text))
        continue;
      TokenId type = source.previous(id);
      while (llvm::is_contained({"*", "&", "const"}, source[type].text))
        type = source.previous(type);
      llvm::StringRef name = source[type].text;
      const Mapping *mapping = catalog.find(name);
      for (unsigned depth = 0; mapping && mapping->kind == NameKind::Type && depth < 4; ++depth) {
        name = llvm::StringRef(mapping->type).rtrim(" *");
        name.consume_front("struct ");
        mapping = catalog.find(name);
      }
      if (mapping || followsType(source, id))
        return catalog.findField(name, path);
    }
    return nullptr;
  }

  const ProjectFile &file;
  const LexedFile &source;
  const FileFacts &facts;
  const ProjectIndex &index;
  const Catalog &catalog;
  std::set<std::string> libraries;
  llvm::StringMap<NameUse> usesInFile;
  llvm::StringMap<TokenId> shadowedUntil;
};

} // namespace

Meanings::Meanings(const ProjectFile &file, const ProjectIndex &index, const Catalog &catalog)
    : isCuda(file.source->size()) {
  MeaningFinder finder(file, index, catalog);
  for (TokenId id = 0; id < isCuda.size(); ++id)
    if (Meaning meaning = finder.of(id); meaning.cuda) {
      isCuda.set(id);
      byToken[id] = meaning;
    }
}

bool isNameInCode(const LexedFile &source, TokenId id) {
  const Directive *directive = source.directiveOf(id);
  if (!directive || !source.isIdentifier(id))
    return source.isIdentifier(id);
  if (directive->isCondition())
    return !source.is(source.previous(source[id].parent), "__has_include");
  if (directive->name == "pragma")
    return source.is(directive->operand(), "unroll");
  return (directive->name == "define" || directive->name == "undef") &&
         !isMacroParameter(source, id) && !source.is(source.previous(id), "##") &&
         !source.is(source.next(id), "##");
}

} // namespace cu2hip
