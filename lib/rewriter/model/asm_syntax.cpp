#include "rewriter/model/asm_syntax.h"

#include "lex/syntax.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

using llvm::StringRef;

bool isKeyword(StringRef word) { return llvm::is_contained({"asm", "__asm", "__asm__"}, word); }

/// Reads on from `site.keyword` to the parentheses, if there are any. Returns the token after.
TokenId readHead(const LexedFile &file, AsmSite &site, const Macros &macros) {
  TokenId id = file.next(site.keyword);
  for (; file.isIdentifier(id); id = file.next(id)) {
    StringRef word = file[id].text.trim('_');
    if (word != "volatile" && word != "inline" && word != "goto" &&
        !macros.contains(file[id].text) && !isMacroParameter(file, id))
      return id;
    site.isVolatile |= word != "inline";
  }
  if (!file.is(id, "(") || file[id].partner == none)
    return id;
  site.open = id;
  site.close = file[id].partner;
  return file.next(site.close);
}

/// For `#define ASM asm volatile` and `#define PTX(...) asm(__VA_ARGS__)`, the head in the body.
std::optional<AsmSite> aliasedHead(const MacroDefinition &macro, const Macros &macros) {
  const LexedFile &file = *macro.file->source;
  AsmSite site{.keyword = macroBody(macro).first};
  if (!isKeyword(file[site.keyword].text))
    return std::nullopt;
  TokenId after = readHead(file, site, macros);
  site.endsItself = file.is(after, ";");
  if (site.endsItself)
    after = file.next(after);
  bool forwards = site.close == site.open + 2 && isMacroParameter(file, site.open + 1);
  return after == none && (site.open == none || forwards) ? std::optional(site) : std::nullopt;
}

std::optional<AsmSite> aliasedHead(StringRef name, const Macros &macros) {
  for (const MacroDefinition &definition : macros.named(name))
    if (std::optional<AsmSite> head = aliasedHead(definition, macros))
      return head;
  return std::nullopt;
}

bool isInAlias(const LexedFile &file, TokenId id, const Macros &macros) {
  const Directive *directive = file.directiveOf(id);
  if (!directive)
    return false;
  ProjectFile holder{.source = &file};
  return directive->name != "define" || isMacroBeingDefined(file, id) ||
         aliasedHead({&holder, directive}, macros);
}

/// Cuts `tokens` at the colons outside brackets.
std::vector<std::vector<TokenId>> sectionsOf(const LexedFile &file,
                                             llvm::ArrayRef<TokenId> tokens) {
  std::vector<std::vector<TokenId>> sections(1);
  for (TokenId id : tokens) {
    bool isOutermost = file[id].parent == file[tokens.front()].parent;
    if (isOutermost && (file.is(id, ":") || file.is(id, "::")))
      sections.resize(sections.size() + file[id].text.size());
    else if (isOutermost)
      sections.back().push_back(id);
  }
  return sections;
}

/// `tokens` has each pair of brackets, and nothing of what they hold. Commas count for little,
/// since nvcc lets them be left out.
bool readOperands(const LexedFile &file, llvm::ArrayRef<TokenId> tokens,
                  std::vector<AsmOperand> &operands) {
  AsmOperand operand;
  for (size_t at = 0; at < tokens.size(); ++at) {
    TokenId id = tokens[at];
    bool endsOperand = at + 2 >= tokens.size() || file.is(tokens[at + 2], ",") ||
                       (at > 0 && file[tokens[at - 1]].kind == TokenKind::String);
    if (file.is(id, "[")) {
      operand.name = file[id + 1].text;
      ++at;
    } else if (file.is(id, "(")) {
      if (file[id].partner == none || file[id].partner == id + 1 || operand.constraint.empty() ||
          !endsOperand)
        return false;
      operand.expression = {id + 1, file[id].partner - 1};
      operands.push_back(std::exchange(operand, {}));
      ++at;
    } else if (!file.is(id, ",")) {
      operand.constraint.push_back(id);
    } else if (!operand.constraint.empty()) {
      return false;
    }
  }
  return operand.constraint.empty();
}

char takeEscape(StringRef &rest) {
  constexpr StringRef letters = "abfnrtv";
  constexpr StringRef values = "\a\b\f\n\r\t\v";
  bool isHex = rest.consume_front("x");
  StringRef digits =
      isHex ? rest.take_while(llvm::isHexDigit)
            : rest.take_front(3).take_while([](char c) { return c >= '0' && c < '8'; });
  if (unsigned code = 0; !digits.getAsInteger(isHex ? 16 : 8, code)) {
    rest = rest.drop_front(digits.size());
    return static_cast<char>(code);
  }
  char letter = rest.empty() ? '\\' : rest.front();
  rest = rest.substr(1);
  return letters.contains(letter) ? values[letters.find(letter)] : letter;
}

