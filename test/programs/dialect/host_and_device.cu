// What nvcc lets through between host and device code, and what its runtime remembers.
#include <assert.h>

#ifdef __CUDA_ARCH__
#define BOTH __device__
#define SIDE 1
#else
#define BOTH
#define SIDE 0
#endif
BOTH int side() { return SIDE; }

struct Counter {
  typedef int type;
  __host__ __device__ int next(int n) const;
};
int Counter::next(int n) const { return n + 1; }

template <class T> __device__ int count(T counter, int n) {
  register int step = side();
  typename T::type result = counter.next(n);
  unsigned pair[] = {result, step};
  return pair[0] + pair[1];
}

__global__ void work(int *out) { *out = count(Counter(), 40); }

static cudaError_t lastError() { return cudaGetLastError(); }

int main() {
  size_t large = size_t(1) << 40;
  assert(max(large, size_t(5)) == large && min(0.5f, 0.75f) == 0.5f && min(-1, 2u) == 2u);

  int *out;
  assert(cudaMallocManaged(&out, sizeof *out) == cudaSuccess);
  work<<<1, 2048>>>(out);
  assert(cudaDeviceSynchronize() == cudaSuccess);
  assert(cudaPeekAtLastError() != cudaSuccess);
  assert(lastError() != cudaSuccess);
  assert(lastError() == cudaSuccess);

  work<<<1, 1>>>(out);
  cudaDeviceSynchronize();
  assert(lastError() == cudaSuccess && *out == 42 && side() == 0);
}
