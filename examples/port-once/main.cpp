#include "dot.h"

#include <cstdio>
#include <cuda_runtime.h>

int main() {
  const int count = 1000;
  int *memory = nullptr;
  if (cudaMallocManaged(&memory, (2 * count + 1) * sizeof(int)) != cudaSuccess) {
    std::puts("no GPU");
    return 2;
  }
  int *a = memory, *b = a + count, *sum = b + count;
  for (int i = 0; i < count; ++i) {
    a[i] = i;
    b[i] = 2;
  }
  *sum = 0;
  launchDot(a, b, count, sum);
  if (cudaDeviceSynchronize() != cudaSuccess)
    return 2;
  std::printf("dot product: %d\n", *sum);
  return *sum == count * (count - 1) ? 0 : 1;
}
