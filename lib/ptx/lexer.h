// Splits PTX into tokens, and that of an asm statement also into references to its operands.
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
  /// The lexer gives neither of these. They stand for a name that has been looked up: C++ for a
  /// value or a label, and for a generic pointer to a variable.
  Code,
  Pointer,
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

enum class Origin { AsmStatement, Module };

/// Never fails: a character that PTX does not have becomes punctuation.
LexedText lex(llvm::StringRef text, Origin origin = Origin::AsmStatement);

} // namespace cu2hip::ptx
