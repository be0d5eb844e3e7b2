// The 8-bit formats: every code's value, and conversions from each kind of source.
// cu2hip-chips: gfx950 gfx1201 gfx1250
#include <cuda_fp8.h>

#include "small_format.h"

struct Scale {
  static float value(unsigned code) { return code == 0xFF ? NAN : ldexpf(1, int(code) - 127); }
  static unsigned code(double x, bool saturates = true, bool roundsUp = true) {
    unsigned code = 0;
    while (code < 0xFF &&
           (roundsUp ? ldexp(1, int(code) - 127) < fabs(x) : ldexp(1, int(code) - 126) <= fabs(x)))
      ++code;
    saturates |= !roundsUp && std::isfinite(x);
    return x != x ? 0xFF : code == 0xFF && saturates ? 0xFE : code;
  }
};

template <__nv_fp8_interpretation_t kind> struct Number {
  static SmallFormat format() {
    return kind == __NV_E4M3 ? SmallFormat{4, 3, 0x7F, false} : SmallFormat{5, 2, 0x7C, true};
  }
  static float value(unsigned code) { return format().value(code); }
  static unsigned code(double x, bool saturates = true) {
    return canonical(format().code(x, rn, saturates));
  }
  // NVIDIA's host and device give different NaNs.
  static __host__ __device__ unsigned canonical(unsigned code) {
    return (code & 0x7F) > (kind == __NV_E4M3 ? 0x7E : 0x7C) ? 0x7F : code;
  }
};

// The sources that an input stands for.
struct Sources {
  __host__ __device__ Sources(Input input)
      : real(sameBits<double>(input.a)), single(float(real)), integer(input.b),
        code(uint8_t(input.c)), bits(uint16_t(input.c)) {}
  double real;
  float single;
  long long integer;
  uint8_t code;
  uint16_t bits;
};

// In a pair the second value is 2, and in four they are 2, 4 and 0.5.
template <class M, class One, class Two, class Four> struct Types {
  static __host__ __device__ void run(Results &results, Input input) {
    const Sources s(input);
    const half h = __ushort_as_half(s.bits);
    const nv_bfloat16 b = __ushort_as_bfloat16(s.bits);
    CHECK_ON_HOST_TOO(float(One(s.real)), M::value(M::code(s.real)));
    CHECK_ON_HOST_TOO(float(One(s.single)), M::value(M::code(s.single)));
    CHECK_ON_HOST_TOO(float(One(h)), M::value(M::code(binary16.value(s.bits))));
    CHECK_ON_HOST_TOO(float(One(b)), M::value(M::code(bfloat16.value(s.bits))));
    CHECK_ON_HOST_TOO(float(One(s.integer)), M::value(M::code(s.integer)));
    CHECK_ON_HOST_TOO(float(One(short(s.integer))), M::value(M::code(short(s.integer))));

    One one;
    one.__x = s.code;
    CHECK_ON_HOST_TOO(float(one), M::value(s.code));
    CHECK_ON_HOST_TOO(double(one), double(M::value(s.code)));
    CHECK_ON_HOST_TOO(float(half(one)), binary16.value(binary16.code(M::value(s.code))));
    CHECK_ON_HOST_TOO(float(nv_bfloat16(one)), M::value(s.code));
    CHECK_ON_HOST_TOO(bool(one), M::value(s.code) != 0);
    CHECK_ON_HOST_TOO(int(one), saturated<int>(M::value(s.code), rz, false));
    CHECK_ON_HOST_TOO(uint8_t(one), saturated<uint8_t>(M::value(s.code), rz, false));
    CHECK_ON_HOST_TOO((long long)one, saturated<long long>(M::value(s.code), rz, true));

    const Two two(make_float2(s.single, 2));
    const Four four(make_float4(s.single, 2, 4, 0.5f));
    CHECK_ON_HOST_TOO(float2(two), make_float2(M::value(M::code(s.single)), 2));
    CHECK_ON_HOST_TOO(two.__x >> 8, M::code(2));
    CHECK_ON_HOST_TOO(float(half2(two).y), 2.0f);
    CHECK_ON_HOST_TOO(float2(Two(make_double2(2, s.real))).y, M::value(M::code(s.real)));
    CHECK_ON_HOST_TOO(float2(Two(half2(h, h))).y, float(One(h)));
    CHECK_ON_HOST_TOO(float2(Two(nv_bfloat162(b, b))).y, float(One(b)));
    CHECK_ON_HOST_TOO(four.__x >> 8, M::code(2) | M::code(4) << 8 | M::code(0.5) << 16);
    CHECK_ON_HOST_TOO(float4(four).x, M::value(M::code(s.single)));
    CHECK_ON_HOST_TOO(float4(four).w, 0.5f);
    CHECK_ON_HOST_TOO(float4(Four(half2(), half2(h, half()))).z, float(One(h)));
  }
};

