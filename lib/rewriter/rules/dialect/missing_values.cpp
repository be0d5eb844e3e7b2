// Supplies a missing result or initial value, without which Clang takes code to be unreachable.

#include "rewriter/rules/dialect/missing_values.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

void addReturn(FileRewrite &file, const MissingReturn &site) {
  const LexedFile &source = file.source;
  TokenId brace = source.tokenAt(site.range.begin);
  std::vector<Piece> pieces = {"return " + site.value + ";"};
  if (site.value.empty()) {
    pieces = {"return cu2hip::noResult<", site.type, ">();"};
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
  std::set<Range> mended;
  for (const MissingReturn &site : file.sites<MissingReturn>())
    if (mended.insert(site.range).second)
      addReturn(file, site);
  for (const UnsetVariable &site : file.sites<UnsetVariable>())
    file.wrap(site.range, "", "{}");
}

} // namespace

constexpr Feature missingValuesFeature{.collection = {collectMissingValues, Units::OfCuda},
                                       .onFile = apply};

} // namespace cu2hip
