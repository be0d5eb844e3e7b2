/* Functions of cuSOLVER that hipSOLVER lacks, or has in another shape, built from hipSOLVER's own.
 * For C and C++. Each takes the arguments of the cuSOLVER function that it is named after. */
#pragma once

#include "detail/library_property.h"
#include "emulation.h"
#include "solver.h"

#include <limits.h>

static inline hipsolverStatus_t cu2hipsolverGetProperty(hipLibraryPropertyType type, int *value) {
  return cu2hipDetailVersionPart(type, value, hipsolverVersionMajor, hipsolverVersionMinor,
                                 hipsolverVersionPatch)
             ? HIPSOLVER_STATUS_SUCCESS
             : HIPSOLVER_STATUS_INVALID_VALUE;
}

static inline hipsolverStatus_t cu2hipsolverGetVersion(int *version) {
  if (!version)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  *version = hipsolverVersionMajor * 1000 + hipsolverVersionMinor * 100 + hipsolverVersionPatch;
  return HIPSOLVER_STATUS_SUCCESS;
}

/* A hint. hipSOLVER has one algorithm for each function, and its own call always fails. */
static inline hipsolverStatus_t cu2hipsolverDnSetAdvOptions(hipsolverDnParams_t params,
                                                            hipsolverDnFunction_t function,
                                                            hipsolverAlgMode_t algorithm) {
  (void)function, (void)algorithm;
  return params ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_INVALID_VALUE;
}

/* Hints too: hipSOLVER computes in the stated precision. */
typedef enum cu2hipsolverMathMode_t {
  CU2HIP_SOLVER_DEFAULT_MATH = 1,
  CU2HIP_SOLVER_FP32_EMULATED_BF16X9_MATH
} cu2hipsolverMathMode_t;

static inline hipsolverStatus_t cu2hipsolverDnSetMathMode(hipsolverHandle_t handle,
                                                          cu2hipsolverMathMode_t mode) {
  (void)mode;
  return handle ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_NOT_INITIALIZED;
}

static inline hipsolverStatus_t
cu2hipsolverDnSetEmulationStrategy(hipsolverHandle_t handle, cu2hipEmulationStrategy strategy) {
  (void)strategy;
  return handle ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_NOT_INITIALIZED;
}

/* hipSOLVER does not refine, and leaves the count of iterations unwritten. cuSOLVER's way to say
 * that it solved in full precision, and that A holds the factors, is a count of -1. */
#define CU2HIP_UNREFINED(XX, T)                                                                    \
  static inline hipsolverStatus_t cu2hipsolverDn##XX##gesv(                                        \
      hipsolverHandle_t handle, int n, int sides, T *a, int lda, int *pivots, T *b, int ldb, T *x, \
      int ldx, void *work, size_t bytes, int *iterations, int *info) {                             \
    if (iterations)                                                                                \
      *iterations = -1;                                                                            \
    return hipsolverDn##XX##gesv(handle, n, sides, a, lda, pivots, b, ldb, x, ldx, work, bytes,    \
                                 iterations, info);                                                \
  }                                                                                                \
  static inline hipsolverStatus_t cu2hipsolverDn##XX##gels(                                        \
      hipsolverHandle_t handle, int m, int n, int sides, T *a, int lda, T *b, int ldb, T *x,       \
      int ldx, void *work, size_t bytes, int *iterations, int *info) {                             \
    if (iterations)                                                                                \
      *iterations = -1;                                                                            \
    return hipsolverDn##XX##gels(handle, m, n, sides, a, lda, b, ldb, x, ldx, work, bytes,         \
                                 iterations, info);                                                \
  }
CU2HIP_UNREFINED(SS, float)
CU2HIP_UNREFINED(DD, double)
CU2HIP_UNREFINED(CC, hipFloatComplex)
CU2HIP_UNREFINED(ZZ, hipDoubleComplex)
#undef CU2HIP_UNREFINED

/* The generic functions, through the typed ones with 32-bit sizes. Those need no workspace on the
 * host, and have no options for `params` to hold. */

/* Whether the typed functions can take this problem. `sizes` is the bitwise or of its sizes. */
static inline int cu2hipDetailIsTyped(hipDataType matrix, hipDataType real, hipDataType compute,
                                      int64_t sizes) {
  return sizes >= 0 && sizes <= INT_MAX && compute == matrix &&
         (matrix == HIP_R_32F || matrix == HIP_C_32F
              ? real == HIP_R_32F
              : (matrix == HIP_R_64F || matrix == HIP_C_64F) && real == HIP_R_64F);
}

static inline size_t cu2hipDetailElementSize(hipDataType type) {
  return type == HIP_R_32F ? 4 : type == HIP_C_64F ? 16 : 8;
}

static inline int cu2hipDetailWorkElements(hipDataType type, size_t bytes) {
  const size_t elements = bytes / cu2hipDetailElementSize(type);
  return elements < INT_MAX ? (int)elements : INT_MAX;
}

static inline hipsolverStatus_t cu2hipDetailWorkBytes(hipsolverStatus_t status, hipDataType type,
                                                      const int *elements, size_t *deviceBytes,
                                                      size_t *hostBytes) {
  if (!deviceBytes || !hostBytes)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  *deviceBytes = (size_t)*elements * cu2hipDetailElementSize(type);
  *hostBytes = 0;
  return status;
}

