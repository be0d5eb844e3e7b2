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

struct Semaphore {
  __device__ Semaphore() : value(5) {}
  __device__ Semaphore(int start) : value(start) {}
  int value;
};
template <class T> struct Slot {
  __device__ Slot() : value(3) {}
  T value;
};
struct Name {
  Name() : length(2) {}
  int length;
};
template <class T> struct Queue {
  Semaphore empty, full{7};
};
template <class T> struct Manager : Queue<T> {
  Name name;
};
struct Slots {
  Slot<int> all[2];
};

static cudaError_t lastError() { return cudaGetLastError(); }

int main() {
  size_t large = size_t(1) << 40;
  assert(max(large, size_t(5)) == large && min(0.5f, 0.75f) == 0.5f && min(-1, 2u) == 2u);

  Manager<float> manager;
  Slots slots;
  assert(manager.empty.value == 5 && manager.full.value == 7 && manager.name.length == 2);
  assert(slots.all[1].value == 3);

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
