// What the earlier parses of one process showed about each header; see quiet_headers.h.
#pragma once

#include <llvm/ADT/DenseSet.h>
#include <llvm/ADT/Hashing.h>
#include <llvm/ADT/StringMap.h>

namespace cu2hip {

struct HeaderHistory {
  /// Of each inclusion that was parsed in full.
  llvm::DenseSet<llvm::hash_code> fingerprints;
  /// The offsets of the declarations that were quiet in all of those.
  llvm::DenseSet<unsigned> quiet;
  /// How often skipping proved right, and how often a unit had to be parsed again for it.
  unsigned successes = 0;
  unsigned surprises = 0;

  /// Not for a header that means something else in each unit.
  bool isWorthSkipping() const { return surprises < 3 + successes / 4; }
};

/// By the kind of parse and the path.
using HeaderHistories = llvm::StringMap<HeaderHistory>;

} // namespace cu2hip
