/* Batches of copies and prefetches, and memory pools found by location, as CUDA 13 has them. For C
 * and C++. Each function takes the arguments of the CUDA function that it is named after. */
#pragma once

#include "runtime.h"

typedef enum cu2hipMemcpyFlags {
  cu2hipMemcpyFlagDefault,
  cu2hipMemcpyFlagPreferOverlapWithCompute
} cu2hipMemcpyFlags;

typedef enum cu2hipMemcpySrcAccessOrder {
  cu2hipMemcpySrcAccessOrderInvalid,
  cu2hipMemcpySrcAccessOrderStream,
  cu2hipMemcpySrcAccessOrderDuringApiCall,
  cu2hipMemcpySrcAccessOrderAny
} cu2hipMemcpySrcAccessOrder;

/* All but the order are hints. */
typedef struct cu2hipMemcpyAttributes {
  cu2hipMemcpySrcAccessOrder srcAccessOrder;
  hipMemLocation srcLocHint, dstLocHint;
  unsigned flags;
} cu2hipMemcpyAttributes;

/* A batch is split into runs that share a setting; `starts` has the first item of each. */
static inline int cu2hipDetailAreRuns(const size_t *starts, size_t runs, size_t count) {
  int areValid = starts && runs > 0 && starts[0] == 0 && starts[runs - 1] < count;
  for (size_t run = 1; areValid && run < runs; ++run)
    areValid = starts[run - 1] < starts[run];
  return areValid;
}

static inline hipError_t cu2hipMemcpyBatchAsync(void *const *to, const void *const *from,
                                                const size_t *sizes, size_t count,
                                                const cu2hipMemcpyAttributes *attributes,
                                                const size_t *starts, size_t runs,
                                                hipStream_t stream) {
  hipError_t status = hipSuccess;
  int mustWait = 0;
  if (!to || !from || !sizes || !attributes || !cu2hipDetailAreRuns(starts, runs, count))
    return hipErrorInvalidValue;
  for (size_t run = 0; run < runs; ++run) {
    if (attributes[run].srcAccessOrder == cu2hipMemcpySrcAccessOrderInvalid)
      return hipErrorInvalidValue;
    /* Such a source may be gone once the call returns. */
    mustWait |= attributes[run].srcAccessOrder == cu2hipMemcpySrcAccessOrderDuringApiCall;
  }
  for (size_t i = 0; i < count && status == hipSuccess; ++i)
    status = hipMemcpyAsync(to[i], from[i], sizes[i], hipMemcpyDefault, stream);
  return status == hipSuccess && mustWait ? hipStreamSynchronize(stream) : status;
}

static inline hipError_t cu2hipDrvMemcpyBatchAsync(hipDeviceptr_t *to, hipDeviceptr_t *from,
                                                   const size_t *sizes, size_t count,
                                                   const cu2hipMemcpyAttributes *attributes,
                                                   const size_t *starts, size_t runs,
                                                   hipStream_t stream) {
  return cu2hipMemcpyBatchAsync((void *const *)to, (const void *const *)from, sizes, count,
                                attributes, starts, runs, stream);
}

static inline hipError_t cu2hipMemPrefetchBatchAsync(void **pointers, const size_t *sizes,
                                                     size_t count, const hipMemLocation *locations,
                                                     const size_t *starts, size_t runs,
                                                     unsigned long long flags, hipStream_t stream) {
  hipError_t status = hipSuccess;
  if (!pointers || !sizes || !locations || flags || !cu2hipDetailAreRuns(starts, runs, count))
    return hipErrorInvalidValue;
  for (size_t i = 0, run = 0; i < count && status == hipSuccess; ++i) {
    run += run + 1 < runs && starts[run + 1] == i;
    status = cu2hipMemPrefetchAsync(pointers[i], sizes[i], locations[run], 0, stream);
  }
  return status;
}

/* A hint: discarded memory may hold anything, and so may keep what it held. */
static inline hipError_t cu2hipMemDiscardBatchAsync(void **pointers, const size_t *sizes,
                                                    size_t count, unsigned long long flags,
                                                    hipStream_t stream) {
  (void)stream;
  return pointers && sizes && count && !flags ? hipSuccess : hipErrorInvalidValue;
}

/* HIP's pools hold the pinned memory of a device, and no other kind. */
static inline hipError_t cu2hipDetailHasPool(const hipMemLocation *location,
                                             hipMemAllocationType type) {
  if (!location)
    return hipErrorInvalidValue;
  return location->type == hipMemLocationTypeDevice && type == hipMemAllocationTypePinned
             ? hipSuccess
             : hipErrorNotSupported;
}

static inline hipError_t cu2hipMemGetDefaultMemPool(hipMemPool_t *pool,
                                                    const hipMemLocation *location,
                                                    hipMemAllocationType type) {
  const hipError_t status = cu2hipDetailHasPool(location, type);
  return status == hipSuccess ? hipDeviceGetDefaultMemPool(pool, location->id) : status;
}

static inline hipError_t cu2hipMemGetMemPool(hipMemPool_t *pool, const hipMemLocation *location,
                                             hipMemAllocationType type) {
  const hipError_t status = cu2hipDetailHasPool(location, type);
  return status == hipSuccess ? hipDeviceGetMemPool(pool, location->id) : status;
}

static inline hipError_t cu2hipMemSetMemPool(const hipMemLocation *location,
                                             hipMemAllocationType type, hipMemPool_t pool) {
  const hipError_t status = cu2hipDetailHasPool(location, type);
  return status == hipSuccess ? hipDeviceSetMemPool(location->id, pool) : status;
}
