// PTX's `cvt`.
#pragma once

#include "ptx_formats.h"
#include "to_integer.h"

#ifdef CU2HIP_PTX

namespace cu2hip {
namespace ptx {

namespace detail {

/// An integer as a float or a double, rounded once.
template <class Real, Mode mode, class Integer> CU2HIP_PTX Real roundInteger(Integer x) {
  const Real nearest = static_cast<Real>(x);
  if (roundingOf(mode) == scalar::rn)
    return nearest;
  // The nearest may be the power of two that is just too large for the integer's type.
  const bool isBeyond =
      nearest >= Real(1ULL << (width<Integer> - 1)) * (std::is_signed<Integer>::value ? 1 : 2);
  const Integer back = isBeyond ? x : static_cast<Integer>(nearest);
  return scalar::steer(nearest, Real(isBeyond ? -1 : (x > back) - (x < back)), roundingOf(mode));
}

/// `ftz` concerns only a float.
template <class T> constexpr Mode modeFor(Mode mode) {
  return std::is_same<T, float>::value ? mode : mode & ~ftz;
}

// The last two parameters say whether the destination and the source are integers.
template <class D, Mode mode, class A> CU2HIP_PTX D convert(A x, std::true_type, std::true_type) {
  return mode & sat ? clamp<D>(__int128_t(x)) : static_cast<D>(x);
}
template <class D, Mode mode, class A> CU2HIP_PTX D convert(A x, std::true_type, std::false_type) {
  return scalar::toInteger<D>(input<modeFor<A>(mode)>(x), roundingOf(mode));
}
template <class D, Mode mode, class A> CU2HIP_PTX D convert(A x, std::false_type, std::true_type) {
  using Real = std::conditional_t<sizeof(D) == 8, double, float>;
  const Real value = sizeof(D) == 2 ? Real(scalar::withStickyBit(x)) : roundInteger<Real, mode>(x);
  return output<D, modeFor<D>(mode)>(value);
}
template <class D, Mode mode, class A> CU2HIP_PTX D convert(A x, std::false_type, std::false_type) {
  auto value = input<modeFor<A>(mode)>(x);
  if (mode & rni)
    value = mode & rz ? ::trunc(value) : scalar::roundToWhole(value, roundingOf(mode));
  return output<D, modeFor<D>(mode)>(value);
}

template <Mode mode, class D, class A> CU2HIP_PTX D convert(A x, As<D>) {
  return convert<D, mode>(x, IsInteger<D>(), IsInteger<A>());
}
template <Mode mode, class D, class A> CU2HIP_PTX Two<D> convert(Two<A> x, As<Two<D>>) {
  return {convert<mode>(x.low, As<D>()), convert<mode>(x.high, As<D>())};
}

template <class T> struct Packed {
  static constexpr uint32_t bits = width<T>;
  static constexpr bool isSigned = std::is_signed<T>::value;
};
template <> struct Packed<u4> {
  static constexpr uint32_t bits = 4;
  static constexpr bool isSigned = false;
};
template <> struct Packed<s4> {
  static constexpr uint32_t bits = 4;
  static constexpr bool isSigned = true;
};

} // namespace detail

template <class D, class A, Mode mode = 0> CU2HIP_PTX Reg<D> cvt(Reg<A> a) {
  return detail::convert<mode>(a.value, detail::As<D>());
}
template <class D, class A, Mode mode = 0> CU2HIP_PTX Reg<D> cvt(Reg<A> high, Reg<A> low) {
  return detail::convert<mode>(Two<A>{low.value, high.value}, detail::As<D>());
}

/// Saturates two integers, and shifts them in below `rest`.
template <class D, class A, class C = uint32_t>
CU2HIP_PTX Reg<uint32_t> cvt_pack(Reg<A> high, Reg<A> low, Reg<C> rest = 0) {
  constexpr uint32_t bits = detail::Packed<D>::bits;
  const auto part = [](A x) {
    constexpr A least = detail::Packed<D>::isSigned ? -(1 << (bits - 1)) : 0;
    constexpr A most = least + (1 << bits) - 1;
    return uint32_t(x < least ? least : x > most ? most : x) & ((1U << bits) - 1);
  };
  return (rest.value << bits | part(high.value)) << bits | part(low.value);
}

} // namespace ptx
} // namespace cu2hip

#endif
