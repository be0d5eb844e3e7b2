#include "rewriter/rules/inline_ptx/layout.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr llvm::StringRef step = "  ";
constexpr size_t widestLine = 100;

bool isInMacroArgument(const LexedFile &file, TokenId id, const Macros &macros) {
  while (id != none && !file.is(id, "("))
    id = file[id].parent;
  TokenId name = file.previous(id);
  return file.isIdentifier(name) &&
         (macros.contains(file[name].text) || file[name].text.upper() == file[name].text);
}

/// A macro's lines are joined, so a `//` would take the rest of it.
std::string asBlockComment(llvm::StringRef comment) {
  std::string text = comment.drop_front(2).drop_back(comment.ends_with("*/") ? 2 : 0).trim().str();
  llvm::replace(text, '\n', ' ');
  for (size_t end = text.find("*/"); end != std::string::npos; end = text.find("*/"))
    text.insert(end + 1, " ");
  return "/* " + text + " */";
}

/// Breaks after the '=' of several destinations, and before each vector.
std::string breakLine(llvm::StringRef text, const std::string &lineBreak) {
  std::string broken;
  for (auto [at, next] : llvm::enumerate(text)) {
    if (next == '{' || text.take_front(at).ends_with(") = "))
      broken = (llvm::StringRef(broken).rtrim(' ') + lineBreak).str();
    broken += next;
  }
  return broken;
}

} // namespace

AsmLayout::AsmLayout(const LexedFile &file, const AsmSite &site, const Macros &macros)
    : file(file), replaced(file.range({site.keyword, site.close})),
      isInMacro(file.directiveOf(site.keyword) != nullptr),
      isMacroArgument(isInMacroArgument(file, site.keyword, macros)) {
  llvm::StringRef line = file.text(file.lineRange(replaced.begin));
  indentation = line.take_while([](char c) { return c == ' ' || c == '\t'; }).str();
  if (line.ltrim().starts_with("#"))
    indentation += step;
  TokenId next = file.next(site.close);
  bool takesSemicolon =
      file.is(next, ";") && file.text({replaced.end, file[next].range.begin}).trim().empty();
  if (takesSemicolon)
    replaced.end = file[next].range.end;
  needsSemicolon = takesSemicolon || site.endsItself;
}

void AsmLayout::newLine() { add((isInMacro ? " \\\n" : "\n") + indentation); }

void AsmLayout::addDirective(Piece directive) {
  add("\n");
  add(std::move(directive));
}

void AsmLayout::beginBlock() {
  if (isMacroArgument)
    beginInner("(");
  else
    beginInner(needsSemicolon ? "" : "do ");
}

void AsmLayout::endBlock() {
  endInner();
  if (isMacroArgument)
    add(needsSemicolon ? ");" : ")");
  else if (!needsSemicolon)
    add(" while (0)");
}

void AsmLayout::beginInner(const std::string &head) {
  add(head + "{");
  indentation += step;
}

void AsmLayout::endInner() {
  indentation.resize(indentation.size() - step.size());
  newLine();
  add("}");
}

void AsmLayout::addLine(const ptx::Line &line, llvm::ArrayRef<AsmOperand> operands) {
  std::vector<Piece> code;
  size_t width = indentation.size();
  for (const ptx::Fragment &fragment : line.code) {
    if (const auto *text = std::get_if<std::string>(&fragment)) {
      code.emplace_back(*text);
      width += text->size();
    } else {
      Range expression = file.range(operands[std::get<unsigned>(fragment)].expression);
      code.emplace_back(expression);
      width += expression.size();
    }
  }
  std::string lineBreak = (isInMacro ? " \\\n" : "\n") + indentation + "    ";
  for (Piece &piece : code)
    if (auto *text = std::get_if<std::string>(&piece); text && width > widestLine)
      *text = breakLine(*text, lineBreak);
  add(code);
  if (!line.comment.empty())
    add((code.empty() ? "" : " ") + (isInMacro ? asBlockComment(line.comment) : line.comment));
}

void AsmLayout::addLines(const ptx::Lowered &lowered, llvm::ArrayRef<AsmOperand> operands) {
  for (const ptx::Line &line : lowered.lines) {
    newLine();
    addLine(line, operands);
  }
}

void AsmLayout::addStatement(const ptx::Lowered &lowered, llvm::ArrayRef<AsmOperand> operands) {
  for (const std::string &declaration : lowered.sharedDeclarations) {
    add(declaration);
    if (!lowered.lines.empty() || &declaration != &lowered.sharedDeclarations.back())
      newLine();
  }
  if (lowered.lines.empty()) {
    if (lowered.sharedDeclarations.empty() || !needsSemicolon)
      add(needsSemicolon ? "(void)0;" : "(void)0");
    return;
  }
  if (lowered.isBlock || isMacroArgument) {
    beginBlock();
    addLines(lowered, operands);
    endBlock();
    return;
  }
  for (const ptx::Line &comment : llvm::drop_end(lowered.lines)) {
    addLine(comment, operands);
    newLine();
  }
  addLine(lowered.lines.back(), operands);
  if (!needsSemicolon)
    std::get<std::string>(pieces.back()).pop_back();
}

} // namespace cu2hip
