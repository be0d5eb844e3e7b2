// half and bfloat16: conversions, comparisons and arithmetic.
// cu2hip-chips: gfx942 gfx1201 gfx1250
#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include "small_format.h"

__host__ __device__ uint64_t keyOfCode(uint16_t code, uint16_t infinity) {
  return (code & 0x7FFF) > infinity ? 0x7FFF : code;
}
__host__ __device__ uint64_t key(half x) { return keyOfCode(sameBits<uint16_t>(x), 0x7C00); }
__host__ __device__ uint64_t key(nv_bfloat16 x) { return keyOfCode(sameBits<uint16_t>(x), 0x7F80); }
__host__ __device__ uint64_t key(half2 v) { return key(v.x) | key(v.y) << 16; }
__host__ __device__ uint64_t key(nv_bfloat162 v) { return key(v.x) | key(v.y) << 16; }

using Real = long double;

Real unit(Real x) { return x >= 1 ? 1 : x > 0 ? x : 0; }
Real relu(Real x) { return x <= 0 ? 0 : x; }
Real greater(Real x, Real y) { return y != y || x > y || (x == y && std::signbit(y)) ? x : y; }

// If it is not exact, the odd neighbour, which rounds to few bits as the exact value does.
Real fused(Real x, Real y, Real z) {
  auto compute = [](Real a, Real b, Real c) { return a * b + c; };
  const Real low = inMode(rd, x, y, z, compute), high = inMode(ru, x, y, z, compute);
  return low != high && sameBits<uint64_t>(low) % 2 ? low : high;
}

template <class One, class Two> struct Model {
  static SmallFormat format() { return std::is_same<One, half>::value ? binary16 : bfloat16; }
  static float of(One x) { return format().value(sameBits<uint16_t>(x)); }
  static One from(Real x, int mode = rn) { return sameBits<One>(uint16_t(format().code(x, mode))); }

  static Two each(Two p, Two q, Two r, Real (*compute)(Real, Real, Real)) {
    return Two(from(compute(of(p.x), of(q.x), of(r.x))), from(compute(of(p.y), of(q.y), of(r.y))));
  }
  static unsigned mask(Two truths) {
    return (of(truths.x) != 0 ? 0xFFFF : 0) | (of(truths.y) != 0 ? 0xFFFF0000 : 0);
  }
  static Two complexMultiplyAdd(Two p, Two q, Two r) {
    return Two(from(fused(-of(p.y), of(q.y), of(from(fused(of(p.x), of(q.x), of(r.x)))))),
               from(fused(of(p.y), of(q.x), of(from(fused(of(p.x), of(q.y), of(r.y)))))));
  }
};

// The pair whose halves are `value`, of the halves x, y and z of p, q and r.
#define PAIR(value) M::each(p, q, r, [](Real x, Real y, Real z) -> Real { return value; })
#define BOTH(holds) (M::mask(PAIR(holds)) == ~0U)
#define ARITHMETIC(one, two, value)                                                                \
  CHECK_ON_HOST_TOO(one(a, b), PAIR(value).x);                                                     \
  CHECK_ON_HOST_TOO(two(p, q), PAIR(value))
#define COMPARISON(one, two, both, bits, holds)                                                    \
  CHECK_ON_HOST_TOO(one(a, b), M::of(PAIR(holds).x) != 0);                                         \
  CHECK_ON_HOST_TOO(two(p, q), PAIR(holds));                                                       \
  CHECK_ON_HOST_TOO(both(p, q), BOTH(holds));                                                      \
  CHECK_ON_HOST_TOO(bits(p, q), M::mask(PAIR(holds)))

// Equal or neighbouring codes, for functions that need not round correctly.
template <class T> __host__ __device__ bool isClose(T got, T wanted) {
  return key(got) - key(wanted) + 1 <= 2;
}

