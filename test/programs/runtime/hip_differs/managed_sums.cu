// Floating-point atomics add up in managed memory.
#include "../check.h"

__global__ void sum(float *single, double *precise) {
  atomicAdd(single, 1.0f);
  atomicAdd(precise, 1.0);
}

int main() {
  float *single;
  double *precise;
  CHECK_OK(cudaMallocManaged(&single, sizeof *single));
  CHECK_OK(cudaMallocManaged(&precise, sizeof *precise));
  *single = *precise = 0;
  sum<<<4, 256>>>(single, precise);
  CHECK_OK(cudaDeviceSynchronize());
  CHECK(*single == 1024 && *precise == 1024);
  return failures;
}
