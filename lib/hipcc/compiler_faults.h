// Flags that keep a ROCm's Clang from faults of its own.
#pragma once

#include "hipcc/rocm/rocm.h"

namespace cu2hip {

/// For a compile with device code. Costs a call of the compiler the first time.
std::vector<std::string> flagsAgainstFaults(const Rocm &rocm, bool useCache);

} // namespace cu2hip
