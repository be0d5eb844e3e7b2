/* Stands for cuda_bf16.h. HIP's header does not bring half precision with it, lacks most of the
 * conversions, gets some comparisons wrong, and cannot be read by a host compiler. */
#pragma once

#define CU2HIP_BF16_H 1

#include "fp16.h"

#ifdef CU2HIP_NVIDIA

typedef __nv_bfloat16 __hip_bfloat16;
typedef __nv_bfloat162 __hip_bfloat162;
typedef __nv_bfloat16_raw __hip_bfloat16_raw;
typedef __nv_bfloat162_raw __hip_bfloat162_raw;
CU2HIP_FORWARD(double2bfloat16)

#else

#ifdef __HIPCC__
#include "detail/bf16_class.h"
#else
#include "detail/bf16_host.h"
#endif

namespace cu2hip {
namespace scalar {
CU2HIP_ANYWHERE float widen(__hip_bfloat16 x) { return __bfloat162float(x); }
} // namespace scalar
} // namespace cu2hip

/* HIP's rounds twice. */
CU2HIP_ANYWHERE __hip_bfloat16 cu2hip_double2bfloat16(double x) {
  using namespace cu2hip::scalar;
  return bitCast<__hip_bfloat16>(uint16_t(encode<BrainFloat16>(x, rn)));
}

CU2HIP_SUPPLIED __hip_bfloat16 __float2bfloat16_rn(float x) { return __float2bfloat16(x); }
CU2HIP_SUPPLIED __hip_bfloat162 __floats2bfloat162_rn(float low, float high) {
  return __hip_bfloat162(__float2bfloat16(low), __float2bfloat16(high));
}
CU2HIP_SUPPLIED __hip_bfloat162 __float2bfloat162_rn(float x) {
  return __floats2bfloat162_rn(x, x);
}
CU2HIP_SUPPLIED __hip_bfloat162 make_bfloat162(__hip_bfloat16 low, __hip_bfloat16 high) {
  return __hip_bfloat162(low, high);
}

#ifdef __HIPCC__

CU2HIP_SUPPLIED_DEVICE __hip_bfloat16 __ldg(const __hip_bfloat16 *address) { return *address; }
CU2HIP_SUPPLIED_DEVICE __hip_bfloat162 __ldg(const __hip_bfloat162 *address) { return *address; }

/* The second half of HIP's results is always 1. */
CU2HIP_ANYWHERE __hip_bfloat162 __hgt2(__hip_bfloat162 a, __hip_bfloat162 b) CU2HIP_PREFERRED {
  return __hlt2(b, a);
}
CU2HIP_ANYWHERE __hip_bfloat162 __hisnan2(__hip_bfloat162 x) CU2HIP_PREFERRED {
  return __floats2bfloat162_rn(__hisnan(x.x), __hisnan(x.y));
}

/* HIP's rounds twice, which shows when the float lies halfway between two results. */
__device__ inline __hip_bfloat16 __hfma(__hip_bfloat16 x, __hip_bfloat16 y,
                                        __hip_bfloat16 z) CU2HIP_PREFERRED {
  CU2HIP_AS_WRITTEN
  using namespace cu2hip::scalar;
  const float a = widen(x), b = widen(y), c = widen(z), sum = __builtin_fmaf(a, b, c);
  uint32_t bits = bitCast<uint32_t>(sum);
  // The product is exact, so this is what the first rounding took.
  const float error = sumError(a * b, c, sum);
  if ((bits & 0xFFFF) == 0x8000 && (error < 0 || error > 0))
    bits += (error < 0) == (sum < 0) ? 1 : -1;
  return __float2bfloat16(bitCast<float>(bits));
}
__device__ inline __hip_bfloat162 __hfma2(__hip_bfloat162 a, __hip_bfloat162 b,
                                          __hip_bfloat162 c) CU2HIP_PREFERRED {
  return __hip_bfloat162(__hfma(a.x, b.x, c.x), __hfma(a.y, b.y, c.y));
}

#endif

#define CU2HIP_ONE __hip_bfloat16
#define CU2HIP_TWO __hip_bfloat162
#define CU2HIP_FORMAT BrainFloat16
#define CU2HIP_NARROW(x) __float2bfloat16(x)
#define CU2HIP_TO(from, mode) from##2bfloat16_##mode
#define CU2HIP_FROM(to, mode) bfloat162##to##_##mode
#define CU2HIP_CONVERSION(Result, name) CU2HIP_SUPPLIED Result CU2HIP_PASTE(__, name)
#define CU2HIP_NEAREST CU2HIP_PREFERRED CU2HIP_ANYWHERE
#include "detail/half_functions.h"

#endif
