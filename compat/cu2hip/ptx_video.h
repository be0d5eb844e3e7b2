// PTX's dot products and video instructions, whose operands may differ in signedness.
#pragma once

#include "detail/subwords.h"
#include "ptx_core.h"

#ifdef CU2HIP_PTX

namespace cu2hip {
namespace ptx {

enum VideoOperation {
  vadd,
  vsub,
  vavrg,
  vabsdiff,
  vmin,
  vmax,
  vset_eq,
  vset_ne,
  vset_lt,
  vset_le,
  vset_gt,
  vset_ge,
  vshl_clamp,
  vshl_wrap,
  vshr_clamp,
  vshr_wrap,
};

namespace detail {

/// An integer of `bytes` bytes that is signed if `T` is.
template <class T, size_t bytes>
using Part = std::conditional_t<std::is_signed<T>::value, std::make_signed_t<Unsigned<bytes>>,
                                Unsigned<bytes>>;

template <VideoOperation operation, class Wide> CU2HIP_PTX Wide compute(Wide a, Wide b) {
  const Wide count = operation == vshl_wrap || operation == vshr_wrap ? b & 31 : b < 32 ? b : 32;
  switch (operation) {
  case vadd:
    return a + b;
  case vsub:
    return a - b;
  case vavrg:
    return (a + b + (a + b >= 0)) >> 1;
  case vabsdiff:
    return a < b ? b - a : a - b;
  case vmin:
    return a < b ? a : b;
  case vmax:
    return a < b ? b : a;
  case vset_eq:
    return a == b;
  case vset_ne:
    return a != b;
  case vset_lt:
    return a < b;
  case vset_le:
    return a <= b;
  case vset_gt:
    return a > b;
  case vset_ge:
    return a >= b;
  case vshl_clamp:
  case vshl_wrap:
    return a * (Wide(1) << count);
  case vshr_clamp:
  case vshr_wrap:
    break;
  }
  return a >> count;
}

template <VideoOperation operation, class TypeD, Mode mode, class TypeA, class TypeB>
CU2HIP_PTX auto scalarVideo(TypeA a, TypeB b) {
  using Wide = std::conditional_t<operation == vshl_clamp, __int128_t, int64_t>;
  const Wide result = compute<operation, Wide>(a, b);
  return mode & sat ? Wide(clamp<TypeD>(result)) : result;
}

template <VideoOperation operation, uint32_t parts, class TypeD, class TypeA, class TypeB,
          Mode mode>
CU2HIP_PTX uint32_t packedVideo(uint32_t a, uint32_t b, uint32_t c) {
  constexpr size_t bytes = 4 / parts;
  uint32_t result = mode & accumulate ? c : 0;
#pragma unroll
  for (uint32_t shift = 0; shift < 32; shift += 32 / parts) {
    int part =
        compute<operation, int>(Part<TypeA, bytes>(a >> shift), Part<TypeB, bytes>(b >> shift));
    part = mode & sat ? clamp<Part<TypeD, bytes>>(part) : part;
    result += mode & accumulate ? uint32_t(part) : uint32_t(Unsigned<bytes>(part)) << shift;
  }
  return result;
}

} // namespace detail

template <class TypeA, class TypeB>
CU2HIP_PTX Reg<uint32_t> dp4a(Reg<uint32_t> a, Reg<uint32_t> b, Reg<uint32_t> c) {
  return scalar::dotProduct<detail::Part<TypeA, 1>, detail::Part<TypeB, 1>>(a, b, 0, c);
}
template <class TypeA, class TypeB>
CU2HIP_PTX Reg<uint32_t> dp2a_lo(Reg<uint32_t> a, Reg<uint32_t> b, Reg<uint32_t> c) {
  return scalar::dotProduct<detail::Part<TypeA, 2>, detail::Part<TypeB, 1>>(a, b, 0, c);
}
template <class TypeA, class TypeB>
CU2HIP_PTX Reg<uint32_t> dp2a_hi(Reg<uint32_t> a, Reg<uint32_t> b, Reg<uint32_t> c) {
  return scalar::dotProduct<detail::Part<TypeA, 2>, detail::Part<TypeB, 1>>(a, b, 2, c);
}

/// The selectors `.b0` to `.b3`, `.h0` and `.h1`.
template <class T, uint32_t index> CU2HIP_PTX Reg<T> field(Reg<uint32_t> a) {
  return a.value >> (index * detail::width<T>);
}

template <VideoOperation operation, class TypeD, class TypeA, class TypeB, Mode mode = 0>
CU2HIP_PTX Reg<TypeD> video(Reg<TypeA> a, Reg<TypeB> b) {
  return static_cast<TypeD>(detail::scalarVideo<operation, TypeD, mode>(a.value, b.value));
}

/// A selector of a destination.
template <class T, uint32_t index> struct Field {};

/// The result replaces one field of `c`, and saturates to that field.
template <VideoOperation operation, class TypeD, class TypeA, class TypeB, Mode mode = 0, class T,
          uint32_t index>
CU2HIP_PTX Reg<uint32_t> video_merge(Field<T, index>, Reg<TypeA> a, Reg<TypeB> b, Reg<uint32_t> c) {
  using Bits = std::make_unsigned_t<T>;
  constexpr uint32_t shift = index * detail::width<T>;
  const uint32_t part = Bits(detail::scalarVideo<operation, T, mode>(a.value, b.value));
  return (c.value & ~(uint32_t(Bits(-1)) << shift)) | part << shift;
}

/// The factors decide whether the sum is signed, and not the destination.
template <int plusOne, int shift, class TypeD, class TypeA, class TypeB, Mode mode = 0>
CU2HIP_PTX Reg<TypeD> vmad(Reg<TypeA> a, Reg<TypeB> b, Reg<uint32_t> c) {
  constexpr bool isSigned = std::is_signed<TypeA>::value || std::is_signed<TypeB>::value;
  using Result = std::conditional_t<isSigned, int32_t, uint32_t>;
  const __int128_t sum = (__int128_t(a.value) * b.value + Result(c.value) + plusOne) >> shift;
  return static_cast<TypeD>(mode & sat ? detail::clamp<Result>(sum) : Result(sum));
}

#define CU2HIP_SECONDARY(name, second)                                                             \
  template <VideoOperation operation, class TypeD, class TypeA, class TypeB, Mode mode = 0>        \
  CU2HIP_PTX Reg<TypeD> name(Reg<TypeA> a, Reg<TypeB> b, Reg<TypeD> c) {                           \
    auto first = detail::scalarVideo<operation, TypeD, mode>(a.value, b.value);                    \
    return static_cast<TypeD>(detail::compute<second, decltype(first)>(first, c.value));           \
  }
CU2HIP_SECONDARY(video_add, vadd)
CU2HIP_SECONDARY(video_min, vmin)
CU2HIP_SECONDARY(video_max, vmax)
#undef CU2HIP_SECONDARY

#define CU2HIP_PACKED(operation, parts)                                                            \
  template <class TypeD, class TypeA, class TypeB, Mode mode = 0>                                  \
  CU2HIP_PTX Reg<uint32_t> operation##parts(Reg<uint32_t> a, Reg<uint32_t> b, Reg<uint32_t> c) {   \
    return detail::packedVideo<operation, parts, TypeD, TypeA, TypeB, mode>(a, b, c);              \
  }
#define CU2HIP_BOTH_WIDTHS(operation) CU2HIP_PACKED(operation, 2) CU2HIP_PACKED(operation, 4)
CU2HIP_BOTH_WIDTHS(vadd)
CU2HIP_BOTH_WIDTHS(vsub)
CU2HIP_BOTH_WIDTHS(vavrg)
CU2HIP_BOTH_WIDTHS(vabsdiff)
CU2HIP_BOTH_WIDTHS(vmin)
CU2HIP_BOTH_WIDTHS(vmax)
#undef CU2HIP_PACKED
#undef CU2HIP_BOTH_WIDTHS

template <VideoOperation comparison, class TypeA, class TypeB, Mode mode = 0>
CU2HIP_PTX Reg<uint32_t> vset2(Reg<uint32_t> a, Reg<uint32_t> b, Reg<uint32_t> c) {
  return detail::packedVideo<comparison, 2, uint32_t, TypeA, TypeB, mode>(a, b, c);
}
template <VideoOperation comparison, class TypeA, class TypeB, Mode mode = 0>
CU2HIP_PTX Reg<uint32_t> vset4(Reg<uint32_t> a, Reg<uint32_t> b, Reg<uint32_t> c) {
  return detail::packedVideo<comparison, 4, uint32_t, TypeA, TypeB, mode>(a, b, c);
}

} // namespace ptx
} // namespace cu2hip

#endif
