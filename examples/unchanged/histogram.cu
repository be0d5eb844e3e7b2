#include "histogram.h"

__global__ void countValues(const unsigned *values, int count, unsigned *bins) {
  __shared__ unsigned blockBins[binCount];
  if (threadIdx.x < binCount)
    blockBins[threadIdx.x] = 0;
  __syncthreads();
  for (int i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x)
    atomicAdd(&blockBins[values[i] % binCount], 1u);
  __syncthreads();
  if (threadIdx.x < binCount)
    atomicAdd(&bins[threadIdx.x], blockBins[threadIdx.x]);
}

cudaError_t addToHistogram(const unsigned *values, int count, unsigned *bins, cudaStream_t stream) {
  countValues<<<8, 128, 0, stream>>>(values, count, bins);
  return cudaGetLastError();
}
