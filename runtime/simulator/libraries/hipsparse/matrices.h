// Copies between device memory and Eigen's matrices.
#pragma once

#include "handles.h"

// Eigen's vector code would only lengthen the compilation at first use.
#define EIGEN_DONT_VECTORIZE
#define EIGEN_MPL2_ONLY
#define EIGEN_NO_DEBUG
#include <eigen3/Eigen/SparseCore>

namespace cu2hip::sim::sparse {

template <class T> using Matrix = Eigen::Matrix<T, Eigen::Dynamic, Eigen::Dynamic>;
template <class T> using Csr = Eigen::SparseMatrix<T, Eigen::RowMajor, int64_t>;

/// A sparse matrix in any order. Entries with one place add up.
struct Entries : Pattern {
  std::vector<Complex> values;

  void add(int64_t row, int64_t column, Complex value) {
    rows.push_back(row);
    columns.push_back(column);
    values.push_back(value);
  }

  void apply(hipsparseOperation_t operation) {
    if (operation != HIPSPARSE_OPERATION_NON_TRANSPOSE)
      rows.swap(columns);
    if (operation == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE)
      for (Complex &value : values)
        value = std::conj(value);
  }
};

inline Entries loadEntries(const SparseMatrix &matrix) {
  Entries entries{loadPattern(matrix)};
  entries.values = matrix.values.load(entries.size());
  return entries;
}

/// Keeps the order of the entries within each row.
template <class T> Csr<T> toCsr(const Entries &entries, int64_t rows, int64_t columns) {
  Indices next = offsetsOf(entries.rows, rows);
  Csr<T> matrix(rows, columns);
  matrix.resizeNonZeros(next.back());
  std::ranges::copy(next, matrix.outerIndexPtr());
  for (size_t i = 0; i < entries.rows.size(); ++i) {
    const int64_t place = next[entries.rows[i]]++;
    matrix.innerIndexPtr()[place] = entries.columns[i];
    matrix.valuePtr()[place] = narrow<T>(entries.values[i]);
  }
  return matrix;
}

/// Reads the rows that `isUsed` marks. The others are zero.
template <class T>
Matrix<T> loadRows(const Dense &dense, const std::vector<bool> &isUsed, bool conjugates = false) {
  Matrix<T> matrix = Matrix<T>::Zero(dense.rows, dense.columns);
  for (int64_t first = 0, end = 0; first < dense.rows; first = end + 1) {
    for (end = first; end < dense.rows && isUsed[end];)
      ++end;
    dense.rowsFrom(first, end - first).reads();
    for (int64_t column = 0; column < dense.columns; ++column)
      for (int64_t row = first; row < end; ++row) {
        const Complex value = dense.values.get(dense.at(row, column));
        matrix(row, column) = narrow<T>(conjugates ? std::conj(value) : value);
      }
  }
  return matrix;
}

inline std::vector<bool> marked(const Indices &indices, int64_t size) {
  std::vector<bool> isUsed(size);
  for (const int64_t index : indices)
    isUsed[index] = true;
  return isUsed;
}

/// Stores `alpha * matrix + beta * dense`.
template <class T>
void storeSum(const Dense &dense, Complex alpha, const Matrix<T> &matrix, Complex beta) {
  if (beta != 0.0)
    dense.reads();
  dense.writes();
  for (int64_t column = 0; column < dense.columns; ++column)
    for (int64_t row = 0; row < dense.rows; ++row) {
      const int64_t at = dense.at(row, column);
      const T kept = beta == 0.0 ? T() : narrow<T>(beta) * narrow<T>(dense.values.get(at));
      dense.values.set(at, narrow<T>(alpha) * matrix(row, column) + kept);
    }
}

} // namespace cu2hip::sim::sparse
