/* cuSOLVER's generic functions for some eigenvalues, for batches and for fast SVDs, through
 * hipSOLVER's typed ones. For C and C++. Each takes the arguments of the cuSOLVER function that it
 * is named after. */
#pragma once

#include "solver_extensions.h"

static inline size_t cu2hipDetailAligned(size_t bytes) { return (bytes + 255) / 256 * 256; }

/* The matrices of a batch lie one after another, and share the workspace in turn. */
static inline hipsolverStatus_t
cu2hipsolverDnXsyevBatched_bufferSize(hipsolverHandle_t handle, hipsolverDnParams_t params,
                                      hipsolverEigMode_t job, hipblasFillMode_t fill, int64_t n,
                                      hipDataType typeA, const void *a, int64_t lda,
                                      hipDataType typeW, const void *w, hipDataType compute,
                                      size_t *deviceBytes, size_t *hostBytes, int64_t count) {
  return count < 0 ? HIPSOLVER_STATUS_INVALID_VALUE
                   : cu2hipsolverDnXsyevd_bufferSize(handle, params, job, fill, n, typeA, a, lda,
                                                     typeW, w, compute, deviceBytes, hostBytes);
}

static inline hipsolverStatus_t
cu2hipsolverDnXsyevBatched(hipsolverHandle_t handle, hipsolverDnParams_t params,
                           hipsolverEigMode_t job, hipblasFillMode_t fill, int64_t n,
                           hipDataType typeA, void *a, int64_t lda, hipDataType typeW, void *w,
                           hipDataType compute, void *work, size_t bytes, void *hostWork,
                           size_t hostBytes, int *info, int64_t count) {
  hipsolverStatus_t status = count < 0 ? HIPSOLVER_STATUS_INVALID_VALUE : HIPSOLVER_STATUS_SUCCESS;
  for (int64_t i = 0; i < count && status == HIPSOLVER_STATUS_SUCCESS; ++i)
    status = cu2hipsolverDnXsyevd(handle, params, job, fill, n, typeA,
                                  (char *)a + i * lda * n * cu2hipDetailElementSize(typeA), lda,
                                  typeW, (char *)w + i * n * cu2hipDetailElementSize(typeW),
                                  compute, work, bytes, hostWork, hostBytes, info + i);
  return status;
}

/* A bound is read only where the range is one of values. */
#define CU2HIP_BOUND(Real, bound) (range == HIPSOLVER_EIG_RANGE_V ? *(const Real *)bound : 0)

static inline hipsolverStatus_t cu2hipsolverDnXsyevdx_bufferSize(
    hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job,
    hipsolverEigRange_t range, hipblasFillMode_t fill, int64_t n, hipDataType typeA, const void *a,
    int64_t lda, void *low, void *high, int64_t first, int64_t last, int64_t *found,
    hipDataType typeW, const void *w, hipDataType compute, size_t *deviceBytes, size_t *hostBytes) {
  int elements = 0, count = 0;
  (void)params, (void)found;
  if (!cu2hipDetailIsTyped(typeA, typeW, compute, n | lda))
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
#define CU2HIP_CALL(X, kind, T, Real)                                                              \
  hipsolverDn##X##kind##evdx_bufferSize(handle, job, range, fill, (int)n, (const T *)a, (int)lda,  \
                                        CU2HIP_BOUND(Real, low), CU2HIP_BOUND(Real, high),         \
                                        (int)first, (int)last, &count, (const Real *)w, &elements)
  return cu2hipDetailWorkBytes(CU2HIP_DETAIL_TYPED(typeA, CU2HIP_CALL), typeA, &elements,
                               deviceBytes, hostBytes);
#undef CU2HIP_CALL
}

static inline hipsolverStatus_t
cu2hipsolverDnXsyevdx(hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job,
                      hipsolverEigRange_t range, hipblasFillMode_t fill, int64_t n,
                      hipDataType typeA, void *a, int64_t lda, void *low, void *high, int64_t first,
                      int64_t last, int64_t *found, hipDataType typeW, void *w, hipDataType compute,
                      void *work, size_t bytes, void *hostWork, size_t hostBytes, int *info) {
  hipsolverStatus_t status;
  hipStream_t stream;
  int count = 0;
  (void)params, (void)hostWork, (void)hostBytes;
  if (!cu2hipDetailIsTyped(typeA, typeW, compute, n | lda))
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
  status = found ? hipsolverGetStream(handle, &stream) : HIPSOLVER_STATUS_INVALID_VALUE;
  if (status != HIPSOLVER_STATUS_SUCCESS)
    return status;
#define CU2HIP_CALL(X, kind, T, Real)                                                              \
  hipsolverDn##X##kind##evdx(handle, job, range, fill, (int)n, (T *)a, (int)lda,                   \
                             CU2HIP_BOUND(Real, low), CU2HIP_BOUND(Real, high), (int)first,        \
                             (int)last, &count, (Real *)w, (T *)work,                              \
                             cu2hipDetailWorkElements(typeA, bytes), info)
  status = CU2HIP_DETAIL_TYPED(typeA, CU2HIP_CALL);
