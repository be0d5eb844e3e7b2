/* The device's clock() and clock64(). On RDNA 3, HIP's read a counter of 20 bits, so a loop that
 * waits for more cycles never ends. These scale the wall clock, of 100 MHz, to a usual 2.4 GHz. */
#pragma once

#if defined(__HIPCC__) && defined(__GFX11__)

#include "vector_operators.h" /* CU2HIP_PREFERRED */

#include <hip/hip_runtime.h>

__device__ inline long long clock64() CU2HIP_PREFERRED { return 24 * wall_clock64(); }
__device__ inline long long clock() CU2HIP_PREFERRED { return clock64(); }

#endif
