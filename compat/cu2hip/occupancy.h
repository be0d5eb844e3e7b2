/* The most dynamic shared memory with which a number of blocks fit on one compute unit. For C and
 * C++. Each function takes the arguments of the CUDA function that it is named after. */
#pragma once

#include <hip/hip_runtime_api.h>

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
