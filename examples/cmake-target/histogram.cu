#include <cstdio>
#include <cstdlib>

// Lanes that hit one bin elect a leader, which adds for them all.
__global__ void countRemainders(int count, int *bins) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  int bin = i < count ? i % BINS : -1;
  unsigned peers = __match_any_sync(0xffffffff, bin);
  if (bin >= 0 && threadIdx.x % 32 == __ffs(peers) - 1)
    atomicAdd(&bins[bin], __popc(peers));
}

int main(int argc, char **argv) {
  int count = argc > 1 ? std::atoi(argv[1]) : 1024;
  int *bins = nullptr;
  if (cudaMallocManaged(&bins, BINS * sizeof(int)) != cudaSuccess) {
    std::puts("no GPU");
    return 2;
  }
  cudaMemset(bins, 0, BINS * sizeof(int));
  countRemainders<<<(count + 255) / 256, 256>>>(count, bins);
  if (cudaDeviceSynchronize() != cudaSuccess)
    return 2;
  for (int bin = 0; bin < BINS; ++bin)
    if (bins[bin] != (count - bin + BINS - 1) / BINS)
      return 1;
  std::printf("%d numbers are in their bins\n", count);
}
