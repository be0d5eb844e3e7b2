// What self-checking programs share. Each ends with `return failures;`.
#pragma once

#include <hip/hip_runtime.h>

#include <cstdio>
#include <cstdlib>

inline int failures = 0;

inline bool check(bool holds, const char *what, const char *file, int line) {
  if (!holds && failures < 20)
    std::fprintf(stderr, "%s:%d: failed: %s\n", file, line, what);
  failures += !holds && failures < 100;
  return holds;
}

#define CHECK(...) check(__VA_ARGS__, #__VA_ARGS__, __FILE__, __LINE__)
#define CHECK_OK(...) CHECK((__VA_ARGS__) == hipSuccess)

/// Zeroed memory that both host and device can use.
template <typename T> T *managed(size_t count = 1) {
  T *memory = nullptr;
  if (!CHECK_OK(hipMallocManaged(&memory, count * sizeof(T))) ||
      !CHECK_OK(hipMemset(memory, 0, count * sizeof(T))))
    std::exit(1);
  return memory;
}

template <typename Body> __global__ void runBody(Body body) { body(); }

/// Runs a device lambda on a grid, and waits.
template <typename Body> void launch(dim3 grid, dim3 block, Body body, size_t dynamicShared = 0) {
  runBody<<<grid, block, dynamicShared>>>(body);
  CHECK_OK(hipGetLastError());
  CHECK_OK(hipDeviceSynchronize());
}

inline int waveSize() {
  int size = 0;
  CHECK_OK(hipDeviceGetAttribute(&size, hipDeviceAttributeWarpSize, 0));
  return size;
}
