// SpGEMM. As in hipSPARSE, the stages leave the result in the caller's buffers, and point the
// result's descriptor at them.
#include "matrices.h"

struct hipsparseSpGEMMDescr {
  /// The parts of the result that the stages so far have made.
  void *offsets = nullptr, *columns = nullptr, *values = nullptr;
};

namespace cu2hip::sim::sparse {
namespace {

/// In the order of CSR. Entries that happen to be zero are kept.
template <class T>
Entries productOf(const Entries &a, const Entries &b, int64_t rows, int64_t depth,
                  int64_t columns) {
  const Csr<T> product = toCsr<T>(a, rows, depth) * toCsr<T>(b, depth, columns);
  Entries entries;
  for (int64_t row = 0; row < rows; ++row)
    for (typename Csr<T>::InnerIterator entry(product, row); entry; ++entry)
      entries.add(row, entry.col(), entry.value());
  return entries;
}

Pattern productPattern(const SparseMatrix &a, const SparseMatrix &b) {
  return productOf<double>({loadPattern(a), std::vector<Complex>(a.count)},
                           {loadPattern(b), std::vector<Complex>(b.count)}, a.rows, a.columns,
                           b.columns);
}

Entries scaledProduct(Complex alpha, const SparseMatrix &a, const SparseMatrix &b, int64_t count) {
  Entries product;
  inPrecisionOf(a.values.type, [&]<class T>(T) {
    product = productOf<T>(loadEntries(a), loadEntries(b), a.rows, a.columns, b.columns);
  });
  if (std::ssize(product.values) != count)
    library::notModelled("hipSPARSE's SpGEMM with patterns that change between its stages");
  for (Complex &value : product.values)
    value *= alpha;
  return product;
}

void storeValues(const SparseMatrix &c, std::vector<Complex> values, Complex beta) {
  if (beta != 0.0) {
    const std::vector<Complex> old = c.values.load(c.count);
    for (int64_t i = 0; i < c.count; ++i)
      values[i] += beta * old[i];
  }
  c.values.store(values);
}

void copyPattern(const hipsparseSpGEMMDescr &made, const SparseMatrix &c) {
  c.outer.storeIndices(Array(made.offsets, c.outer.type).loadIndices(c.rows + 1, 0), 0);
  c.inner.storeIndices(Array(made.columns, c.inner.type).loadIndices(c.count, 0), 0);
}

size_t bufferFor(Array array, int64_t count) {
  return (count * bytesOf(array.type) / scratchBytes + 1) * scratchBytes;
}

Status checkProduct(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                    const void *left, const void *right, const void *result, const void *stages) {
  if (!handle || !left || !right || !result || !stages)
    return invalid;
  const SparseMatrix &a = sparseOf(left);
  const SparseMatrix &b = sparseOf(right);
  const SparseMatrix &c = sparseOf(result);
  for (const SparseMatrix *matrix : {&a, &b, &c}) {
    if (matrix->format != HIPSPARSE_FORMAT_CSR || matrix->values.type != c.values.type)
      return unsupported;
    if (matrix->outer.type != c.outer.type || matrix->inner.type != c.inner.type)
      return HIPSPARSE_STATUS_INTERNAL_ERROR;
  }
  if (!isStandard(c.values.type) || opA != HIPSPARSE_OPERATION_NON_TRANSPOSE ||
      opB != HIPSPARSE_OPERATION_NON_TRANSPOSE)
    return unsupported;
  if (a.rows != c.rows || a.columns != b.rows || b.columns != c.columns)
    library::notModelled("hipSPARSE's SpGEMM with sizes that do not match");
  return success;
}

Status checkFactors(Status checked, const void *alpha, const void *beta, const void *c,
                    hipDataType type) {
  if (!alpha || !beta)
    return invalid;
  return checked == success && sparseOf(c).values.type != type ? unsupported : checked;
}

Status countEntries(hipsparseHandle_t handle, const char *call, const SparseMatrix &a,
                    const SparseMatrix &b, SparseMatrix &c, hipsparseSpGEMMDescr &stages,
                    size_t *size, void *buffer) {
  if (!size)
    return invalid;
  if (!buffer)
    return give(std::tuple(size), bufferFor(c.outer, c.rows + 1));
  c.outer.data = stages.offsets = buffer;
  return await(
      handle, call,
      [=] {
        const Indices offsets = offsetsOf(productPattern(a, b).rows, c.rows);
        c.outer.storeIndices(offsets, c.base);
        return offsets.back();
      },
      c.count);
}

} // namespace
} // namespace cu2hip::sim::sparse

using namespace cu2hip::sim::sparse;

#define SPARSE_SPGEMM                                                                              \
  hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB, const void *alpha, \
      hipsparseConstSpMatDescr_t a, hipsparseConstSpMatDescr_t b, const void *beta,                \
      hipsparseSpMatDescr_t c, hipDataType type, hipsparseSpGEMMAlg_t,                             \
      hipsparseSpGEMMDescr_t stages
#define SPARSE_SPGEMM_PATTERN                                                                      \
  hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,                    \
      hipsparseConstSpMatDescr_t a, hipsparseConstSpMatDescr_t b, hipsparseSpMatDescr_t c,         \
      hipsparseSpGEMMAlg_t, hipsparseSpGEMMDescr_t stages
