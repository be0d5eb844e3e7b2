// The functions of CUDA's cuda_pipeline.h. A copy is complete when it is issued.
#pragma once

#if defined(__NVCC__)
#include <cuda_pipeline.h>

#define cu2hip_pipeline_memcpy_async __pipeline_memcpy_async
#define cu2hip_pipeline_commit __pipeline_commit
#define cu2hip_pipeline_wait_prior __pipeline_wait_prior

#elif defined(__HIPCC__)
#include "detail/copy.h"

/// The last `zeros` of the `bytes` are cleared instead of copied.
__device__ inline void cu2hip_pipeline_memcpy_async(void *to, const void *from, size_t bytes,
                                                    size_t zeros = 0) {
  cu2hip::copy::share(to, from, bytes - zeros);
  for (size_t at = bytes - zeros; at < bytes; ++at)
    static_cast<char *>(to)[at] = 0;
}
__device__ inline void cu2hip_pipeline_commit() {}
__device__ inline void cu2hip_pipeline_wait_prior(size_t) {}

#endif
