// Where a new directive can go: at the start of a line, outside comments.
#pragma once

#include "lex/lexed_file.h"

namespace cu2hip {

struct Insertion {
  unsigned offset = 0;
  /// Whether code follows at once, so that a blank line should set the directive apart.
  bool isBeforeCode = false;
};

/// Below the leading comments, `#pragma once` and include guard, but above a comment that
/// describes the first declaration.
Insertion topOfFile(const LexedFile &file);

Insertion afterDirective(const LexedFile &file, const Directive &directive);

} // namespace cu2hip
