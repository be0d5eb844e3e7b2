/* hipBLAS in the shape of cublas_v2.h: with HIP's own half, complex and data types, which hipBLAS 2
 * takes only on request. For C and C++. */
#pragma once

#ifndef HIPBLAS_V2
#define HIPBLAS_V2
#endif
#ifndef HIPBLAS_USE_HIP_HALF
#define HIPBLAS_USE_HIP_HALF
#endif
#include <hipblas/hipblas.h>

#ifdef __HIPCC__
#include "bf16.h"
#endif

/* The compute type that CUDA 10 and earlier gave as a data type. */
static inline hipblasStatus_t cu2hipDetailComputeType(hipDataType type,
                                                      hipblasComputeType_t *compute) {
  if (type == HIP_R_16F)
    *compute = HIPBLAS_COMPUTE_16F;
  else if (type == HIP_R_32F || type == HIP_C_32F)
    *compute = HIPBLAS_COMPUTE_32F;
  else if (type == HIP_R_64F || type == HIP_C_64F)
    *compute = HIPBLAS_COMPUTE_64F;
  else if (type == HIP_R_32I)
    *compute = HIPBLAS_COMPUTE_32I;
  else
    return HIPBLAS_STATUS_NOT_SUPPORTED;
  return HIPBLAS_STATUS_SUCCESS;
}

/* In C++, cuBLAS still has overloads that take the compute type in that way. */
#ifdef __cplusplus
extern "C++" {

static inline hipblasStatus_t hipblasGemmEx(hipblasHandle_t handle, hipblasOperation_t opA,
                                            hipblasOperation_t opB, int m, int n, int k,
                                            const void *alpha, const void *a, hipDataType typeA,
                                            int lda, const void *b, hipDataType typeB, int ldb,
                                            const void *beta, void *c, hipDataType typeC, int ldc,
                                            hipDataType type, hipblasGemmAlgo_t algorithm) {
  hipblasComputeType_t compute;
  if (hipblasStatus_t status = cu2hipDetailComputeType(type, &compute))
    return status;
  return hipblasGemmEx(handle, opA, opB, m, n, k, alpha, a, typeA, lda, b, typeB, ldb, beta, c,
                       typeC, ldc, compute, algorithm);
}

static inline hipblasStatus_t
hipblasGemmStridedBatchedEx(hipblasHandle_t handle, hipblasOperation_t opA, hipblasOperation_t opB,
                            int m, int n, int k, const void *alpha, const void *a,
                            hipDataType typeA, int lda, hipblasStride strideA, const void *b,
                            hipDataType typeB, int ldb, hipblasStride strideB, const void *beta,
                            void *c, hipDataType typeC, int ldc, hipblasStride strideC, int count,
                            hipDataType type, hipblasGemmAlgo_t algorithm) {
  hipblasComputeType_t compute;
  if (hipblasStatus_t status = cu2hipDetailComputeType(type, &compute))
    return status;
  return hipblasGemmStridedBatchedEx(handle, opA, opB, m, n, k, alpha, a, typeA, lda, strideA, b,
                                     typeB, ldb, strideB, beta, c, typeC, ldc, strideC, count,
                                     compute, algorithm);
}

static inline hipblasStatus_t
hipblasGemmBatchedEx(hipblasHandle_t handle, hipblasOperation_t opA, hipblasOperation_t opB, int m,
                     int n, int k, const void *alpha, const void *const a[], hipDataType typeA,
                     int lda, const void *const b[], hipDataType typeB, int ldb, const void *beta,
                     void *const c[], hipDataType typeC, int ldc, int count, hipDataType type,
                     hipblasGemmAlgo_t algorithm) {
  hipblasComputeType_t compute;
  if (hipblasStatus_t status = cu2hipDetailComputeType(type, &compute))
    return status;
  return hipblasGemmBatchedEx(handle, opA, opB, m, n, k, alpha, const_cast<const void **>(a), typeA,
                              lda, const_cast<const void **>(b), typeB, ldb, beta,
                              const_cast<void **>(c), typeC, ldc, count, compute, algorithm);
}
}
#endif
