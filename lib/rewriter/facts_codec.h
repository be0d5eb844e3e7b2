// Facts as bytes, for the way from a worker process and for the cache. Only the same program, with
// the same tables, can read them.
#pragma once

#include "rewriter/model/facts.h"
#include "support/cache/record.h"

#include <llvm/ADT/DenseMap.h>

namespace cu2hip {

class FactsCodec {
public:
  explicit FactsCodec(const Catalog &catalog);

  /// In pieces that merge to the whole. Units that learn the same of a header share its piece.
  Record encode(Facts facts) const;
  Facts decode(llvm::StringRef piece) const;

private:
  /// Every entry of the tables, after a null.
  std::vector<const void *> mappings;
  llvm::DenseMap<const void *, unsigned> numbers;
};

} // namespace cu2hip
