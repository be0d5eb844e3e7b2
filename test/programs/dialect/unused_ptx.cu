// A header wraps more instructions than the program calls, and one of them has no port.
#include "unused_ptx.h"

__global__ void twice(int *x) { *x = doubled(*x); }

int main() {
  int *x = nullptr;
  cudaMallocManaged(&x, sizeof *x);
  *x = 21;
  twice<<<1, 1>>>(x);
  cudaDeviceSynchronize();
  int result = *x;
  cudaFree(x);
  return result != 42;
}