template <class One, class Two> struct Operations {
  using M = Model<One, Two>;
  static __host__ __device__ void run(Results &results, Input input) {
    const Two p = sameBits<Two>(input.a), q = sameBits<Two>(input.b), r = sameBits<Two>(input.c);
    const One a = p.x, b = q.x, c = r.x;
    COMPARISON(__heq, __heq2, __hbeq2, __heq2_mask, x == y);
    COMPARISON(__hequ, __hequ2, __hbequ2, __hequ2_mask, x == y || std::isunordered(x, y));
    COMPARISON(__hne, __hne2, __hbne2, __hne2_mask, x < y || x > y);
    COMPARISON(__hneu, __hneu2, __hbneu2, __hneu2_mask, x < y || x > y || std::isunordered(x, y));
    COMPARISON(__hle, __hle2, __hble2, __hle2_mask, x <= y);
    COMPARISON(__hleu, __hleu2, __hbleu2, __hleu2_mask, x <= y || std::isunordered(x, y));
    COMPARISON(__hge, __hge2, __hbge2, __hge2_mask, x >= y);
    COMPARISON(__hgeu, __hgeu2, __hbgeu2, __hgeu2_mask, x >= y || std::isunordered(x, y));
    COMPARISON(__hlt, __hlt2, __hblt2, __hlt2_mask, x < y);
    COMPARISON(__hltu, __hltu2, __hbltu2, __hltu2_mask, x < y || std::isunordered(x, y));
    COMPARISON(__hgt, __hgt2, __hbgt2, __hgt2_mask, x > y);
    COMPARISON(__hgtu, __hgtu2, __hbgtu2, __hgtu2_mask, x > y || std::isunordered(x, y));
    CHECK_ON_HOST_TOO(a == b, M::of(a) == M::of(b));
    CHECK_ON_HOST_TOO(p == q, BOTH(x == y));
    CHECK_ON_HOST_TOO(a != b, M::of(a) != M::of(b));
    CHECK_ON_HOST_TOO(p != q, BOTH(x != y));
    CHECK_ON_HOST_TOO(a <= b, M::of(a) <= M::of(b));
    CHECK_ON_HOST_TOO(p <= q, BOTH(x <= y));
    CHECK_ON_HOST_TOO(a >= b, M::of(a) >= M::of(b));
    CHECK_ON_HOST_TOO(p >= q, BOTH(x >= y));
    CHECK_ON_HOST_TOO(a < b, M::of(a) < M::of(b));
    CHECK_ON_HOST_TOO(p < q, BOTH(x < y));
    CHECK_ON_HOST_TOO(a > b, M::of(a) > M::of(b));
    CHECK_ON_HOST_TOO(p > q, BOTH(x > y));
    CHECK_ON_HOST_TOO(__hisinf(a), std::isinf(M::of(a)) ? (M::of(a) < 0 ? -1 : 1) : 0);
    CHECK_ON_HOST_TOO(__hisnan2(p), PAIR(x != x));

    ARITHMETIC(__hadd_rn, __hadd2_rn, x + y);
    ARITHMETIC(__hadd_sat, __hadd2_sat, unit(x + y));
    ARITHMETIC(__hsub_rn, __hsub2_rn, x - y);
    ARITHMETIC(__hsub_sat, __hsub2_sat, unit(x - y));
    ARITHMETIC(__hmul_rn, __hmul2_rn, x * y);
    ARITHMETIC(__hmul_sat, __hmul2_sat, unit(x * y));
    ARITHMETIC(__hmax, __hmax2, greater(x, y));
    ARITHMETIC(__hmax_nan, __hmax2_nan, std::isunordered(x, y) ? NAN : greater(x, y));
    ARITHMETIC(__hmin, __hmin2, -greater(-x, -y));
    ARITHMETIC(__hmin_nan, __hmin2_nan, std::isunordered(x, y) ? NAN : -greater(-x, -y));
    CHECK(__hfma(a, b, c), PAIR(fused(x, y, z)).x);
    CHECK(__hfma2(p, q, r), PAIR(fused(x, y, z)));
    CHECK(__hfma_sat(a, b, c), PAIR(unit(fused(x, y, z))).x);
    CHECK(__hfma2_sat(p, q, r), PAIR(unit(fused(x, y, z))));
    CHECK(__hfma_relu(a, b, c), PAIR(relu(fused(x, y, z))).x);
    CHECK(__hfma2_relu(p, q, r), PAIR(relu(fused(x, y, z))));
    CHECK(__hcmadd(p, q, r), M::complexMultiplyAdd(p, q, r));
    CHECK(__hadd(__hmul_rn(a, b), c), M::from(Real(M::of(PAIR(x * y).x)) + M::of(c)));

    CHECK(isClose(htanh(a), One(float(tanh(double(float(a)))))), true);
    CHECK(htanh_approx(a) - htanh(a) > One(0.01f), false);
    CHECK(key(h2tanh(p)) == key(Two(htanh(p.x), htanh(p.y))), true);
    CHECK(key(h2tanh_approx(p)) == key(Two(htanh_approx(p.x), htanh_approx(p.y))), true);
  }
};

