// Where a handle that is an integer in CUDA and a pointer in HIP meets real integers.
#pragma once

#include "rewriter/model/sites.h"

namespace cu2hip {

struct HandleAsInteger {
  Range range;
};

struct IntegerAsHandle {
  Range range;
  std::string hipType;
};

/// `handle += n` or `++handle`.
struct HandleUpdate {
  Range range;
  Range handle;
  std::string hipType;
};

/// One of the three that cannot be rewritten.
struct HandleOutOfReach {
  Range range;
  std::string hipType;
};

Collect collectHandles;

} // namespace cu2hip