#define SPARSE_CHECK_PATTERN checkProduct(handle, opA, opB, a, b, c, stages)
#define SPARSE_CHECK_PRODUCT checkFactors(SPARSE_CHECK_PATTERN, alpha, beta, c, type)

extern "C" {

Status hipsparseSpGEMM_createDescr(hipsparseSpGEMMDescr_t *stages) {
  return create<hipsparseSpGEMMDescr>(stages);
}

Status hipsparseSpGEMM_destroyDescr(hipsparseSpGEMMDescr_t stages) {
  delete stages;
  return success;
}

Status hipsparseSpGEMM_workEstimation(SPARSE_SPGEMM, size_t *size, void *buffer) {
  if (const Status status = SPARSE_CHECK_PRODUCT)
    return status;
  return countEntries(handle, __func__, sparseOf(a), sparseOf(b), sparseOf(c), *stages, size,
                      buffer);
}

Status hipsparseSpGEMM_compute(SPARSE_SPGEMM, size_t *size, void *buffer) {
  if (const Status status = size ? SPARSE_CHECK_PRODUCT : invalid)
    return status;
  SparseMatrix &result = sparseOf(c);
  const size_t columnBytes = bufferFor(result.inner, result.count);
  if (!buffer)
    return give(std::tuple(size), columnBytes + bufferFor(result.values, result.count));
  stages->columns = buffer;
  stages->values = static_cast<char *>(buffer) + columnBytes;
  if (const Status status =
          hipsparseCsrSetPointers(c, stages->offsets, stages->columns, stages->values))
    return status;
  return submit(handle, __func__,
                [result, alpha = Scalar(handle, alpha, type), a = sparseOf(a), b = sparseOf(b)] {
                  result.outer.reads(result.rows + 1);
                  const Entries product = scaledProduct(alpha.get(), a, b, result.count);
                  result.inner.storeIndices(product.columns, result.base);
                  result.values.store(product.values);
                });
}

Status hipsparseSpGEMM_copy(SPARSE_SPGEMM) {
  if (const Status status = SPARSE_CHECK_PRODUCT)
    return status;
  if (!stages->values)
    return invalid;
  return submit(handle, __func__,
                [made = *stages, beta = Scalar(handle, beta, type), c = sparseOf(c)] {
                  copyPattern(made, c);
                  storeValues(c, Array(made.values, c.values.type).load(c.count), beta.get());
                });
}

Status hipsparseSpGEMMreuse_workEstimation(SPARSE_SPGEMM_PATTERN, size_t *size, void *buffer) {
  if (const Status status = SPARSE_CHECK_PATTERN)
    return status;
  return countEntries(handle, __func__, sparseOf(a), sparseOf(b), sparseOf(c), *stages, size,
                      buffer);
}

Status hipsparseSpGEMMreuse_nnz(SPARSE_SPGEMM_PATTERN, size_t *size2, void *buffer2, size_t *size3,
                                void *buffer3, size_t *size4, void *buffer4) {
  if (const Status status = size2 && size3 && size4 ? SPARSE_CHECK_PATTERN : invalid)
    return status;
  SparseMatrix &result = sparseOf(c);
  if (!buffer2 && !buffer3 && !buffer4)
    return give(std::tuple(size2, size3, size4), scratchBytes,
                bufferFor(result.inner, result.count), bufferFor(result.outer, result.rows + 1));
  if (!buffer2 || !buffer3 || !buffer4 || !stages->offsets)
    return invalid;
  // The first buffer may be freed after this stage.
  const Array counted(stages->offsets, result.outer.type);
  result.outer.data = stages->offsets = buffer4;
  result.inner.data = stages->columns = buffer3;
  return submit(handle, __func__, [counted, result, a = sparseOf(a), b = sparseOf(b)] {
    result.outer.storeIndices(counted.loadIndices(result.rows + 1, 0), 0);
    result.inner.storeIndices(productPattern(a, b).columns, result.base);
  });
}

Status hipsparseSpGEMMreuse_copy(SPARSE_SPGEMM_PATTERN, size_t *size, void *buffer) {
  if (const Status status = size ? SPARSE_CHECK_PATTERN : invalid)
    return status;
  if (!buffer)
    return giveScratchSize(success, size);
  if (!stages->columns)
    return invalid;
  stages->values = buffer;
  return submit(handle, __func__, [made = *stages, c = sparseOf(c)] { copyPattern(made, c); });
}

Status hipsparseSpGEMMreuse_compute(SPARSE_SPGEMM) {
  if (const Status status = SPARSE_CHECK_PRODUCT)
    return status;
  if (!stages->values)
    return invalid;
  return submit(handle, __func__,
                [made = *stages, alpha = Scalar(handle, alpha, type), a = sparseOf(a),
                 b = sparseOf(b), beta = Scalar(handle, beta, type), c = sparseOf(c)] {
                  useScratch(made.offsets);
                  useScratch(made.values);
                  storeValues(c, scaledProduct(alpha.get(), a, b, c.count).values, beta.get());
                });
}

} // extern "C"
