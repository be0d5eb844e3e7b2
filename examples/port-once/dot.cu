#include "dot.h"

__global__ void dot(const int *a, const int *b, int count, int *sum) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int product = i < count ? a[i] * b[i] : 0;
  for (int offset = 16; offset > 0; offset /= 2)
    product += __shfl_down_sync(0xffffffff, product, offset);
  if (threadIdx.x % 32 == 0)
    atomicAdd(sum, product);
}

void launchDot(const int *a, const int *b, int count, int *sum) {
  dot<<<(count + 127) / 128, 128>>>(a, b, count, sum);
}
