// Gives __launch_bounds__ its arguments in the form that HIP takes as CUDA does. The second counts
// blocks in CUDA and waves in HIP, so the support header works it out for each target.

#include "lex/comments.h"
#include "lex/syntax.h"
#include "rewriter/rules/calls/arguments.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

void mendBound(FileRewrite &file, TokenId name, TokenSpan bound) {
  const LexedFile &source = file.source;
  Range range = source.range(bound);
  // HIP's macro counts commas, also those between template arguments.
  bool hasComma = llvm::any_of(llvm::seq(bound.first, bound.last + 1), [&](TokenId id) {
    return source.is(id, ",") && source[id].parent == source[bound.first].parent;
  });
  if (llvm::any_of(file.sites<NoLaunchBound>(),
                   [&](const NoLaunchBound &site) { return site.range == source[name].range; }))
    file.edit(range, {"(", range, ") > 0 ? (", range, ") : 1024"});
  else if (hasComma)
    file.wrap(range, "(", ")");
}

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  for (TokenId id : file.usesOf("__launch_bounds__")) {
    std::optional<ArgumentList> list = argumentsAfter(source, id);
    if (!list || list->arguments.empty() || list->arguments[0].empty() ||
        isMacroBeingDefined(source, id))
      continue;
    TokenId firstEnd = list->arguments[0].last;
    // One block is what HIP leaves room for anyway.
    bool asksForOne = list->close == firstEnd + 3 && source.is(firstEnd + 2, "1");
    if ((list->arguments.size() > 1 && !asksForOne) || source.is(firstEnd, "__VA_ARGS__")) {
      file.rename(id, "CU2HIP_LAUNCH_BOUNDS");
      file.require("cu2hip/launch_bounds.h", id);
      continue;
    }
    mendBound(file, id, list->arguments[0]);
    if (asksForOne) {
      Range rest{source[firstEnd].range.end, source[list->close - 1].range.end};
      file.claim(rest);
      file.edit(rest, keepingComments(source, rest, {}));
    }
  }
}

} // namespace

constexpr Feature launchBoundsFeature{.onFile = apply};

} // namespace cu2hip
