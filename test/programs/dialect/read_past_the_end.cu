// A thread that reads one element past a shared array, and drops it, still does the rest of its work.
// cu2hip-run: --no-checks
#include <assert.h>

__global__ void findEnds(int *cells, int count) {
  __shared__ int keys[32];
  int own = threadIdx.x;
  keys[own] = cells[own];
  __syncthreads();
  int next = keys[own + 1];
  cells[own] = own + 1 < count ? next : -1;
  if (own == 31)
    cells[32] = 7;
}

int main() {
  int *cells;
  assert(cudaMallocManaged(&cells, 33 * sizeof *cells) == cudaSuccess);
  for (int i = 0; i < 33; ++i)
    cells[i] = 100 + i;
  findEnds<<<1, 32>>>(cells, 20);
  assert(cudaDeviceSynchronize() == cudaSuccess);
  assert(cells[0] == 101 && cells[31] == -1 && cells[32] == 7);
}
