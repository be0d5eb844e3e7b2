// Takes out of a binary the slices that some GPUs never load.
#pragma once

#include "binary/gpu_code.h"

#include <set>

namespace cu2hip {

/// For each of one bundle's `slices`, whether any of `gpus` loads it, with any setting of a feature
/// that it leaves out. A generic target stands for its own slice, or else for its family's chips.
std::vector<bool> slicesLoadedBy(llvm::ArrayRef<TargetId> gpus, llvm::ArrayRef<TargetId> slices);

/// Writes `file`, which readGpuCode accepts, to the empty `out` with only the slices that `gpus`
/// load. A bundle that has none of those keeps its smallest, so that it fails to load as it did.
/// Returns the reasons, if any, why the result is larger than it could be.
llvm::Expected<std::set<std::string>>
slimBinary(llvm::MemoryBufferRef file, llvm::ArrayRef<TargetId> gpus, llvm::raw_pwrite_stream &out);

} // namespace cu2hip
