# The occupancy calculator. cu2hip/occupancy_calculator.h supplies it under its own names.
format: 1
library: occupancy
title: CUDA occupancy calculator
since: "6.0"
returns: cudaOccError

headers:
  cuda_occupancy.h: cu2hip/occupancy_calculator.h

declarations: |
  typedef struct cudaOccDeviceProp {
    int computeMajor, computeMinor, maxThreadsPerBlock, maxThreadsPerMultiprocessor;
    int regsPerBlock, regsPerMultiprocessor, warpSize;
    __SIZE_TYPE__ sharedMemPerBlock, sharedMemPerMultiprocessor;
    int numSms;
    __SIZE_TYPE__ sharedMemPerBlockOptin, reservedSharedMemPerBlock;
  #ifdef __cplusplus
    cudaOccDeviceProp();
    template <class Device> cudaOccDeviceProp(const Device &);
  #endif
  } cudaOccDeviceProp;
  typedef struct cudaOccFuncAttributes {
    int maxThreadsPerBlock, numRegs;
    __SIZE_TYPE__ sharedSizeBytes;
    int partitionedGCConfig, shmemLimitConfig;
    __SIZE_TYPE__ maxDynamicSharedSizeBytes;
    int numBlockBarriers;
  #ifdef __cplusplus
    cudaOccFuncAttributes();
    template <class Kernel> cudaOccFuncAttributes(const Kernel &);
  #endif
  } cudaOccFuncAttributes;

functions:
  cudaOccAvailableDynamicSMemPerBlock: cudaOccAvailableDynamicSMemPerBlock
  cudaOccMaxActiveBlocksPerMultiprocessor: cudaOccMaxActiveBlocksPerMultiprocessor
  cudaOccMaxPotentialOccupancyBlockSize: cudaOccMaxPotentialOccupancyBlockSize
  cudaOccMaxPotentialOccupancyBlockSizeVariableSMem: cudaOccMaxPotentialOccupancyBlockSizeVariableSMem
  cudaOccSMemAllocationGranularity: cudaOccSMemAllocationGranularity
  __occDivideRoundUp: {hip: __occDivideRoundUp, returns: int}
  __occMin: {hip: __occMin, returns: int}
  __occRoundUp: {hip: __occRoundUp, returns: int}

structs:
  cudaOccDeviceProp: {hip: cudaOccDeviceProp, declare: none}
  cudaOccFuncAttributes: {hip: cudaOccFuncAttributes, declare: none}
  cudaOccDeviceState:
    hip: cudaOccDeviceState
    fields: {cacheConfig: cudaOccCacheConfig, carveoutConfig: int}
  cudaOccResult:
    hip: cudaOccResult
    fields:
      activeBlocksPerMultiprocessor: int
      limitingFactors: unsigned int
      blockLimitRegs: int
      blockLimitSharedMem: int
      blockLimitWarps: int
      blockLimitBlocks: int
      blockLimitBarriers: int
      allocatedRegistersPerBlock: int
      allocatedSharedMemPerBlock: size_t
      partitionedGCConfig: cudaOccPartitionedGCConfig

enums:
  cudaOccError:
    hip: cudaOccError
    tagless: true
    values:
      CUDA_OCC_SUCCESS: CUDA_OCC_SUCCESS
      CUDA_OCC_ERROR_INVALID_INPUT: CUDA_OCC_ERROR_INVALID_INPUT
      CUDA_OCC_ERROR_UNKNOWN_DEVICE: CUDA_OCC_ERROR_UNKNOWN_DEVICE
  cudaOccLimitingFactor:
    hip: cudaOccLimitingFactor
    tagless: true
    values:
      OCC_LIMIT_WARPS: OCC_LIMIT_WARPS
      OCC_LIMIT_REGISTERS: OCC_LIMIT_REGISTERS
      OCC_LIMIT_SHARED_MEMORY: OCC_LIMIT_SHARED_MEMORY
      OCC_LIMIT_BLOCKS: OCC_LIMIT_BLOCKS
      OCC_LIMIT_BARRIERS: OCC_LIMIT_BARRIERS
  cudaOccCacheConfig:
    hip: cudaOccCacheConfig
    tagless: true
    values:
      CACHE_PREFER_NONE: CACHE_PREFER_NONE
      CACHE_PREFER_SHARED: CACHE_PREFER_SHARED
      CACHE_PREFER_L1: CACHE_PREFER_L1
      CACHE_PREFER_EQUAL: CACHE_PREFER_EQUAL
  cudaOccCarveoutConfig:
    hip: cudaOccCarveoutConfig
    tagless: true
    values:
      SHAREDMEM_CARVEOUT_DEFAULT: SHAREDMEM_CARVEOUT_DEFAULT
      SHAREDMEM_CARVEOUT_MAX_L1: SHAREDMEM_CARVEOUT_MAX_L1
      SHAREDMEM_CARVEOUT_HALF: SHAREDMEM_CARVEOUT_HALF
      SHAREDMEM_CARVEOUT_MAX_SHARED: SHAREDMEM_CARVEOUT_MAX_SHARED
  cudaOccPartitionedGCConfig:
    hip: cudaOccPartitionedGCConfig
    tagless: true
    values:
      PARTITIONED_GC_OFF: PARTITIONED_GC_OFF
      PARTITIONED_GC_ON: PARTITIONED_GC_ON
      PARTITIONED_GC_ON_STRICT: PARTITIONED_GC_ON_STRICT
  cudaOccFuncShmemConfig:
    hip: cudaOccFuncShmemConfig
    tagless: true
    values:
      FUNC_SHMEM_LIMIT_DEFAULT: FUNC_SHMEM_LIMIT_DEFAULT
      FUNC_SHMEM_LIMIT_OPTIN: FUNC_SHMEM_LIMIT_OPTIN
