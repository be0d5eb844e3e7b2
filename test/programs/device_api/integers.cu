// SIMD-in-a-word, dot products, DPX and the small integer intrinsics.
// cu2hip-chips: gfx803 gfx1030 gfx1201
#include "check.h"

#include <algorithm>

using ll = long long;
using ull = unsigned long long;

// The word whose lanes are `value`, of the lanes x, y and z of a, b and c.
#define LANES(Lane, value) lanes<Lane>(a, b, c, [](ll x, ll y, ll z) -> ll { return value; })

template <class Lane> struct Word {
  Lane at[4 / sizeof(Lane)];
};

template <class Lane>
unsigned lanes(unsigned a, unsigned b, unsigned c, ll (*compute)(ll, ll, ll)) {
  Word<Lane> x = sameBits<Word<Lane>>(a), y = sameBits<Word<Lane>>(b), z = sameBits<Word<Lane>>(c);
  for (size_t i = 0; i < 4 / sizeof(Lane); ++i)
    x.at[i] = Lane(compute(x.at[i], y.at[i], z.at[i]));
  return sameBits<unsigned>(x);
}

template <class Lane> ll fit(ll x) { return saturated<Lane>(x, rn, false); }
ll relu(ll x) { return std::max(x, 0LL); }

template <class Lane> unsigned distance(unsigned a, unsigned b) {
  unsigned sum = 0;
  for (size_t i = 0; i < 4 / sizeof(Lane); ++i)
    sum += abs(sameBits<Word<Lane>>(a).at[i] - sameBits<Word<Lane>>(b).at[i]);
  return sum;
}

template <class Lane, class Byte> unsigned dot(unsigned a, unsigned b, ll sum, int first) {
  for (size_t i = 0; i < 4 / sizeof(Lane); ++i)
    sum += ll(sameBits<Word<Lane>>(a).at[i]) * sameBits<Word<Byte>>(b).at[first + i];
  return unsigned(sum);
}

template <class T> T reversed(T x) {
  std::reverse(reinterpret_cast<char *>(&x), reinterpret_cast<char *>(&x + 1));
  return x;
}

int onesIn(ull x) { return x ? int(x % 2) + onesIn(x / 2) : 0; }
int firstOne(ull x) { return x == 0 ? 0 : x % 2 ? 1 : 1 + firstOne(x / 2); }

unsigned nthOne(unsigned mask, int base, int offset) {
  if (offset == 0)
    return mask >> base & 1 ? base : ~0U;
  for (int bit = base, left = abs(offset); bit >= 0 && bit < 32; bit += offset > 0 ? 1 : -1)
    if (mask >> bit & 1 && --left == 0)
      return bit;
  return ~0U;
}

