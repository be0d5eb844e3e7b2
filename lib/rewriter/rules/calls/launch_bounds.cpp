// Gives __launch_bounds__ only the argument, and that in the form, that HIP takes as CUDA does.

#include "lex/comments.h"
#include "lex/syntax.h"
#include "rewriter/rules/calls/arguments.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

constexpr Rule launchBounds{
    "launch-bounds", "The second argument of `__launch_bounds__` means something else in HIP",
    "In CUDA it is the least number of blocks for each multiprocessor. In HIP it is the least "
    "number of waves for each execution unit, so the same number can make the compiler spill "
    "registers. It is only a performance hint, and is dropped, as is the third argument (blocks "
    "for each cluster). The first argument is kept.\n\n"
    "To tune for one GPU, give HIP `blocks * threads / (wave size * execution units per compute "
    "unit)`, under `#ifdef __HIP_PLATFORM_AMD__`."};

constexpr const Rule *rules[] = {&launchBounds};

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
    mendBound(file, id, list->arguments[0]);
    if (list->arguments.size() > 1) {
      Range rest{source[firstEnd].range.end, source[list->close - 1].range.end};
      file.report(launchBounds, Severity::Note, source[id].range,
                  "the minimum number of blocks is dropped: HIP would read it as waves for each "
                  "execution unit");
      file.claim(rest);
      file.edit(rest, keepingComments(source, rest, {}));
    } else if (source.is(firstEnd, "__VA_ARGS__")) {
      file.report(launchBounds, Severity::Warning, source[id].range,
                  "a second argument here would mean waves for each execution unit in HIP",
                  "Pass only the number of threads.");
    }
  }
}

} // namespace

constexpr Feature launchBoundsFeature{.onFile = apply, .rules = rules};

} // namespace cu2hip
