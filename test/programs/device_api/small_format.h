// A model of a floating-point format of few bits, which rounds by searching through its values.
#pragma once

#include "check.h"

struct SmallFormat {
  int exponentBits, fractionBits;
  // The code after the largest finite one.
  unsigned end;
  bool hasInfinity;

  unsigned sign() const { return 1U << (exponentBits + fractionBits); }

  // Goes on past the largest finite value.
  long double magnitude(unsigned code) const {
    const int exponent = int(code >> fractionBits), unit = 1 << fractionBits;
    const int bias = (1 << (exponentBits - 1)) - 1;
    return ldexp(double(code % unit + (exponent ? unit : 0)),
                 (exponent ? exponent : 1) - bias - fractionBits);
  }

  float value(unsigned code) const {
    const unsigned rest = code & (sign() - 1);
    const float size = rest < end                   ? float(magnitude(rest))
                       : rest == end && hasInfinity ? INFINITY
                                                    : NAN;
    return code & sign() ? -size : size;
  }

  unsigned code(long double x, int mode = rn, bool saturates = false) const {
    if (x != x)
      return sign() - 1;
    const long double size = fabsl(x);
    unsigned below = 0;
    for (unsigned step = sign() / 2; step > 0; step /= 2)
      if (below + step < end && magnitude(below + step) <= size)
        below += step;
    const long double middle = (magnitude(below) + magnitude(below + 1)) / 2;
    bool goesUp = size > magnitude(below) && mode == (x < 0 ? rd : ru);
    if (mode == rn || std::isinf(size))
      goesUp = size > middle || (size == middle && below % 2);
    if (saturates && below + 1 == end)
      goesUp = false;
    return (std::signbit(x) ? sign() : 0) + below + goesUp;
  }
};

constexpr SmallFormat binary16{5, 10, 0x7C00, true}, bfloat16{8, 7, 0x7F80, true};
