/* Mathematical functions that CUDA has beyond C's: for the host, where HIP has them only for the
 * device, and their overloads for float. */
#pragma once

#include "detail/approximations.h"

#if !defined(CU2HIP_NVIDIA) && defined(__HIPCC__)

#include <math.h>

namespace cu2hip {
namespace scalar {

constexpr double pi = 3.14159265358979323846;
constexpr double rootOfTwo = 1.41421356237309504880;

/* sin(pi x + quarters pi / 2). The reduction is exact, so whole and half values give exact zeros.
 */
inline double sineOfTurns(double x, int quarters) {
  if (!__builtin_isfinite(x))
    return x - x;
  const double turn = ::fmod(x, 2.0), halves = ::round(2 * turn);
  const double angle = pi * (turn - halves / 2);
  const int quadrant = (int(halves) + quarters) & 3;
  const double magnitude = quadrant & 1 ? ::cos(angle) : ::sin(angle);
  if (magnitude == 0)
    return quarters == 0 ? ::copysign(0.0, x) : 0.0;
  return quadrant & 2 ? -magnitude : magnitude;
}

/* The least x from 0 to 30 for which `isReached` holds, by bisection on the bits of x. */
template <class Test> double leastWhere(Test isReached) {
  uint64_t low = 0, high = bitCast<uint64_t>(30.0);
  while (low < high) {
    const uint64_t middle = low + (high - low) / 2;
    if (isReached(bitCast<double>(middle)))
      high = middle;
    else
      low = middle + 1;
  }
  return bitCast<double>(low);
}

/* The x >= 0 whose erf is `p` and whose erfc is `q`. The smaller of the two is the more exact. */
inline double inverseError(double p, double q) {
  if (!(q > 0))
    return q == 0 ? __builtin_inf() : __builtin_nan("");
  return leastWhere([=](double x) { return p < q ? ::erf(x) >= p : ::erfc(x) <= q; });
}

inline double scaledComplementaryError(double x) {
  if (!(x > 20)) {
    const double square = x * x;
    if (square > 800)
      return __builtin_inf();
    return ::exp(square) * (1 + ::fma(x, x, -square)) * ::erfc(x);
  }
  double sum = 1; // The asymptotic series.
  for (int term = 10; term > 0; --term)
    sum = 1 - sum * (2 * term - 1) / (2 * x * x);
  return sum / x / ::sqrt(pi);
}

} // namespace scalar
} // namespace cu2hip

#define CU2HIP_ON_HOST(name, value)                                                                \
  template <class = void> inline double name(double x) {                                           \
    using namespace cu2hip::scalar;                                                                \
    return value;                                                                                  \
  }                                                                                                \
  template <class = void> inline float name##f(float x) { return float(name(double(x))); }
CU2HIP_ON_HOST(rsqrt, 1 / ::sqrt(x))
CU2HIP_ON_HOST(rcbrt, 1 / ::cbrt(x))
CU2HIP_ON_HOST(sinpi, sineOfTurns(x, 0))
CU2HIP_ON_HOST(cospi, sineOfTurns(x, 1))
CU2HIP_ON_HOST(erfinv, ::copysign(inverseError(::fabs(x), 1 - ::fabs(x)), x))
CU2HIP_ON_HOST(erfcinv, x > 1 ? -inverseError(x - 1, 2 - x) : inverseError(1 - x, x))
CU2HIP_ON_HOST(erfcx, scaledComplementaryError(x))
CU2HIP_ON_HOST(normcdf, ::erfc(-x / rootOfTwo) / 2)
CU2HIP_ON_HOST(normcdfinv, 0 - rootOfTwo * erfcinv(2 * x))
#undef CU2HIP_ON_HOST

template <class = void> inline void sincospi(double x, double *sine, double *cosine) {
  *sine = sinpi(x);
  *cosine = cospi(x);
}
template <class = void> inline void sincospif(float x, float *sine, float *cosine) {
  *sine = sinpif(x);
  *cosine = cospif(x);
}

/* Without these, a float argument gives a double. They take only floats, so that an integer
 * argument still goes to the double function. */
#define CU2HIP_FOR_FLOAT                                                                           \
  template <class Real, std::enable_if_t<std::is_same<Real, float>::value, int> = 0>
#define CU2HIP_FLOAT_OVERLOAD(name)                                                                \
  CU2HIP_FOR_FLOAT CU2HIP_ANYWHERE float name(Real x) { return name##f(x); }
CU2HIP_FLOAT_OVERLOAD(rsqrt)
CU2HIP_FLOAT_OVERLOAD(rcbrt)
CU2HIP_FLOAT_OVERLOAD(sinpi)
CU2HIP_FLOAT_OVERLOAD(cospi)
CU2HIP_FLOAT_OVERLOAD(erfinv)
CU2HIP_FLOAT_OVERLOAD(erfcinv)
CU2HIP_FLOAT_OVERLOAD(erfcx)
CU2HIP_FLOAT_OVERLOAD(normcdf)
CU2HIP_FLOAT_OVERLOAD(normcdfinv)
CU2HIP_FLOAT_OVERLOAD(exp10)
CU2HIP_FLOAT_OVERLOAD(j0)
CU2HIP_FLOAT_OVERLOAD(j1)
CU2HIP_FLOAT_OVERLOAD(y0)
CU2HIP_FLOAT_OVERLOAD(y1)
CU2HIP_FOR_FLOAT CU2HIP_ANYWHERE float jn(int order, Real x) { return jnf(order, x); }
CU2HIP_FOR_FLOAT CU2HIP_ANYWHERE float yn(int order, Real x) { return ynf(order, x); }
CU2HIP_FOR_FLOAT __device__ inline float cyl_bessel_i0(Real x) { return cyl_bessel_i0f(x); }
CU2HIP_FOR_FLOAT __device__ inline float cyl_bessel_i1(Real x) { return cyl_bessel_i1f(x); }
#undef CU2HIP_FLOAT_OVERLOAD
#undef CU2HIP_FOR_FLOAT

CU2HIP_SUPPLIED void sincos(float x, float *sine, float *cosine) { sincosf(x, sine, cosine); }
CU2HIP_SUPPLIED void sincospi(float x, float *sine, float *cosine) { sincospif(x, sine, cosine); }

CU2HIP_SUPPLIED_DEVICE float __tanhf(float x) { return cu2hip::scalar::approximateTanh(x); }
CU2HIP_SUPPLIED_DEVICE double fdivide(double a, double b) { return a / b; }

#endif
