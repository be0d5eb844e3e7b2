/* Stands for cuda_fp8.h: the OCP formats, which every target has with the same bits. HIP's OCP
 * types are for the host alone on gfx942, whose hardware has FNUZ. */
#pragma once

#define CU2HIP_FP8_H 1

#include "bf16.h"
#include "round_mode.h"

#ifdef CU2HIP_NVIDIA

#include <cuda_fp8.h>

#else

typedef unsigned char __nv_fp8_storage_t;
typedef unsigned short __nv_fp8x2_storage_t;
typedef unsigned __nv_fp8x4_storage_t;
enum __nv_saturation_t { __NV_NOSAT, __NV_SATFINITE };
enum __nv_fp8_interpretation_t { __NV_E4M3, __NV_E5M2 };

namespace cu2hip {
namespace scalar {

template <class Real>
CU2HIP_ANYWHERE uint8_t toFp8(Real x, __nv_saturation_t saturation,
                              __nv_fp8_interpretation_t kind) {
  const bool saturates = saturation == __NV_SATFINITE;
  if (kind == __NV_E5M2)
    return uint8_t(encode<E5M2>(x, rn, saturates));
  // An overflow is the NaN that has no sign.
  const unsigned code = encode<E4M3>(x, rn, saturates);
  return uint8_t(!saturates && code == 0xFF ? E4M3::nan : code);
}

/* A power of two, from 2^-127 to 2^127. Any mode but cudaRoundPosInf rounds towards zero. */
template <class Real>
CU2HIP_ANYWHERE uint8_t toScale(Real x, __nv_saturation_t saturation, cudaRoundMode mode) {
  const uint64_t magnitude = bitCast<uint64_t>(double(x)) << 1 >> 1;
  const bool goesUp = mode == cudaRoundPosInf && magnitude << 12 != 0;
  const int code = int(magnitude >> 52) - 1023 + 127 + goesUp;
  if (x != x)
    return 0xFF;
  if (code > 0xFE) {
    const bool overflows = mode == cudaRoundPosInf || __builtin_isinf(x);
    return overflows && saturation == __NV_NOSAT ? 0xFF : 0xFE;
  }
  return uint8_t(code < 0 ? 0 : code);
}

CU2HIP_ANYWHERE uint16_t joinBytes(uint8_t low, uint8_t high) { return uint16_t(low | high << 8); }

template <class Real>
CU2HIP_ANYWHERE uint16_t toFp8(Real low, Real high, __nv_saturation_t saturation,
                               __nv_fp8_interpretation_t kind) {
#if CU2HIP_CHIP_HAS_OCP_FP8
  if (sizeof(Real) == 4 && saturation == __NV_SATFINITE)
    return uint16_t(kind == __NV_E5M2 ? encodeTwoBytes<E5M2>(float(low), float(high))
                                      : encodeTwoBytes<E4M3>(float(low), float(high)));
#endif
  return joinBytes(toFp8(low, saturation, kind), toFp8(high, saturation, kind));
}

template <class Real>
CU2HIP_ANYWHERE uint16_t toScale(Real low, Real high, __nv_saturation_t saturation,
                                 cudaRoundMode mode) {
  return joinBytes(toScale(low, saturation, mode), toScale(high, saturation, mode));
}

/* How several values are packed. */
struct InBytes {
  static constexpr int width = 8;
  using Two = __nv_fp8x2_storage_t;
  using Four = __nv_fp8x4_storage_t;
};

/* The three formats, as the types below use them. */
struct AsE5M2 : InBytes {
  template <class Real> static CU2HIP_ANYWHERE uint8_t code(Real x) {
    return toFp8(x, __NV_SATFINITE, __NV_E5M2);
  }
  static CU2HIP_ANYWHERE float value(uint8_t code) {
    return widen(bitCast<__half>(uint16_t(code << 8)));
  }
};

struct AsE4M3 : InBytes {
  template <class Real> static CU2HIP_ANYWHERE uint8_t code(Real x) {
    return toFp8(x, __NV_SATFINITE, __NV_E4M3);
  }
  static CU2HIP_ANYWHERE float value(uint8_t code) {
#if CU2HIP_CHIP_HAS_OCP_FP8
    return __builtin_amdgcn_cvt_f32_fp8(code, 0);
#else
    // In a half's fields, the same bits are 256 times too small.
    const uint16_t shifted = uint16_t((code & 0x80) << 8 | (code & 0x7F) << 7);
    return (code & 0x7F) == 0x7F ? bitCast<float>(0x7FC00000)
                                 : 256 * widen(bitCast<__half>(shifted));
#endif
  }
};

struct AsE8M0 : InBytes {
  template <class Real> static CU2HIP_ANYWHERE uint8_t code(Real x) {
    return toScale(x, __NV_SATFINITE, cudaRoundPosInf);
  }
  static CU2HIP_ANYWHERE float value(uint8_t code) {
    return bitCast<float>(code == 0      ? 0x400000U
                          : code == 0xFF ? 0x7FFFFFFFU
                                         : uint32_t(code) << 23);
  }
};

template <class As> struct Fp8 {
  Fp8() = default;
  CU2HIP_ANYWHERE explicit Fp8(float x) : __x(As::code(x)) {}
  CU2HIP_ANYWHERE explicit Fp8(double x) : __x(As::code(x)) {}
  CU2HIP_ANYWHERE explicit Fp8(__half x) : Fp8(widen(x)) {}
  CU2HIP_ANYWHERE explicit Fp8(__hip_bfloat16 x) : Fp8(widen(x)) {}
  template <class Integer, std::enable_if_t<std::is_integral<Integer>::value, int> = 0>
  CU2HIP_ANYWHERE explicit Fp8(Integer x) : Fp8(withStickyBit(+x)) {}

  CU2HIP_ANYWHERE explicit operator float() const { return As::value(__x); }
  CU2HIP_ANYWHERE explicit operator double() const { return As::value(__x); }
  CU2HIP_ANYWHERE explicit operator __half() const { return __float2half(As::value(__x)); }
  CU2HIP_ANYWHERE explicit operator __hip_bfloat16() const {
    return __float2bfloat16(As::value(__x));
  }
  CU2HIP_ANYWHERE explicit operator bool() const { return As::value(__x) != 0; }
  template <class Integer, std::enable_if_t<std::is_integral<Integer>::value, int> = 0>
  CU2HIP_ANYWHERE explicit operator Integer() const {
    return toInteger<Integer>(As::value(__x), rz);
  }

  __nv_fp8_storage_t __x;
};

template <class As, class Pair> CU2HIP_ANYWHERE typename As::Two codeOfPair(const Pair &pair) {
  return typename As::Two(Fp8<As>(pair.x).__x | Fp8<As>(pair.y).__x << As::width);
}

template <class As> struct Fp8x2 {
  Fp8x2() = default;
  CU2HIP_ANYWHERE explicit Fp8x2(float2 pair) : __x(codeOfPair<As>(pair)) {}
  CU2HIP_ANYWHERE explicit Fp8x2(double2 pair) : __x(codeOfPair<As>(pair)) {}
  CU2HIP_ANYWHERE explicit Fp8x2(__half2 pair) : __x(codeOfPair<As>(pair)) {}
  CU2HIP_ANYWHERE explicit Fp8x2(__hip_bfloat162 pair) : __x(codeOfPair<As>(pair)) {}

  CU2HIP_ANYWHERE explicit operator float2() const { return make_float2(at(0), at(1)); }
  CU2HIP_ANYWHERE explicit operator __half2() const { return __floats2half2_rn(at(0), at(1)); }
  CU2HIP_ANYWHERE explicit operator __hip_bfloat162() const {
    return __floats2bfloat162_rn(at(0), at(1));
  }

  typename As::Two __x;

private:
  CU2HIP_ANYWHERE float at(int index) const { return As::value(uint8_t(__x >> As::width * index)); }
};

template <class As> struct Fp8x4 {
  Fp8x4() = default;
  CU2HIP_ANYWHERE explicit Fp8x4(float4 v)
      : __x(join(make_float2(v.x, v.y), make_float2(v.z, v.w))) {}
  CU2HIP_ANYWHERE explicit Fp8x4(double4 v)
      : __x(join(make_double2(v.x, v.y), make_double2(v.z, v.w))) {}
  CU2HIP_ANYWHERE explicit Fp8x4(__half2 low, __half2 high) : __x(join(low, high)) {}
  CU2HIP_ANYWHERE explicit Fp8x4(__hip_bfloat162 low, __hip_bfloat162 high)
      : __x(join(low, high)) {}

  CU2HIP_ANYWHERE explicit operator float4() const {
    return make_float4(at(0), at(1), at(2), at(3));
  }

  typename As::Four __x;

private:
  template <class Pair>
  static CU2HIP_ANYWHERE typename As::Four join(const Pair &low, const Pair &high) {
    return typename As::Four(codeOfPair<As>(low) | unsigned(codeOfPair<As>(high)) << 2 * As::width);
  }
  CU2HIP_ANYWHERE float at(int index) const { return As::value(uint8_t(__x >> As::width * index)); }
};

} // namespace scalar
} // namespace cu2hip

