// Three kernels, and the same work as plain C++ loops. Run it with bench/simulator, whose figures
// come from the lines that it prints. Times are the processor's, and the best of three.
#include <hip/hip_runtime.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <sys/resource.h>
#include <vector>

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

struct Array {
  Array(int count, int period) : host(count) {
    for (int i = 0; i < count; ++i)
      host[i] = float(i % period);
    if (hipMalloc(&device, bytes()) || hipMemcpy(device, host.data(), bytes(), hipMemcpyDefault))
      std::exit(1);
  }
  ~Array() { (void)hipFree(device); }

  size_t bytes() const { return host.size() * sizeof(float); }
  bool agrees() const {
    std::vector<float> copy(host.size());
    return !hipMemcpy(copy.data(), device, bytes(), hipMemcpyDefault) && copy == host;
  }

  std::vector<float> host;
  float *device = nullptr;
};

long peakKibibytes() {
  rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  return usage.ru_maxrss;
}

int main() {
  onlyBarrier<<<64, 256>>>();
  long before = peakKibibytes();
  onlyBarrier<<<65536, 256>>>();
  std::printf("growth %ld\n", (peakKibibytes() - before) * 1024);

  constexpr int count = 1 << 24, side = 512, reduced = 1 << 22;
  Array left(count, 7), right(count, 5), result(count, 1);
  const float *a = left.host.data(), *b = right.host.data();
  float *c = result.host.data();
  auto compare = [&](const char *name, int threads, auto kernel, auto loop) {
    double simulated = secondsOf(kernel), plain = secondsOf(loop);
    if (!result.agrees()) {
      std::fprintf(stderr, "%s gives a wrong result\n", name);
      std::exit(1);
    }
    std::printf("%s %g\n%s-loop %g\n", name, simulated / threads, name, plain / threads);
  };
  compare(
      "vectorAdd", count,
      [&] { vectorAdd<<<count / 256, 256>>>(left.device, right.device, result.device, count); },
      [&] {
        for (int i = 0; i < count; ++i)
          c[i] = a[i] + b[i];
      });
  dim3 tiles(side / tile, side / tile), threads(tile, tile);
  compare(
      "tiledMultiply", side * side,
      [&] { tiledMultiply<<<tiles, threads>>>(left.device, right.device, result.device, side); },
      [&] {
        std::fill_n(c, side * side, 0);
        for (int row = 0; row < side; ++row)
          for (int k = 0; k < side; ++k)
            for (int column = 0; column < side; ++column)
              c[row * side + column] += a[row * side + k] * b[k * side + column];
      });
  compare(
      "shuffleReduce", reduced,
      [&] { shuffleReduce<<<reduced / 256, 256>>>(left.device, result.device); },
      [&] {
        std::fill_n(c, reduced / 32, 0);
        for (int i = 0; i < reduced; ++i)
          c[i / 32] += a[i];
      });
  std::printf("peak %ld\ndevice %zu\n", peakKibibytes() * 1024, 3 * result.bytes());
}
