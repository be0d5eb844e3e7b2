// What collides when two of CUDA's types or values become one in HIP.
#pragma once

#include "rewriter/model/sites.h"

namespace cu2hip {

/// A `case` label whose HIP value an earlier label has.
struct DuplicateCase {
  Range range;
  std::string earlier;
};

Collect collectMerges;

} // namespace cu2hip
