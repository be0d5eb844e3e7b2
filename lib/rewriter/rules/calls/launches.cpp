// Keeps launches as chevrons, joining the brackets that only nvcc lets blanks split.

#include "lex/syntax.h"
#include "rewriter/rules/feature.h"

namespace cu2hip {
namespace {

void join(FileRewrite &file, Range brackets, llvm::StringRef joined) {
  const LexedFile &source = file.source;
  if (source.text(brackets) == joined)
    return;
  // Comments and line ends between the parts move to after the whole.
  std::vector<Piece> pieces = {joined.str()};
  for (TokenId id = source.tokenAt(brackets.begin); source[id].range.end < brackets.end; ++id)
    if (Range gap{source[id].range.end, source[id + 1].range.begin};
        !source.text(gap).trim(" \t").empty())
      pieces.emplace_back(gap);
  file.edit(brackets, std::move(pieces));
}

/// Clang takes only expressions between the chevrons.
void nameBracedSizes(FileRewrite &file, Launch launch) {
  const LexedFile &source = file.source;
  for (TokenSpan size :
       splitAtCommas(source, source.tokenAt(launch.open.end), source.tokenAt(launch.close.begin)))
    if (source.is(size.first, "{") && source[size.first].partner == size.last) {
      file.replace(source[size.first].range, "dim3(");
      file.replace(source[size.last].range, ")");
    }
}

void apply(FileRewrite &file) {
  for (Launch launch : findLaunches(file.source)) {
    // Those of device code have lost their chevrons.
    if (file.isOpen(file.source.tokenAt(launch.open.begin))) {
      join(file, launch.open, "<<<");
      join(file, launch.close, ">>>");
    }
    nameBracedSizes(file, launch);
  }
}

} // namespace

constexpr Feature launchesFeature{.onFile = apply};

} // namespace cu2hip
