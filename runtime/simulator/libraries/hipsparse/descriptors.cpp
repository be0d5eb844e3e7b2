// The descriptors of the generic API.
#include "handles.h"

namespace cu2hip::sim::sparse {
namespace {

Array indexArray(const void *data, hipsparseIndexType_t type) {
  if (type == HIPSPARSE_INDEX_16U)
    library::notModelled("hipSPARSE with 16-bit indices");
  return {data, type == HIPSPARSE_INDEX_64I ? HIP_R_64I : HIP_R_32I};
}

hipsparseIndexType_t indexTypeOf(Array indices) {
  return indices.type == HIP_R_64I ? HIPSPARSE_INDEX_64I : HIPSPARSE_INDEX_32I;
}

/// hipSPARSE throws an exception through its C interface for the other types.
Array valueArray(const void *data, hipDataType type) {
  const bool isNewInRocm7 = isHalf(type) || type == HIP_R_8I || type == HIP_R_32I;
  if (!isStandard(type) && (!isNewInRocm7 || hipsparseVersionMajor < 4))
    library::notModelled("a data type that the installed hipSPARSE does not have");
  return {data, type};
}

bool isValid(const SparseVector &vector) {
  return vector.count >= 0 && vector.count <= vector.size &&
         (vector.count == 0 || (vector.indices.data && vector.values.data));
}

bool isValid(const Dense &dense) {
  return dense.rows >= 0 && dense.columns >= 0 && dense.fitsLeading() &&
         (dense.rows == 0 || dense.columns == 0 || dense.values.data);
}

bool isValid(const SparseMatrix &matrix) {
  if (matrix.rows < 0 || matrix.columns < 0)
    return false;
  const bool hasEntries = matrix.inner.data && matrix.values.data;
  if (matrix.format == HIPSPARSE_FORMAT_BLOCKED_ELL)
    return matrix.blockSize > 0 && matrix.ellColumns >= 0 && matrix.ellColumns <= matrix.columns &&
           (matrix.ellColumns == 0 || hasEntries);
  if (matrix.count == 0)
    return matrix.format != HIPSPARSE_FORMAT_CSC || matrix.columns == 0 || matrix.outer.data;
  return matrix.count > 0 && matrix.count <= static_cast<__int128>(matrix.rows) * matrix.columns &&
         hasEntries && (matrix.outer.data || matrix.format == HIPSPARSE_FORMAT_COO_AOS);
}

template <class Object, class Pointer> Status createValid(Pointer *result, const Object &object) {
  return isValid(object) ? create(result, object) : invalid;
}

template <class Object> Status destroy(const void *descriptor) {
  delete static_cast<const Object *>(descriptor);
  return descriptor ? success : invalid;
}

Status setPointers(void *descriptor, void *outer, void *inner, void *values, bool isCompressed) {
  if (!descriptor || !outer)
    return invalid;
  SparseMatrix &matrix = sparseOf(descriptor);
  if ((!inner || !values) && (!isCompressed || matrix.count > 0))
    return invalid;
  matrix.outer.data = outer;
  matrix.inner.data = inner;
  matrix.values.data = values;
  if (isCompressed)
    matrix.isAnalysed = false;
  return success;
}

Status setBatch(void *descriptor, int count, int64_t outerStride, int64_t innerStride) {
  if (!descriptor || count <= 0 || outerStride < 0 || innerStride < 0)
    return invalid;
  SparseMatrix &matrix = sparseOf(descriptor);
  matrix.batchCount = count;
  matrix.outerStride = outerStride;
  matrix.innerStride = innerStride;
  return success;
}

} // namespace
} // namespace cu2hip::sim::sparse

using namespace cu2hip::sim::sparse;

// In these macros, `Const` is that word or nothing, and `Void` is `const void` or `void`.

#define SPARSE_COMPRESSED(Const, Void, Name, FORMAT)                                               \
  Status hipsparseCreate##Const##Name(                                                             \
      hipsparse##Const##SpMatDescr_t *descriptor, int64_t rows, int64_t columns, int64_t count,    \
      Void *offsets, Void *indices, Void *values, hipsparseIndexType_t offsetType,                 \
      hipsparseIndexType_t indexType, hipsparseIndexBase_t base, hipDataType type) {               \
    return createValid(                                                                            \
        descriptor, SparseMatrix{FORMAT, rows, columns, count, indexArray(offsets, offsetType),    \
                                 indexArray(indices, indexType), valueArray(values, type), base}); \
  }                                                                                                \
  Status hipsparse##Const##Name##Get(                                                              \
      hipsparse##Const##SpMatDescr_t descriptor, int64_t *rows, int64_t *columns, int64_t *count,  \
      Void **offsets, Void **indices, Void **values, hipsparseIndexType_t *offsetType,             \
      hipsparseIndexType_t *indexType, hipsparseIndexBase_t *base, hipDataType *type) {            \
    if (!descriptor)                                                                               \
      return invalid;                                                                              \
    const SparseMatrix &m = sparseOf(descriptor);                                                  \
    return give(std::tuple(rows, columns, count, offsets, indices, values, offsetType, indexType,  \
                           base, type),                                                            \
                m.rows, m.columns, m.count, m.outer.data, m.inner.data, m.values.data,             \
                indexTypeOf(m.outer), indexTypeOf(m.inner), m.base, m.values.type);                \
  }