/* Structs and not aliases, because programs declare them ahead. */
#define CU2HIP_SMALL_FLOAT_TYPE(name, Base, As)                                                    \
  struct name : cu2hip::scalar::Base<cu2hip::scalar::As> {                                         \
    using Base::Base;                                                                              \
  };
#define CU2HIP_SMALL_FLOAT_TYPES(fp, format, As)                                                   \
  CU2HIP_SMALL_FLOAT_TYPE(__nv_##fp##_##format, Fp8, As)                                           \
  CU2HIP_SMALL_FLOAT_TYPE(__nv_##fp##x2_##format, Fp8x2, As)                                       \
  CU2HIP_SMALL_FLOAT_TYPE(__nv_##fp##x4_##format, Fp8x4, As)
CU2HIP_SMALL_FLOAT_TYPES(fp8, e4m3, AsE4M3)
CU2HIP_SMALL_FLOAT_TYPES(fp8, e5m2, AsE5M2)
CU2HIP_SMALL_FLOAT_TYPES(fp8, e8m0, AsE8M0)

/* Defines the conversions of one value and of a pair. `value` is `x` as a float or a double. */
#define CU2HIP_TO_FP8(one, One, two, Two, convert, Option, value)                                  \
  CU2HIP_SUPPLIED __nv_fp8_storage_t __nv_cvt_##one(One x, __nv_saturation_t saturation,           \
                                                    Option option) {                               \
    using namespace cu2hip::scalar;                                                                \
    return convert(value, saturation, option);                                                     \
  }                                                                                                \
  CU2HIP_SUPPLIED __nv_fp8x2_storage_t __nv_cvt_##two(Two pair, __nv_saturation_t saturation,      \
                                                      Option option) {                             \
    using namespace cu2hip::scalar;                                                                \
    const auto valueOf = [](One x) { return value; };                                              \
    return convert(valueOf(One{pair.x}), valueOf(One{pair.y}), saturation, option);                \
  }
CU2HIP_TO_FP8(float_to_fp8, float, float2_to_fp8x2, float2, toFp8, __nv_fp8_interpretation_t, x)
CU2HIP_TO_FP8(double_to_fp8, double, double2_to_fp8x2, double2, toFp8, __nv_fp8_interpretation_t, x)
CU2HIP_TO_FP8(halfraw_to_fp8, cu2hip_half_raw, halfraw2_to_fp8x2, cu2hip_half2_raw, toFp8,
              __nv_fp8_interpretation_t, widen(bitCast<__half>(x)))
CU2HIP_TO_FP8(bfloat16raw_to_fp8, __hip_bfloat16_raw, bfloat16raw2_to_fp8x2, __hip_bfloat162_raw,
              toFp8, __nv_fp8_interpretation_t, widen(bitCast<__hip_bfloat16>(x)))
CU2HIP_TO_FP8(float_to_e8m0, float, float2_to_e8m0x2, float2, toScale, cudaRoundMode, x)
CU2HIP_TO_FP8(double_to_e8m0, double, double2_to_e8m0x2, double2, toScale, cudaRoundMode, x)
CU2HIP_TO_FP8(bfloat16raw_to_e8m0, __hip_bfloat16_raw, bfloat162raw_to_e8m0x2, __hip_bfloat162_raw,
              toScale, cudaRoundMode, widen(bitCast<__hip_bfloat16>(x)))
#undef CU2HIP_TO_FP8

CU2HIP_SUPPLIED cu2hip_half_raw __nv_cvt_fp8_to_halfraw(__nv_fp8_storage_t code,
                                                        __nv_fp8_interpretation_t kind) {
  using namespace cu2hip::scalar;
  const float value = kind == __NV_E5M2 ? AsE5M2::value(code) : AsE4M3::value(code);
  return value != value ? cu2hip_half_raw(Binary16::nan) : cu2hip_half_raw(__float2half(value));
}
CU2HIP_SUPPLIED cu2hip_half2_raw __nv_cvt_fp8x2_to_halfraw2(__nv_fp8x2_storage_t codes,
                                                            __nv_fp8_interpretation_t kind) {
  return {__nv_cvt_fp8_to_halfraw(uint8_t(codes), kind).x,
          __nv_cvt_fp8_to_halfraw(uint8_t(codes >> 8), kind).x};
}

CU2HIP_SUPPLIED __hip_bfloat16_raw __nv_cvt_e8m0_to_bf16raw(__nv_fp8_storage_t code) {
  using namespace cu2hip::scalar;
  return {uint16_t(bitCast<uint32_t>(AsE8M0::value(code)) >> 16)};
}
CU2HIP_SUPPLIED __hip_bfloat162_raw __nv_cvt_e8m0x2_to_bf162raw(__nv_fp8x2_storage_t codes) {
  return {__nv_cvt_e8m0_to_bf16raw(uint8_t(codes)).x,
          __nv_cvt_e8m0_to_bf16raw(uint8_t(codes >> 8)).x};
}

#endif
