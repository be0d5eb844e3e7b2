// PTX's comparisons and selections.
#pragma once

#include "detail/ptx_formats.h"

#ifdef CU2HIP_PTX

namespace cu2hip {
namespace ptx {

/// Each is the set of outcomes for which it holds: less, equal, greater and unordered.
enum Comparison { lt = 1, eq, le, gt, ne, ge, num, nan, ltu, equ, leu, gtu, neu, geu };

namespace detail {

template <Comparison comparison, Mode mode, class T> CU2HIP_PTX bool holds(T a, T b) {
  const auto x = input<mode>(a), y = input<mode>(b);
  return ((comparison & lt) && x < y) || ((comparison & eq) && x == y) ||
         ((comparison & gt) && x > y) || ((comparison & nan) && (x != x || y != y));
}

/// The outcome and its opposite, or for pairs the outcome for each half.
template <Comparison comparison, Mode mode, class T> CU2HIP_PTX Flagged<bool> compare(T a, T b) {
  const bool outcome = holds<comparison, mode>(a, b);
  return {outcome, !outcome};
}
template <Comparison comparison, Mode mode, class T>
CU2HIP_PTX Flagged<bool> compare(Two<T> a, Two<T> b) {
  return {holds<comparison, mode>(a.low, b.low), holds<comparison, mode>(a.high, b.high)};
}

template <class T> struct IsTwo : std::false_type {};
template <class T> struct IsTwo<Two<T>> : std::true_type {};

/// The bits that `set` writes for true.
template <class T> constexpr uint32_t truth(As<T>) { return ~0U; }
constexpr uint32_t truth(As<float>) { return 0x3f800000; }
constexpr uint32_t truth(As<f16>) { return 0x3c00; }
constexpr uint32_t truth(As<bf16>) { return 0x3f80; }
template <class T> constexpr uint32_t truth(As<Two<T>>) { return truth(As<T>()); }

template <class TypeD, class T> CU2HIP_PTX Reg<TypeD> asValue(Flagged<bool> outcome) {
  constexpr uint32_t bits = truth(As<TypeD>());
  const uint32_t first = outcome.value ? bits : 0;
  if (IsTwo<T>::value)
    return pack<uint32_t, 2>({first, outcome.flag ? bits : 0});
  return first;
}

} // namespace detail

template <class T, Comparison comparison, Mode mode = 0>
CU2HIP_PTX Flagged<bool> setp(Reg<T> a, Reg<T> b) {
  return detail::compare<comparison, mode>(a.value, b.value);
}

#define CU2HIP_COMBINED(name, combine)                                                             \
  template <class T, Comparison comparison, Mode mode = 0>                                         \
  CU2HIP_PTX Flagged<bool> setp_##name(Reg<T> a, Reg<T> b, Reg<bool> c) {                          \
    const Flagged<bool> outcome = setp<T, comparison, mode>(a, b);                                 \
    return {outcome.value combine c.value, outcome.flag combine c.value};                          \
  }                                                                                                \
  template <class TypeD, class T, Comparison comparison, Mode mode = 0>                            \
  CU2HIP_PTX Reg<TypeD> set_##name(Reg<T> a, Reg<T> b, Reg<bool> c) {                              \
    return detail::asValue<TypeD, T>(setp_##name<T, comparison, mode>(a, b, c));                   \
  }
CU2HIP_COMBINED(and, &&)
CU2HIP_COMBINED(or, ||)
CU2HIP_COMBINED(xor, !=)
#undef CU2HIP_COMBINED

template <class TypeD, class T, Comparison comparison, Mode mode = 0>
CU2HIP_PTX Reg<TypeD> set(Reg<T> a, Reg<T> b) {
  return detail::asValue<TypeD, T>(setp<T, comparison, mode>(a, b));
}

template <class T> CU2HIP_PTX Reg<T> selp(Reg<T> a, Reg<T> b, Reg<bool> takesFirst) {
  return takesFirst.value ? a : b;
}
template <class T, class TypeC, Mode mode = 0>
CU2HIP_PTX Reg<T> slct(Reg<T> a, Reg<T> b, Reg<TypeC> c) {
  return detail::input<mode>(c.value) >= 0 ? a : b;
}

} // namespace ptx
} // namespace cu2hip

#endif