#define SPARSE_COORDINATES(Const, Void)                                                            \
  Status hipsparseCreate##Const##Coo(hipsparse##Const##SpMatDescr_t *descriptor, int64_t rows,     \
                                     int64_t columns, int64_t count, Void *outer, Void *inner,     \
                                     Void *values, hipsparseIndexType_t indexType,                 \
                                     hipsparseIndexBase_t base, hipDataType type) {                \
    return createValid(descriptor,                                                                 \
                       SparseMatrix{HIPSPARSE_FORMAT_COO, rows, columns, count,                    \
                                    indexArray(outer, indexType), indexArray(inner, indexType),    \
                                    valueArray(values, type), base});                              \
  }                                                                                                \
  Status hipsparse##Const##CooGet(hipsparse##Const##SpMatDescr_t descriptor, int64_t *rows,        \
                                  int64_t *columns, int64_t *count, Void **outer, Void **inner,    \
                                  Void **values, hipsparseIndexType_t *indexType,                  \
                                  hipsparseIndexBase_t *base, hipDataType *type) {                 \
    hipsparseIndexType_t sameType;                                                                 \
    return hipsparse##Const##CsrGet(descriptor, rows, columns, count, outer, inner, values,        \
                                    &sameType, indexType, base, type);                             \
  }

#define SPARSE_BLOCKED_ELL(Const, Void)                                                            \
  Status hipsparseCreate##Const##BlockedEll(                                                       \
      hipsparse##Const##SpMatDescr_t *descriptor, int64_t rows, int64_t columns,                   \
      int64_t blockSize, int64_t ellColumns, Void *indices, Void *values,                          \
      hipsparseIndexType_t indexType, hipsparseIndexBase_t base, hipDataType type) {               \
    return createValid(descriptor, SparseMatrix{HIPSPARSE_FORMAT_BLOCKED_ELL,                      \
                                                rows,                                              \
                                                columns,                                           \
                                                0,                                                 \
                                                {},                                                \
                                                indexArray(indices, indexType),                    \
                                                valueArray(values, type),                          \
                                                base,                                              \
                                                blockSize,                                         \
                                                ellColumns});                                      \
  }                                                                                                \
  Status hipsparse##Const##BlockedEllGet(                                                          \
      hipsparse##Const##SpMatDescr_t descriptor, int64_t *rows, int64_t *columns,                  \
      int64_t *blockSize, int64_t *ellColumns, Void **indices, Void **values,                      \
      hipsparseIndexType_t *indexType, hipsparseIndexBase_t *base, hipDataType *type) {            \
    if (!descriptor)                                                                               \
      return invalid;                                                                              \
    const SparseMatrix &m = sparseOf(descriptor);                                                  \
    return give(                                                                                   \
        std::tuple(rows, columns, blockSize, ellColumns, indices, values, indexType, base, type),  \
        m.rows, m.columns, m.blockSize, m.ellColumns, m.inner.data, m.values.data,                 \
        indexTypeOf(m.inner), m.base, m.values.type);                                              \
  }

#define SPARSE_VECTORS(Const, Void)                                                                \
  Status hipsparseCreate##Const##SpVec(                                                            \
      Void **descriptor, int64_t size, int64_t count, Void *indices, Void *values,                 \
      hipsparseIndexType_t indexType, hipsparseIndexBase_t base, hipDataType type) {               \
    return createValid(descriptor, SparseVector{size, count, indexArray(indices, indexType),       \
                                                valueArray(values, type), base});                  \
  }                                                                                                \
  Status hipsparse##Const##SpVecGet(                                                               \
      Void *descriptor, int64_t *size, int64_t *count, Void **indices, Void **values,              \
      hipsparseIndexType_t *indexType, hipsparseIndexBase_t *base, hipDataType *type) {            \
    if (!descriptor)                                                                               \
      return invalid;                                                                              \
    const SparseVector &v = sparseVectorOf(descriptor);                                            \
    return give(std::tuple(size, count, indices, values, indexType, base, type), v.size, v.count,  \
                v.indices.data, v.values.data, indexTypeOf(v.indices), v.base, v.values.type);     \
  }                                                                                                \
  Status hipsparseCreate##Const##DnVec(Void **descriptor, int64_t size, Void *values,              \
                                       hipDataType type) {                                         \
    return createValid(descriptor, columnOf(valueArray(values, type), size));                      \
  }                                                                                                \
  Status hipsparse##Const##DnVecGet(Void *descriptor, int64_t *size, Void **values,                \
                                    hipDataType *type) {                                           \
    if (!descriptor)                                                                               \
      return invalid;                                                                              \
    const Dense &v = denseOf(descriptor);                                                          \
    return give(std::tuple(size, values, type), v.rows, v.values.data, v.values.type);             \
  }

