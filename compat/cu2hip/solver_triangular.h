/* cuSOLVER's trtri, lauum and laswp, which hipSOLVER lacks, built from hipBLAS. For C and C++. Each
 * takes the arguments of the cuSOLVER function that it is named after, and waits for the stream. */
#pragma once

#include "blas_matrices.h"
#include "solver_extensions.h"

/* A hipBLAS handle on a solver's stream, for the length of one call. */
typedef struct cu2hipDetailBlas {
  hipblasHandle_t handle;
  hipStream_t stream;
} cu2hipDetailBlas;

static inline hipsolverStatus_t cu2hipDetailBeginBlas(hipsolverHandle_t solver,
                                                      cu2hipDetailBlas *blas) {
  const hipsolverStatus_t status = hipsolverGetStream(solver, &blas->stream);
  if (status != HIPSOLVER_STATUS_SUCCESS)
    return status;
  if (hipblasCreate(&blas->handle) != HIPBLAS_STATUS_SUCCESS)
    return HIPSOLVER_STATUS_ALLOC_FAILED;
  if (hipblasSetStream(blas->handle, blas->stream) == HIPBLAS_STATUS_SUCCESS)
    return HIPSOLVER_STATUS_SUCCESS;
  hipblasDestroy(blas->handle);
  return HIPSOLVER_STATUS_INTERNAL_ERROR;
}

/* Here and below, a status of HIP's or hipBLAS's is taken as a truth value: it is 0 on success. */
static inline hipsolverStatus_t cu2hipDetailEndBlas(cu2hipDetailBlas blas, int failed) {
  failed |= hipStreamSynchronize(blas.stream) != hipSuccess;
  failed |= hipblasDestroy(blas.handle) != HIPBLAS_STATUS_SUCCESS;
  return failed ? HIPSOLVER_STATUS_EXECUTION_FAILED : HIPSOLVER_STATUS_SUCCESS;
}

/* A copy on the host, to be freed, of `count` elements that lie `step` apart. Null on failure. */
static inline void *cu2hipDetailGather(const void *from, size_t count, size_t size, size_t step,
                                       hipStream_t stream) {
  void *copy = calloc(count + 1, size);
  if (copy &&
      (hipMemcpy2DAsync(copy, size, from, step * size, size, count, hipMemcpyDefault, stream) ||
       hipStreamSynchronize(stream))) {
    free(copy);
    return NULL;
  }
  return copy;
}

/* The place of the first zero on the diagonal, counted from 1; 0 if there is none, -1 on failure.
 */
static inline int cu2hipDetailZeroOnDiagonal(hipDataType type, int n, const void *a, size_t lda,
                                             hipStream_t stream) {
  const int isSingle = type == HIP_R_32F || type == HIP_C_32F;
  const size_t parts = type == HIP_C_32F || type == HIP_C_64F ? 2 : 1;
  void *diagonal = cu2hipDetailGather(a, n, cu2hipDetailElementSize(type), lda + 1, stream);
  int place = diagonal ? 0 : -1;
  for (int i = 0; i < n && place == 0; ++i) {
    size_t zeros = 0;
    for (size_t part = i * parts; part < (i + 1) * parts; ++part)
      zeros += isSingle ? ((float *)diagonal)[part] == 0 : ((double *)diagonal)[part] == 0;
    place = zeros == parts ? i + 1 : 0;
  }
  free(diagonal);
  return place;
}

static inline hipsolverStatus_t
cu2hipsolverDnXtrtri_bufferSize(hipsolverHandle_t handle, hipblasFillMode_t fill,
                                hipblasDiagType_t diagonal, int64_t n, hipDataType type, void *a,
                                int64_t lda, size_t *deviceBytes, size_t *hostBytes) {
  (void)diagonal, (void)a;
  if (!handle)
    return HIPSOLVER_STATUS_NOT_INITIALIZED;
  if (!cu2hipDetailIsTriangle(fill, n, lda) || !deviceBytes || !hostBytes)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  if (lda > INT_MAX ||
      (type != HIP_R_32F && type != HIP_R_64F && type != HIP_C_32F && type != HIP_C_64F))
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
  *deviceBytes = (size_t)(n * n) * cu2hipDetailElementSize(type);
  *hostBytes = 0;
  return HIPSOLVER_STATUS_SUCCESS;
}

/* hipBLAS inverts into another matrix, and does not look for a singular one. */
static inline hipsolverStatus_t
cu2hipsolverDnXtrtri(hipsolverHandle_t handle, hipblasFillMode_t fill, hipblasDiagType_t diagonal,
                     int64_t n, hipDataType type, void *a, int64_t lda, void *work, size_t bytes,
                     void *hostWork, size_t hostBytes, int *info) {
  const int isUnit = diagonal == HIPBLAS_DIAG_UNIT;
  cu2hipDetailBlas blas;
  size_t needed;
  int zero, failed;
  hipsolverStatus_t status =
      cu2hipsolverDnXtrtri_bufferSize(handle, fill, diagonal, n, type, a, lda, &needed, &hostBytes);
  (void)hostWork;
  if (status == HIPSOLVER_STATUS_SUCCESS)
    status = bytes < needed ? HIPSOLVER_STATUS_INVALID_VALUE : cu2hipDetailBeginBlas(handle, &blas);
  if (status != HIPSOLVER_STATUS_SUCCESS)
    return status;
  zero = isUnit || n == 0 ? 0 : cu2hipDetailZeroOnDiagonal(type, (int)n, a, lda, blas.stream);
  failed = zero < 0 || hipMemsetD32Async((hipDeviceptr_t)info, zero, 1, blas.stream);
#define CU2HIP_CALL(X, kind, T, Real)                                                              \
  hipblas##X##trtri(blas.handle, fill, diagonal, (int)n, (const T *)a, (int)lda, (T *)work, (int)n)
  if (!failed && zero == 0 && n > 0)
    failed = CU2HIP_DETAIL_TYPED(type, CU2HIP_CALL) ||
             cu2hipDetailCopyTriangle(fill, isUnit, n, cu2hipDetailElementSize(type), work, n, a,
                                      lda, blas.stream);
#undef CU2HIP_CALL
  return cu2hipDetailEndBlas(blas, failed);
}

