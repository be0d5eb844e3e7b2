#include "sources/source_scan.h"

#include "sources/encoding.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

bool isWordCharacter(char c) { return llvm::isAlnum(c) || c == '_'; }
bool isLineEnd(char c) { return c == '\n' || c == '\r'; }

/// The length of the backslash and line end at the front of `text`, or 0.
size_t continuationLength(llvm::StringRef text) {
  llvm::StringRef rest = text;
  if (!rest.consume_front("\\"))
    return 0;
  rest = rest.ltrim(" \t");
  bool ends = rest.consume_front("\r\n") || rest.consume_front("\n") || rest.consume_front("\r");
  return ends ? text.size() - rest.size() : 0;
}

/// The offset of the first `quote` that is not escaped, or of the logical line's end.
size_t findEnd(llvm::StringRef text, std::optional<char> quote) {
  size_t i = 0;
  while (i < text.size() && !isLineEnd(text[i]) && text[i] != quote) {
    size_t escape = quote && text[i] == '\\' ? 2 : 1;
    i += std::max(continuationLength(text.substr(i)), escape);
  }
  return std::min(i, text.size());
}

size_t offsetAfter(llvm::StringRef text, llvm::StringRef marker, size_t from) {
  size_t found = text.find(marker, from);
  return found == llvm::StringRef::npos ? text.size() : found + marker.size();
}

/// A word, or a number with its digit separators.
size_t wordLength(llvm::StringRef text) {
  bool isNumber = llvm::isDigit(text[0]);
  return text.take_while([&](char c) { return isWordCharacter(c) || (isNumber && c == '\''); })
      .size();
}

/// The text at the front: `length` bytes, of which [hideFrom, hideTo) are not code.
struct Piece {
  size_t length = 1;
  size_t hideFrom = 0;
  size_t hideTo = 0;
};

/// How much at the front is surely code. The word before a quote may be a literal's prefix.
size_t plainLength(llvm::StringRef text) {
  llvm::StringRef plain =
      text.take_until([](char c) { return c == '"' || c == '\'' || c == '/' || c == '\\'; });
  while (!plain.empty() && isWordCharacter(plain.back()))
    plain = plain.drop_back();
  return plain.size();
}

Piece nextPiece(llvm::StringRef text) {
  auto hidden = [](size_t length) { return Piece{length, 0, length}; };
  if (size_t length = plainLength(text))
    return {length};
  if (isWordCharacter(text[0])) {
    size_t length = wordLength(text);
    bool isRaw = text.substr(length).starts_with("\"") &&
                 llvm::is_contained({"R", "LR", "uR", "UR", "u8R"}, text.take_front(length));
    if (!isRaw)
      return {length};
    llvm::StringRef delimiter = text.substr(length + 1, 16).split('(').first;
    return hidden(offsetAfter(text, (")" + delimiter + "\"").str(), length + 1));
  }
  if (text[0] == '"' || text[0] == '\'') {
    size_t end = 1 + findEnd(text.drop_front(), text[0]);
    return {end < text.size() && text[end] == text[0] ? end + 1 : end, 1, end};
  }
  if (text.starts_with("//"))
    return hidden(findEnd(text, std::nullopt));
  if (text.starts_with("/*"))
    return hidden(offsetAfter(text, "*/", 2));
  size_t length = continuationLength(text);
  return length > 0 ? hidden(length) : Piece();
}

} // namespace

std::string codeOnly(llvm::StringRef text) {
  std::string code = text.str();
  size_t offset = text.size() - withoutByteOrderMark(text).size();
  std::fill_n(code.begin(), offset, ' ');
  while (offset < text.size()) {
    Piece piece = nextPiece(text.substr(offset));
    std::fill_n(&code[offset + piece.hideFrom], piece.hideTo - piece.hideFrom, ' ');
    offset += piece.length;
  }
  return code;
}

std::vector<llvm::StringRef> scanComments(llvm::StringRef text) {
  std::vector<llvm::StringRef> comments;
  while (!text.empty()) {
    size_t length = nextPiece(text).length;
    if (text.starts_with("//") || text.starts_with("/*"))
      comments.push_back(text.take_front(length));
    text = text.substr(length);
  }
  return comments;
}

llvm::StringRef directiveName(llvm::StringRef line) {
  line = line.ltrim();
  return line.consume_front("#") ? line.ltrim().take_while(isWordCharacter) : "";
}

std::vector<IncludeDirective> scanIncludes(llvm::StringRef text) {
  std::vector<IncludeDirective> includes;
  std::string code = codeOnly(text);
  for (llvm::StringRef rest = code; !rest.empty();) {
    llvm::StringRef line = rest.take_until(isLineEnd);
    rest = rest.substr(line.size() + 1);
    llvm::StringRef directive = directiveName(line);
    if (directive != "include")
      continue;
    llvm::StringRef operand = line.substr(directive.end() - line.begin()).ltrim();
    bool isAngled = operand.starts_with("<");
    if (!isAngled && !operand.starts_with("\""))
      continue;
    llvm::StringRef name = text.substr(operand.data() - code.data() + 1, operand.size() - 1);
    includes.push_back({name.split(isAngled ? '>' : '"').first.str(), isAngled});
  }
  return includes;
}

bool hasKernelSyntax(llvm::StringRef text) {
  if (!text.contains("__global__") && !text.contains("<<<"))
    return false;
  std::string storage = codeOnly(text);
  llvm::StringRef code = storage;
  // A friend declaration can hold "operator<<<T>", and a host file can define the keyword away.
  return llvm::any_of(llvm::split(code, '\n'), [](llvm::StringRef line) {
    return directiveName(line).empty() &&
           (line.contains("__global__") || (line.contains("<<<") && !line.contains("operator")));
  });
}

} // namespace cu2hip
