// Between dense and sparse matrices.
#include "handles.h"

namespace cu2hip::sim::sparse {
namespace {

Status checkConversion(hipsparseHandle_t handle, const void *sparse, const void *dense) {
  if (!handle || !sparse || !dense)
    return invalid;
  const SparseMatrix &matrix = sparseOf(sparse);
  const hipDataType type = matrix.values.type;
  if ((!isStandard(type) && !isHalf(type)) ||
      (!matrix.isCompressed() && matrix.format != HIPSPARSE_FORMAT_COO))
    return unsupported;
  if (denseOf(dense).values.type != type || denseOf(dense).rows != matrix.rows ||
      denseOf(dense).columns != matrix.columns)
    library::notModelled("a conversion of hipSPARSE between matrices of different types or sizes");
  return success;
}

/// The dense matrix with the sparse one's lines as its rows.
Dense byLines(const void *dense, const SparseMatrix &matrix) {
  return matrix.format == HIPSPARSE_FORMAT_CSC ? denseOf(dense).transposed() : denseOf(dense);
}

Pattern findNonzeros(const Dense &dense) {
  dense.reads();
  Pattern pattern;
  for (int64_t row = 0; row < dense.rows; ++row)
    for (int64_t column = 0; column < dense.columns; ++column)
      if (dense.values.get(dense.at(row, column)) != 0.0) {
        pattern.rows.push_back(row);
        pattern.columns.push_back(column);
      }
  return pattern;
}

} // namespace
} // namespace cu2hip::sim::sparse

using namespace cu2hip::sim::sparse;

extern "C" {

Status hipsparseSparseToDense_bufferSize(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t from,
                                         hipsparseDnMatDescr_t to, hipsparseSparseToDenseAlg_t,
                                         size_t *size) {
  return giveScratchSize(checkConversion(handle, from, to), size);
}

Status hipsparseSparseToDense(hipsparseHandle_t handle, hipsparseConstSpMatDescr_t from,
                              hipsparseDnMatDescr_t to, hipsparseSparseToDenseAlg_t, void *buffer) {
  if (const Status status = buffer ? checkConversion(handle, from, to) : invalid)
    return status;
  return submit(handle, __func__, [matrix = sparseOf(from), dense = denseOf(to)] {
    const Pattern pattern = loadPattern(matrix);
    matrix.values.reads(pattern.size());
    dense.writes();
    for (int64_t row = 0; row < dense.rows; ++row)
      for (int64_t column = 0; column < dense.columns; ++column)
        dense.values.set(dense.at(row, column), 0);
    for (int64_t i = 0; i < pattern.size(); ++i)
      dense.values.copyElement(dense.at(pattern.rows[i], pattern.columns[i]), matrix.values, i);
  });
}

Status hipsparseDenseToSparse_bufferSize(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t from,
                                         hipsparseSpMatDescr_t to, hipsparseDenseToSparseAlg_t,
                                         size_t *size) {
  return giveScratchSize(checkConversion(handle, to, from), size);
}

// As in rocSPARSE, this only counts. The offsets are written with the entries.
Status hipsparseDenseToSparse_analysis(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t from,
                                       hipsparseSpMatDescr_t to, hipsparseDenseToSparseAlg_t,
                                       void *buffer) {
  if (const Status status = buffer ? checkConversion(handle, to, from) : invalid)
    return status;
  return await(
      handle, __func__,
      [buffer, dense = denseOf(from)] {
        useScratch(buffer);
        return findNonzeros(dense).size();
      },
      sparseOf(to).count);
}

Status hipsparseDenseToSparse_convert(hipsparseHandle_t handle, hipsparseConstDnMatDescr_t from,
                                      hipsparseSpMatDescr_t to, hipsparseDenseToSparseAlg_t,
                                      void *buffer) {
  if (const Status status = buffer ? checkConversion(handle, to, from) : invalid)
    return status;
  const SparseMatrix &matrix = sparseOf(to);
  if (matrix.count > 0 && (!matrix.outer.data || !matrix.inner.data || !matrix.values.data))
    return invalid;
  return submit(handle, __func__, [buffer, matrix, dense = byLines(from, matrix)] {
    useScratch(buffer);
    const Pattern pattern = findNonzeros(dense);
    matrix.outer.storeIndices(
        matrix.isCompressed() ? offsetsOf(pattern.rows, dense.rows) : pattern.rows, matrix.base);
    matrix.inner.storeIndices(pattern.columns, matrix.base);
    matrix.values.writes(pattern.size());
    for (int64_t i = 0; i < pattern.size(); ++i)
      matrix.values.copyElement(i, dense.values, dense.at(pattern.rows[i], pattern.columns[i]));
  });
}

} // extern "C"