/* lauum multiplies a copy of the triangle, with zeros around it, by the triangle's adjoint. laswp
 * reads its pivots as LAPACK does: from the last to the first if `step` is negative. */
#define CU2HIP_TRIANGULAR(X, T, Real, adjoint)                                                     \
  static inline hipsolverStatus_t cu2hipsolverDn##X##lauum_bufferSize(                             \
      hipsolverHandle_t handle, hipblasFillMode_t fill, int n, T *a, int lda, int *elements) {     \
    (void)a;                                                                                       \
    if (!handle)                                                                                   \
      return HIPSOLVER_STATUS_NOT_INITIALIZED;                                                     \
    if (!cu2hipDetailIsTriangle(fill, n, lda) || !elements)                                        \
      return HIPSOLVER_STATUS_INVALID_VALUE;                                                       \
    return __builtin_mul_overflow(n, n, elements) ? HIPSOLVER_STATUS_NOT_SUPPORTED                 \
                                                  : HIPSOLVER_STATUS_SUCCESS;                      \
  }                                                                                                \
  static inline hipsolverStatus_t cu2hipsolverDn##X##lauum(                                        \
      hipsolverHandle_t handle, hipblasFillMode_t fill, int n, T *a, int lda, T *work,             \
      int elements, int *info) {                                                                   \
    const hipblasSideMode_t side =                                                                 \
        fill == HIPBLAS_FILL_MODE_UPPER ? HIPBLAS_SIDE_RIGHT : HIPBLAS_SIDE_LEFT;                  \
    const Real one[2] __attribute__((aligned(16))) = {1, 0};                                       \
    cu2hipDetailBlas blas;                                                                         \
    int needed, failed;                                                                            \
    hipsolverStatus_t status =                                                                     \
        cu2hipsolverDn##X##lauum_bufferSize(handle, fill, n, a, lda, &needed);                     \
    if (status == HIPSOLVER_STATUS_SUCCESS)                                                        \
      status = elements < needed ? HIPSOLVER_STATUS_INVALID_VALUE                                  \
                                 : cu2hipDetailBeginBlas(handle, &blas);                           \
    if (status != HIPSOLVER_STATUS_SUCCESS)                                                        \
      return status;                                                                               \
    failed = hipMemsetD32Async((hipDeviceptr_t)info, 0, 1, blas.stream) != hipSuccess;             \
    if (!failed && n > 0)                                                                          \
      failed = hipMemsetAsync(work, 0, needed * sizeof(T), blas.stream) ||                         \
               cu2hipDetailCopyTriangle(fill, 0, n, sizeof(T), a, lda, work, n, blas.stream) ||    \
               hipblas##X##trmm(blas.handle, side, fill, adjoint, HIPBLAS_DIAG_NON_UNIT, n, n,     \
                                (const T *)(const void *)one, a, lda, work, n, work, n) ||         \
               cu2hipDetailCopyTriangle(fill, 0, n, sizeof(T), work, n, a, lda, blas.stream);      \
    return cu2hipDetailEndBlas(blas, failed);                                                      \
  }                                                                                                \
  static inline hipsolverStatus_t cu2hipsolverDn##X##laswp(hipsolverHandle_t handle, int n, T *a,  \
                                                           int lda, int first, int last,           \
                                                           const int *pivots, int step) {          \
    const int count = last - first + 1;                                                            \
    cu2hipDetailBlas blas;                                                                         \
    hipsolverStatus_t status;                                                                      \
    int *rows, failed;                                                                             \
    if (n < 0 || lda < 1 || first < 1)                                                             \
      return HIPSOLVER_STATUS_INVALID_VALUE;                                                       \
    if (n == 0 || count <= 0 || step == 0)                                                         \
      return HIPSOLVER_STATUS_SUCCESS;                                                             \
    status = cu2hipDetailBeginBlas(handle, &blas);                                                 \
    if (status != HIPSOLVER_STATUS_SUCCESS)                                                        \
      return status;                                                                               \
    rows =                                                                                         \
        (int *)cu2hipDetailGather(pivots + first - 1, count, sizeof(int), abs(step), blas.stream); \
    failed = !rows;                                                                                \
    for (int done = 0; done < count && !failed; ++done) {                                          \
      const int i = step > 0 ? done : count - 1 - done;                                            \
      failed = rows[i] != first + i &&                                                             \
               hipblas##X##swap(blas.handle, n, a + first + i - 1, lda, a + rows[i] - 1, lda);     \
    }                                                                                              \
    free(rows);                                                                                    \
    return cu2hipDetailEndBlas(blas, failed);                                                      \
  }
CU2HIP_TRIANGULAR(S, float, float, HIPBLAS_OP_T)
CU2HIP_TRIANGULAR(D, double, double, HIPBLAS_OP_T)
CU2HIP_TRIANGULAR(C, hipComplex, float, HIPBLAS_OP_C)
CU2HIP_TRIANGULAR(Z, hipDoubleComplex, double, HIPBLAS_OP_C)
#undef CU2HIP_TRIANGULAR
