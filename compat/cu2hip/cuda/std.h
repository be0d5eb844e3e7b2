// cuda::std. Most of it is the standard library. What is here is what device code could not call,
// because it is not constexpr before C++20, or what an older standard lacks.
#pragma once

#if defined(__NVCC__)
#include <cuda/functional>
#include <cuda/std/array>
#include <cuda/std/bit>
#include <cuda/std/cassert>
#include <cuda/std/cfloat>
#include <cuda/std/climits>
#include <cuda/std/cmath>
#include <cuda/std/cstddef>
#include <cuda/std/cstdint>
#include <cuda/std/functional>
#include <cuda/std/initializer_list>
#include <cuda/std/limits>
#include <cuda/std/ratio>
#include <cuda/std/tuple>
#include <cuda/std/type_traits>
#include <cuda/std/utility>

#else
#include "containers.h"
#include "limits.h"
#include "standard_names.h"

#include <cassert>
#include <cfloat>
#include <climits>

namespace cuda {

template <class T = void> struct minimum {
  CU2HIP_HOST_DEVICE constexpr T operator()(const T &a, const T &b) const { return a < b ? a : b; }
};
template <> struct minimum<void> {
  template <class A, class B>
  CU2HIP_HOST_DEVICE constexpr ::std::common_type_t<A, B> operator()(const A &a, const B &b) const {
    return a < b ? a : b;
  }
};
template <class T = void> struct maximum {
  CU2HIP_HOST_DEVICE constexpr T operator()(const T &a, const T &b) const { return a < b ? b : a; }
};
template <> struct maximum<void> {
  template <class A, class B>
  CU2HIP_HOST_DEVICE constexpr ::std::common_type_t<A, B> operator()(const A &a, const B &b) const {
    return a < b ? b : a;
  }
};

namespace std {

template <class T> CU2HIP_HOST_DEVICE ::std::add_rvalue_reference_t<T> declval() noexcept;

struct identity {
  /* A plain temporary is copied: rocThrust takes the result's type from a call with one, and then
   * passes a const reference. */
  template <class T>
  CU2HIP_HOST_DEVICE constexpr ::std::conditional_t<::std::is_trivially_copyable<T>::value, T, T &&>
  operator()(T &&value) const {
    return static_cast<T &&>(value);
  }
};

template <class T> struct type_identity {
  using type = T;
};
template <class T> using type_identity_t = typename type_identity<T>::type;
template <class T> using remove_cvref_t = ::std::remove_cv_t<::std::remove_reference_t<T>>;
template <class T> struct remove_cvref : type_identity<remove_cvref_t<T>> {};

template <class To, class From> CU2HIP_HOST_DEVICE constexpr To bit_cast(const From &from) {
  return __builtin_bit_cast(To, from);
}
template <class T> CU2HIP_HOST_DEVICE constexpr int popcount(T bits) {
  return __builtin_popcountll(bits);
}
template <class T> CU2HIP_HOST_DEVICE constexpr bool has_single_bit(T bits) {
  return __builtin_popcountll(bits) == 1;
}
template <class T> CU2HIP_HOST_DEVICE constexpr int bit_width(T bits) {
  return bits ? 64 - __builtin_clzll(bits) : 0;
}
template <class T> CU2HIP_HOST_DEVICE constexpr int countl_zero(T bits) {
  return int(8 * sizeof(T)) - std::bit_width(bits);
}
template <class T> CU2HIP_HOST_DEVICE constexpr int countr_zero(T bits) {
  return bits ? __builtin_ctzll(bits) : int(8 * sizeof(T));
}
template <class T> CU2HIP_HOST_DEVICE constexpr T bit_floor(T bits) {
  return bits ? T(T(1) << (std::bit_width(bits) - 1)) : T(0);
}
template <class T> CU2HIP_HOST_DEVICE constexpr T bit_ceil(T bits) {
  return bits > 1 ? T(T(1) << std::bit_width(T(bits - 1))) : T(1);
}

} // namespace std
} // namespace cuda
#endif
