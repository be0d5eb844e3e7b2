// What the programs that load code as they run share.
#pragma once

#include "../runtime/check.h"

#include <cuda.h>
#include <cuda_runtime.h>

#include <cstring>
#include <vector>

/// Zeroed memory that both host and device can use. It lasts until the program ends.
template <class T> T *managed(size_t count = 1) {
  static struct Owner {
    std::vector<void *> all;
    ~Owner() {
      for (void *memory : all)
        cudaFree(memory);
    }
  } owner;
  T *memory = nullptr;
  CHECK_OK(cudaMallocManaged(&memory, count * sizeof(T)));
  CHECK_OK(cudaMemset(memory, 0, count * sizeof(T)));
  CHECK_OK(cudaDeviceSynchronize());
  owner.all.push_back(memory);
  return memory;
}

/// Runs one block, with 1 KiB of dynamic shared memory, and waits.
template <class... Arguments>
void launch(CUfunction kernel, unsigned threads, Arguments... arguments) {
  void *pointers[] = {&arguments...};
  CHECK_OK(cuLaunchKernel(kernel, 1, 1, 1, threads, 1, 1, 1024, nullptr, pointers, nullptr));
  CHECK_OK(cuCtxSynchronize());
}

inline CUfunction kernelOf(CUmodule module, const char *name) {
  CUfunction kernel = nullptr;
  CHECK_OK(cuModuleGetFunction(&kernel, module, name));
  return kernel;
}

template <class T> T valueOf(CUmodule module, const char *name) {
  CUdeviceptr address = 0;
  size_t size = 0;
  T value = {};
  CHECK_OK(cuModuleGetGlobal(&address, &size, module, name));
  CHECK(size == sizeof value);
  CHECK_OK(cuMemcpyDtoH(&value, address, sizeof value));
  return value;
}
