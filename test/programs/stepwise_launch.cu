// The driver API's old launch: each function keeps its own block, shared memory and arguments.
#include <cuda.h>
#include <cuda_runtime.h>

#include <cstdio>

#define EXPECT(condition)                                                                          \
  if (!(condition))                                                                                \
  return std::printf("line %d fails\n", __LINE__), 1
#define SUCCEEDS(call) EXPECT((call) == CUDA_SUCCESS)

__global__ void fill(int base, float *out, float step) {
  extern __shared__ float staged[];
  int lane = threadIdx.y * blockDim.x + threadIdx.x;
  int block = blockIdx.y * gridDim.x + blockIdx.x;
  staged[lane] = base + step * (block * 8 + lane);
  __syncthreads();
  out[block * 8 + lane] = staged[7 - lane];
}

__global__ void count(int *threads) { atomicAdd(threads, 1); }

int main() {
  float *out;
  int *threads;
  CUfunction filler, counter;
  EXPECT(cudaMallocManaged(&out, 48 * sizeof *out) == cudaSuccess);
  EXPECT(cudaMallocManaged(&threads, sizeof *threads) == cudaSuccess);
  EXPECT(cudaGetFuncBySymbol(&filler, (const void *)fill) == cudaSuccess);
  EXPECT(cudaGetFuncBySymbol(&counter, (const void *)count) == cudaSuccess);
  *threads = 0;

  SUCCEEDS(cuFuncSetBlockShape(filler, 4, 2, 1));
  SUCCEEDS(cuFuncSetBlockShape(counter, 5, 1, 3));
  SUCCEEDS(cuFuncSetSharedSize(filler, 8 * sizeof(float)));
  SUCCEEDS(cuParamSeti(filler, 0, 100));
  SUCCEEDS(cuParamSetv(filler, 8, &out, sizeof out));
  SUCCEEDS(cuParamSetv(counter, 0, &threads, sizeof threads));
  SUCCEEDS(cuParamSetf(filler, 16, 0.5f));
  SUCCEEDS(cuParamSetSize(filler, 20));
  SUCCEEDS(cuParamSetSize(counter, sizeof threads));
  EXPECT(cuParamSeti(filler, 4094, 0) == CUDA_ERROR_INVALID_VALUE);

  SUCCEEDS(cuLaunchGridAsync(filler, 3, 2, 0));
  SUCCEEDS(cuLaunch(counter));
  SUCCEEDS(cuLaunchGrid(counter, 2, 2));
  EXPECT(cudaDeviceSynchronize() == cudaSuccess);
  EXPECT(*threads == 15 * 5);
  for (int i = 0; i < 48; ++i)
    EXPECT(out[i] == 100 + 0.5f * (i / 8 * 8 + 7 - i % 8));
}
