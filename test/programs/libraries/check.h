// What the programs that test the device libraries share. Each ends with `return finish();`.
#pragma once

#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>

static __device__ int deviceFailures;

__host__ __device__ inline void check(bool holds, const char *what, int line) {
  if (holds)
    return;
#ifdef __CUDA_ARCH__
  if (atomicAdd(&deviceFailures, 1) < 10)
    printf("line %d, thread %u: failed: %s\n", line, threadIdx.x, what);
#else
  printf("line %d: failed: %s\n", line, what);
  exit(1);
#endif
}

#define CHECK(...) check(__VA_ARGS__, #__VA_ARGS__, __LINE__)
#define CHECK_OK(...) CHECK((__VA_ARGS__) == cudaSuccess)

/// Zeroed memory that both host and device can use.
template <class T> T *managed(size_t count = 1) {
  T *memory = nullptr;
  CHECK_OK(cudaMallocManaged(&memory, count * sizeof(T)));
  CHECK_OK(cudaMemset(memory, 0, count * sizeof(T)));
  return memory;
}

inline void synchronize() {
  CHECK_OK(cudaGetLastError());
  CHECK_OK(cudaDeviceSynchronize());
}

inline int finish() {
  int failures = 1;
  synchronize();
  CHECK_OK(cudaMemcpyFromSymbol(&failures, deviceFailures, sizeof failures));
  return failures != 0;
}