template <class To, class From> __host__ __device__ To assigned(From value) {
  To to;
  to = value;
  return to;
}

struct HalfConversions {
  using M = Model<half, half2>;
  static __host__ __device__ void run(Results &results, Input input) {
    const half a = sameBits<half>(input.a);
    const uint64_t n = input.b;
    const double real = sameBits<double>(input.c);
    CHECK(__half2short_rn(a), saturated<short>(M::of(a), rn, false));
    CHECK_ON_HOST_TOO(__half2short_rz(a), saturated<short>(M::of(a), rz, false));
    CHECK(__half2short_rd(a), saturated<short>(M::of(a), rd, false));
    CHECK(__half2short_ru(a), saturated<short>(M::of(a), ru, false));
    CHECK_ON_HOST_TOO(__short2half_rn(n), M::from((short)n, rn));
    CHECK_ON_HOST_TOO(__short2half_rz(n), M::from((short)n, rz));
    CHECK_ON_HOST_TOO(__short2half_rd(n), M::from((short)n, rd));
    CHECK_ON_HOST_TOO(__short2half_ru(n), M::from((short)n, ru));
    CHECK(__half2ushort_rn(a), saturated<unsigned short>(M::of(a), rn, false));
    CHECK_ON_HOST_TOO(__half2ushort_rz(a), saturated<unsigned short>(M::of(a), rz, false));
    CHECK(__half2ushort_rd(a), saturated<unsigned short>(M::of(a), rd, false));
    CHECK(__half2ushort_ru(a), saturated<unsigned short>(M::of(a), ru, false));
    CHECK_ON_HOST_TOO(__ushort2half_rn(n), M::from((unsigned short)n, rn));
    CHECK_ON_HOST_TOO(__ushort2half_rz(n), M::from((unsigned short)n, rz));
    CHECK_ON_HOST_TOO(__ushort2half_rd(n), M::from((unsigned short)n, rd));
    CHECK_ON_HOST_TOO(__ushort2half_ru(n), M::from((unsigned short)n, ru));
    CHECK(__half2int_rn(a), saturated<int>(M::of(a), rn, false));
    CHECK_ON_HOST_TOO(__half2int_rz(a), saturated<int>(M::of(a), rz, false));
    CHECK(__half2int_rd(a), saturated<int>(M::of(a), rd, false));
    CHECK(__half2int_ru(a), saturated<int>(M::of(a), ru, false));
    CHECK_ON_HOST_TOO(__int2half_rn(n), M::from((int)n, rn));
    CHECK_ON_HOST_TOO(__int2half_rz(n), M::from((int)n, rz));
    CHECK_ON_HOST_TOO(__int2half_rd(n), M::from((int)n, rd));
    CHECK_ON_HOST_TOO(__int2half_ru(n), M::from((int)n, ru));
    CHECK(__half2uint_rn(a), saturated<unsigned>(M::of(a), rn, false));
    CHECK_ON_HOST_TOO(__half2uint_rz(a), saturated<unsigned>(M::of(a), rz, false));
    CHECK(__half2uint_rd(a), saturated<unsigned>(M::of(a), rd, false));
    CHECK(__half2uint_ru(a), saturated<unsigned>(M::of(a), ru, false));
    CHECK_ON_HOST_TOO(__uint2half_rn(n), M::from((unsigned)n, rn));
    CHECK_ON_HOST_TOO(__uint2half_rz(n), M::from((unsigned)n, rz));
    CHECK_ON_HOST_TOO(__uint2half_rd(n), M::from((unsigned)n, rd));
    CHECK_ON_HOST_TOO(__uint2half_ru(n), M::from((unsigned)n, ru));
    CHECK(__half2ll_rn(a), saturated<long long>(M::of(a), rn, true));
    CHECK_ON_HOST_TOO(__half2ll_rz(a), saturated<long long>(M::of(a), rz, true));
    CHECK(__half2ll_rd(a), saturated<long long>(M::of(a), rd, true));
    CHECK(__half2ll_ru(a), saturated<long long>(M::of(a), ru, true));
    CHECK_ON_HOST_TOO(__ll2half_rn(n), M::from((long long)n, rn));
    CHECK_ON_HOST_TOO(__ll2half_rz(n), M::from((long long)n, rz));
    CHECK_ON_HOST_TOO(__ll2half_rd(n), M::from((long long)n, rd));
    CHECK_ON_HOST_TOO(__ll2half_ru(n), M::from((long long)n, ru));
    CHECK(__half2ull_rn(a), saturated<unsigned long long>(M::of(a), rn, true));
    CHECK_ON_HOST_TOO(__half2ull_rz(a), saturated<unsigned long long>(M::of(a), rz, true));
    CHECK(__half2ull_rd(a), saturated<unsigned long long>(M::of(a), rd, true));
    CHECK(__half2ull_ru(a), saturated<unsigned long long>(M::of(a), ru, true));
    CHECK_ON_HOST_TOO(__ull2half_rn(n), M::from((unsigned long long)n, rn));
    CHECK_ON_HOST_TOO(__ull2half_rz(n), M::from((unsigned long long)n, rz));
    CHECK_ON_HOST_TOO(__ull2half_rd(n), M::from((unsigned long long)n, rd));
    CHECK_ON_HOST_TOO(__ull2half_ru(n), M::from((unsigned long long)n, ru));
    CHECK_ON_HOST_TOO(__half2char_rz(a), saturated<signed char>(M::of(a), rz, false));
    CHECK_ON_HOST_TOO(__half2uchar_rz(a), saturated<unsigned char>(M::of(a), rz, false));
    CHECK_ON_HOST_TOO(half(real), M::from(real));
    CHECK_ON_HOST_TOO(half(int(n)), M::from(int(n)));
    CHECK_ON_HOST_TOO(half(unsigned(n)), M::from(unsigned(n)));
    CHECK_ON_HOST_TOO(half(long(n)), M::from(long(n)));
    CHECK_ON_HOST_TOO(half(n), M::from(n));
    CHECK_ON_HOST_TOO(assigned<half>(real), M::from(real));
    CHECK(assigned<half>(int(n)), M::from(int(n)));
    CHECK(assigned<half>(n), M::from(n));
    CHECK_ON_HOST_TOO(__float2half(real), M::from(float(real), rn));
    CHECK_ON_HOST_TOO(__float2half_rn(float(real)), M::from(float(real), rn));
    CHECK_ON_HOST_TOO(__float2half_rz(float(real)), M::from(float(real), rz));
    CHECK_ON_HOST_TOO(__float2half_rd(float(real)), M::from(float(real), rd));
    CHECK_ON_HOST_TOO(__float2half_ru(float(real)), M::from(float(real), ru));
    CHECK_ON_HOST_TOO(__double2half(real), M::from(real));

    const __half_raw raw = {uint16_t(n)};
    const __half2_raw rawPair = {uint16_t(n), uint16_t(input.a)};
    CHECK_ON_HOST_TOO(half(raw), sameBits<half>(n));
    CHECK_ON_HOST_TOO(half2(rawPair), half2(sameBits<half>(n), a));
    CHECK_ON_HOST_TOO(static_cast<__half_raw>(a).x, uint16_t(input.a));
    CHECK_ON_HOST_TOO(static_cast<__half2_raw>(half2(raw, a)).y, uint16_t(input.a));
  }
};

