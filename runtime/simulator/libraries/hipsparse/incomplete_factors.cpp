// Cholesky and LU factors that keep a CSR matrix's pattern. Eigen's choose a pattern of their own.
#include "handles.h"

#include <algorithm>
#include <memory>

namespace cu2hip::sim::sparse {
namespace {

/// The first row whose pivot is missing or zero, with the matrix's base, or -1. The work owns a
/// share.
struct Factorisation {
  std::shared_ptr<int64_t> zeroPivot = std::make_shared<int64_t>(-1);
  bool isAnalysed = false;
};

Factorisation *factorisationOf(void *info) { return static_cast<Factorisation *>(info); }

class Factors {
public:
  explicit Factors(const SparseMatrix &matrix) : matrix(matrix) {
    Pattern pattern = loadPattern(matrix);
    offsets = offsetsOf(pattern.rows, matrix.rows);
    columns = std::move(pattern.columns);
    for (int64_t row = 0; row < matrix.rows; ++row) {
      if (!std::is_sorted(columns.begin() + offsets[row], columns.begin() + offsets[row + 1]))
        library::notModelled(
            "an incomplete factorisation of hipSPARSE with rows that are not sorted");
      diagonals.push_back(find(row, row));
    }
  }

  void cholesky() {
    values = matrix.values.load(offsets.back());
    for (int64_t row = 0; row < matrix.rows; ++row) {
      Complex squares;
      for (int64_t i = offsets[row]; i < diagonals[row] && hasPivot(columns[i]); ++i) {
        const int64_t pivot = diagonals[columns[i]];
        for (int64_t above = offsets[columns[i]]; above < pivot; ++above)
          if (const int64_t match = find(row, columns[above]); match >= 0)
            values[i] -= values[match] * std::conj(values[above]);
        values[i] /= values[pivot];
        squares += std::norm(values[i]);
      }
      // rocSPARSE goes on where the matrix is not positive definite.
      if (diagonals[row] >= 0)
        values[diagonals[row]] = std::sqrt(std::abs(values[diagonals[row]] - squares));
    }
    matrix.values.store(values);
  }

  void lowerUpper() {
    values = matrix.values.load(offsets.back());
    for (int64_t row = 0; row < matrix.rows; ++row)
      for (int64_t i = offsets[row]; i < diagonals[row] && hasPivot(columns[i]); ++i) {
        const int64_t pivot = diagonals[columns[i]];
        values[i] /= values[pivot];
        for (int64_t above = pivot + 1; above < offsets[columns[i] + 1]; ++above)
          if (const int64_t match = find(row, columns[above]); match >= 0)
            values[match] -= values[i] * values[above];
      }
    matrix.values.store(values);
  }

  /// Before a factorisation, only a missing pivot counts.
  int64_t firstZeroPivot() const {
    for (int64_t row = 0; row < matrix.rows; ++row)
      if (!hasPivot(row))
        return row + matrix.base;
    return -1;
  }

private:
  bool hasPivot(int64_t row) const {
    return diagonals[row] >= 0 && (values.empty() || values[diagonals[row]] != 0.0);
  }

  int64_t find(int64_t row, int64_t column) const {
    const auto end = columns.begin() + offsets[row + 1];
    const auto found = std::lower_bound(columns.begin() + offsets[row], end, column);
    return found != end && *found == column ? found - columns.begin() : -1;
  }

  SparseMatrix matrix;
  Indices offsets, columns, diagonals;
  std::vector<Complex> values;
};

struct FactorCall {
  hipsparseHandle_t handle;
  int size, count;
  hipsparseMatDescr_t descriptor;
  Array values;
  const int *offsets, *columns;
  Factorisation *state;

  Status check() const {
    if (!handle || size < 0 || count < 0 || !descriptor || !state || (size > 0 && !offsets) ||
        (count > 0 && (!values.data || !columns)))
      return invalid;
    return propertiesOf(descriptor).type == HIPSPARSE_MATRIX_TYPE_GENERAL ? success : unsupported;
  }

