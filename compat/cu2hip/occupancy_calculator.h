/* cuda_occupancy.h under its own names, for C and C++: how many blocks fit on a compute unit,
 * worked out from numbers that the caller gives. Where AMD's chips differ, it takes the coarsest
 * unit, so that it promises no more blocks than fit. */
#pragma once

#ifdef __HIP_PLATFORM_NVIDIA__
#include <cuda_occupancy.h>

#else
#include "detail/calls.h"

#include <limits.h>
#include <string.h>

/* Threads come in waves, a thread's registers in groups, and shared memory in granules. */
enum { cu2hipDetailOccWave = 64, cu2hipDetailOccRegisters = 8, cu2hipDetailOccSharedBytes = 512 };

typedef enum cudaOccError_enum {
  CUDA_OCC_SUCCESS,
  CUDA_OCC_ERROR_INVALID_INPUT,
  CUDA_OCC_ERROR_UNKNOWN_DEVICE
} cudaOccError;

typedef enum cudaOccLimitingFactor_enum {
  OCC_LIMIT_WARPS = 1,
  OCC_LIMIT_REGISTERS = 2,
  OCC_LIMIT_SHARED_MEMORY = 4,
  OCC_LIMIT_BLOCKS = 8,
  OCC_LIMIT_BARRIERS = 16
} cudaOccLimitingFactor;

/* The settings of these four types have no effect, as AMD's shared memory is not part of a cache.
 */
typedef enum cudaOccCacheConfig_enum {
  CACHE_PREFER_NONE,
  CACHE_PREFER_SHARED,
  CACHE_PREFER_L1,
  CACHE_PREFER_EQUAL
} cudaOccCacheConfig;
typedef enum cudaOccCarveoutConfig_enum {
  SHAREDMEM_CARVEOUT_DEFAULT = -1,
  SHAREDMEM_CARVEOUT_MAX_L1 = 0,
  SHAREDMEM_CARVEOUT_HALF = 50,
  SHAREDMEM_CARVEOUT_MAX_SHARED = 100
} cudaOccCarveoutConfig;
typedef enum cudaOccPartitionedGCConfig_enum {
  PARTITIONED_GC_OFF,
  PARTITIONED_GC_ON,
  PARTITIONED_GC_ON_STRICT
} cudaOccPartitionedGCConfig;
typedef enum cudaOccFuncShmemConfig_enum {
  FUNC_SHMEM_LIMIT_DEFAULT,
  FUNC_SHMEM_LIMIT_OPTIN
} cudaOccFuncShmemConfig;

typedef struct cudaOccDeviceProp {
  int computeMajor, computeMinor, maxThreadsPerBlock, maxThreadsPerMultiprocessor;
  int regsPerBlock, regsPerMultiprocessor, warpSize;
  size_t sharedMemPerBlock, sharedMemPerMultiprocessor;
  int numSms;
  size_t sharedMemPerBlockOptin, reservedSharedMemPerBlock;
#ifdef __cplusplus
  cudaOccDeviceProp() { memset((void *)this, 0, sizeof *this); }
  cudaOccDeviceProp(const hipDeviceProp_t &device) : cudaOccDeviceProp() {
    computeMajor = device.major;
    computeMinor = device.minor;
    maxThreadsPerBlock = device.maxThreadsPerBlock;
    maxThreadsPerMultiprocessor = device.maxThreadsPerMultiProcessor;
    regsPerBlock = device.regsPerBlock;
    regsPerMultiprocessor = device.regsPerMultiprocessor;
    warpSize = device.warpSize;
    sharedMemPerBlock = sharedMemPerBlockOptin = device.sharedMemPerBlock;
    sharedMemPerMultiprocessor = device.maxSharedMemoryPerMultiProcessor;
    numSms = device.multiProcessorCount;
  }
#endif
} cudaOccDeviceProp;

typedef struct cudaOccFuncAttributes {
  int maxThreadsPerBlock, numRegs;
  size_t sharedSizeBytes;
  cudaOccPartitionedGCConfig partitionedGCConfig;
  cudaOccFuncShmemConfig shmemLimitConfig;
  size_t maxDynamicSharedSizeBytes;
  int numBlockBarriers;
#ifdef __cplusplus
  cudaOccFuncAttributes() { memset((void *)this, 0, sizeof *this); }
  cudaOccFuncAttributes(const hipFuncAttributes &kernel) : cudaOccFuncAttributes() {
    maxThreadsPerBlock = kernel.maxThreadsPerBlock;
    numRegs = kernel.numRegs;
    sharedSizeBytes = kernel.sharedSizeBytes;
    shmemLimitConfig = FUNC_SHMEM_LIMIT_OPTIN;
    maxDynamicSharedSizeBytes = (size_t)kernel.maxDynamicSharedSizeBytes;
    numBlockBarriers = 1;
  }
#endif
} cudaOccFuncAttributes;

