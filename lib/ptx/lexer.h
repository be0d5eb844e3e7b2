// Splits the text of an asm statement into PTX tokens and references to its operands.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace cu2hip::ptx {

enum class TokenKind {
  /// A name with its dotted parts: `ld.global.L2::128B`, `%tid.x`, `.reg`.
  Word,
  Number,
  /// `%0` or `%[name]`. Its text is the number or the name.
  Reference,
  String,
  Punctuation,
};

struct Token {
  TokenKind kind = TokenKind::Punctuation;
  /// With `%%` read as `%`.
  std::string text;
  unsigned offset = 0;

  bool is(llvm::StringRef punctuation) const {
    return kind == TokenKind::Punctuation && text == punctuation;
  }
};

struct Comment {
  /// With its delimiters, which are C++'s too.
  std::string text;
  unsigned offset = 0;
  /// Whether it follows code on its line.
  bool isTrailing = false;
};

struct LexedText {
  std::vector<Token> tokens;
  std::vector<Comment> comments;
};

/// Never fails: a character that PTX does not have becomes punctuation.
LexedText lex(llvm::StringRef text);

} // namespace cu2hip::ptx
