// The dispatch of a grid's blocks to the host's cores.
#pragma once

#include "machine.h"
#include "progress_line.h"

namespace cu2hip::sim {

/// How far a piece of work has come when it gives up its turn.
enum class Progress {
  Ended,
  /// It has got somewhere, or will of itself.
  Working,
  /// It has waited all its turn, for what only others can do.
  Stuck,
};

class Dispatch {
public:
  Dispatch(Machine &machine, Launch given);
  Dispatch(const Dispatch &) = delete;
  Dispatch &operator=(const Dispatch &) = delete;
  ~Dispatch();

  /// Runs the grid to its end, unless it may be waiting for the host or for another kernel.
  Progress run();
  /// Ends the program. The last turn must have been Stuck.
  [[noreturn]] void reportStall() const { resident[0]->reportStall(); }

  const Launch launch;

private:
  /// What ROCm's device library expects of a cooperative launch.
  struct GridSync {
    void *multiGrid;
    uint32_t gridId, gridCount;
    uint64_t threadsBefore, threadsInAll;
    uint32_t counter, unused, blockCount;
  };

  Progress runInOrder();
  /// Gives each resident block a turn, and returns whether they all only waited.
  bool advanceAll();
  void runOnAllCores(size_t workers);

  Machine &machine;
  Grid grid;
  GridSync sync;
  ProgressLine line;
  std::vector<std::unique_ptr<Block>> resident;
  uint64_t next = 0, ended = 0;
};

} // namespace cu2hip::sim
