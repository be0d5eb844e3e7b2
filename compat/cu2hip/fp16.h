/* The half-precision functions that HIP lacks, or has with another meaning. */
#pragma once

#include "detail/approximations.h"
#include "detail/small_floats.h"
#include "to_integer.h"

#ifdef CU2HIP_NVIDIA

#include <cuda_bf16.h>
#include <cuda_fp16.h>

typedef __half_raw cu2hip_half_raw;
typedef __half2_raw cu2hip_half2_raw;

#define CU2HIP_FORWARD_INTEGER(name)                                                               \
  CU2HIP_FORWARD_DEVICE(half2##name##_rn)                                                          \
  CU2HIP_FORWARD_DEVICE(half2##name##_rd)                                                          \
  CU2HIP_FORWARD_DEVICE(half2##name##_ru)                                                          \
  CU2HIP_FORWARD(half2##name##_rz)                                                                 \
  CU2HIP_FORWARD_DIRECTED(name)
#define CU2HIP_FORWARD_DIRECTED(name)                                                              \
  CU2HIP_FORWARD(name##2half_rz) CU2HIP_FORWARD(name##2half_rd) CU2HIP_FORWARD(name##2half_ru)
CU2HIP_FORWARD_INTEGER(short)
CU2HIP_FORWARD_INTEGER(ushort)
CU2HIP_FORWARD_INTEGER(int)
CU2HIP_FORWARD_INTEGER(uint)
CU2HIP_FORWARD_INTEGER(ll)
CU2HIP_FORWARD_INTEGER(ull)
CU2HIP_FORWARD_DIRECTED(float)
#undef CU2HIP_FORWARD_INTEGER
#undef CU2HIP_FORWARD_DIRECTED
CU2HIP_FORWARD(hne)
CU2HIP_FORWARD(hne2)
CU2HIP_FORWARD(hbne2)
CU2HIP_FORWARD(hbequ2)
CU2HIP_FORWARD(hbneu2)
CU2HIP_FORWARD(hbleu2)
CU2HIP_FORWARD(hbgeu2)
CU2HIP_FORWARD(hbltu2)
CU2HIP_FORWARD(hbgtu2)
CU2HIP_FORWARD(hisinf)
CU2HIP_FORWARD(hadd_sat)
CU2HIP_FORWARD(hsub_sat)
CU2HIP_FORWARD(hmul_sat)
CU2HIP_FORWARD(hadd2_sat)
CU2HIP_FORWARD(hsub2_sat)
CU2HIP_FORWARD(hmul2_sat)
CU2HIP_FORWARD(hmax)
CU2HIP_FORWARD(hmin)
CU2HIP_FORWARD(hmax2)
CU2HIP_FORWARD(hmin2)
CU2HIP_FORWARD(hmax_nan)
CU2HIP_FORWARD(hmin_nan)
CU2HIP_FORWARD_DEVICE(hfma_sat)
CU2HIP_FORWARD_DEVICE(hfma2_sat)

#else

#include <hip/hip_fp16.h>

/* CUDA's raw types hold bits. HIP's hold numbers first, so {0x3C00} would be 15360 and not 1. */
struct cu2hip_half_raw {
  cu2hip_half_raw() = default;
  CU2HIP_ANYWHERE constexpr cu2hip_half_raw(unsigned short bits) : x(bits) {}
  template <class Half, std::enable_if_t<std::is_same<Half, __half>::value, int> = 0>
  CU2HIP_ANYWHERE cu2hip_half_raw(const Half &value)
      : x(cu2hip::scalar::bitCast<unsigned short>(value)) {}
  CU2HIP_ANYWHERE operator __half() const { return cu2hip::scalar::bitCast<__half>(x); }

  unsigned short x;
};

struct alignas(4) cu2hip_half2_raw {
  cu2hip_half2_raw() = default;
  CU2HIP_ANYWHERE constexpr cu2hip_half2_raw(unsigned short low, unsigned short high)
      : x(low), y(high) {}
  CU2HIP_ANYWHERE cu2hip_half2_raw(const __half2 &value)
      : x(cu2hip_half_raw(value.x).x), y(cu2hip_half_raw(value.y).x) {}
  CU2HIP_ANYWHERE operator __half2() const { return cu2hip::scalar::bitCast<__half2>(*this); }

  unsigned short x, y;
};

namespace cu2hip {
namespace scalar {

CU2HIP_ANYWHERE float widen(__half x) { return __half2float(x); }

#if CU2HIP_CHIP_GENERATION
template <bool isMost> CU2HIP_ANYWHERE __half extreme(__half a, __half b) {
  return bitCast<__half>(extremeNumber<isMost>(bitCast<_Float16>(a), bitCast<_Float16>(b)));
}
template <bool isMost> CU2HIP_ANYWHERE __half2 extreme(__half2 a, __half2 b) {
  using Pair = Vector<_Float16, 2>;
  return bitCast<__half2>(extremeNumber<isMost>(bitCast<Pair>(a), bitCast<Pair>(b)));
}
#endif

#if CU2HIP_CHIP_ATOMICS_REACH_HOST && CU2HIP_CHIP_HAS(flat_atomic_fadd_v2f16)
#define CU2HIP_ADD_PAIR(address, value) __builtin_amdgcn_flat_atomic_fadd_v2f16(address, value)
#define CU2HIP_PAIR_ELEMENT _Float16
#endif

CU2HIP_ANYWHERE float clampToUnit(float x) { return x > 0 ? __builtin_fminf(x, 1) : 0; }

#ifdef __HIPCC__
/* Replaces a value by `update` of it, and returns the old one. The hardware's own additions of 16
 * bits are missing from most targets, and do not reach all memory. */
template <class Bits, class T, class Update>
__device__ inline T atomicUpdate(T *address, Update update) {
  Bits *bits = reinterpret_cast<Bits *>(address);
  Bits old = __hip_atomic_load(bits, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
  while (!__hip_atomic_compare_exchange_weak(bits, &old, bitCast<Bits>(update(bitCast<T>(old))),
                                             __ATOMIC_RELAXED, __ATOMIC_RELAXED,
                                             __HIP_MEMORY_SCOPE_AGENT)) {
  }
  return bitCast<T>(old);
}
#endif

} // namespace scalar
} // namespace cu2hip

CU2HIP_SUPPLIED __half __double2half(double x) {
  using namespace cu2hip::scalar;
  return bitCast<__half>(uint16_t(encode<Binary16>(x, rn)));
}

#ifdef __HIPCC__
/* Where the float was made from a double, Clang 22 lets HIP's round the double instead. */
CU2HIP_ANYWHERE __half __float2half(float x) CU2HIP_PREFERRED {
  CU2HIP_AS_WRITTEN
  return __half_raw{static_cast<_Float16>(x)};
}
CU2HIP_ANYWHERE __half __float2half_rn(float x) CU2HIP_PREFERRED { return __float2half(x); }
#endif

#ifdef __HIP_NO_HALF_OPERATORS__
#define CU2HIP_WITHOUT_OPERATORS
#elif defined(__HIPCC__)
/* HIP's are true of NaN. */
CU2HIP_ANYWHERE bool operator<=(const __half &a, const __half &b) CU2HIP_PREFERRED {
  return __hle(a, b);
}
CU2HIP_ANYWHERE bool operator>=(const __half &a, const __half &b) CU2HIP_PREFERRED {
  return __hge(a, b);
}
#endif

#define CU2HIP_ONE __half
#define CU2HIP_TWO __half2
#define CU2HIP_FORMAT Binary16
#define CU2HIP_NARROW(x) __float2half(x)
#define CU2HIP_TO(from, mode) from##2half_##mode
#define CU2HIP_FROM(to, mode) half2##to##_##mode
#define CU2HIP_CONVERSION(Result, name) CU2HIP_ANYWHERE Result CU2HIP_PASTE(cu2hip_, name)
/* HIP has these right, but only for the device. */
#define CU2HIP_NEAREST template <class = void> inline
#include "detail/half_functions.h"

#endif
