/* cuBLASXt's matrix products, whose matrices may be on the host. They run on the first device that
 * is selected, and so must fit in its memory. C and C++. */
#pragma once

#include "blas.h"

#include <limits.h>
#include <stdlib.h>

typedef struct cu2hipblasXtContext {
  int device, blockSize;
  hipblasHandle_t blas;
} *cu2hipblasXtHandle_t;

static inline hipblasStatus_t cu2hipblasXtCreate(cu2hipblasXtHandle_t *handle) {
  if (!(*handle = (cu2hipblasXtHandle_t)calloc(1, sizeof **handle)))
    return HIPBLAS_STATUS_ALLOC_FAILED;
  (*handle)->blockSize = 1024;
  return HIPBLAS_STATUS_SUCCESS;
}

static inline hipblasStatus_t cu2hipblasXtDestroy(cu2hipblasXtHandle_t handle) {
  const hipblasStatus_t status = !handle        ? HIPBLAS_STATUS_NOT_INITIALIZED
                                 : handle->blas ? hipblasDestroy(handle->blas)
                                                : HIPBLAS_STATUS_SUCCESS;
  free(handle);
  return status;
}

static inline hipblasStatus_t cu2hipblasXtDeviceSelect(cu2hipblasXtHandle_t handle, int count,
                                                       const int *devices) {
  hipblasStatus_t status;
  int current = 0;
  if (!handle || handle->blas || count < 1 || hipGetDevice(&current) != hipSuccess ||
      hipSetDevice(devices[0]) != hipSuccess)
    return HIPBLAS_STATUS_INVALID_VALUE;
  handle->device = devices[0];
  status = hipblasCreate(&handle->blas);
  (void)hipSetDevice(current);
  return status;
}

static inline hipblasStatus_t cu2hipblasXtSetBlockDim(cu2hipblasXtHandle_t handle, int size) {
  if (size < 1)
    return HIPBLAS_STATUS_INVALID_VALUE;
  handle->blockSize = size;
  return HIPBLAS_STATUS_SUCCESS;
}

static inline hipblasStatus_t cu2hipblasXtGetBlockDim(cu2hipblasXtHandle_t handle, int *size) {
  *size = handle->blockSize;
  return HIPBLAS_STATUS_SUCCESS;
}

/* A packed copy on the device, or null. */
static inline void *cu2hipDetailXtCopy(const void *matrix, size_t rows, size_t columns,
                                       size_t pitch, size_t element) {
  void *copy = NULL;
  if (hipMalloc(&copy, (rows * columns + 1) * element) == hipSuccess && rows * columns != 0 &&
      hipMemcpy2D(copy, rows * element, matrix, pitch * element, rows * element, columns,
                  hipMemcpyDefault) != hipSuccess) {
    (void)hipFree(copy);
    return NULL;
  }
  return copy;
}

#define CU2HIP_XT_GEMM(letter, T)                                                                  \
  static inline hipblasStatus_t cu2hipblasXt##letter##gemm(                                        \
      cu2hipblasXtHandle_t handle, hipblasOperation_t aOperation, hipblasOperation_t bOperation,   \
      size_t m, size_t n, size_t k, const T *alpha, const T *a, size_t lda, const T *b,            \
      size_t ldb, const T *beta, T *c, size_t ldc) {                                               \
    const size_t aRows = aOperation == HIPBLAS_OP_N ? m : k,                                       \
                 bRows = bOperation == HIPBLAS_OP_N ? k : n;                                       \
    hipblasStatus_t status = HIPBLAS_STATUS_ALLOC_FAILED;                                          \
    int current = 0;                                                                               \
    T *left, *right, *sum;                                                                         \
    if (!handle || !handle->blas || hipGetDevice(&current) != hipSuccess)                          \
      return HIPBLAS_STATUS_NOT_INITIALIZED;                                                       \
    if (lda < aRows || ldb < bRows || ldc < m)                                                     \
      return HIPBLAS_STATUS_INVALID_VALUE;                                                         \
    if (m > INT_MAX || n > INT_MAX || k > INT_MAX)                                                 \
      return HIPBLAS_STATUS_NOT_SUPPORTED;                                                         \
    if (m == 0 || n == 0)                                                                          \
      return HIPBLAS_STATUS_SUCCESS;                                                               \
    (void)hipSetDevice(handle->device);                                                            \
    left = (T *)cu2hipDetailXtCopy(a, aRows, m + k - aRows, lda, sizeof(T));                       \
    right = (T *)cu2hipDetailXtCopy(b, bRows, k + n - bRows, ldb, sizeof(T));                      \
    sum = (T *)cu2hipDetailXtCopy(c, m, n, ldc, sizeof(T));                                        \
    if (left && right && sum)                                                                      \
      status = hipblas##letter##gemm(handle->blas, aOperation, bOperation, (int)m, (int)n, (int)k, \
                                     alpha, left, aRows ? (int)aRows : 1, right,                   \
                                     bRows ? (int)bRows : 1, beta, sum, (int)m);                   \
    if (status == HIPBLAS_STATUS_SUCCESS &&                                                        \
        hipMemcpy2D(c, ldc * sizeof(T), sum, m * sizeof(T), m * sizeof(T), n, hipMemcpyDefault) != \
            hipSuccess)                                                                            \
      status = HIPBLAS_STATUS_EXECUTION_FAILED;                                                    \
    (void)hipFree(left);                                                                           \
    (void)hipFree(right);                                                                          \
    (void)hipFree(sum);                                                                            \
    (void)hipSetDevice(current);                                                                   \
    return status;                                                                                 \
  }
CU2HIP_XT_GEMM(S, float)
CU2HIP_XT_GEMM(D, double)
CU2HIP_XT_GEMM(C, hipComplex)
CU2HIP_XT_GEMM(Z, hipDoubleComplex)
#undef CU2HIP_XT_GEMM
