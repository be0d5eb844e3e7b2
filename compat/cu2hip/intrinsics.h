/* Small integer and control functions that HIP lacks, or declares with other types. */
#pragma once

#include "detail/subwords.h"

#ifdef CU2HIP_NVIDIA

CU2HIP_FORWARD_DEVICE(umul24)
CU2HIP_FORWARD_DEVICE(fns)

#elif defined(__HIPCC__)

/* HIP's results are signed, so they compare, shift and widen differently. */
__device__ inline unsigned cu2hip_umul24(unsigned a, unsigned b) {
  return unsigned(__umul24(a, b));
}
__device__ inline unsigned cu2hip_fns(unsigned mask, unsigned base, int offset) {
  return unsigned(__fns(mask, base, offset));
}

/* HIP's goes through an array of bytes. */
__device__ inline unsigned __byte_perm(unsigned a, unsigned b, unsigned selector) CU2HIP_PREFERRED {
  return __builtin_amdgcn_perm(b, a, cu2hip::scalar::nibblesAsBytes(selector) & 0x07070707);
}

/* As CUDA defines it. HIP's is the whole of powf. */
__device__ inline float __powf(float x, float y) CU2HIP_PREFERRED {
  return __builtin_exp2f(y * __builtin_log2f(x));
}

/* HIP has a signed and an unsigned overload of each, between which other types cannot choose. */
template <class T> __device__ inline int __ffs(T x) { return __builtin_ffs(int(x)); }
template <class T> __device__ inline int __ffsll(T x) { return __builtin_ffsll((long long)x); }

CU2HIP_SUPPLIED unsigned short __nv_bswap16(unsigned short x) { return __builtin_bswap16(x); }
CU2HIP_SUPPLIED unsigned __nv_bswap32(unsigned x) { return __builtin_bswap32(x); }
CU2HIP_SUPPLIED unsigned long long __nv_bswap64(unsigned long long x) {
  return __builtin_bswap64(x);
}

#define CU2HIP_EXTREMES(prefix, T)                                                                 \
  CU2HIP_SUPPLIED T prefix##min(T a, T b) { return a < b ? a : b; }                                \
  CU2HIP_SUPPLIED T prefix##max(T a, T b) { return a > b ? a : b; }
CU2HIP_EXTREMES(u, unsigned)
CU2HIP_EXTREMES(ll, long long)
CU2HIP_EXTREMES(ull, unsigned long long)
#undef CU2HIP_EXTREMES

/* Integers of two types get C's usual conversions. HIP's would compare and return doubles. */
#define CU2HIP_MIXED_EXTREME(name)                                                                 \
  template <class A, class B,                                                                      \
            std::enable_if_t<std::is_integral<A>::value && std::is_integral<B>::value &&           \
                                 !std::is_same<A, B>::value,                                       \
                             int> = 0>                                                             \
  CU2HIP_PREFERRED __device__ inline auto(name)(A a, B b)->decltype(a + b) {                       \
    return (name)(decltype(a + b)(a), decltype(a + b)(b));                                         \
  }
CU2HIP_MIXED_EXTREME(min)
CU2HIP_MIXED_EXTREME(max)
#undef CU2HIP_MIXED_EXTREME

/* CUDA promises anything from no time to twice the time, and at most a millisecond. The unit of
 * s_sleep is 64 clock cycles, which is about 64 ns at 1 GHz and less at any higher rate. */
CU2HIP_SUPPLIED_DEVICE void __nanosleep(unsigned nanoseconds) {
  unsigned left = nanoseconds < 1000000 ? nanoseconds : 1000000;
  for (; left > 32 * 64; left -= 32 * 64)
    __builtin_amdgcn_s_sleep(32);
  for (unsigned slept = 0; slept == 0 || slept + 64 <= left; slept += 64)
    __builtin_amdgcn_s_sleep(1);
}

CU2HIP_SUPPLIED_DEVICE void __trap() { __builtin_trap(); }
CU2HIP_SUPPLIED_DEVICE void __brkpt() { __builtin_debugtrap(); }

#endif
