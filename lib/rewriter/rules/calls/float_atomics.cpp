// Brings the support header to each atomic addition that may be of floating point: HIP 6.4's can be
// lost on host memory. Its additions of integers cannot, and stay as they are.

#include "rewriter/rules/calls/overloads.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/DenseSet.h>

namespace cu2hip {
namespace {

void apply(FileRewrite &file) {
  llvm::DenseSet<unsigned> ofIntegers;
  for (const IntegerAtomic &site : file.sites<IntegerAtomic>())
    ofIntegers.insert(site.range.begin);
  for (TokenId id : file.cudaTokens())
    if (const Token &token = file.source[id];
        (token.text == "atomicAdd" || token.text == "atomicAdd_system") &&
        !ofIntegers.contains(token.range.begin))
      file.require("cu2hip/atomics.h", id);
}

} // namespace

constexpr Feature floatAtomicsFeature{.onFile = apply};

} // namespace cu2hip
