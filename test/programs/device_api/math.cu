// The special functions, on the host and for floats, and complex division and magnitude.
#include <cuComplex.h>

#include "check.h"

#include <complex>

using Real = long double;
constexpr Real pi = 3.141592653589793238462643383279502884L;

int failures = 0;

void expectNear(const char *call, Real got, Real wanted, Real tolerance) {
  if (got == wanted || fabsl(got - wanted) <= tolerance * fabsl(wanted) ||
      (got != got && wanted != wanted))
    return;
  printf("%s gives %.18Lg and not %.18Lg\n", call, got, wanted);
  ++failures;
}
#define NEAR(call, wanted) expectNear(#call, call, wanted, sizeof(call) == 4 ? 1e-5 : 1e-13)

// The function for doubles, the one for floats, and the overload for floats, on the host.
#define ON_HOST(name, namef, x, wanted)                                                            \
  static_assert(std::is_same<decltype(name(1.0f)), float>::value, "");                             \
  NEAR(name(double(x)), wanted), NEAR(namef(x), float(wanted)), NEAR(name(float(x)), float(wanted))

// Newton's method on erfcl, from a good guess.
Real inverseOfErfc(Real q, Real x) {
  for (int step = 0; step < 3; ++step)
    x += (erfcl(x) - q) * sqrtl(pi) / 2 * expl(x * x);
  return x;
}

void checkHost() {
  for (float x : {0.03125f, 0.3f, 0.75f, 0.999f}) {
    ON_HOST(rsqrt, rsqrtf, x, powl(x, -0.5L));
    ON_HOST(rcbrt, rcbrtf, -x, -powl(x, -1 / 3.0L));
    ON_HOST(erfinv, erfinvf, -x, -inverseOfErfc(1.0L - x, erfinv(double(x))));
    ON_HOST(erfcinv, erfcinvf, 2 * x, inverseOfErfc(2 * x, erfcinv(2.0 * x)));
    ON_HOST(normcdfinv, normcdfinvf, x, -sqrtl(2) * inverseOfErfc(2 * x, erfcinv(2.0 * x)));
  }
  for (float x : {-4.3f, -0.7f, 0.1f, 1.2f, 19.6f, 20.4f, 90.125f}) {
    ON_HOST(sinpi, sinpif, x, sinl(pi * x));
    ON_HOST(cospi, cospif, x, cosl(pi * x));
    ON_HOST(erfcx, erfcxf, x, expl(Real(x) * x) * erfcl(x));
    ON_HOST(normcdf, normcdff, x, erfcl(-x / sqrtl(2)) / 2);
    double sine, cosine;
    float sinef, cosinef;
    sincospi(double(x), &sine, &cosine);
    sincospif(x, &sinef, &cosinef);
    NEAR(sine, sinl(pi * x)), NEAR(cosine, cosl(pi * x));
    NEAR(sinef, sinl(pi * x)), NEAR(cosinef, cosl(pi * x));
  }
  NEAR(sinpi(1e6), 0), NEAR(cospi(2.5), 0), NEAR(erfinv(0.0), 0),
      NEAR(erfinv(1e-200), sqrtl(pi) / 2e200);
  NEAR(erfinv(1.0), INFINITY), NEAR(erfcinv(2.0), -INFINITY), NEAR(erfinv(1.5), NAN);
  NEAR(erfcinv(1e-300), inverseOfErfc(1e-300, erfcinv(1e-300))), NEAR(erfcx(-40.0), INFINITY);

  for (double scale : {1e-30, 1.0, 1e30}) {
    const std::complex<Real> quotient = std::complex<Real>(1, 2) / std::complex<Real>(3, -4);
    const cuFloatComplex a = make_cuComplex(scale, 2 * scale),
                         b = make_cuComplex(3 * scale, -4 * scale);
    NEAR(cuCabsf(b), 5 * scale);
    NEAR(cuCdivf(a, b).x, quotient.real()), NEAR(cuCdivf(a, b).y, quotient.imag());
    const double wide = pow(scale, 10);
    const cuDoubleComplex c = make_cuDoubleComplex(wide, 2 * wide),
                          d = make_cuDoubleComplex(4 * wide, 3 * wide);
    NEAR(cuCabs(d), 5 * wide);
    NEAR(cuCdiv(c, d).x, 0.4L), NEAR(cuCdiv(c, d).y, 0.2L);
  }
}

__device__ bool isNear(float got, double wanted) {
  return fabs(got - wanted) <= 1e-4 * fabs(wanted);
}

// The overloads for floats against the device's functions for doubles.
#define ON_DEVICE(name) CHECK(sizeof name(x) == 4 && isNear(name(x), name(double(x))), true)

struct Device {
  static __host__ __device__ void run(Results &results, Input input) {
    const float x = input.a / 8.0f;
    ON_DEVICE(rsqrt), ON_DEVICE(rcbrt), ON_DEVICE(sinpi), ON_DEVICE(cospi), ON_DEVICE(exp10);
    ON_DEVICE(erfinv), ON_DEVICE(erfcinv), ON_DEVICE(erfcx), ON_DEVICE(normcdf),
        ON_DEVICE(normcdfinv);
    ON_DEVICE(j0), ON_DEVICE(j1), ON_DEVICE(y0), ON_DEVICE(y1);
    ON_DEVICE(cyl_bessel_i0), ON_DEVICE(cyl_bessel_i1);
    CHECK(isNear(jn(2, x), jn(2, double(x))) && isNear(yn(2, x), yn(2, double(x))), true);
    CHECK(isNear(__tanhf(x), tanh(double(x))), true);
    CHECK(isNear(__powf(fabsf(x) + 1, 0.75f), pow(fabsf(x) + 1.0, 0.75)), true);
    CHECK(fdivide(1, x), 1.0 / x);
#ifdef __CUDA_ARCH__
    const long long start = clock64();
#endif
    CHECK(clock64() >= start, true);
    float sine, cosine;
    sincos(x, &sine, &cosine);
    CHECK(isNear(sine, sin(double(x))) && isNear(cosine, cos(double(x))), true);
    sincospi(x, &sine, &cosine);
    CHECK(isNear(sine, sinpi(double(x))) && isNear(cosine, cospi(double(x))), true);
    CHECK(isNear(cuCabsf(cuCdivf(make_cuComplex(0, x * 1e30f), make_cuComplex(3e30f, 4e30f))),
                 x / 5.0),
          true);
  }
};

int main() {
  checkHost();
  return failures + checkAll<Device>({{1}, {3}, {7}}) != 0;
}
