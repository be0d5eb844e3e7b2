// Directed rounding against the host's hardware, and conversions that saturate.
// cu2hip-chips: gfx1201 gfx1250
#include "check.h"

#define ROUNDED(mode, value) inMode(mode, a, b, c, [](auto x, auto y, auto z) { return value; })

struct Floats {
  static __host__ __device__ void run(Results &results, Input input) {
    const float a = sameBits<float>(input.a), b = sameBits<float>(input.b);
    const float c = sameBits<float>(input.c);
    CHECK(__fadd_rn(a, b), ROUNDED(rn, x + y));
    CHECK(__fadd_rz(a, b), ROUNDED(rz, x + y));
    CHECK(__fadd_rd(a, b), ROUNDED(rd, x + y));
    CHECK(__fadd_ru(a, b), ROUNDED(ru, x + y));
    CHECK(__fsub_rn(a, b), ROUNDED(rn, x - y));
    CHECK(__fsub_rz(a, b), ROUNDED(rz, x - y));
    CHECK(__fsub_rd(a, b), ROUNDED(rd, x - y));
    CHECK(__fsub_ru(a, b), ROUNDED(ru, x - y));
    CHECK(__fmul_rn(a, b), ROUNDED(rn, x * y));
    CHECK(__fmul_rz(a, b), ROUNDED(rz, x * y));
    CHECK(__fmul_rd(a, b), ROUNDED(rd, x * y));
    CHECK(__fmul_ru(a, b), ROUNDED(ru, x * y));
    CHECK(__fdiv_rn(a, b), ROUNDED(rn, x / y));
    CHECK(__fdiv_rz(a, b), ROUNDED(rz, x / y));
    CHECK(__fdiv_rd(a, b), ROUNDED(rd, x / y));
    CHECK(__fdiv_ru(a, b), ROUNDED(ru, x / y));
    CHECK(__frcp_rn(a), ROUNDED(rn, 1 / x));
    CHECK(__frcp_rz(a), ROUNDED(rz, 1 / x));
    CHECK(__frcp_rd(a), ROUNDED(rd, 1 / x));
    CHECK(__frcp_ru(a), ROUNDED(ru, 1 / x));
    CHECK(__fsqrt_rn(a), ROUNDED(rn, std::sqrt(x)));
    CHECK(__fsqrt_rz(a), ROUNDED(rz, std::sqrt(x)));
    CHECK(__fsqrt_rd(a), ROUNDED(rd, std::sqrt(x)));
    CHECK(__fsqrt_ru(a), ROUNDED(ru, std::sqrt(x)));
    CHECK(__fmaf_rn(a, b, c), ROUNDED(rn, std::fma(x, y, z)));
    CHECK(__fmaf_rz(a, b, c), ROUNDED(rz, std::fma(x, y, z)));
    CHECK(__fmaf_rd(a, b, c), ROUNDED(rd, std::fma(x, y, z)));
    CHECK(__fmaf_ru(a, b, c), ROUNDED(ru, std::fma(x, y, z)));
    CHECK(__fmaf_ieee_rn(a, b, c), ROUNDED(rn, std::fma(x, y, z)));
    CHECK(__fmaf_ieee_rz(a, b, c), ROUNDED(rz, std::fma(x, y, z)));
    CHECK(__fmaf_ieee_rd(a, b, c), ROUNDED(rd, std::fma(x, y, z)));
    CHECK(__fmaf_ieee_ru(a, b, c), ROUNDED(ru, std::fma(x, y, z)));

    CHECK(__float2int_rn(a), saturated<int>(a, rn, false));
    CHECK(__float2int_rz(a), saturated<int>(a, rz, false));
    CHECK(__float2int_rd(a), saturated<int>(a, rd, false));
    CHECK(__float2int_ru(a), saturated<int>(a, ru, false));
    CHECK(__float2uint_rn(a), saturated<unsigned>(a, rn, false));
    CHECK(__float2uint_rz(a), saturated<unsigned>(a, rz, false));
    CHECK(__float2uint_rd(a), saturated<unsigned>(a, rd, false));
    CHECK(__float2uint_ru(a), saturated<unsigned>(a, ru, false));
    CHECK(__float2ll_rn(a), saturated<long long>(a, rn, true));
    CHECK(__float2ll_rz(a), saturated<long long>(a, rz, true));
    CHECK(__float2ll_rd(a), saturated<long long>(a, rd, true));
    CHECK(__float2ll_ru(a), saturated<long long>(a, ru, true));
    CHECK(__float2ull_rn(a), saturated<unsigned long long>(a, rn, true));
    CHECK(__float2ull_rz(a), saturated<unsigned long long>(a, rz, true));
    CHECK(__float2ull_rd(a), saturated<unsigned long long>(a, rd, true));
    CHECK(__float2ull_ru(a), saturated<unsigned long long>(a, ru, true));

    // A product and a sum stay apart, whichever of them is the intrinsic.
    CHECK(__fmul_rn(b, c) + a, ROUNDED(rn, y * z) + a);
    CHECK(__fadd_rn(a * c, b), ROUNDED(rn, x * z) + b);

    CHECK(__frsqrt_rn(a), float(1 / sqrtl(a)));
    CHECK(__saturatef(a), a >= 1 ? 1 : a > 0 ? a : 0);
    const float2 p = make_float2(a, -a), q = make_float2(b, b), r = make_float2(c, c);
    CHECK(__fadd2_rn(p, q), make_float2(ROUNDED(rn, x + y), ROUNDED(rn, -x + y)));
    CHECK(__fadd2_rz(p, q), make_float2(ROUNDED(rz, x + y), ROUNDED(rz, -x + y)));
    CHECK(__fadd2_rd(p, q), make_float2(ROUNDED(rd, x + y), ROUNDED(rd, -x + y)));
    CHECK(__fadd2_ru(p, q), make_float2(ROUNDED(ru, x + y), ROUNDED(ru, -x + y)));
    CHECK(__fmul2_rn(p, q), make_float2(ROUNDED(rn, x * y), ROUNDED(rn, -x * y)));
    CHECK(__fmul2_rz(p, q), make_float2(ROUNDED(rz, x * y), ROUNDED(rz, -x * y)));
    CHECK(__fmul2_rd(p, q), make_float2(ROUNDED(rd, x * y), ROUNDED(rd, -x * y)));
    CHECK(__fmul2_ru(p, q), make_float2(ROUNDED(ru, x * y), ROUNDED(ru, -x * y)));
    CHECK(__ffma2_rn(p, q, r),
          make_float2(ROUNDED(rn, std::fma(x, y, z)), ROUNDED(rn, std::fma(-x, y, z))));
    CHECK(__ffma2_rz(p, q, r),
          make_float2(ROUNDED(rz, std::fma(x, y, z)), ROUNDED(rz, std::fma(-x, y, z))));
    CHECK(__ffma2_rd(p, q, r),
          make_float2(ROUNDED(rd, std::fma(x, y, z)), ROUNDED(rd, std::fma(-x, y, z))));
    CHECK(__ffma2_ru(p, q, r),
          make_float2(ROUNDED(ru, std::fma(x, y, z)), ROUNDED(ru, std::fma(-x, y, z))));
  }
};

