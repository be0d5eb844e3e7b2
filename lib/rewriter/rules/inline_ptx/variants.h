// The strings that an asm statement has: one set, or one for each way that macros make them.
#pragma once

#include "rewriter/model/asm_syntax.h"
#include "rewriter/model/file_rewrite.h"

namespace cu2hip {

struct AsmVariant {
  std::string text;
  /// One for each operand.
  std::vector<std::string> constraints;
  /// The macro uses that the parser saw make it. None if it is only known from definitions.
  std::vector<Place> uses;
};

/// Whether the text and the constraints are all string literals.
bool isSpelledOut(const LexedFile &file, const AsmSyntax &syntax);

/// Empty if nothing tells what its macros give.
std::vector<AsmVariant> variantsOf(const FileRewrite &file, const AsmSite &site,
                                   const AsmSyntax &syntax);

/// String literals and macros that, once expanded and joined, equal `keyOf` one of the variants.
std::vector<Piece> keyExpression(const LexedFile &file, const AsmSyntax &syntax);

/// As a string literal.
std::string keyOf(const LexedFile &file, const AsmSyntax &syntax, const AsmVariant &variant);

} // namespace cu2hip