#define SPARSE_DENSE_MATRIX(Const, Void)                                                           \
  Status hipsparseCreate##Const##DnMat(Void **descriptor, int64_t rows, int64_t columns,           \
                                       int64_t leading, Void *values, hipDataType type,            \
                                       hipsparseOrder_t order) {                                   \
    if (leading < 1)                                                                               \
      return invalid;                                                                              \
    return createValid(descriptor, Dense{valueArray(values, type), rows, columns, leading,         \
                                         order == HIPSPARSE_ORDER_ROW});                           \
  }                                                                                                \
  Status hipsparse##Const##DnMatGet(Void *descriptor, int64_t *rows, int64_t *columns,             \
                                    int64_t *leading, Void **values, hipDataType *type,            \
                                    hipsparseOrder_t *order) {                                     \
    if (!descriptor)                                                                               \
      return invalid;                                                                              \
    const Dense &m = denseOf(descriptor);                                                          \
    return give(std::tuple(rows, columns, leading, values, type, order), m.rows, m.columns,        \
                m.leading, m.values.data, m.values.type,                                           \
                m.isRowMajor ? HIPSPARSE_ORDER_ROW : HIPSPARSE_ORDER_COL);                         \
  }

#define SPARSE_CONST_OR_NOT(Const, Void)                                                           \
  SPARSE_COMPRESSED(Const, Void, Csr, HIPSPARSE_FORMAT_CSR)                                        \
  SPARSE_COMPRESSED(Const, Void, Csc, HIPSPARSE_FORMAT_CSC)                                        \
  SPARSE_COORDINATES(Const, Void)                                                                  \
  SPARSE_BLOCKED_ELL(Const, Void)                                                                  \
  SPARSE_VECTORS(Const, Void)                                                                      \
  SPARSE_DENSE_MATRIX(Const, Void)

#define SPARSE_KIND(Kind, Object, objectOf)                                                        \
  Status hipsparseDestroy##Kind(hipsparseConst##Kind##Descr_t descriptor) {                        \
    return destroy<Object>(descriptor);                                                            \
  }                                                                                                \
  Status hipsparse##Kind##GetValues(hipsparse##Kind##Descr_t descriptor, void **values) {          \
    return descriptor ? give(std::tuple(values), objectOf(descriptor).values.data) : invalid;      \
  }                                                                                                \
  Status hipsparseConst##Kind##GetValues(hipsparseConst##Kind##Descr_t descriptor,                 \
                                         const void **values) {                                    \
    return descriptor ? give(std::tuple(values), objectOf(descriptor).values.data) : invalid;      \
  }                                                                                                \
  Status hipsparse##Kind##SetValues(hipsparse##Kind##Descr_t descriptor, void *values) {           \
    return descriptor && values ? give(std::tuple(&objectOf(descriptor).values.data), values)      \
                                : invalid;                                                         \
  }