struct Doubles {
  static __host__ __device__ void run(Results &results, Input input) {
    const double a = sameBits<double>(input.a), b = sameBits<double>(input.b);
    const double c = sameBits<double>(input.c);
    CHECK(__dadd_rn(a, b), ROUNDED(rn, x + y));
    CHECK(__dadd_rz(a, b), ROUNDED(rz, x + y));
    CHECK(__dadd_rd(a, b), ROUNDED(rd, x + y));
    CHECK(__dadd_ru(a, b), ROUNDED(ru, x + y));
    CHECK(__dsub_rn(a, b), ROUNDED(rn, x - y));
    CHECK(__dsub_rz(a, b), ROUNDED(rz, x - y));
    CHECK(__dsub_rd(a, b), ROUNDED(rd, x - y));
    CHECK(__dsub_ru(a, b), ROUNDED(ru, x - y));
    CHECK(__dmul_rn(a, b), ROUNDED(rn, x * y));
    CHECK(__dmul_rz(a, b), ROUNDED(rz, x * y));
    CHECK(__dmul_rd(a, b), ROUNDED(rd, x * y));
    CHECK(__dmul_ru(a, b), ROUNDED(ru, x * y));
    CHECK(__ddiv_rn(a, b), ROUNDED(rn, x / y));
    CHECK(__ddiv_rz(a, b), ROUNDED(rz, x / y));
    CHECK(__ddiv_rd(a, b), ROUNDED(rd, x / y));
    CHECK(__ddiv_ru(a, b), ROUNDED(ru, x / y));
    CHECK(__drcp_rn(a), ROUNDED(rn, 1 / x));
    CHECK(__drcp_rz(a), ROUNDED(rz, 1 / x));
    CHECK(__drcp_rd(a), ROUNDED(rd, 1 / x));
    CHECK(__drcp_ru(a), ROUNDED(ru, 1 / x));
    CHECK(__dsqrt_rn(a), ROUNDED(rn, std::sqrt(x)));
    CHECK(__dsqrt_rz(a), ROUNDED(rz, std::sqrt(x)));
    CHECK(__dsqrt_rd(a), ROUNDED(rd, std::sqrt(x)));
    CHECK(__dsqrt_ru(a), ROUNDED(ru, std::sqrt(x)));
    CHECK(__fma_rn(a, b, c), ROUNDED(rn, std::fma(x, y, z)));
    CHECK(__fma_rz(a, b, c), ROUNDED(rz, std::fma(x, y, z)));
    CHECK(__fma_rd(a, b, c), ROUNDED(rd, std::fma(x, y, z)));
    CHECK(__fma_ru(a, b, c), ROUNDED(ru, std::fma(x, y, z)));

    CHECK(__double2float_rz(a), float(ROUNDED(rz, float(x))));
    CHECK(__double2float_rd(a), float(ROUNDED(rd, float(x))));
    CHECK(__double2float_ru(a), float(ROUNDED(ru, float(x))));
    const auto bits = unsigned(sameBits<uint64_t>(a) >> 20);
    const auto word = int(bits);
    // Each is exact as a double, which the host then rounds.
    [&](double a) {
      CHECK(__int2float_rz(word), float(ROUNDED(rz, float(x))));
      CHECK(__int2float_rd(word), float(ROUNDED(rd, float(x))));
      CHECK(__int2float_ru(word), float(ROUNDED(ru, float(x))));
    }(word);
    [&](double a) {
      CHECK(__uint2float_rz(bits), float(ROUNDED(rz, float(x))));
      CHECK(__uint2float_rd(bits), float(ROUNDED(rd, float(x))));
      CHECK(__uint2float_ru(bits), float(ROUNDED(ru, float(x))));
    }(bits);

    CHECK(__double2int_rn(a), saturated<int>(a, rn, true));
    CHECK(__double2int_rz(a), saturated<int>(a, rz, true));
    CHECK(__double2int_rd(a), saturated<int>(a, rd, true));
    CHECK(__double2int_ru(a), saturated<int>(a, ru, true));
    CHECK(__double2uint_rn(a), saturated<unsigned>(a, rn, true));
    CHECK(__double2uint_rz(a), saturated<unsigned>(a, rz, true));
    CHECK(__double2uint_rd(a), saturated<unsigned>(a, rd, true));
    CHECK(__double2uint_ru(a), saturated<unsigned>(a, ru, true));
    CHECK(__double2ll_rn(a), saturated<long long>(a, rn, true));
    CHECK(__double2ll_rz(a), saturated<long long>(a, rz, true));
    CHECK(__double2ll_rd(a), saturated<long long>(a, rd, true));
    CHECK(__double2ll_ru(a), saturated<long long>(a, ru, true));
    CHECK(__double2ull_rn(a), saturated<unsigned long long>(a, rn, true));
    CHECK(__double2ull_rz(a), saturated<unsigned long long>(a, rz, true));
    CHECK(__double2ull_rd(a), saturated<unsigned long long>(a, rd, true));
    CHECK(__double2ull_ru(a), saturated<unsigned long long>(a, ru, true));

    // A product and a sum stay apart, whichever of them is the intrinsic.
    CHECK(__dmul_rn(b, c) + a, ROUNDED(rn, y * z) + a);
    CHECK(__dadd_rn(a * c, b), ROUNDED(rn, x * z) + b);
  }
};

