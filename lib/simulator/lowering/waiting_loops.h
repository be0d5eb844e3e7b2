// Recognises the loops that only another thread can end, so that a hang is told from a long
// computation by what the loop reads, and not by how long it runs.
#pragma once

#include <llvm/Analysis/LoopInfo.h>

namespace cu2hip::sim {

/// The reads of memory on which the exits of `loop` depend, if they depend on nothing else that
/// changes from turn to turn; then any other values whose change would show that it is at work.
/// Empty for a loop that counts, or watches the clock.
llvm::SmallVector<llvm::Instruction *> awaitedValues(const llvm::Loop &loop);

} // namespace cu2hip::sim