  /// With no `method`, this is the analysis.
  Status run(const char *call, void *buffer, void (Factors::*method)()) const {
    if (const Status status = check(); status != success || size == 0)
      return status;
    if (!buffer || (method && !state->isAnalysed))
      return invalid;
    state->isAnalysed = true;
    const SparseMatrix matrix{
        HIPSPARSE_FORMAT_CSR,         size, size, count, offsets, columns, values,
        propertiesOf(descriptor).base};
    return submit(handle, call, [matrix, buffer, method, zeroPivot = state->zeroPivot] {
      useScratch(buffer);
      Factors factors(matrix);
      if (method)
        (factors.*method)();
      *zeroPivot = factors.firstZeroPivot();
    });
  }
};

Status giveZeroPivot(hipsparseHandle_t handle, const char *call, const Factorisation *state,
                     int *position) {
  if (!handle || !state || !position)
    return invalid;
  const bool isForHost = handleOf(handle).pointerMode == HIPSPARSE_POINTER_MODE_HOST;
  int64_t row = -1;
  const auto work = [isForHost, position, zeroPivot = state->zeroPivot] {
    if (!isForHost)
      Array(position).storeIndices({*zeroPivot}, 0);
    return *zeroPivot;
  };
  if (const Status status = await(handle, call, work, row))
    return status;
  if (isForHost)
    *position = static_cast<int>(row);
  return row < 0 ? success : HIPSPARSE_STATUS_ZERO_PIVOT;
}

} // namespace
} // namespace cu2hip::sim::sparse

using namespace cu2hip::sim::sparse;

#define SPARSE_FACTOR_PARAMETERS(name, T)                                                          \
  hipsparseHandle_t handle, int size, int count, hipsparseMatDescr_t descriptor, T *values,        \
      const int *offsets, const int *columns, csr##name##Info_t info
#define SPARSE_FACTOR_CALL(type)                                                                   \
  FactorCall {                                                                                     \
    handle, size, count, descriptor, {values, type}, offsets, columns, factorisationOf(info)       \
  }

#define SPARSE_TYPED_FACTORS(name, method, X, T, type)                                             \
  Status hipsparse##X##csr##name##_bufferSize(SPARSE_FACTOR_PARAMETERS(name, T), int *bytes) {     \
    return giveScratchSize(SPARSE_FACTOR_CALL(type).check(), bytes);                               \
  }                                                                                                \
  Status hipsparse##X##csr##name##_bufferSizeExt(SPARSE_FACTOR_PARAMETERS(name, T),                \
                                                 size_t *bytes) {                                  \
    return giveScratchSize(SPARSE_FACTOR_CALL(type).check(), bytes);                               \
  }                                                                                                \
  Status hipsparse##X##csr##name##_analysis(SPARSE_FACTOR_PARAMETERS(name, const T),               \
                                            hipsparseSolvePolicy_t, void *buffer) {                \
    return SPARSE_FACTOR_CALL(type).run(__func__, buffer, nullptr);                                \
  }                                                                                                \
  Status hipsparse##X##csr##name(SPARSE_FACTOR_PARAMETERS(name, T), hipsparseSolvePolicy_t,        \
                                 void *buffer) {                                                   \
    return SPARSE_FACTOR_CALL(type).run(__func__, buffer, &Factors::method);                       \
  }
#define SPARSE_BOTH_FACTORS(X, T, type)                                                            \
  SPARSE_TYPED_FACTORS(ic02, cholesky, X, T, type)                                                 \
  SPARSE_TYPED_FACTORS(ilu02, lowerUpper, X, T, type)

#define SPARSE_FACTOR_INFO(name)                                                                   \
  Status hipsparseCreateCsr##name##Info(csr##name##Info_t *info) {                                 \
    return create<Factorisation>(info);                                                            \
  }                                                                                                \
  Status hipsparseDestroyCsr##name##Info(csr##name##Info_t info) {                                 \
    delete factorisationOf(info);                                                                  \
    return success;                                                                                \
  }                                                                                                \
  Status hipsparseXcsr##name##_zeroPivot(hipsparseHandle_t handle, csr##name##Info_t info,         \
                                         int *position) {                                          \
    return giveZeroPivot(handle, __func__, factorisationOf(info), position);                       \
  }

extern "C" {

SPARSE_FACTOR_INFO(ic02)
SPARSE_FACTOR_INFO(ilu02)
SPARSE_FOR_EACH_PRECISION(SPARSE_BOTH_FACTORS)

} // extern "C"
