// What stands behind hipSPARSE's handles and descriptors.
#pragma once

#include "arrays.h"

#include <hipsparse/hipsparse.h>

#include <tuple>

namespace cu2hip::sim::sparse {

using Status = hipsparseStatus_t;
inline constexpr Status success = HIPSPARSE_STATUS_SUCCESS;
/// hipSPARSE gives this for rocSPARSE's invalid handles, pointers and sizes too.
inline constexpr Status invalid = HIPSPARSE_STATUS_INVALID_VALUE;
inline constexpr Status unsupported = HIPSPARSE_STATUS_NOT_SUPPORTED;

inline bool isHalf(hipDataType type) { return type == HIP_R_16F || type == HIP_R_16BF; }

/// Whether products of `in` can be summed as `sum`.
inline bool accumulates(hipDataType in, hipDataType sum) {
  if (in == HIP_R_8I)
    return sum == HIP_R_32I || sum == HIP_R_32F;
  return isHalf(in) ? sum == HIP_R_32F : isStandard(in) && in == sum;
}

struct Handle {
  hipStream_t stream = nullptr;
  hipsparsePointerMode_t pointerMode = HIPSPARSE_POINTER_MODE_HOST;
};

inline Handle &handleOf(hipsparseHandle_t handle) { return *static_cast<Handle *>(handle); }

inline Status statusOf(hipError_t error) {
  return error == hipSuccess ? success : HIPSPARSE_STATUS_INTERNAL_ERROR;
}

inline Status submit(hipsparseHandle_t handle, const char *call, std::function<void()> work) {
  return statusOf(library::submit(handleOf(handle).stream, call, std::move(work)));
}

/// Waits for `work`, and gives the host its result.
Status await(hipsparseHandle_t handle, const char *call, std::function<int64_t()> work,
             int64_t &result);

/// A factor that is copied at the call if it is on the host, and read by the work if not.
class Scalar {
public:
  Scalar(Complex value) : onHost(value) {}
  Scalar(hipsparseHandle_t handle, const void *pointer, hipDataType type) {
    if (handleOf(handle).pointerMode == HIPSPARSE_POINTER_MODE_HOST)
      onHost = Array(pointer, type).get(0);
    else
      onDevice = {pointer, type};
  }

  Complex get() const { return onDevice.data ? onDevice.load(1)[0] : onHost; }

private:
  Complex onHost;
  Array onDevice;
};

/// Nothing is kept in a caller's buffer. It has a size all the same, and is written where
/// rocSPARSE needs one, so that a buffer that is freed early or shared between streams is seen.
inline constexpr size_t scratchBytes = 256;

inline void useScratch(void *buffer) { library::writes(buffer, scratchBytes); }

template <class Size> Status giveScratchSize(Status checked, Size *size) {
  if (!size)
    return invalid;
  if (checked == success)
    *size = scratchBytes;
  return checked;
}

/// Copies a value to each output, unless the pointer of one is null.
template <class... Out>
Status give(std::tuple<Out *...> outputs, std::type_identity_t<Out>... values) {
  return std::apply(
      [&](Out *...output) {
        if ((!output || ...))
          return invalid;
        ((*output = values), ...);
        return success;
      },
      outputs);
}

template <class Object, class Pointer> Status create(Pointer *result, const Object &object = {}) {
  if (!result)
    return invalid;
  *result = reinterpret_cast<Pointer>(new Object(object));
  return success;
}

struct Properties {
  hipsparseMatrixType_t type = HIPSPARSE_MATRIX_TYPE_GENERAL;
  hipsparseFillMode_t fillMode = HIPSPARSE_FILL_MODE_LOWER;
  hipsparseDiagType_t diagonal = HIPSPARSE_DIAG_TYPE_NON_UNIT;
  hipsparseIndexBase_t base = HIPSPARSE_INDEX_BASE_ZERO;
};

inline Properties &propertiesOf(hipsparseMatDescr_t descriptor) {
  return *static_cast<Properties *>(descriptor);
}

struct SparseVector {
  int64_t size, count;
  Array indices, values;
  hipsparseIndexBase_t base;
};

struct SparseMatrix {
  hipsparseFormat_t format;
  int64_t rows, columns, count;
  /// The offsets of CSR or CSC and its other indices, or the rows and columns of COO. Blocked ELL,
  /// and COO in pairs, have only `inner`.
  Array outer, inner, values;
  hipsparseIndexBase_t base;
  int64_t blockSize = 0, ellColumns = 0;
  hipsparseFillMode_t fillMode = HIPSPARSE_FILL_MODE_LOWER;
  hipsparseDiagType_t diagonal = HIPSPARSE_DIAG_TYPE_NON_UNIT;
  int batchCount = 1;
  int64_t outerStride = 0, innerStride = 0;
  /// rocSPARSE keeps the analyses of triangular solves here, and skips any that is asked for while
  /// `isAnalysed` is set. `analyses` has a bit for each kind.
  bool isAnalysed = false;
  unsigned analyses = 0;

  bool isCompressed() const {
    return format == HIPSPARSE_FORMAT_CSR || format == HIPSPARSE_FORMAT_CSC;
  }

  SparseMatrix member(int batch) const {
    SparseMatrix result = *this;
    result.outer = outer + batch * outerStride;
    result.inner = inner + batch * innerStride;
    result.values = values + batch * innerStride;
    return result;
  }
};

inline SparseVector &sparseVectorOf(const void *descriptor) {
  return *static_cast<SparseVector *>(const_cast<void *>(descriptor));
}

inline SparseMatrix &sparseOf(const void *descriptor) {
  return *static_cast<SparseMatrix *>(const_cast<void *>(descriptor));
}

inline Dense &denseOf(const void *descriptor) {
  return *static_cast<Dense *>(const_cast<void *>(descriptor));
}

inline Dense denseOf(const void *descriptor, hipsparseOperation_t operation) {
  return operation == HIPSPARSE_OPERATION_NON_TRANSPOSE ? denseOf(descriptor)
                                                        : denseOf(descriptor).transposed();
}

inline Dense columnOf(Array values, int64_t size) { return {values, size, 1, size}; }

/// The place of each stored value, counted from 0.
struct Pattern {
  Indices rows, columns;

  /// Where a matrix's offsets end before its count of entries, the offsets decide.
  int64_t size() const { return std::ssize(rows); }
};

/// Within work. Not for blocked ELL.
Pattern loadPattern(const SparseMatrix &matrix);

/// Between the offsets of `lines` rows or columns, and the line of each entry.
Indices expandOffsets(const Indices &offsets, int64_t count);
Indices offsetsOf(const Indices &lineOfEach, int64_t lines);

/// The positions of the entries, ordered by `first`, then by `second`, and then as they were.
Indices sortedOrder(const Indices &first, const Indices &second);
Indices permuted(const Indices &indices, const Indices &order);

} // namespace cu2hip::sim::sparse

/// Applies a macro to the letter, the C type and the data type of each precision.
#define SPARSE_FOR_EACH_PRECISION(apply)                                                           \
  apply(S, float, HIP_R_32F) apply(D, double, HIP_R_64F) apply(C, hipComplex, HIP_C_32F)           \
      apply(Z, hipDoubleComplex, HIP_C_64F)