template <__nv_fp8_interpretation_t kind> struct NumberFunctions {
  using M = Number<kind>;
  static __host__ __device__ unsigned second(unsigned pair) { return M::canonical(pair >> 8); }
  static __host__ __device__ void run(Results &results, Input input) {
    const Sources s(input);
    const bool sat = input.c >> 16 & 1;
    const __nv_saturation_t how = sat ? __NV_SATFINITE : __NV_NOSAT;
    const __half_raw h = {s.bits};
    const __half2_raw hs = {0, s.bits};
    const __nv_bfloat16_raw b = {s.bits};
    const __nv_bfloat162_raw bs = {0, s.bits};
    CHECK_ON_HOST_TOO(M::canonical(__nv_cvt_double_to_fp8(s.real, how, kind)),
                      M::code(s.real, sat));
    CHECK_ON_HOST_TOO(M::canonical(__nv_cvt_float_to_fp8(s.single, how, kind)),
                      M::code(s.single, sat));
    CHECK_ON_HOST_TOO(M::canonical(__nv_cvt_halfraw_to_fp8(h, how, kind)),
                      M::code(binary16.value(s.bits), sat));
    CHECK_ON_HOST_TOO(M::canonical(__nv_cvt_bfloat16raw_to_fp8(b, how, kind)),
                      M::code(bfloat16.value(s.bits), sat));
    CHECK_ON_HOST_TOO(second(__nv_cvt_double2_to_fp8x2(make_double2(0, s.real), how, kind)),
                      M::code(s.real, sat));
    CHECK_ON_HOST_TOO(second(__nv_cvt_float2_to_fp8x2(make_float2(0, s.single), how, kind)),
                      M::code(s.single, sat));
    CHECK_ON_HOST_TOO(second(__nv_cvt_halfraw2_to_fp8x2(hs, how, kind)),
                      M::code(binary16.value(s.bits), sat));
    CHECK_ON_HOST_TOO(second(__nv_cvt_bfloat16raw2_to_fp8x2(bs, how, kind)),
                      M::code(bfloat16.value(s.bits), sat));
    CHECK_ON_HOST_TOO(__nv_cvt_fp8_to_halfraw(s.code, kind).x, binary16.code(M::value(s.code)));
    CHECK_ON_HOST_TOO(__nv_cvt_fp8x2_to_halfraw2(s.bits, kind).y,
                      binary16.code(M::value(s.bits >> 8)));
  }
};

struct ScaleFunctions {
  static __host__ __device__ void run(Results &results, Input input) {
    const Sources s(input);
    const bool sat = input.c >> 16 & 1, up = input.c >> 17 & 1;
    const __nv_saturation_t how = sat ? __NV_SATFINITE : __NV_NOSAT;
    const cudaRoundMode mode = up ? cudaRoundPosInf : cudaRoundZero;
    const __nv_bfloat16_raw b = {s.bits};
    const __nv_bfloat162_raw bs = {0, s.bits};
    CHECK_ON_HOST_TOO(__nv_cvt_double_to_e8m0(s.real, how, mode), Scale::code(s.real, sat, up));
    CHECK_ON_HOST_TOO(__nv_cvt_float_to_e8m0(s.single, how, mode), Scale::code(s.single, sat, up));
    CHECK_ON_HOST_TOO(__nv_cvt_bfloat16raw_to_e8m0(b, how, mode),
                      Scale::code(bfloat16.value(s.bits), sat, up));
    CHECK_ON_HOST_TOO(__nv_cvt_double2_to_e8m0x2(make_double2(0, s.real), how, mode),
                      Scale::code(s.real, sat, up) << 8);
    CHECK_ON_HOST_TOO(__nv_cvt_float2_to_e8m0x2(make_float2(0, s.single), how, mode),
                      Scale::code(s.single, sat, up) << 8);
    CHECK_ON_HOST_TOO(__nv_cvt_bfloat162raw_to_e8m0x2(bs, how, mode),
                      Scale::code(bfloat16.value(s.bits), sat, up) << 8);
    CHECK_ON_HOST_TOO(__nv_cvt_e8m0_to_bf16raw(s.code).x, bfloat16.code(Scale::value(s.code)));
    CHECK_ON_HOST_TOO(__nv_cvt_e8m0x2_to_bf162raw(s.bits).y,
                      bfloat16.code(Scale::value(s.bits >> 8)));
  }
};

int main() {
  const double edges[] = {0, 448, 464, 57344, 61440, 0x1p127, 0x1p-127, 1e300, INFINITY, NAN};
  unsigned code = 0;
  const std::vector<Input> inputs = makeInputs({}, 2048, [&](std::mt19937_64 &random) {
    // Values with four bits after the point are codes, or lie halfway between two.
    const int exponent = random() % 4 ? int(random() % 38) - 20 : int(random() % 270) - 135;
    double real = random() % 8 ? ldexp(1 + random() % 16 / 16.0, exponent) : edges[random() % 10];
    real *= 1 + ldexp(int(random() % 3) - 1, -1 - int(random() % 51));
    const uint64_t bits = random(), integer = int64_t(bits) >> (32 + random() % 32);
    return Input{sameBits<uint64_t>(random() % 2 ? real : -real), integer,
                 random() << 8 | code++ % 256};
  });
  return checkAll<Types<Number<__NV_E4M3>, __nv_fp8_e4m3, __nv_fp8x2_e4m3, __nv_fp8x4_e4m3>>(
             inputs) +
             checkAll<Types<Number<__NV_E5M2>, __nv_fp8_e5m2, __nv_fp8x2_e5m2, __nv_fp8x4_e5m2>>(
                 inputs) +
             checkAll<Types<Scale, __nv_fp8_e8m0, __nv_fp8x2_e8m0, __nv_fp8x4_e8m0>>(inputs) +
             checkAll<NumberFunctions<__NV_E4M3>>(inputs) +
             checkAll<NumberFunctions<__NV_E5M2>>(inputs) + checkAll<ScaleFunctions>(inputs) !=
         0;
}
