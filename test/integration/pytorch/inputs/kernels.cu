#include <ATen/ATen.h>
#include <ATen/native/cuda/block_reduce.cuh>
#include <c10/cuda/CUDAStream.h>
#include <torch/library.h>

#include "step.cuh"

// PyTorch's functions, and CUDA's beside them, in code that counts on 32 lanes.
__global__ void narrow(int64_t *x) {
  __shared__ int64_t partial[32];
  int64_t *mine = x + threadIdx.x * 5;
  int64_t value = threadIdx.x;
  mine[0] = WARP_SHFL(value, 0) + __shfl_sync(~0u, value, C10_WARP_SIZE - 1);
  mine[1] = __popc(WARP_BALLOT(threadIdx.x % 2));
  mine[2] = WARP_SHFL(at::native::cuda_utils::WarpReduceSum(value), 0);
  int64_t total = at::native::cuda_utils::BlockReduceSum(value, partial);
  mine[3] = threadIdx.x == 0 ? total : 0;
  mine[4] = static_cast<float>(WARP_SHFL_DOWN(at::Half(threadIdx.x), 1));
}

// The same functions, in code that was written for the wave.
#ifdef USE_ROCM
#define LANES C10_WARP_SIZE
#else
#define LANES 32
#endif
__global__ void wide(int64_t *x) {
  int sum = 1;
  for (int distance = LANES / 2; distance > 0; distance /= 2)
    sum += distance % 4 ? WARP_SHFL_XOR(sum, distance) : __shfl_xor_sync(~0u, sum, distance);
  x[threadIdx.x] = sum;
}

__global__ void add(int64_t *x) { x[threadIdx.x] += step; }
__global__ void race(int64_t *x) { x[0] = threadIdx.x; }

template <void kernel(int64_t *)> void launch(at::Tensor x, int64_t threads) {
  kernel<<<1, threads, 0, c10::cuda::getCurrentCUDAStream()>>>(x.data_ptr<int64_t>());
}

TORCH_LIBRARY(checks, library) {
  library.def("narrow", launch<narrow>).def("wide", launch<wide>);
  library.def("add", launch<add>).def("race", launch<race>);
  library.def("only_on_cpu(Tensor x) -> Tensor");
  library.impl("only_on_cpu", c10::kCPU, +[](at::Tensor x) { return x + 1; });
}
