#include "support/spelling.h"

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

} // namespace cu2hip
