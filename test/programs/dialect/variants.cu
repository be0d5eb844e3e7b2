// A library whose classes come from one header in the device pass, and from another on the host.
#include <cassert>
#ifdef __CUDA_ARCH__
#include "variants_device.h"
#else
#include "variants_host.h"
#endif

__device__ int valueOf(int start) {
  Counter counter(start);
  return counter.next();
}

__global__ void count(int *out) {
  Counter counter(10);
  *out = counter.next() + valueOf(100);
}

int main() {
  int *out;
  cudaMallocManaged(&out, sizeof *out);
  count<<<1, 1>>>(out);
  assert(cudaDeviceSynchronize() == cudaSuccess);
  assert(*out == 112 && Counter(10).next() == 9);
  cudaFree(out);
}
