/* Single instructions under another rounding mode of the wave. They are assembly, since the
 * compiler would move other arithmetic in between. */
#pragma once

#include "../scalar.h"

#if !defined(CU2HIP_NVIDIA) && CU2HIP_CHIP_GENERATION
#define CU2HIP_HAS_ROUNDING_MODE 1

/* The compiler does not see what the instruction must wait for: on gfx9 a matrix instruction or the
 * last change of mode, and on gfx11 a transcendental one. */
#if CU2HIP_CHIP_GENERATION <= 9
#define CU2HIP_IN_MODE(bits, text)                                                                 \
  "s_setreg_imm32_b32 hwreg(1, 0, 4), " #bits "\n\ts_nop 3\n\t" text                               \
  "\n\ts_setreg_imm32_b32 hwreg(1, 0, 4), 0\n\ts_nop 1"
#elif CU2HIP_CHIP_GENERATION == 11
#define CU2HIP_IN_MODE(bits, text)                                                                 \
  "s_waitcnt_depctr 0xfff\n\ts_round_mode " #bits "\n\t" text "\n\ts_round_mode 0"
#else
#define CU2HIP_IN_MODE(bits, text) "s_round_mode " #bits "\n\t" text "\n\ts_round_mode 0"
#endif

#define CU2HIP_DIRECTED(Result, head, text, ...)                                                   \
  __device__ inline Result head {                                                                  \
    Result result;                                                                                 \
    if (mode == ru)                                                                                \
      __asm__(CU2HIP_IN_MODE(5, text) : "=v"(result) : __VA_ARGS__);                               \
    else if (mode == rd)                                                                           \
      __asm__(CU2HIP_IN_MODE(10, text) : "=v"(result) : __VA_ARGS__);                              \
    else                                                                                           \
      __asm__(CU2HIP_IN_MODE(15, text) : "=v"(result) : __VA_ARGS__);                              \
    return result;                                                                                 \
  }
#define CU2HIP_ARITHMETIC(Real, type)                                                              \
  CU2HIP_DIRECTED(Real, add(Real a, Real b, Rounding mode), "v_add_" #type " %0, %1, %2", "v"(a),  \
                  "v"(b))                                                                          \
  CU2HIP_DIRECTED(Real, multiply(Real a, Real b, Rounding mode), "v_mul_" #type " %0, %1, %2",     \
                  "v"(a), "v"(b))                                                                  \
  CU2HIP_DIRECTED(Real, multiplyAdd(Real a, Real b, Real c, Rounding mode),                        \
                  "v_fma_" #type " %0, %1, %2, %3", "v"(a), "v"(b), "v"(c))

namespace cu2hip {
namespace scalar {
/* `mode` is not rn. */
namespace directed {

CU2HIP_ARITHMETIC(float, f32)
CU2HIP_ARITHMETIC(double, f64)
CU2HIP_DIRECTED(float, toFloat(double x, Rounding mode), "v_cvt_f32_f64 %0, %1", "v"(x))
CU2HIP_DIRECTED(float, toFloat(int x, Rounding mode), "v_cvt_f32_i32 %0, %1", "v"(x))
CU2HIP_DIRECTED(float, toFloat(unsigned x, Rounding mode), "v_cvt_f32_u32 %0, %1", "v"(x))

} // namespace directed
} // namespace scalar
} // namespace cu2hip

#undef CU2HIP_IN_MODE
#undef CU2HIP_DIRECTED
#undef CU2HIP_ARITHMETIC

#else
#define CU2HIP_HAS_ROUNDING_MODE 0
#endif

#if !defined(CU2HIP_NVIDIA) && defined(__HIPCC__)
namespace cu2hip {
namespace scalar {

/* For operands that are bfloat16: a float that rounds to that format as a * b + c itself does. */
__device__ inline float multiplyAddForBf16(float a, float b, float c) {
#if CU2HIP_HAS_ROUNDING_MODE
  // Of the two floats around an inexact result, the odd one is never a tie.
  const float down = directed::multiplyAdd(a, b, c, rd), up = directed::multiplyAdd(a, b, c, ru);
  return bitCast<uint32_t>(down) & 1 ? down : up;
#else
  CU2HIP_AS_WRITTEN
  const float sum = __builtin_fmaf(a, b, c);
  // The product is exact, so this is what the rounding took.
  const double error = sumError<double>(double(a) * b, c, sum);
  const uint32_t bits = bitCast<uint32_t>(sum);
  const bool isFalseTie = (bits & 0xFFFF) == 0x8000 && (error < 0 || error > 0);
  return isFalseTie ? bitCast<float>(bits + ((error < 0) == (sum < 0) ? 1 : -1)) : sum;
#endif
}

} // namespace scalar
} // namespace cu2hip
#endif
