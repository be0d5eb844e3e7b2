// The little C++ syntax that rules read from tokens, so that they work in macros and in #if arms
// that were never parsed.
#pragma once

#include "lex/lexed_file.h"

#include <optional>

namespace cu2hip {

struct ArgumentList {
  TokenId open = none;
  TokenId close = none;
  std::vector<TokenSpan> arguments;
};

/// The parenthesised arguments that follow `name`, past any template arguments. None if there are
/// none, or if a directive stands among them.
std::optional<ArgumentList> argumentsAfter(const LexedFile &file, TokenId name);

/// The comma-separated parts from `begin` up to, but not including, `end`. A part may be empty.
std::vector<TokenSpan> splitAtCommas(const LexedFile &file, TokenId begin, TokenId end);

/// The '>' that ends the template arguments that `less` opens, or `none` if it is a comparison.
TokenId templateArgumentsEnd(const LexedFile &file, TokenId less);

/// Whether a cast or a unary operator can go before `span` with no parentheses.
bool isCastOperand(const LexedFile &file, TokenSpan span);

/// Whether the name is the operand of `defined`, #ifdef or #ifndef.
bool isTestedForDefinition(const LexedFile &file, TokenId name);

/// Whether the name is the one that a #define or #undef is about.
bool isMacroBeingDefined(const LexedFile &file, TokenId name);

/// Whether the name is a parameter of the macro in whose definition it stands.
bool isMacroParameter(const LexedFile &file, TokenId name);

/// Whether the name follows '.' or '->'.
bool isMemberAccess(const LexedFile &file, TokenId name);

/// The last token of the class or namespace before `name`'s '::', or `none` if it has none.
TokenId qualifierOf(const LexedFile &file, TokenId name);

/// Whether the name follows something like a type, as a name that is being declared does.
bool followsType(const LexedFile &file, TokenId name);

/// The whole lines that `range` is on, if it has them to itself; otherwise `range`.
Range withOwnLines(const LexedFile &file, Range range);

/// The tokens from each `#pragma` in a macro's body to the body's end. nvcc obeys such a pragma.
std::vector<TokenSpan> findPragmasInMacros(const LexedFile &file);

/// The declaration that `name` is declared in, without its ';'. Empty if it is not written whole.
TokenSpan declarationAround(const LexedFile &source, TokenId name);

/// The brackets of one kernel launch. nvcc lets blanks split them, as in `k<< <1, 1>> >()`.
struct Launch {
  Range open;
  Range close;
};

std::vector<Launch> findLaunches(const LexedFile &file);

} // namespace cu2hip
