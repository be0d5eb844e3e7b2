// The values that code leaves out, and that nobody looks at.
#pragma once

#include "rewriter/model/sites.h"

namespace cu2hip {

/// The '}' that a function can reach with no result.
struct MissingReturn {
  Range range;
  /// What to return. If it is empty, `type` is the result's.
  std::string value;
  Range type;
};

/// The end of the declaration of a variable that some threads pass on without setting it.
struct UnsetVariable {
  static constexpr Validity validity = Validity::AllConfigurations;
  Range range;
};

Collect collectMissingValues;

} // namespace cu2hip
