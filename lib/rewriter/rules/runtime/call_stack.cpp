// Asks for a stack that is large enough for the calls that AMD's compiler cannot follow.

#include "rewriter/rules/runtime/call_stack.h"
#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/Sequence.h>

namespace cu2hip {
namespace {

constexpr llvm::StringRef macro = "CU2HIP_CALL_STACK";

/// For saved registers, temporaries, and the frames of a recursion that fits CUDA's 1 KiB.
constexpr uint64_t spareBytes = 4096;
/// Just under the most that HIP allows on any GPU.
constexpr uint64_t mostBytes = uint64_t{127} * 1024;

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  std::vector<CallStack> sites = file.sites<CallStack>();
  if (sites.empty())
    return;
  uint64_t bytes = callStackBytes(std::ranges::max(sites, {}, &CallStack::localBytes).localBytes);
  file.result.callStackBytes = bytes;
  if (llvm::any_of(llvm::seq(source.size()), [&](TokenId id) { return source.is(id, macro); }))
    return;
  auto end = static_cast<unsigned>(source.text().size());
  file.replace({end, end},
               llvm::Twine(source.text().ends_with("\n") ? "" : "\n") +
                   "\n// Bytes for each thread of a kernel that recurses or calls indirectly.\n" +
                   callStackRequest(bytes) + "\n");
  // The first token is outside every #if, as the new line is.
  file.require("cu2hip/device_limits.h", 0);
}

} // namespace

uint64_t callStackBytes(uint64_t localBytes) {
  return std::min(llvm::alignTo(localBytes + spareBytes, 1024), mostBytes);
}

std::string callStackRequest(uint64_t bytes) {
  return (macro + "(" + llvm::Twine(bytes) + ");").str();
}

constexpr Feature callStackFeature{.collection = {collectCallStack, Units::OfCuda},
                                   .onFile = apply};

} // namespace cu2hip
