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

/// The stack to ask for, where the functions that can be on it have `localBytes` in all.
uint64_t callStackBytes(uint64_t localBytes);
/// The statement that asks for it.
std::string callStackRequest(uint64_t bytes);

} // namespace cu2hip
