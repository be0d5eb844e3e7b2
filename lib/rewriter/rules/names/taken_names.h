// The project's global names that come with HIP's headers too.
#pragma once

#include "rewriter/model/sites.h"

namespace cu2hip {

/// A declaration or use of a global that HIP's headers declare too.
struct TakenName {
  static constexpr Validity validity = Validity::MainParse;
  Range range;
  /// False in a unit where the two do not meet.
  bool clashes = false;
};

/// A use of a global that `using namespace std` makes ambiguous once HIP is included.
struct AmbiguousWithStd {
  Range range;
  bool isType = false;
};

Collect collectTakenNames;

} // namespace cu2hip
