// The code that needs threads of one wave to run apart, or in step without saying so.
#pragma once

#include "rewriter/model/sites.h"

namespace cu2hip {

/// Where the code goes wrong, from the worst on.
enum class Reach {
  /// On every target, with certainty.
  Always,
  /// On every target, if lanes of one warp take part.
  Lanes,
  /// Where two warps share a wave.
  Warps,
  /// Nowhere, for the callers in one unit.
  Nowhere,
  /// It depends on the callers, and one unit has none.
  Unknown,
};

/// A loop that spins on a lock.
struct LaneLock {
  Range range;
  Reach reach = Reach::Unknown;
};

/// A loop that waits for a write by its own block.
struct LaneWait {
  Range range;
  Reach reach = Reach::Unknown;
};

/// A call that is meant to meet one in another arm of a branch.
struct DivergentSync {
  Range range;
  Reach reach = Reach::Unknown;
};

/// Why lanes must be in step after a statement.
enum class StepReason {
  /// It frees a lock in the loop that takes it.
  FreesLock,
  SharesVolatile,
  /// Some lanes set or read a total that all add to.
  SharesTotal,
};

struct StatementInStep {
  Range range;
  std::string function;
  StepReason reason = StepReason::FreesLock;
  bool needsBraces = false;
};

/// Such a statement that is not written in one piece.
struct OutOfStep {
  Range range;
};

Collect collectLaneHazards;

} // namespace cu2hip
