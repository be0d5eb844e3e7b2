#include "rewriter/model/file_rewrite.h"

#include "lex/syntax.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <tuple>

namespace cu2hip {

namespace {

/// Negative for a macro that closes them. Of several definitions, the first that has any counts.
int bracesOpenedBy(llvm::StringRef macro, const Macros &macros, unsigned nesting = 2) {
  for (const auto &[file, directive] : macros.named(macro)) {
    const LexedFile &source = *file->source;
    int opened = 0;
    for (TokenId id = directive->operand() + 1; id <= directive->tokens.last; ++id) {
      opened += int{source.is(id, "{")} - int{source.is(id, "}")};
      if (nesting > 0 && source.isIdentifier(id) && source[id].parent == none)
        opened += bracesOpenedBy(source[id].text, macros, nesting - 1);
    }
    if (opened != 0)
      return opened;
  }
  return 0;
}

} // namespace

FileRewrite *ProjectRewrite::find(const std::string &path) const {
  auto found = files.find(path);
  return found == files.end() ? nullptr : &found->second;
}

FileRewrite::FileRewrite(const ProjectRewrite &project, const ProjectFile &file,
                         std::vector<ArmPolicy> arms)
    : project(project), file(file), source(*file.source), facts(*file.facts),
      result{.path = file.path}, arms(std::move(arms)),
      meanings(file, project.index, project.catalog), claimed(source.size()) {}

bool FileRewrite::isOpen(TokenId id) const {
  return id < source.size() && !claimed[id] && isToBePorted(id);
}

bool FileRewrite::isToBePorted(TokenId id) const {
  ArmFate fate = arms[source[id].arm].fate;
  return fate == ArmFate::ForAmd ? isMissingInHip(id) : fate != ArmFate::Untouched;
}

bool FileRewrite::isMissingInHip(TokenId id) const {
  if (const Directive *directive = source.directiveOf(id);
      directive && directive->name == "include") {
    const auto *include = llvm::find_if(source.includes(), [&](const Include &each) {
      return each.directive == source[id].directive;
    });
    const Mapping *header =
        include == source.includes().end() ? nullptr : project.catalog.findHeader(include->name);
    return header && header->replacement.hip != header->cuda;
  }
  // The project may adapt a name itself, with a macro. HIP has most of those that start with `__`.
  const Mapping *mapping = meanings[id].cuda;
  llvm::StringRef name = source[id].text;
  return mapping && mapping->replacement.hip != name && !macros.contains(name) &&
         mapping->hipWhenTested.empty() &&
         (name.starts_with("__")
              ? name.starts_with("__nv")
              : isDistinctive(name, project.catalog) || mapping->kind == NameKind::Namespace);
}

bool FileRewrite::isAtFileScope(const Directive &directive) const {
  if (!macroDepths) {
    macroDepths.emplace()[0] = 0;
    int depth = 0;
    for (TokenId id = 0; id < source.size(); ++id)
      if (source[id].parent == none && source.isIdentifier(id) && !source.directiveOf(id))
        if (int opened = bracesOpenedBy(source[id].text, macros))
          (*macroDepths)[id] = depth += opened;
  }
  return directive.atFileScope &&
         std::prev(macroDepths->upper_bound(directive.tokens.first))->second <= 0;
}

bool FileRewrite::hasArmForAmd() const {
  return llvm::any_of(arms, [](const ArmPolicy &arm) { return arm.fate == ArmFate::ForAmd; });
}

std::vector<TokenId> FileRewrite::usesOf(llvm::StringRef name) const {
  std::vector<TokenId> uses;
  for (TokenId id : cudaTokens())
    if (const Mapping *mapping = cudaName(id); mapping && mapping->cuda == name)
      uses.push_back(id);
  return uses;
}

bool FileRewrite::takesCast(TokenSpan span) const {
  return isCastOperand(source, span) && !macros.contains(source[span.first].text);
}

void FileRewrite::claim(TokenSpan span) {
  for (TokenId id = span.first; id <= span.last && id < source.size(); ++id)
    claimed[id] = true;
}

void FileRewrite::claim(Range range) {
  for (TokenId id = source.tokenAt(range.begin);
       id < source.size() && source[id].range.begin < range.end; ++id)
    claimed[id] = true;
}

ArmFate FileRewrite::fateAt(unsigned offset) const {
  return arms[source[source.tokenAt(offset)].arm].fate;
}

/// As the removal of `struct` before a name is.
bool FileRewrite::isAboutNextName(Range range) const {
  TokenId next = source.tokenAt(range.end);
  return next == source.tokenAt(range.begin) + 1 && source[next].range.begin == range.end &&
         isToBePorted(next);
}

void FileRewrite::edit(Range range, std::vector<Piece> pieces) {
  // An insertion goes between tokens, so it is in the arm of neither.
  if (range.size() == 0 || isToBePorted(source.tokenAt(range.begin)) ||
      (fateAt(range.begin) == ArmFate::ForAmd && isAboutNextName(range)))
    edits.push_back({range, std::move(pieces)});
}

void FileRewrite::wrap(Range range, const llvm::Twine &before, const llvm::Twine &after) {
  edit(range, {before.str(), range, after.str()});
}

void FileRewrite::cast(Range range, llvm::StringRef type) {
  bool isBare = takesCast(source.span(range));
  wrap(range, "(" + type + (isBare ? ")" : ")("), isBare ? "" : ")");
}

void FileRewrite::remove(Range range) {
  claim(range);
  Range lines = withOwnLines(source, range);
  llvm::StringRef before = source.text().take_front(range.begin);
  llvm::StringRef after = source.text().drop_front(range.end);
  if (lines == range && (before.empty() || llvm::isSpace(before.back())))
    lines.end += after.size() - after.ltrim(" \t").size();
  edit(lines, {});
}

void FileRewrite::rename(TokenId id, llvm::StringRef name) {
  claim(TokenSpan{id, id});
  Range range = source[id].range;
  if (name == source[id].text)
    return;
  size_t splice = source.text(range).find('\\');
  if (splice != llvm::StringRef::npos && name.consume_back(source[id].text.substr(splice)))
    range.end = range.begin + splice;
  replace(range, name);
}

void FileRewrite::require(llvm::StringRef include, TokenId id) {
  if (!include.empty() && isToBePorted(id))
    required[include.str()].insert(id);
}

void FileRewrite::countMapped(const Mapping &mapping) {
  ++result.namesMapped;
  ++result.mappedNames[{mapping.cuda, mapping.replacement.hip}];
  ++result.namesByLibrary[mapping.library];
  result.libraries.insert(mapping.library);
}

void FileRewrite::report(const Rule &rule, Severity severity, Range range,
                         const llvm::Twine &message, const llvm::Twine &advice, TargetScope scope) {
  if (fateAt(range.begin) != ArmFate::Live)
    return;
  Range line = source.lineRange(range.begin);
  TokenId token = source.tokenAt(range.begin);
  const Directive *directive = source.directiveOf(token);
  bool isActive = facts.activeArms.contains(source[token].arm);
  bool isCompiled = isActive && !(directive && directive->name == "define");
  result.findings.push_back({.file = file.path,
                             .line = source.lineOf(range.begin),
                             .column = range.begin - line.begin + 1,
                             .length = std::min(range.end, line.end) - range.begin,
                             .severity = severity,
                             .rule = rule.id.str(),
                             .message = message.str(),
                             .advice = advice.str(),
                             .sourceLine = source.text(line).str(),
                             .isSurelyCompiled = isCompiled,
                             .scope = scope,
                             .isSwitchedOff = !isActive && !file.standsAlone});
}

void FileRewrite::forecast(const Rule &rule, Range range, const llvm::Twine &message,
                           const llvm::Twine &advice) {
  // The missing header may declare or define anything, and is a finding itself.
  if (project.index.readersLackingHeader.contains(file.readers))
    return;
  size_t count = result.findings.size();
  report(rule, Severity::Error, range, message, advice);
  if (result.findings.size() > count)
    result.findings.back().isForecast = true;
}

RewrittenFile FileRewrite::finish() {
  EditedText edited = applyEdits(source, edits);
  result.changed = edited.text != source.text();
  result.text = std::move(edited.text);
  result.originalLines = std::move(edited.originalLines);
  for (const auto &target : llvm::make_second_range(facts.includes))
    result.includes.insert(target.projectFiles.begin(), target.projectFiles.end());

  auto key = [](const Finding &f) { return std::tie(f.line, f.column, f.rule, f.message); };
  llvm::sort(result.findings, [&](const Finding &a, const Finding &b) { return key(a) < key(b); });
  auto isSame = [&](const Finding &a, const Finding &b) { return key(a) == key(b); };
  result.findings.erase(llvm::unique(result.findings, isSame), result.findings.end());
  return std::move(result);
}

} // namespace cu2hip
