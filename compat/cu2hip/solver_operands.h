/* Functions that hipSOLVER has with cuSOLVER's parameters, but that treat one operand differently.
 * For C and C++. Each takes the arguments of the cuSOLVER function that it is named after. */
#pragma once

#include "solver.h"

#include <hip/hip_version.h>
#include <stdlib.h>

/* Frees device memory that a call was given, which waits for that call. */
static inline hipsolverStatus_t cu2hipDetailFreeAfter(hipsolverStatus_t status, void *memory) {
  return hipFree(memory) == hipSuccess ? status : HIPSOLVER_STATUS_EXECUTION_FAILED;
}

/* Pivots of `size` bytes that swap no rows, in device memory that is to be freed. Null on failure.
 */
static inline void *cu2hipDetailIdlePivots(size_t n, size_t size) {
  void *onHost = malloc(n * size), *onDevice = NULL;
  for (size_t i = 0; onHost && i < n; ++i)
    if (size == sizeof(int))
      ((int *)onHost)[i] = (int)i + 1;
    else
      ((int64_t *)onHost)[i] = (int64_t)i + 1;
  if (onHost && hipMalloc(&onDevice, n * size) == hipSuccess &&
      hipMemcpy(onDevice, onHost, n * size, hipMemcpyHostToDevice) != hipSuccess) {
    (void)hipFree(onDevice);
    onDevice = NULL;
  }
  free(onHost);
  return onDevice;
}

/* After a getrf with no pivots, cuSOLVER's getrs takes none. hipSOLVER's refuses that. */
#define CU2HIP_WITH_PIVOTS(Index, call)                                                            \
  if (pivots || n <= 0)                                                                            \
    return call;                                                                                   \
  pivots = (const Index *)cu2hipDetailIdlePivots(n, sizeof(Index));                                \
  return pivots ? cu2hipDetailFreeAfter(call, (void *)pivots) : HIPSOLVER_STATUS_ALLOC_FAILED

#if HIP_VERSION >= 60200000
static inline hipsolverStatus_t
cu2hipsolverDnXgetrs(hipsolverHandle_t handle, hipsolverDnParams_t params, hipblasOperation_t op,
                     int64_t n, int64_t sides, hipDataType typeA, const void *a, int64_t lda,
                     const int64_t *pivots, hipDataType typeB, void *b, int64_t ldb, int *info) {
  CU2HIP_WITH_PIVOTS(int64_t, hipsolverDnXgetrs(handle, params, op, n, sides, typeA, a, lda, pivots,
                                                typeB, b, ldb, info));
}
#endif

/* hipSOLVER's gesvda destroys its matrices, although they are constant, so it is given a copy. */
#define CU2HIP_OPERANDS(X, T, Real)                                                                \
  static inline hipsolverStatus_t cu2hipsolverDn##X##getrs(                                        \
      hipsolverHandle_t handle, hipblasOperation_t op, int n, int sides, const T *a, int lda,      \
      const int *pivots, T *b, int ldb, int *info) {                                               \
    CU2HIP_WITH_PIVOTS(int,                                                                        \
                       hipsolverDn##X##getrs(handle, op, n, sides, a, lda, pivots, b, ldb, info)); \
  }                                                                                                \
  static inline hipsolverStatus_t cu2hipsolverDn##X##gesvdaStridedBatched(                         \
      hipsolverHandle_t handle, hipsolverEigMode_t job, int rank, int m, int n, const T *a,        \
      int lda, long long strideA, Real *s, long long strideS, T *u, int ldu, long long strideU,    \
      T *v, int ldv, long long strideV, T *work, int size, int *info, double *norms, int count) {  \
    T *copy = NULL;                                                                                \
    hipStream_t stream;                                                                            \
    hipsolverStatus_t status = hipsolverGetStream(handle, &stream);                                \
    if (status == HIPSOLVER_STATUS_SUCCESS && a && m > 0 && n > 0 && lda >= m && count > 0) {      \
      const size_t bytes = ((count - 1) * strideA + (size_t)lda * (n - 1) + m) * sizeof(T);        \
      if (hipMalloc((void **)&copy, bytes) != hipSuccess)                                          \
        return HIPSOLVER_STATUS_ALLOC_FAILED;                                                      \
      if (hipMemcpyAsync(copy, a, bytes, hipMemcpyDefault, stream) != hipSuccess)                  \
        status = HIPSOLVER_STATUS_EXECUTION_FAILED;                                                \
    }                                                                                              \
    if (status == HIPSOLVER_STATUS_SUCCESS)                                                        \
      status = hipsolverDn##X##gesvdaStridedBatched(handle, job, rank, m, n, copy, lda, strideA,   \
                                                    s, strideS, u, ldu, strideU, v, ldv, strideV,  \
                                                    work, size, info, norms, count);               \
    return cu2hipDetailFreeAfter(status, copy);                                                    \
  }
CU2HIP_OPERANDS(S, float, float)
CU2HIP_OPERANDS(D, double, double)
CU2HIP_OPERANDS(C, hipFloatComplex, float)
CU2HIP_OPERANDS(Z, hipDoubleComplex, double)
#undef CU2HIP_OPERANDS
#undef CU2HIP_WITH_PIVOTS
