/* CUDA's __launch_bounds__ with more than one argument. The second asks for registers for so many
 * blocks on a multiprocessor; HIP's counts waves on one of the four SIMDs that stand for one. */
#pragma once

#if defined(__HIPCC__) && !defined(__NVCC__)
#include "detail/chip.h"

/* Shared memory may allow fewer waves. That is no fault, and nvcc says nothing of it. */
#pragma clang diagnostic ignored "-Wpass-failed"

namespace cu2hip {

/* A bound of 0 stands for none. */
constexpr long long mostThreads(long long threads, long long = 0, long long = 0) {
  return threads > 0 ? threads : 1024;
}

constexpr long long leastWaves(long long threads, long long blocks = 0, long long = 0) {
  const int lanes = CU2HIP_CHIP_GENERATION >= 10 ? 32 : 64;
  // Rounding down keeps a kernel from getting fewer registers than NVIDIA's GPUs would give it.
  const long long wanted = mostThreads(threads) * blocks / lanes / 4;
  return wanted < 1 ? 1 : wanted < CU2HIP_CHIP_MOST_WAVES ? wanted : CU2HIP_CHIP_MOST_WAVES;
}

} // namespace cu2hip

#define CU2HIP_LAUNCH_BOUNDS(...)                                                                  \
  __launch_bounds__((::cu2hip::mostThreads(__VA_ARGS__)), (::cu2hip::leastWaves(__VA_ARGS__)))

#else
#define CU2HIP_LAUNCH_BOUNDS(...) __launch_bounds__(__VA_ARGS__)
#endif
