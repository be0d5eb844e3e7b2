/* The device's clock() and clock64(). On RDNA 3, HIP's read a counter of 20 bits, so a loop that
 * waits for more cycles never ends. These scale the wall clock to a usual 2.4 GHz. */
#pragma once

#include "detail/chip.h"

#if defined(__HIPCC__) && CU2HIP_CHIP_CLOCK_BITS < 64

#include "vector_operators.h" /* CU2HIP_PREFERRED */

#include <hip/hip_runtime.h>

__device__ inline long long clock64() CU2HIP_PREFERRED {
  return 2400 / CU2HIP_CHIP_WALL_CLOCK_MHZ * wall_clock64();
}
__device__ inline long long clock() CU2HIP_PREFERRED { return clock64(); }

#endif
