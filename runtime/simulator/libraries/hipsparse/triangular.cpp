// SpSV and SpSM.
#include "matrices.h"

/// Each has the buffer of its analysis.
struct hipsparseSpSVDescr {
  void *buffer = nullptr;
};
struct hipsparseSpSMDescr {
  void *buffer = nullptr;
};

namespace cu2hip::sim::sparse {
namespace {

/// The triangle that the matrix's attributes name. Eigen wants the diagonal as the last entry of a
/// lower row, and the first of an upper one. rocSPARSE divides by 1 in place of a zero pivot.
Entries loadTriangle(const SparseMatrix &matrix, hipsparseOperation_t operation,
                     bool isSolvedAsLower) {
  const Entries all = loadEntries(matrix);
  std::vector<Complex> diagonal(matrix.rows);
  for (int64_t i = 0; i < all.size(); ++i)
    if (all.rows[i] == all.columns[i] && matrix.diagonal == HIPSPARSE_DIAG_TYPE_NON_UNIT)
      diagonal[all.rows[i]] = all.values[i];
  Entries triangle;
  const auto addDiagonal = [&] {
    for (int64_t i = 0; i < matrix.rows; ++i)
      triangle.add(i, i, diagonal[i] == 0.0 ? 1 : diagonal[i]);
  };
  if (!isSolvedAsLower)
    addDiagonal();
  for (int64_t i = 0; i < all.size(); ++i)
    if (matrix.fillMode == HIPSPARSE_FILL_MODE_LOWER ? all.columns[i] < all.rows[i]
                                                     : all.columns[i] > all.rows[i])
      triangle.add(all.rows[i], all.columns[i], all.values[i]);
  if (isSolvedAsLower)
    addDiagonal();
  triangle.apply(operation);
  return triangle;
}

template <class T>
void substitute(const SparseMatrix &a, hipsparseOperation_t opA, Complex alpha, const Dense &b,
                bool conjugatesB, const Dense &c) {
  const bool isLower =
      (a.fillMode == HIPSPARSE_FILL_MODE_LOWER) == (opA == HIPSPARSE_OPERATION_NON_TRANSPOSE);
  const Csr<T> triangle = toCsr<T>(loadTriangle(a, opA, isLower), a.rows, a.rows);
  Matrix<T> solution =
      loadRows<T>(b.resized(a.rows, c.columns), std::vector<bool>(a.rows, true), conjugatesB);
  if (isLower)
    triangle.template triangularView<Eigen::Lower>().solveInPlace(solution);
  else
    triangle.template triangularView<Eigen::Upper>().solveInPlace(solution);
  storeSum(c.resized(a.rows, c.columns), alpha, solution, 0);
}

Status checkSolve(hipsparseHandle_t handle, const void *alpha, const void *matrix, const void *b,
                  const void *c, hipDataType type) {
  if (!handle || !alpha || !matrix || !b || !c)
    return invalid;
  const SparseMatrix &a = sparseOf(matrix);
  if (!isStandard(type) || a.values.type != type || denseOf(b).values.type != type ||
      denseOf(c).values.type != type ||
      (a.format != HIPSPARSE_FORMAT_CSR && a.format != HIPSPARSE_FORMAT_COO))
    return unsupported;
  if (a.rows != a.columns)
    library::notModelled("a triangular solve of hipSPARSE with a matrix that is not square");
  return success;
}

template <class Solver>
unsigned analysisBit(const SparseMatrix &matrix, hipsparseOperation_t operation) {
  return 1U << ((std::is_same_v<Solver, hipsparseSpSMDescr> ? 4 : 0) +
                (matrix.fillMode == HIPSPARSE_FILL_MODE_UPPER ? 2 : 0) +
                (operation == HIPSPARSE_OPERATION_NON_TRANSPOSE ? 0 : 1));
}

/// A solve here needs nothing from an analysis, but is refused without one.
template <class Solver>
Status analyse(Status checked, hipsparseHandle_t handle, const char *call,
               hipsparseOperation_t operation, const void *matrix, Solver *solver, void *buffer) {
  if (checked != success)
    return checked;
  if (!solver || !buffer)
    return invalid;
  solver->buffer = buffer;
  SparseMatrix &a = sparseOf(matrix);
  if (a.isAnalysed)
    return success;
  a.isAnalysed = true;
  a.analyses |= analysisBit<Solver>(a, operation);
  return submit(handle, call, [buffer, a] {
    loadPattern(a);
    useScratch(buffer);
  });
}

template <class Solver>
Status solve(hipsparseHandle_t handle, const char *call, hipsparseOperation_t opA,
             hipsparseOperation_t opB, const void *alpha, const void *a, const void *b,
             const void *c, hipDataType type, const Solver *solver) {
  if (const Status status = solver ? checkSolve(handle, alpha, a, b, c, type) : invalid)
    return status;
  void *buffer = solver->buffer;
  if (!buffer || !(sparseOf(a).analyses & analysisBit<Solver>(sparseOf(a), opA)))
    return invalid;
  return submit(handle, call,
                [=, alpha = Scalar(handle, alpha, type), a = sparseOf(a), b = denseOf(b, opB),
                 c = denseOf(c)] {
                  useScratch(buffer);
                  inPrecisionOf(type, [&]<class T>(T) {
                    substitute<T>(a, opA, alpha.get(), b,
                                  opB == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE, c);
                  });
                });
}

} // namespace
} // namespace cu2hip::sim::sparse

