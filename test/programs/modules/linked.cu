// A .ptx file is a source like any other: CUDA launches its kernels, and each calls the other.
// cu2hip-run: linked.ptx -- -rdc=true
#include "module.h"

extern "C" {
__global__ void fill(float *out, float value);
__device__ float halved(float x);

__device__ unsigned offset = 100;
__device__ float scaled(float x) { return 6 * halved(x); }
}

int main() {
  float *out = managed<float>();
  fill<<<1, 1>>>(out, 2.5F);
  CHECK_OK(cudaDeviceSynchronize());
  CHECK(*out == 107.5F);
  return failures;
}
