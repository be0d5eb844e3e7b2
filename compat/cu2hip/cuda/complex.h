// cuda::std::complex builds on the standard library's, which Clang lets device code use.
#pragma once

#if defined(__NVCC__)
#include <cuda/std/complex>

#else
#include "std.h"

#include <complex>

namespace cuda {
namespace std {

using ::std::abs;
using ::std::acos;
using ::std::acosh;
using ::std::arg;
using ::std::asin;
using ::std::asinh;
using ::std::atan;
using ::std::atanh;
using ::std::conj;
using ::std::cos;
using ::std::cosh;
using ::std::exp;
using ::std::imag;
using ::std::log;
using ::std::log10;
using ::std::norm;
using ::std::polar;
using ::std::pow;
using ::std::real;
using ::std::sin;
using ::std::sinh;
using ::std::sqrt;
using ::std::tan;
using ::std::tanh;

/// CUDA aligns it to its size, which shows in the layout of the structs that hold one.
template <class T> struct alignas(2 * sizeof(T)) complex : ::std::complex<T> {
  CU2HIP_HOST_DEVICE constexpr complex(T re = T(), T im = T()) : ::std::complex<T>(re, im) {}
  template <class U>
  CU2HIP_HOST_DEVICE constexpr complex(const ::std::complex<U> &other)
      : ::std::complex<T>(T(other.real()), T(other.imag())) {}
};

// These keep the type, so that templates and `auto` see no difference from CUDA.
#define CU2HIP_COMPLEX_OPERATOR(op)                                                                \
  template <class T>                                                                               \
  CU2HIP_HOST_DEVICE complex<T> operator op(const complex<T> &a, const complex<T> &b) {            \
    return static_cast<const ::std::complex<T> &>(a) op static_cast<const ::std::complex<T> &>(b); \
  }                                                                                                \
  template <class T> CU2HIP_HOST_DEVICE complex<T> operator op(const complex<T> &a, const T &b) {  \
    return static_cast<const ::std::complex<T> &>(a) op b;                                         \
  }                                                                                                \
  template <class T> CU2HIP_HOST_DEVICE complex<T> operator op(const T &a, const complex<T> &b) {  \
    return a op static_cast<const ::std::complex<T> &>(b);                                         \
  }
CU2HIP_COMPLEX_OPERATOR(+)
CU2HIP_COMPLEX_OPERATOR(-)
CU2HIP_COMPLEX_OPERATOR(*)
CU2HIP_COMPLEX_OPERATOR(/)
#undef CU2HIP_COMPLEX_OPERATOR

} // namespace std
} // namespace cuda
#endif