struct BfloatConversions {
  using M = Model<nv_bfloat16, nv_bfloat162>;
  static __host__ __device__ void run(Results &results, Input input) {
    const nv_bfloat16 a = sameBits<nv_bfloat16>(input.a);
    const uint64_t n = input.b;
    const double real = sameBits<double>(input.c);
    CHECK(__bfloat162short_rn(a), saturated<short>(M::of(a), rn, false));
    CHECK_ON_HOST_TOO(__bfloat162short_rz(a), saturated<short>(M::of(a), rz, false));
    CHECK(__bfloat162short_rd(a), saturated<short>(M::of(a), rd, false));
    CHECK(__bfloat162short_ru(a), saturated<short>(M::of(a), ru, false));
    CHECK_ON_HOST_TOO(__short2bfloat16_rn(n), M::from((short)n, rn));
    CHECK(__short2bfloat16_rz(n), M::from((short)n, rz));
    CHECK(__short2bfloat16_rd(n), M::from((short)n, rd));
    CHECK(__short2bfloat16_ru(n), M::from((short)n, ru));
    CHECK(__bfloat162ushort_rn(a), saturated<unsigned short>(M::of(a), rn, false));
    CHECK_ON_HOST_TOO(__bfloat162ushort_rz(a), saturated<unsigned short>(M::of(a), rz, false));
    CHECK(__bfloat162ushort_rd(a), saturated<unsigned short>(M::of(a), rd, false));
    CHECK(__bfloat162ushort_ru(a), saturated<unsigned short>(M::of(a), ru, false));
    CHECK_ON_HOST_TOO(__ushort2bfloat16_rn(n), M::from((unsigned short)n, rn));
    CHECK(__ushort2bfloat16_rz(n), M::from((unsigned short)n, rz));
    CHECK(__ushort2bfloat16_rd(n), M::from((unsigned short)n, rd));
    CHECK(__ushort2bfloat16_ru(n), M::from((unsigned short)n, ru));
    CHECK(__bfloat162int_rn(a), saturated<int>(M::of(a), rn, false));
    CHECK_ON_HOST_TOO(__bfloat162int_rz(a), saturated<int>(M::of(a), rz, false));
    CHECK(__bfloat162int_rd(a), saturated<int>(M::of(a), rd, false));
    CHECK(__bfloat162int_ru(a), saturated<int>(M::of(a), ru, false));
    CHECK_ON_HOST_TOO(__int2bfloat16_rn(n), M::from((int)n, rn));
    CHECK(__int2bfloat16_rz(n), M::from((int)n, rz));
    CHECK(__int2bfloat16_rd(n), M::from((int)n, rd));
    CHECK(__int2bfloat16_ru(n), M::from((int)n, ru));
    CHECK(__bfloat162uint_rn(a), saturated<unsigned>(M::of(a), rn, false));
    CHECK_ON_HOST_TOO(__bfloat162uint_rz(a), saturated<unsigned>(M::of(a), rz, false));
    CHECK(__bfloat162uint_rd(a), saturated<unsigned>(M::of(a), rd, false));
    CHECK(__bfloat162uint_ru(a), saturated<unsigned>(M::of(a), ru, false));
    CHECK_ON_HOST_TOO(__uint2bfloat16_rn(n), M::from((unsigned)n, rn));
    CHECK(__uint2bfloat16_rz(n), M::from((unsigned)n, rz));
    CHECK(__uint2bfloat16_rd(n), M::from((unsigned)n, rd));
    CHECK(__uint2bfloat16_ru(n), M::from((unsigned)n, ru));
    CHECK(__bfloat162ll_rn(a), saturated<long long>(M::of(a), rn, true));
    CHECK_ON_HOST_TOO(__bfloat162ll_rz(a), saturated<long long>(M::of(a), rz, true));
    CHECK(__bfloat162ll_rd(a), saturated<long long>(M::of(a), rd, true));
    CHECK(__bfloat162ll_ru(a), saturated<long long>(M::of(a), ru, true));
    CHECK_ON_HOST_TOO(__ll2bfloat16_rn(n), M::from((long long)n, rn));
    CHECK(__ll2bfloat16_rz(n), M::from((long long)n, rz));
    CHECK(__ll2bfloat16_rd(n), M::from((long long)n, rd));
    CHECK(__ll2bfloat16_ru(n), M::from((long long)n, ru));
    CHECK(__bfloat162ull_rn(a), saturated<unsigned long long>(M::of(a), rn, true));
    CHECK_ON_HOST_TOO(__bfloat162ull_rz(a), saturated<unsigned long long>(M::of(a), rz, true));
    CHECK(__bfloat162ull_rd(a), saturated<unsigned long long>(M::of(a), rd, true));
    CHECK(__bfloat162ull_ru(a), saturated<unsigned long long>(M::of(a), ru, true));
    CHECK_ON_HOST_TOO(__ull2bfloat16_rn(n), M::from((unsigned long long)n, rn));
    CHECK(__ull2bfloat16_rz(n), M::from((unsigned long long)n, rz));
    CHECK(__ull2bfloat16_rd(n), M::from((unsigned long long)n, rd));
    CHECK(__ull2bfloat16_ru(n), M::from((unsigned long long)n, ru));
    CHECK_ON_HOST_TOO(__bfloat162char_rz(a), saturated<signed char>(M::of(a), rz, false));
    CHECK_ON_HOST_TOO(__bfloat162uchar_rz(a), saturated<unsigned char>(M::of(a), rz, false));
    CHECK_ON_HOST_TOO(nv_bfloat16(real), M::from(real));
    CHECK_ON_HOST_TOO(nv_bfloat16(int(n)), M::from(int(n)));
    CHECK_ON_HOST_TOO(nv_bfloat16(unsigned(n)), M::from(unsigned(n)));
    CHECK_ON_HOST_TOO(nv_bfloat16(long(n)), M::from(long(n)));
    CHECK_ON_HOST_TOO(nv_bfloat16(n), M::from(n));
    CHECK_ON_HOST_TOO(assigned<nv_bfloat16>(real), M::from(real));
    CHECK(assigned<nv_bfloat16>(int(n)), M::from(int(n)));
    CHECK(assigned<nv_bfloat16>(n), M::from(n));
    CHECK_ON_HOST_TOO(nv_bfloat16(half(real)), M::from(float(half(real))));
    CHECK_ON_HOST_TOO(__float2bfloat16_rn(float(real)), M::from(float(real), rn));
    CHECK_ON_HOST_TOO(__float2bfloat16_rz(float(real)), M::from(float(real), rz));
    CHECK_ON_HOST_TOO(__float2bfloat16_rd(float(real)), M::from(float(real), rd));
    CHECK_ON_HOST_TOO(__float2bfloat16_ru(float(real)), M::from(float(real), ru));
    CHECK_ON_HOST_TOO(__double2bfloat16(real), M::from(real));
    CHECK_ON_HOST_TOO(__float2bfloat162_rn(float(real)).y, M::from(float(real)));
    CHECK_ON_HOST_TOO(__floats2bfloat162_rn(float(real), 1),
                      nv_bfloat162(M::from(float(real)), M::from(1)));
    CHECK_ON_HOST_TOO(make_bfloat162(a, CUDART_ONE_BF16), nv_bfloat162(a, M::from(1)));
  }
};

