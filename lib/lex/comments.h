// Saves the comments of code that an edit replaces.
#pragma once

#include "lex/edits.h"

namespace cu2hip {

/// `pieces`, with each comment in `range` that they leave out. Those go at the end, before a
/// closing parenthesis if there is one.
std::vector<Piece> keepingComments(const LexedFile &file, Range range, std::vector<Piece> pieces);

} // namespace cu2hip
