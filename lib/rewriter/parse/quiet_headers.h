// Most of the code in a project's headers has nothing to do with CUDA, and yet every unit would
// parse it. A declaration is quiet if no pass and no error had anything to say about it, nor about
// one that it names. Later units skip the bodies of quiet host functions, and then check that the
// header, and those whose names it uses, expanded to the same tokens as before. So a unit's facts
// do not depend on which units came before it.
#pragma once

#include "rewriter/parse/collector.h"
#include "rewriter/parse/header_history.h"

namespace clang {
class NamedDecl;
} // namespace clang

namespace cu2hip {

/// Watches one parse.
class QuietHeaders {
public:
  struct Setup {
    HeaderHistories &histories;
    /// Parses of one kind have the same language, standard and prelude.
    std::string kind;
    bool maySkip = true;
  };

  QuietHeaders(const Setup &setup, Collector &collector, clang::Preprocessor &preprocessor);
  QuietHeaders(const QuietHeaders &) = delete;
  QuietHeaders &operator=(const QuietHeaders &) = delete;

  /// Takes each token that the parser gets.
  void addToken(const clang::Token &token);
  /// Whether the body of this function of the project is left out.
  bool skips(const clang::Decl &function);
  /// Comes after the passes. False if a body was skipped that may have had facts: the unit must
  /// then be parsed again without skipping.
  bool finish(llvm::ArrayRef<clang::Decl *> declarations);

private:
  class FileWatcher;
  using Names = llvm::DenseSet<const clang::IdentifierInfo *>;
  /// An identifier after macro expansion, with the place of its expansion.
  using Word = std::pair<clang::SourceLocation, const clang::IdentifierInfo *>;
  using Words = llvm::ArrayRef<Word>;

  struct Inclusion {
    HeaderHistory *history = nullptr;
    llvm::hash_code tokens{};
    std::vector<Word> words;
    Names names;
    /// Those at namespace scope.
    std::vector<const clang::Decl *> declarations;
    /// The files that declare what it names, or define what it declares.
    std::set<clang::FileID> uses;
    bool hasSkipped = false;
  };

  void enter(clang::FileID file);
  void addDeclaration(const clang::Decl &declaration);
  void addUsers(const clang::NamedDecl &declaration);
  clang::FileID fileOf(const clang::Decl &declaration) const;
  unsigned offsetOf(const clang::Decl &declaration) const;
  /// Of the file and all that it uses. Nothing if that takes in the unit's own file.
  std::optional<llvm::hash_code> fingerprint(clang::FileID file) const;
  Words wordsOf(const clang::Decl &declaration, const Inclusion &inclusion) const;
  bool isLoud(const clang::Decl &declaration, const Inclusion &inclusion,
              const Names &loudNames) const;
  /// The declarations of all headers that are not quiet. Nothing if that cannot be told.
  std::optional<llvm::DenseSet<const clang::Decl *>> findLoud() const;
  void learn();

  const Setup &setup;
  Collector &collector;
  std::map<clang::FileID, Inclusion> inclusions;
  /// The header that is being read, if it is the project's.
  Inclusion *current = nullptr;
};

} // namespace cu2hip
