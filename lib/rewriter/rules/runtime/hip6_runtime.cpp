// Makes up for what HIP 6's runtime gets wrong and HIP 7's does not. A port for ROCm 7 needs none.

#include "rewriter/rules/feature.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

constexpr llvm::StringRef errorQueries[] = {"cudaGetLastError", "cudaPeekAtLastError"};
constexpr llvm::StringRef lastErrorHeader = "cu2hip/last_error.h";
constexpr llvm::StringRef refusingNull[] = {"hipFreeAsync", "hipPointerGetAttributes"};

void acceptNullPointers(FileRewrite &file) {
  for (TokenId id : file.cudaTokens())
    if (const Mapping *mapping = file.cudaName(id);
        mapping && llvm::is_contained(refusingNull, mapping->replacement.hip)) {
      file.rename(id, "cu2" + mapping->replacement.hip);
      file.require("cu2hip/memory.h", id);
      file.countMapped(*mapping);
    }
}

void apply(const ProjectRewrite &project) {
  if (project.request.settings.rocmVersion.getMajor() >= 7)
    return;
  for (FileRewrite &file : llvm::make_second_range(project.files)) {
    for (llvm::StringRef query : errorQueries)
      for (TokenId id : file.usesOf(query))
        file.require(lastErrorHeader, id);
    acceptNullPointers(file);
  }
  for (const Paste &paste : project.facts.pastes)
    if (FileRewrite *file = project.find(paste.expansion.file);
        file && llvm::is_contained(errorQueries, paste.result))
      file->require(lastErrorHeader, file->source.tokenAt(paste.expansion.range.begin));
}

} // namespace

constexpr Feature hip6RuntimeFeature{.onProject = apply};

} // namespace cu2hip
