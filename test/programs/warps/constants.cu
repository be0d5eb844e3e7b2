// A shuffle with constant operands takes other instructions than one with the same values in
// variables, and a reduction in a whole warp others than one from which lanes have exited.
// cu2hip-chips: gfx803 gfx1030 gfx1201
#include "../libraries/check.h"

#include <algorithm>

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

constexpr int operations = 7;

__global__ void reductions(const long long *values, unsigned (*results)[operations], int exitsBelow) {
  if (threadIdx.x >= 32 && (values[threadIdx.x] >> 40 & 7) < exitsBelow)
    return;
  const auto word = unsigned(values[threadIdx.x]);
  unsigned *result = results[threadIdx.x];
  result[0] = __reduce_add_sync(~0u, word);
  result[1] = __reduce_min_sync(~0u, int(word >> 1));
  result[2] = __reduce_max_sync(~0u, ~int(word >> 1));
  result[3] = __reduce_min_sync(~0u, word);
  result[4] = __reduce_and_sync(~0u, word | 0xff);
  result[5] = __reduce_or_sync(~0u, word << 8);
  result[6] = __reduce_xor_sync(~0u, word);
}

int main() {
  long long *values = managed<long long>(threads);
  auto *results = managed<unsigned[operations]>(threads);
  for (int thread = 0; thread < threads; ++thread)
    values[thread] = (long long)rand() << 31 ^ rand();
  shuffles<32><<<1, 96>>>(values, 0);
  shuffles<8><<<1, 96>>>(values, 0);
  for (int exitsBelow : {0, 2, 7, 8}) {
    reductions<<<1, threads>>>(values, results, exitsBelow);
    synchronize();
    const auto stays = [&](int thread) {
      return thread < 32 || (thread < threads && (values[thread] >> 40 & 7) >= exitsBelow);
    };
    for (int thread = 0; thread < threads; ++thread) {
      unsigned sum = 0, least = ~0u, every = ~0u, any = 0, odd = 0;
      for (int other = thread & ~31; other <= (thread | 31); ++other)
        if (stays(other)) {
          const auto word = unsigned(values[other]);
          sum += word, least = std::min(least, word), every &= word | 0xff, any |= word << 8, odd ^= word;
        }
      const unsigned expected[] = {sum, least >> 1, ~(least >> 1), least, every, any, odd};
      CHECK(!stays(thread) || std::equal(expected, expected + operations, results[thread]));
    }
  }
  return finish();
}