typedef struct cudaOccDeviceState {
  cudaOccCacheConfig cacheConfig;
  int carveoutConfig;
#ifdef __cplusplus
  cudaOccDeviceState()
      : cacheConfig(CACHE_PREFER_NONE), carveoutConfig(SHAREDMEM_CARVEOUT_DEFAULT) {}
#endif
} cudaOccDeviceState;

typedef struct cudaOccResult {
  int activeBlocksPerMultiprocessor;
  unsigned limitingFactors;
  int blockLimitRegs, blockLimitSharedMem, blockLimitWarps, blockLimitBlocks, blockLimitBarriers;
  int allocatedRegistersPerBlock;
  size_t allocatedSharedMemPerBlock;
  cudaOccPartitionedGCConfig partitionedGCConfig;
} cudaOccResult;

static inline int __occMin(int a, int b) { return a < b ? a : b; }
static inline int __occDivideRoundUp(int count, int unit) { return (count + unit - 1) / unit; }
static inline int __occRoundUp(int count, int unit) {
  return __occDivideRoundUp(count, unit) * unit;
}

static inline cudaOccError cudaOccSMemAllocationGranularity(int *bytes,
                                                            const cudaOccDeviceProp *device) {
  if (!bytes || !device)
    return CUDA_OCC_ERROR_INVALID_INPUT;
  *bytes = cu2hipDetailOccSharedBytes;
  return CUDA_OCC_SUCCESS;
}

static inline cudaOccError cudaOccMaxActiveBlocksPerMultiprocessor(
    cudaOccResult *result, const cudaOccDeviceProp *device, const cudaOccFuncAttributes *kernel,
    const cudaOccDeviceState *state, int blockSize, size_t dynamicBytes) {
  if (!result || !device || !kernel || !state || blockSize <= 0 || kernel->numRegs < 0 ||
      device->maxThreadsPerMultiprocessor <= 0 || device->regsPerMultiprocessor <= 0)
    return CUDA_OCC_ERROR_INVALID_INPUT;
  const int threads =
      __occRoundUp(__occMin(blockSize, device->maxThreadsPerMultiprocessor), cu2hipDetailOccWave);
  const int registers = threads * __occRoundUp(kernel->numRegs, cu2hipDetailOccRegisters);
  const size_t asked = kernel->sharedSizeBytes + dynamicBytes;
  const size_t granule = cu2hipDetailOccSharedBytes;
  const size_t shared = (asked + granule - 1) / granule * granule;

  result->allocatedRegistersPerBlock = registers;
  result->allocatedSharedMemPerBlock = shared;
  result->partitionedGCConfig = PARTITIONED_GC_OFF;
  result->blockLimitBarriers = INT_MAX;
  result->blockLimitBlocks = device->maxThreadsPerMultiprocessor / cu2hipDetailOccWave;
  result->blockLimitWarps =
      blockSize > device->maxThreadsPerBlock ? 0 : device->maxThreadsPerMultiprocessor / threads;
  /* The compiler fits a kernel's registers to its largest block, so one of those always fits. */
  result->blockLimitRegs = registers ? device->regsPerMultiprocessor / registers : INT_MAX;
  if (result->blockLimitRegs == 0 && blockSize <= kernel->maxThreadsPerBlock)
    result->blockLimitRegs = 1;
  if (dynamicBytes > device->sharedMemPerBlock || asked > device->sharedMemPerBlock)
    result->blockLimitSharedMem = 0;
  else
    result->blockLimitSharedMem =
        shared ? (int)(device->sharedMemPerMultiprocessor / shared) : INT_MAX;

  const int blocks = __occMin(__occMin(result->blockLimitWarps, result->blockLimitBlocks),
                              __occMin(result->blockLimitRegs, result->blockLimitSharedMem));
  result->activeBlocksPerMultiprocessor = blocks;
  result->limitingFactors = (blocks == result->blockLimitWarps ? OCC_LIMIT_WARPS : 0) |
                            (blocks == result->blockLimitRegs ? OCC_LIMIT_REGISTERS : 0) |
                            (blocks == result->blockLimitSharedMem ? OCC_LIMIT_SHARED_MEMORY : 0) |
                            (blocks == result->blockLimitBlocks ? OCC_LIMIT_BLOCKS : 0);
  return CUDA_OCC_SUCCESS;
}

