/* Stands for cuda_fp4.h and cuda_fp6.h: the OCP formats of 4 and 6 bits, converted in software.
 * They have no infinity and no NaN. */
#pragma once

#define CU2HIP_FP4_H 1

#include "fp8.h"

#ifdef CU2HIP_NVIDIA

#include <cuda_fp4.h>

#else

typedef unsigned char __nv_fp4_storage_t;
typedef unsigned char __nv_fp4x2_storage_t;
typedef unsigned short __nv_fp4x4_storage_t;
typedef unsigned char __nv_fp6_storage_t;
typedef unsigned short __nv_fp6x2_storage_t;
typedef unsigned __nv_fp6x4_storage_t;
enum __nv_fp4_interpretation_t { __NV_E2M1 };
enum __nv_fp6_interpretation_t { __NV_E2M3, __NV_E3M2 };

namespace cu2hip {
namespace scalar {

struct InNibbles {
  static constexpr int width = 4;
  using Two = __nv_fp4x2_storage_t;
  using Four = __nv_fp4x4_storage_t;
};

template <int exponentBits, int fractionBits, class Packing> struct AsFinite : Packing {
  using Codes = Format<exponentBits, fractionBits, 1U << (exponentBits + fractionBits)>;

  /* Too large a value gives the largest, and so does NaN. CUDA takes only these two modes. */
  template <class Real>
  static CU2HIP_ANYWHERE uint8_t code(Real x, cudaRoundMode mode = cudaRoundNearest) {
    return uint8_t(encode<Codes>(x, mode == cudaRoundNearest ? rn : rz, true));
  }
  static CU2HIP_ANYWHERE float value(uint8_t code) {
    // In a half's fields, the same bits are too small by the difference of the biases.
    const unsigned magnitude = (code & (Codes::sign - 1)) << (10 - fractionBits);
    const uint16_t shifted = uint16_t((code & Codes::sign ? Binary16::sign : 0) | magnitude);
    return float(1 << (Binary16::bias - Codes::bias)) * widen(bitCast<__half>(shifted));
  }
};
using AsE2M1 = AsFinite<2, 1, InNibbles>;
using AsE2M3 = AsFinite<2, 3, InBytes>;
using AsE3M2 = AsFinite<3, 2, InBytes>;

template <class Real>
CU2HIP_ANYWHERE uint8_t toFinite(Real x, __nv_fp4_interpretation_t, cudaRoundMode mode) {
  return AsE2M1::code(x, mode);
}
template <class Real>
CU2HIP_ANYWHERE uint8_t toFinite(Real x, __nv_fp6_interpretation_t kind, cudaRoundMode mode) {
  return kind == __NV_E2M3 ? AsE2M3::code(x, mode) : AsE3M2::code(x, mode);
}

CU2HIP_ANYWHERE float fromFinite(uint8_t code, __nv_fp4_interpretation_t) {
  return AsE2M1::value(code);
}
CU2HIP_ANYWHERE float fromFinite(uint8_t code, __nv_fp6_interpretation_t kind) {
  return kind == __NV_E2M3 ? AsE2M3::value(code) : AsE3M2::value(code);
}

} // namespace scalar
} // namespace cu2hip

CU2HIP_SMALL_FLOAT_TYPES(fp4, e2m1, AsE2M1)
CU2HIP_SMALL_FLOAT_TYPES(fp6, e2m3, AsE2M3)
CU2HIP_SMALL_FLOAT_TYPES(fp6, e3m2, AsE3M2)

/* Defines the conversions of one value and of a pair. `value` is `x` as a float or a double. */
#define CU2HIP_TO_FINITE(fp, width, source, One, Two, value)                                       \
  CU2HIP_SUPPLIED __nv_##fp##_storage_t __nv_cvt_##source##_to_##fp(                               \
      One x, __nv_##fp##_interpretation_t kind, cudaRoundMode mode) {                              \
    using namespace cu2hip::scalar;                                                                \
    return toFinite(value, kind, mode);                                                            \
  }                                                                                                \
  CU2HIP_SUPPLIED __nv_##fp##x2_storage_t __nv_cvt_##source##2_to_##fp##x2(                        \
      Two pair, __nv_##fp##_interpretation_t kind, cudaRoundMode mode) {                           \
    return __nv_##fp##x2_storage_t(__nv_cvt_##source##_to_##fp(One{pair.x}, kind, mode) |          \
                                   __nv_cvt_##source##_to_##fp(One{pair.y}, kind, mode) << width); \
  }
#define CU2HIP_FINITE_CONVERSIONS(fp, width)                                                       \
  CU2HIP_TO_FINITE(fp, width, float, float, float2, x)                                             \
  CU2HIP_TO_FINITE(fp, width, double, double, double2, x)                                          \
  CU2HIP_TO_FINITE(fp, width, halfraw, cu2hip_half_raw, cu2hip_half2_raw,                          \
                   widen(bitCast<__half>(x)))                                                      \
  CU2HIP_TO_FINITE(fp, width, bfloat16raw, __hip_bfloat16_raw, __hip_bfloat162_raw,                \
                   widen(bitCast<__hip_bfloat16>(x)))                                              \
  CU2HIP_SUPPLIED cu2hip_half_raw __nv_cvt_##fp##_to_halfraw(__nv_##fp##_storage_t code,           \
                                                             __nv_##fp##_interpretation_t kind) {  \
    return cu2hip_half_raw(__float2half(cu2hip::scalar::fromFinite(code, kind)));                  \
  }                                                                                                \
  CU2HIP_SUPPLIED cu2hip_half2_raw __nv_cvt_##fp##x2_to_halfraw2(                                  \
      __nv_##fp##x2_storage_t codes, __nv_##fp##_interpretation_t kind) {                          \
    return {__nv_cvt_##fp##_to_halfraw(uint8_t(codes), kind).x,                                    \
            __nv_cvt_##fp##_to_halfraw(uint8_t(codes >> width), kind).x};                          \
  }
CU2HIP_FINITE_CONVERSIONS(fp4, 4)
CU2HIP_FINITE_CONVERSIONS(fp6, 8)
#undef CU2HIP_FINITE_CONVERSIONS
#undef CU2HIP_TO_FINITE

#endif