#undef CU2HIP_CALL
  /* The stream writes the count. */
  if (hipStreamSynchronize(stream) != hipSuccess)
    return HIPSOLVER_STATUS_EXECUTION_FAILED;
  *found = count;
  return status;
}
#undef CU2HIP_BOUND

/* The polar SVD has the arguments and results of Jacobi's, which stands in for it. */
static inline hipsolverStatus_t cu2hipsolverDnXgesvdp_bufferSize(
    hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job, int isThin,
    int64_t m, int64_t n, hipDataType typeA, const void *a, int64_t lda, hipDataType typeS,
    const void *s, hipDataType typeU, const void *u, int64_t ldu, hipDataType typeV, const void *v,
    int64_t ldv, hipDataType compute, size_t *deviceBytes, size_t *hostBytes) {
  hipsolverGesvdjInfo_t jacobi;
  hipsolverStatus_t status;
  int elements = 0;
  (void)params;
  if (!cu2hipDetailIsTyped(typeA, typeS, compute, m | n | lda | ldu | ldv) || typeU != typeA ||
      typeV != typeA)
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
  status = hipsolverDnCreateGesvdjInfo(&jacobi);
  if (status != HIPSOLVER_STATUS_SUCCESS)
    return status;
#define CU2HIP_CALL(X, kind, T, Real)                                                              \
  hipsolverDn##X##gesvdj_bufferSize(handle, job, isThin, (int)m, (int)n, (const T *)a, (int)lda,   \
                                    (const Real *)s, (const T *)u, (int)ldu, (const T *)v,         \
                                    (int)ldv, &elements, jacobi)
  status = CU2HIP_DETAIL_TYPED(typeA, CU2HIP_CALL);
#undef CU2HIP_CALL
  hipsolverDnDestroyGesvdjInfo(jacobi);
  return cu2hipDetailWorkBytes(status, typeA, &elements, deviceBytes, hostBytes);
}

static inline hipsolverStatus_t
cu2hipsolverDnXgesvdp(hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job,
                      int isThin, int64_t m, int64_t n, hipDataType typeA, void *a, int64_t lda,
                      hipDataType typeS, void *s, hipDataType typeU, void *u, int64_t ldu,
                      hipDataType typeV, void *v, int64_t ldv, hipDataType compute, void *work,
                      size_t bytes, void *hostWork, size_t hostBytes, int *info,
                      double *perturbation) {
  hipsolverGesvdjInfo_t jacobi;
  hipsolverStatus_t status;
  (void)params, (void)hostWork, (void)hostBytes;
  if (!cu2hipDetailIsTyped(typeA, typeS, compute, m | n | lda | ldu | ldv) || typeU != typeA ||
      typeV != typeA)
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
  status = hipsolverDnCreateGesvdjInfo(&jacobi);
  if (status != HIPSOLVER_STATUS_SUCCESS)
    return status;
#define CU2HIP_CALL(X, kind, T, Real)                                                              \
  hipsolverDn##X##gesvdj(handle, job, isThin, (int)m, (int)n, (T *)a, (int)lda, (Real *)s, (T *)u, \
                         (int)ldu, (T *)v, (int)ldv, (T *)work,                                    \
                         cu2hipDetailWorkElements(typeA, bytes), info, jacobi)
  status = CU2HIP_DETAIL_TYPED(typeA, CU2HIP_CALL);
#undef CU2HIP_CALL
  /* This frees device memory, and so waits for the work that uses it. */
  hipsolverDnDestroyGesvdjInfo(jacobi);
  /* cuSOLVER perturbs a matrix that is nearly singular. Jacobi's method does not. */
  if (perturbation)
    *perturbation = 0;
  return status;
}

/* The randomised SVD estimates the first `k` values and vectors. Here they are cut from a whole
 * thin SVD, so oversampling and iterations have nothing to improve. The workspace starts with that
 * SVD. */
