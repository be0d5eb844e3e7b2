// PTX's floating-point arithmetic. Nothing is fused that the instruction does not fuse.
#pragma once

#include "detail/approximations.h"
#include "detail/ptx_formats.h"

#ifdef CU2HIP_PTX

namespace cu2hip {
namespace ptx {

namespace detail {

/// Applies `operation` to each element's value, with the modifiers before and after it. A float
/// is wide enough that rounding it again to 16 bits does no harm, except to a fused result.
template <Mode mode, class Function, class T, class... More>
CU2HIP_PTX T arithmetic(Function operation, Reg<T> first, More... more) {
  const auto onElement = [&](auto x, auto... others) {
    return output<decltype(x), mode>(operation(input<mode>(x), input<mode>(others)...));
  };
  return each(onElement, first.value, more.value...);
}

template <Mode mode, class Real> CU2HIP_PTX Real fuse(Real a, Real b, Real c, As<Real>) {
  return scalar::multiplyAdd(a, b, c, roundingOf(mode));
}
template <Mode> CU2HIP_PTX float fuse(float a, float b, float c, As<f16>) {
  return __builtin_fmaf16(f16(a), f16(b), f16(c));
}
template <Mode> CU2HIP_PTX float fuse(float a, float b, float c, As<bf16>) {
  return scalar::multiplyAddForBf16(a, b, c);
}
template <Mode mode, class T> CU2HIP_PTX float fuse(float a, float b, float c, As<Two<T>>) {
  return fuse<mode>(a, b, c, As<T>());
}

template <class Real> CU2HIP_PTX Real withSign(Real x, bool isNegative) {
  return __builtin_signbit(x) == isNegative ? x : -x;
}

template <Mode mode, bool takesLess, class Real> CU2HIP_PTX Real extreme(Real a, Real b) {
  if (mode & xorsign)
    return withSign(extreme<mode & ~xorsign, takesLess>(withSign(a, false), withSign(b, false)),
                    __builtin_signbit(a) != __builtin_signbit(b));
#if CU2HIP_CHIP_GENERATION
  if (!(mode & keep_nan))
    return scalar::extremeNumber<!takesLess>(a, b);
#endif
  if (a != a || b != b)
    return (a != a) == ((mode & keep_nan) != 0) ? a : b;
  return (a == b ? __builtin_signbit(a) != 0 : a < b) == takesLess ? a : b;
}

/// The hardware's approximations flush subnormals, so they serve only where PTX's do too.
template <class T, Mode mode>
constexpr bool usesHardware = std::is_same<T, float>::value && (mode & ftz) != 0;

} // namespace detail

// `result` is one element's, from the values `x`, `y` and `z`.
#define CU2HIP_UNARY(name, result)                                                                 \
  template <class T, Mode mode = 0> CU2HIP_PTX Reg<T> name(Reg<T> a) {                             \
    return detail::arithmetic<mode>([](auto x) { return result; }, a);                             \
  }
#define CU2HIP_BINARY(name, result)                                                                \
  template <class T, Mode mode = 0> CU2HIP_PTX Reg<T> name(Reg<T> a, Reg<T> b) {                   \
    return detail::arithmetic<mode>([](auto x, auto y) { return result; }, a, b);                  \
  }
#define CU2HIP_APPROXIMATE(isAsked, builtin, exact)                                                \
  ((isAsked) && detail::usesHardware<T, mode> ? decltype(x)(builtin(float(x))) : (exact))

CU2HIP_BINARY(fadd, scalar::add(x, y, detail::roundingOf(mode)))
CU2HIP_BINARY(fsub, scalar::add(x, -y, detail::roundingOf(mode)))
CU2HIP_BINARY(fmul, scalar::multiply(x, y, detail::roundingOf(mode)))
CU2HIP_BINARY(fmin, (detail::extreme<mode, true>(x, y)))
CU2HIP_BINARY(fmax, (detail::extreme<mode, false>(x, y)))
CU2HIP_BINARY(fdiv, ((mode & approx) && detail::usesHardware<T, mode>
                         ? x * decltype(x)(__builtin_amdgcn_rcpf(float(y)))
                         : scalar::divide(x, y, detail::roundingOf(mode))))
/// The sign is the first operand's, unlike in C.
CU2HIP_BINARY(copysign, detail::withSign(y, __builtin_signbit(x)))

CU2HIP_UNARY(fabs, detail::withSign(x, false))
CU2HIP_UNARY(fneg, -x)
CU2HIP_UNARY(rcp, CU2HIP_APPROXIMATE(mode &approx, __builtin_amdgcn_rcpf,
                                     scalar::divide(decltype(x)(1), x, detail::roundingOf(mode))))
CU2HIP_UNARY(sqrt, CU2HIP_APPROXIMATE(mode &approx, __builtin_amdgcn_sqrtf,
                                      scalar::squareRoot(x, detail::roundingOf(mode))))
CU2HIP_UNARY(rsqrt, CU2HIP_APPROXIMATE(true, __builtin_amdgcn_rsqf,
                                       sizeof x == 4 ? decltype(x)(::rsqrtf(float(x)))
                                                     : decltype(x)(::rsqrt(double(x)))))
CU2HIP_UNARY(ex2, CU2HIP_APPROXIMATE(true, __builtin_amdgcn_exp2f, ::exp2f(x)))
CU2HIP_UNARY(lg2, CU2HIP_APPROXIMATE(true, __builtin_amdgcn_logf, ::log2f(x)))
CU2HIP_UNARY(sin, ::__sinf(x))
CU2HIP_UNARY(cos, ::__cosf(x))
CU2HIP_UNARY(tanh, scalar::approximateTanh(x))

#undef CU2HIP_UNARY
#undef CU2HIP_BINARY
#undef CU2HIP_APPROXIMATE

template <class T, Mode mode = 0> CU2HIP_PTX Reg<T> fma(Reg<T> a, Reg<T> b, Reg<T> c) {
  return detail::arithmetic<mode>(
      [](auto x, auto y, auto z) { return detail::fuse<mode>(x, y, z, detail::As<T>()); }, a, b, c);
}

#define CU2HIP_TEST(name, holds)                                                                   \
  template <class T> CU2HIP_PTX Reg<bool> testp_##name(Reg<T> a) {                                 \
    const T x = a.value;                                                                           \
    return holds;                                                                                  \
  }
CU2HIP_TEST(finite, __builtin_isfinite(x))
CU2HIP_TEST(infinite, __builtin_isinf(x))
CU2HIP_TEST(number, !__builtin_isnan(x))
CU2HIP_TEST(notanumber, __builtin_isnan(x))
// PTX counts zero as normal.
CU2HIP_TEST(normal, __builtin_isnormal(x) || x == 0)
CU2HIP_TEST(subnormal, __builtin_isfinite(x) && !__builtin_isnormal(x) && x != 0)
#undef CU2HIP_TEST

} // namespace ptx
} // namespace cu2hip

#endif
