// With per-thread default streams, a copy still takes a device variable by its name.
// cu2hip-run: -- --default-stream per-thread
#include "check.h"

__constant__ int penalty;
__device__ int *target;

__global__ void apply() { *target = penalty; }

int main() {
  int *cell, seven = 7, back = 0;
  CHECK_OK(cudaMallocManaged(&cell, sizeof *cell));
  CHECK_OK(cudaMemcpyToSymbol(target, &cell, sizeof cell));
  CHECK_OK(cudaMemcpyToSymbolAsync(penalty, &seven, sizeof seven, 0, cudaMemcpyHostToDevice));
  apply<<<1, 1>>>();
  CHECK_OK(cudaMemcpyFromSymbol(&back, penalty, sizeof back));
  CHECK_OK(cudaDeviceSynchronize());
  CHECK(*cell == 7 && back == 7);
  CHECK_OK(cudaFree(cell));
  return failures;
}
