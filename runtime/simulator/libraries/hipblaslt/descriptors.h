// What hipBLASLt's opaque types stand for.
#pragma once

#include "../hipblas/matrix.h"

#include <hipblaslt/hipblaslt.h>

namespace cu2hip::sim::blas::lt {

struct Handle {};

struct Layout {
  hipDataType type;
  uint64_t rows, columns;
  int64_t ld;
  int32_t order = HIPBLASLT_ORDER_COL;
  int32_t batchCount = 1;
  int64_t batchStride = 0;

  /// One matrix of a batch, in column-major order.
  Matrix member(const void *first, int index, Size height, Size width) const {
    const int64_t offset = index * batchStride * static_cast<int64_t>(sizeOf(type));
    return {static_cast<const char *>(first) + offset, type, height, width, Size(ld)};
  }
};

/// Stands for a type that was not set.
constexpr int32_t noType = 255;

struct Product {
  hipblasComputeType_t compute;
  Operation opA = HIPBLAS_OP_N, opB = HIPBLAS_OP_N;
  uint32_t epilogue = HIPBLASLT_EPILOGUE_DEFAULT;
  int32_t pointerMode = HIPBLASLT_POINTER_MODE_HOST;
  Address bias, aux, largestOfD;
  Address scaleA, scaleB, scaleC, scaleD, scaleAux;
  int32_t scaleModeA = HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F;
  int32_t scaleModeB = HIPBLASLT_MATMUL_MATRIX_SCALE_SCALAR_32F;
  int32_t biasType = noType, auxType = noType;
  int64_t auxLd = 0, auxStride = 0;
};

struct Preference {
  uint32_t searchMode = 0;
  uint64_t workspaceBytes = 0;
};

struct Transform {
  hipDataType scaleType;
  int32_t pointerMode = HIPBLASLT_POINTER_MODE_HOST;
  Operation opA = HIPBLAS_OP_N, opB = HIPBLAS_OP_N;
};

inline Layout *behind(hipblasLtMatrixLayout_t p) { return reinterpret_cast<Layout *>(p); }
inline Product *behind(hipblasLtMatmulDesc_t p) { return reinterpret_cast<Product *>(p); }
inline Preference *behind(hipblasLtMatmulPreference_t p) {
  return reinterpret_cast<Preference *>(p);
}
inline Transform *behind(hipblasLtMatrixTransformDesc_t p) {
  return reinterpret_cast<Transform *>(p);
}

/// One number in device memory.
inline double readNumber(const void *address, hipDataType type) {
  library::reads(address, sizeOf(type));
  return load(type, address).real();
}

} // namespace cu2hip::sim::blas::lt
