// What the compiler's assembly says of each kernel: its resources, and the code in its loops.
#pragma once

#include "hipcc/diagnostics.h"

#include <llvm/ADT/SmallVector.h>

namespace cu2hip {

/// A stretch of instructions in a loop that come from one place.
struct LoopCode {
  /// Innermost first, through the functions that were inlined. An old compiler gives only the
  /// first.
  llvm::SmallVector<CompilerError::Place, 0> places;
  /// How many loops it is in.
  unsigned depth = 0;
  bool comparesAndSwaps = false;
};

struct KernelCost {
  /// Of its first statement.
  CompilerError::Place place;
  /// For each thread.
  unsigned vectorRegisters = 0, spilledRegisters = 0, scratchBytes = 0;
  /// For each block.
  unsigned sharedBytes = 0, mostThreads = 0;
  /// The waves that a SIMD can hold of it.
  unsigned occupancy = 0;
  std::vector<LoopCode> loopCode;
};

/// `assembly` is from assembleForEachTarget.
std::vector<KernelCost> readKernelCosts(llvm::StringRef assembly);

} // namespace cu2hip
