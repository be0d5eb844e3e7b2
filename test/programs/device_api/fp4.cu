// The formats of 4 and 6 bits: every code's value, and conversions from each kind of source.
#include <cuda_fp4.h>

#include "small_format.h"

template <int exponentBits, int fractionBits, int packedBits> struct Finite {
  static constexpr int width = packedBits;
  static constexpr unsigned codes = 2U << (exponentBits + fractionBits);
  static SmallFormat format() { return {exponentBits, fractionBits, codes / 2, false}; }
  static float value(unsigned code) { return format().value(code % codes); }
  static unsigned code(double x, int mode = rn) { return format().code(x, mode, true); }
};

// Sixteenths from -32 to 32 reach every tie and both overflows; `a` brings NaN and infinity.
__host__ __device__ double realOf(Input input) {
  return input.c % 4 == 0 ? sameBits<double>(input.a) : (int(input.b % 1025) - 512) / 16.0;
}

template <class M, class One, class Two, class Four> struct Types {
  static __host__ __device__ void run(Results &results, Input input) {
    const double x = realOf(input);
    CHECK_ON_HOST_TOO(unsigned(One(x).__x), M::code(x));
    CHECK_ON_HOST_TOO(unsigned(Two(make_float2(1, x)).__x),
                      M::code(1) | M::code(float(x)) << M::width);
    const Four four(make_float4(x, 2, 4, 0.5f));
    CHECK_ON_HOST_TOO(float4(four).x, M::value(M::code(float(x))));
    CHECK_ON_HOST_TOO(unsigned(four.__x >> 2 * M::width), M::code(4) | M::code(0.5) << M::width);
    CHECK_ON_HOST_TOO(float4(four).w, 0.5f);
    One one;
    one.__x = uint8_t(input.c % M::codes);
    CHECK_ON_HOST_TOO(float(one), M::value(input.c % M::codes));
  }
};

#define CONVERSIONS(Name, M, fp, kind)                                                             \
  struct Name {                                                                                    \
    static __host__ __device__ void run(Results &results, Input input) {                           \
      const double x = realOf(input);                                                              \
      const int mode = input.c >> 16 & 1 ? rz : rn;                                                \
      const cudaRoundMode how = mode == rz ? cudaRoundZero : cudaRoundNearest;                     \
      const uint16_t bits = uint16_t(input.c);                                                     \
      const __half2_raw hs = {0, bits};                                                            \
      const __nv_bfloat162_raw bs = {0, bits};                                                     \
      const unsigned code = bits % M::codes;                                                       \
      CHECK_ON_HOST_TOO(unsigned(__nv_cvt_double_to_##fp(x, kind, how)), M::code(x, mode));        \
      CHECK_ON_HOST_TOO(unsigned(__nv_cvt_float2_to_##fp##x2(make_float2(0, x), kind, how)),       \
                        M::code(float(x), mode) << M::width);                                      \
      CHECK_ON_HOST_TOO(unsigned(__nv_cvt_halfraw2_to_##fp##x2(hs, kind, how)),                    \
                        M::code(binary16.value(bits), mode) << M::width);                          \
      CHECK_ON_HOST_TOO(unsigned(__nv_cvt_bfloat16raw2_to_##fp##x2(bs, kind, how)),                \
                        M::code(bfloat16.value(bits), mode) << M::width);                          \
      CHECK_ON_HOST_TOO(unsigned(__nv_cvt_##fp##x2_to_halfraw2(code << M::width | 1, kind).y),     \
                        binary16.code(M::value(code)));                                            \
      CHECK_ON_HOST_TOO(unsigned(__nv_cvt_##fp##x2_to_halfraw2(1 << M::width | code, kind).x),     \
                        binary16.code(M::value(code)));                                            \
    }                                                                                              \
  };

using E2M1 = Finite<2, 1, 4>;
using E2M3 = Finite<2, 3, 8>;
using E3M2 = Finite<3, 2, 8>;
CONVERSIONS(ToE2M1, E2M1, fp4, __NV_E2M1)
CONVERSIONS(ToE2M3, E2M3, fp6, __NV_E2M3)
CONVERSIONS(ToE3M2, E3M2, fp6, __NV_E3M2)

static_assert(sizeof(__nv_fp4x2_e2m1) == 1 && sizeof(__nv_fp4x4_e2m1) == 2, "two in a byte");

int main() {
  const std::vector<Input> inputs = makeInputs({}, 2048, [](std::mt19937_64 &random) {
    const double edges[] = {NAN, -NAN, INFINITY, -INFINITY, -0.0, 1e300, 1e-300, 0.25 + 1e-12};
    return Input{sameBits<uint64_t>(edges[random() % 8]), random(), random()};
  });
  return checkAll<Types<E2M1, __nv_fp4_e2m1, __nv_fp4x2_e2m1, __nv_fp4x4_e2m1>>(inputs) +
             checkAll<Types<E2M3, __nv_fp6_e2m3, __nv_fp6x2_e2m3, __nv_fp6x4_e2m3>>(inputs) +
             checkAll<Types<E3M2, __nv_fp6_e3m2, __nv_fp6x2_e3m2, __nv_fp6x4_e3m2>>(inputs) +
             checkAll<ToE2M1>(inputs) + checkAll<ToE2M3>(inputs) + checkAll<ToE3M2>(inputs) !=
         0;
}
