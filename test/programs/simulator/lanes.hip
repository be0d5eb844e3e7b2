// Which lanes are active, and what each cross-lane instruction moves. The expected lanes are
// written out from AMD's ISA guides.
// One kernel relies on lock step where nothing promises it.
// cu2hip-run: --checks=-races
#include "check.h"

#include <vector>

using Mask = unsigned long long;
const int wave = waveSize();
const Mask all = wave == 64 ? ~0ULL : 0xffffffffULL;

template <typename Predicate> Mask lanesWhere(Predicate predicate) {
  Mask mask = 0;
  for (int lane = 0; lane < wave; ++lane)
    mask |= Mask{predicate(lane)} << lane;
  return mask;
}

void reconvergesAfterBranch() {
  Mask *masks = managed<Mask>(64);
  int *sums = managed<int>(64);
  launch(1, wave, [=] __device__ {
    int t = threadIdx.x;
    Mask m = 0;
    if (t & 1)
      m = __ballot(1);
    int sum = t;
    for (int distance = warpSize / 2; distance; distance /= 2)
      sum += __shfl_xor(sum, distance);
    masks[t] = m;
    sums[t] = sum;
  });
  for (int t = 0; t < wave; ++t) {
    CHECK(masks[t] == (t & 1 ? (wave == 64 ? 0xaaaaaaaaaaaaaaaa : 0xaaaaaaaa) : 0));
    CHECK(sums[t] == (wave == 64 ? 2016 : 496));
  }
}

void loopsAndReturns() {
  Mask(*masks)[8] = managed<Mask[8]>(64);
  launch(1, wave, [=] __device__ {
    int t = threadIdx.x;
    if (t % 7 == 3)
      return;
    for (int turn = 0; turn < t % 6; ++turn) {
      if ((t + turn) % 3 == 0)
        continue;
      masks[t][turn] = __ballot(1);
    }
    masks[t][7] = __ballot(1);
  });
  for (int t = 0; t < wave; ++t) {
    auto stays = [](int lane) { return lane % 7 != 3; };
    for (int turn = 0; turn < 7; ++turn) {
      auto takesPart = [&](int lane) {
        return stays(lane) && turn < lane % 6 && (lane + turn) % 3;
      };
      CHECK(masks[t][turn] == (takesPart(t) ? lanesWhere(takesPart) : 0));
    }
    CHECK(masks[t][7] == (stays(t) ? lanesWhere(stays) : 0));
  }
}

__device__ __noinline__ void ballotAtDepth(int depth, Mask *out) {
  if (depth > 0)
    ballotAtDepth(depth - 1, out + 1);
  *out = __ballot(1);
}

void reconvergesAfterCalls() {
  Mask(*masks)[4] = managed<Mask[4]>(64);
  launch(1, wave, [=] __device__ { ballotAtDepth(threadIdx.x % 4, masks[threadIdx.x]); });
  for (int t = 0; t < wave; ++t)
    for (int level = 0; level <= t % 4; ++level)
      CHECK(masks[t][level] == lanesWhere([&](int lane) { return lane % 4 >= level; }));
}

void wavesOfBlocks() {
  Mask *masks = managed<Mask>(75);
  int *counts = managed<int>(75);
  launch(1, dim3(5, 5, 3), [=] __device__ {
    int t = threadIdx.x + 5 * threadIdx.y + 25 * threadIdx.z;
    masks[t] = __ballot(__lane_id() == t % warpSize);
    counts[t] = __syncthreads_count(t % 3 == 0);
  });
  for (int t = 0; t < 75; ++t)
    CHECK(masks[t] == (t < 64 ? all : 0x7ff) && counts[t] == 25);
}

void sharedMemoryIsInStep() {
  int *out = managed<int>(64);
  launch(1, wave, [=] __device__ {
    __shared__ volatile int cells[128];
    int t = threadIdx.x;
    cells[t] = t;
    cells[t + warpSize] = 0;
    for (int distance = warpSize / 2; distance; distance /= 2)
      cells[t] = cells[t] + cells[t + distance];
    __shared__ int plain[64];
    plain[t] = t;
    int next = plain[(t + 1) % warpSize];
    out[t] = t ? next : cells[0];
  });
  CHECK(out[0] == wave * (wave - 1) / 2 && out[1] == 2 && out[wave - 1] == 0);
}

