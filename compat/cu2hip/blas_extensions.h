/* Functions of cuBLAS that hipBLAS lacks, built from hipBLAS's own. For C and C++. Each takes the
 * arguments of the cuBLAS function that it is named after. */
#pragma once

#include "blas.h"
#include "detail/library_property.h"
#include "emulation.h"

static inline hipblasStatus_t cu2hipblasGetProperty(hipLibraryPropertyType type, int *value) {
  return cu2hipDetailVersionPart(type, value, hipblasVersionMajor, hipblasVersionMinor,
                                 hipblasVersionPatch)
             ? HIPBLAS_STATUS_SUCCESS
             : HIPBLAS_STATUS_INVALID_VALUE;
}

/* As in cuBLAS, the version does not depend on the handle, which may be null. */
static inline hipblasStatus_t cu2hipblasGetVersion(hipblasHandle_t handle, int *version) {
  (void)handle;
  if (!version)
    return HIPBLAS_STATUS_INVALID_VALUE;
  *version = hipblasVersionMajor * 10000 + hipblasVersionMinor * 100 + hipblasVersionPatch;
  return HIPBLAS_STATUS_SUCCESS;
}

/* A hint: without it, the library allocates its own workspace. */
static inline hipblasStatus_t cu2hipblasSetWorkspace(hipblasHandle_t handle, void *workspace,
                                                     size_t size) {
#if hipblasVersionMajor >= 3
  return hipblasSetWorkspace(handle, workspace, size);
#else
  (void)workspace, (void)size;
  return handle ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
#endif
}

/* More hints. hipBLAS plans for the whole GPU, and computes in the stated precision. */
#define CU2HIP_HINT(name, Value)                                                                   \
  static inline hipblasStatus_t cu2hipblasSet##name(hipblasHandle_t handle, Value value) {         \
    (void)value;                                                                                   \
    return handle ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;                       \
  }
CU2HIP_HINT(SmCountTarget, int)
CU2HIP_HINT(EmulationStrategy, cu2hipEmulationStrategy)
CU2HIP_HINT(EmulationSpecialValuesSupport, cu2hipEmulationSpecialValuesSupport)
CU2HIP_HINT(FixedPointEmulationMantissaControl, cu2hipEmulationMantissaControl)
CU2HIP_HINT(FixedPointEmulationMaxMantissaBitCount, int)
CU2HIP_HINT(FixedPointEmulationMantissaBitOffset, int)
#undef CU2HIP_HINT

/* Copies with 64-bit sizes. A vector is a matrix of one row. */

static inline hipblasStatus_t cu2hipDetailCopyMatrix(int64_t rows, int64_t columns, int64_t size,
                                                     const void *from, int64_t fromLd, void *to,
                                                     int64_t toLd, const hipStream_t *stream) {
  hipError_t status;
  if (rows < 0 || columns < 0 || size <= 0 || fromLd <= 0 || toLd <= 0)
    return HIPBLAS_STATUS_INVALID_VALUE;
  if (rows == 0 || columns == 0)
    return HIPBLAS_STATUS_SUCCESS;
  status = stream ? hipMemcpy2DAsync(to, toLd * size, from, fromLd * size, rows * size, columns,
                                     hipMemcpyDefault, *stream)
                  : hipMemcpy2D(to, toLd * size, from, fromLd * size, rows * size, columns,
                                hipMemcpyDefault);
  return status == hipSuccess ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_MAPPING_ERROR;
}

static inline hipblasStatus_t cu2hipblasCopyMatrix_64(int64_t rows, int64_t columns, int64_t size,
                                                      const void *from, int64_t fromLd, void *to,
                                                      int64_t toLd) {
  return cu2hipDetailCopyMatrix(rows, columns, size, from, fromLd, to, toLd, NULL);
}

static inline hipblasStatus_t cu2hipblasCopyMatrixAsync_64(int64_t rows, int64_t columns,
                                                           int64_t size, const void *from,
                                                           int64_t fromLd, void *to, int64_t toLd,
                                                           hipStream_t stream) {
  return cu2hipDetailCopyMatrix(rows, columns, size, from, fromLd, to, toLd, &stream);
}

