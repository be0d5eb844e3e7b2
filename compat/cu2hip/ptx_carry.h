// PTX's arithmetic with a carry flag, which lasts from one asm statement, or function, to the next.
#pragma once

#include "ptx_integer.h"

#ifdef CU2HIP_PTX

namespace cu2hip {
namespace ptx {

namespace detail {

/// AMD GPUs have no thread-local variables, so each thread's flag is a byte of shared memory. Where
/// the optimiser sees whole chains, it keeps the flag in a register and drops the array,
/// which it may do only if no other file shares that.
#ifndef __CLANG_RDC__
static
#endif
    CU2HIP_PTX bool &carry() {
  constexpr int mostThreadsInBlock = 1024;
  __shared__ bool flags[mostThreadsInBlock];
  return flags[threadInBlock()];
}

template <class T> CU2HIP_PTX Reg<T> addAndCarry(Reg<T> a, Reg<T> b, bool carriesIn) {
  BitsOf<T> sum = a;
  const bool first = __builtin_add_overflow(sum, BitsOf<T>(b.value), &sum);
  const bool second = __builtin_add_overflow(sum, BitsOf<T>(carriesIn), &sum);
  carry() = first || second;
  return sum;
}

/// NVIDIA's compiler subtracts by adding the complement, so the flag is set when there is no
/// borrow. That shows only in a chain that mixes the two, where PTX's manual says the opposite.
template <class T> CU2HIP_PTX Reg<T> subtractAndBorrow(Reg<T> a, Reg<T> b, bool borrowsIn) {
  BitsOf<T> difference = a;
  const bool first = __builtin_sub_overflow(difference, BitsOf<T>(b.value), &difference);
  const bool second = __builtin_sub_overflow(difference, BitsOf<T>(borrowsIn), &difference);
  carry() = !(first || second);
  return difference;
}

} // namespace detail

template <class T> CU2HIP_PTX Reg<T> add_cc(Reg<T> a, Reg<T> b) {
  return detail::addAndCarry(a, b, false);
}
template <class T> CU2HIP_PTX Reg<T> addc_cc(Reg<T> a, Reg<T> b) {
  return detail::addAndCarry(a, b, detail::carry());
}
template <class T> CU2HIP_PTX Reg<T> addc(Reg<T> a, Reg<T> b) {
  return add<T>(add<T>(a, b), detail::carry());
}

template <class T> CU2HIP_PTX Reg<T> sub_cc(Reg<T> a, Reg<T> b) {
  return detail::subtractAndBorrow(a, b, false);
}
template <class T> CU2HIP_PTX Reg<T> subc_cc(Reg<T> a, Reg<T> b) {
  return detail::subtractAndBorrow(a, b, !detail::carry());
}
template <class T> CU2HIP_PTX Reg<T> subc(Reg<T> a, Reg<T> b) {
  return sub<T>(sub<T>(a, b), !detail::carry());
}

#define CU2HIP_MULTIPLY_ADD(name, multiply, add)                                                   \
  template <class T> CU2HIP_PTX Reg<T> name(Reg<T> a, Reg<T> b, Reg<T> c) {                        \
    return add<T>(multiply<T>(a, b), c);                                                           \
  }
CU2HIP_MULTIPLY_ADD(mad_lo_cc, mul_lo, add_cc)
CU2HIP_MULTIPLY_ADD(mad_hi_cc, mul_hi, add_cc)
CU2HIP_MULTIPLY_ADD(madc_lo_cc, mul_lo, addc_cc)
CU2HIP_MULTIPLY_ADD(madc_hi_cc, mul_hi, addc_cc)
CU2HIP_MULTIPLY_ADD(madc_lo, mul_lo, addc)
CU2HIP_MULTIPLY_ADD(madc_hi, mul_hi, addc)
#undef CU2HIP_MULTIPLY_ADD

} // namespace ptx
} // namespace cu2hip

#endif
