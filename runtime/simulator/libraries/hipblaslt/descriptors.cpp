// Handles and descriptors, and their attributes.
#include "descriptors.h"

#include <span>

namespace cu2hip::sim::blas::lt {
namespace {

/// An attribute's bytes within its descriptor. Empty if there is no such attribute.
using Field = std::span<std::byte>;

template <class T> Field bytesOf(T &value) { return std::as_writable_bytes(std::span(&value, 1)); }

Field fieldOf(Layout &layout, hipblasLtMatrixLayoutAttribute_t attribute) {
  switch (attribute) {
  case HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT:
    return bytesOf(layout.batchCount);
  case HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET:
    return bytesOf(layout.batchStride);
  case HIPBLASLT_MATRIX_LAYOUT_TYPE:
    return bytesOf(layout.type);
  case HIPBLASLT_MATRIX_LAYOUT_ORDER:
    return bytesOf(layout.order);
  case HIPBLASLT_MATRIX_LAYOUT_ROWS:
    return bytesOf(layout.rows);
  case HIPBLASLT_MATRIX_LAYOUT_COLS:
    return bytesOf(layout.columns);
  case HIPBLASLT_MATRIX_LAYOUT_LD:
    return bytesOf(layout.ld);
  }
  return {};
}

Field fieldOf(Product &product, hipblasLtMatmulDescAttributes_t attribute) {
  switch (attribute) {
  case HIPBLASLT_MATMUL_DESC_TRANSA:
    return bytesOf(product.opA);
  case HIPBLASLT_MATMUL_DESC_TRANSB:
    return bytesOf(product.opB);
  case HIPBLASLT_MATMUL_DESC_EPILOGUE:
    return bytesOf(product.epilogue);
  case HIPBLASLT_MATMUL_DESC_POINTER_MODE:
    return bytesOf(product.pointerMode);
  case HIPBLASLT_MATMUL_DESC_BIAS_POINTER:
    return bytesOf(product.bias);
  case HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE:
    return bytesOf(product.biasType);
  case HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER:
    return bytesOf(product.scaleA);
  case HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER:
    return bytesOf(product.scaleB);
  case HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER:
    return bytesOf(product.scaleC);
  case HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER:
    return bytesOf(product.scaleD);
  case HIPBLASLT_MATMUL_DESC_A_SCALE_MODE:
    return bytesOf(product.scaleModeA);
  case HIPBLASLT_MATMUL_DESC_B_SCALE_MODE:
    return bytesOf(product.scaleModeB);
  case HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER:
    return bytesOf(product.largestOfD);
  case HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER:
    return bytesOf(product.aux);
  case HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_SCALE_POINTER:
    return bytesOf(product.scaleAux);
  case HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_DATA_TYPE:
    return bytesOf(product.auxType);
  case HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD:
    return bytesOf(product.auxLd);
  case HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE:
    return bytesOf(product.auxStride);
  default:
    if (attribute >= HIPBLASLT_MATMUL_DESC_COMPUTE_INPUT_TYPE_A_EXT &&
        attribute < HIPBLASLT_MATMUL_DESC_MAX)
      library::notModelled("hipBLASLt's _EXT attributes");
    return {};
  }
}

Field fieldOf(Preference &preference, hipblasLtMatmulPreferenceAttributes_t attribute) {
  switch (attribute) {
  case HIPBLASLT_MATMUL_PREF_SEARCH_MODE:
    return bytesOf(preference.searchMode);
  case HIPBLASLT_MATMUL_PREF_MAX_WORKSPACE_BYTES:
    return bytesOf(preference.workspaceBytes);
  default:
    return {};
  }
}

Field fieldOf(Transform &transform, hipblasLtMatrixTransformDescAttributes_t attribute) {
  switch (attribute) {
  case HIPBLASLT_MATRIX_TRANSFORM_DESC_SCALE_TYPE:
    return bytesOf(transform.scaleType);
  case HIPBLASLT_MATRIX_TRANSFORM_DESC_POINTER_MODE:
    return bytesOf(transform.pointerMode);
  case HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSA:
    return bytesOf(transform.opA);
  case HIPBLASLT_MATRIX_TRANSFORM_DESC_TRANSB:
    return bytesOf(transform.opB);
  }
  return {};
}

template <class Opaque, class Descriptor> Status create(Opaque **made, const Descriptor &initial) {
  if (!made)
    return HIPBLAS_STATUS_INVALID_VALUE;
  *made = reinterpret_cast<Opaque *>(new Descriptor(initial));
  return HIPBLAS_STATUS_SUCCESS;
}

template <class Descriptor> Status destroy(Descriptor *descriptor) {
  if (!descriptor)
    return HIPBLAS_STATUS_INVALID_VALUE;
  delete descriptor;
  return HIPBLAS_STATUS_SUCCESS;
}

Status setField(Field field, const void *value, size_t size) {
  if (!value || field.empty() || size < field.size())
    return HIPBLAS_STATUS_INVALID_VALUE;
  std::memcpy(field.data(), value, field.size());
  return HIPBLAS_STATUS_SUCCESS;
}

Status getField(Field field, void *value, size_t size, size_t *written) {
  if (written && !field.empty())
    *written = field.size();
  if (!value || field.empty() || size < field.size())
    return HIPBLAS_STATUS_INVALID_VALUE;
  std::memcpy(value, field.data(), field.size());
  return HIPBLAS_STATUS_SUCCESS;
}

} // namespace

#define BLAS_LT_DESCRIPTOR(Name, Attribute)                                                        \
  Status hipblasLt##Name##Destroy(hipblasLt##Name##_t opaque) { return destroy(behind(opaque)); }  \
  Status hipblasLt##Name##SetAttribute(hipblasLt##Name##_t opaque, Attribute attribute,            \
                                       const void *value, size_t size) {                           \
    return opaque ? setField(fieldOf(*behind(opaque), attribute), value, size)                     \
                  : HIPBLAS_STATUS_NOT_INITIALIZED;                                                \
  }                                                                                                \
  Status hipblasLt##Name##GetAttribute(hipblasLt##Name##_t opaque, Attribute attribute,            \
                                       void *value, size_t size, size_t *written) {                \
    return opaque ? getField(fieldOf(*behind(opaque), attribute), value, size, written)            \
                  : HIPBLAS_STATUS_NOT_INITIALIZED;                                                \
  }

