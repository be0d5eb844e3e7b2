// PTX's `cvt`.
#pragma once

#include "detail/ptx_formats.h"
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
template <class TypeD, Mode mode, class TypeA>
CU2HIP_PTX TypeD convert(TypeA x, std::true_type, std::true_type) {
  return mode & sat ? clamp<TypeD>(__int128_t(x)) : static_cast<TypeD>(x);
}
template <class TypeD, Mode mode, class TypeA>
CU2HIP_PTX TypeD convert(TypeA x, std::true_type, std::false_type) {
  return scalar::toInteger<TypeD>(input<modeFor<TypeA>(mode)>(x), roundingOf(mode));
}
template <class TypeD, Mode mode, class TypeA>
CU2HIP_PTX TypeD convert(TypeA x, std::false_type, std::true_type) {
  using Real = std::conditional_t<sizeof(TypeD) == 8, double, float>;
  const Real value =
      sizeof(TypeD) == 2 ? Real(scalar::withStickyBit(x)) : roundInteger<Real, mode>(x);
  return output<TypeD, modeFor<TypeD>(mode)>(value);
}
template <class TypeD, Mode mode, class TypeA>
CU2HIP_PTX TypeD convert(TypeA x, std::false_type, std::false_type) {
  auto value = input<modeFor<TypeA>(mode)>(x);
  if (mode & rni)
    value = mode & rz ? ::trunc(value) : scalar::roundToWhole(value, roundingOf(mode));
  return output<TypeD, modeFor<TypeD>(mode)>(value);
}

template <Mode mode, class TypeD, class TypeA> CU2HIP_PTX TypeD convert(TypeA x, As<TypeD>) {
  return convert<TypeD, mode>(x, IsInteger<TypeD>(), IsInteger<TypeA>());
}
template <Mode mode, class TypeD, class TypeA>
CU2HIP_PTX Two<TypeD> convert(Two<TypeA> x, As<Two<TypeD>>) {
  return {convert<mode>(x.low, As<TypeD>()), convert<mode>(x.high, As<TypeD>())};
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

template <class TypeD, class TypeA, Mode mode = 0> CU2HIP_PTX Reg<TypeD> cvt(Reg<TypeA> a) {
  return detail::convert<mode>(a.value, detail::As<TypeD>());
}
template <class TypeD, class TypeA, Mode mode = 0>
CU2HIP_PTX Reg<TypeD> cvt(Reg<TypeA> high, Reg<TypeA> low) {
  return detail::convert<mode>(Two<TypeA>{low.value, high.value}, detail::As<TypeD>());
}

/// Saturates two integers, and shifts them in below `rest`.
template <class TypeD, class TypeA, class TypeC = uint32_t>
CU2HIP_PTX Reg<uint32_t> cvt_pack(Reg<TypeA> high, Reg<TypeA> low, Reg<TypeC> rest = 0) {
  constexpr uint32_t bits = detail::Packed<TypeD>::bits;
  const auto part = [](TypeA x) {
    constexpr TypeA least = detail::Packed<TypeD>::isSigned ? -(1 << (bits - 1)) : 0;
    constexpr TypeA most = least + (1 << bits) - 1;
    return uint32_t(x < least ? least : x > most ? most : x) & ((1U << bits) - 1);
  };
  return (rest.value << bits | part(high.value)) << bits | part(low.value);
}

} // namespace ptx
} // namespace cu2hip

#endif
