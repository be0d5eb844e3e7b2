// The calls that AMD's compiler cannot follow.
#pragma once

#include "rewriter/model/sites.h"

namespace cu2hip {

/// A unit whose kernels recurse or call indirectly.
struct CallStack {
  Range range;
  uint64_t localBytes = 0;
};

Collect collectCallStack;

} // namespace cu2hip