static inline hipblasStatus_t cu2hipblasCopyVector_64(int64_t n, int64_t size, const void *from,
                                                      int64_t fromStep, void *to, int64_t toStep) {
  return cu2hipDetailCopyMatrix(1, n, size, from, fromStep, to, toStep, NULL);
}

static inline hipblasStatus_t cu2hipblasCopyVectorAsync_64(int64_t n, int64_t size,
                                                           const void *from, int64_t fromStep,
                                                           void *to, int64_t toStep,
                                                           hipStream_t stream) {
  return cu2hipDetailCopyMatrix(1, n, size, from, fromStep, to, toStep, &stream);
}

/* Products that compute in single precision, whatever the matrices hold. */
#define CU2HIP_GEMM_EX(name, gemm, Int, Scalar)                                                    \
  static inline hipblasStatus_t name(                                                              \
      hipblasHandle_t handle, hipblasOperation_t opA, hipblasOperation_t opB, Int m, Int n, Int k, \
      const Scalar *alpha, const void *a, hipDataType typeA, Int lda, const void *b,               \
      hipDataType typeB, Int ldb, const Scalar *beta, void *c, hipDataType typeC, Int ldc) {       \
    return gemm(handle, opA, opB, m, n, k, alpha, a, typeA, lda, b, typeB, ldb, beta, c, typeC,    \
                ldc, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT);                                   \
  }

/* One batched product for each group. As in cuBLAS, only the arrays of matrices are on the GPU. */
#define CU2HIP_GEMM_GROUPED(name, gemm, Int, Scalar)                                               \
  static inline hipblasStatus_t name(                                                              \
      hipblasHandle_t handle, const hipblasOperation_t opA[], const hipblasOperation_t opB[],      \
      const Int m[], const Int n[], const Int k[], const Scalar alpha[], const Scalar *const a[],  \
      const Int lda[], const Scalar *const b[], const Int ldb[], const Scalar beta[],              \
      Scalar *const c[], const Int ldc[], Int groups, const Int sizes[]) {                         \
    hipblasStatus_t status = groups < 0 ? HIPBLAS_STATUS_INVALID_VALUE : HIPBLAS_STATUS_SUCCESS;   \
    for (Int i = 0, first = 0; i < groups && status == HIPBLAS_STATUS_SUCCESS;                     \
         first += sizes[i++])                                                                      \
      status = gemm(handle, opA[i], opB[i], m[i], n[i], k[i], alpha + i, a + first, lda[i],        \
                    b + first, ldb[i], beta + i, c + first, ldc[i], sizes[i]);                     \
    return status;                                                                                 \
  }

CU2HIP_GEMM_EX(cu2hipblasSgemmEx, hipblasGemmEx, int, float)
CU2HIP_GEMM_EX(cu2hipblasCgemmEx, hipblasGemmEx, int, hipComplex)
CU2HIP_GEMM_GROUPED(cu2hipblasSgemmGroupedBatched, hipblasSgemmBatched, int, float)
CU2HIP_GEMM_GROUPED(cu2hipblasDgemmGroupedBatched, hipblasDgemmBatched, int, double)
#if hipblasVersionMajor * 100 + hipblasVersionMinor >= 203
CU2HIP_GEMM_EX(cu2hipblasSgemmEx_64, hipblasGemmEx_64, int64_t, float)
CU2HIP_GEMM_EX(cu2hipblasCgemmEx_64, hipblasGemmEx_64, int64_t, hipComplex)
CU2HIP_GEMM_GROUPED(cu2hipblasSgemmGroupedBatched_64, hipblasSgemmBatched_64, int64_t, float)
CU2HIP_GEMM_GROUPED(cu2hipblasDgemmGroupedBatched_64, hipblasDgemmBatched_64, int64_t, double)
#endif
#undef CU2HIP_GEMM_EX
#undef CU2HIP_GEMM_GROUPED
