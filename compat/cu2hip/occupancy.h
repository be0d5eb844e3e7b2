/* Block sizes and shared memory that suit a kernel. For C and C++. Each function takes the
 * arguments of the CUDA function that it is named after. */
#pragma once

#include "detail/calls.h"

/* Bisects, since more memory never lets more blocks fit. One of `kernel` and `function` is null. */
static inline hipError_t cu2hipDetailAvailableSharedBytes(size_t *bytes, const void *kernel,
                                                          hipFunction_t function, int blocks,
                                                          int blockSize) {
  int device, most = 0, fits = -1;
  hipError_t status = bytes && blocks > 0 ? hipGetDevice(&device) : hipErrorInvalidValue;
  if (status == hipSuccess)
    status = hipDeviceGetAttribute(&most, hipDeviceAttributeMaxSharedMemoryPerBlock, device);
  while (status == hipSuccess && fits < most) {
    const int tried = most - (most - fits - 1) / 2;
    int active = 0;
    status = kernel
                 ? hipOccupancyMaxActiveBlocksPerMultiprocessor(&active, kernel, blockSize, tried)
                 : hipModuleOccupancyMaxActiveBlocksPerMultiprocessor(&active, function, blockSize,
                                                                      tried);
    if (active >= blocks)
      fits = tried;
    else
      most = tried - 1;
  }
  if (status != hipSuccess || fits < 0)
    return status != hipSuccess ? status : hipErrorInvalidValue;
  *bytes = (size_t)fits;
  return hipSuccess;
}

static inline hipError_t cu2hipOccupancyAvailableDynamicSMemPerBlock(size_t *bytes,
                                                                     const void *kernel, int blocks,
                                                                     int blockSize) {
  return cu2hipDetailAvailableSharedBytes(bytes, kernel, NULL, blocks, blockSize);
}

static inline hipError_t cu2hipModuleOccupancyAvailableDynamicSMemPerBlock(size_t *bytes,
                                                                           hipFunction_t function,
                                                                           int blocks,
                                                                           int blockSize) {
  return cu2hipDetailAvailableSharedBytes(bytes, NULL, function, blocks, blockSize);
}

/* HIP's own does not look at the kernel's __launch_bounds__, and rounds the limit up to a wave. */
static inline hipError_t cu2hipOccupancyMaxPotentialBlockSize(int *minGridSize, int *blockSize,
                                                              const void *kernel,
                                                              size_t sharedBytes CU2HIP_DEFAULT(0),
                                                              int limit CU2HIP_DEFAULT(0)) {
  hipFuncAttributes attributes;
  hipError_t status = hipFuncGetAttributes(&attributes, kernel);
  if (status != hipSuccess)
    return status;
  if (limit <= 0 || limit > attributes.maxThreadsPerBlock)
    limit = attributes.maxThreadsPerBlock;
  status = hipOccupancyMaxPotentialBlockSize(minGridSize, blockSize, kernel, sharedBytes, limit);
  if (status == hipSuccess && *blockSize > limit)
    *blockSize = limit;
  return status;
}

#ifdef __cplusplus
extern "C++" {
template <class Kernel>
static inline hipError_t
cu2hipOccupancyMaxPotentialBlockSize(int *minGridSize, int *blockSize, Kernel *kernel,
                                     size_t sharedBytes = 0, int limit = 0) {
  return cu2hipOccupancyMaxPotentialBlockSize(minGridSize, blockSize, (const void *)kernel,
                                              sharedBytes, limit);
}

/* The one flag is about a cache that AMD GPUs cannot switch off. */
template <class Kernel>
static inline hipError_t
cu2hipOccupancyMaxPotentialBlockSizeWithFlags(int *minGridSize, int *blockSize, Kernel *kernel,
                                              size_t sharedBytes = 0, int limit = 0,
                                              unsigned /*flags*/ = 0) {
  return cu2hipOccupancyMaxPotentialBlockSize(minGridSize, blockSize, kernel, sharedBytes, limit);
}
}
#endif
