// Warp, block and matrix instructions, in a block of three warps with a model for each lane.
// cu2hip-chips: gfx908 gfx942 gfx1030 gfx1201
#include "formats.h"

#include <algorithm>
#include <vector>

constexpr int threads = 96;

struct Lane {
  u32 in[16], out[8];
  u32 mask;
};

template <class F> __global__ void onLanes(Lane *lanes, F statement) {
  Lane &lane = lanes[threadIdx.x + blockDim.x * threadIdx.y];
  if (lane.mask != 0)
    statement(lane.in, lane.out, lane.mask);
}

Lane *lanes;

/// Each warp splits at random into a part that runs and one that does not, unless `isWhole`.
template <class F, class Check>
void forLanes(const char *name, bool isWhole, F statement, Check check) {
  for (int round = 0; round < 20; ++round) {
    for (int first = 0; first < threads; first += 32) {
      const u32 mask = isWhole || round == 0 ? ~0U : u32(generator());
      for (int lane = 0; lane < 32; ++lane) {
        lanes[first + lane].mask = mask >> lane & 1 ? mask : 0;
        for (u32 &word : lanes[first + lane].in)
          word = generator() % (round % 4 == 3 ? 1 + round / 8 : 1ULL << 32);
      }
    }
    onLanes<<<1, dim3(threads / 4, 4)>>>(lanes, statement);
    finish();
    for (int thread = 0; thread < threads; ++thread)
      if (lanes[thread].mask != 0)
        expect(check(lanes + thread / 32 * 32, thread % 32, lanes[thread].in, lanes[thread].out),
               name, thread);
  }
}
#define LANES(name, isWhole, holds, ...)                                                           \
  forLanes(                                                                                        \
      name, isWhole, [] __device__(const u32 *in, u32 *out, u32 mask) { __VA_ARGS__; },            \
      [](const Lane *warp, int lane, const u32 *in, const u32 *out) { return holds; })

/// The lanes that ran and for which `test` holds.
template <class F> u32 where(const Lane *warp, F test) {
  u32 mask = 0;
  for (int lane = 0; lane < 32; ++lane)
    mask |= u32(warp[lane].mask != 0 && test(warp[lane].in)) << lane;
  return mask;
}
#define WHERE(test) where(warp, [&](const u32 *x) { return test; })

template <class F> u32 fold(const Lane *warp, u32 total, F combine) {
  for (int lane = 0; lane < 32; ++lane)
    total = warp[lane].mask != 0 ? combine(total, warp[lane].in[0]) : total;
  return total;
}
#define FOLD(first, value) fold(warp, first, [](u32 x, u32 y) { return value; })

bool isShuffled(char mode, const Lane *warp, int lane) {
  const u32 *in = warp[lane].in, *out = warp[lane].out;
  const int b = in[1] % 32, clamp = in[2] % 32, segment = in[2] / 256 % 32;
  const int minLane = lane & segment, maxLane = minLane | (clamp & ~segment);
  const int source = mode == 'u'   ? lane - b
                     : mode == 'd' ? lane + b
                     : mode == 'b' ? lane ^ b
                                   : minLane | (b & ~segment);
  const bool isValid = mode == 'u' ? source >= maxLane : source <= maxLane;
  const Lane &from = warp[isValid ? source : lane];
  return out[1] == isValid && (from.mask == 0 || out[0] == from.in[0]);
}

#define SHUFFLE(mode)                                                                              \
  LANES(#mode, false, isShuffled(#mode[0], warp, lane),                                            \
        asm volatile("{ .reg .pred p; shfl.sync." #mode ".b32 %0|p, %2, %3, %4, %5;"               \
                     "selp.u32 %1, 1, 0, p; }" : "=r"(out[0]),                                     \
                     "=r"(out[1]) : "r"(in[0]), "r"(in[1]), "r"(in[2]), "r"(mask)))
#define VOTE(mode, model)                                                                          \
  LANES(#mode, false, out[0] == (model),                                                           \
        asm volatile("{ .reg .pred p; setp.ne.u32 p, %1, 0; vote.sync." #mode ".pred p, p, %2;"    \
                     "selp.u32 %0, 1, 0, p; }" : "=r"(out[0]) : "r"(in[0]),                        \
                     "r"(mask)))
#define COLLECT(name, model)                                                                       \
  LANES(name, false, out[0] == (model),                                                            \
        asm volatile(name " %0, %1, %2;" : "=r"(out[0]) : "r"(in[0]), "r"(mask)))
