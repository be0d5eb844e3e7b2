// The arguments of launches and runtime calls that AMD's runtime treats differently.
#pragma once

#include "rewriter/model/sites.h"

namespace cu2hip {

/// A string that stands for a device variable, as CUDA once allowed.
struct SymbolByName {
  Range range;
  std::string variable;
};

/// A constant size of dynamic shared memory.
struct SharedMemorySize {
  Range range;
  uint64_t bytes = 0;
};

/// A constant grid whose number of threads in x needs over 32 bits.
struct OversizedGrid {
  Range range;
  uint64_t threads = 0;
};

/// A `__launch_bounds__` of 0, which stands for none.
struct NoLaunchBound {
  Range range;
};

Collect collectArguments;

} // namespace cu2hip
