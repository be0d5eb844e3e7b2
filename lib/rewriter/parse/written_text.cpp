#include "rewriter/parse/written_text.h"

#include <clang/Basic/SourceManager.h>
#include <clang/Lex/Lexer.h>

namespace cu2hip {

std::optional<Spot> writtenText(Collector &collector, clang::SourceRange tokens,
                                const clang::LangOptions &language) {
  const clang::SourceManager &sources = collector.sourceManager;
  clang::SourceLocation first = tokens.getBegin();
  clang::SourceLocation last = tokens.getEnd();
  auto useOf = [&](clang::SourceLocation location) {
    return location.isMacroID() ? sources.getImmediateExpansionRange(location).getAsRange()
                                : clang::SourceRange();
  };
  auto starts = [&] { return sources.isAtStartOfImmediateMacroExpansion(first); };
  auto ends = [&] {
    unsigned length =
        clang::Lexer::MeasureTokenLength(sources.getSpellingLoc(last), sources, language);
    return sources.isAtEndOfImmediateMacroExpansion(
        last.getLocWithOffset(static_cast<int>(length)));
  };

  while (first.isMacroID() || last.isMacroID()) {
    if (clang::SourceRange use = useOf(first); use != useOf(last)) {
      // An inner expansion is made later, and so has the higher location.
      bool isFirstDeeper = last < first;
      if (isFirstDeeper ? !starts() : !ends())
        return std::nullopt;
      if (isFirstDeeper)
        first = use.getBegin();
      else
        last = useOf(last).getEnd();
    } else if (starts() && ends() && collector.spelling(use.getBegin())) {
      first = use.getBegin();
      last = use.getEnd();
    } else if (sources.isMacroArgExpansion(first)) {
      first = sources.getImmediateSpellingLoc(first);
      last = sources.getImmediateSpellingLoc(last);
    } else {
      break;
    }
  }
  std::optional<Spot> spot = collector.spelling(first);
  std::optional<Spot> end = collector.spelling(last);
  if (!spot || !end || spot->file != end->file || end->range.end <= spot->range.begin)
    return std::nullopt;
  spot->range.end = end->range.end;
  return spot;
}

} // namespace cu2hip
