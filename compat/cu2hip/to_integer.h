/* Conversions of floating-point values to integers that saturate, as NVIDIA's GPUs do. HIP's are
 * C++ casts, which are undefined for NaN and for values out of range. */
#pragma once

#include "scalar.h"

#ifdef CU2HIP_NVIDIA

#define CU2HIP_TO_INTEGER(mode, Real, name, Integer) CU2HIP_FORWARD_DEVICE(Real##2##name##_##mode)

#else

#include <limits>

namespace cu2hip {
namespace scalar {

CU2HIP_ANYWHERE float roundToWhole(float x, Rounding mode) {
  return mode == rn   ? __builtin_rintf(x)
         : mode == rd ? __builtin_floorf(x)
         : mode == ru ? __builtin_ceilf(x)
                      : x;
}

CU2HIP_ANYWHERE double roundToWhole(double x, Rounding mode) {
  return mode == rn   ? __builtin_rint(x)
         : mode == rd ? __builtin_floor(x)
         : mode == ru ? __builtin_ceil(x)
                      : x;
}

/* PTX's `cvt`: NaN gives only the top bit where either type has 64 bits, and otherwise 0. */
template <class Integer, class Real> CU2HIP_ANYWHERE Integer toInteger(Real x, Rounding mode) {
  constexpr Integer least = (std::numeric_limits<Integer>::min)();
  constexpr Integer most = (std::numeric_limits<Integer>::max)();
  constexpr Integer topBit = Integer(1ULL << (8 * sizeof(Integer) - 1));
  x = roundToWhole(x, mode);
#if CU2HIP_CHIP_GENERATION
  // The instruction for a cast to 32 bits saturates, and gives 0 for NaN. Only C++ does not say so.
  if (sizeof(Integer) <= 4 && !__builtin_constant_p(x)) {
    using Word = std::conditional_t<std::is_signed<Integer>::value, int, unsigned>;
    const Word word = hidden(Word(hidden(x)));
    const Word inRange = word > Word(most) ? Word(most) : word < Word(least) ? Word(least) : word;
    return sizeof(Real) == 8 && x != x ? topBit : Integer(inRange);
  }
#endif
  if (x != x)
    return sizeof(Integer) == 8 || sizeof(Real) == 8 ? topBit : Integer(0);
  return x >= Real(most) ? most : x <= Real(least) ? least : Integer(x);
}

} // namespace scalar
} // namespace cu2hip

#define CU2HIP_TO_INTEGER(mode, Real, name, Integer)                                               \
  CU2HIP_ANYWHERE Integer cu2hip_##Real##2##name##_##mode(Real x) {                                \
    return cu2hip::scalar::toInteger<Integer>(x, cu2hip::scalar::mode);                            \
  }

#endif

/* cu2hip_float2int_rn to cu2hip_double2ull_ru. */
CU2HIP_EACH_ROUNDING(CU2HIP_TO_INTEGER, float, int, int)
CU2HIP_EACH_ROUNDING(CU2HIP_TO_INTEGER, float, uint, unsigned)
CU2HIP_EACH_ROUNDING(CU2HIP_TO_INTEGER, float, ll, long long)
CU2HIP_EACH_ROUNDING(CU2HIP_TO_INTEGER, float, ull, unsigned long long)
CU2HIP_EACH_ROUNDING(CU2HIP_TO_INTEGER, double, int, int)
CU2HIP_EACH_ROUNDING(CU2HIP_TO_INTEGER, double, uint, unsigned)
CU2HIP_EACH_ROUNDING(CU2HIP_TO_INTEGER, double, ll, long long)
CU2HIP_EACH_ROUNDING(CU2HIP_TO_INTEGER, double, ull, unsigned long long)
#undef CU2HIP_TO_INTEGER
