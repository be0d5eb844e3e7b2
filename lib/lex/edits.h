// Changes to a file's text. They nest: an edit may keep, move or repeat parts of what it replaces,
// and the edits inside those parts still apply.
#pragma once

#include "lex/lexed_file.h"

#include <variant>

namespace cu2hip {

/// New text, in which "\n" stands for the file's own line end, or a part of the original.
using Piece = std::variant<std::string, Range>;

struct Edit {
  Range range;
  std::vector<Piece> pieces;
};

struct EditedText {
  std::string text;
  /// For each line of `text`, the line of the original that it came from.
  std::vector<unsigned> originalLines;
};

/// Two edits must nest or be apart. Of two with one range, one that keeps some of the original
/// goes around one that does not, and otherwise the earlier goes around the later.
EditedText applyEdits(const LexedFile &file, llvm::ArrayRef<Edit> edits);

} // namespace cu2hip