typedef struct cu2hipDetailThinSvd {
  size_t u, v, work;
} cu2hipDetailThinSvd;

static inline cu2hipDetailThinSvd cu2hipDetailThinSvdOffsets(hipDataType type, size_t m, size_t n) {
  const size_t rowBytes = (m < n ? m : n) * cu2hipDetailElementSize(type);
  cu2hipDetailThinSvd at;
  at.u = cu2hipDetailAligned(rowBytes);
  at.v = at.u + cu2hipDetailAligned(m * rowBytes);
  at.work = at.v + cu2hipDetailAligned(n * rowBytes);
  return at;
}

static inline hipsolverStatus_t cu2hipsolverDnXgesvdr_bufferSize(
    hipsolverHandle_t handle, hipsolverDnParams_t params, signed char jobU, signed char jobV,
    int64_t m, int64_t n, int64_t k, int64_t oversampling, int64_t iterations, hipDataType typeA,
    const void *a, int64_t lda, hipDataType typeS, const void *s, hipDataType typeU, const void *u,
    int64_t ldu, hipDataType typeV, const void *v, int64_t ldv, hipDataType compute,
    size_t *deviceBytes, size_t *hostBytes) {
  hipsolverStatus_t status;
  (void)oversampling, (void)iterations;
  if (k < 0 || k > m || k > n || (jobU == 'S' && ldu < m) || (jobV == 'S' && ldv < n))
    return HIPSOLVER_STATUS_INVALID_VALUE;
  status = cu2hipsolverDnXgesvdp_bufferSize(handle, params, HIPSOLVER_EIG_MODE_VECTOR, 1, m, n,
                                            typeA, a, lda, typeS, s, typeU, u, m, typeV, v, n,
                                            compute, deviceBytes, hostBytes);
  if (status == HIPSOLVER_STATUS_SUCCESS)
    *deviceBytes += cu2hipDetailThinSvdOffsets(typeA, m, n).work;
  return status;
}

static inline hipsolverStatus_t
cu2hipsolverDnXgesvdr(hipsolverHandle_t handle, hipsolverDnParams_t params, signed char jobU,
                      signed char jobV, int64_t m, int64_t n, int64_t k, int64_t oversampling,
                      int64_t iterations, hipDataType typeA, void *a, int64_t lda,
                      hipDataType typeS, void *s, hipDataType typeU, void *u, int64_t ldu,
                      hipDataType typeV, void *v, int64_t ldv, hipDataType compute, void *work,
                      size_t bytes, void *hostWork, size_t hostBytes, int *info) {
  const cu2hipDetailThinSvd at = cu2hipDetailThinSvdOffsets(typeA, m, n);
  const size_t size = cu2hipDetailElementSize(typeA);
  char *const thin = (char *)work;
  hipStream_t stream;
  size_t needed;
  hipsolverStatus_t status = cu2hipsolverDnXgesvdr_bufferSize(
      handle, params, jobU, jobV, m, n, k, oversampling, iterations, typeA, a, lda, typeS, s, typeU,
      u, ldu, typeV, v, ldv, compute, &needed, &hostBytes);
  if (status == HIPSOLVER_STATUS_SUCCESS)
    status = bytes < needed ? HIPSOLVER_STATUS_INVALID_VALUE : hipsolverGetStream(handle, &stream);
  if (status == HIPSOLVER_STATUS_SUCCESS)
    status =
        cu2hipsolverDnXgesvdp(handle, params, HIPSOLVER_EIG_MODE_VECTOR, 1, m, n, typeA, a, lda,
                              typeS, thin, typeU, thin + at.u, m, typeV, thin + at.v, n, compute,
                              thin + at.work, bytes - at.work, hostWork, hostBytes, info, NULL);
  if (status != HIPSOLVER_STATUS_SUCCESS)
    return status;
  if (hipMemcpyAsync(s, thin, k * cu2hipDetailElementSize(typeS), hipMemcpyDefault, stream) ||
      (jobU == 'S' && hipMemcpy2DAsync(u, ldu * size, thin + at.u, m * size, m * size, k,
                                       hipMemcpyDefault, stream)) ||
      (jobV == 'S' && hipMemcpy2DAsync(v, ldv * size, thin + at.v, n * size, n * size, k,
                                       hipMemcpyDefault, stream)))
    return HIPSOLVER_STATUS_EXECUTION_FAILED;
  return HIPSOLVER_STATUS_SUCCESS;
}