using namespace cu2hip::sim::sparse;

#define SPARSE_SPSV                                                                                \
  hipsparseHandle_t handle, [[maybe_unused]] hipsparseOperation_t opA, const void *alpha,          \
      hipsparseConstSpMatDescr_t a, hipsparseConstDnVecDescr_t b, hipsparseDnVecDescr_t c,         \
      hipDataType type, hipsparseSpSVAlg_t, [[maybe_unused]] hipsparseSpSVDescr_t solver
#define SPARSE_SPSM                                                                                \
  hipsparseHandle_t handle, [[maybe_unused]] hipsparseOperation_t opA,                             \
      [[maybe_unused]] hipsparseOperation_t opB, const void *alpha, hipsparseConstSpMatDescr_t a,  \
      hipsparseConstDnMatDescr_t b, hipsparseDnMatDescr_t c, hipDataType type, hipsparseSpSMAlg_t, \
      hipsparseSpSMDescr_t solver

extern "C" {

Status hipsparseSpSV_createDescr(hipsparseSpSVDescr_t *solver) {
  return create<hipsparseSpSVDescr>(solver);
}

Status hipsparseSpSV_destroyDescr(hipsparseSpSVDescr_t solver) {
  delete solver;
  return success;
}

Status hipsparseSpSV_bufferSize(SPARSE_SPSV, size_t *size) {
  return giveScratchSize(checkSolve(handle, alpha, a, b, c, type), size);
}

Status hipsparseSpSV_analysis(SPARSE_SPSV, void *buffer) {
  return analyse(checkSolve(handle, alpha, a, b, c, type), handle, __func__, opA, a, solver,
                 buffer);
}

Status hipsparseSpSV_solve(SPARSE_SPSV) {
  return solve(handle, __func__, opA, HIPSPARSE_OPERATION_NON_TRANSPOSE, alpha, a, b, c, type,
               solver);
}

Status hipsparseSpSM_createDescr(hipsparseSpSMDescr_t *solver) {
  return create<hipsparseSpSMDescr>(solver);
}

Status hipsparseSpSM_destroyDescr(hipsparseSpSMDescr_t solver) {
  delete solver;
  return success;
}

Status hipsparseSpSM_bufferSize(SPARSE_SPSM, size_t *size) {
  return giveScratchSize(solver ? checkSolve(handle, alpha, a, b, c, type) : invalid, size);
}

Status hipsparseSpSM_analysis(SPARSE_SPSM, void *buffer) {
  return analyse(checkSolve(handle, alpha, a, b, c, type), handle, __func__, opA, a, solver,
                 buffer);
}

Status hipsparseSpSM_solve(SPARSE_SPSM, void *) {
  return solve(handle, __func__, opA, opB, alpha, a, b, c, type, solver);
}

} // extern "C"