/// Whether the token is `word`, or a macro that leaves it standing before what follows.
bool standsFor(StringRef token, StringRef word, const Macros &macros, unsigned depth = 0) {
  constexpr unsigned deepest = 3;
  if (token == word || depth == deepest)
    return token == word;
  for (const MacroDefinition &definition : macros.named(token)) {
    const LexedFile &source = *definition.file->source;
    bool isStanding = false;
    for (TokenId id = macroBody(definition).first; id != none; id = source.next(id))
      isStanding = !source.is(id, ";") && !source.is(id, "}") &&
                   (isStanding || standsFor(source[id].text, word, macros, depth + 1));
    if (isStanding)
      return true;
  }
  return false;
}

} // namespace

std::vector<AsmSite> findAsmStatements(const LexedFile &file, const Macros &macros) {
  std::vector<AsmSite> sites;
  for (TokenId id = 0; id < file.size(); ++id) {
    if (!file.isIdentifier(id))
      continue;
    std::optional<AsmSite> head = aliasedHead(file[id].text, macros);
    if ((!head && !isKeyword(file[id].text)) || isInAlias(file, id, macros))
      continue;
    AsmSite site{.keyword = id,
                 .isVolatile = head && head->isVolatile,
                 .endsItself = head && head->endsItself};
    readHead(file, site, macros);
    if (site.open != none) {
      sites.push_back(site);
      id = site.close;
    }
  }
  return sites;
}

AsmSyntax readAsm(const LexedFile &file, llvm::ArrayRef<TokenId> tokens) {
  std::vector<std::vector<TokenId>> sections = sectionsOf(file, tokens);
  AsmSyntax syntax;
  // Unlike the sections, the text keeps the arguments of its macros.
  for (TokenId id : tokens)
    if (!sections[0].empty() && id <= sections[0].back())
      syntax.text.push_back(id);
  sections.resize(std::max<size_t>(sections.size(), 4));
  std::vector<AsmOperand> operands;
  if (readOperands(file, sections[1], operands) && readOperands(file, sections[2], operands))
    syntax.operands = std::move(operands);
  syntax.clobbersMemory = llvm::any_of(
      sections[3], [&](TokenId id) { return file.is(id, "\"memory\"") || file.isIdentifier(id); });
  return syntax;
}

std::string stringValue(StringRef literal) {
  auto [prefix, rest] = literal.split('"');
  rest = rest.rsplit('"').first;
  if (prefix.ends_with("R"))
    return rest.split('(').second.rsplit(')').first.str();
  std::string value;
  while (!rest.empty()) {
    char next = rest.front();
    rest = rest.drop_front();
    value += next == '\\' ? takeEscape(rest) : next;
  }
  return value;
}

std::optional<std::string> stringValue(const LexedFile &file, llvm::ArrayRef<TokenId> tokens) {
  std::string value;
  for (TokenId id : tokens) {
    if (file[id].kind != TokenKind::String)
      return std::nullopt;
    value += stringValue(file[id].text);
  }
  return value;
}

TokenSpan macroBody(const MacroDefinition &macro) {
  const LexedFile &file = *macro.file->source;
  TokenId name = macro.directive->operand();
  TokenId first = file.next(name);
  if (file.is(first, "(") && file[first].range.begin == file[name].range.end)
    first = file.next(file[first].partner);
  return first == none ? TokenSpan() : TokenSpan{first, macro.directive->tokens.last};
}

EnclosingFunction enclosingFunction(const LexedFile &file, TokenId id, const Macros &macros) {
  bool isInLambda = false;
  for (TokenId brace = file[id].parent; brace != none; brace = file[brace].parent) {
    for (TokenId head = file.previous(brace);
         file.is(brace, "{") && head != none && !StringRef(";{}(").contains(file[head].text);
         head = file.previous(head)) {
      if (standsFor(file[head].text, "__global__", macros))
        return isInLambda ? EnclosingFunction::Device : EnclosingFunction::Kernel;
      if (standsFor(file[head].text, "__device__", macros))
        return EnclosingFunction::Device;
      // A local class has functions of its own, as a lambda is one.
      isInLambda |= llvm::is_contained({"]", "struct", "class"}, file[head].text);
      // Past the brackets that it closes, if any.
      head = std::min(head, file[head].partner);
    }
  }
  return EnclosingFunction::Other;
}

} // namespace cu2hip
