// PyTorch's warp functions and reductions, with 32-lane warps on every AMD GPU. Those of PyTorch
// for ROCm span the hardware's wave. This needs none of PyTorch's headers.
#pragma once

#include "warp.h"

#define CU2HIP_TORCH_WARP_SIZE 32

namespace at {
namespace cuda {
inline int cu2hip_warp_size() { return CU2HIP_TORCH_WARP_SIZE; }
} // namespace cuda
} // namespace at

#if defined(__HIPCC__) || defined(__NVCC__)
#include <limits>

__device__ inline unsigned cu2hip_ACTIVE_MASK() { return cu2hip_activemask(); }
__device__ inline void cu2hip_WARP_SYNC(unsigned mask = ~0u) { cu2hip_syncwarp(mask); }
__device__ inline unsigned cu2hip_WARP_BALLOT(int predicate, unsigned mask = ~0u) {
  return cu2hip_ballot_sync(mask, predicate);
}

// Word by word, which serves PyTorch's own number types too.
#define CU2HIP_SHUFFLE(name, shuffle, Operand)                                                     \
  template <class T>                                                                               \
  __device__ inline T name(T value, Operand operand, int width = 32, unsigned mask = ~0u) {        \
    unsigned words[(sizeof(T) + 3) / 4] = {};                                                      \
    __builtin_memcpy(words, &value, sizeof(T));                                                    \
    for (unsigned &word : words)                                                                   \
      word = shuffle(mask, word, operand, width);                                                  \
    __builtin_memcpy(static_cast<void *>(&value), words, sizeof(T));                               \
    return value;                                                                                  \
  }
CU2HIP_SHUFFLE(cu2hip_WARP_SHFL, cu2hip_shfl_sync, int)
CU2HIP_SHUFFLE(cu2hip_WARP_SHFL_UP, cu2hip_shfl_up_sync, unsigned)
CU2HIP_SHUFFLE(cu2hip_WARP_SHFL_DOWN, cu2hip_shfl_down_sync, unsigned)
CU2HIP_SHUFFLE(cu2hip_WARP_SHFL_XOR, cu2hip_shfl_xor_sync, int)
#undef CU2HIP_SHUFFLE

namespace cu2hip {
namespace reductions {

template <class T> struct Shuffled {
  __device__ T warp_shfl_down(T value, int distance) const {
    return cu2hip_WARP_SHFL_DOWN(value, static_cast<unsigned>(distance));
  }
};
template <class T> struct Sum : Shuffled<T> {
  __device__ T combine(T a, T b) const { return a += b; }
};
/// A NaN wins.
template <class T> struct Largest : Shuffled<T> {
  __device__ T combine(T a, T b) const { return b != b || a < b ? b : a; }
};

} // namespace reductions
} // namespace cu2hip

namespace at {
namespace native {
namespace cu2hip_cuda_utils {

constexpr int kCUDABlockReduceNumThreads = 512;
constexpr int kCUDABlockReduceMaxThreads() { return 32 * 32; }

struct Block1D {
  static __device__ int Tid() { return static_cast<int>(threadIdx.x); }
  static __device__ int Warps() { return static_cast<int>(blockDim.x / 32); }
};
struct Block2D {
  static __device__ int Tid() { return static_cast<int>(threadIdx.y * blockDim.x + threadIdx.x); }
  static __device__ int Warps() { return static_cast<int>(blockDim.x * blockDim.y / 32); }
};

/// A warp's first lane gets the result. It is the same if `operation` shuffles over a whole wave.
template <class T, class Operation>
__device__ inline T WarpReduce(T value, const Operation &operation) {
#pragma unroll
  for (int distance = 16; distance != 0; distance /= 2)
    value = operation.combine(value, operation.warp_shfl_down(value, distance));
  return value;
}

/// The block's first thread gets the result. `partial` has an element for each warp.
template <class T, class Operation, class Block = Block1D>
__device__ inline T BlockReduce(T value, const Operation &operation, const T &identity,
                                T *partial) {
  const int thread = Block::Tid();
  const T ofWarp = cu2hip_cuda_utils::WarpReduce(value, operation);
  // An earlier reduction may still be reading it.
  __syncthreads();
  if (thread % 32 == 0)
    partial[thread / 32] = ofWarp;
  __syncthreads();
  if (thread >= 32)
    return identity;
  return cu2hip_cuda_utils::WarpReduce(thread < Block::Warps() ? partial[thread] : identity,
                                       operation);
}

template <class T> __device__ inline T WarpReduceSum(T value) {
  return WarpReduce(value, cu2hip::reductions::Sum<T>());
}
template <class T> __device__ inline T WarpReduceMax(T value) {
  return WarpReduce(value, cu2hip::reductions::Largest<T>());
}
template <class T, class Block = Block1D> __device__ inline T BlockReduceSum(T value, T *partial) {
  return BlockReduce<T, cu2hip::reductions::Sum<T>, Block>(value, {}, T(0), partial);
}
template <class T, class Block = Block1D> __device__ inline T BlockReduceMax(T value, T *partial) {
  constexpr T lowest = std::numeric_limits<T>::lowest();
  return BlockReduce<T, cu2hip::reductions::Largest<T>, Block>(value, {}, T(lowest), partial);
}

} // namespace cu2hip_cuda_utils
} // namespace native
} // namespace at

#endif
