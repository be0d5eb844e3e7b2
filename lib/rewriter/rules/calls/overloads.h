// The calls and declarations for which a function's name does not tell enough.
#pragma once

#include "rewriter/model/sites.h"

namespace cu2hip {

/// A call of an overload that HIP lacks, and that `header` supplies.
struct SuppliedOverload {
  Range range;
  std::string header;
};

/// A call of an overload that HIP lacks.
struct MissingOverload {
  Range range;
  std::string advice;
};

/// An atomic addition that is of integers, whatever the flags.
struct IntegerAtomic {
  Range range;
};

/// The name of a project's function that has the signature of one that only HIP has.
struct OverloadThatHipHas {
  Range range;
};

Collect collectOverloads;

} // namespace cu2hip
