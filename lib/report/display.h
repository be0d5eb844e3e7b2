// Makes the user's file names and source text fit to be shown.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>

namespace cu2hip {

/// `path` relative to `workingFolder` if it lies below it, and otherwise as it is.
std::string displayPath(llvm::StringRef path, llvm::StringRef workingFolder);

/// `text` as UTF-8 that cannot steer a terminal: a stray byte becomes `<E9>`, and a control
/// character `<U+001B>`. Tabs become spaces.
std::string printable(llvm::StringRef text);

/// Part of a source line, and where in it a finding is.
struct Excerpt {
  std::string text;
  /// In terminal columns, from 0.
  unsigned caret = 0;
  unsigned width = 0;
};

/// The printable form of `line`, cut around the bytes [offset, offset + length) if it is long.
Excerpt excerpt(llvm::StringRef line, size_t offset, size_t length);

/// "1 file", "2 files".
std::string counted(size_t count, llvm::StringRef noun);

} // namespace cu2hip
