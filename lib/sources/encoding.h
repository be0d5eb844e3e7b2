// Turns a source file's bytes into text that a C++ lexer can read, and back, with no loss.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>

namespace cu2hip {

enum class Encoding {
  /// UTF-8, Latin-1, EUC and any other in which each byte below 128 is its ASCII character. The
  /// text is the bytes.
  AsciiCompatible,
  /// The second byte of a character can look like a backslash.
  ShiftJis,
  /// Likewise. Big5 has the same form, and passes as GBK.
  Gbk,
  Utf16LittleEndian,
  Utf16BigEndian,
};

struct DecodedText {
  /// UTF-8, unless the encoding is AsciiCompatible. A byte order mark becomes UTF-8's.
  std::string text;
  Encoding encoding = Encoding::AsciiCompatible;
};

/// Nothing if `bytes` are not text.
std::optional<DecodedText> decode(llvm::StringRef bytes);

/// The inverse of `decode`, also after ASCII edits to the text.
std::string encode(llvm::StringRef text, Encoding encoding);

/// Whether a compiler that expects UTF-8 would see the same tokens in `bytes` as in their text.
bool compilerCanRead(llvm::StringRef bytes, Encoding encoding);

/// `text` without a leading byte order mark.
llvm::StringRef withoutByteOrderMark(llvm::StringRef text);

} // namespace cu2hip
