#include "report/display.h"

#include "report/identity.h"
#include "support/files/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>
#include <llvm/Support/Unicode.h>

namespace cu2hip {
namespace {

constexpr size_t longestLine = 200;
constexpr size_t bytesBeforeCaret = 60;

/// Removes the first character of `text`, and returns its printable form.
std::string takeCharacter(llvm::StringRef &text) {
  const llvm::UTF8 *next = text.bytes_begin();
  llvm::UTF32 code = 0;
  bool isValid = llvm::convertUTF8Sequence(&next, text.bytes_end(), &code,
                                           llvm::strictConversion) == llvm::conversionOK;
  llvm::StringRef bytes = text.take_front(isValid ? next - text.bytes_begin() : 1);
  text = text.drop_front(bytes.size());
  if (!isValid)
    return "<" + llvm::toHex(bytes) + ">";
  if (code == '\t')
    return "    ";
  if (!llvm::sys::unicode::isPrintable(static_cast<int>(code)))
    return "<U+" + llvm::utohexstr(code, /*LowerCase=*/false, code > 0xFFFF ? 0 : 4) + ">";
  return bytes.str();
}

unsigned widthOf(llvm::StringRef shown) {
  return std::max(llvm::sys::unicode::columnWidthUTF8(shown), 0);
}

/// The start of the UTF-8 character that holds the byte at `offset`.
size_t characterStart(llvm::StringRef text, size_t offset) {
  for (int steps = 0; steps < 3 && offset > 0 && offset < text.size(); ++steps, --offset)
    if ((text[offset] & 0xC0) != 0x80)
      break;
  return offset;
}

/// Text that is not UTF-8 is taken to have one byte for each character.
size_t utf16Length(llvm::StringRef text) {
  text.consume_front("\xEF\xBB\xBF");
  llvm::SmallVector<llvm::UTF16, 128> units;
  return llvm::convertUTF8ToUTF16String(text, units) ? units.size() : text.size();
}

} // namespace

std::string displayPath(llvm::StringRef path, llvm::StringRef workingFolder) {
  return isWithin(path, workingFolder) ? relativePath(path, workingFolder) : path.str();
}

std::string printable(llvm::StringRef text) {
  std::string shown;
  while (!text.empty())
    shown += takeCharacter(text);
  return shown;
}

std::string csvCell(llvm::StringRef text) {
  std::string cell = "\"";
  // A leading apostrophe is how a spreadsheet is told that a cell is text.
  if (text.ltrim().find_first_of("=+-@") == 0 || text.find_first_of("\t\r") == 0)
    cell += '\'';
  for (char c : validUtf8(text))
    cell.append(c == '"' ? 2 : 1, c);
  return cell + '"';
}

std::string uriEncoded(llvm::StringRef text) {
  std::string uri;
  for (char c : text)
    uri += llvm::isAlnum(c) || llvm::StringRef("/-._~").contains(c)
               ? std::string(1, c)
               : "%" + llvm::toHex(llvm::StringRef(&c, 1));
  return uri;
}

std::vector<llvm::StringRef> splitLines(llvm::StringRef text) {
  std::vector<llvm::StringRef> lines;
  while (!text.empty()) {
    lines.push_back(text.take_until([](char c) { return c == '\n' || c == '\r'; }));
    text = text.drop_front(lines.back().size());
    text = text.substr(text.starts_with("\r\n") ? 2 : 1);
  }
  return lines;
}

LineParts splitAround(llvm::StringRef line, size_t offset, size_t length) {
  offset = std::min(offset, line.size());
  size_t begin = line.starts_with("\xEF\xBB\xBF") ? 3 : 0;
  offset = std::max(offset, begin);
  size_t end = line.size();
  bool cutsFront = end > longestLine && offset > 2 * bytesBeforeCaret;
  if (cutsFront)
    begin = characterStart(line, offset - bytesBeforeCaret);
  if (end - begin > longestLine)
    end = characterStart(line, begin + longestLine);

  size_t markEnd = std::min(offset + length, end);
  std::string before = (cutsFront ? "..." : "") + printable(line.slice(begin, offset));
  std::string marked = printable(line.slice(offset, markEnd));
  std::string after = printable(line.slice(markEnd, end)) + (end < line.size() ? "..." : "");
  return {before, marked, after};
}

Excerpt excerpt(llvm::StringRef line, size_t offset, size_t length) {
  auto [before, marked, after] = splitAround(line, offset, length);
  return {before + marked + after, widthOf(before), widthOf(marked)};
}

std::optional<Columns> columnsOf(const Finding &finding) {
  llvm::StringRef line = finding.sourceLine;
  if (finding.line == 0 || finding.column == 0 || finding.column > line.size())
    return std::nullopt;
  size_t first = utf16Length(line.take_front(finding.column - 1)) + 1;
  return Columns{first, first + utf16Length(line.substr(finding.column - 1, finding.length))};
}

std::string messageWithAdvice(const Finding &finding) {
  std::string advice = llvm::StringRef(finding.advice).trim().str();
  return advice.empty() ? finding.message : finding.message + ". " + advice;
}

std::string counted(size_t count, llvm::StringRef noun) {
  return std::to_string(count) + " " + noun.str() + (count == 1 ? "" : "s");
}

} // namespace cu2hip
