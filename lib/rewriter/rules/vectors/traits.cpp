// Lets code that asks whether a type is plain data get CUDA's answer for the vector types.

#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

void apply(FileRewrite &file) {
  if (!file.facts.libraries.contains("runtime"))
    return;
  for (TokenId id = 0; id < file.source.size(); ++id)
    if (llvm::StringRef name = file.source[id].text;
        name.starts_with("is_") && file.source.is(id - 2, "std") &&
        llvm::is_contained({"is_trivial", "is_trivial_v", "is_pod", "is_pod_v"}, name))
      file.require("cu2hip/vector_traits.h", id);
}

} // namespace

constexpr Feature vectorTraitsFeature{.onFile = apply};

} // namespace cu2hip
