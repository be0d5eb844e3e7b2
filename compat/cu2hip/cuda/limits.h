// cuda::std::numeric_limits, which also knows the 16-bit floating-point types.
#pragma once

#include "config.h"

#include <limits>

struct __half;
struct __hip_bfloat16;

namespace cuda {
namespace cu2hip_detail {

template <class T, int fractionBits> struct SmallFloatLimits : ::std::numeric_limits<float> {
  static constexpr int digits = fractionBits + 1;
  static constexpr int digits10 = fractionBits * 3 / 10, max_digits10 = 2 + digits * 3 / 10;
  static constexpr int max_exponent = 1 << (14 - fractionBits), min_exponent = 3 - max_exponent;
  static constexpr int max_exponent10 = max_exponent * 3 / 10;
  static constexpr int min_exponent10 = (min_exponent - 1) * 3 / 10;

  static CU2HIP_HOST_DEVICE T(min)() { return fromBits(unit); }
  static CU2HIP_HOST_DEVICE T(max)() { return fromBits(infinite - 1); }
  static CU2HIP_HOST_DEVICE T lowest() { return fromBits(0x8000 + infinite - 1); }
  static CU2HIP_HOST_DEVICE T epsilon() { return fromBits((max_exponent - digits) * unit); }
  static CU2HIP_HOST_DEVICE T round_error() { return fromBits((max_exponent - 2) * unit); }
  static CU2HIP_HOST_DEVICE T infinity() { return fromBits(infinite); }
  static CU2HIP_HOST_DEVICE T quiet_NaN() { return fromBits(infinite + unit / 2); }
  static CU2HIP_HOST_DEVICE T signaling_NaN() { return fromBits(infinite + unit / 4); }
  static CU2HIP_HOST_DEVICE T denorm_min() { return fromBits(1); }

private:
  static constexpr int unit = 1 << fractionBits, infinite = 0x8000 - unit;

  static CU2HIP_HOST_DEVICE T fromBits(int bits) {
    return __builtin_bit_cast(T, static_cast<unsigned short>(bits));
  }
};

} // namespace cu2hip_detail

namespace std {
template <class T> class numeric_limits : public ::std::numeric_limits<T> {};
template <class T> class numeric_limits<const T> : public numeric_limits<T> {};
template <> class numeric_limits<__half> : public cu2hip_detail::SmallFloatLimits<__half, 10> {};
template <>
class numeric_limits<__hip_bfloat16> : public cu2hip_detail::SmallFloatLimits<__hip_bfloat16, 7> {};
} // namespace std
} // namespace cuda
