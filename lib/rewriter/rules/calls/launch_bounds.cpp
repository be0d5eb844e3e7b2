// Drops the arguments of __launch_bounds__ that mean something else in HIP.

#include "lex/comments.h"
#include "lex/syntax.h"
#include "rewriter/rules/feature.h"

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

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  for (TokenId id : file.usesOf("__launch_bounds__")) {
    std::optional<ArgumentList> list = argumentsAfter(source, id);
    if (!list || list->arguments.empty() || list->arguments[0].empty() ||
        isMacroBeingDefined(source, id))
      continue;
    TokenId firstEnd = list->arguments[0].last;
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
