/* hipBLASLt in the shape of cublasLt.h, which also declares all of cuBLAS. C++ only, as hipBLASLt's
 * own header is. */
#pragma once

#include "blas.h"
#include "blas_lt_products.h"
#include "detail/library_property.h"
#include "enum_numbers.h"

#include <hipblaslt/hipblaslt.h>
#include <string.h>

/* Attributes of a product that hipBLASLt lacks. Their types select the overloads below. */
enum cu2hipblasLtScaleAttribute { CU2HIP_BLASLT_MATMUL_DESC_SCALE_TYPE = 1000 };
enum cu2hipblasLtHintAttribute {
  CU2HIP_BLASLT_MATMUL_DESC_SM_COUNT_TARGET = 1001,
  CU2HIP_BLASLT_MATMUL_DESC_FAST_ACCUM
};

/* The scale type is fixed when the descriptor is made, and cannot be read back. Code sets it again
 * to float, which is what hipBLASLt scales its floating-point products by; all else is refused. */
static inline hipblasStatus_t hipblasLtMatmulDescSetAttribute(hipblasLtMatmulDesc_t product,
                                                              cu2hipblasLtScaleAttribute,
                                                              const void *value, size_t size) {
  int32_t type;
  if (!product || !value || size != sizeof type)
    return HIPBLAS_STATUS_INVALID_VALUE;
  memcpy(&type, value, size);
  return type == HIP_R_32F ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_SUPPORTED;
}

static inline hipblasStatus_t hipblasLtMatmulDescSetAttribute(hipblasLtMatmulDesc_t product,
                                                              cu2hipblasLtHintAttribute,
                                                              const void *value, size_t) {
  return product && value ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INVALID_VALUE;
}

/* An operation that is kept in an integer has CUDA's number. */
#define CU2HIP_OPERATIONS_AS_NUMBERS(Desc, Handle, Attribute, PREFIX)                              \
  template <class = void>                                                                          \
  static inline hipblasStatus_t hipblasLt##Desc##SetAttribute(Handle handle, Attribute attribute,  \
                                                              const int32_t *value, size_t size) { \
    if (!value || (attribute != PREFIX##_TRANSA && attribute != PREFIX##_TRANSB) ||                \
        size != sizeof *value)                                                                     \
      return hipblasLt##Desc##SetAttribute(handle, attribute, (const void *)value, size);          \
    const hipblasOperation_t operation = CU2HIP_ENUM(hipblasOperation_t, *value);                  \
    return hipblasLt##Desc##SetAttribute(handle, attribute, &operation, size);                     \
  }                                                                                                \
  template <class = void>                                                                          \
  static inline hipblasStatus_t hipblasLt##Desc##GetAttribute(                                     \
      Handle handle, Attribute attribute, int32_t *value, size_t size, size_t *written) {          \
    const hipblasStatus_t status =                                                                 \
        hipblasLt##Desc##GetAttribute(handle, attribute, (void *)value, size, written);            \
    if (status == HIPBLAS_STATUS_SUCCESS && value && size >= sizeof *value &&                      \
        (attribute == PREFIX##_TRANSA || attribute == PREFIX##_TRANSB))                            \
      *value = CU2HIP_NUMBER(hipblasOperation_t, (hipblasOperation_t) * value);                    \
    return status;                                                                                 \
  }
CU2HIP_OPERATIONS_AS_NUMBERS(MatmulDesc, hipblasLtMatmulDesc_t, hipblasLtMatmulDescAttributes_t,
                             HIPBLASLT_MATMUL_DESC)
CU2HIP_OPERATIONS_AS_NUMBERS(MatrixTransformDesc, hipblasLtMatrixTransformDesc_t,
                             hipblasLtMatrixTransformDescAttributes_t,
                             HIPBLASLT_MATRIX_TRANSFORM_DESC)
#undef CU2HIP_OPERATIONS_AS_NUMBERS

static inline size_t cu2hipblasLtGetVersion() {
  return HIPBLASLT_VERSION_MAJOR * 10000 + HIPBLASLT_VERSION_MINOR * 100 + HIPBLASLT_VERSION_PATCH;
}

static inline hipblasStatus_t cu2hipblasLtGetProperty(hipLibraryPropertyType type, int *value) {
  return cu2hipDetailVersionPart(type, value, HIPBLASLT_VERSION_MAJOR, HIPBLASLT_VERSION_MINOR,
                                 HIPBLASLT_VERSION_PATCH)
             ? HIPBLAS_STATUS_SUCCESS
             : HIPBLAS_STATUS_INVALID_VALUE;
}
