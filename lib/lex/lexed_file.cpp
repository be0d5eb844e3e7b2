#include "lex/lexed_file.h"

#include "lex/raw_lexer.h"
#include "support/encoding.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/SmallVector.h>

namespace cu2hip {
namespace {

TokenKind kindOf(const clang::Token &token) {
  if (token.is(clang::tok::raw_identifier))
    return TokenKind::Identifier;
  if (token.is(clang::tok::numeric_constant))
    return TokenKind::Number;
  if (clang::tok::isStringLiteral(token.getKind()))
    return TokenKind::String;
  return clang::tok::getPunctuatorSpelling(token.getKind()) ? TokenKind::Punctuation
                                                            : TokenKind::Other;
}

std::string removeSplices(llvm::StringRef text) {
  std::string result;
  while (!text.empty()) {
    size_t splice = spliceLength(text);
    if (splice == 0)
      result += text.front();
    text = text.drop_front(std::max<size_t>(splice, 1));
  }
  return result;
}

/// Gives the token its parent and partner, from the opening brackets before it.
void nest(std::vector<Token> &tokens, TokenId id, std::vector<TokenId> &open) {
  constexpr llvm::StringRef openers = "([{";
  constexpr llvm::StringRef closers = ")]}";
  Token &token = tokens[id];
  char single = token.text.size() == 1 ? token.text[0] : '\0';
  size_t closer = closers.find(single);
  if (closer != llvm::StringRef::npos) {
    // In broken code, a brace closes the parentheses that were left open inside it.
    while (token.text == "}" && !open.empty() && tokens[open.back()].text != "{")
      open.pop_back();
    if (!open.empty() && tokens[open.back()].text[0] == openers[closer]) {
      token.partner = open.back();
      tokens[open.back()].partner = id;
      open.pop_back();
    }
  }
  token.parent = open.empty() ? none : open.back();
  if (openers.contains(single))
    open.push_back(id);
}

} // namespace

LexedFile::LexedFile(std::string text) : bytes(std::move(text)) {
  lex();
  findArms();
  findIncludeGuard();
  matchBrackets();
  findIncludes();
  findLines();
}

void LexedFile::lex() {
  // Enough for most code. Pages that stay unused cost nothing, whereas growing copies every token.
  allTokens.reserve(bytes.size() / 4);
  llvm::SmallVector<bool> startsLine;
  forEachRawToken(bytes, false, [&](const clang::Token &raw, unsigned begin, unsigned end) {
    Token token{.range = {begin, end}, .kind = kindOf(raw)};
    // Clang counts a splice just before a token as part of it.
    while (size_t splice = spliceLength(text(token.range)))
      token.range.begin += splice;
    token.text = text(token.range);
    if (raw.needsCleaning() && token.text.contains('\\'))
      token.text = unspliced.emplace_back(removeSplices(token.text));
    allTokens.push_back(token);
    startsLine.push_back(raw.isAtStartOfLine());
  });
  findDirectives(startsLine);
}

void LexedFile::findDirectives(llvm::ArrayRef<bool> startsLine) {
  for (TokenId id = 0; id < size(); ++id) {
    if (!startsLine[id] || !is(id, "#"))
      continue;
    Directive directive{.tokens = {id, id}};
    while (directive.tokens.last + 1 < size() && !startsLine[directive.tokens.last + 1])
      ++directive.tokens.last;
    if (directive.tokens.last > id)
      directive.name = allTokens[id + 1].text;
    for (TokenId inner = id; inner <= directive.tokens.last; ++inner)
      allTokens[inner].directive = allDirectives.size();
    allDirectives.push_back(directive);
  }
}

void LexedFile::findArms() {
  allArms.emplace_back();
  unsigned current = 0;
  for (TokenId id = 0; id < size(); ++id) {
    const Directive *directive = directiveOf(id);
    if (!directive) {
      allTokens[id].arm = current;
      continue;
    }
    bool opens = directive->name.starts_with("if");
    bool continues = current != 0 && directive->name.starts_with("el");
    bool closes = current != 0 && directive->name == "endif";
    unsigned chain = opens ? allArms.size() : allArms[current].chain;
    if (continues || closes)
      current = allArms[current].parent;
    for (; id < directive->tokens.last; ++id)
      allTokens[id].arm = current;
    allTokens[id].arm = current;
    if (opens || continues) {
      allArms.push_back({.parent = current, .chain = chain, .directive = allTokens[id].directive});
      current = allArms.size() - 1;
    }
  }
}

void LexedFile::findIncludeGuard() {
  if (allArms.size() < 2 || allArms[1].directive + 1 >= allDirectives.size())
    return;
  const Directive &test = allDirectives[allArms[1].directive];
  const Directive &definition = allDirectives[allArms[1].directive + 1];
  bool isNegated = test.name == "ifndef" || is(test.operand(), "!");
  TokenId tested = test.tokens.last - (is(test.tokens.last, ")") ? 1 : 0);
  if (!isNegated || definition.name != "define" ||
      !is(definition.operand(), allTokens[tested].text))
    return;
  auto isOutside = [&](const Token &token) { return token.arm == 0 && token.directive == none; };
  auto isOtherTopArm = [&](const Arm &arm) { return arm.parent == 0 && &arm != &allArms[1]; };
  allArms[1].isIncludeGuard =
      llvm::none_of(allTokens, isOutside) && llvm::none_of(allArms, isOtherTopArm);
}

void LexedFile::matchBrackets() {
  std::vector<TokenId> open;
  // Each arm of a chain starts from the brackets that were open at its #if.
  std::vector<std::vector<TokenId>> openAtIf;
  for (TokenId id = 0; id < size(); ++id) {
    if (allTokens[id].directive == none) {
      nest(allTokens, id, open);
      continue;
    }
    Directive &directive = allDirectives[allTokens[id].directive];
    if (directive.name.starts_with("if"))
      openAtIf.push_back(open);
    else if (directive.name.starts_with("el") && !openAtIf.empty())
      open = openAtIf.back();
    else if (directive.name == "endif" && !openAtIf.empty())
      openAtIf.pop_back();
    directive.atFileScope = open.empty();

    std::vector<TokenId> openInDirective;
    while (id < directive.tokens.last)
      nest(allTokens, ++id, openInDirective);
  }
}

void LexedFile::findIncludes() {
  for (auto [index, directive] : llvm::enumerate(allDirectives)) {
    if (!directive.name.starts_with("include") || directive.operand() == none)
      continue;
    Include include{.directive = static_cast<unsigned>(index)};
    unsigned open = allTokens[directive.operand()].range.begin;
    include.angled = bytes[open] == '<';
    size_t close = text().find_first_of(include.angled ? ">\r\n" : "\"\r\n", open + 1);
    if ((include.angled || bytes[open] == '"') && close != llvm::StringRef::npos) {
      include.nameRange = {open + 1, static_cast<unsigned>(close)};
      include.name = text(include.nameRange);
    }
    allIncludes.push_back(include);
  }
}

void LexedFile::findLines() {
  lineStarts.push_back(bytes.size() - withoutByteOrderMark(bytes).size());
  for (unsigned offset = 0; offset < bytes.size(); ++offset)
    if (bytes[offset] == '\n' || (bytes[offset] == '\r' && bytes[offset + 1] != '\n'))
      lineStarts.push_back(offset + 1);
}

TokenId LexedFile::next(TokenId id) const {
  if (const Directive *directive = directiveOf(id))
    return id < directive->tokens.last ? id + 1 : none;
  if (id >= size())
    return none;
  while (const Directive *directive = directiveOf(id + 1))
    id = directive->tokens.last;
  return id + 1 < size() ? id + 1 : none;
}

TokenId LexedFile::previous(TokenId id) const {
  if (const Directive *directive = directiveOf(id))
    return id > directive->tokens.first ? id - 1 : none;
  if (id >= size())
    return none;
  while (const Directive *directive = directiveOf(id - 1))
    id = directive->tokens.first;
  return id > 0 ? id - 1 : none;
}

TokenId LexedFile::tokenAt(unsigned offset) const {
  auto found = llvm::partition_point(allTokens,
                                     [&](const Token &token) { return token.range.end <= offset; });
  return found == allTokens.end() ? none : static_cast<TokenId>(found - allTokens.begin());
}

bool LexedFile::armContains(unsigned outer, unsigned inner) const {
  while (inner != none && inner != outer)
    inner = allArms[inner].parent;
  return inner == outer;
}

unsigned LexedFile::lineOf(unsigned offset) const {
  return std::max<unsigned>(llvm::upper_bound(lineStarts, offset) - lineStarts.begin(), 1);
}

Range LexedFile::lineRange(unsigned offset) const {
  unsigned begin = lineStarts[lineOf(offset) - 1];
  unsigned length = text({begin, nextLineStart(offset)}).rtrim("\r\n").size();
  return {begin, begin + length};
}

unsigned LexedFile::nextLineStart(unsigned offset) const {
  unsigned line = lineOf(offset);
  return line < lineStarts.size() ? lineStarts[line] : bytes.size();
}

llvm::StringRef LexedFile::newline() const {
  return lineStarts.size() < 2 ? "\n" : text({lineRange(0).end, lineStarts[1]});
}

} // namespace cu2hip
