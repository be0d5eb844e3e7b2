// PTX's integer arithmetic. It wraps, signed or not, unless `sat` says otherwise.
#pragma once

#include "ptx_core.h"

#ifdef CU2HIP_PTX

namespace cu2hip {
namespace ptx {

namespace detail {

template <class T>
using Twice = std::conditional_t<
    sizeof(T) == 8, std::conditional_t<std::is_signed<T>::value, __int128_t, __uint128_t>,
    std::conditional_t<std::is_signed<T>::value, std::make_signed_t<Unsigned<2 * sizeof(T)>>,
                       Unsigned<2 * sizeof(T)>>>;

template <Mode mode> struct Add {
  template <class T> CU2HIP_PTX T operator()(T a, T b) const {
    return mode & sat ? static_cast<T>(clamp<int32_t>(static_cast<int64_t>(toBits(a) + toBits(b))))
                      : static_cast<T>(toBits(a) + toBits(b));
  }
};

template <Mode mode> struct Subtract {
  template <class T> CU2HIP_PTX T operator()(T a, T b) const {
    return mode & sat ? static_cast<T>(clamp<int32_t>(static_cast<int64_t>(toBits(a) - toBits(b))))
                      : static_cast<T>(toBits(a) - toBits(b));
  }
};

template <Mode mode, bool takesLess> struct Extreme {
  template <class T> CU2HIP_PTX T operator()(T a, T b) const {
    const T chosen = (a < b) == takesLess ? a : b;
    return (mode & relu) && chosen < T(1) ? T(0) : chosen;
  }
};

template <class T> CU2HIP_PTX Twice<T> product(T a, T b) { return Twice<T>(a) * Twice<T>(b); }

template <class T> CU2HIP_PTX int64_t product24(T a, T b) {
  const auto low24 = [](T x) { return int64_t(static_cast<T>(uint32_t(x) << 8) >> 8); };
  return low24(a) * low24(b);
}

} // namespace detail

template <class T, Mode mode = 0> CU2HIP_PTX Reg<T> add(Reg<T> a, Reg<T> b) {
  return detail::each(detail::Add<mode>(), a.value, b.value);
}
template <class T, Mode mode = 0> CU2HIP_PTX Reg<T> sub(Reg<T> a, Reg<T> b) {
  return detail::each(detail::Subtract<mode>(), a.value, b.value);
}
template <class T, Mode mode = 0> CU2HIP_PTX Reg<T>(min)(Reg<T> a, Reg<T> b) {
  return detail::each(detail::Extreme<mode, true>(), a.value, b.value);
}
template <class T, Mode mode = 0> CU2HIP_PTX Reg<T>(max)(Reg<T> a, Reg<T> b) {
  return detail::each(detail::Extreme<mode, false>(), a.value, b.value);
}

template <class T> CU2HIP_PTX Reg<T> neg(Reg<T> a) { return sub<T>(0, a); }
template <class T> CU2HIP_PTX Reg<T> abs(Reg<T> a) { return a.value < 0 ? neg<T>(a) : a; }

template <class T> CU2HIP_PTX Reg<T> mul_lo(Reg<T> a, Reg<T> b) {
  return detail::toBits(a.value) * detail::toBits(b.value);
}
template <class T> CU2HIP_PTX Reg<T> mul_hi(Reg<T> a, Reg<T> b) {
  return static_cast<T>(detail::product(a.value, b.value) >> detail::width<T>);
}
template <class T> CU2HIP_PTX Reg<detail::Twice<T>> mul_wide(Reg<T> a, Reg<T> b) {
  return detail::product(a.value, b.value);
}

template <class T> CU2HIP_PTX Reg<T> mad_lo(Reg<T> a, Reg<T> b, Reg<T> c) {
  return add<T>(mul_lo<T>(a, b), c);
}
template <class T, Mode mode = 0> CU2HIP_PTX Reg<T> mad_hi(Reg<T> a, Reg<T> b, Reg<T> c) {
  return add<T, mode>(mul_hi<T>(a, b), c);
}
template <class T>
CU2HIP_PTX Reg<detail::Twice<T>> mad_wide(Reg<T> a, Reg<T> b, Reg<detail::Twice<T>> c) {
  return add<detail::Twice<T>>(mul_wide<T>(a, b), c);
}

template <class T> CU2HIP_PTX Reg<T> mul24_lo(Reg<T> a, Reg<T> b) {
  return detail::product24(a.value, b.value);
}
template <class T> CU2HIP_PTX Reg<T> mul24_hi(Reg<T> a, Reg<T> b) {
  return detail::product24(a.value, b.value) >> 16;
}
template <class T> CU2HIP_PTX Reg<T> mad24_lo(Reg<T> a, Reg<T> b, Reg<T> c) {
  return add<T>(mul24_lo<T>(a, b), c);
}
template <class T, Mode mode = 0> CU2HIP_PTX Reg<T> mad24_hi(Reg<T> a, Reg<T> b, Reg<T> c) {
  return add<T, mode>(mul24_hi<T>(a, b), c);
}

template <class T> CU2HIP_PTX Reg<T> sad(Reg<T> a, Reg<T> b, Reg<T> c) {
  return add<T>(c, a.value < b.value ? sub<T>(b, a) : sub<T>(a, b));
}

// PTX gives some value where C++ would be undefined.
template <class T> CU2HIP_PTX Reg<T> div(Reg<T> a, Reg<T> b) {
  if (std::is_signed<T>::value && b.value == T(-1))
    return neg<T>(a);
  return b.value == 0 ? T(-1) : static_cast<T>(a.value / b.value);
}
template <class T> CU2HIP_PTX Reg<T> rem(Reg<T> a, Reg<T> b) {
  if (std::is_signed<T>::value && b.value == T(-1))
    return 0;
  return b.value == 0 ? T(-1) : static_cast<T>(a.value % b.value);
}

} // namespace ptx
} // namespace cu2hip

#endif
