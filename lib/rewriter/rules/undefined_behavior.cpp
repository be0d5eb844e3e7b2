// Gives a meaning to code that C++ leaves undefined, and that works with NVIDIA's compiler and
// GPUs.

#include "rewriter/rules/rules.h"
#include "rewriter/text/syntax.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>
#include <llvm/ADT/StringExtras.h>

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
void limitCount(FileRewrite &file, Range range, llvm::StringRef mask) {
  const LexedFile &source = file.source;
  TokenSpan count = source.span(range);
  if (source.is(count.first, clamped) || isInMacroOfCondition(source, count.first))
    return;
  bool hasParentheses = source.is(count.first, "(") && source[count.first].partner == count.last;
  if (hasParentheses && !mask.empty()) {
    file.wrap(range, "(", " & " + mask + ")");
    return;
  }
  file.wrap(range, clamped + (hasParentheses ? "" : "("), hasParentheses ? "" : ")");
  file.require("cu2hip/shifts.h", count.first);
}

void addReturn(FileRewrite &file, const Site &site) {
  const LexedFile &source = file.source;
  TokenId brace = source.tokenAt(site.range.begin);
  std::vector<Piece> pieces = {"return " + site.detail + ";"};
  if (site.detail.empty()) {
    pieces = {"return cu2hip::noResult<", site.inner, ">();"};
    file.require("cu2hip/no_result.h", brace);
  }
  auto indentOf = [&](TokenId id) {
    return source.text(source.lineRange(source[id].range.begin)).take_while(llvm::isSpace);
  };
  llvm::StringRef outer = indentOf(brace);
  if (source.lineRange(site.range.begin).begin + outer.size() == site.range.begin) {
    llvm::StringRef inner = indentOf(source.next(source[brace].partner));
    pieces.insert(pieces.begin(),
                  inner.consume_front(outer) && !inner.empty() ? inner.str() : "  ");
    pieces.emplace_back("\n" + outer.str());
  } else {
    pieces.emplace_back(" ");
  }
  pieces.emplace_back(site.range);
  file.edit(site.range, std::move(pieces));
}

void apply(FileRewrite &file) {
  // One text may be a rotation for one width, and something else for another.
  std::map<Range, llvm::StringRef> masks;
  for (const Site *site : file.sites(SiteKind::WideShift))
    if (auto [known, isNew] = masks.try_emplace(site->range, site->detail); !isNew)
      known->second = "";
  for (auto [range, mask] : masks)
    limitCount(file, range, mask);
  std::set<Range> mended;
  for (const Site *site : file.sites(SiteKind::MissingReturn))
    if (mended.insert(site->range).second)
      addReturn(file, *site);
  for (const Site *site : file.sites(SiteKind::UnsetVariable))
    file.wrap(site->range, "", "{}");
}

} // namespace

constexpr Pass undefinedBehaviorPass{.onFile = apply};

} // namespace cu2hip
