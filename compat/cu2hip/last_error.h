/* CUDA keeps an error until cudaGetLastError reads it. Before ROCm 7, the next call that succeeds
 * clears it. CU2HIP_KEEP_ERROR(call) puts the pending error aside first, for the two queries here.
 */
#ifndef CU2HIP_LAST_ERROR_H
#define CU2HIP_LAST_ERROR_H

#include <hip/hip_runtime_api.h>

#if defined(__HIP_PLATFORM_NVIDIA__) || HIP_VERSION_MAJOR >= 7

#define CU2HIP_KEEP_ERROR(...) __VA_ARGS__
#define cu2hipGetLastError hipGetLastError
#define cu2hipPeekAtLastError hipPeekAtLastError

#else

#ifdef __cplusplus
extern "C" {
#endif
/* Weak, so that all the files of a program share one. */
__attribute__((weak)) hipError_t *cu2hipKeptError(void);
__attribute__((weak)) hipError_t *cu2hipKeptError(void) { /* NOLINT(misc-definitions-in-headers) */
  static __thread hipError_t kept = hipSuccess;
  return &kept;
}
#ifdef __cplusplus
}
#endif

static inline hipError_t cu2hipPeekAtLastError(void) {
  hipError_t pending = hipPeekAtLastError();
  /* A query that finds work still running is not an error in CUDA. */
  if (pending != hipSuccess && pending != hipErrorNotReady)
    *cu2hipKeptError() = pending;
  return *cu2hipKeptError();
}

static inline hipError_t cu2hipGetLastError(void) {
  hipError_t error = cu2hipPeekAtLastError();
  (void)hipGetLastError();
  *cu2hipKeptError() = hipSuccess;
  return error;
}

#define CU2HIP_KEEP_ERROR(...) ((void)cu2hipPeekAtLastError(), __VA_ARGS__)

#endif
#endif
