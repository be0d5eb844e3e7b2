/* Arithmetic that is rounded once, in a stated direction, and never fused. An operation that is not
 * one instruction takes the nearest result, finds the sign of its error exactly, and steps to a
 * neighbour if it must. */
#pragma once

#include "detail/rounding_mode.h"
#include "to_integer.h"

#ifdef CU2HIP_NVIDIA

CU2HIP_FORWARD_DEVICE(fadd_rn)
CU2HIP_FORWARD_DEVICE(fsub_rn)
CU2HIP_FORWARD_DEVICE(fmul_rn)
CU2HIP_FORWARD_DEVICE(fdiv_rn)
CU2HIP_FORWARD_DEVICE(frcp_rn)
CU2HIP_FORWARD_DEVICE(fsqrt_rn)
CU2HIP_FORWARD_DEVICE(frsqrt_rn)
CU2HIP_FORWARD_DEVICE(dadd_rn)
CU2HIP_FORWARD_DEVICE(dsub_rn)
CU2HIP_FORWARD_DEVICE(dmul_rn)
CU2HIP_FORWARD_DEVICE(saturatef)

#elif defined(__HIPCC__)

namespace cu2hip {
namespace scalar {

/* `nearest`, or the neighbour that `mode` asks for. `error` has the sign of the exact result minus
 * `nearest`; it is NaN where an operand was not finite. */
template <class Real> __device__ inline Real steer(Real nearest, Real error, Rounding mode) {
  const bool isNegative = __builtin_signbit(nearest);
  const bool goesUp = error > 0 && (mode == ru || (mode == rz && isNegative));
  const bool goesDown = error < 0 && (mode == rd || (mode == rz && !isNegative));
  const int step = int(goesUp) - int(goesDown);
  return bitCast<Real>(BitsOf<Real>(bitCast<BitsOf<Real>>(nearest) + (isNegative ? -step : step)));
}

/* A value as `fraction` times two to the `exponent`. Errors are found among fractions, where
 * nothing underflows. */
template <class Real> struct Split {
  __device__ explicit Split(Real x) { fraction = ::frexp(x, &exponent); }
  int exponent = 0;
  Real fraction;
};

template <class Real> __device__ inline Real add(Real a, Real b, Rounding mode) {
  CU2HIP_AS_WRITTEN
#if CU2HIP_HAS_ROUNDING_MODE
  if (mode != rn)
    return directed::add(a, b, mode);
#endif
  // Rounding down, x - x is -0.
  const Real sum = mode == rd ? -(-a - b) : a + b;
  return mode == rn ? sum : steer(sum, sumError(a, b, sum), mode);
}

template <class Real> __device__ inline Real multiply(Real a, Real b, Rounding mode) {
  CU2HIP_AS_WRITTEN
#if CU2HIP_HAS_ROUNDING_MODE
  if (mode != rn)
    return directed::multiply(a, b, mode);
#endif
  const Real product = a * b;
  if (mode == rn)
    return product;
  const Split<Real> x(a), y(b);
  return steer(product, ::fma(x.fraction, y.fraction, -::ldexp(product, -x.exponent - y.exponent)),
               mode);
}

/* This and squareRoot go through double, which compiler options do not make approximate. The
 * second rounding does no harm. */
template <class Real> __device__ inline Real divide(Real a, Real b, Rounding mode) {
  CU2HIP_AS_WRITTEN
  const Real quotient = Real(double(a) / double(b));
  if (mode == rn)
    return quotient;
  const Split<Real> x(a), y(b);
  const Real rest = ::fma(-::ldexp(quotient, y.exponent - x.exponent), y.fraction, x.fraction);
  return steer(quotient, b < 0 ? -rest : rest, mode);
}

template <class Real> __device__ inline Real squareRoot(Real a, Rounding mode) {
  const Real root = Real(__builtin_sqrt(double(a)));
  if (mode == rn)
    return root;
  const Split<Real> x(root);
  return steer(root, ::fma(-x.fraction, x.fraction, ::ldexp(a, -2 * x.exponent)), mode);
}

/* A value with the sign of the exact sum of four. */
template <class Real> __device__ inline Real signOfSum(Real (&terms)[4]) {
  CU2HIP_AS_WRITTEN
  // This leaves terms whose bits do not overlap, smallest first.
  for (int next = 1; next < 4; ++next)
    for (int earlier = 0; earlier < next; ++earlier) {
      const Real sum = terms[earlier] + terms[next];
      terms[earlier] = sumError(terms[earlier], terms[next], sum);
      terms[next] = sum;
    }
  return terms[3] != 0 ? terms[3] : terms[2] != 0 ? terms[2] : terms[1] != 0 ? terms[1] : terms[0];
}

template <class Real> __device__ inline Real multiplyAdd(Real a, Real b, Real c, Rounding mode) {
  CU2HIP_AS_WRITTEN
#if CU2HIP_HAS_ROUNDING_MODE
  if (mode != rn)
    return directed::multiplyAdd(a, b, c, mode);
#endif
  const Real nearest = mode == rd ? -::fma(-a, b, -c) : ::fma(a, b, c);
  if (mode == rn || a == 0 || b == 0 || !__builtin_isfinite(a) || !__builtin_isfinite(b) ||
      !__builtin_isfinite(c))
    return nearest;
  if (__builtin_isinf(nearest))
    return steer(nearest, -nearest, mode);

  // Of an operand that is this many bits below the other, only the sign counts.
  constexpr int farBelow = 2 * std::numeric_limits<Real>::digits + 4;
  const Split<Real> x(a), y(b), z(c);
  const int scale = x.exponent + y.exponent;
  const Real high = x.fraction * y.fraction;
  if (c != 0 && z.exponent - scale > farBelow)
    return steer(nearest, high, mode);
  Real terms[4] = {::fma(x.fraction, y.fraction, -high), high,
                   ::ldexp(z.fraction, (::max)(z.exponent - scale, -farBelow)),
                   -::ldexp(nearest, -scale)};
  return steer(nearest, signOfSum(terms), mode);
}

} // namespace scalar
} // namespace cu2hip

