/* Complex division and magnitude that scale their operands, as cuComplex.h's do. HIP's square them,
 * and so overflow above 1e19 and underflow below 1e-19 in single precision. C and C++. */
#pragma once

#if defined(__NVCC__) || defined(__HIP_PLATFORM_NVIDIA__)

#include <cuComplex.h>
#define cu2hip_Cabsf cuCabsf
#define cu2hip_Cabs cuCabs
#define cu2hip_Cdivf cuCdivf
#define cu2hip_Cdiv cuCdiv

#else

#include <hip/hip_complex.h>
#include <math.h>

/* Smith's method: divide through by the larger part of the divisor. */
#define CU2HIP_COMPLEX(f, Real, Complex)                                                           \
  __host__ __device__ static inline Real cu2hip_Cabs##f(Complex z) { return hypot##f(z.x, z.y); }  \
  __host__ __device__ static inline Complex cu2hip_Cdiv##f(Complex a, Complex b) {                 \
    if (fabs##f(b.x) >= fabs##f(b.y)) {                                                            \
      const Real ratio = b.y / b.x, divisor = b.x + b.y * ratio;                                   \
      return make_##Complex((a.x + a.y * ratio) / divisor, (a.y - a.x * ratio) / divisor);         \
    } else {                                                                                       \
      const Real ratio = b.x / b.y, divisor = b.x * ratio + b.y;                                   \
      return make_##Complex((a.x * ratio + a.y) / divisor, (a.y * ratio - a.x) / divisor);         \
    }                                                                                              \
  }
CU2HIP_COMPLEX(f, float, hipFloatComplex)
CU2HIP_COMPLEX(, double, hipDoubleComplex)
#undef CU2HIP_COMPLEX

#endif