#define READ(name, model)                                                                          \
  LANES(#name, false, out[0] == u32(model), asm volatile("mov.u32 %0, %%" #name ";" : "=r"(out[0])))

void warps() {
  SHUFFLE(up);
  SHUFFLE(down);
  SHUFFLE(bfly);
  SHUFFLE(idx);
  VOTE(any, WHERE(x[0] != 0) != 0);
  VOTE(all, WHERE(x[0] == 0) == 0);
  VOTE(uni, WHERE((x[0] == 0) != (in[0] == 0)) == 0);
  LANES("ballot", false, out[0] == WHERE(x[0] >= x[1]) && out[1] == warp[lane].mask,
        asm volatile("{ .reg .pred p; setp.lt.u32 p, %2, %3; vote.sync.ballot.b32 %0, !p, %4;"
                     "bar.warp.sync %4; activemask.b32 %1; }" : "=r"(out[0]),
                     "=r"(out[1]) : "r"(in[0]), "r"(in[1]), "r"(mask)));
  COLLECT("match.any.sync.b32", WHERE(x[0] == in[0]));
  COLLECT("match.all.sync.b32", WHERE(x[0] != in[0]) == 0 ? warp[lane].mask : 0);
  COLLECT("redux.sync.add.u32", FOLD(0, x + y));
  COLLECT("redux.sync.min.s32", FOLD(INT32_MAX, std::min<s32>(x, y)));
  COLLECT("redux.sync.max.u32", FOLD(0, std::max(x, y)));
  COLLECT("redux.sync.and.b32", FOLD(~0U, x & y));
  COLLECT("redux.sync.or.b32", FOLD(0, x | y));
  COLLECT("redux.sync.xor.b32", FOLD(0, x ^ y));
  READ(laneid, lane);
  READ(warpid, (warp - lanes) / 32);
  READ(lanemask_eq, 1ULL << lane);
  READ(lanemask_lt, (1ULL << lane) - 1);
  READ(lanemask_le, (2ULL << lane) - 1);
  READ(lanemask_ge, ~0ULL << lane);
  READ(lanemask_gt, ~1ULL << lane);
  READ(tid.y, (warp - lanes + lane) / (threads / 4));
  READ(ntid.x, threads / 4);
  LANES("bar.red", true,
        out[0] == std::count_if(lanes, lanes + threads,
                                [](const Lane &other) { return other.in[0] != 0; }) &&
            out[1] == (out[0] == threads) + 2 * (out[0] != 0),
        asm volatile("{ .reg .pred p, all, any; setp.ne.u32 p, %2, 0; bar.red.popc.u32 %0, 0, p;"
                     "bar.red.and.pred all, 1, p; barrier.red.or.pred any, 0, p;"
                     "selp.u32 %1, 1, 0, all; @any add.u32 %1, %1, 2; }" : "=r"(out[0]),
                     "=r"(out[1]) : "r"(in[0])));
}

/// Element `column` of the row that a lane keeps in its first four words.
u32 inRow(const Lane &lane, int column) { return u16(lane.in[column / 2] >> column % 2 * 16); }

bool isLoaded(const Lane *warp, int lane, int tiles, bool isTransposed) {
  for (int element = 0; element < 2 * tiles; ++element) {
    const int row = lane / 4, column = lane % 4 * 2 + element % 2, first = element / 2 * 8;
    if (u16(warp[lane].out[element / 2] >> element % 2 * 16) !=
        (isTransposed ? inRow(warp[first + column], row) : inRow(warp[first + row], column)))
      return false;
  }
  return true;
}

/// Puts the lane's row in shared memory, out of order.
__device__ u32 *sharedRow(const u32 *in) {
  __shared__ __align__(16) u32 rows[threads][4];
  u32 *row = rows[(threadIdx.x + blockDim.x * threadIdx.y) * 7 % threads];
  for (int word = 0; word < 4; ++word)
    row[word] = in[word];
  __syncthreads();
  return row;
}

void tiles() {
  LANES("ldmatrix.x1", true, isLoaded(warp, lane, 1, false),
        asm volatile(
            "ldmatrix.sync.aligned.m8n8.x1.b16 {%0}, [%1];" : "=r"(out[0]) : "l"(sharedRow(in))));
  LANES("ldmatrix.x4.trans", true, isLoaded(warp, lane, 4, true),
        asm volatile(
            "ldmatrix.sync.aligned.m8n8.x4.trans.shared.b16 {%0, %1, %2, %3}, [%4];" : "=r"(out[0]),
            "=r"(out[1]), "=r"(out[2]),
            "=r"(out[3]) : "r"(u32(__cvta_generic_to_shared(sharedRow(in))))));
  LANES("stmatrix undoes ldmatrix", true, lane >= 16 || std::equal(in, in + 4, out),
        u32 *row = sharedRow(in);
        u32 low, high;
        asm volatile("ldmatrix.sync.aligned.m8n8.x2.trans.b16 {%0, %1}, [%2];" : "=r"(low),
                     "=r"(high) : "l"(row));
        sharedRow(in + 4);
        asm volatile("stmatrix.sync.aligned.m8n8.x2.trans.b16 [%0], {%1, %2};" ::"l"(row), "r"(low),
                     "r"(high) : "memory");
        memcpy(out, row, 16));
  LANES("movmatrix", true,
        u16(out[0]) == u16(warp[lane % 4 * 8 + lane / 8].in[0] >> lane / 4 % 2 * 16) &&
            out[0] >> 16 == u16(warp[lane % 4 * 8 + 4 + lane / 8].in[0] >> lane / 4 % 2 * 16),
        asm volatile("movmatrix.sync.aligned.m8n8.trans.b16 %0, %1;" : "=r"(out[0]) : "r"(in[0])));
}

/// An element type of `mma`.
struct Element {
  int bits;
  const Format *format = nullptr;
  bool isSigned = true;

  /// Small whole numbers keep sums of floats exact, in any order.
  Exact draw() const {
    if (format)
      return int(generator() % 15) - 7;
    return Exact(generator() % (1ULL << bits)) - (isSigned ? 1ULL << (bits - 1) : 0);
  }
  void put(u32 *words, int index, Exact value) const {
    const u64 code = format ? format->code(value) : u64(s64(value)) % (1ULL << bits);
    words[index * bits / 32] |= u32(code << index * bits % 32);
    if (bits == 64)
      words[2 * index + 1] = code >> 32;
  }
};
constexpr Element F16{16, &half}, BF16{16, &brain}, F32{32, &single}, F64{64, &twice},
    E4M3{8, &e4m3}, E5M2{8, &e5m2};
constexpr Element S32{32}, S8{8}, U8{8, nullptr, false}, S4{4}, U4{4, nullptr, false};

/// The row and column of a lane's element `i`, as the manual gives them for each shape.
using Place = std::pair<int, int>;
using Layout = Place (*)(int lane, int g, int t, int i);
#define AT(row, column) [](int lane, int g, int t, int i) { return Place(row, column); }

struct Product {
  Element a, b, c;
  int m, k;
  Layout inA, inB;
  Layout inC = AT(g + 8 * (i >= 2), 2 * t + (i & 1));
  /// The lanes that take part in one product.
  int lanes = 32;
  bool saturates = false;
};

/// A is in words 0 to 3 of `in`, B in 4 to 7, and C from 8 on.
template <class F> void multiply(const char *name, const Product &p, F statement) {
  std::vector<Lane> expected(threads);
  std::fill_n(lanes, threads, Lane{{}, {}, 1});
  for (int product = 0; product < threads / p.lanes; ++product) {
    Exact a[16][64], b[64][8], c[16][8];
    for (int k = 0; k < 64; ++k)
      for (int line = 0; line < 16; ++line)
        a[line][k] = p.a.draw(), b[k][line % 8] = p.b.draw(), c[line][k % 8] = p.c.draw();
    if (p.saturates)
      c[0][0] = c[1][1] = INT32_MAX, c[2][2] = c[3][3] = INT32_MIN;
    for (int lane = 0; lane < 32; ++lane) {
      if (p.lanes == 8 && lane / 4 % 4 != product % 4)
        continue;
      const int thread = product * p.lanes / 32 * 32 + lane, g = lane / 4, t = lane % 4;
      for (int i = 0; i < p.m * p.k / p.lanes; ++i)
        p.a.put(lanes[thread].in, i, a[p.inA(lane, g, t, i).first][p.inA(lane, g, t, i).second]);
      for (int i = 0; i < p.k * 8 / p.lanes; ++i)
        p.b.put(lanes[thread].in + 4, i,
                b[p.inB(lane, g, t, i).first][p.inB(lane, g, t, i).second]);
      for (int i = 0; i < p.m * 8 / p.lanes; ++i) {
        const auto [row, column] = p.inC(lane, g, t, i);
        Exact sum = c[row][column];
        p.c.put(lanes[thread].in + 8, i, sum);
        for (int k = 0; k < p.k; ++k)
          sum += a[row][k] * b[k][column];
        p.c.put(expected[thread].out, i,
                p.saturates ? std::clamp<Exact>(sum, INT32_MIN, INT32_MAX) : sum);
      }
    }
  }
  onLanes<<<1, threads>>>(lanes, statement);
  finish();
  for (int thread = 0; thread < threads; ++thread)
    expect(std::memcmp(lanes[thread].out, expected[thread].out, sizeof(Lane::out)) == 0, name,
           thread);
}

#define MMA(name, operands, ...)                                                                   \
  multiply(name, {__VA_ARGS__}, [] __device__(const u32 *in, u32 *out, u32) {                      \
    memcpy(out, in + 8, 32);                                                                       \
    asm volatile("mma.sync.aligned." name " " operands ";"                                         \
                 : "+r"(out[0]), "+r"(out[1]), "+r"(out[2]), "+r"(out[3]), "+r"(out[4]),           \
                   "+r"(out[5]), "+r"(out[6]), "+r"(out[7])                                        \
                 : "r"(in[0]), "r"(in[1]), "r"(in[2]), "r"(in[3]), "r"(in[4]), "r"(in[5]));        \
  })
#define FOUR_BY_TWO "{%0,%1,%2,%3}, {%8,%9,%10,%11}, {%12,%13}, {%0,%1,%2,%3}"
#define TWO_BY_ONE "{%0,%1,%2,%3}, {%8,%9}, {%12}, {%0,%1,%2,%3}"

void products() {
  const Layout halfA = AT(g + 8 * (i % 4 >= 2), 2 * t + (i & 1) + 8 * (i >= 4));
  const Layout halfB = AT(2 * t + (i & 1) + 8 * (i >= 2), g);
  MMA("m16n8k16.row.col.f32.f16.f16.f32", FOUR_BY_TWO, F16, F16, F32, 16, 16, halfA, halfB);
  MMA("m16n8k8.row.col.f32.bf16.bf16.f32", TWO_BY_ONE, BF16, BF16, F32, 16, 8, halfA, halfB);
  MMA("m16n8k16.row.col.f16.f16.f16.f16", "{%0,%1}, {%8,%9,%10,%11}, {%12,%13}, {%0,%1}", F16, F16,
      F16, 16, 16, halfA, halfB);

  const Layout wordA = AT(g + 8 * (i % 2), t + 4 * (i >= 2)), wordB = AT(t + 4 * i, g);
  MMA("m16n8k8.row.col.f32.tf32.tf32.f32", FOUR_BY_TWO, F32, F32, F32, 16, 8, wordA, wordB);
  MMA("m16n8k4.row.col.f32.tf32.tf32.f32", TWO_BY_ONE, F32, F32, F32, 16, 4, wordA, wordB);
  multiply("m8n8k4.f64", {F64, F64, F64, 8, 4, wordA, wordB},
           [] __device__(const u32 *in, u32 *out, u32) {
             double x[8];
             memcpy(x, in, sizeof x);
             asm volatile(
                 "mma.sync.aligned.m8n8k4.row.col.f64.f64.f64.f64 {%0,%1}, {%2}, {%3}, {%0,%1};"
                 : "+d"(x[4]), "+d"(x[5])
                 : "d"(x[0]), "d"(x[2]));
             memcpy(out, x + 4, 16);
           });

  const Layout byteA = AT(g + 8 * (i % 8 >= 4), 4 * t + (i & 3) + 16 * (i >= 8));
  const Layout byteB = AT(4 * t + (i & 3) + 16 * (i >= 4), g);
  MMA("m16n8k32.row.col.s32.s8.s8.s32", FOUR_BY_TWO, S8, S8, S32, 16, 32, byteA, byteB);
  MMA("m16n8k16.row.col.satfinite.s32.u8.s8.s32", TWO_BY_ONE, U8, S8, S32, 16, 16, byteA, byteB,
      Product().inC, 32, true);
  MMA("m8n8k16.row.col.s32.s8.u8.s32", "{%0,%1}, {%8}, {%12}, {%0,%1}", S8, U8, S32, 8, 16, byteA,
      byteB);
  MMA("m16n8k32.row.col.f32.e4m3.e5m2.f32", FOUR_BY_TWO, E4M3, E5M2, F32, 16, 32, byteA, byteB);
  MMA("m16n8k64.row.col.s32.s4.u4.s32", FOUR_BY_TWO, S4, U4, S32, 16, 64,
      AT(g + 8 * (i % 16 >= 8), 8 * t + (i & 7) + 32 * (i >= 16)),
      AT(8 * t + (i & 7) + 32 * (i >= 8), g));

  MMA("m8n8k4.row.col.f32.f16.f16.f32",
      "{%0,%1,%2,%3,%4,%5,%6,%7}, {%8,%9}, {%12,%13}, {%0,%1,%2,%3,%4,%5,%6,%7}", F16, F16, F32, 8,
      4, AT(t + 4 * (lane >= 16), i), AT(i, t + 4 * (lane >= 16)),
      AT((lane & 1) + (i & 2) + 4 * (lane >= 16), (i & 4) + (lane & 2) + (i & 1)), 8);
  MMA("m8n8k4.col.row.f16.f16.f16.f16", "{%0,%1,%2,%3}, {%8,%9}, {%12,%13}, {%0,%1,%2,%3}", F16,
      F16, F16, 8, 4, AT(i + 4 * (lane >= 16), t), AT(t, i + 4 * (lane >= 16)),
      AT(t + 4 * (lane >= 16), i), 8);
}

int main() {
  lanes = managed<Lane>(threads);
  warps();
  tiles();
  products();
  return failures != 0;
}