/* HIP has the _rn functions, but as plain operators, which the compiler may fuse or approximate. */
#define CU2HIP_ROUNDED(mode, start, prefix, Real)                                                  \
  start Real prefix##add_##mode(Real a, Real b) {                                                  \
    return cu2hip::scalar::add(a, b, cu2hip::scalar::mode);                                        \
  }                                                                                                \
  start Real prefix##sub_##mode(Real a, Real b) {                                                  \
    return cu2hip::scalar::add(a, -b, cu2hip::scalar::mode);                                       \
  }                                                                                                \
  start Real prefix##mul_##mode(Real a, Real b) {                                                  \
    return cu2hip::scalar::multiply(a, b, cu2hip::scalar::mode);                                   \
  }                                                                                                \
  start Real prefix##div_##mode(Real a, Real b) {                                                  \
    return cu2hip::scalar::divide(a, b, cu2hip::scalar::mode);                                     \
  }                                                                                                \
  start Real prefix##rcp_##mode(Real a) {                                                          \
    return cu2hip::scalar::divide(Real(1), a, cu2hip::scalar::mode);                               \
  }                                                                                                \
  start Real prefix##sqrt_##mode(Real a) {                                                         \
    return cu2hip::scalar::squareRoot(a, cu2hip::scalar::mode);                                    \
  }
CU2HIP_ROUNDED(rn, __device__ inline, cu2hip_f, float)
CU2HIP_ROUNDED(rn, __device__ inline, cu2hip_d, double)
CU2HIP_ROUNDED(rz, CU2HIP_SUPPLIED_DEVICE, __f, float)
CU2HIP_ROUNDED(rd, CU2HIP_SUPPLIED_DEVICE, __f, float)
CU2HIP_ROUNDED(ru, CU2HIP_SUPPLIED_DEVICE, __f, float)
CU2HIP_ROUNDED(rz, CU2HIP_SUPPLIED_DEVICE, __d, double)
CU2HIP_ROUNDED(rd, CU2HIP_SUPPLIED_DEVICE, __d, double)
CU2HIP_ROUNDED(ru, CU2HIP_SUPPLIED_DEVICE, __d, double)
#undef CU2HIP_ROUNDED

#define CU2HIP_FUSED(mode, name, Real)                                                             \
  CU2HIP_SUPPLIED_DEVICE Real name##_##mode(Real a, Real b, Real c) {                              \
    return cu2hip::scalar::multiplyAdd(a, b, c, cu2hip::scalar::mode);                             \
  }
CU2HIP_EACH_ROUNDING(CU2HIP_FUSED, __fmaf, float)
CU2HIP_EACH_ROUNDING(CU2HIP_FUSED, __fmaf_ieee, float)
CU2HIP_EACH_ROUNDING(CU2HIP_FUSED, __fma, double)
#undef CU2HIP_FUSED

#define CU2HIP_PAIRED(mode, name, operation)                                                       \
  CU2HIP_SUPPLIED_DEVICE float2 name##_##mode(float2 a, float2 b) {                                \
    return make_float2(cu2hip::scalar::operation(a.x, b.x, cu2hip::scalar::mode),                  \
                       cu2hip::scalar::operation(a.y, b.y, cu2hip::scalar::mode));                 \
  }
CU2HIP_EACH_ROUNDING(CU2HIP_PAIRED, __fadd2, add)
CU2HIP_EACH_ROUNDING(CU2HIP_PAIRED, __fmul2, multiply)
#undef CU2HIP_PAIRED

#define CU2HIP_PAIRED_FUSED(mode, name)                                                            \
  CU2HIP_SUPPLIED_DEVICE float2 name##_##mode(float2 a, float2 b, float2 c) {                      \
    return make_float2(__fmaf_##mode(a.x, b.x, c.x), __fmaf_##mode(a.y, b.y, c.y));                \
  }
CU2HIP_EACH_ROUNDING(CU2HIP_PAIRED_FUSED, __ffma2)
#undef CU2HIP_PAIRED_FUSED

#if CU2HIP_HAS_ROUNDING_MODE
/* HIP's compare and step. */
#define CU2HIP_TO_FLOAT(mode, name, From)                                                          \
  __device__ inline float __##name##2float_##mode(From x) CU2HIP_PREFERRED {                       \
    return cu2hip::scalar::directed::toFloat(x, cu2hip::scalar::mode);                             \
  }
#define CU2HIP_DIRECTED(name, From)                                                                \
  CU2HIP_TO_FLOAT(rz, name, From) CU2HIP_TO_FLOAT(rd, name, From) CU2HIP_TO_FLOAT(ru, name, From)
CU2HIP_DIRECTED(double, double)
CU2HIP_DIRECTED(int, int)
CU2HIP_DIRECTED(uint, unsigned)
#undef CU2HIP_TO_FLOAT
#undef CU2HIP_DIRECTED
#endif

/* HIP's is the hardware's approximation. */
__device__ inline float cu2hip_frsqrt_rn(float x) { return float(1.0 / __builtin_sqrt(double(x))); }

/* NaN gives 0, where HIP's gives NaN. */
__device__ inline float cu2hip_saturatef(float x) { return x > 0 ? __builtin_fminf(x, 1) : 0; }

#endif
