#include "support/spelling.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>

#include <algorithm>

namespace cu2hip {

std::string didYouMean(llvm::StringRef typed, llvm::ArrayRef<llvm::StringRef> candidates) {
  unsigned limit = std::clamp<unsigned>(typed.size() / 3 + 1, 1, 4);
  unsigned bestDistance = limit + 1;
  llvm::StringRef best;
  for (llvm::StringRef candidate : candidates) {
    unsigned distance = typed.edit_distance_insensitive(candidate, true, limit);
    if (distance < bestDistance) {
      bestDistance = distance;
      best = candidate;
    }
  }
  return best.empty() ? "" : "; did you mean '" + best.str() + "'?";
}

std::string suggest(llvm::StringRef typed, llvm::ArrayRef<llvm::StringRef> choices) {
  constexpr size_t few = 4;
  std::string hint = choices.size() > few ? didYouMean(typed, choices) : "";
  if (!hint.empty() || choices.empty())
    return hint;
  llvm::SmallVector<llvm::StringRef> sorted(choices);
  llvm::sort(sorted);
  return "; the choices are " + llvm::join(sorted, ", ");
}

} // namespace cu2hip
