// Walks a function and all that it calls, and lists in order what its threads do that other threads
// can see. Both arms of a branch are walked, and a loop twice.
#pragma once

#include "rewriter/rules/warps/value.h"

namespace cu2hip::lanes {

/// A condition under which something happens.
struct Guard {
  /// One for each time that the walk comes to a branch.
  unsigned branch = 0;
  unsigned arm = 0;
  Value condition;
};

/// A statement of a block, at one time that the walk comes to it.
struct Step {
  unsigned visit = 0;
  const Node *block = nullptr;
  const Node *statement = nullptr;
  const Function *function = nullptr;
};

struct Event {
  enum class Kind {
    Read,
    Write,
    /// An atomic operation that can take a lock, and that a failed try leaves as it was.
    TryLock,
    /// Any other atomic change.
    Update,
    /// A `*_sync` function, or a group smaller than the block.
    WarpSync,
    BlockSync,
  };

  Kind kind = Kind::Read;
  const Node *node = nullptr;
  /// The address, or a `*_sync` function's mask.
  Value subject;
  bool isVolatile = false;
  /// Whether it is in a loop's second turn.
  bool isRepeat = false;
  /// From the outside in.
  std::vector<Guard> guards;
  std::vector<Step> steps;

  bool isAccess() const { return kind < Kind::WarpSync; }
  bool changesMemory() const { return isAccess() && kind != Kind::Read; }
};

/// A loop that only another thread can end.
struct Wait {
  const Node *loop = nullptr;
  /// Its events are from `begin` up to `end`; `poll` is the one that it waits on.
  size_t begin = 0;
  size_t end = 0;
  size_t poll = 0;
  /// Which threads may leave it at different times.
  Spread spread = Spread::None;
  /// Whether it is left by `break` or `return`.
  bool jumpsOut = false;
  std::vector<Guard> guards;
  size_t depthOfSteps = 0;
};

struct Trace {
  std::vector<Event> events;
  std::vector<Wait> waits;
};

Trace trace(const Function &function);

} // namespace cu2hip::lanes
