/* cuBLAS's conversions of triangles and its batched inverse. For C and C++. Each takes the
 * arguments of the cuBLAS function that it is named after. */
#pragma once

#include "blas.h"

#include <limits.h>
#include <stdlib.h>

/* Copies a triangle column by column, less its diagonal if `isStrict`. A leading dimension of 0
 * stands for the packed layout. */
static inline hipError_t cu2hipDetailCopyTriangle(hipblasFillMode_t fill, int isStrict, size_t n,
                                                  size_t size, const void *from, size_t fromLd,
                                                  void *to, size_t toLd, hipStream_t stream) {
  const int isUpper = fill == HIPBLAS_FILL_MODE_UPPER;
  hipError_t status = hipSuccess;
  for (size_t column = 0, packed = 0; column < n && status == hipSuccess; ++column) {
    const size_t row = isUpper ? 0 : column + isStrict;
    const size_t count = (isUpper ? column + 1 : n - column) - isStrict;
    status = hipMemcpyAsync((char *)to + size * (toLd ? column * toLd + row : packed),
                            (const char *)from + size * (fromLd ? column * fromLd + row : packed),
                            size * count, hipMemcpyDefault, stream);
    packed += count;
  }
  return status;
}

static inline int cu2hipDetailIsTriangle(hipblasFillMode_t fill, int64_t n, int64_t ld) {
  return (fill == HIPBLAS_FILL_MODE_UPPER || fill == HIPBLAS_FILL_MODE_LOWER) && n >= 0 &&
         ld >= n && ld >= 1;
}

static inline hipblasStatus_t cu2hipDetailRepack(hipblasHandle_t handle, hipblasFillMode_t fill,
                                                 int n, size_t size, const void *from, int fromLd,
                                                 void *to, int toLd) {
  hipStream_t stream;
  const hipblasStatus_t status = hipblasGetStream(handle, &stream);
  if (status != HIPBLAS_STATUS_SUCCESS)
    return status;
  if (!cu2hipDetailIsTriangle(fill, n, fromLd + toLd))
    return HIPBLAS_STATUS_INVALID_VALUE;
  return cu2hipDetailCopyTriangle(fill, 0, n, size, from, fromLd, to, toLd, stream) == hipSuccess
             ? HIPBLAS_STATUS_SUCCESS
             : HIPBLAS_STATUS_EXECUTION_FAILED;
}

/* One allocation with `count` pointers, the matrices that they point to, and then `more` bytes.
 * Null if it cannot be had. */
static inline char *cu2hipDetailAllocateBatch(size_t count, size_t matrixBytes, size_t more,
                                              void **rest) {
  const size_t pointerBytes = (count * sizeof(void *) + 15) / 16 * 16;
  char **pointers = (char **)malloc(pointerBytes);
  void *memory = NULL;
  if (pointers && hipMalloc(&memory, pointerBytes + count * matrixBytes + more) == hipSuccess) {
    for (size_t i = 0; i < count; ++i)
      pointers[i] = (char *)memory + pointerBytes + i * matrixBytes;
    *rest = pointers[count - 1] + matrixBytes;
    if (hipMemcpy(memory, pointers, count * sizeof(void *), hipMemcpyHostToDevice) != hipSuccess) {
      (void)hipFree(memory);
      memory = NULL;
    }
  }
  free(pointers);
  return (char *)memory;
}

/* matinvBatched leaves its input alone, so copies are factored. hipFree waits for the work. */
#define CU2HIP_MATRIX_FUNCTIONS(X, T)                                                              \
  static inline hipblasStatus_t cu2hipblas##X##tpttr(                                              \
      hipblasHandle_t handle, hipblasFillMode_t fill, int n, const T *packed, T *a, int lda) {     \
    return cu2hipDetailRepack(handle, fill, n, sizeof(T), packed, 0, a, lda);                      \
  }                                                                                                \
  static inline hipblasStatus_t cu2hipblas##X##trttp(                                              \
      hipblasHandle_t handle, hipblasFillMode_t fill, int n, const T *a, int lda, T *packed) {     \
    return cu2hipDetailRepack(handle, fill, n, sizeof(T), a, lda, packed, 0);                      \
  }                                                                                                \
  static inline hipblasStatus_t cu2hipblas##X##matinvBatched(                                      \
      hipblasHandle_t handle, int n, const T *const a[], int lda, T *const inverses[], int ld,     \
      int *info, int count) {                                                                      \
    const int64_t length = (int64_t)lda * (n - 1) + n;                                             \
    hipblasStatus_t status;                                                                        \
    void *pivots;                                                                                  \
    T **copies;                                                                                    \
    if (n < 0 || n > 32 || lda < n || ld < n || count < 0 || length > INT_MAX)                     \
      return HIPBLAS_STATUS_INVALID_VALUE;                                                         \
    if (n == 0 || count == 0)                                                                      \
      return HIPBLAS_STATUS_SUCCESS;                                                               \
    copies = (T **)cu2hipDetailAllocateBatch(count, length * sizeof(T), sizeof(int) * n * count,   \
                                             &pivots);                                             \
    if (!copies)                                                                                   \
      return HIPBLAS_STATUS_ALLOC_FAILED;                                                          \
    status = hipblas##X##copyBatched(handle, (int)length, a, 1, copies, 1, count);                 \
    if (status == HIPBLAS_STATUS_SUCCESS)                                                          \
      status = hipblas##X##getrfBatched(handle, n, copies, lda, (int *)pivots, info, count);       \
    if (status == HIPBLAS_STATUS_SUCCESS)                                                          \
      status = hipblas##X##getriBatched(handle, n, copies, lda, (int *)pivots, inverses, ld, info, \
                                        count);                                                    \
    return hipFree(copies) == hipSuccess ? status : HIPBLAS_STATUS_EXECUTION_FAILED;               \
  }
CU2HIP_MATRIX_FUNCTIONS(S, float)
CU2HIP_MATRIX_FUNCTIONS(D, double)
CU2HIP_MATRIX_FUNCTIONS(C, hipComplex)
CU2HIP_MATRIX_FUNCTIONS(Z, hipDoubleComplex)
#undef CU2HIP_MATRIX_FUNCTIONS
