// Texture references with internal linkage can be bound and read.
#include "own.h"

#include <assert.h>

typedef texture<int, 1, cudaReadModeElementType> Row;
static Row first, second;
namespace {
texture<int, 1, cudaReadModeElementType> unnamed;
}
namespace inner {
static Row first;
}
#define DECLARE(number) static Row pasted##number
DECLARE(1);
#define DECLARE_NAMED(name) static Row name
DECLARE_NAMED(given);

__global__ void fetch(int *out) {
  out[0] = tex1Dfetch(first, 0);
  out[1] = tex1Dfetch(second, 0);
  out[2] = tex1Dfetch(unnamed, 0);
  out[3] = tex1Dfetch(inner::first, 0);
  out[4] = tex1Dfetch(pasted1, 0);
  out[5] = tex1Dfetch(given, 0);
}

int *holding(int value) {
  int *memory;
  assert(cudaMalloc(&memory, sizeof value) == cudaSuccess);
  cudaMemcpy(memory, &value, sizeof value, cudaMemcpyHostToDevice);
  return memory;
}

int main() {
  Row *const rows[] = {&first, &second, &unnamed, &inner::first, &pasted1, &given, &own};
  for (int i = 0; i < 7; ++i)
    assert(cudaBindTexture(0, *rows[i], holding(10 + i), sizeof(int)) == cudaSuccess);
  bindOther(holding(17));

  int *out;
  assert(cudaMallocManaged(&out, 8 * sizeof *out) == cudaSuccess);
  fetch<<<1, 1>>>(out);
  fetchOwn<<<1, 1>>>(out + 6);
  fetchOther(out + 7);
  assert(cudaDeviceSynchronize() == cudaSuccess);
  for (int i = 0; i < 8; ++i)
    assert(out[i] == 10 + i);
}
