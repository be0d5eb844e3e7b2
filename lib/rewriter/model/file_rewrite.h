// One file while the rules work on it: what they read, and where their edits and findings go.
#pragma once

#include "lex/edits.h"
#include "rewriter/model/arms.h"
#include "rewriter/model/meanings.h"

#include <llvm/ADT/Twine.h>

namespace cu2hip {

class FileRewrite;

/// What the files of one run share.
struct ProjectRewrite {
  const RewriteRequest &request;
  const Catalog &catalog;
  const Facts &facts;
  const ProjectIndex &index;
  std::map<std::string, FileRewrite> &files;

  /// Null for a file that is not rewritten.
  FileRewrite *find(const std::string &path) const;
};

/// Edits in an untouched #if arm are ignored, and so are findings outside live arms.
class FileRewrite {
public:
  FileRewrite(const ProjectRewrite &project, const ProjectFile &file, std::vector<ArmPolicy> arms);

  const ProjectRewrite &project;
  const ProjectFile &file;
  const LexedFile &source;
  const FileFacts &facts;
  const Macros macros{project.index, file};

  Meaning meaning(TokenId id) const { return meanings[id]; }
  /// Those that have a meaning, claimed or not.
  auto cudaTokens() const { return meanings.cudaTokens(); }
  const ArmPolicy &policy(unsigned arm) const { return arms[arm]; }
  /// The CUDA name that the token certainly is, if no rule has dealt with it.
  const Mapping *cudaName(TokenId id) const {
    Meaning found = meanings[id];
    return found.cuda && !found.isAmbiguous && isOpen(id) ? found.cuda : nullptr;
  }
  /// The tokens for which cudaName gives `name`.
  std::vector<TokenId> usesOf(llvm::StringRef name) const;
  /// The sites of one kind, in source order.
  template <class Site> std::vector<Site> sites() const {
    std::vector<Site> found = unpack<Site>(facts.sites);
    std::erase_if(found,
                  [&](const Site &site) { return fateAt(site.range.begin) == ArmFate::ForAmd; });
    return found;
  }

  /// Whether a cast can go before `span` with no parentheses, whatever its macros expand to.
  bool takesCast(TokenSpan span) const;

  /// As Directive::atFileScope, with the braces that the project's macros open and close.
  bool isAtFileScope(const Directive &directive) const;

  bool hasArmForAmd() const;
  /// False in the arms that the author wrote with HIP in mind, but for names that HIP lacks.
  bool isToBePorted(TokenId id) const;
  /// Whether the token is still for some rule to deal with.
  bool isOpen(TokenId id) const;
  /// Keeps later rules off these tokens.
  void claim(TokenSpan span);
  void claim(Range range);

  void edit(Range range, std::vector<Piece> pieces);
  void replace(Range range, const llvm::Twine &text) { edit(range, {text.str()}); }
  void wrap(Range range, const llvm::Twine &before, const llvm::Twine &after);
  /// Puts a C cast before the expression.
  void cast(Range range, llvm::StringRef type);
  /// Takes the text out, with its lines if it has them to itself, and claims it.
  void remove(Range range);
  /// Respells a name, keeping a line splice in it where it can, and claims it.
  void rename(TokenId id, llvm::StringRef name);
  /// Sees that `include` is included before the token.
  void require(llvm::StringRef include, TokenId id);
  /// Counts a use of `mapping` that was ported.
  void countMapped(const Mapping &mapping);

  void report(const Rule &rule, Severity severity, Range range, const llvm::Twine &message,
              const llvm::Twine &advice = "", TargetScope scope = TargetScope::All);
  /// An error for code that will not compile, as far as our own parse can tell.
  void forecast(const Rule &rule, Range range, const llvm::Twine &message,
                const llvm::Twine &advice = "");

  /// Each include that rules asked for, with the tokens that need it.
  std::map<std::string, std::set<TokenId>> required;
  /// What `finish` returns, but for the text.
  RewrittenFile result;

  RewrittenFile finish();

private:
  ArmFate fateAt(unsigned offset) const;
  bool isMissingInHip(TokenId id) const;
  bool isAboutNextName(Range range) const;

  std::vector<ArmPolicy> arms;
  Meanings meanings;
  std::vector<bool> claimed;
  std::vector<Edit> edits;
  /// From each of these tokens on, the number of braces that macros have left open.
  mutable std::optional<std::map<TokenId, int>> macroDepths;
};

} // namespace cu2hip
