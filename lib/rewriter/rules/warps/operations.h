// What the functions that have no body in the project, and inline PTX, mean to other threads.
#pragma once

#include "rewriter/rules/warps/device_code.h"

namespace cu2hip::lanes {

enum class Operation {
  /// Its result depends on its arguments alone.
  Plain,
  /// It gives another result each time, as a clock does.
  Changing,
  ThreadNumber,
  LaneNumber,
  WarpNumber,

  // The first operand of these is an address.
  Load,
  Store,
  Exchange,
  CompareAndSwap,
  /// It changes nothing when its operand is zero.
  Accumulate,
  Update,

  /// It gives one result to the whole warp.
  Vote,
  /// The same, if all lanes name one source.
  Broadcast,
  /// Any other exchange between lanes.
  Shuffle,
  WarpSync,
  BlockSync,
};

/// For a call or an assembly statement.
Operation operationOf(const Node &node);

} // namespace cu2hip::lanes
