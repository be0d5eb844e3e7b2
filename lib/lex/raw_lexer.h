// Clang's lexer with no preprocessor, as the files of this folder use it.
#pragma once

#include <clang/Basic/LangOptions.h>
#include <clang/Lex/Lexer.h>

namespace cu2hip {

/// Calls `visit(token, begin, end)` with each token and its offsets. With `keepsAll`, comments and
/// white space are tokens too.
template <class Visit> void forEachRawToken(const std::string &text, bool keepsAll, Visit visit) {
  clang::LangOptions options;
  options.CPlusPlus = options.CPlusPlus11 = options.CPlusPlus14 = options.CPlusPlus17 = true;
  options.LineComment = options.RawStringLiterals = options.DollarIdents = options.CUDA = true;
  const char *start = text.data();
  clang::Lexer lexer(clang::SourceLocation(), options, start, start, start + text.size());
  lexer.SetKeepWhitespaceMode(keepsAll);
  clang::Token token;
  for (lexer.LexFromRawLexer(token); token.isNot(clang::tok::eof); lexer.LexFromRawLexer(token)) {
    auto end = static_cast<unsigned>(lexer.getBufferLocation() - start);
    visit(token, end - token.getLength(), end);
  }
}

/// The length of the backslash and line end that `text` starts with, or 0.
inline size_t spliceLength(llvm::StringRef text) {
  if (!text.starts_with("\\"))
    return 0;
  llvm::StringRef rest = text.drop_front().ltrim(" \t");
  if (!rest.consume_front("\r\n") && !rest.consume_front("\n") && !rest.consume_front("\r"))
    return 0;
  return text.size() - rest.size();
}

} // namespace cu2hip
