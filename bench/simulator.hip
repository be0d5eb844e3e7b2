// The simulator's speed on three kernels, beside the same work as plain C++ loops on one core.
// Run it with bench/simulator. Times are the processor's, summed over cores, and the best of three.
#include <hip/hip_runtime.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <sys/resource.h>

constexpr int tile = 16;

__global__ void vectorAdd(const float *a, const float *b, float *c, int n) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < n)
    c[i] = a[i] + b[i];
}

__global__ void tiledMultiply(const float *a, const float *b, float *c, int n) {
  __shared__ float left[tile][tile], right[tile][tile];
  int x = threadIdx.x, y = threadIdx.y;
  int row = blockIdx.y * tile + y, column = blockIdx.x * tile + x;
  float sum = 0;
  for (int start = 0; start < n; start += tile) {
    left[y][x] = a[row * n + start + x];
    right[y][x] = b[(start + y) * n + column];
    __syncthreads();
    for (int k = 0; k < tile; ++k)
      sum += left[y][k] * right[k][x];
    __syncthreads();
  }
  c[row * n + column] = sum;
}

__global__ void shuffleReduce(const float *a, float *sums) {
  int i = blockIdx.x * blockDim.x + threadIdx.x;
  float sum = a[i];
  for (int distance = 16; distance; distance /= 2)
    sum += __shfl_down(sum, distance, 32);
  if (i % 32 == 0)
    sums[i / 32] = sum;
}

__global__ void onlyBarrier() { __syncthreads(); }

template <typename Work> double secondsOf(Work work) {
  double best = 1e9;
  for (int attempt = 0; attempt < 3; ++attempt) {
    std::clock_t start = std::clock();
    work();
    if (hipGetLastError() != hipSuccess || hipDeviceSynchronize() != hipSuccess)
      std::exit(1);
    best = std::min(best, double(std::clock() - start) / CLOCKS_PER_SEC);
  }
  return best;
}

float *filled(int count, int period) {
  float *cells = nullptr;
  if (hipMallocManaged(&cells, count * sizeof(float)) != hipSuccess)
    std::exit(1);
  for (int i = 0; i < count; ++i)
    cells[i] = float(i % period);
  return cells;
}

long peakKibibytes() {
  rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

int main() {
  onlyBarrier<<<64, 256>>>();
  long before = peakKibibytes();
  onlyBarrier<<<65536, 256>>>();
  std::printf("Peak memory grows by %ld KiB from 64 blocks to 65,536\n", peakKibibytes() - before);

  constexpr int count = 1 << 24, side = 512, reduced = 1 << 22;
  float *a = filled(count, 7), *b = filled(count, 5), *c = filled(count, 1), *d = filled(count, 1);
  auto compare = [&](const char *name, double threads, auto kernel, auto loop) {
    double simulated = secondsOf(kernel), plain = secondsOf(loop);
    if (!std::equal(c, c + count, d)) {
      std::printf("%s gives a wrong result\n", name);
      std::exit(1);
    }
    std::printf("%-22s %8.2f million threads/s per core %8.1f times the plain loop\n", name,
                threads / simulated / 1e6, simulated / plain);
  };
  compare(
      "vector add", count, [&] { vectorAdd<<<count / 256, 256>>>(a, b, c, count); },
      [&] {
        for (int i = 0; i < count; ++i)
          d[i] = a[i] + b[i];
      });
  dim3 tiles(side / tile, side / tile);
  compare(
      "tiled matrix multiply", side * side,
      [&] { tiledMultiply<<<tiles, dim3(tile, tile)>>>(a, b, c, side); },
      [&] {
        std::fill_n(d, side * side, 0);
        for (int row = 0; row < side; ++row)
          for (int k = 0; k < side; ++k)
            for (int column = 0; column < side; ++column)
              d[row * side + column] += a[row * side + k] * b[k * side + column];
      });
  compare(
      "shuffle reduction", reduced, [&] { shuffleReduce<<<reduced / 256, 256>>>(a, c); },
      [&] {
        std::fill_n(d, reduced / 32, 0);
        for (int i = 0; i < reduced; ++i)
          d[i / 32] += a[i];
      });
}
