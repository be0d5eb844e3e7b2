// What a lane with no fiber keeps from one site to the next.
#pragma once

#include "simulator/lowering/lowering.h"

namespace cu2hip::sim {

/// Gives the kernel's local variables a place in abi::Wave::locals, and each value that is used
/// beyond a site one in abi::Wave::saved. `header` begins each turn of the loop over `lane`.
void keepAcrossSites(Lowering &lowering, KernelFacts &kernel, llvm::BasicBlock &header,
                     llvm::Value *lane);

} // namespace cu2hip::sim
