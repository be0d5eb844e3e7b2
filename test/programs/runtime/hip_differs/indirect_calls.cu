// A call through a pointer or a virtual function has the stack that its callee needs.
#include "../check.h"

template <int count> __device__ __noinline__ int withArray(int n) {
  volatile int cells[count];
  for (int i = 0; i < count; ++i)
    cells[i] = i + n;
  return cells[n % count];
}
__device__ __noinline__ int twice(int n) { return 2 * n; }
__device__ int (*table[2])(int) = {withArray<1024>, twice};

struct Shape {
  __device__ virtual int measure(int n) const { return n; }
};
struct Large : Shape {
  __device__ int measure(int n) const override {
    volatile int cells[6000];
    cells[n] = table[n % 2](n);
    return cells[n];
  }
};

__global__ void byPointer(int *out, int which) { out[threadIdx.x] = table[which](threadIdx.x); }
__global__ void byVirtual(int *out, bool isLarge) {
  Shape plain;
  Large large;
  const Shape *volatile shape = isLarge ? &large : &plain;
  *out = shape->measure(8);
}

int main() {
  int *out;
  CHECK_OK(cudaMallocManaged(&out, 64 * sizeof *out));
  byPointer<<<1, 64>>>(out, 0);
  CHECK_OK(cudaDeviceSynchronize());
  CHECK(out[63] == 126);
  // A limit for the program's own recursion takes nothing from the other calls.
  CHECK_OK(cudaDeviceSetLimit(cudaLimitStackSize, 2048));
  byVirtual<<<1, 1>>>(out, true);
  CHECK_OK(cudaDeviceSynchronize());
  CHECK(*out == 16);
  return failures;
}
