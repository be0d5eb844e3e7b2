/* HIP's bfloat16 types for a host compiler, which cannot read hip_bf16.h. They have the same names
 * and layout, so that host and device files link. Arithmetic goes through float. */
#pragma once

#include "small_floats.h"

#if !defined(CU2HIP_NVIDIA) && !defined(__HIPCC__) &&                                              \
    !defined(_HIP_INCLUDE_HIP_AMD_DETAIL_HIP_BF16_H_)

typedef struct {
  unsigned short x;
} __hip_bfloat16_raw;

typedef struct alignas(4) {
  unsigned short x, y;
} __hip_bfloat162_raw;

struct __hip_bfloat16 {
  __hip_bfloat16() = default;
  __hip_bfloat16(__hip_bfloat16_raw raw) : __x(raw.x) {}
  __hip_bfloat16(double x)
      : __x(uint16_t(cu2hip::scalar::encode<cu2hip::scalar::BrainFloat16>(x, cu2hip::scalar::rn))) {
  }
  template <class Integer, std::enable_if_t<std::is_integral<Integer>::value, int> = 0>
  __hip_bfloat16(Integer x) : __hip_bfloat16(double(cu2hip::scalar::withStickyBit(+x))) {}
  operator __hip_bfloat16_raw() const { return {__x}; }
  operator float() const { return cu2hip::scalar::bitCast<float>(uint32_t(__x) << 16); }
  __hip_bfloat16 &operator+=(__hip_bfloat16 x) { return *this = float(*this) + float(x); }
  __hip_bfloat16 &operator-=(__hip_bfloat16 x) { return *this = float(*this) - float(x); }
  __hip_bfloat16 &operator*=(__hip_bfloat16 x) { return *this = float(*this) * float(x); }
  __hip_bfloat16 &operator/=(__hip_bfloat16 x) { return *this = float(*this) / float(x); }

protected:
  unsigned short __x;
};

struct alignas(4) __hip_bfloat162 {
  __hip_bfloat162() = default;
  __hip_bfloat162(__hip_bfloat16 low, __hip_bfloat16 high) : x(low), y(high) {}
  /* Written out, as in HIP, because that decides how the type is passed. */
  __hip_bfloat162(const __hip_bfloat162 &other) : x(other.x), y(other.y) {}
  __hip_bfloat162 &operator=(const __hip_bfloat162 &) = default;

  __hip_bfloat16 x, y;
};

inline __hip_bfloat16 __float2bfloat16(float x) { return x; }
inline float __bfloat162float(__hip_bfloat16 x) { return x; }
inline float __low2float(__hip_bfloat162 pair) { return pair.x; }
inline float __high2float(__hip_bfloat162 pair) { return pair.y; }
inline __hip_bfloat162 __float22bfloat162_rn(float2 pair) { return {pair.x, pair.y}; }
inline float2 __bfloat1622float2(__hip_bfloat162 pair) { return make_float2(pair.x, pair.y); }
inline unsigned short __bfloat16_as_ushort(__hip_bfloat16 x) { return __hip_bfloat16_raw(x).x; }
inline __hip_bfloat16 __ushort_as_bfloat16(unsigned short x) { return __hip_bfloat16_raw{x}; }

#endif
