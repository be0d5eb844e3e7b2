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

template <class A, class B>
CU2HIP_HOST_DEVICE constexpr ::std::common_type_t<A, B> ceil_div(A a, B b) {
  return a / b + (a % b != 0);
}
template <class A, class B>
CU2HIP_HOST_DEVICE constexpr ::std::common_type_t<A, B> round_up(A a, B b) {
  return cuda::ceil_div(a, b) * b;
}
template <class A, class B>
CU2HIP_HOST_DEVICE constexpr ::std::common_type_t<A, B> round_down(A a, B b) {
  return a / b * b;
}

namespace cu2hip_detail {

template <class Result, class F> struct Returning {
  F function;
  template <class... Arguments>
  CU2HIP_HOST_DEVICE constexpr Result operator()(Arguments &&...arguments) const {
    return const_cast<F &>(function)(static_cast<Arguments &&>(arguments)...);
  }
};

} // namespace cu2hip_detail

template <class Result, class F>
CU2HIP_HOST_DEVICE cu2hip_detail::Returning<Result, ::std::decay_t<F>>
proclaim_return_type(F &&function) {
  return {static_cast<F &&>(function)};
}

namespace std {

#if __cplusplus >= 201703L
/// `apply` is the way to the standard's rules that is constexpr before C++20.
template <class F, class... Arguments>
CU2HIP_HOST_DEVICE constexpr ::std::invoke_result_t<F, Arguments...>
invoke(F &&function, Arguments &&...arguments) {
  return ::std::apply(static_cast<F &&>(function),
                      ::std::forward_as_tuple(static_cast<Arguments &&>(arguments)...));
}
#endif

template <class T> class reference_wrapper {
public:
  using type = T;
  CU2HIP_HOST_DEVICE constexpr reference_wrapper(T &object) : object(__builtin_addressof(object)) {}
  CU2HIP_HOST_DEVICE constexpr T &get() const { return *object; }
  CU2HIP_HOST_DEVICE constexpr operator T &() const { return *object; }
  template <class... Arguments>
  CU2HIP_HOST_DEVICE constexpr decltype(auto) operator()(Arguments &&...arguments) const {
    return get()(static_cast<Arguments &&>(arguments)...);
  }

private:
  T *object;
};
template <class T> CU2HIP_HOST_DEVICE constexpr reference_wrapper<T> ref(T &object) {
  return object;
}
template <class T> CU2HIP_HOST_DEVICE constexpr reference_wrapper<const T> cref(const T &object) {
  return object;
}

template <class T> CU2HIP_HOST_DEVICE constexpr ::std::underlying_type_t<T> to_underlying(T value) {
  return static_cast<::std::underlying_type_t<T>>(value);
}
[[noreturn]] CU2HIP_HOST_DEVICE inline void unreachable() { __builtin_unreachable(); }
CU2HIP_HOST_DEVICE constexpr bool is_constant_evaluated() {
  return __builtin_is_constant_evaluated();
}

template <class T> CU2HIP_HOST_DEVICE constexpr T rotl(T bits, int count) {
  constexpr unsigned last = 8 * sizeof(T) - 1;
  return T(bits << (unsigned(count) & last) | bits >> (-unsigned(count) & last));
}
template <class T> CU2HIP_HOST_DEVICE constexpr T rotr(T bits, int count) {
  return std::rotl(bits, -count);
}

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
