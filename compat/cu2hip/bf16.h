/* Stands for cuda_bf16.h. HIP's header does not bring half precision with it, lacks most of the
 * conversions, gets some comparisons wrong, and cannot be read by a host compiler. */
#pragma once

#define CU2HIP_BF16_H 1

#include "detail/rounding_mode.h"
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

#if CU2HIP_CHIP_GENERATION
template <bool isMost> CU2HIP_ANYWHERE __hip_bfloat16 extreme(__hip_bfloat16 a, __hip_bfloat16 b) {
  const float result = extremeNumber<isMost>(widen(a), widen(b));
  return bitCast<__hip_bfloat16>(uint16_t(bitCast<uint32_t>(result) >> 16));
}
template <bool isMost>
CU2HIP_ANYWHERE __hip_bfloat162 extreme(__hip_bfloat162 a, __hip_bfloat162 b) {
  return __hip_bfloat162(extreme<isMost>(a.x, b.x), extreme<isMost>(a.y, b.y));
}
#endif

#if CU2HIP_CHIP_ATOMICS_REACH_HOST && CU2HIP_CHIP_HAS(flat_atomic_fadd_v2bf16)
#define CU2HIP_ADD_PAIR(address, value) __builtin_amdgcn_flat_atomic_fadd_v2bf16(address, value)
#define CU2HIP_PAIR_ELEMENT short
#endif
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
  using namespace cu2hip::scalar;
  const auto bits = bitCast<uint32_t>(multiplyAddForBf16(widen(x), widen(y), widen(z)));
  // The low half of a NaN is zero here, so no carry can reach its exponent.
  return bitCast<__hip_bfloat16>(uint16_t((bits + 0x7FFF + (bits >> 16 & 1)) >> 16));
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
