// A model of floating-point formats that works with values, never with a hardware conversion.
#pragma once

#include "property.h"

#include <cfenv>

using Exact = long double;
using f32 = float;
using f64 = double;
enum f16 : u16 {};
enum bf16 : u16 {};
enum f16x2 : u32 {};
enum bf16x2 : u32 {};
#define C_f32 "f"
#define C_f64 "d"
#define C_f16 "h"
#define C_bf16 "h"
#define C_f16x2 "r"
#define C_bf16x2 "r"

enum Rounding { rn = FE_TONEAREST, rz = FE_TOWARDZERO, rm = FE_DOWNWARD, rp = FE_UPWARD, rna = -1 };

struct Format {
  int exponentBits, fractionBits;
  bool hasInfinity = true;

  int leastExponent() const { return 2 - (1 << (exponentBits - 1)); }
  u64 signBit() const { return 1ULL << (exponentBits + fractionBits); }
  u64 largest() const {
    return hasInfinity ? signBit() - 1 - (1ULL << fractionBits) : signBit() - 2;
  }

  Exact value(u64 code) const {
    if (code & signBit())
      return -value(code % signBit());
    code %= signBit();
    if (code > largest())
      return hasInfinity && code == largest() + 1 ? INFINITY : NAN;
    const int exponent = int(code >> fractionBits);
    const u64 fraction = code % (1ULL << fractionBits) + (u64(exponent != 0) << fractionBits);
    return std::ldexp(Exact(fraction), std::max(exponent, 1) - 1 + leastExponent() - fractionBits);
  }

  /// Searches for the neighbours of `x`.
  u64 code(Exact x, Rounding mode = rn, bool isFinite = false) const {
    if (std::isnan(x))
      return signBit() - 1;
    if (std::signbit(x))
      return signBit() | code(-x, mode == rm ? rp : mode == rp ? rm : mode, isFinite);
    u64 below = 0;
    for (u64 step = signBit() / 2; step != 0; step /= 2)
      below += below + step <= largest() && value(below + step) <= x ? step : 0;
    const Exact gap =
        below < largest() ? value(below + 1) - value(below) : value(below) - value(below - 1);
    const Exact rest = x - value(below);
    const bool isNearer = rest > gap / 2 || (rest == gap / 2 && (mode == rna || below % 2 == 1));
    const bool goesUp =
        std::isinf(x) || (mode == rp ? rest > 0 : mode != rz && mode != rm && isNearer);
    return below + (goesUp && !(isFinite && below == largest()));
  }

  /// Leans to special values, to ties, and to numbers near one and near whole numbers.
  u64 draw() const {
    const u64 one = code(1), few = generator() << generator() % fractionBits;
    const u64 nearOne = one + ((generator() % 80 - 16) % (1ULL << exponentBits) << fractionBits);
    const u64 choices[] = {generator(),
                           generator() % (2ULL << fractionBits),
                           largest() + generator() % 3,
                           generator() % 2,
                           nearOne + few % (1ULL << fractionBits),
                           one + few % (4ULL << fractionBits),
                           one - few % (4ULL << fractionBits),
                           few};
    return choices[generator() % std::size(choices)] % signBit() | (generator() & signBit());
  }

  bool agree(u64 a, u64 b) const {
    return a == b || (std::isnan(value(a)) && std::isnan(value(b)));
  }
};

constexpr Format half{5, 10}, brain{8, 7}, single{8, 23}, twice{11, 52}, tensor{8, 10};
constexpr Format e4m3{4, 3, false}, e5m2{5, 2};

template <class T, const Format &format> struct FloatValues {
  static T draw() { return asBits<T>(format.draw()); }
  static bool agree(T a, T b) { return format.agree(asBits<u64>(a), asBits<u64>(b)); }
};
template <class T, const Format &format> struct PairValues {
  static T draw() { return T(format.draw() << 16 | format.draw()); }
  static bool agree(T a, T b) {
    return format.agree(u16(a), u16(b)) && format.agree(a >> 16, b >> 16);
  }
};
template <> struct Values<f16> : FloatValues<f16, half> {};
template <> struct Values<bf16> : FloatValues<bf16, brain> {};
template <> struct Values<f32> : FloatValues<f32, single> {};
template <> struct Values<f64> : FloatValues<f64, twice> {};
template <> struct Values<f16x2> : PairValues<f16x2, half> {};
template <> struct Values<bf16x2> : PairValues<bf16x2, brain> {};
