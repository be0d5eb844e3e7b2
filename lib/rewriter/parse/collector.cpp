#include "rewriter/parse/collector.h"

#include "rewriter/model/project_index.h"
#include "rewriter/parse/stubs.h"

#include <clang/Basic/FileManager.h>
#include <clang/Basic/IdentifierTable.h>
#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>

namespace cu2hip {

std::optional<Spot> Collector::projectFile(llvm::StringRef path, bool isSystemHeader) {
  llvm::SmallString<256> real;
  if (path.starts_with(StubFileSystem::root) || nameInToolkit(path) != path ||
      sourceManager.getFileManager().getVirtualFileSystem().getRealPath(path, real) ||
      !sources.owns(real, isSystemHeader))
    return std::nullopt;
  llvm::Expected<const LexedFile &> source = sources.read(real);
  if (!source) {
    llvm::consumeError(source.takeError());
    return std::nullopt;
  }
  auto entry = facts.files.try_emplace(real.str().str()).first;
  return Spot{&entry->first, &entry->second, &*source};
}

const Collector::FileInfo &Collector::infoOf(clang::FileID file) {
  auto [entry, isNew] = files.try_emplace(file);
  if (!isNew)
    return entry->second;
  if (clang::OptionalFileEntryRef opened = sourceManager.getFileEntryRefForID(file)) {
    entry->second.isStub = opened->getName().starts_with(StubFileSystem::root);
    entry->second.project =
        projectFile(opened->getName(),
                    sourceManager.isInSystemHeader(sourceManager.getLocForStartOfFile(file)));
  }
  return entry->second;
}

const std::string *Collector::pathOf(clang::FileID file) {
  const std::optional<Spot> &spot = infoOf(file).project;
  return spot ? spot->path : nullptr;
}

void Collector::remarkOn(clang::SourceLocation location) {
  if (location.isValid())
    remarks.insert(sourceManager.getExpansionLoc(location));
}

std::optional<Spot> Collector::spelling(clang::SourceLocation location) {
  if (location.isInvalid())
    return std::nullopt;
  if (isVisiting)
    remarkOn(location);
  auto [file, offset] = sourceManager.getDecomposedSpellingLoc(location);
  std::optional<Spot> spot = infoOf(file).project;
  TokenId token = spot ? spot->source->tokenAt(offset) : none;
  if (token == none)
    return std::nullopt;
  spot->range = (*spot->source)[token].range;
  return spot;
}

std::optional<Spot> Collector::spelling(clang::SourceRange range) {
  if (range.isInvalid())
    return std::nullopt;
  clang::CharSourceRange inFile = clang::Lexer::makeFileCharRange(
      clang::CharSourceRange::getTokenRange(range), sourceManager, language);
  std::optional<Spot> first = spelling(inFile.isValid() ? inFile.getBegin() : range.getBegin());
  if (first && inFile.isValid()) {
    first->range.end = sourceManager.getFileOffset(inFile.getEnd());
    return first;
  }

  // A macro that is used within another's argument.
  auto parameterOf = [&](clang::SourceLocation location) {
    clang::SourceLocation parameter;
    return sourceManager.isMacroArgExpansion(location, &parameter) ? parameter
                                                                   : clang::SourceLocation();
  };
  if (clang::SourceLocation parameter = parameterOf(range.getBegin());
      parameter.isValid() && parameter == parameterOf(range.getEnd()))
    if (std::optional<Spot> inner =
            spelling({sourceManager.getImmediateSpellingLoc(range.getBegin()),
                      sourceManager.getImmediateSpellingLoc(range.getEnd())}))
      return inner;

  // In a macro's body, an end that came from an argument is written as the parameter.
  auto inBody = [&](clang::SourceLocation location) {
    return sourceManager.isMacroArgExpansion(location)
               ? sourceManager.getImmediateExpansionRange(location).getBegin()
               : location;
  };
  clang::SourceLocation begin = inBody(range.getBegin());
  clang::SourceLocation end = inBody(range.getEnd());
  first = spelling(begin);
  std::optional<Spot> last = spelling(end);
  if (!first || !last || sourceManager.getFileID(begin) != sourceManager.getFileID(end))
    return std::nullopt;
  first->range.end = last->range.end;
  return first;
}

bool Collector::isInProject(clang::SourceLocation location) {
  return location.isValid() &&
         infoOf(sourceManager.getFileID(sourceManager.getExpansionLoc(location))).project;
}

bool Collector::isInStubs(clang::SourceLocation location) {
  return location.isValid() &&
         infoOf(sourceManager.getFileID(sourceManager.getExpansionLoc(location))).isStub;
}

bool Collector::isConditional(clang::SourceLocation location) {
  std::optional<Spot> spot = spelling(location);
  if (!spot)
    return false;
  const LexedFile &source = *spot->source;
  unsigned arm = source[source.tokenAt(spot->range.begin)].arm;
  return arm != 0 && !source.arms()[arm].isIncludeGuard;
}

bool Collector::isCuda() const { return language.CUDA; }

bool Collector::isCudaLike(const clang::IdentifierInfo *name) {
  if (!name)
    return false;
  auto [entry, isNew] = cudaLike.try_emplace(name);
  if (isNew)
    entry->second = catalog.find(name->getName()) || catalog.findByPrefix(name->getName());
  return entry->second;
}

bool Collector::standsIn(const Mapping &mapping, bool isConditional) const {
  const Replacement &replacement = mapping.replacement;
  if (replacement.gap || replacement.hip == mapping.cuda ||
      llvm::StringRef(replacement.hip).contains("::"))
    return false;
  return libraries.contains(mapping.library) ||
         (isConditional && isDistinctive(mapping.cuda, catalog));
}

void Collector::addName(clang::SourceLocation location, llvm::StringRef name, NameUse use) {
  std::optional<Spot> spot = spelling(location);
  // Implicit code borrows the locations of other tokens.
  if (spot && spot->source->is(spot->source->tokenAt(spot->range.begin), name))
    merge(spot->file->names[spot->range.begin], use);
}

std::optional<Spot> Collector::spellingOrExpansion(clang::SourceLocation location) {
  std::optional<Spot> spot = spelling(location);
  return spot ? spot : spelling(sourceManager.getExpansionLoc(location));
}

} // namespace cu2hip