extern "C" {

BLAS_LT_DESCRIPTOR(MatrixLayout, hipblasLtMatrixLayoutAttribute_t)
BLAS_LT_DESCRIPTOR(MatmulDesc, hipblasLtMatmulDescAttributes_t)
BLAS_LT_DESCRIPTOR(MatmulPreference, hipblasLtMatmulPreferenceAttributes_t)
BLAS_LT_DESCRIPTOR(MatrixTransformDesc, hipblasLtMatrixTransformDescAttributes_t)

Status hipblasLtCreate(hipblasLtHandle_t *handle) { return create(handle, Handle()); }

Status hipblasLtDestroy(hipblasLtHandle_t handle) { return destroy(static_cast<Handle *>(handle)); }

Status hipblasLtMatrixLayoutCreate(hipblasLtMatrixLayout_t *matLayout, hipDataType type,
                                   uint64_t rows, uint64_t cols, int64_t ld) {
  return create(matLayout, Layout{type, rows, cols, ld});
}

Status hipblasLtMatmulDescCreate(hipblasLtMatmulDesc_t *matmulDesc,
                                 hipblasComputeType_t computeType, hipDataType scaleType) {
  if (matmulDesc)
    *matmulDesc = nullptr;
  switch (computeType) {
  case HIPBLAS_COMPUTE_16F:
  case HIPBLAS_COMPUTE_16F_PEDANTIC:
  case HIPBLAS_COMPUTE_32F_PEDANTIC:
  case HIPBLAS_COMPUTE_64F_PEDANTIC:
  case HIPBLAS_COMPUTE_32I_PEDANTIC:
    return HIPBLAS_STATUS_INVALID_VALUE;
  default:
    if (scaleType != HIP_R_32F && scaleType != HIP_R_64F && scaleType != HIP_R_32I)
      return HIPBLAS_STATUS_INVALID_VALUE;
    return create(matmulDesc, Product{computeType});
  }
}

Status hipblasLtMatmulPreferenceCreate(hipblasLtMatmulPreference_t *pref) {
  return create(pref, Preference());
}

Status hipblasLtMatrixTransformDescCreate(hipblasLtMatrixTransformDesc_t *transformDesc,
                                          hipDataType scaleType) {
  return create(transformDesc, Transform{scaleType});
}
}

} // namespace cu2hip::sim::blas::lt
