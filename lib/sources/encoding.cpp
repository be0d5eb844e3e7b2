#include "sources/encoding.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/Endian.h>
#include <llvm/Support/EndianStream.h>

#include <array>
#include <iconv.h>

namespace cu2hip {
namespace {

bool isUtf16(Encoding encoding) {
  return encoding == Encoding::Utf16LittleEndian || encoding == Encoding::Utf16BigEndian;
}

llvm::endianness byteOrder(Encoding encoding) {
  return encoding == Encoding::Utf16BigEndian ? llvm::endianness::big : llvm::endianness::little;
}

/// Compilers put up with a stray NUL, so one alone does not make a file binary.
bool looksBinary(llvm::StringRef text) {
  if (!text.contains('\0'))
    return false;
  size_t controls =
      llvm::count_if(text, [](unsigned char c) { return c < '\t' || (c > '\r' && c < ' '); });
  return controls > 1 + text.size() / 100;
}

void appendUtf8(std::string &text, llvm::UTF32 code) {
  std::array<char, UNI_MAX_UTF8_BYTES_PER_CODE_POINT> buffer{};
  char *end = buffer.data();
  llvm::ConvertCodePointToUTF8(code, end);
  text.append(buffer.data(), end);
}

/// Removes the first UTF-8 character of `text`. A stray byte stands for itself.
llvm::UTF32 takeCodePoint(llvm::StringRef &text) {
  const llvm::UTF8 *next = text.bytes_begin();
  llvm::UTF32 code = 0;
  if (llvm::convertUTF8Sequence(&next, text.bytes_end(), &code, llvm::strictConversion) !=
      llvm::conversionOK) {
    code = *text.bytes_begin();
    next = text.bytes_begin() + 1;
  }
  text = text.drop_front(next - text.bytes_begin());
  return code;
}

std::optional<Encoding> detectUtf16(llvm::StringRef bytes) {
  if (bytes.size() % 2 != 0)
    return std::nullopt;
  if (bytes.starts_with("\xFF\xFE"))
    return Encoding::Utf16LittleEndian;
  if (bytes.starts_with("\xFE\xFF"))
    return Encoding::Utf16BigEndian;
  // With no mark: source is largely ASCII, whose high bytes are zero.
  std::array<size_t, 2> zeros{};
  for (size_t i = 0; i < bytes.size(); ++i)
    zeros[i % 2] += bytes[i] == '\0' ? 1 : 0;
  auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  if (more <= bytes.size() / 8 || fewer > more / 8)
    return std::nullopt;
  return zeros[1] > zeros[0] ? Encoding::Utf16LittleEndian : Encoding::Utf16BigEndian;
}

std::optional<DecodedText> decodeUtf16(llvm::StringRef bytes, Encoding encoding) {
  std::vector<llvm::UTF16> units(bytes.size() / 2);
  for (size_t i = 0; i < units.size(); ++i)
    units[i] = llvm::support::endian::read16(bytes.data() + 2 * i, byteOrder(encoding));
  std::string text(units.size() * 3, '\0');
  const llvm::UTF16 *from = units.data();
  auto *begin = reinterpret_cast<llvm::UTF8 *>(text.data());
  llvm::UTF8 *to = begin;
  if (llvm::ConvertUTF16toUTF8(&from, from + units.size(), &to, begin + text.size(),
                               llvm::strictConversion) != llvm::conversionOK)
    return std::nullopt;
  text.resize(to - begin);
  if (looksBinary(text))
    return std::nullopt;
  return DecodedText{std::move(text), encoding};
}

std::string encodeUtf16(llvm::StringRef text, Encoding encoding) {
  std::string bytes;
  llvm::raw_string_ostream out(bytes);
  llvm::support::endian::Writer writer(out, byteOrder(encoding));
  while (!text.empty()) {
    llvm::UTF32 code = takeCodePoint(text);
    if (code > 0xFFFF) {
      writer.write<uint16_t>(0xD800 + ((code - 0x10000) >> 10));
      code = 0xDC00 + (code & 0x3FF);
    }
    writer.write<uint16_t>(code);
  }
  return bytes;
}

/// The length of the character at the front of `bytes`, or 0 if the encoding has none like it.
size_t characterLength(llvm::StringRef bytes, Encoding encoding) {
  unsigned char lead = bytes[0];
  bool isHalfWidthKana = encoding == Encoding::ShiftJis && lead >= 0xA1 && lead <= 0xDF;
  if (lead < 0x80 || isHalfWidthKana)
    return 1;
  unsigned char trail = bytes.size() > 1 ? bytes[1] : 0;
  return lead != 0x80 && lead != 0xFF && trail >= 0x40 && trail != 0x7F && trail != 0xFF ? 2 : 0;
}

/// Western text can have the right form by chance, but its accents stand alone among ASCII.
bool looksLike(llvm::StringRef bytes, Encoding encoding) {
  size_t pairs = 0;
  size_t inWords = 0;
  size_t kanaOrCommonKanji = 0;
  bool hidesBackslash = false;
  for (size_t length = 0, previous = 0; !bytes.empty(); previous = length) {
    length = characterLength(bytes, encoding);
    if (length == 0)
      return false;
    if (length == 2) {
      ++pairs;
      inWords += previous == 2 ? 1 : 0;
      kanaOrCommonKanji += *bytes.bytes_begin() < 0xA0 ? 1 : 0;
      hidesBackslash |= bytes[1] == '\\';
    }
    bytes = bytes.drop_front(length);
  }
  bool formsWords = inWords * 3 > pairs;
  if (encoding == Encoding::ShiftJis)
    return kanaOrCommonKanji * 2 > pairs && (formsWords || hidesBackslash);
  return formsWords;
}

/// Converts single characters between a double-byte encoding and UTF-8. One that would not come
/// back as the same bytes travels as a private-use character, so nothing depends on iconv's tables.
class DoubleByteCodec {
public:
  explicit DoubleByteCodec(Encoding encoding)
      : encoding(encoding), toUtf8(iconv_open("UTF-8", name())),
        fromUtf8(iconv_open(name(), "UTF-8")) {}
  ~DoubleByteCodec() {
    for (iconv_t converter : {toUtf8, fromUtf8})
      if (isOpen(converter))
        iconv_close(converter);
  }
  DoubleByteCodec(const DoubleByteCodec &) = delete;
  DoubleByteCodec &operator=(const DoubleByteCodec &) = delete;

