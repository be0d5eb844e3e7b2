// The batches of LU and QR that hipBLAS passes on to rocSOLVER.
#include "call.h"

#define lapack_complex_float std::complex<float>
#define lapack_complex_double std::complex<double>
#include <lapacke.h>

#include <numeric>

// The _work forms do not refuse a matrix that holds a NaN.
#define BLAS_CALL_LAPACK(type, name, ...)                                                          \
  BLAS_SELECT(type, LAPACKE_s##name##_work, LAPACKE_d##name##_work, LAPACKE_c##name##_work,        \
              LAPACKE_z##name##_work, LAPACK_COL_MAJOR, __VA_ARGS__)

namespace cu2hip::sim::blas {
namespace {

struct ArgumentCheck {
  int position;
  bool holds;
};

/// Tells the host which argument is the first wrong one, as LAPACK would.
void reportArguments(int *info, std::initializer_list<ArgumentCheck> checks) {
  const auto *wrong = std::ranges::find(checks, false, &ArgumentCheck::holds);
  *info = wrong == checks.end() ? 0 : -wrong->position;
}

bool isOperation(Operation op) { return op >= HIPBLAS_OP_N && op <= HIPBLAS_OP_C; }

char letterOf(Operation op) { return "NTC"[op - HIPBLAS_OP_N]; }

void setInfo(int *infos, int member, int value) {
  vector({infos, 1}, 1, 1).written(member).set(0, 0, value);
}

/// Counted from 1, and 0 if there is none.
int firstZeroOnDiagonal(const Matrix &a) {
  for (int i = 0; i < a.rows; ++i)
    if (a.get(i, i) == 0.0)
      return i + 1;
  return 0;
}

/// LAPACK has no LU without pivoting.
void factorWithoutPivots(const Matrix &a) {
  for (int i = 0; i + 1 < a.rows; ++i) {
    const int rest = a.rows - i - 1;
    const Address column = a.at(i + 1, i);
    if (const Number pivot = a.get(i, i); pivot != 0.0)
      BLAS_CALL(a.type, scal, rest, Factor(a.type, 1.0 / pivot), column, 1);
    BLAS_CALL_EITHER(a.type, ger, geru, CblasColMajor, rest, rest, Factor(a.type, -1), column, 1,
                     Address(a.at(i, i + 1)), a.ld, Address(a.at(i + 1, i + 1)), a.ld);
  }
}

/// With no pivots, no row moves.
void solveFactored(Operation op, const Matrix &factors, const int *pivots, int member,
                   const Matrix &b) {
  const int n = factors.rows;
  std::vector<int> rows(n);
  if (pivots)
    std::copy_n(static_cast<int *>(vector({pivots, n}, n, 1).read(member).start), n, rows.begin());
  else
    std::iota(rows.begin(), rows.end(), 1);
  if (std::ranges::any_of(rows, [n](int row) { return row < 1 || row > n; }))
    library::notModelled("a pivot that is outside its matrix");
  BLAS_CALL_LAPACK(b.type, getrs, letterOf(op), n, b.columns, factors.start, factors.ld,
                   rows.data(), b.start, b.ld);
}

Status getrf(Call call, int n, Data a, int lda, int *pivots, int *infos) {
  call.require(n >= 0 && lda >= n).skipIf(false).require(infos && (a.pointer || n == 0));
  return call.run([=](int member) {
    const Matrix factors = n == 0 ? Matrix() : Operand(a, n, n, lda).updated(member);
    if (n > 0 && pivots)
      BLAS_CALL_LAPACK(a.type, getrf, n, n, factors.start, lda,
                       vector({pivots, n}, n, 1).written(member).start);
    else
      factorWithoutPivots(factors);
    setInfo(infos, member, firstZeroOnDiagonal(factors));
  });
}

Status getrs(Call call, Operation op, int n, int columns, Data a, int lda, const int *pivots,
             Data b, int ldb, int *info, int count) {
  if (!info)
    return HIPBLAS_STATUS_INVALID_VALUE;
  const bool isEmpty = n == 0 || columns == 0;
  reportArguments(info, {{1, isOperation(op)},
                         {2, n >= 0},
                         {3, columns >= 0},
                         {4, a.pointer || n == 0},
                         {5, lda >= std::max(n, 1)},
                         {6, pivots || n == 0},
                         {7, b.pointer || isEmpty},
                         {8, ldb >= std::max(n, 1)},
                         {10, count >= 0}});
  call.takes(op).require(n >= 0 && columns >= 0 && lda >= n && ldb >= n);
  call.require((n == 0 || (a.pointer && pivots)) && (isEmpty || b.pointer));
  return call.skipIf(isEmpty).run([=](int member) {
    const Matrix factors = Operand(a, n, n, lda).read(member);
    solveFactored(op, factors, pivots, member, Operand(b, n, columns, ldb).updated(member));
  });
}

Status getri(Call call, int n, Data a, int lda, const int *pivots, Data c, int ldc, int *infos) {
  call.require(n >= 0 && lda >= n && ldc >= n).skipIf(false);
  return call.require(infos && (n == 0 || (a.pointer && c.pointer))).run([=](int member) {
    const Matrix factors = n == 0 ? Matrix() : Operand(a, n, n, lda).read(member);
    setInfo(infos, member, firstZeroOnDiagonal(factors));
    if (n == 0)
      return;
    const Matrix inverse = Operand(c, n, n, ldc).written(member);
    inverse.fill([](int i, int j) { return i == j; });
    solveFactored(HIPBLAS_OP_N, factors, pivots, member, inverse);
  });
}

/// Enough for LAPACK's blocked algorithms.
constexpr int workspaceRows = 64;

Status geqrf(Call call, int m, int n, Data a, int lda, Data tau, int *info, int count) {
  if (!info)
    return HIPBLAS_STATUS_INVALID_VALUE;
  const bool isEmpty = m == 0 || n == 0;
  reportArguments(info, {{1, m >= 0},
                         {2, n >= 0},
                         {3, a.pointer || isEmpty},
                         {4, lda >= std::max(m, 1)},
                         {5, tau.pointer || isEmpty},
                         {7, count >= 0}});
  call.require(m >= 0 && n >= 0 && lda >= m).skipIf(isEmpty).require(a.pointer && tau.pointer);
  return call.run([=](int member) {
    const Matrix factors = Operand(a, m, n, lda).updated(member);
    const Matrix scales = vector(tau, std::min(m, n), 1).written(member);
    const Scratch workspace(a.type, workspaceRows, n);
    BLAS_CALL_LAPACK(a.type, geqrf, m, n, factors.start, lda, scales.start, workspace.start,
                     workspaceRows * n);
  });
}

Status gels(Call call, Operation op, int m, int n, int columns, Data a, int lda, Data b, int ldb,
            int *info, int *infos, int count) {
  if (!info)
    return HIPBLAS_STATUS_INVALID_VALUE;
  const int height = std::max(m, n);
  const bool isEmpty = m == 0 || n == 0 || columns == 0;
  reportArguments(
      info, {{1, op == HIPBLAS_OP_N || op == (isComplex(a.type) ? HIPBLAS_OP_C : HIPBLAS_OP_T)},
             {2, m >= 0},
             {3, n >= 0},
             {4, columns >= 0},
             {5, a.pointer || m == 0 || n == 0},
             {6, lda >= m},
             {7, b.pointer || height == 0 || columns == 0},
             {8, ldb >= height},
             {10, infos || count == 0},
             {11, count >= 0}});
  return call.takes(op).require(*info == 0).skipIf(false).run([=](int member) {
    int deficientAt = 0;
    if (!isEmpty) {
      const Matrix factors = Operand(a, m, n, lda).updated(member);
      Operand(b, op == HIPBLAS_OP_N ? m : n, columns, ldb).read(member);
      const Matrix solutions = Operand(b, height, columns, ldb).written(member);
      const Scratch workspace(a.type, workspaceRows, std::max(std::min(m, n), columns));
      deficientAt = BLAS_CALL_LAPACK(a.type, gels, letterOf(op), m, n, columns, factors.start, lda,
                                     solutions.start, ldb, workspace.start,
                                     workspaceRows * workspace.columns);
    } else if (height > 0 && columns > 0) {
      Operand(b, height, columns, ldb).written(member).fill([](int, int) { return 0; });
    }
    setInfo(infos, member, deficientAt);
  });
}

} // namespace

#define BLAS_GETRF(NAME, Int, T, Real)                                                             \
  Status NAME(hipblasHandle_t handle, Int n, T *const a[], Int lda, int *pivots, int *infos,       \
              Int count) {                                                                         \
    return getrf({handle, __func__, count}, n, a, lda, pivots, infos);                             \
  }
#define BLAS_GETRS(NAME, Int, T, Real)                                                             \
  Status NAME(hipblasHandle_t handle, Operation op, Int n, Int columns, T *const a[], Int lda,     \
              const int *pivots, T *const b[], Int ldb, int *info, Int count) {                    \
    return getrs({handle, __func__, count}, op, n, columns, a, lda, pivots, b, ldb, info, count);  \
  }
#define BLAS_GETRI(NAME, Int, T, Real)                                                             \
  Status NAME(hipblasHandle_t handle, Int n, T *const a[], Int lda, int *pivots, T *const c[],     \
              Int ldc, int *infos, Int count) {                                                    \
    return getri({handle, __func__, count}, n, a, lda, pivots, c, ldc, infos);                     \
  }
#define BLAS_GEQRF(NAME, Int, T, Real)                                                             \
  Status NAME(hipblasHandle_t handle, Int m, Int n, T *const a[], Int lda, T *const tau[],         \
              int *info, Int count) {                                                              \
    return geqrf({handle, __func__, count}, m, n, a, lda, tau, info, count);                       \
  }
#define BLAS_GELS(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Operation op, Int m, Int n, Int columns, T *const a[],       \
              Int lda, T *const b[], Int ldb, int *info, int *infos, Int count) {                  \
    return gels({handle, __func__, count}, op, m, n, columns, a, lda, b, ldb, info, infos, count); \
  }

extern "C" {
BLAS_ALL_32(BLAS_GETRF, getrfBatched)
BLAS_ALL_32(BLAS_GETRS, getrsBatched)
BLAS_ALL_32(BLAS_GETRI, getriBatched)
BLAS_ALL_32(BLAS_GEQRF, geqrfBatched)
BLAS_ALL_32(BLAS_GELS, gelsBatched)
}

} // namespace cu2hip::sim::blas
