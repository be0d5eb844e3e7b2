// Where a handle that is an integer in CUDA and a pointer in HIP meets real integers.
#pragma once

#include "rewriter/model/sites.h"

namespace cu2hip {

struct HandleAsInteger {
  Range range;
  bool isSigned = false;
};

/// A handle that goes into an integer as wide as CUDA's, and narrower than HIP's.
struct HandleCutShort {
  Range range;
  std::string hipType;
};

struct IntegerAsHandle {
  Range range;
  std::string hipType;
};

/// A zero that is a template's argument, where only `nullptr` is a null pointer.
struct ZeroAsHandleArgument {
  Range range;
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
