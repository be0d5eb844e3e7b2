/* What the support functions of the host runtime share. C and C++. */
#pragma once

#include <hip/hip_runtime_api.h>

#ifdef __cplusplus
#define CU2HIP_DEFAULT(value) = value
#else
#define CU2HIP_DEFAULT(value)
#endif

/* Keeps a failure that was dealt with from hipGetLastError. `earlier` is what hipPeekAtLastError
 * gave before the call that failed. */
static inline void cu2hipDetailForgetError(hipError_t earlier) {
  if (earlier == hipSuccess)
    (void)hipGetLastError();
}

#ifndef __HIP_PLATFORM_NVIDIA__

/* The stream that 0 stands for in this file. */
#ifdef __HIP_STREAM_PER_THREAD
#define CU2HIP_DETAIL_DEFAULT_STREAM hipStreamPerThread
#else
#define CU2HIP_DETAIL_DEFAULT_STREAM ((hipStream_t)0)
#endif

static inline hipStream_t cu2hipDetailStream(hipStream_t stream) {
  return stream ? stream : CU2HIP_DETAIL_DEFAULT_STREAM;
}

static inline int cu2hipDetailIsCapturing(hipStream_t stream) {
  hipStreamCaptureStatus status = hipStreamCaptureStatusNone;
  stream = cu2hipDetailStream(stream);
  return stream && hipStreamIsCapturing(stream, &status) == hipSuccess &&
         status != hipStreamCaptureStatusNone;
}

#endif
