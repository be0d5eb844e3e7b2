/* Exact conversions to and from floating-point formats of 16 and 8 bits, in integer arithmetic. */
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

/* The code of `x` in the format `To`. With `saturates`, too large a value gives the largest. */
template <class To, class Real>
CU2HIP_ANYWHERE unsigned encode(Real x, Rounding mode, bool saturates = false) {
  using Bits = BitsOf<Real>;
  constexpr int fractionBits = std::numeric_limits<Real>::digits - 1;
  constexpr int bias = std::numeric_limits<Real>::max_exponent - 1;
  constexpr Bits one = 1, infinity = Bits(2 * bias + 1) << fractionBits;
  const Bits bits = bitCast<Bits>(x), magnitude = bits << 1 >> 1;
  if (magnitude > infinity)
    return To::nan;
  const bool isNegative = bits != magnitude;
  const bool roundsAway = mode == (isNegative ? rd : ru);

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
