// HIP reads an event's stream whenever the event is queried or waited for, even if the stream is
// destroyed. Where a file may do that, its streams are kept.

#include "rewriter/rules/feature.h"

namespace cu2hip {
namespace {

/// The outermost block around `id` that follows a list of parameters, or `none`.
TokenId functionBodyOf(const LexedFile &source, TokenId id) {
  TokenId body = none;
  for (; id != none; id = source[id].parent)
    if (source.is(id, "{") && source.is(source.previous(id), ")"))
      body = id;
  return body;
}

void apply(FileRewrite &file) {
  std::vector<TokenId> waits;
  std::vector<TokenId> destructions;
  for (TokenId id : file.cudaTokens())
    if (const Mapping *mapping = file.cudaName(id)) {
      llvm::StringRef hip = mapping->replacement.hip;
      if (hip == "hipEventSynchronize" || hip == "hipEventQuery")
        waits.push_back(id);
      else if (hip == "hipStreamDestroy")
        destructions.push_back(id);
    }
  if (waits.empty())
    return;
  for (TokenId id : destructions) {
    // Most often, one function waits for its events and then cleans up.
    TokenId body = functionBodyOf(file.source, id);
    if (body != none && body < waits.front() && waits.back() < id)
      continue;
    file.countMapped(*file.cudaName(id));
    file.rename(id, "cu2hipStreamDestroy");
    file.require("cu2hip/streams.h", id);
  }
}

} // namespace

constexpr Feature eventStreamsFeature{.onFile = apply};

} // namespace cu2hip