static inline cudaOccError cudaOccAvailableDynamicSMemPerBlock(size_t *bytes,
                                                               const cudaOccDeviceProp *device,
                                                               const cudaOccFuncAttributes *kernel,
                                                               const cudaOccDeviceState *state,
                                                               int blocks, int blockSize) {
  cudaOccResult without;
  if (!bytes || blocks <= 0 ||
      cudaOccMaxActiveBlocksPerMultiprocessor(&without, device, kernel, state, blockSize, 0) ||
      without.activeBlocksPerMultiprocessor < blocks)
    return CUDA_OCC_ERROR_INVALID_INPUT;
  size_t share = device->sharedMemPerMultiprocessor / (size_t)blocks;
  share -= share % cu2hipDetailOccSharedBytes;
  *bytes = (share < device->sharedMemPerBlock ? share : device->sharedMemPerBlock) -
           kernel->sharedSizeBytes;
  return CUDA_OCC_SUCCESS;
}

/* Finds the largest block size of those that keep the most threads resident. */
static inline cudaOccError
cu2hipDetailOccBestBlockSize(int *minGridSize, int *blockSize, const cudaOccDeviceProp *device,
                             const cudaOccFuncAttributes *kernel, const cudaOccDeviceState *state,
                             size_t (*bytesFor)(int size, void *context), void *context) {
  if (!minGridSize || !blockSize || !device || !kernel)
    return CUDA_OCC_ERROR_INVALID_INPUT;
  int mostThreads = 0;
  *minGridSize = *blockSize = 0;
  for (int size = __occMin(device->maxThreadsPerBlock, kernel->maxThreadsPerBlock); size > 0;
       size = __occRoundUp(size, 32) - 32) {
    cudaOccResult tried;
    if (cudaOccMaxActiveBlocksPerMultiprocessor(&tried, device, kernel, state, size,
                                                bytesFor(size, context)))
      return CUDA_OCC_ERROR_INVALID_INPUT;
    if (tried.activeBlocksPerMultiprocessor * size > mostThreads) {
      mostThreads = tried.activeBlocksPerMultiprocessor * size;
      *minGridSize = tried.activeBlocksPerMultiprocessor * device->numSms;
      *blockSize = size;
    }
  }
  return CUDA_OCC_SUCCESS;
}

typedef struct cu2hipDetailOccDemand {
  size_t (*bytesFor)(int);
  size_t fixedBytes;
} cu2hipDetailOccDemand;

static inline size_t cu2hipDetailOccBytesFor(int size, void *context) {
  const cu2hipDetailOccDemand *demand = (const cu2hipDetailOccDemand *)context;
  return demand->bytesFor ? demand->bytesFor(size) : demand->fixedBytes;
}

static inline cudaOccError cudaOccMaxPotentialOccupancyBlockSize(
    int *minGridSize, int *blockSize, const cudaOccDeviceProp *device,
    const cudaOccFuncAttributes *kernel, const cudaOccDeviceState *state, size_t (*bytesFor)(int),
    size_t dynamicBytes) {
  cu2hipDetailOccDemand demand = {bytesFor, dynamicBytes};
  return cu2hipDetailOccBestBlockSize(minGridSize, blockSize, device, kernel, state,
                                      cu2hipDetailOccBytesFor, &demand);
}

#ifdef __cplusplus
extern "C++" {
static inline cudaOccError cudaOccMaxPotentialOccupancyBlockSize(
    int *minGridSize, int *blockSize, const cudaOccDeviceProp *device,
    const cudaOccFuncAttributes *kernel, const cudaOccDeviceState *state, size_t dynamicBytes = 0) {
  return cudaOccMaxPotentialOccupancyBlockSize(minGridSize, blockSize, device, kernel, state, NULL,
                                               dynamicBytes);
}

template <class BytesFor>
cudaOccError cudaOccMaxPotentialOccupancyBlockSizeVariableSMem(int *minGridSize, int *blockSize,
                                                               const cudaOccDeviceProp *device,
                                                               const cudaOccFuncAttributes *kernel,
                                                               const cudaOccDeviceState *state,
                                                               BytesFor bytesFor) {
  return cu2hipDetailOccBestBlockSize(
      minGridSize, blockSize, device, kernel, state,
      [](int size, void *given) -> size_t { return (*static_cast<BytesFor *>(given))(size); },
      &bytesFor);
}
}
#endif
#endif
