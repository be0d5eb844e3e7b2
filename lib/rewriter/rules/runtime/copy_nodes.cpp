// HIP cannot give the parameters of a graph's node that copies a run of bytes. So a file that asks
// for those of a copy node makes its nodes as copies of a box.

#include "rewriter/rules/feature.h"

namespace cu2hip {
namespace {

void apply(FileRewrite &file) {
  if (file.usesOf("cudaGraphMemcpyNodeGetParams").empty())
    return;
  for (llvm::StringRef maker : {"cudaMemcpyAsync", "cudaGraphAddMemcpyNode1D"})
    for (TokenId id : file.usesOf(maker)) {
      const Mapping &mapping = *file.cudaName(id);
      file.rename(id, "cu2" + mapping.replacement.hip + "AsBox");
      file.require("cu2hip/graph_copies.h", id);
      file.countMapped(mapping);
    }
}

} // namespace

constexpr Feature copyNodesFeature{.onFile = apply};

} // namespace cu2hip
