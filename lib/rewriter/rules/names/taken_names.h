// The project's global names that come with HIP's headers too.
#pragma once

#include "rewriter/model/sites.h"

namespace cu2hip {

/// A declaration or use of a global that HIP's headers declare too.
struct TakenName {
  static constexpr Validity validity = Validity::MainParse;
  Range range;
};

/// A use of a global that `using namespace std` makes ambiguous once HIP is included.
struct AmbiguousWithStd {
  Range range;
  bool isType = false;
};

Collect collectTakenNames;

/// Whether a project's global of this name may be renamed.
bool isTakenByHip(llvm::StringRef name);

} // namespace cu2hip
