// The calculator of cuda_occupancy.h promises no more than the runtime does, and its sizes launch.
#include "check.h"

#include <cuda_occupancy.h>
#include <initializer_list>

__global__ void __launch_bounds__(256) fill(int *out) {
  extern __shared__ int staged[];
  staged[threadIdx.x] = 1;
  atomicAdd(out, staged[threadIdx.x]);
}

int main() {
  cudaDeviceProp properties;
  cudaFuncAttributes attributes;
  CHECK_OK(cudaGetDeviceProperties(&properties, 0));
  CHECK_OK(cudaFuncGetAttributes(&attributes, fill));
  cudaOccDeviceProp device = properties;
  cudaOccFuncAttributes kernel(attributes);
  cudaOccDeviceState state;
  cudaOccResult result;

  for (int size : {32, 96, 256})
    for (size_t bytes : {0, 1000, 20000}) {
      int fit = 0;
      CHECK_OK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&fit, fill, size, bytes));
      CHECK(cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &kernel, &state, size,
                                                    bytes) == CUDA_OCC_SUCCESS);
      CHECK(result.activeBlocksPerMultiprocessor <= fit);
      CHECK(result.activeBlocksPerMultiprocessor * 2 >= fit);
    }
  CHECK(result.limitingFactors & OCC_LIMIT_SHARED_MEMORY);
  cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &kernel, &state, 32, 1 << 20);
  CHECK(result.activeBlocksPerMultiprocessor == 0);
  CHECK(cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &kernel, &state, 0, 0) ==
        CUDA_OCC_ERROR_INVALID_INPUT);

  size_t available = 0;
  CHECK(cudaOccAvailableDynamicSMemPerBlock(&available, &device, &kernel, &state, 3, 256) ==
        CUDA_OCC_SUCCESS);
  cudaOccMaxActiveBlocksPerMultiprocessor(&result, &device, &kernel, &state, 256, available);
  CHECK(available >= 16384 && result.activeBlocksPerMultiprocessor >= 3);

  int grid = 0, block = 0, *count;
  CHECK(cudaOccMaxPotentialOccupancyBlockSize(&grid, &block, &device, &kernel, &state) ==
        CUDA_OCC_SUCCESS);
  CHECK(block == 256 && grid % properties.multiProcessorCount == 0);
  CHECK(cudaOccMaxPotentialOccupancyBlockSizeVariableSMem(
            &grid, &block, &device, &kernel, &state,
            [](int size) { return size > 128 ? size_t(1) << 20 : size * sizeof(int); }) ==
        CUDA_OCC_SUCCESS);
  CHECK(block == 128);
  CHECK_OK(cudaMallocManaged(&count, sizeof *count));
  *count = 0;
  fill<<<grid, block, block * sizeof(int)>>>(count);
  CHECK_OK(cudaDeviceSynchronize());
  CHECK(*count == grid * block);
  CHECK_OK(cudaFree(count));
}
