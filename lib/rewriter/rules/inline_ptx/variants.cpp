#include "rewriter/rules/inline_ptx/variants.h"

#include "lex/syntax.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/Support/raw_ostream.h>

namespace cu2hip {
namespace {

constexpr size_t mostDefinedTexts = 16;
constexpr unsigned deepestMacro = 8;

llvm::ArrayRef<AsmOperand> operandsOf(const AsmSyntax &syntax) {
  return syntax.operands ? llvm::ArrayRef(*syntax.operands) : llvm::ArrayRef<AsmOperand>();
}

std::set<std::string> definedValues(const LexedFile &file, llvm::ArrayRef<TokenId> tokens,
                                    const Macros &macros, unsigned depth);

std::set<std::string> definedValues(const LexedFile &file, TokenId id, const Macros &macros,
                                    unsigned depth) {
  if (file[id].kind == TokenKind::String)
    return {stringValue(file[id].text)};
  if (isMacroParameter(file, id) || depth == deepestMacro)
    return {};
  std::set<std::string> values;
  for (const MacroDefinition &definition : macros.named(file[id].text)) {
    std::vector<TokenId> body;
    if (TokenSpan span = macroBody(definition); !span.empty())
      llvm::append_range(body, llvm::seq_inclusive(span.first, span.last));
    values.merge(definedValues(*definition.file->source, body, macros, depth + 1));
  }
  return values;
}

/// What string literals and macros for them can join to, under any of the macros' definitions.
std::set<std::string> definedValues(const LexedFile &file, llvm::ArrayRef<TokenId> tokens,
                                    const Macros &macros, unsigned depth) {
  std::set<std::string> values = {""};
  for (TokenId id : tokens) {
    std::set<std::string> longer;
    for (const std::string &end : definedValues(file, id, macros, depth))
      for (const std::string &start : values)
        if (longer.size() < mostDefinedTexts)
          longer.insert(start + end);
    values = std::move(longer);
  }
  return values;
}

AsmVariant &findOrAdd(std::vector<AsmVariant> &variants, AsmVariant variant) {
  auto found = llvm::find_if(variants, [&](const AsmVariant &other) {
    return other.text == variant.text && other.constraints == variant.constraints;
  });
  return found != variants.end() ? *found : variants.emplace_back(std::move(variant));
}

void appendTokens(const LexedFile &file, llvm::ArrayRef<TokenId> tokens,
                  std::vector<Piece> &pieces) {
  for (TokenId id : tokens) {
    if (!pieces.empty() && (id == tokens.front() || file[id - 1].range.end != file[id].range.begin))
      pieces.emplace_back(" ");
    pieces.emplace_back(file[id].range);
  }
}

} // namespace

bool isSpelledOut(const LexedFile &file, const AsmSyntax &syntax) {
  return stringValue(file, syntax.text) &&
         llvm::all_of(operandsOf(syntax), [&](const AsmOperand &operand) {
           return stringValue(file, operand.constraint).has_value();
         });
}

std::vector<AsmVariant> variantsOf(const FileRewrite &file, const AsmSite &site,
                                   const AsmSyntax &syntax) {
  const LexedFile &source = file.source;
  llvm::ArrayRef<AsmOperand> operands = operandsOf(syntax);
  std::vector<AsmVariant> variants;
  auto seen = file.facts.asmExpansions.find(source[site.open].range.begin);
  if (seen != file.facts.asmExpansions.end() && !isSpelledOut(source, syntax))
    for (const AsmExpansion &expansion : seen->second)
      if (llvm::ArrayRef strings = expansion.strings; strings.size() > operands.size())
        findOrAdd(variants, {strings[0], strings.slice(1, operands.size()).vec()})
            .uses.push_back(expansion.use);

  std::vector<std::string> constraints;
  for (const AsmOperand &operand : operands) {
    std::set<std::string> values = definedValues(source, operand.constraint, file.macros, 0);
    if (values.size() != 1)
      return variants;
    constraints.push_back(*values.begin());
  }
  for (const std::string &text : definedValues(source, syntax.text, file.macros, 0))
    findOrAdd(variants, {text, constraints});
  return variants;
}

std::vector<Piece> keyExpression(const LexedFile &file, const AsmSyntax &syntax) {
  std::vector<Piece> pieces;
  appendTokens(file, syntax.text, pieces);
  for (const AsmOperand &operand : operandsOf(syntax))
    if (!stringValue(file, operand.constraint))
      appendTokens(file, operand.constraint, pieces);
  return pieces;
}

std::string keyOf(const LexedFile &file, const AsmSyntax &syntax, const AsmVariant &variant) {
  std::string key = variant.text;
  for (auto [operand, constraint] : llvm::zip(operandsOf(syntax), variant.constraints))
    if (!stringValue(file, operand.constraint))
      key += constraint;
  std::string literal;
  llvm::raw_string_ostream(literal).write_escaped(key);
  return '"' + literal + '"';
}

} // namespace cu2hip
