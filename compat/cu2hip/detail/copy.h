// The copy behind every asynchronous copy of CUDA's. It is complete when it returns, which is one
// of the timings that CUDA allows.
#pragma once

#if defined(__HIPCC__) && !defined(__NVCC__)
#include <hip/hip_runtime.h>

namespace cu2hip {
namespace copy {

template <size_t width>
__host__ __device__ inline void inUnitsOf(char *to, const char *from, size_t bytes, size_t rank,
                                          size_t threads) {
  for (size_t at = rank * width; at < bytes; at += threads * width)
    __builtin_memcpy(__builtin_assume_aligned(to + at, width),
                     __builtin_assume_aligned(from + at, width), width);
}

/// Copies the share of thread `rank`, of `threads` that all pass the same range.
__host__ __device__ inline void share(void *destination, const void *source, size_t bytes,
                                      size_t rank = 0, size_t threads = 1) {
  char *to = static_cast<char *>(destination);
  const char *from = static_cast<const char *>(source);
  const size_t bits = reinterpret_cast<size_t>(to) | reinterpret_cast<size_t>(from) | bytes;
  if (bits % 16 == 0)
    inUnitsOf<16>(to, from, bytes, rank, threads);
  else if (bits % 4 == 0)
    inUnitsOf<4>(to, from, bytes, rank, threads);
  else
    inUnitsOf<1>(to, from, bytes, rank, threads);
}

} // namespace copy
} // namespace cu2hip
#endif
