// SpMV and SpMM. As in rocSPARSE, the sparse matrix and the result's columns give all the sizes.
#include "matrices.h"

namespace cu2hip::sim::sparse {
namespace {

/// rocSPARSE stores the grid of blocks, and each block, by columns. A negative index is padding.
Entries loadBlockedEll(const SparseMatrix &matrix) {
  const int64_t side = matrix.blockSize;
  const int64_t blockRows = matrix.rows / side;
  const Indices blockColumns =
      matrix.inner.loadIndices(blockRows * (matrix.ellColumns / side), matrix.base);
  Entries entries;
  for (int64_t block = 0; block < std::ssize(blockColumns); ++block) {
    if (blockColumns[block] < 0)
      continue;
    const std::vector<Complex> values = (matrix.values + block * side * side).load(side * side);
    for (int64_t i = 0; i < side * side; ++i)
      entries.add(block % blockRows * side + i % side, blockColumns[block] * side + i / side,
                  values[i]);
  }
  requireWithin(entries.columns, matrix.columns);
  return entries;
}

struct DenseProduct {
  SparseMatrix a;
  hipsparseOperation_t operation;
  Dense b;
  bool conjugatesB;
  Dense c;

  int64_t rows() const {
    return operation == HIPSPARSE_OPERATION_NON_TRANSPOSE ? a.rows : a.columns;
  }
  int64_t depth() const {
    return operation == HIPSPARSE_OPERATION_NON_TRANSPOSE ? a.columns : a.rows;
  }

  template <class T> void run(int batch, Complex alpha, Complex beta) const {
    Entries entries;
    if (alpha != 0.0)
      entries = a.format == HIPSPARSE_FORMAT_BLOCKED_ELL ? loadBlockedEll(a)
                                                         : loadEntries(a.member(batch));
    entries.apply(operation);
    const Matrix<T> right = loadRows<T>(b.member(batch).resized(depth(), c.columns),
                                        marked(entries.columns, depth()), conjugatesB);
    Matrix<T> product = Matrix<T>::Zero(rows(), c.columns);
    product.noalias() += toCsr<T>(entries, rows(), depth()) * right;
    storeSum(c.member(batch).resized(rows(), c.columns), alpha, product, beta);
  }
};

Status multiply(hipsparseHandle_t handle, const char *call, const void *alpha,
                const DenseProduct &product, const void *beta) {
  const hipDataType type = product.c.values.type;
  return submit(
      handle, call, [=, alpha = Scalar(handle, alpha, type), beta = Scalar(handle, beta, type)] {
        if (alpha.get() == 0.0 && beta.get() == 1.0)
          return;
        for (int batch = 0; batch < product.c.batchCount; ++batch)
          inPrecisionOf(type, [&]<class T>(T) { product.run<T>(batch, alpha.get(), beta.get()); });
      });
}

Status checkSpMv(hipsparseHandle_t handle, const void *alpha, const void *matrix, const void *x,
                 const void *beta, const void *y, hipDataType type, hipsparseSpMVAlg_t algorithm) {
  if (!handle || !alpha || !matrix || !x || !beta || !y)
    return invalid;
  const SparseMatrix &a = sparseOf(matrix);
  const hipDataType in = denseOf(x).values.type;
  const bool widens =
      (a.values.type == HIP_R_32F && (in == HIP_R_64F || in == HIP_C_32F)) ||
      ((a.values.type == HIP_R_64F || a.values.type == HIP_C_32F) && in == HIP_C_64F);
  if ((a.values.type != in && !widens) || !accumulates(in, type) || denseOf(y).values.type != type)
    return unsupported;
  const bool isForCsr =
      algorithm == HIPSPARSE_SPMV_CSR_ALG1 || algorithm == HIPSPARSE_SPMV_CSR_ALG2;
  if (a.format == HIPSPARSE_FORMAT_BLOCKED_ELL ||
      (algorithm != HIPSPARSE_SPMV_ALG_DEFAULT && isForCsr != a.isCompressed()))
    return invalid;
  return success;
}

bool suits(hipsparseSpMMAlg_t algorithm, const SparseMatrix &matrix) {
  switch (algorithm) {
  case HIPSPARSE_SPMM_ALG_DEFAULT:
    return true;
  case HIPSPARSE_SPMM_CSR_ALG1:
  case HIPSPARSE_SPMM_CSR_ALG2:
  case HIPSPARSE_SPMM_CSR_ALG3:
    return matrix.isCompressed();
  case HIPSPARSE_SPMM_BLOCKED_ELL_ALG1:
    return matrix.format == HIPSPARSE_FORMAT_BLOCKED_ELL;
  default:
    return matrix.format == HIPSPARSE_FORMAT_COO;
  }
}

Status checkSpMm(hipsparseHandle_t handle, hipsparseOperation_t operation, const void *alpha,
                 const void *matrix, const void *b, const void *beta, const void *c,
                 hipDataType type, hipsparseSpMMAlg_t algorithm) {
  if (!handle || !alpha || !matrix || !b || !beta || !c)
    return invalid;
  const SparseMatrix &a = sparseOf(matrix);
  if (denseOf(b).values.type != a.values.type || !accumulates(a.values.type, type) ||
      denseOf(c).values.type != type || a.format == HIPSPARSE_FORMAT_COO_AOS ||
      (a.format == HIPSPARSE_FORMAT_BLOCKED_ELL && operation != HIPSPARSE_OPERATION_NON_TRANSPOSE))
    return unsupported;
  return suits(algorithm, a) ? success : invalid;
}

bool hasValidShape(const DenseProduct &product) {
  const auto &[a, operation, b, conjugatesB, c] = product;
  const int batches =
      a.format == HIPSPARSE_FORMAT_BLOCKED_ELL ? 1 : std::max(a.batchCount, b.batchCount);
  return b.resized(product.depth(), c.columns).fitsLeading() &&
         c.resized(product.rows(), c.columns).fitsLeading() && c.batchCount == batches &&
         (a.batchCount == 1 || a.batchCount == batches) &&
         (b.batchCount == 1 || b.batchCount == batches);
}

} // namespace
} // namespace cu2hip::sim::sparse

