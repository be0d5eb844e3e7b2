#include "rewriter/model/project_index.h"

#include "lex/standard_headers.h"
#include "lex/syntax.h"

namespace cu2hip {
namespace {

llvm::StringRef lastPart(llvm::StringRef path) { return path.substr(path.rfind('.') + 1); }

void addCudaLikeName(ProjectIndex &index, const ProjectFile &file, TokenId id,
                     const Mapping *mapping) {
  const LexedFile &source = *file.source;
  llvm::StringRef name = source[id].text;
  auto use = file.facts->names.find(source[id].range.begin);
  bool isOwn = use != file.facts->names.end() && use->second.own;
  if (isOwn && use->second.cuda && use->second.redeclared && !mapping->replacement.gap &&
      !llvm::StringRef(mapping->replacement.hip).contains("::"))
    index.redeclared.add(name, file);
  if (isOwn || isMacroBeingDefined(source, id) || followsType(source, id) ||
      source.is(source.next(id), "="))
    index.declared.add(name, file);
  // A member's declaration is not told from a variable's, so only uses count.
  if (isOwn && !isMemberAccess(source, id) && qualifierOf(source, id) == none &&
      (!followsType(source, id) || source[id].parent == none))
    index.own.add(name, file);
}

void addChangingFields(ProjectIndex &index, const Catalog &catalog) {
  for (const Table &table : catalog.tables())
    for (const Mapping &mapping : table.mappings)
      for (const Mapping &child : mapping.children)
        if (child.kind == NameKind::Field && !portsAsItIs(child))
          index.changingFields.insert(lastPart(child.cuda));
  // It keeps its name, but not its value.
  index.changingFields.insert("warpSize");
}

/// The macro of `#ifdef M`, `#if M` or `#if defined(M)`, also after `#elif`; otherwise empty.
llvm::StringRef soleMacroOf(const LexedFile &source, const Directive &directive) {
  llvm::StringRef macro;
  if (!llvm::is_contained({"ifdef", "if", "elif"}, directive.name))
    return "";
  for (TokenId id = directive.operand(); id <= directive.tokens.last; ++id)
    if (!llvm::is_contained({"defined", "(", ")"}, source[id].text) &&
        !std::exchange(macro, source[id].text).empty())
      return "";
  return macro;
}

bool isNvcc(llvm::StringRef name) { return name == "__NVCC__" || name == "__CUDACC__"; }
bool isHip(llvm::StringRef name) { return name == "__HIP__" || name == "__HIPCC__"; }

/// Whether one #if has an arm for each of the two compilers.
bool choosesByCompiler(const LexedFile &source) {
  std::set<unsigned> withNvcc;
  std::set<unsigned> withHip;
  for (const Arm &arm : source.arms().drop_front()) {
    llvm::StringRef macro = soleMacroOf(source, source.directives()[arm.directive]);
    if (isNvcc(macro) || isHip(macro))
      (isNvcc(macro) ? withNvcc : withHip).insert(arm.chain);
  }
  return llvm::any_of(withNvcc, [&](unsigned chain) { return withHip.contains(chain); });
}

bool hasTwinArms(const LexedFile &source) {
  return llvm::any_of(source.arms().drop_front(), [&](const Arm &second) {
    const Directive &opening = source.directives()[second.directive];
    const Directive *closing =
        opening.tokens.first == 0 ? nullptr : source.directiveOf(opening.tokens.first - 1);
    if (!closing || closing->name != "endif" || closing->tokens.first == 0)
      return false;
    // The last token before the #endif may be that of an inner one, which is in the same arm.
    const Arm &first = source.arms()[source[closing->tokens.first - 1].arm];
    if (first.directive == none || first.parent != second.parent ||
        source.directives()[first.directive].name == "elif")
      return false;
    llvm::StringRef one = soleMacroOf(source, source.directives()[first.directive]);
    llvm::StringRef other = soleMacroOf(source, opening);
    return (isNvcc(one) && isHip(other)) || (isHip(one) && isNvcc(other));
  });
}

} // namespace

std::vector<const Include *> ProjectFile::missingIncludes() const {
  std::vector<const Include *> missing;
  for (const Include &include : source->includes()) {
    TokenId hash = source->directives()[include.directive].tokens.first;
    if (auto target = facts->includes.find((*source)[hash].range.begin);
        target != facts->includes.end() && !target->second.found && !include.name.empty())
      missing.push_back(&include);
  }
  return missing;
}

ProjectIndex::ProjectIndex(llvm::ArrayRef<ProjectFile> files, const Catalog &catalog,
                           bool isForNvrtc) {
  llvm::StringMap<std::pair<const ProjectFile *, bool>> lastSeen;
  for (const ProjectFile &file : files) {
    const LexedFile &source = *file.source;
    for (TokenId id = 0; id < source.size(); ++id) {
      if (!source.isIdentifier(id))
        continue;
      llvm::StringRef name = source[id].text;
      auto &[lastFile, isCudaLike] = lastSeen[name];
      if (!lastFile)
        isCudaLike = catalog.find(name) || catalog.findByPrefix(name);
      if (std::exchange(lastFile, &file) != &file)
        spelled.add(name, file);
      if (isCudaLike)
        addCudaLikeName(*this, file, id, catalog.find(name));
    }
    if (llvm::any_of(file.missingIncludes(),
                     [](const Include *include) { return !isStandardHeader(include->name); }))
      readersLackingHeader |= file.readers;
    if (hasTwinArms(source) || (isForNvrtc && choosesByCompiler(source)))
      readersOfCudaOnly |= file.readers;
    for (const Directive &directive : source.directives())
      if (directive.name == "define")
        macros[source[directive.operand()].text].push_back({&file, &directive});
  }
  addChangingFields(*this, catalog);
}

std::vector<MacroDefinition> Macros::named(llvm::StringRef name) const {
  std::vector<MacroDefinition> visible;
  if (auto found = index.macros.find(name); found != index.macros.end())
    llvm::copy_if(found->second, std::back_inserter(visible),
                  [&](const MacroDefinition &each) { return each.file->isReadWith(file); });
  return visible;
}

bool isDistinctive(llvm::StringRef name, const Catalog &catalog) {
  constexpr size_t longestOrdinaryWord = 5;
  return name.starts_with("__") || catalog.findByPrefix(name) ||
         (name.starts_with_insensitive("cu") && name.size() > longestOrdinaryWord);
}

bool portsAsItIs(const Mapping &mapping) {
  const Replacement &replacement = mapping.replacement;
  return replacement.hip == lastPart(mapping.cuda) && mapping.calls.empty() &&
         replacement.include.empty() && replacement.note.empty() && replacement.differs.empty();
}

} // namespace cu2hip