constexpr int keep = -1, zero = -2;

/// Runs `operation(old, value)` with `value` = 100 + lane in the lanes of `active`. `row` gives the
/// source of each of the first lanes, and the pattern repeats with that period.
template <typename Operation>
void expect(int line, Operation operation, const std::vector<int> &row, Mask active = ~0ULL) {
  int *out = managed<int>(64);
  launch(1, wave, [=] __device__ {
    if (active >> threadIdx.x & 1)
      out[threadIdx.x] = operation(-7, 100 + int(threadIdx.x));
  });
  for (int t = 0; t < wave; ++t) {
    int source = row[t % row.size()];
    int expected = source == keep ? -7 : source == zero ? 0 : 100 + source + t - t % row.size();
    check(!(active >> t & 1) || out[t] == expected, "lane's value", __FILE__, line);
  }
}
#define EXPECT(OPERATION, ...)                                                                     \
  expect(__LINE__, [] __device__(int old, int v) { return int(OPERATION); }, __VA_ARGS__)

template <typename Source> std::vector<int> sources(int period, Source source) {
  std::vector<int> row;
  for (int lane = 0; lane < period; ++lane)
    row.push_back(source(lane));
  return row;
}

#define DPP(...) __builtin_amdgcn_update_dpp(old, v, __VA_ARGS__)
#if defined(__GFX9__)
#define ON_CDNA(OPERATION) OPERATION
#define ON_RDNA(OPERATION) 0
#else
#define ON_CDNA(OPERATION) 0
#define ON_RDNA(OPERATION) OPERATION
#endif

