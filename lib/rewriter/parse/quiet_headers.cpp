#include "rewriter/parse/quiet_headers.h"

#include <clang/AST/Attr.h>
#include <clang/AST/DeclCXX.h>
#include <clang/AST/DeclTemplate.h>
#include <clang/Lex/Preprocessor.h>
#include <llvm/ADT/SetOperations.h>
#include <llvm/ADT/SetVector.h>

namespace cu2hip {
namespace {

/// Declarations are met in their order, so only a use before a definition needs another round.
constexpr unsigned mostRounds = 8;
/// Relating the headers to each other takes the square of their number, and Boost has thousands.
constexpr size_t mostInclusions = 1000;

/// The declaration at namespace scope that `declaration` is written in.
const clang::Decl &outermost(const clang::Decl &declaration) {
  const clang::Decl *outer = &declaration;
  while (llvm::isa<clang::RecordDecl, clang::FunctionDecl>(outer->getLexicalDeclContext()))
    outer = llvm::cast<clang::Decl>(outer->getLexicalDeclContext());
  return *outer;
}

/// The name by which other code reaches it: a member's is that of its class.
const clang::IdentifierInfo *nameOf(const clang::Decl &declaration) {
  if (const auto *owner = llvm::dyn_cast<clang::RecordDecl>(declaration.getDeclContext()))
    return nameOf(*owner);
  const auto *named = llvm::dyn_cast<clang::NamedDecl>(&declaration);
  return named ? named->getIdentifier() : nullptr;
}

} // namespace

class QuietHeaders::FileWatcher : public clang::PPCallbacks {
public:
  explicit FileWatcher(QuietHeaders &headers) : headers(headers) {}

