// Gives a shift by the word's width or more the result that it has on an NVIDIA GPU.

#include "rewriter/rules/dialect/shifts.h"
#include "lex/syntax.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

constexpr llvm::StringRef clamped = "CU2HIP_CLAMPED";

/// The preprocessor cannot evaluate a cast.
bool isInMacroOfCondition(const LexedFile &source, TokenId id) {
  const Directive *definition = source.directiveOf(id);
  return definition && llvm::any_of(source.directives(), [&](const Directive &other) {
           return other.isCondition() &&
                  llvm::any_of(llvm::seq_inclusive(other.tokens.first, other.tokens.last),
                               [&](TokenId use) {
                                 return source.is(use, source[definition->operand()].text) &&
                                        !isTestedForDefinition(source, use);
                               });
         });
}

/// A rotation with a masked count is still one instruction.
void limitCount(FileRewrite &file, Range range, unsigned mask) {
  const LexedFile &source = file.source;
  TokenSpan count = source.span(range);
  if (source.is(count.first, clamped) || isInMacroOfCondition(source, count.first))
    return;
  bool hasParentheses = source.is(count.first, "(") && source[count.first].partner == count.last;
  if (hasParentheses && mask != 0) {
    file.wrap(range, "(", " & " + llvm::Twine(mask) + ")");
    return;
  }
  file.wrap(range, clamped + (hasParentheses ? "" : "("), hasParentheses ? "" : ")");
  file.require("cu2hip/shifts.h", count.first);
}

void apply(FileRewrite &file) {
  // One text may be a rotation for one width, and something else for another.
  std::map<Range, unsigned> masks;
  for (const WideShift &shift : file.sites<WideShift>())
    if (auto [known, isNew] = masks.try_emplace(shift.range, shift.rotationMask); !isNew)
      known->second = 0;
  for (auto [range, mask] : masks)
    limitCount(file, range, mask);
}

} // namespace

constexpr Feature shiftsFeature{.collection = {collectShifts, Units::OfCuda}, .onFile = apply};

} // namespace cu2hip
