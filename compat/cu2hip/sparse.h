/* Functions of cuSPARSE that hipSPARSE lacks, or has in another shape. For C and C++. Each takes
 * the arguments of the cuSPARSE function that it is named after. */
#pragma once

#include "detail/library_property.h"
#include "detail/sparse_csr.h"

#include <hipsparse/hipsparse.h>
#include <limits.h>

/* hipSPARSE marks as deprecated what cuSPARSE does. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

static inline hipsparseStatus_t cu2hipsparseGetProperty(hipLibraryPropertyType type, int *value) {
  return cu2hipDetailVersionPart(type, value, hipsparseVersionMajor, hipsparseVersionMinor,
                                 hipsparseVersionPatch)
             ? HIPSPARSE_STATUS_SUCCESS
             : HIPSPARSE_STATUS_INVALID_VALUE;
}

/* rocSPARSE analyses a matrix only once, so a solve with its transpose or its other triangle would
 * then be refused. Setting the pointers of a CSR matrix allows another analysis. */
static inline void cu2hipDetailSparseAllowAnalysis(hipsparseConstSpMatDescr_t matrix) {
  struct cu2hipDetailCsr csr;
  if (cu2hipDetailGetCsr(matrix, &csr))
    (void)hipsparseCsrSetPointers((hipsparseSpMatDescr_t)matrix, (void *)csr.offsets,
                                  (void *)csr.indices, (void *)csr.values);
}

static inline hipsparseStatus_t
cu2hipsparseSpSV_analysis(hipsparseHandle_t handle, hipsparseOperation_t op, const void *alpha,
                          hipsparseConstSpMatDescr_t a, hipsparseConstDnVecDescr_t x,
                          hipsparseDnVecDescr_t y, hipDataType type, hipsparseSpSVAlg_t algorithm,
                          hipsparseSpSVDescr_t solver, void *buffer) {
  cu2hipDetailSparseAllowAnalysis(a);
  return hipsparseSpSV_analysis(handle, op, alpha, a, x, y, type, algorithm, solver, buffer);
}

static inline hipsparseStatus_t
cu2hipsparseSpSM_analysis(hipsparseHandle_t handle, hipsparseOperation_t opA,
                          hipsparseOperation_t opB, const void *alpha, hipsparseConstSpMatDescr_t a,
                          hipsparseConstDnMatDescr_t b, hipsparseDnMatDescr_t c, hipDataType type,
                          hipsparseSpSMAlg_t algorithm, hipsparseSpSMDescr_t solver, void *buffer) {
  cu2hipDetailSparseAllowAnalysis(a);
  return hipsparseSpSM_analysis(handle, opA, opB, alpha, a, b, c, type, algorithm, solver, buffer);
}

/* Both libraries solve in the buffer that the analysis was given; hipSPARSE's last parameter is
 * left over from earlier versions. */
static inline hipsparseStatus_t
cu2hipsparseSpSM_solve(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                       const void *alpha, hipsparseConstSpMatDescr_t a,
                       hipsparseConstDnMatDescr_t b, hipsparseDnMatDescr_t c, hipDataType type,
                       hipsparseSpSMAlg_t algorithm, hipsparseSpSMDescr_t solver) {
  return hipsparseSpSM_solve(handle, opA, opB, alpha, a, b, c, type, algorithm, solver, NULL);
}

/* cuSPARSE gives these sizes as an int, and with "Ext" as a size_t. hipSPARSE has one of each pair.
 */
#define CU2HIP_SIZE_AS(Size, HipSize, function, ...)                                               \
  {                                                                                                \
    HipSize bytes = 0;                                                                             \
    hipsparseStatus_t status =                                                                     \
        size ? function(__VA_ARGS__, &bytes) : HIPSPARSE_STATUS_INVALID_VALUE;                     \
    if (status != HIPSPARSE_STATUS_SUCCESS)                                                        \
      return status;                                                                               \
    if ((size_t)bytes > (size_t)INT_MAX)                                                           \
      return HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES;                                              \
    *size = (Size)bytes;                                                                           \
    return status;                                                                                 \
  }
#define CU2HIP_AS_INT(...) CU2HIP_SIZE_AS(int, size_t, __VA_ARGS__)
#define CU2HIP_AS_SIZE(...) CU2HIP_SIZE_AS(size_t, int, __VA_ARGS__)

