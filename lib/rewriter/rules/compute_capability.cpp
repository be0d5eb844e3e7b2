// Reports code that acts on a device's compute capability. Code that only prints it is fine.

#include "rewriter/rules/rules.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr Rule computeCapability{
    "compute-capability", "The code acts on a compute capability",
    "On an AMD GPU, `major` and `minor` hold the gfx version: 9.0 for gfx90a, 11.0 for gfx1100. "
    "Every such GPU passes for a recent NVIDIA one, whatever its features and memory sizes. The "
    "finding is given once for each statement that does more than print the numbers, unless it is "
    "about the minor number and follows one about the major.\n\n"
    "Test the property that the code needs, such as `sharedMemPerBlock` or `cooperativeLaunch`, or "
    "the name in `gcnArchName`."};

constexpr const Rule *rules[] = {&computeCapability};

bool isCapability(const Mapping &mapping) {
  if (mapping.kind == NameKind::Field)
    return mapping.library == "runtime" && (mapping.cuda == "major" || mapping.cuda == "minor");
  llvm::StringRef hip = mapping.replacement.hip;
  return hip.starts_with("hipDeviceAttributeComputeCapability") ||
         hip == "hipDeviceComputeCapability";
}

/// Whether `prop.major` is a whole argument of printf or its kin, or goes straight to a stream.
bool isOnlyPrinted(const LexedFile &source, TokenId field) {
  TokenId before = field;
  while (source.isIdentifier(before) ||
         llvm::is_contained({".", "->", "::", "]"}, source[before].text))
    before = source.previous(std::min(before, source[before].partner));
  llvm::StringRef after = source[source.next(field)].text;
  if (source.is(before, "<<"))
    return after == "<<" || after == ";";
  llvm::StringRef callee = source[source.previous(source[field].parent)].text;
  return source.is(before, ",") && (after == "," || after == ")") &&
         (callee.ends_with("printf") || callee.contains_insensitive("log") ||
          callee.contains_insensitive("print")) &&
         !callee.starts_with("s");
}

TokenId blockOf(const LexedFile &source, TokenId id) {
  while (id != none && !source.is(id, "{"))
    id = source[id].parent;
  return id;
}

void apply(FileRewrite &file) {
  const LexedFile &source = file.source;
  bool isReported = false;
  // The block of the last finding, if that was about the major number.
  std::optional<TokenId> majorsBlock;
  for (TokenId id = 0; id < source.size(); ++id) {
    if (source.is(id, ";") || source.is(id, "{"))
      isReported = false;
    const Mapping *mapping = file.cudaName(id);
    if (!mapping || !isCapability(*mapping))
      continue;
    if (mapping->kind != NameKind::Field)
      file.countMapped(*mapping);
    file.rename(id, mapping->replacement.hip);
    if (isReported || source.is(source.next(id), "=") || isOnlyPrinted(source, id))
      continue;
    isReported = true;
    bool isMinor = llvm::StringRef(mapping->cuda).ends_with_insensitive("minor");
    std::optional<TokenId> previous = std::exchange(majorsBlock, std::nullopt);
    if (!isMinor)
      majorsBlock = blockOf(source, id);
    else if (previous == blockOf(source, id))
      continue;
    file.report(computeCapability, Severity::Warning, source[id].range,
                "on an AMD GPU this is the gfx version (9.0 for gfx90a), not a compute capability",
                "Test the property that the code needs, or gcnArchName.");
  }
}

} // namespace

constexpr Pass computeCapabilityPass{.onFile = apply, .rules = rules};

} // namespace cu2hip