  std::string decode(llvm::StringRef bytes) const {
    std::string text;
    while (!bytes.empty()) {
      llvm::StringRef character = bytes.take_front(characterLength(bytes, encoding));
      bytes = bytes.drop_front(character.size());
      if (llvm::isASCII(character)) {
        text += character;
        continue;
      }
      std::string converted = convert(toUtf8, character);
      if (!llvm::isASCII(converted) && convert(fromUtf8, converted) == character)
        text += converted;
      else
        appendUtf8(text, privateUse +
                             (character.size() == 2 ? character.bytes_begin()[0] << 8 : 0) +
                             character.bytes_end()[-1]);
    }
    return text;
  }

  std::string encode(llvm::StringRef text) const {
    std::string bytes;
    while (!text.empty()) {
      llvm::StringRef rest = text;
      llvm::UTF32 code = takeCodePoint(text);
      if (code > privateUse + 0xFF)
        bytes += static_cast<char>(code >> 8);
      if (code < 0x80 || code >= privateUse)
        bytes += static_cast<char>(code);
      else
        bytes += convert(fromUtf8, rest.drop_back(text.size()));
    }
    return bytes;
  }

private:
  static constexpr llvm::UTF32 privateUse = 0xF0000;

  const char *name() const { return encoding == Encoding::ShiftJis ? "CP932" : "GBK"; }
  static bool isOpen(iconv_t converter) { return reinterpret_cast<intptr_t>(converter) != -1; }

  /// Empty on failure.
  static std::string convert(iconv_t converter, llvm::StringRef character) {
    std::string input = character.str();
    std::array<char, 8> output{};
    char *from = input.data();
    char *to = output.data();
    size_t inputLeft = input.size();
    size_t outputLeft = output.size();
    if (!isOpen(converter) || iconv(converter, &from, &inputLeft, &to, &outputLeft) != 0)
      return "";
    return std::string(output.data(), to);
  }

  Encoding encoding;
  iconv_t toUtf8;
  iconv_t fromUtf8;
};

bool isUtf8(llvm::StringRef bytes) {
  const llvm::UTF8 *begin = std::find_if_not(bytes.bytes_begin(), bytes.bytes_end(),
                                             [](llvm::UTF8 byte) { return byte < 0x80; });
  return llvm::isLegalUTF8String(&begin, bytes.bytes_end());
}

} // namespace

std::optional<DecodedText> decode(llvm::StringRef bytes) {
  if (bytes.contains('\0')) {
    if (std::optional<Encoding> encoding = detectUtf16(bytes))
      return decodeUtf16(bytes, *encoding);
    if (looksBinary(bytes))
      return std::nullopt;
  }
  if (withoutByteOrderMark(bytes).size() == bytes.size() && !isUtf8(bytes))
    for (Encoding encoding : {Encoding::ShiftJis, Encoding::Gbk})
      if (looksLike(bytes, encoding))
        return DecodedText{DoubleByteCodec(encoding).decode(bytes), encoding};
  return DecodedText{bytes.str(), Encoding::AsciiCompatible};
}

std::string encode(llvm::StringRef text, Encoding encoding) {
  if (encoding == Encoding::AsciiCompatible)
    return text.str();
  return isUtf16(encoding) ? encodeUtf16(text, encoding) : DoubleByteCodec(encoding).encode(text);
}

bool compilerCanRead(llvm::StringRef bytes, Encoding encoding) {
  if (encoding == Encoding::AsciiCompatible || isUtf16(encoding))
    return !isUtf16(encoding);
  while (!bytes.empty()) {
    size_t length = std::max<size_t>(characterLength(bytes, encoding), 1);
    if (length == 2 && bytes[1] == '\\')
      return false;
    bytes = bytes.drop_front(length);
  }
  return true;
}

llvm::StringRef withoutByteOrderMark(llvm::StringRef text) {
  text.consume_front("\xEF\xBB\xBF");
  return text;
}

} // namespace cu2hip
