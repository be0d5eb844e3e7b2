// The shifts that NVIDIA's hardware clamps, and AMD's does not.
#pragma once

#include "rewriter/model/sites.h"

namespace cu2hip {

/// The count of a shift in device code, where it can reach the word's width.
struct WideShift {
  static constexpr Validity validity = Validity::AllConfigurations;
  Range range;
  /// If it is half of a rotation, the mask that keeps it in range.
  unsigned rotationMask = 0;
};

Collect collectShifts;

} // namespace cu2hip
