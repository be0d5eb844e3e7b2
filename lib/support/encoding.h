// Turns a file's bytes into text that a C++ lexer can read, and back, with no loss. An encoding
// that extends ASCII is never identified: its text is its bytes.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>

namespace cu2hip {

/// Stands for a byte 0x5C that ends a two-byte character, as in Shift-JIS, GBK and Big5.
constexpr char maskedBackslash = '\x7F';

struct DecodedText {
  /// A byte order mark becomes UTF-8's.
  std::string text;
  /// ICU's name for the UTF-16 that the text was converted from; or empty.
  std::string charset;
  bool hasMasks = false;

  /// The inverse of `decode`, for this text or for an edit of it.
  std::string encode(llvm::StringRef edited) const;
};

/// Nothing if `bytes` are not text.
std::optional<DecodedText> decode(llvm::StringRef bytes);

/// For a parser of settings, which needs UTF-8 with no byte order mark. What is neither UTF-8 nor
/// UTF-16 is read as Latin-1.
std::string toUtf8(llvm::StringRef bytes);

llvm::StringRef withoutByteOrderMark(llvm::StringRef text);

} // namespace cu2hip