std::vector<Input> operandsOf(const SmallFormat &format) {
  std::vector<uint64_t> edges;
  const unsigned one = format.code(1),
                 codes[] = {0,     0x8000, 1, one, format.end - 1, format.end, format.end | 0x8000,
                            0x7FFF};
  for (unsigned code : codes)
    edges.push_back(code | (code == one ? 0x8000 : one) << 16);
  std::vector<Input> inputs = makeInputs(edges, 1000, [&](std::mt19937_64 &random) {
    auto near = [&] { return (one - 1024 + random() % 2048) | (random() & 0x8000); };
    auto pair = [&] { return random() % 4 ? near() | near() << 16 : random(); };
    return Input{pair(), pair(), pair()};
  });
  // Products halfway between two values, and addends too small to show in a float.
  for (unsigned addend : {0x0001, 0x8001})
    for (unsigned factor : {one + 1, one + 3})
      inputs.push_back({format.code(1.5), factor, addend});
  return inputs;
}

std::vector<Input> sourcesOf(const SmallFormat &format) {
  std::vector<Input> inputs = makeInputs({}, 3000, [&](std::mt19937_64 &random) {
    // A value of the format, or halfway to the next, moved by a few bits of a float or a double.
    const unsigned ends[] = {unsigned(random() % format.end), unsigned(random() % 4),
                             format.end - 1};
    const unsigned code = ends[random() % 8 ? 0 : 1 + random() % 2];
    const double base = double(format.magnitude(code) + format.magnitude(code + random() % 2)) / 2;
    const double real = base * (1 + ldexp(int(random() % 3) - 1, -int(random() % 52)));
    const uint64_t bits = patchyBits(random), integer = bits >> random() % 64;
    return Input{random(), random() % 2 ? integer : 0 - integer,
                 sameBits<uint64_t>(random() % 2 ? real : -real)};
  });
  for (double real : {0.0, double(INFINITY), double(NAN), 1e300, 1e-300, 65520.0})
    for (double x : {real, -real})
      inputs.push_back({format.code(x), 1ULL << 63, sameBits<uint64_t>(x)});
  return inputs;
}

int main() {
  return checkAll<Operations<half, half2>>(operandsOf(binary16)) +
             checkAll<Operations<nv_bfloat16, nv_bfloat162>>(operandsOf(bfloat16)) +
             checkAll<HalfConversions>(sourcesOf(binary16)) +
             checkAll<BfloatConversions>(sourcesOf(bfloat16)) !=
         0;
}