/* clang-format off */
#define CU2HIP_BUFFER_SIZES(X, T)                                                                  \
  static inline hipsparseStatus_t cu2hipsparse##X##gebsr2gebsc_bufferSize(                         \
      hipsparseHandle_t handle, int mb, int nb, int blocks, const T *values, const int *rows,      \
      const int *columns, int height, int width, int *size)                                        \
  CU2HIP_AS_INT(hipsparse##X##gebsr2gebsc_bufferSize, handle, mb, nb, blocks, values, rows,        \
      columns, height, width)                                                                      \
  static inline hipsparseStatus_t cu2hipsparse##X##csr2gebsr_bufferSize(                           \
      hipsparseHandle_t handle, hipsparseDirection_t direction, int m, int n, hipsparseMatDescr_t  \
      matrix, const T *values, const int *rows, const int *columns, int height, int width, int     \
      *size)                                                                                       \
  CU2HIP_AS_INT(hipsparse##X##csr2gebsr_bufferSize, handle, direction, m, n, matrix, values,       \
      rows, columns, height, width)                                                                \
  static inline hipsparseStatus_t cu2hipsparse##X##gebsr2gebsr_bufferSizeExt(                      \
      hipsparseHandle_t handle, hipsparseDirection_t direction, int mb, int nb, int blocks,        \
      hipsparseMatDescr_t matrix, const T *values, const int *rows, const int *columns, int        \
      height, int width, int newHeight, int newWidth, size_t *size)                                \
  CU2HIP_AS_SIZE(hipsparse##X##gebsr2gebsr_bufferSize, handle, direction, mb, nb, blocks, matrix,  \
      values, rows, columns, height, width, newHeight, newWidth)

#define CU2HIP_SOLVER_BUFFER_SIZES(X, T)                                                           \
  static inline hipsparseStatus_t cu2hipsparse##X##bsrsm2_bufferSizeExt(                           \
      hipsparseHandle_t handle, hipsparseDirection_t direction, hipsparseOperation_t opA,          \
      hipsparseOperation_t opB, int mb, int n, int blocks, hipsparseMatDescr_t matrix, T *values,  \
      const int *rows, const int *columns, int side, bsrsm2Info_t info, size_t *size)              \
  CU2HIP_AS_SIZE(hipsparse##X##bsrsm2_bufferSize, handle, direction, opA, opB, mb, n, blocks,      \
      matrix, values, rows, columns, side, info)                                                   \
  static inline hipsparseStatus_t cu2hipsparse##X##bsrilu02_bufferSizeExt(                         \
      hipsparseHandle_t handle, hipsparseDirection_t direction, int mb, int blocks,                \
      hipsparseMatDescr_t matrix, T *values, const int *rows, const int *columns, int side,        \
      bsrilu02Info_t info, size_t *size)                                                           \
  CU2HIP_AS_SIZE(hipsparse##X##bsrilu02_bufferSize, handle, direction, mb, blocks, matrix,         \
      values, rows, columns, side, info)                                                           \
  static inline hipsparseStatus_t cu2hipsparse##X##bsric02_bufferSizeExt(                          \
      hipsparseHandle_t handle, hipsparseDirection_t direction, int mb, int blocks,                \
      hipsparseMatDescr_t matrix, T *values, const int *rows, const int *columns, int side,        \
      bsric02Info_t info, size_t *size)                                                            \
  CU2HIP_AS_SIZE(hipsparse##X##bsric02_bufferSize, handle, direction, mb, blocks, matrix, values,  \
      rows, columns, side, info)
/* clang-format on */

CU2HIP_BUFFER_SIZES(S, float)
CU2HIP_BUFFER_SIZES(D, double)
CU2HIP_BUFFER_SIZES(C, hipComplex)
CU2HIP_BUFFER_SIZES(Z, hipDoubleComplex)
/* On NVIDIA's CUDA 13, hipSPARSE lacks these solvers. */
#if !defined(CUDART_VERSION) || CUDART_VERSION < 13000
CU2HIP_SOLVER_BUFFER_SIZES(S, float)
CU2HIP_SOLVER_BUFFER_SIZES(D, double)
CU2HIP_SOLVER_BUFFER_SIZES(C, hipComplex)
CU2HIP_SOLVER_BUFFER_SIZES(Z, hipDoubleComplex)
#endif
#undef CU2HIP_SOLVER_BUFFER_SIZES
#undef CU2HIP_BUFFER_SIZES
#undef CU2HIP_AS_SIZE
#undef CU2HIP_AS_INT
#undef CU2HIP_SIZE_AS

#pragma GCC diagnostic pop
