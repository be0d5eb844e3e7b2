// CUDA's cooperative groups, with 32-lane warps on every AMD GPU. HIP's own follow the width of the
// wave, and lack reductions, scans and copies. The two can be used side by side.
#pragma once

#if defined(__NVCC__)
#include <cooperative_groups.h>
#include <cooperative_groups/memcpy_async.h>
#include <cooperative_groups/reduce.h>
#include <cooperative_groups/scan.h>

namespace cu2hip {
namespace groups = ::cooperative_groups;
}

#elif defined(__HIPCC__)
#include "detail/groups/collectives.h"
#include "detail/groups/partitions.h"

#else
// Headers that host files share often name the namespace outside any guard.
namespace cu2hip {
namespace groups {}
} // namespace cu2hip
#endif
