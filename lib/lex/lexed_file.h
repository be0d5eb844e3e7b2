// A file's tokens as written: every #if arm, no macro expanded, no comments.
#pragma once

#include "lex/range.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/StringRef.h>

#include <deque>
#include <string>
#include <vector>

namespace cu2hip {

/// An index into a file's tokens.
using TokenId = unsigned;
constexpr unsigned none = ~0U;

/// Keywords are identifiers here.
enum class TokenKind : unsigned char { Identifier, Number, String, Punctuation, Other };

struct Token {
  Range range;
  /// Without line splices.
  llvm::StringRef text;
  TokenKind kind = TokenKind::Other;
  /// The index of the directive that holds it.
  unsigned directive = none;
  /// The index of the #if arm that holds it. An arm's own #if line is outside it.
  unsigned arm = 0;
  /// For a bracket, its other half.
  TokenId partner = none;
  /// The innermost opening bracket around it. A directive's brackets are its own.
  TokenId parent = none;
};

/// The tokens from `first` to `last`, both included.
struct TokenSpan {
  TokenId first = none;
  TokenId last = none;

  bool empty() const { return first == none; }
};

struct Directive {
  /// From the '#' on.
  TokenSpan tokens;
  /// "include", "define"...
  llvm::StringRef name;
  /// Whether it is outside every bracket of the code around it, `extern "C"` blocks included.
  bool atFileScope = true;

  /// The token after the name, if any.
  TokenId operand() const { return tokens.first + 2 <= tokens.last ? tokens.first + 2 : none; }
  bool isCondition() const { return name.starts_with("if") || name.starts_with("elif"); }
};

/// The code between two of #if, #elif, #else and #endif. Arm 0 is the whole file.
struct Arm {
  unsigned parent = none;
  /// The first arm of its #if ... #endif.
  unsigned chain = none;
  unsigned directive = none;
  bool isIncludeGuard = false;
};

struct Include {
  unsigned directive = none;
  /// Empty when a macro gives the name.
  llvm::StringRef name;
  Range nameRange;
  bool angled = false;
};

class LexedFile {
public:
  explicit LexedFile(std::string text);
  // Tokens point into the text.
  LexedFile(const LexedFile &) = delete;
  LexedFile &operator=(const LexedFile &) = delete;

  llvm::StringRef text() const { return bytes; }
  llvm::StringRef text(Range range) const { return text().slice(range.begin, range.end); }
  llvm::ArrayRef<Token> tokens() const { return allTokens; }
  llvm::ArrayRef<Directive> directives() const { return allDirectives; }
  llvm::ArrayRef<Arm> arms() const { return allArms; }
  llvm::ArrayRef<Include> includes() const { return allIncludes; }

  TokenId size() const { return allTokens.size(); }
  /// An empty token for `none`, so that rules can look around without checking.
  const Token &operator[](TokenId id) const { return id < size() ? allTokens[id] : noToken; }
  bool is(TokenId id, llvm::StringRef spelling) const { return (*this)[id].text == spelling; }
  bool isIdentifier(TokenId id) const { return (*this)[id].kind == TokenKind::Identifier; }
  Range range(TokenSpan span) const {
    return {(*this)[span.first].range.begin, (*this)[span.last].range.end};
  }

  /// The tokens that `range` covers.
  TokenSpan span(Range range) const { return {tokenAt(range.begin), tokenAt(range.end - 1)}; }

  /// The neighbours of a token: within its directive, or else in the code, past any directives.
  TokenId next(TokenId id) const;
  TokenId previous(TokenId id) const;
  /// The first token that ends after `offset`, or `none`.
  TokenId tokenAt(unsigned offset) const;
  /// The directive that holds the token, or null.
  const Directive *directiveOf(TokenId id) const {
    unsigned index = (*this)[id].directive;
    return index == none ? nullptr : &allDirectives[index];
  }
  /// Whether the arm `inner` is `outer` or lies in it.
  bool armContains(unsigned outer, unsigned inner) const;

  /// Counted from 1.
  unsigned lineOf(unsigned offset) const;
  /// The line that holds `offset`, without its line end or a byte order mark.
  Range lineRange(unsigned offset) const;
  /// Where the line after the one that holds `offset` begins, or the end of the text.
  unsigned nextLineStart(unsigned offset) const;
  /// The file's own line end.
  llvm::StringRef newline() const;

private:
  void lex();
  void findDirectives(llvm::ArrayRef<bool> startsLine);
  void findArms();
  void findIncludeGuard();
  void matchBrackets();
  void findIncludes();
  void findLines();

  std::string bytes;
  std::deque<std::string> unspliced;
  std::vector<Token> allTokens;
  std::vector<Directive> allDirectives;
  std::vector<Arm> allArms;
  std::vector<Include> allIncludes;
  std::vector<unsigned> lineStarts;
  Token noToken;
};

} // namespace cu2hip
