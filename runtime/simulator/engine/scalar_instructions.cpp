// Instructions of one lane that LLVM has no portable form of. The approximate ones (reciprocal,
// exponential and so on) are rounded correctly here, where the hardware may be one unit off.
#include "small_floats.h"

#include <algorithm>
#include <cmath>
#include <numbers>

/// Declares the model of llvm.amdgcn.NAME, and opens its definition.
#define CU2HIP_INSTRUCTION(NAME, RESULT, FUNCTION, ...)                                            \
  RESULT FUNCTION(__VA_ARGS__) CU2HIP_SCALAR("amdgcn." NAME);                                      \
  RESULT FUNCTION(__VA_ARGS__)

namespace cu2hip::sim::device {
namespace {

/// The first 1,216 bits of the fraction of 2/pi.
constexpr uint64_t twoOverPi[] = {
    0xa2f9836e4e441529, 0xfc2757d1f534ddc0, 0xdb6295993c439041, 0xfe5163abdebbc561,
    0xb7246e3a424dd2e0, 0x06492eea09d1921c, 0xfe1deb1cb129a73e, 0xe88235f52ebb4484,
    0xe99c7026b45f7e41, 0x3991d639835339f4, 0x9c845f8bbdf9283b, 0x1ff897ffde05980f,
    0xef2f118b5a0a6d1f, 0x6d367ecf27cb09b7, 0x4f463f669e5fea2d, 0x7527bac7ebe5f17b,
    0x3d0739f78a5292ea, 0x6bfb5fb11f8d5d08, 0x56033046fc7b6bab};

/// The single-precision transcendental unit has no denormals.
float flushed(float x) { return std::fpclassify(x) == FP_SUBNORMAL ? std::copysign(0.0F, x) : x; }

int64_t element(uint32_t packed, unsigned index, unsigned bits, bool isSigned) {
  uint32_t top = packed << (32 - bits * (index + 1));
  return isSigned ? int64_t{static_cast<int32_t>(top) >> (32 - bits)} : int64_t{top >> (32 - bits)};
}

uint32_t dot(unsigned bits, uint32_t a, bool aSigned, uint32_t b, bool bSigned, int64_t sum,
             bool clamp, bool signedSum) {
  for (unsigned i = 0; i < 32 / bits; ++i)
    sum += element(a, i, bits, aSigned) * element(b, i, bits, bSigned);
  if (!clamp)
    return sum;
  return signedSum ? std::clamp<int64_t>(sum, INT32_MIN, INT32_MAX)
                   : std::min<int64_t>(sum, UINT32_MAX);
}

uint32_t absoluteDifferences(unsigned bits, uint32_t a, uint32_t b) {
  uint32_t sum = 0;
  for (unsigned i = 0; i < 32 / bits; ++i)
    sum += std::abs(element(a, i, bits, false) - element(b, i, bits, false));
  return sum;
}

uint64_t decodePair(const Format &format, uint32_t packed, bool high) {
  packed >>= high ? 16 : 0;
  return std::bit_cast<uint64_t>(
      std::array{format.decode(packed & 255), format.decode(packed >> 8 & 255)});
}

uint32_t encodePair(const Format &format, float a, float b, uint32_t old, bool high) {
  uint32_t pair = format.encode(a) | format.encode(b) << 8;
  return high ? (old & 0xffff) | pair << 16 : (old & 0xffff0000) | pair;
}

} // namespace

CU2HIP_INSTRUCTION("rcp.f32", float, rcp32, float x) { return flushed(1 / flushed(x)); }
CU2HIP_INSTRUCTION("rcp.f64", double, rcp64, double x) { return 1 / x; }
CU2HIP_INSTRUCTION("sqrt.f32", float, sqrt32, float x) { return std::sqrt(flushed(x)); }
CU2HIP_INSTRUCTION("sqrt.f64", double, sqrt64, double x) { return std::sqrt(x); }
CU2HIP_INSTRUCTION("rsq.f64", double, rsq64, double x) { return 1 / std::sqrt(x); }
CU2HIP_INSTRUCTION("rsq.f32", float, rsq32, float x) {
  return static_cast<float>(rsq64(flushed(x)));
}
CU2HIP_INSTRUCTION("exp2.f32", float, exp32, float x) { return flushed(std::exp2(x)); }
CU2HIP_INSTRUCTION("log.f32", float, log32, float x) { return std::log2(flushed(x)); }
CU2HIP_INSTRUCTION("sin.f32", float, sin32, float turns) {
  return static_cast<float>(std::sin(2 * std::numbers::pi * std::remainder(turns, 1.0)));
}
CU2HIP_INSTRUCTION("cos.f32", float, cos32, float turns) {
  return static_cast<float>(std::cos(2 * std::numbers::pi * std::remainder(turns, 1.0)));
}
CU2HIP_INSTRUCTION("fract.f32", float, fract32, float x) {
  return std::min(x - std::floor(x), std::nextafter(1.0F, 0.0F));
}
CU2HIP_INSTRUCTION("fract.f64", double, fract64, double x) {
  return std::min(x - std::floor(x), std::nextafter(1.0, 0.0));
}
CU2HIP_INSTRUCTION("frexp.mant.f64", double, mantissa64, double x) {
  int exponent = 0;
  return std::frexp(x, &exponent);
}
CU2HIP_INSTRUCTION("frexp.mant.f32", float, mantissa32, float x) {
  return static_cast<float>(mantissa64(x));
}
CU2HIP_INSTRUCTION("frexp.exp.i32.f64", int, exponent64, double x) {
  return std::isfinite(x) && x != 0 ? std::ilogb(x) + 1 : 0;
}
CU2HIP_INSTRUCTION("frexp.exp.i32.f32", int, exponent32, float x) { return exponent64(x); }
CU2HIP_INSTRUCTION("fmed3.f32", float, median32, float a, float b, float c) {
  if (std::isnan(a) || std::isnan(b) || std::isnan(c))
    return std::fmin(std::fmin(a, b), c);
  return std::fmax(std::fmin(a, b), std::fmin(std::fmax(a, b), c));
}

/// 53 bits of 2/pi, for the range reduction of `x`.
CU2HIP_INSTRUCTION("trig.preop.f64", double, trigPreop, double x, uint32_t segment) {
  int exponent = static_cast<int>(std::bit_cast<uint64_t>(x) >> 52 & 0x7ff);
  int shift = static_cast<int>(segment & 31) * 53 + std::max(exponent - 1077, 0);
  uint64_t bits = 0;
  for (int at = shift; at < shift + 53; ++at)
    bits = bits << 1 | (at < 1201 ? twoOverPi[at / 64] >> (63 - at % 64) & 1 : 0);
  return std::ldexp(static_cast<double>(bits), -53 - shift + (exponent >= 1968 ? 128 : 0));
}

CU2HIP_INSTRUCTION("alignbyte", uint32_t, alignByte, uint64_t high, uint64_t low, uint32_t bytes) {
  return (high << 32 | low) >> 8 * (bytes & 3);
}
CU2HIP_INSTRUCTION("perm", uint32_t, permuteBytes, uint64_t high, uint64_t low,
                   uint32_t selectors) {
  uint64_t bytes = high << 32 | low;
  uint32_t result = 0;
  for (unsigned i = 0; i < 4; ++i) {
    unsigned selector = selectors >> 8 * i & 255;
    uint32_t byte = selector == 12 ? 0 : 255;
    if (selector < 8)
      byte = bytes >> 8 * selector & 255;
    else if (selector < 12)
      byte *= bytes >> (16 * (selector - 8) + 15) & 1;
    result |= byte << 8 * i;
  }
  return result;
}
CU2HIP_INSTRUCTION("ubfe.i32", uint32_t, unsignedField, uint32_t x, uint32_t at, uint32_t width) {
  return x >> (at & 31) & ((1U << (width & 31)) - 1);
}
CU2HIP_INSTRUCTION("sbfe.i32", uint32_t, signedField, int32_t x, uint32_t at, uint32_t width) {
  return width & 31 ? element(x >> (at & 31), 0, width & 31, true) : 0;
}
CU2HIP_INSTRUCTION("lerp", uint32_t, averageBytes, uint32_t a, uint32_t b, uint32_t round) {
  uint32_t result = 0;
  for (unsigned i = 0; i < 4; ++i)
    result |= (element(a, i, 8, false) + element(b, i, 8, false) + (round >> 8 * i & 1)) / 2
              << 8 * i;
  return result;
}
CU2HIP_INSTRUCTION("sad.u8", uint32_t, sad8, uint32_t a, uint32_t b, uint32_t sum) {
  return sum + absoluteDifferences(8, a, b);
}
CU2HIP_INSTRUCTION("sad.hi.u8", uint32_t, sadHigh8, uint32_t a, uint32_t b, uint32_t sum) {
  return sum + (absoluteDifferences(8, a, b) << 16);
}
CU2HIP_INSTRUCTION("sad.u16", uint32_t, sad16, uint32_t a, uint32_t b, uint32_t sum) {
  return sum + absoluteDifferences(16, a, b);
}

#define CU2HIP_DOT_PRODUCTS(COUNT)                                                                 \
  CU2HIP_INSTRUCTION("sdot" #COUNT, uint32_t, signedDot##COUNT, uint32_t a, uint32_t b,            \
                     int32_t sum, bool clamp) {                                                    \
    return dot(32 / (COUNT), a, true, b, true, sum, clamp, true);                                  \
  }                                                                                                \
  CU2HIP_INSTRUCTION("udot" #COUNT, uint32_t, unsignedDot##COUNT, uint32_t a, uint32_t b,          \
                     uint32_t sum, bool clamp) {                                                   \
    return dot(32 / (COUNT), a, false, b, false, sum, clamp, false);                               \
  }                                                                                                \
  CU2HIP_INSTRUCTION("sudot" #COUNT, uint32_t, mixedDot##COUNT, bool aSigned, uint32_t a,          \
                     bool bSigned, uint32_t b, int32_t sum, bool clamp) {                          \
    return dot(32 / (COUNT), a, aSigned, b, bSigned, sum, clamp, true);                            \
  }
CU2HIP_DOT_PRODUCTS(2)
CU2HIP_DOT_PRODUCTS(4)
CU2HIP_DOT_PRODUCTS(8)

CU2HIP_INSTRUCTION("fdot2", float, halfDot, uint32_t a, uint32_t b, float sum, bool clamp) {
  auto result = static_cast<float>(double{half.decode(a & 0xffff)} * half.decode(b & 0xffff) +
                                   double{half.decode(a >> 16)} * half.decode(b >> 16) + sum);
  return clamp ? std::fmin(std::fmax(result, 0.0F), 1.0F) : result;
}
CU2HIP_INSTRUCTION("cvt.pkrtz", uint32_t, packHalves, float a, float b) {
  return half.encode(a, true) | half.encode(b, true) << 16;
}

#define CU2HIP_BYTE_FLOATS(FORMAT)                                                                 \
  CU2HIP_INSTRUCTION("cvt.f32." #FORMAT, float, FORMAT##Decode, uint32_t packed, uint32_t byte) {  \
    return FORMAT().decode(packed >> 8 * byte & 255);                                              \
  }                                                                                                \
  CU2HIP_INSTRUCTION("cvt.pk.f32." #FORMAT, uint64_t, FORMAT##DecodePair, uint32_t packed,         \
                     bool high) {                                                                  \
    return decodePair(FORMAT(), packed, high);                                                     \
  }                                                                                                \
  CU2HIP_INSTRUCTION("cvt.pk." #FORMAT ".f32", uint32_t, FORMAT##EncodePair, float a, float b,     \
                     uint32_t old, bool high) {                                                    \
    return encodePair(FORMAT(), a, b, old, high);                                                  \
  }
CU2HIP_BYTE_FLOATS(fp8)
CU2HIP_BYTE_FLOATS(bf8)

// What assembly may execute under another rounding mode, by the instruction's own name.
#define CU2HIP_ROUNDED(NAME, FUNCTION, RESULT, VALUE, ...)                                         \
  RESULT FUNCTION(__VA_ARGS__) CU2HIP_SCALAR(NAME);                                                \
  RESULT FUNCTION(__VA_ARGS__) { return static_cast<RESULT>(VALUE); }
CU2HIP_ROUNDED("v_add_f32", addF32, float, a + b, float a, float b)
CU2HIP_ROUNDED("v_add_f64", addF64, double, a + b, double a, double b)
CU2HIP_ROUNDED("v_mul_f32", mulF32, float, (a * b), float a, float b)
CU2HIP_ROUNDED("v_mul_f64", mulF64, double, (a * b), double a, double b)
CU2HIP_ROUNDED("v_fma_f32", fmaF32, float, std::fma(a, b, c), float a, float b, float c)
CU2HIP_ROUNDED("v_fma_f64", fmaF64, double, std::fma(a, b, c), double a, double b, double c)
CU2HIP_ROUNDED("v_cvt_f32_f64", cvtF32F64, float, x, double x)
CU2HIP_ROUNDED("v_cvt_f32_i32", cvtF32I32, float, x, int32_t x)
CU2HIP_ROUNDED("v_cvt_f32_u32", cvtF32U32, float, x, uint32_t x)

// LLVM's x86 code calls these two, which libgcc has only from version 13. The result is the low
// half of a vector register.
[[gnu::weak]] float doubleToBrainFloat(double x) __asm__("__truncdfbf2");
float doubleToBrainFloat(double x) { return std::bit_cast<float>(brainFloat.encode(x)); }
[[gnu::weak]] float floatToBrainFloat(float x) __asm__("__truncsfbf2");
float floatToBrainFloat(float x) { return std::bit_cast<float>(brainFloat.encode(x)); }

} // namespace cu2hip::sim::device
