// A shuffle or a reduction with constant operands takes other instructions than one with the same
// values in variables. Both must give the same, also in a warp from which lanes have exited.
// cu2hip-chips: gfx803 gfx1030 gfx1201
#include "../libraries/check.h"

#include <initializer_list>

constexpr int threads = 96 + 21;

/// `zero` is that, but the compiler cannot know.
template <int width> __global__ void shuffles(const long long *values, int zero) {
  const long long value = values[threadIdx.x];
  const auto word = unsigned(value);
#pragma unroll
  for (int distance : {0, 1, 2, 3, 4, 8, 16}) {
    const int far = distance + zero, wide = width + zero;
    CHECK(__shfl_xor_sync(~0u, value, distance, width) == __shfl_xor_sync(~0u, value, far, wide));
    CHECK(__shfl_sync(~0u, word, distance, width) == __shfl_sync(~0u, word, far, wide));
    const int bounds = (32 - width) << 8 | 31;
    unsigned fast = 0, plain = 1;
    asm("shfl.sync.bfly.b32 %0, %1, %2, %3, -1;"
        : "=r"(fast)
        : "r"(word), "r"(distance), "r"(bounds));
    asm("shfl.sync.bfly.b32 %0, %1, %2, %3, -1;"
        : "=r"(plain)
        : "r"(word), "r"(far), "r"(bounds + zero));
    CHECK(fast == plain);
    asm("shfl.sync.down.b32 %0, %1, %2, %3, -1;"
        : "=r"(fast)
        : "r"(word), "r"(distance), "r"(bounds));
    asm("shfl.sync.down.b32 %0, %1, %2, %3, -1;"
        : "=r"(plain)
        : "r"(word), "r"(far), "r"(bounds + zero));
    CHECK(fast == plain);
    asm("shfl.sync.up.b32 %0, %1, %2, %3, -1;"
        : "=r"(fast)
        : "r"(word), "r"(distance), "r"(bounds - 31));
    asm("shfl.sync.up.b32 %0, %1, %2, %3, -1;"
        : "=r"(plain)
        : "r"(word), "r"(far), "r"(bounds - 31 + zero));
    CHECK(fast == plain);
  }
}

__global__ void reductions(const long long *values, int *sums, int exitsBelow, unsigned all) {
  if ((values[threadIdx.x] >> 40 & 7) < exitsBelow)
    return;
  const auto word = unsigned(values[threadIdx.x]);
  const int positive = int(word >> 1), negative = ~positive;
  sums[threadIdx.x] = __reduce_add_sync(~0u, int(word));
  CHECK(__reduce_min_sync(~0u, positive) == __reduce_min_sync(all, positive));
  CHECK(__reduce_max_sync(~0u, negative) == __reduce_max_sync(all, negative));
  CHECK(__reduce_min_sync(~0u, word | 1u << 31) == __reduce_min_sync(all, word | 1u << 31));
  CHECK(__reduce_max_sync(~0u, word) == __reduce_max_sync(all, word));
  CHECK(__reduce_and_sync(~0u, word | 0xff) == __reduce_and_sync(all, word | 0xff));
  CHECK(__reduce_or_sync(~0u, word << 8) == __reduce_or_sync(all, word << 8));
  CHECK(__reduce_xor_sync(~0u, word) == __reduce_xor_sync(all, word));
}

int main() {
  long long *values = managed<long long>(threads);
  int *sums = managed<int>(threads);
  for (int thread = 0; thread < threads; ++thread)
    values[thread] = (long long)rand() << 31 ^ rand();
  shuffles<32><<<1, 96>>>(values, 0);
  shuffles<8><<<1, 96>>>(values, 0);
  for (int exitsBelow : {0, 2, 7}) {
    reductions<<<1, threads>>>(values, sums, exitsBelow, ~0u);
    synchronize();
    const auto stays = [&](int thread) {
      return thread < threads && (values[thread] >> 40 & 7) >= exitsBelow;
    };
    for (int thread = 0; thread < threads; ++thread) {
      unsigned sum = 0;
      for (int other = thread & ~31; other <= (thread | 31); ++other)
        sum += stays(other) ? unsigned(values[other]) : 0;
      CHECK(!stays(thread) || sums[thread] == int(sum));
    }
  }
  return finish();
}