struct Simd {
  static __host__ __device__ void run(Results &results, Input input) {
    const unsigned a = input.a, b = input.b, c = input.c;
    CHECK(__vabs2(a), LANES(int16_t, llabs(x)));
    CHECK(__vabsss2(a), LANES(int16_t, fit<int16_t>(llabs(x))));
    CHECK(__vneg2(a), LANES(int16_t, -x));
    CHECK(__vnegss2(a), LANES(int16_t, fit<int16_t>(-x)));
    CHECK(__vadd2(a, b), LANES(uint16_t, x + y));
    CHECK(__vsub2(a, b), LANES(uint16_t, x - y));
    CHECK(__vhaddu2(a, b), LANES(uint16_t, (x + y) / 2));
    CHECK(__vcmpeq2(a, b), LANES(uint16_t, -(x == y)));
    CHECK(__vseteq2(a, b), LANES(uint16_t, x == y));
    CHECK(__vcmpne2(a, b), LANES(uint16_t, -(x != y)));
    CHECK(__vsetne2(a, b), LANES(uint16_t, x != y));
    CHECK(__vaddss2(a, b), LANES(int16_t, fit<int16_t>(x + y)));
    CHECK(__vsubss2(a, b), LANES(int16_t, fit<int16_t>(x - y)));
    CHECK(__vavgs2(a, b), LANES(int16_t, llround((x + y) / 2.0)));
    CHECK(__vabsdiffs2(a, b), LANES(int16_t, llabs(x - y)));
    CHECK(__vmaxs2(a, b), LANES(int16_t, std::max(x, y)));
    CHECK(__vmins2(a, b), LANES(int16_t, std::min(x, y)));
    CHECK(__vcmpges2(a, b), LANES(int16_t, -(x >= y)));
    CHECK(__vsetges2(a, b), LANES(int16_t, x >= y));
    CHECK(__vcmpgts2(a, b), LANES(int16_t, -(x > y)));
    CHECK(__vsetgts2(a, b), LANES(int16_t, x > y));
    CHECK(__vcmples2(a, b), LANES(int16_t, -(x <= y)));
    CHECK(__vsetles2(a, b), LANES(int16_t, x <= y));
    CHECK(__vcmplts2(a, b), LANES(int16_t, -(x < y)));
    CHECK(__vsetlts2(a, b), LANES(int16_t, x < y));
    CHECK(__vaddus2(a, b), LANES(uint16_t, fit<uint16_t>(x + y)));
    CHECK(__vsubus2(a, b), LANES(uint16_t, fit<uint16_t>(x - y)));
    CHECK(__vavgu2(a, b), LANES(uint16_t, llround((x + y) / 2.0)));
    CHECK(__vabsdiffu2(a, b), LANES(uint16_t, llabs(x - y)));
    CHECK(__vmaxu2(a, b), LANES(uint16_t, std::max(x, y)));
    CHECK(__vminu2(a, b), LANES(uint16_t, std::min(x, y)));
    CHECK(__vcmpgeu2(a, b), LANES(uint16_t, -(x >= y)));
    CHECK(__vsetgeu2(a, b), LANES(uint16_t, x >= y));
    CHECK(__vcmpgtu2(a, b), LANES(uint16_t, -(x > y)));
    CHECK(__vsetgtu2(a, b), LANES(uint16_t, x > y));
    CHECK(__vcmpleu2(a, b), LANES(uint16_t, -(x <= y)));
    CHECK(__vsetleu2(a, b), LANES(uint16_t, x <= y));
    CHECK(__vcmpltu2(a, b), LANES(uint16_t, -(x < y)));
    CHECK(__vsetltu2(a, b), LANES(uint16_t, x < y));
    CHECK(__vsads2(a, b), distance<int16_t>(a, b));
    CHECK(__vsadu2(a, b), distance<uint16_t>(a, b));

    CHECK(__vabs4(a), LANES(int8_t, llabs(x)));
    CHECK(__vabsss4(a), LANES(int8_t, fit<int8_t>(llabs(x))));
    CHECK(__vneg4(a), LANES(int8_t, -x));
    CHECK(__vnegss4(a), LANES(int8_t, fit<int8_t>(-x)));
    CHECK(__vadd4(a, b), LANES(uint8_t, x + y));
    CHECK(__vsub4(a, b), LANES(uint8_t, x - y));
    CHECK(__vhaddu4(a, b), LANES(uint8_t, (x + y) / 2));
    CHECK(__vcmpeq4(a, b), LANES(uint8_t, -(x == y)));
    CHECK(__vseteq4(a, b), LANES(uint8_t, x == y));
    CHECK(__vcmpne4(a, b), LANES(uint8_t, -(x != y)));
    CHECK(__vsetne4(a, b), LANES(uint8_t, x != y));
    CHECK(__vaddss4(a, b), LANES(int8_t, fit<int8_t>(x + y)));
    CHECK(__vsubss4(a, b), LANES(int8_t, fit<int8_t>(x - y)));
    CHECK(__vavgs4(a, b), LANES(int8_t, llround((x + y) / 2.0)));
    CHECK(__vabsdiffs4(a, b), LANES(int8_t, llabs(x - y)));
    CHECK(__vmaxs4(a, b), LANES(int8_t, std::max(x, y)));
    CHECK(__vmins4(a, b), LANES(int8_t, std::min(x, y)));
    CHECK(__vcmpges4(a, b), LANES(int8_t, -(x >= y)));
    CHECK(__vsetges4(a, b), LANES(int8_t, x >= y));
    CHECK(__vcmpgts4(a, b), LANES(int8_t, -(x > y)));
    CHECK(__vsetgts4(a, b), LANES(int8_t, x > y));
    CHECK(__vcmples4(a, b), LANES(int8_t, -(x <= y)));
    CHECK(__vsetles4(a, b), LANES(int8_t, x <= y));
    CHECK(__vcmplts4(a, b), LANES(int8_t, -(x < y)));
    CHECK(__vsetlts4(a, b), LANES(int8_t, x < y));
    CHECK(__vaddus4(a, b), LANES(uint8_t, fit<uint8_t>(x + y)));
    CHECK(__vsubus4(a, b), LANES(uint8_t, fit<uint8_t>(x - y)));
    CHECK(__vavgu4(a, b), LANES(uint8_t, llround((x + y) / 2.0)));
    CHECK(__vabsdiffu4(a, b), LANES(uint8_t, llabs(x - y)));
    CHECK(__vmaxu4(a, b), LANES(uint8_t, std::max(x, y)));
    CHECK(__vminu4(a, b), LANES(uint8_t, std::min(x, y)));
    CHECK(__vcmpgeu4(a, b), LANES(uint8_t, -(x >= y)));
    CHECK(__vsetgeu4(a, b), LANES(uint8_t, x >= y));
    CHECK(__vcmpgtu4(a, b), LANES(uint8_t, -(x > y)));
    CHECK(__vsetgtu4(a, b), LANES(uint8_t, x > y));
    CHECK(__vcmpleu4(a, b), LANES(uint8_t, -(x <= y)));
    CHECK(__vsetleu4(a, b), LANES(uint8_t, x <= y));
    CHECK(__vcmpltu4(a, b), LANES(uint8_t, -(x < y)));
    CHECK(__vsetltu4(a, b), LANES(uint8_t, x < y));
    CHECK(__vsads4(a, b), distance<int8_t>(a, b));
    CHECK(__vsadu4(a, b), distance<uint8_t>(a, b));

    CHECK(__dp4a(int(a), int(b), int(c)), int((dot<int8_t, int8_t>(a, b, c, 0))));
    const unsigned long long bytes = (unsigned long long)b << 32 | a;
    unsigned picked = 0;
    for (int index = 0; index < 4; ++index)
      picked |= unsigned(bytes >> 8 * (c >> 4 * index & 7) & 255) << 8 * index;
    CHECK(__byte_perm(a, b, c), picked);
    CHECK(__byte_perm(a, b, 0x7c80), (b & 0xff000000) | (b & 255) << 16 | (a & 255) * 0x101);

    CHECK(__dp4a(a, b, c), (dot<uint8_t, uint8_t>(a, b, c, 0)));
    CHECK(__dp4a(sameBits<char4>(a), sameBits<char4>(b), int(c)),
          int((dot<int8_t, int8_t>(a, b, c, 0))));
    CHECK(__dp4a(sameBits<uchar4>(a), sameBits<uchar4>(b), c), (dot<uint8_t, uint8_t>(a, b, c, 0)));
    CHECK(__dp2a_lo(int(a), int(b), int(c)), int((dot<int16_t, int8_t>(a, b, c, 0))));
    CHECK(__dp2a_lo(a, b, c), (dot<uint16_t, uint8_t>(a, b, c, 0)));
    CHECK(__dp2a_lo(sameBits<short2>(a), sameBits<char4>(b), int(c)),
          int((dot<int16_t, int8_t>(a, b, c, 0))));
    CHECK(__dp2a_lo(sameBits<ushort2>(a), sameBits<uchar4>(b), c),
          (dot<uint16_t, uint8_t>(a, b, c, 0)));
    CHECK(__dp2a_hi(int(a), int(b), int(c)), int((dot<int16_t, int8_t>(a, b, c, 2))));
    CHECK(__dp2a_hi(a, b, c), (dot<uint16_t, uint8_t>(a, b, c, 2)));
    CHECK(__dp2a_hi(sameBits<short2>(a), sameBits<char4>(b), int(c)),
          int((dot<int16_t, int8_t>(a, b, c, 2))));
    CHECK(__dp2a_hi(sameBits<ushort2>(a), sameBits<uchar4>(b), c),
          (dot<uint16_t, uint8_t>(a, b, c, 2)));
  }
};

