#include "support/encoding.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/JSON.h>

#include <unicode/ucnv.h>
#include <unicode/ucsdet.h>

namespace cu2hip {
namespace {

std::string convert(llvm::StringRef bytes, const char *from, const char *to) {
  UErrorCode status = U_ZERO_ERROR;
  std::string result(3 * bytes.size(), '\0');
  result.resize(ucnv_convert(to, from, result.data(), static_cast<int32_t>(result.size()),
                             bytes.data(), static_cast<int32_t>(bytes.size()), &status));
  return result;
}

std::string charsetOf(llvm::StringRef bytes) {
  UErrorCode status = U_ZERO_ERROR;
  icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
  ucsdet_setText(detector.getAlias(), bytes.data(), static_cast<int32_t>(bytes.size()), &status);
  const UCharsetMatch *match = ucsdet_detect(detector.getAlias(), &status);
  return match ? ucsdet_getName(match, &status) : "";
}

/// A backslash after a byte past ASCII is a part of that character wherever it makes no sense in
/// C++: where it continues a comment, is no escape sequence, or leaves a string open.
bool maskBackslashes(std::string &text) {
  bool hasMasks = false;
  for (llvm::StringRef line : llvm::split(text, '\n')) {
    bool isStringOpen = (line.count('"') - line.count("\\\"")) % 2 != 0;
    for (size_t at = 1; (at = line.find('\\', at)) != llvm::StringRef::npos; ++at) {
      llvm::StringRef next = line.substr(at + 1, 1).rtrim('\r');
      bool makesSense = llvm::StringRef("abefnrtvxuU01234567'?\\").contains(next);
      if (next.empty() || next == "\"")
        makesSense = isStringOpen == next.empty();
      if (llvm::isASCII(line[at - 1]) || makesSense)
        continue;
      text[line.data() - text.data() + at] = maskedBackslash;
      hasMasks = true;
    }
  }
  return hasMasks;
}

} // namespace

std::optional<DecodedText> decode(llvm::StringRef bytes) {
  DecodedText decoded{bytes.str()};
  if (std::string charset = bytes.contains('\0') ? charsetOf(bytes) : "";
      charset.starts_with("UTF-16"))
    decoded = {convert(bytes, charset.c_str(), "UTF-8"), charset};
  else if (!bytes.contains(maskedBackslash) && !llvm::json::isUTF8(bytes))
    decoded.hasMasks = maskBackslashes(decoded.text);
  // Compilers put up with a stray NUL.
  if (llvm::StringRef(decoded.text).count('\0') > 1 + decoded.text.size() / 100 ||
      decoded.encode(decoded.text) != bytes)
    return std::nullopt;
  return decoded;
}

std::string DecodedText::encode(llvm::StringRef edited) const {
  std::string bytes = charset.empty() ? edited.str() : convert(edited, "UTF-8", charset.c_str());
  if (hasMasks)
    llvm::replace(bytes, maskedBackslash, '\\');
  return bytes;
}

std::string toUtf8(llvm::StringRef bytes) {
  std::optional<DecodedText> decoded = decode(bytes);
  llvm::StringRef text =
      withoutByteOrderMark(decoded && !decoded->charset.empty() ? decoded->text : bytes);
  return llvm::json::isUTF8(text) ? text.str() : convert(text, "ISO-8859-1", "UTF-8");
}

llvm::StringRef withoutByteOrderMark(llvm::StringRef text) {
  text.consume_front("\xEF\xBB\xBF");
  return text;
}

} // namespace cu2hip
