// The formats of 16 and 8 bits, as the chip has them.
#pragma once

#include "machine.h"

#include <algorithm>
#include <cmath>

namespace cu2hip::sim::device {

/// A binary floating-point format narrower than float.
struct Format {
  int exponentBits, fractionBits, bias;
  /// The encoding of the largest finite value, and what larger values and NaN become.
  uint32_t largest, overflow, nan;

  uint32_t signBit() const { return 1U << (exponentBits + fractionBits); }
  /// In the FNUZ formats, the encoding of -0 is the only NaN.
  bool isFnuz() const { return nan == signBit(); }

  float decode(uint32_t bits) const {
    uint32_t magnitude = bits & (signBit() - 1);
    float sign = bits & signBit() ? -1 : 1;
    if (isFnuz() ? bits == nan : magnitude > largest)
      return magnitude == overflow && overflow != nan ? sign * INFINITY : NAN;
    int exponent = static_cast<int>(magnitude >> fractionBits);
    uint32_t fraction = (magnitude & ((1U << fractionBits) - 1)) | (exponent > 0) << fractionBits;
    return sign *
           std::ldexp(static_cast<float>(fraction), std::max(exponent, 1) - bias - fractionBits);
  }

  uint32_t encode(double value, bool towardZero = false) const {
    uint32_t sign = std::signbit(value) ? signBit() : 0;
    if (!std::isfinite(value))
      return sign | (std::isnan(value) ? nan : overflow);
    int exponent = value == 0 ? 1 - bias : std::max(std::ilogb(value), 1 - bias);
    double scaled = std::ldexp(std::fabs(value), fractionBits - exponent);
    uint64_t magnitude = (static_cast<uint64_t>(exponent + bias - 1) << fractionBits) +
                         static_cast<uint64_t>(towardZero ? scaled : std::nearbyint(scaled));
    if (magnitude > largest)
      return sign | (towardZero ? largest : overflow);
    return magnitude == 0 && isFnuz() ? 0 : sign | magnitude;
  }
};

constexpr Format half{5, 10, 15, 0x7bff, 0x7c00, 0x7e00};
constexpr Format brainFloat{8, 7, 127, 0x7f7f, 0x7f80, 0x7fc0};

inline bool hasFnuz() { return target.major == 9 && target.minor == 4; }
inline Format fp8() {
  return hasFnuz() ? Format{4, 3, 8, 0x7f, 0x80, 0x80} : Format{4, 3, 7, 0x7e, 0x7f, 0x7f};
}
inline Format bf8() {
  return hasFnuz() ? Format{5, 2, 16, 0x7f, 0x80, 0x80} : Format{5, 2, 15, 0x7b, 0x7c, 0x7e};
}

} // namespace cu2hip::sim::device