using namespace cu2hip::sim::sparse;

#define SPARSE_SPMV                                                                                \
  hipsparseHandle_t handle, [[maybe_unused]] hipsparseOperation_t operation, const void *alpha,    \
      hipsparseConstSpMatDescr_t a, hipsparseConstDnVecDescr_t x, const void *beta,                \
      hipsparseDnVecDescr_t y, hipDataType type, hipsparseSpMVAlg_t algorithm
#define SPARSE_SPMM                                                                                \
  hipsparseHandle_t handle, hipsparseOperation_t opA, [[maybe_unused]] hipsparseOperation_t opB,   \
      const void *alpha, hipsparseConstSpMatDescr_t a, hipsparseConstDnMatDescr_t b,               \
      const void *beta, hipsparseDnMatDescr_t c, hipDataType type, hipsparseSpMMAlg_t algorithm

extern "C" {

Status hipsparseSpMV_bufferSize(SPARSE_SPMV, size_t *size) {
  return giveScratchSize(checkSpMv(handle, alpha, a, x, beta, y, type, algorithm), size);
}

Status hipsparseSpMV_preprocess(SPARSE_SPMV, void *) {
  return checkSpMv(handle, alpha, a, x, beta, y, type, algorithm);
}

Status hipsparseSpMV(SPARSE_SPMV, void *) {
  if (const Status status = checkSpMv(handle, alpha, a, x, beta, y, type, algorithm))
    return status;
  return multiply(handle, __func__, alpha, {sparseOf(a), operation, denseOf(x), false, denseOf(y)},
                  beta);
}

Status hipsparseSpMM_bufferSize(SPARSE_SPMM, size_t *size) {
  return giveScratchSize(checkSpMm(handle, opA, alpha, a, b, beta, c, type, algorithm), size);
}

Status hipsparseSpMM_preprocess(SPARSE_SPMM, void *) {
  return checkSpMm(handle, opA, alpha, a, b, beta, c, type, algorithm);
}

Status hipsparseSpMM(SPARSE_SPMM, void *) {
  if (const Status status = checkSpMm(handle, opA, alpha, a, b, beta, c, type, algorithm))
    return status;
  const DenseProduct product{sparseOf(a), opA, denseOf(b, opB),
                             opB == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE, denseOf(c)};
  return hasValidShape(product) ? multiply(handle, __func__, alpha, product, beta) : invalid;
}

} // extern "C"
