// PTX's logic, shifts and bit fields. Unlike C++'s, they are defined for every count.
#pragma once

#include "detail/subwords.h"
#include "ptx_core.h"

#ifdef CU2HIP_PTX

namespace cu2hip {
namespace ptx {

template <class T> CU2HIP_PTX Reg<T> bit_and(Reg<T> a, Reg<T> b) { return a.value & b.value; }
template <class T> CU2HIP_PTX Reg<T> bit_or(Reg<T> a, Reg<T> b) { return a.value | b.value; }
template <class T> CU2HIP_PTX Reg<T> bit_xor(Reg<T> a, Reg<T> b) { return a.value ^ b.value; }
template <class T> CU2HIP_PTX Reg<T> bit_not(Reg<T> a) { return bit_xor<T>(a, -1); }
template <class T> CU2HIP_PTX Reg<T> cnot(Reg<T> a) { return a.value == 0; }

/// Bit 4a + 2b + c of `table` is the result for those bits of the operands.
CU2HIP_PTX Reg<uint32_t> lop3(Reg<uint32_t> a, Reg<uint32_t> b, Reg<uint32_t> c,
                              Reg<uint32_t> table) {
  const auto entry = [&](int index) { return 0 - (table.value >> index & 1); };
  const auto choose = [](uint32_t by, uint32_t zero, uint32_t one) {
    return zero ^ (by & (zero ^ one));
  };
  const auto byLastTwo = [&](int first) {
    return choose(b.value, choose(c.value, entry(first), entry(first + 1)),
                  choose(c.value, entry(first + 2), entry(first + 3)));
  };
  return choose(a.value, byLastTwo(0), byLastTwo(4));
}

template <class T> CU2HIP_PTX Reg<T> shl(Reg<T> a, Reg<uint32_t> count) {
  return count.value < detail::width<T> ? detail::toBits(a.value) << count.value : 0;
}
template <class T> CU2HIP_PTX Reg<T> shr(Reg<T> a, Reg<uint32_t> count) {
  if (count.value < detail::width<T>)
    return a.value >> count.value;
  return std::is_signed<T>::value ? a.value >> (detail::width<T> - 1) : 0;
}

CU2HIP_PTX Reg<uint32_t> shf_l_wrap(Reg<uint32_t> low, Reg<uint32_t> high, Reg<uint32_t> count) {
  return pack<uint64_t, 2>({low, high}).value << (count.value & 31) >> 32;
}
CU2HIP_PTX Reg<uint32_t> shf_r_wrap(Reg<uint32_t> low, Reg<uint32_t> high, Reg<uint32_t> count) {
  return pack<uint64_t, 2>({low, high}).value >> (count.value & 31);
}
CU2HIP_PTX Reg<uint32_t> shf_l_clamp(Reg<uint32_t> low, Reg<uint32_t> high, Reg<uint32_t> count) {
  return count.value < 32 ? shf_l_wrap(low, high, count) : low;
}
CU2HIP_PTX Reg<uint32_t> shf_r_clamp(Reg<uint32_t> low, Reg<uint32_t> high, Reg<uint32_t> count) {
  return count.value < 32 ? shf_r_wrap(low, high, count) : high;
}

template <class T> CU2HIP_PTX Reg<uint32_t> popc(Reg<T> a) { return __builtin_popcountll(a.value); }
template <class T> CU2HIP_PTX Reg<uint32_t> clz(Reg<T> a) {
  if (a.value == 0)
    return detail::width<T>;
  return sizeof(T) == 8 ? __builtin_clzll(a.value) : __builtin_clz(static_cast<uint32_t>(a.value));
}
template <class T> CU2HIP_PTX Reg<T> brev(Reg<T> a) {
  return __builtin_bitreverse64(a.value) >> (64 - detail::width<T>);
}

/// The highest bit that differs from the sign, or all ones if there is none.
template <class T, Mode mode = 0> CU2HIP_PTX Reg<uint32_t> bfind(Reg<T> a) {
  constexpr uint32_t width = detail::width<T>;
  const uint32_t zeros = clz<detail::BitsOf<T>>(bit_xor<T>(a, shr<T>(a, width)));
  return zeros == width ? ~0U : mode & shiftamt ? zeros : width - 1 - zeros;
}

CU2HIP_PTX Reg<uint32_t> fns(Reg<uint32_t> mask, Reg<uint32_t> base, Reg<int32_t> offset) {
  if (offset.value == 0)
    return shr<uint32_t>(mask, base).value & 1 ? base.value : ~0U;
  int64_t left = offset.value;
  const int step = left > 0 ? 1 : -1;
  for (uint32_t at = base; at < 32; at += static_cast<uint32_t>(step))
    if ((mask.value >> at & 1) != 0 && (left -= step) == 0)
      return at;
  return ~0U;
}

namespace detail {

template <class T> CU2HIP_PTX Reg<T> lowBits(uint32_t count) {
  return bit_not<T>(shl<T>(-1, count));
}

/// The low `count` bits of `a`, extended as its type asks.
template <class T> CU2HIP_PTX Reg<T> extendLow(Reg<T> a, uint32_t count) {
  const uint32_t unused = count < width<T> ? width<T> - count : 0;
  return shr<T>(shl<T>(a, unused), unused);
}

} // namespace detail

template <class T> CU2HIP_PTX Reg<T> bfe(Reg<T> a, Reg<uint8_t> start, Reg<uint8_t> length) {
  return detail::extendLow<T>(shr<T>(a, start), length.value);
}
template <class T>
CU2HIP_PTX Reg<T> bfi(Reg<T> field, Reg<T> into, Reg<uint8_t> start, Reg<uint8_t> length) {
  const T mask = shl<T>(detail::lowBits<T>(length.value), start);
  return (into.value & ~mask) | (shl<T>(field, start).value & mask);
}

CU2HIP_PTX Reg<uint32_t> bmsk_clamp(Reg<uint32_t> start, Reg<uint32_t> length) {
  return shl<uint32_t>(detail::lowBits<uint32_t>(length.value), start);
}
CU2HIP_PTX Reg<uint32_t> bmsk_wrap(Reg<uint32_t> start, Reg<uint32_t> length) {
  return bmsk_clamp(start.value & 31, length.value & 31);
}
template <class T> CU2HIP_PTX Reg<T> szext_clamp(Reg<T> a, Reg<uint32_t> length) {
  return detail::extendLow<T>(a, length.value);
}
template <class T> CU2HIP_PTX Reg<T> szext_wrap(Reg<T> a, Reg<uint32_t> length) {
  return detail::extendLow<T>(a, length.value & 31);
}

/// Each nibble of `selector` picks a byte of b:a. Its top bit asks for that byte's sign instead.
CU2HIP_PTX Reg<uint32_t> prmt(Reg<uint32_t> a, Reg<uint32_t> b, Reg<uint32_t> selector) {
  const uint32_t spread = scalar::nibblesAsBytes(selector.value);
  const uint32_t bytes = __builtin_amdgcn_perm(b.value, a.value, spread & 0x07070707);
  const uint32_t signs = (bytes >> 7 & 0x01010101) * 0xff;
  const uint32_t wantsSign = (spread >> 3 & 0x01010101) * 0xff;
  return (bytes & ~wantsSign) | (signs & wantsSign);
}

// In the other modes, the selector's low two bits pick one of four fixed selectors.
#define CU2HIP_PERMUTE(name, selectors)                                                            \
  CU2HIP_PTX Reg<uint32_t> name(Reg<uint32_t> a, Reg<uint32_t> b, Reg<uint32_t> selector) {        \
    return prmt(a, b, selectors >> 16 * (selector.value & 3));                                     \
  }
CU2HIP_PERMUTE(prmt_f4e, 0x6543'5432'4321'3210)
CU2HIP_PERMUTE(prmt_b4e, 0x0123'7012'6701'5670)
CU2HIP_PERMUTE(prmt_rc8, 0x3333'2222'1111'0000)
CU2HIP_PERMUTE(prmt_ecl, 0x3333'3222'3211'3210)
CU2HIP_PERMUTE(prmt_ecr, 0x3210'2210'1110'0000)
CU2HIP_PERMUTE(prmt_rc16, 0x3232'1010'3232'1010)
#undef CU2HIP_PERMUTE

} // namespace ptx
} // namespace cu2hip

#endif
