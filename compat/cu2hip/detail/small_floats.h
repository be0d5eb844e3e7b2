/* Exact conversions to and from floating-point formats of 16 and 8 bits. */
#pragma once

#include "../scalar.h"

#ifndef CU2HIP_NVIDIA

#include <limits>

namespace cu2hip {
namespace scalar {

/* `overflow` is the code after the largest finite one: infinity, or NaN in a format without it. */
template <int exponentBits, int storedBits, unsigned overflowCode> struct Format {
  static constexpr int fractionBits = storedBits;
  static constexpr int bias = (1 << (exponentBits - 1)) - 1;
  static constexpr unsigned sign = 1U << (exponentBits + storedBits);
  static constexpr unsigned nan = sign - 1;
  static constexpr unsigned overflow = overflowCode;
};
using Binary16 = Format<5, 10, 0x7C00>;
using BrainFloat16 = Format<8, 7, 0x7F80>;
using E5M2 = Format<5, 2, 0x7C>;
using E4M3 = Format<4, 3, 0x7F>;

#if CU2HIP_CHIP_HAS_OCP_FP8
/* The codes of the nearest finite values of an 8-bit format, with that of `low` in the low byte. */
template <class To> CU2HIP_ANYWHERE unsigned encodeTwoBytes(float low, float high) {
  constexpr bool isE4M3 = std::is_same<To, E4M3>::value;
  constexpr float most = isE4M3 ? 448 : 57344;
  // A NaN becomes the greatest value, whose code has no bit that a NaN's lacks.
  const float a = __builtin_fmaxf(__builtin_fminf(low, most), -most);
  const float b = __builtin_fmaxf(__builtin_fminf(high, most), -most);
  const int codes = isE4M3 ? __builtin_amdgcn_cvt_pk_fp8_f32(a, b, bitCast<int>(a), false)
                           : __builtin_amdgcn_cvt_pk_bf8_f32(a, b, bitCast<int>(a), false);
  return uint16_t(codes) | (low != low ? To::nan : 0) | (high != high ? To::nan << 8 : 0);
}
#endif

/* What `encode` gives for a float's magnitude that is not NaN, before it looks for an overflow.
 * Only a format with a float's exponent can be asked for another mode than rn. */
template <class To>
CU2HIP_ANYWHERE unsigned roundFloat(uint32_t magnitude, bool isNearest, bool roundsAway) {
  constexpr int dropped = 23 - To::fractionBits;
  constexpr uint32_t unit = 1U << dropped, rebias = uint32_t(127 - To::bias) << 23;
  const uint32_t carry = isNearest    ? unit / 2 - 1 + (magnitude >> dropped & 1)
                         : roundsAway ? unit - 1
                                      : 0;
  const unsigned normal = (magnitude - rebias + carry) >> dropped;
  // The last bit of this float is worth the least subnormal, so an addition does the rounding.
  constexpr uint32_t anchor = rebias + (uint32_t(1 + dropped) << 23);
  const unsigned subnormal =
      bitCast<uint32_t>(bitCast<float>(magnitude) + bitCast<float>(anchor)) - anchor;
  return rebias != 0 && magnitude < rebias + (1U << 23) ? subnormal : normal;
}

/* The code of `x` in the format `To`. With `saturates`, too large a value gives the largest. */
template <class To, class Real>
CU2HIP_ANYWHERE unsigned encode(Real x, Rounding mode, bool saturates = false) {
  using Bits = BitsOf<Real>;
  constexpr int fractionBits = std::numeric_limits<Real>::digits - 1;
  constexpr int bias = std::numeric_limits<Real>::max_exponent - 1;
  constexpr Bits one = 1, infinity = Bits(2 * bias + 1) << fractionBits;
  const Bits bits = bitCast<Bits>(x), magnitude = bits << 1 >> 1;
  const bool isNegative = bits >> (8 * sizeof(Bits) - 1);
  const bool roundsAway = mode == (isNegative ? rd : ru);
#if CU2HIP_CHIP_HAS_OCP_FP8
  if (sizeof(Real) == 4 && To::sign == 0x80 && mode == rn && saturates)
    return encodeTwoBytes<To>(float(x), 0) & 0xFF;
#endif
#if CU2HIP_CHIP_GENERATION
  if (sizeof(Real) == 4 && std::is_same<To, Binary16>::value && mode != rn && !saturates) {
    const auto cut = uint16_t(bitCast<uint32_t>(__builtin_amdgcn_cvt_pkrtz(float(x), 0)));
    const unsigned code = cut + (roundsAway && Real(bitCast<_Float16>(cut)) != x);
    return x != x ? To::nan : code;
  }
#endif
  if (sizeof(Real) == 4 && (mode == rn || To::bias == bias)) {
    const unsigned most = To::overflow - saturates;
    const unsigned code = roundFloat<To>(uint32_t(magnitude), mode == rn, roundsAway);
    const unsigned number = (code < most ? code : most) | (isNegative ? To::sign : 0);
    return magnitude > infinity ? To::nan : number;
  }
  if (magnitude > infinity)
    return To::nan;

  const int stored = int(magnitude >> fractionBits);
  const Bits significand = (magnitude & ((one << fractionBits) - 1)) | Bits(stored != 0)
                                                                           << fractionBits;
  const int exponent = (stored != 0 ? stored : 1) - bias + To::bias;
  int dropped = fractionBits - To::fractionBits + (exponent < 1 ? 1 - exponent : 0);
  dropped = dropped < fractionBits + 2 ? dropped : fractionBits + 2;
  const Bits kept = significand >> dropped, rest = significand - (kept << dropped);
  const bool goesUp =
      mode == rn ? rest + (kept & 1) > one << (dropped - 1) : roundsAway && rest != 0;
  // The leading bit, and a carry out of the fraction, each add one to the exponent.
  unsigned code = unsigned(exponent < 1 ? 0 : exponent - 1) << To::fractionBits;
  code += unsigned(kept) + goesUp;

  if (code >= To::overflow) {
    const bool isInfinite = !saturates && (mode == rn || roundsAway || magnitude == infinity);
    code = To::overflow - (isInfinite ? 0 : 1);
  }
  return code | (isNegative ? To::sign : 0);
}

/* `x` as a float whose last bit is set if any were dropped. Rounding that to a small format gives
 * what rounding `x` would. */
template <class Integer> CU2HIP_ANYWHERE float withStickyBit(Integer x) {
  using Bits = std::conditional_t<sizeof(Integer) == 8, uint64_t, uint32_t>;
  const bool isNegative = std::is_signed<Integer>::value && x <= 0 && x != 0;
  Bits magnitude = isNegative ? 0 - Bits(x) : Bits(x);
  if (magnitude >> 24 != 0) {
    const Bits last = Bits(1) << (40 - __builtin_clzll(magnitude));
    magnitude = (magnitude & (last - 1)) != 0 ? (magnitude & (0 - last)) | last : magnitude;
  }
  return isNegative ? -float(magnitude) : float(magnitude);
}

} // namespace scalar
} // namespace cu2hip

#endif