extern "C" {

SPARSE_CONST_OR_NOT(, void)
SPARSE_CONST_OR_NOT(Const, const void)
SPARSE_KIND(SpVec, SparseVector, sparseVectorOf)
SPARSE_KIND(SpMat, SparseMatrix, sparseOf)
SPARSE_KIND(DnVec, Dense, denseOf)
SPARSE_KIND(DnMat, Dense, denseOf)

Status hipsparseCreateCooAoS(hipsparseSpMatDescr_t *descriptor, int64_t rows, int64_t columns,
                             int64_t count, void *pairs, void *values,
                             hipsparseIndexType_t indexType, hipsparseIndexBase_t base,
                             hipDataType type) {
  return createValid(descriptor, SparseMatrix{HIPSPARSE_FORMAT_COO_AOS,
                                              rows,
                                              columns,
                                              count,
                                              {},
                                              indexArray(pairs, indexType),
                                              valueArray(values, type),
                                              base});
}

Status hipsparseCooAoSGet(hipsparseSpMatDescr_t descriptor, int64_t *rows, int64_t *columns,
                          int64_t *count, void **pairs, void **values,
                          hipsparseIndexType_t *indexType, hipsparseIndexBase_t *base,
                          hipDataType *type) {
  void *unused = nullptr;
  return hipsparseCooGet(descriptor, rows, columns, count, &unused, pairs, values, indexType, base,
                         type);
}

Status hipsparseCsrSetPointers(hipsparseSpMatDescr_t descriptor, void *offsets, void *columns,
                               void *values) {
  return setPointers(descriptor, offsets, columns, values, /*isCompressed=*/true);
}

Status hipsparseCscSetPointers(hipsparseSpMatDescr_t descriptor, void *offsets, void *rows,
                               void *values) {
  return setPointers(descriptor, offsets, rows, values, /*isCompressed=*/true);
}

Status hipsparseCooSetPointers(hipsparseSpMatDescr_t descriptor, void *rows, void *columns,
                               void *values) {
  return setPointers(descriptor, rows, columns, values, /*isCompressed=*/false);
}

Status hipsparseSpVecGetIndexBase(hipsparseConstSpVecDescr_t descriptor,
                                  hipsparseIndexBase_t *base) {
  return descriptor ? give(std::tuple(base), sparseVectorOf(descriptor).base) : invalid;
}

Status hipsparseSpMatGetIndexBase(hipsparseConstSpMatDescr_t descriptor,
                                  hipsparseIndexBase_t *base) {
  return descriptor ? give(std::tuple(base), sparseOf(descriptor).base) : invalid;
}

Status hipsparseSpMatGetFormat(hipsparseConstSpMatDescr_t descriptor, hipsparseFormat_t *format) {
  return descriptor ? give(std::tuple(format), sparseOf(descriptor).format) : invalid;
}

Status hipsparseSpMatGetSize(hipsparseConstSpMatDescr_t descriptor, int64_t *rows, int64_t *columns,
                             int64_t *count) {
  if (!descriptor)
    return invalid;
  const SparseMatrix &matrix = sparseOf(descriptor);
  return give(std::tuple(rows, columns, count), matrix.rows, matrix.columns, matrix.count);
}

Status hipsparseSpMatGetStridedBatch(hipsparseConstSpMatDescr_t descriptor, int *count) {
  return descriptor ? give(std::tuple(count), sparseOf(descriptor).batchCount) : invalid;
}

Status hipsparseSpMatSetStridedBatch(hipsparseSpMatDescr_t descriptor, int count) {
  return descriptor && count > 0 ? give(std::tuple(&sparseOf(descriptor).batchCount), count)
                                 : invalid;
}

Status hipsparseCooSetStridedBatch(hipsparseSpMatDescr_t descriptor, int count, int64_t stride) {
  return setBatch(descriptor, count, stride, stride);
}

Status hipsparseCsrSetStridedBatch(hipsparseSpMatDescr_t descriptor, int count,
                                   int64_t offsetStride, int64_t entryStride) {
  return setBatch(descriptor, count, offsetStride, entryStride);
}

Status hipsparseDnMatGetStridedBatch(hipsparseConstDnMatDescr_t descriptor, int *count,
                                     int64_t *stride) {
  if (!descriptor)
    return invalid;
  return give(std::tuple(count, stride), denseOf(descriptor).batchCount,
              denseOf(descriptor).batchStride);
}

Status hipsparseDnMatSetStridedBatch(hipsparseDnMatDescr_t descriptor, int count, int64_t stride) {
  if (!descriptor || count <= 0 || stride < 0)
    return invalid;
  Dense &matrix = denseOf(descriptor);
  if (count > 1 && stride < matrix.leading * (matrix.isRowMajor ? matrix.rows : matrix.columns))
    return invalid;
  matrix.batchCount = count;
  matrix.batchStride = stride;
  return success;
}

Status hipsparseSpMatGetAttribute(hipsparseConstSpMatDescr_t descriptor,
                                  hipsparseSpMatAttribute_t attribute, void *data, size_t size) {
  if (!descriptor || size != sizeof(hipsparseFillMode_t))
    return invalid;
  if (attribute == HIPSPARSE_SPMAT_FILL_MODE)
    return give(std::tuple(static_cast<hipsparseFillMode_t *>(data)),
                sparseOf(descriptor).fillMode);
  return give(std::tuple(static_cast<hipsparseDiagType_t *>(data)), sparseOf(descriptor).diagonal);
}

Status hipsparseSpMatSetAttribute(hipsparseSpMatDescr_t descriptor,
                                  hipsparseSpMatAttribute_t attribute, const void *data,
                                  size_t size) {
  if (!descriptor || !data || size != sizeof(hipsparseFillMode_t))
    return invalid;
  if (attribute == HIPSPARSE_SPMAT_FILL_MODE)
    sparseOf(descriptor).fillMode = *static_cast<const hipsparseFillMode_t *>(data);
  else
    sparseOf(descriptor).diagonal = *static_cast<const hipsparseDiagType_t *>(data);
  return success;
}

} // extern "C"