struct Others {
  static __host__ __device__ void run(Results &results, Input input) {
    const unsigned a = input.a, b = input.b, c = input.c;
    bool high = false, low = false;
    CHECK_ON_HOST_TOO(__vimax3_s32(a, b, c), int(LANES(int32_t, std::max(std::max(x, y), z))));
    CHECK_ON_HOST_TOO(__viaddmax_s32(a, b, c),
                      int(LANES(int32_t, std::max<ll>(int32_t(x + y), z))));
    CHECK_ON_HOST_TOO(__vimax_s32_relu(a, b), int(LANES(int32_t, relu(std::max(x, y)))));
    CHECK_ON_HOST_TOO(__vimax3_s32_relu(a, b, c),
                      int(LANES(int32_t, relu(std::max(std::max(x, y), z)))));
    CHECK_ON_HOST_TOO(__viaddmax_s32_relu(a, b, c),
                      int(LANES(int32_t, relu(std::max<ll>(int32_t(x + y), z)))));
    CHECK_ON_HOST_TOO(__vibmax_s32(a, b, &low), int(LANES(int32_t, std::max(x, y))));
    CHECK_ON_HOST_TOO(unsigned(low), LANES(int32_t, x >= y));
    CHECK_ON_HOST_TOO(__vimax3_u32(a, b, c), LANES(uint32_t, std::max(std::max(x, y), z)));
    CHECK_ON_HOST_TOO(__viaddmax_u32(a, b, c), LANES(uint32_t, std::max<ll>(uint32_t(x + y), z)));
    CHECK_ON_HOST_TOO(__vibmax_u32(a, b, &low), LANES(uint32_t, std::max(x, y)));
    CHECK_ON_HOST_TOO(unsigned(low), LANES(uint32_t, x >= y));
    CHECK_ON_HOST_TOO(__vimax3_s16x2(a, b, c), LANES(int16_t, std::max(std::max(x, y), z)));
    CHECK_ON_HOST_TOO(__viaddmax_s16x2(a, b, c), LANES(int16_t, std::max<ll>(int16_t(x + y), z)));
    CHECK_ON_HOST_TOO(__vimax_s16x2_relu(a, b), LANES(int16_t, relu(std::max(x, y))));
    CHECK_ON_HOST_TOO(__vimax3_s16x2_relu(a, b, c),
                      LANES(int16_t, relu(std::max(std::max(x, y), z))));
    CHECK_ON_HOST_TOO(__viaddmax_s16x2_relu(a, b, c),
                      LANES(int16_t, relu(std::max<ll>(int16_t(x + y), z))));
    CHECK_ON_HOST_TOO(__vibmax_s16x2(a, b, &high, &low), LANES(int16_t, std::max(x, y)));
    CHECK_ON_HOST_TOO(unsigned(high << 16 | low), LANES(int16_t, x >= y));
    CHECK_ON_HOST_TOO(__vimax3_u16x2(a, b, c), LANES(uint16_t, std::max(std::max(x, y), z)));
    CHECK_ON_HOST_TOO(__viaddmax_u16x2(a, b, c), LANES(uint16_t, std::max<ll>(uint16_t(x + y), z)));
    CHECK_ON_HOST_TOO(__vibmax_u16x2(a, b, &high, &low), LANES(uint16_t, std::max(x, y)));
    CHECK_ON_HOST_TOO(unsigned(high << 16 | low), LANES(uint16_t, x >= y));

    CHECK_ON_HOST_TOO(__vimin3_s32(a, b, c), int(LANES(int32_t, std::min(std::min(x, y), z))));
    CHECK_ON_HOST_TOO(__viaddmin_s32(a, b, c),
                      int(LANES(int32_t, std::min<ll>(int32_t(x + y), z))));
    CHECK_ON_HOST_TOO(__vimin_s32_relu(a, b), int(LANES(int32_t, relu(std::min(x, y)))));
    CHECK_ON_HOST_TOO(__vimin3_s32_relu(a, b, c),
                      int(LANES(int32_t, relu(std::min(std::min(x, y), z)))));
    CHECK_ON_HOST_TOO(__viaddmin_s32_relu(a, b, c),
                      int(LANES(int32_t, relu(std::min<ll>(int32_t(x + y), z)))));
    CHECK_ON_HOST_TOO(__vibmin_s32(a, b, &low), int(LANES(int32_t, std::min(x, y))));
    CHECK_ON_HOST_TOO(unsigned(low), LANES(int32_t, x <= y));
    CHECK_ON_HOST_TOO(__vimin3_u32(a, b, c), LANES(uint32_t, std::min(std::min(x, y), z)));
    CHECK_ON_HOST_TOO(__viaddmin_u32(a, b, c), LANES(uint32_t, std::min<ll>(uint32_t(x + y), z)));
    CHECK_ON_HOST_TOO(__vibmin_u32(a, b, &low), LANES(uint32_t, std::min(x, y)));
    CHECK_ON_HOST_TOO(unsigned(low), LANES(uint32_t, x <= y));
    CHECK_ON_HOST_TOO(__vimin3_s16x2(a, b, c), LANES(int16_t, std::min(std::min(x, y), z)));
    CHECK_ON_HOST_TOO(__viaddmin_s16x2(a, b, c), LANES(int16_t, std::min<ll>(int16_t(x + y), z)));
    CHECK_ON_HOST_TOO(__vimin_s16x2_relu(a, b), LANES(int16_t, relu(std::min(x, y))));
    CHECK_ON_HOST_TOO(__vimin3_s16x2_relu(a, b, c),
                      LANES(int16_t, relu(std::min(std::min(x, y), z))));
    CHECK_ON_HOST_TOO(__viaddmin_s16x2_relu(a, b, c),
                      LANES(int16_t, relu(std::min<ll>(int16_t(x + y), z))));
    CHECK_ON_HOST_TOO(__vibmin_s16x2(a, b, &high, &low), LANES(int16_t, std::min(x, y)));
    CHECK_ON_HOST_TOO(unsigned(high << 16 | low), LANES(int16_t, x <= y));
    CHECK_ON_HOST_TOO(__vimin3_u16x2(a, b, c), LANES(uint16_t, std::min(std::min(x, y), z)));
    CHECK_ON_HOST_TOO(__viaddmin_u16x2(a, b, c), LANES(uint16_t, std::min<ll>(uint16_t(x + y), z)));
    CHECK_ON_HOST_TOO(__vibmin_u16x2(a, b, &high, &low), LANES(uint16_t, std::min(x, y)));
    CHECK_ON_HOST_TOO(unsigned(high << 16 | low), LANES(uint16_t, x <= y));

    // A result of the wrong sign would widen to another key.
    CHECK(__popc(a) - __popc(b), onesIn(a) - onesIn(b));
    CHECK(__popcll(input.a) - __popcll(input.b), onesIn(input.a) - onesIn(input.b));
    CHECK(__umul24(a, b), a % (1U << 24) * (b % (1U << 24)));
    CHECK(__fns(a, b % 32, int(c % 9) - 4), nthOne(a, b % 32, int(c % 9) - 4));
    CHECK(min(int(a), b), std::min(a, b));
    CHECK(max(input.a, long(input.b)), std::max(input.a, input.b));
    CHECK(max(short(a), 0) / 2, std::max<int>(short(a), 0) / 2);
    CHECK(__ffs(input.a), firstOne(a));
    CHECK(__ffsll(input.a), firstOne(input.a));
    CHECK_ON_HOST_TOO(__nv_bswap16(a), reversed(uint16_t(a)));
    CHECK_ON_HOST_TOO(__nv_bswap32(a), reversed(a));
    CHECK_ON_HOST_TOO(__nv_bswap64(input.a), reversed(input.a));
    CHECK_ON_HOST_TOO(umin(a, b), std::min(a, b));
    CHECK_ON_HOST_TOO(umax(a, b), std::max(a, b));
    CHECK_ON_HOST_TOO(llmin(input.a, input.b), std::min<ll>(input.a, input.b));
    CHECK_ON_HOST_TOO(llmax(input.a, input.b), std::max<ll>(input.a, input.b));
    CHECK_ON_HOST_TOO(ullmin(input.a, input.b), std::min(input.a, input.b));
    CHECK_ON_HOST_TOO(ullmax(input.a, input.b), std::max(input.a, input.b));
  }
};

int main() {
  const std::vector<Input> inputs = makeInputs(
      {0, ~0ULL, 0x80008000, 0x7FFF7FFF, 0x80808080, 0x7F7F7F7F, 0x01FF8001}, 1000,
      [](auto &random) { return Input{patchyBits(random), patchyBits(random), random()}; });
  return checkAll<Simd>(inputs) + checkAll<Others>(inputs) != 0;
}
