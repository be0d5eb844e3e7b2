// Host code that calls the CUDA runtime, and goes to the host's compiler.
#include "histogram.h"

#include <cstdio>
#include <cstdlib>

static void check(cudaError_t status) {
  if (status == cudaSuccess)
    return;
  std::fprintf(stderr, "histogram: %s\n", cudaGetErrorString(status));
  std::exit(2);
}

int main() {
  constexpr int count = 4096;
  unsigned *values, *bins;
  check(cudaMallocManaged(&values, count * sizeof *values));
  check(cudaMallocManaged(&bins, binCount * sizeof *bins));
  for (int i = 0; i < count; ++i)
    values[i] = 7 * i;
  check(cudaMemset(bins, 0, binCount * sizeof *bins));
  check(addToHistogram(values, count, bins, nullptr));
  check(cudaDeviceSynchronize());

  int wrong = 0;
  for (int bin = 0; bin < binCount; ++bin)
    wrong += bins[bin] != count / binCount;
  std::printf("%d of %d bins are right\n", binCount - wrong, binCount);
  check(cudaFree(values));
  check(cudaFree(bins));
  return wrong != 0;
}