template <class Real, class Bits> std::vector<Input> inputsOf() {
  using Limits = std::numeric_limits<Real>;
  auto bitsOf = [](Real x) -> uint64_t { return sameBits<Bits>(x); };
  std::vector<uint64_t> edges = {bitsOf(Limits::quiet_NaN()), bitsOf(Real(0x1p31)),
                                 bitsOf(Real(0x1p63))};
  for (Real x : {Real(0), Real(2.5), Limits::denorm_min(), Limits::max(), Limits::infinity()})
    edges.insert(edges.end(), {bitsOf(x), bitsOf(-x)});

  return makeInputs(edges, 12000, [&](std::mt19937_64 &random) {
    // Exponents lie anywhere, or near enough to 0 and to each other for operands to interact.
    const int spread = random() % 2 ? Limits::max_exponent + Limits::digits : 2 + random() % 70;
    auto draw = [&](int center, int range) {
      const Real fraction =
          1 + Real(patchyBits(random) % (1ULL << (Limits::digits - 1))) * Limits::epsilon();
      const int exponent = center + int(random() % (2 * range)) - range;
      return std::ldexp(random() % 2 ? fraction : -fraction, exponent);
    };
    const Real a = draw(0, spread), b = draw(0, spread), product = a * b;
    const Real near = std::isnormal(product) ? draw(std::ilogb(product), 3 * Limits::digits) : a;
    const Real addends[] = {near, near, -product, draw(0, spread)};
    return Input{bitsOf(a), bitsOf(b), bitsOf(addends[random() % 4])};
  });
}

int main() {
  return checkAll<Floats>(inputsOf<float, uint32_t>()) +
             checkAll<Doubles>(inputsOf<double, uint64_t>()) !=
         0;
}
