/* cuSOLVER's batched sparse QR solver, one system at a time. For C and C++. Each function takes the
 * arguments of the cuSOLVER function that it is named after. hipSOLVER solves only square systems.
 */
#pragma once

#include <hipsparse/hipsparse.h>

#include "solver.h"

#include <stdlib.h>

/* hipSOLVER analyses as it solves, so this only remembers which shape was announced. */
typedef struct cu2hipCsrqrInfo {
  int n, nonzeros;
} *cu2hipCsrqrInfo_t;

static inline hipsolverStatus_t cu2hipsolverSpCreateCsrqrInfo(cu2hipCsrqrInfo_t *info) {
  if (!info)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  *info = (cu2hipCsrqrInfo_t)calloc(1, sizeof **info);
  return *info ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_ALLOC_FAILED;
}

static inline hipsolverStatus_t cu2hipsolverSpDestroyCsrqrInfo(cu2hipCsrqrInfo_t info) {
  free(info);
  return HIPSOLVER_STATUS_SUCCESS;
}

static inline hipsolverStatus_t
cu2hipsolverSpXcsrqrAnalysisBatched(hipsolverSpHandle_t handle, int m, int n, int nonzeros,
                                    hipsparseMatDescr_t matrix, const int *rows, const int *columns,
                                    cu2hipCsrqrInfo_t info) {
  if (!handle || !matrix || !rows || !columns || !info)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  if (m != n)
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
  info->n = n;
  info->nonzeros = nonzeros;
  return HIPSOLVER_STATUS_SUCCESS;
}

static inline hipsolverStatus_t cu2hipDetailWasAnalysed(cu2hipCsrqrInfo_t info, int m, int n,
                                                        int nonzeros) {
  return info && info->n == m && info->n == n && info->nonzeros == nonzeros
             ? HIPSOLVER_STATUS_SUCCESS
             : HIPSOLVER_STATUS_INVALID_VALUE;
}

/* hipSOLVER allocates what it needs, so the caller's buffer can be empty. */
#define CU2HIP_BATCHED_QR(X, T)                                                                    \
  static inline hipsolverStatus_t cu2hipsolverSp##X##csrqrBufferInfoBatched(                       \
      hipsolverSpHandle_t handle, int m, int n, int nonzeros, hipsparseMatDescr_t matrix,          \
      const T *values, const int *rows, const int *columns, int count, cu2hipCsrqrInfo_t info,     \
      size_t *ownBytes, size_t *bufferBytes) {                                                     \
    (void)handle, (void)matrix, (void)values, (void)rows, (void)columns;                           \
    if (count < 0 || !ownBytes || !bufferBytes)                                                    \
      return HIPSOLVER_STATUS_INVALID_VALUE;                                                       \
    *ownBytes = (size_t)m * n * sizeof(T);                                                         \
    *bufferBytes = 0;                                                                              \
    return cu2hipDetailWasAnalysed(info, m, n, nonzeros);                                          \
  }                                                                                                \
  static inline hipsolverStatus_t cu2hipsolverSp##X##csrqrsvBatched(                               \
      hipsolverSpHandle_t handle, int m, int n, int nonzeros, hipsparseMatDescr_t matrix,          \
      const T *values, const int *rows, const int *columns, const T *b, T *x, int count,           \
      cu2hipCsrqrInfo_t info, void *buffer) {                                                      \
    hipsolverStatus_t status = cu2hipDetailWasAnalysed(info, m, n, nonzeros);                      \
    int singularity;                                                                               \
    (void)buffer;                                                                                  \
    for (ptrdiff_t i = 0; i < count && status == HIPSOLVER_STATUS_SUCCESS; ++i)                    \
      status = hipsolverSp##X##csrlsvqr(handle, n, nonzeros, matrix, values + i * nonzeros, rows,  \
                                        columns, b + i * n, 0, 0, x + i * n, &singularity);        \
    return status;                                                                                 \
  }
CU2HIP_BATCHED_QR(S, float)
CU2HIP_BATCHED_QR(D, double)
#undef CU2HIP_BATCHED_QR