void dataParallelPrimitives() {
  EXPECT(DPP(0b00'01'11'10, 15, 15, false), {2, 3, 1, 0});
  EXPECT(DPP(0x102, 15, 15, false), {2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, keep, keep});
  EXPECT(DPP(0x113, 15, 15, true), {zero, zero, zero, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12});
  EXPECT(DPP(0x121, 15, 15, false), {15, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14});
  EXPECT(__builtin_amdgcn_mov_dpp(v, 0b00'01'11'10, 15, 15, true), {2, 3, 1, 0});
  EXPECT(DPP(0x140, 15, 15, false), {15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0});
  EXPECT(DPP(0x141, 15, 15, false), {7, 6, 5, 4, 3, 2, 1, 0});
  EXPECT(DPP(0x155, 15, 15, false), std::vector(16, 5));
  // Bank and row masks, and a source that is not active.
  EXPECT(DPP(0, 15, 0b0101, true), {0, 0, 0, 0, keep, keep, keep, keep});
  EXPECT(DPP(0x140, 0b1010, 15, true), sources(32, [](int i) { return i < 16 ? keep : 47 - i; }));
  EXPECT(DPP(0b01'01'00'00, 15, 15, false), {0, 0, keep, keep}, 0xdddddddddddddddd);
  EXPECT(DPP(0b01'01'00'00, 15, 15, true), {0, 0, zero, zero}, 0xdddddddddddddddd);
  if (wave == 64) {
    EXPECT(ON_CDNA(DPP(0x130, 15, 15, false)),
           sources(64, [](int i) { return i < 63 ? i + 1 : keep; }));
    EXPECT(ON_CDNA(DPP(0x134, 15, 15, false)), sources(64, [](int i) { return (i + 1) % 64; }));
    EXPECT(ON_CDNA(DPP(0x138, 15, 15, false)), sources(64, [](int i) { return i ? i - 1 : keep; }));
    EXPECT(ON_CDNA(DPP(0x13c, 15, 15, false)), sources(64, [](int i) { return (i + 63) % 64; }));
    EXPECT(ON_CDNA(DPP(0x142, 0b1010, 15, false)),
           sources(32, [](int i) { return i < 16 ? keep : 15; }));
    EXPECT(ON_CDNA(DPP(0x143, 0b1100, 15, false)),
           sources(64, [](int i) { return i < 32 ? keep : 31; }));
    return;
  }
  EXPECT(ON_RDNA(DPP(0x163, 15, 15, false)), {3, 2, 1, 0});
  EXPECT(ON_RDNA(__builtin_amdgcn_mov_dpp8(v, 001234577)), {7, 7, 5, 4, 3, 2, 1, 0});
  EXPECT(ON_RDNA(__builtin_amdgcn_permlane16(old, v, 0x0123abcd, 0xffee4455, false, false)),
         {13, 12, 11, 10, 3, 2, 1, 0, 5, 5, 4, 4, 14, 14, 15, 15});
  EXPECT(ON_RDNA(__builtin_amdgcn_permlanex16(old, v, 0x76543210, 0xfedcba98, false, false)),
         sources(32, [](int i) { return (i + 16) % 32; }));
  EXPECT(ON_RDNA(__builtin_amdgcn_permlanex16(old, v, 0, 0, false, false)), {keep}, 0xffff);
  EXPECT(ON_RDNA(__builtin_amdgcn_permlanex16(old, v, 0, 0, false, true)), {zero}, 0xffff);
}

__device__ bool inverseBallot(unsigned) __asm__("llvm.amdgcn.inverse.ballot.i32");
__device__ bool inverseBallot(Mask) __asm__("llvm.amdgcn.inverse.ballot.i64");
__device__ int writeLane(int value, int lane, int old) __asm__("llvm.amdgcn.writelane.i32");

void crossbarAndScalarReads() {
  EXPECT(__builtin_amdgcn_ds_swizzle(v, 0x8000 | 0b00'00'11'01), {1, 3, 0, 0});
  EXPECT(__builtin_amdgcn_ds_swizzle(v, 0x041f), {1, 0});
  EXPECT(__builtin_amdgcn_ds_swizzle(v, 0x0078), std::vector(8, 3));
  EXPECT(__builtin_amdgcn_ds_swizzle(v, 0x7c1f), sources(32, [](int i) { return 31 - i; }));
  EXPECT(__builtin_amdgcn_ds_swizzle(v, 0xc020), sources(32, [](int i) { return (i + 1) % 32; }));
  EXPECT(__builtin_amdgcn_ds_swizzle(v, 0xc420), sources(32, [](int i) { return (i + 31) % 32; }));
  EXPECT(__builtin_amdgcn_ds_swizzle(v, 0x041f), {zero}, 0x5555555555555555);

  EXPECT(__builtin_amdgcn_ds_bpermute(4 * (threadIdx.x + 3), v),
         sources(wave, [](int i) { return (i + 3) % wave; }));
  EXPECT(__builtin_amdgcn_ds_bpermute(4 * (threadIdx.x ^ 1), v), {zero}, 0x5555555555555555);
  EXPECT(__builtin_amdgcn_ds_permute(4 * (threadIdx.x + 3), v),
         sources(wave, [](int i) { return (i + wave - 3) % wave; }));
  EXPECT(__builtin_amdgcn_ds_permute(4 * (threadIdx.x & ~1), v), {1, zero});

  EXPECT(__builtin_amdgcn_readlane(v, 19), std::vector(wave, 19));
  EXPECT(__builtin_amdgcn_readfirstlane(v), std::vector(wave, 5), ~0ULL << 5);
  EXPECT(writeLane(102, 9, old), sources(wave, [](int i) { return i == 9 ? 2 : keep; }));
  EXPECT(100 + __builtin_amdgcn_mbcnt_hi(0x55555555, __builtin_amdgcn_mbcnt_lo(0x55555555, 0)),
         sources(wave, [](int i) { return (i + 1) / 2; }));
  EXPECT(100 + __popcll(__builtin_amdgcn_uicmp(v, 111, 36)), std::vector(wave, 11));
  EXPECT(100 + ON_CDNA(inverseBallot(0x3333333333333333ULL)) + ON_RDNA(inverseBallot(0x33333333U)),
         sources(wave, [](int i) { return int(i % 4 < 2); }));
  EXPECT(__shfl_up(v, 1, 4), {0, 0, 1, 2});
  EXPECT(__shfl_down(double(v), 2, 4), {2, 3, 2, 3});
}

int main() {
  reconvergesAfterBranch();
  loopsAndReturns();
  reconvergesAfterCalls();
  wavesOfBlocks();
  sharedMemoryIsInStep();
  dataParallelPrimitives();
  crossbarAndScalarReads();
  return failures;
}
