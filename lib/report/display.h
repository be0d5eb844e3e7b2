// Makes the user's file names and source text fit to be shown.
#pragma once

#include "report/finding.h"

#include <optional>
#include <vector>

namespace cu2hip {

/// `path` relative to `workingFolder` if it lies below it, and otherwise as it is.
std::string displayPath(llvm::StringRef path, llvm::StringRef workingFolder);

/// `text` as UTF-8 that cannot steer a terminal: a stray byte becomes `<E9>`, and a control
/// character `<U+001B>`. Tabs become spaces.
std::string printable(llvm::StringRef text);

/// `text` as one quoted cell of a CSV file, which no spreadsheet takes for a formula.
std::string csvCell(llvm::StringRef text);

/// With `%XX` for every byte but letters, digits and `/-._~`.
std::string uriEncoded(llvm::StringRef text);

/// The lines of `text`, which LF, CRLF or CR end, without those.
std::vector<llvm::StringRef> splitLines(llvm::StringRef text);

struct LineParts {
  std::string before, marked, after;
};

/// The printable form of `line`, cut around the bytes [offset, offset + length) if it is long.
LineParts splitAround(llvm::StringRef line, size_t offset, size_t length);

/// Part of a source line, and where in it a finding is.
struct Excerpt {
  std::string text;
  /// In terminal columns, from 0.
  unsigned caret = 0;
  unsigned width = 0;
};

/// `splitAround`, for a terminal.
Excerpt excerpt(llvm::StringRef line, size_t offset, size_t length);

/// As editors count: in UTF-16 units, from 1. `end` is the first after the mark.
struct Columns {
  size_t first = 0;
  size_t end = 0;
};

/// Nothing if it marks no part of a line.
std::optional<Columns> columnsOf(const Finding &finding);

/// Its message, and its advice as a further sentence.
std::string messageWithAdvice(const Finding &finding);

/// "1 file", "2 files".
std::string counted(size_t count, llvm::StringRef noun);

} // namespace cu2hip
