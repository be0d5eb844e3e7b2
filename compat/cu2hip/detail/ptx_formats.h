// How translated PTX reads and rounds each floating-point format.
#pragma once

#include "../ptx_core.h"
#include "../rounding.h"
#include "small_floats.h"

#ifdef CU2HIP_PTX

namespace cu2hip {
namespace ptx {

namespace detail {

constexpr scalar::Rounding roundingOf(Mode mode) {
  return mode & rz ? scalar::rz : mode & rm ? scalar::rd : mode & rp ? scalar::ru : scalar::rn;
}

// Each value exactly, in a type that C++ computes with.
template <class T> CU2HIP_PTX T widen(T x) { return x; }
CU2HIP_PTX float widen(f16 x) { return x; }
CU2HIP_PTX float widen(bf16 x) { return fromBits<float>(uint32_t(x.bits) << 16); }
CU2HIP_PTX float widen(tf32 x) { return fromBits<float>(x.bits & ~0x1fffU); }
CU2HIP_PTX float widen(e5m2 x) { return fromBits<f16>(uint32_t(x.bits) << 8); }
CU2HIP_PTX float widen(e4m3 x) {
  // As an f16, the same fields give a value that is 256 times too small.
  const uint32_t sign = x.bits & 0x80U, magnitude = x.bits & 0x7fU;
  return magnitude == 0x7f ? __builtin_nanf("")
                           : float(fromBits<f16>(sign << 8 | magnitude << 7)) * 256;
}

/// With `ftz`, a subnormal becomes a zero of its sign.
template <Mode mode, class T> CU2HIP_PTX T flush(T x) {
  constexpr uint64_t exponent = std::is_same<T, float>::value  ? 0x7f800000
                                : std::is_same<T, f16>::value  ? 0x7c00
                                : std::is_same<T, bf16>::value ? 0x7f80
                                                               : 0x7ffULL << 52;
  const uint64_t bits = toBits(x);
  return (mode & ftz) && (bits & exponent) == 0 ? fromBits<T>(bits & 1ULL << (width<T> - 1)) : x;
}

template <Mode mode, class T> CU2HIP_PTX auto input(T x) { return widen(flush<mode>(x)); }

/// `sat` and `relu`, which give the same before rounding as after.
template <Mode mode, class Real> CU2HIP_PTX Real limit(Real x) {
  if (mode & sat)
    return x > 1 ? 1 : x > 0 ? x : 0;
  return (mode & relu) && x <= 0 ? 0 : x;
}

template <class T> struct As {};

template <Mode mode, class Real> CU2HIP_PTX double narrow(Real x, As<double>) { return x; }
template <Mode mode, class Real> CU2HIP_PTX float narrow(Real x, As<float>) {
  const float nearest = static_cast<float>(x);
  if (sizeof x == sizeof nearest || roundingOf(mode) == scalar::rn)
    return nearest;
#if CU2HIP_HAS_ROUNDING_MODE
  return scalar::directed::toFloat(double(x), roundingOf(mode));
#else
  return scalar::steer(nearest, float((x > Real(nearest)) - (x < Real(nearest))), roundingOf(mode));
#endif
}

template <class T, class Format, Mode mode, class Real> CU2HIP_PTX T encode(Real x) {
  return fromBits<T>(scalar::encode<Format>(x, roundingOf(mode), (mode & satfinite) != 0));
}
template <Mode mode, class Real> CU2HIP_PTX f16 narrow(Real x, As<f16>) {
  const bool isNative = sizeof x == 4 && roundingOf(mode) == scalar::rn && !(mode & satfinite);
  return isNative ? static_cast<f16>(x) : encode<f16, scalar::Binary16, mode>(x);
}
template <Mode mode, class Real> CU2HIP_PTX bf16 narrow(Real x, As<bf16>) {
  return encode<bf16, scalar::BrainFloat16, mode>(x);
}
template <Mode mode> CU2HIP_PTX e4m3 narrow(float x, As<e4m3>) {
  return encode<e4m3, scalar::E4M3, mode>(x);
}
template <Mode mode> CU2HIP_PTX e5m2 narrow(float x, As<e5m2>) {
  return encode<e5m2, scalar::E5M2, mode>(x);
}
template <Mode mode> CU2HIP_PTX tf32 narrow(float x, As<tf32>) {
  // With its last bit set, a tie lies beyond the middle, and so goes away from zero.
  if ((mode & rna) && __builtin_isfinite(x))
    x = fromBits<float>(toBits(x) | 1);
  return {encode<uint32_t, scalar::Format<8, 10, 0x3FC00>, mode>(x) << 13};
}

/// A result, limited, rounded and flushed as the modifiers ask.
template <class T, Mode mode, class Real> CU2HIP_PTX T output(Real x) {
  return flush<mode>(narrow<mode>(limit<mode>(x), As<T>()));
}

} // namespace detail

} // namespace ptx
} // namespace cu2hip

#endif