  void LexedFileChanged(clang::FileID file, LexedFileChangeReason,
                        clang::SrcMgr::CharacteristicKind, clang::FileID,
                        clang::SourceLocation) override {
    headers.enter(file);
  }

private:
  QuietHeaders &headers;
};

QuietHeaders::QuietHeaders(const Setup &setup, Collector &collector,
                           clang::Preprocessor &preprocessor)
    : setup(setup), collector(collector) {
  preprocessor.addPPCallbacks(std::make_unique<FileWatcher>(*this));
}

void QuietHeaders::enter(clang::FileID file) {
  current = nullptr;
  const std::string *path = collector.pathOf(file);
  if (!path || file == collector.sourceManager.getMainFileID())
    return;
  current = &inclusions[file];
  current->history = &setup.histories[setup.kind + *path];
}

void QuietHeaders::addToken(const clang::Token &token) {
  if (!current || token.isAnnotation())
    return;
  llvm::StringRef text;
  if (token.isLiteral()) {
    if (token.getLiteralData())
      text = {token.getLiteralData(), token.getLength()};
  } else if (const clang::IdentifierInfo *name = token.getIdentifierInfo()) {
    text = name->getName();
    current->names.insert(name);
    current->words.emplace_back(collector.sourceManager.getExpansionLoc(token.getLocation()), name);
  }
  current->tokens = llvm::hash_combine(current->tokens, token.getKind(), text);
}

clang::FileID QuietHeaders::fileOf(const clang::Decl &declaration) const {
  return collector.sourceManager.getFileID(
      collector.sourceManager.getExpansionLoc(declaration.getLocation()));
}

unsigned QuietHeaders::offsetOf(const clang::Decl &declaration) const {
  return collector.sourceManager.getDecomposedExpansionLoc(declaration.getLocation()).second;
}

bool QuietHeaders::skips(const clang::Decl &function) {
  // A template's facts depend on its arguments, and the passes follow calls in device code.
  if (!setup.maySkip || function.isTemplated() || function.hasAttr<clang::CUDADeviceAttr>() ||
      function.hasAttr<clang::CUDAGlobalAttr>())
    return false;
  const clang::Decl &outer = outermost(function);
  auto inclusion = inclusions.find(fileOf(function));
  if (inclusion == inclusions.end() || fileOf(outer) != inclusion->first)
    return false;
  const HeaderHistory &history = *inclusion->second.history;
  bool isSkipped = history.quiet.contains(offsetOf(outer)) && history.isWorthSkipping();
  inclusion->second.hasSkipped |= isSkipped;
  return isSkipped;
}

/// By its name alone, which errs on the safe side.
void QuietHeaders::addUsers(const clang::NamedDecl &declaration) {
  clang::FileID file = fileOf(declaration);
  for (auto &[id, inclusion] : inclusions)
    if (id != file && inclusion.names.contains(declaration.getIdentifier()) &&
        collector.sourceManager.isBeforeInTranslationUnit(declaration.getLocation(),
                                                          inclusion.words.back().first))
      inclusion.uses.insert(file);
}

void QuietHeaders::addDeclaration(const clang::Decl &declaration) {
  if (!collector.isInProject(declaration.getLocation()))
    return;
  if (const auto *named = llvm::dyn_cast<clang::NamedDecl>(&declaration);
      named && named->getIdentifier() &&
      declaration.getDeclContext()->getRedeclContext()->isFileContext())
    addUsers(*named);

  const auto *pattern = llvm::dyn_cast<clang::TemplateDecl>(&declaration);
  const clang::Decl *inner =
      pattern && pattern->getTemplatedDecl() ? pattern->getTemplatedDecl() : &declaration;
  if (auto inclusion = inclusions.find(fileOf(declaration)); inclusion != inclusions.end()) {
    // A header that is included within a class sees that class's members.
    if (const auto *outer = llvm::dyn_cast<clang::TagDecl>(declaration.getLexicalDeclContext()))
      inclusion->second.uses.insert(fileOf(*outer));
    else if (!llvm::isa<clang::NamespaceDecl, clang::LinkageSpecDecl>(declaration))
      inclusion->second.declarations.push_back(&declaration);
    if (llvm::isa<clang::FunctionDecl>(inner))
      for (const clang::Decl *other : inner->redecls())
        if (collector.isInProject(other->getLocation()))
          inclusion->second.uses.insert(fileOf(*other));
  }
  if (llvm::isa<clang::TagDecl, clang::NamespaceDecl, clang::LinkageSpecDecl>(inner))
    for (const clang::Decl *member : llvm::cast<clang::DeclContext>(inner)->noload_decls())
      addDeclaration(*member);
}

std::optional<llvm::hash_code> QuietHeaders::fingerprint(clang::FileID file) const {
  // Which passes ran depends on the libraries.
  llvm::hash_code hash = llvm::hash_combine(collector.libraries.empty(), collector.isLastSide);
  llvm::SetVector<clang::FileID> reached;
  reached.insert(file);
  for (size_t next = 0; next < reached.size(); ++next) {
    auto found = inclusions.find(reached[next]);
    if (found == inclusions.end())
      return std::nullopt;
    const Inclusion &inclusion = found->second;
    if (llvm::any_of(collector.contestedNames, [&](const clang::IdentifierInfo *name) {
          return inclusion.names.contains(name);
        }))
      return std::nullopt;
    hash = llvm::hash_combine(hash, inclusion.tokens);
    reached.insert_range(inclusion.uses);
  }
  return hash;
}

QuietHeaders::Words QuietHeaders::wordsOf(const clang::Decl &declaration,
                                          const Inclusion &inclusion) const {
  clang::CharSourceRange range =
      collector.sourceManager.getExpansionRange(declaration.getSourceRange());
  Words words = inclusion.words;
  words = {
      llvm::partition_point(words, [&](const Word &word) { return word.first < range.getBegin(); }),
      words.end()};
  return words.take_while([&](const Word &word) { return word.first <= range.getEnd(); });
}

bool QuietHeaders::isLoud(const clang::Decl &declaration, const Inclusion &inclusion,
                          const Names &loudNames) const {
  clang::CharSourceRange range =
      collector.sourceManager.getExpansionRange(declaration.getSourceRange());
  if (auto remark = collector.remarks.lower_bound(range.getBegin());
      remark != collector.remarks.end() && *remark <= range.getEnd())
    return true;
  return llvm::any_of(wordsOf(declaration, inclusion),
                      [&](const Word &word) { return loudNames.contains(word.second); });
}

/// A use can instantiate a template, and some passes follow calls, so loudness spreads to users.
std::optional<llvm::DenseSet<const clang::Decl *>> QuietHeaders::findLoud() const {
  llvm::DenseSet<const clang::Decl *> loud;
  Names names;
  for (unsigned round = 0; round < mostRounds; ++round) {
    size_t before = names.size();
    for (const Inclusion &inclusion : llvm::make_second_range(inclusions))
      for (const clang::Decl *declaration : inclusion.declarations) {
        if (loud.contains(declaration) || !isLoud(*declaration, inclusion, names))
          continue;
        loud.insert(declaration);
        if (const clang::IdentifierInfo *name = nameOf(*declaration))
          names.insert(name);
        // An operator is used without being named.
        else if (llvm::isa<clang::FunctionTemplateDecl>(declaration))
          return std::nullopt;
      }
    if (names.size() == before)
      return loud;
  }
  return std::nullopt;
}

void QuietHeaders::learn() {
  std::vector<std::pair<const Inclusion *, llvm::hash_code>> news;
  for (const auto &[file, inclusion] : inclusions)
    if (std::optional<llvm::hash_code> found = fingerprint(file);
        found && !inclusion.declarations.empty() &&
        !inclusion.history->fingerprints.contains(*found))
      news.emplace_back(&inclusion, *found);
  auto loud = news.empty() ? std::nullopt : findLoud();
  if (!loud)
    return;
  for (auto [inclusion, found] : news) {
    HeaderHistory &history = *inclusion->history;
    llvm::DenseSet<unsigned> quiet;
    for (const clang::Decl *declaration : inclusion->declarations)
      quiet.insert(offsetOf(*declaration));
    // One macro can expand to several declarations.
    size_t loudWords = 0;
    for (const clang::Decl *declaration : inclusion->declarations)
      if (loud->contains(declaration)) {
        quiet.erase(offsetOf(*declaration));
        loudWords += wordsOf(*declaration, *inclusion).size();
      }
    // A header that is mostly about CUDA has little to skip, and often a new fingerprint.
    if (2 * loudWords > inclusion->words.size())
      quiet.clear();
    if (!history.fingerprints.empty())
      llvm::set_intersect(quiet, history.quiet);
    history.quiet = std::move(quiet);
    history.fingerprints.insert(found);
  }
}

bool QuietHeaders::finish(llvm::ArrayRef<clang::Decl *> declarations) {
  bool isAffordable = inclusions.size() <= mostInclusions;
  if (isAffordable)
    for (const clang::Decl *declaration : declarations)
      addDeclaration(*declaration);
  bool holds = true;
  for (const auto &[file, inclusion] : inclusions) {
    if (!inclusion.hasSkipped)
      continue;
    std::optional<llvm::hash_code> found = isAffordable ? fingerprint(file) : std::nullopt;
    bool isKnown = found && inclusion.history->fingerprints.contains(*found);
    ++(isKnown ? inclusion.history->successes : inclusion.history->surprises);
    holds &= isKnown;
  }
  if (holds && isAffordable)
    learn();
  return holds;
}

} // namespace cu2hip
