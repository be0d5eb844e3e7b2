// Ports tests of CUDA's macros, where a test for presence differs from a use of the value.

#include "lex/syntax.h"
#include "rewriter/rules/feature.h"

namespace cu2hip {
namespace {

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  for (unsigned arm = 1; arm < source.arms().size(); ++arm)
    if (file.policy(arm).knowsHip)
      file.claim(source.directives()[source.arms()[arm].directive].tokens);

  for (TokenId id : file.cudaTokens()) {
    const Mapping *mapping = file.cudaName(id);
    if (!mapping || mapping->hipWhenTested.empty())
      continue;
    if (isTestedForDefinition(source, id)) {
      file.rename(id, mapping->hipWhenTested);
      file.countMapped(*mapping);
    } else if (isMacroBeingDefined(source, id)) {
      // Projects define these to please an editor. HIP's own must not be redefined.
      file.claim(TokenSpan{id, id});
    }
  }
}

} // namespace

constexpr Feature guardsFeature{.onFile = apply};

} // namespace cu2hip