/* CALL(letter, "sy" or "he", element, its real part), for the type that `type` names. */
#define CU2HIP_DETAIL_TYPED(type, CALL)                                                            \
  (type == HIP_R_32F   ? CALL(S, sy, float, float)                                                 \
   : type == HIP_R_64F ? CALL(D, sy, double, double)                                               \
   : type == HIP_C_32F ? CALL(C, he, hipFloatComplex, float)                                       \
                       : CALL(Z, he, hipDoubleComplex, double))

static inline hipsolverStatus_t cu2hipsolverDnXsyevd_bufferSize(
    hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job,
    hipblasFillMode_t fill, int64_t n, hipDataType typeA, const void *a, int64_t lda,
    hipDataType typeW, const void *w, hipDataType compute, size_t *deviceBytes, size_t *hostBytes) {
  int elements = 0;
  (void)params;
  if (!cu2hipDetailIsTyped(typeA, typeW, compute, n | lda))
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
#define CU2HIP_CALL(X, kind, T, Real)                                                              \
  hipsolverDn##X##kind##evd_bufferSize(handle, job, fill, (int)n, (const T *)a, (int)lda,          \
                                       (const Real *)w, &elements)
  return cu2hipDetailWorkBytes(CU2HIP_DETAIL_TYPED(typeA, CU2HIP_CALL), typeA, &elements,
                               deviceBytes, hostBytes);
#undef CU2HIP_CALL
}

static inline hipsolverStatus_t
cu2hipsolverDnXsyevd(hipsolverHandle_t handle, hipsolverDnParams_t params, hipsolverEigMode_t job,
                     hipblasFillMode_t fill, int64_t n, hipDataType typeA, void *a, int64_t lda,
                     hipDataType typeW, void *w, hipDataType compute, void *work, size_t bytes,
                     void *hostWork, size_t hostBytes, int *info) {
  (void)params, (void)hostWork, (void)hostBytes;
  if (!cu2hipDetailIsTyped(typeA, typeW, compute, n | lda))
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
#define CU2HIP_CALL(X, kind, T, Real)                                                              \
  hipsolverDn##X##kind##evd(handle, job, fill, (int)n, (T *)a, (int)lda, (Real *)w, (T *)work,     \
                            cu2hipDetailWorkElements(typeA, bytes), info)
  return CU2HIP_DETAIL_TYPED(typeA, CU2HIP_CALL);
#undef CU2HIP_CALL
}

static inline hipsolverStatus_t cu2hipsolverDnXgesvd_bufferSize(
    hipsolverHandle_t handle, hipsolverDnParams_t params, signed char jobU, signed char jobVt,
    int64_t m, int64_t n, hipDataType typeA, const void *a, int64_t lda, hipDataType typeS,
    const void *s, hipDataType typeU, const void *u, int64_t ldu, hipDataType typeVt,
    const void *vt, int64_t ldvt, hipDataType compute, size_t *deviceBytes, size_t *hostBytes) {
  int elements = 0;
  /* The size does not depend on what the matrices hold. */
  (void)params, (void)a, (void)s, (void)u, (void)vt;
  if (!cu2hipDetailIsTyped(typeA, typeS, compute, m | n | lda | ldu | ldvt) || typeU != typeA ||
      typeVt != typeA)
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
#define CU2HIP_CALL(X, kind, T, Real)                                                              \
  hipsolver##X##gesvd_bufferSize(handle, jobU, jobVt, (int)m, (int)n, &elements)
  return cu2hipDetailWorkBytes(CU2HIP_DETAIL_TYPED(typeA, CU2HIP_CALL), typeA, &elements,
                               deviceBytes, hostBytes);
#undef CU2HIP_CALL
}

static inline hipsolverStatus_t
cu2hipsolverDnXgesvd(hipsolverHandle_t handle, hipsolverDnParams_t params, signed char jobU,
                     signed char jobVt, int64_t m, int64_t n, hipDataType typeA, void *a,
                     int64_t lda, hipDataType typeS, void *s, hipDataType typeU, void *u,
                     int64_t ldu, hipDataType typeVt, void *vt, int64_t ldvt, hipDataType compute,
                     void *work, size_t bytes, void *hostWork, size_t hostBytes, int *info) {
  (void)params, (void)hostWork, (void)hostBytes;
  if (!cu2hipDetailIsTyped(typeA, typeS, compute, m | n | lda | ldu | ldvt) || typeU != typeA ||
      typeVt != typeA)
    return HIPSOLVER_STATUS_NOT_SUPPORTED;
#define CU2HIP_CALL(X, kind, T, Real)                                                              \
  hipsolver##X##gesvd(handle, jobU, jobVt, (int)m, (int)n, (T *)a, (int)lda, (Real *)s, (T *)u,    \
                      (int)ldu, (T *)vt, (int)ldvt, (T *)work,                                     \
                      cu2hipDetailWorkElements(typeA, bytes), NULL, info)
  return CU2HIP_DETAIL_TYPED(typeA, CU2HIP_CALL);
#undef CU2HIP_CALL
}
