// LU and symmetric indefinite factors, and the systems that LU solves.
#include "factors.h"
#include "lapack.h"

namespace cu2hip::sim::solver {
namespace {

/// LAPACK has no such routine. As in rocSOLVER, a zero pivot leaves its column unscaled.
template <class T> int factorWithoutPivots(const Matrix &a) {
  int info = 0;
  for (int k = 0; k < std::min(a.rows, a.columns); ++k) {
    const T pivot = a.at<T>(k, k);
    if (pivot == T(0) && !info)
      info = k + 1;
    for (int row = k + 1; row < a.rows && pivot != T(0); ++row)
      a.at<T>(row, k) /= pivot;
    for (int column = k + 1; column < a.columns; ++column)
      for (int row = k + 1; row < a.rows; ++row)
        a.at<T>(row, column) -= a.at<T>(row, k) * a.at<T>(k, column);
  }
  return info;
}

int factorLu(const Matrix &a, const Matrix &pivots) {
  a.update();
  if (!pivots.data)
    return withElement(a.type, [&]<class T>(T) { return factorWithoutPivots<T>(a); });
  pivots.write();
  std::vector<int> rows(pivots.rows);
  const int info = CALL_LAPACK(a.type, getrf_work, a.rows, a.columns, a, a.step(), rows.data());
  if (pivots.type == HIP_R_64I)
    std::ranges::copy(rows, static_cast<int64_t *>(pivots));
  else
    std::ranges::copy(rows, static_cast<int *>(pivots));
  return info;
}

int solveLu(char operation, const Matrix &a, const Matrix &pivots, const Matrix &b) {
  if (b.isEmpty())
    return 0;
  a.read();
  pivots.read();
  b.update();
  std::vector<int> rows(pivots.rows);
  for (int i = 0; i < pivots.rows; ++i) {
    const int64_t row = pivots.type == HIP_R_64I ? pivots.at<int64_t>(i) : pivots.at<int>(i);
    if (row < 1 || row > a.rows)
      library::notModelled("hipSOLVER's getrs with a pivot that is no row of the matrix");
    rows[i] = static_cast<int>(row);
  }
  return CALL_LAPACK(a.type, getrs_work, operation, a.rows, b.columns, a, a.ld, rows.data(), b,
                     b.ld);
}

Status gesv(const Call &call, Matrix a, Matrix pivots, Matrix b, Matrix x) {
  if (x.data == b.data && !call.isQuery)
    x = b;
  return call.run({.values = a.fits() && b.fits() && x.fits(),
                   .pointers = a.isGiven() && pivots.isGiven() && b.isGiven() && x.isGiven()},
                  [=](int) {
                    if (b.isEmpty())
                      return 0;
                    const int info = factorLu(a, pivots);
                    // A singular system that is solved in place keeps its right side.
                    if (info && x.data == b.data)
                      return info;
                    store(Scratch::of(b), x);
                    solveLu('N', a, pivots, x);
                    return info;
                  });
}

Status sytrf(const Call &call, char fill, Matrix a, Matrix pivots) {
  return call.run({fill != 0, a.fits(), a.isGiven() && pivots.isGiven()}, [=](int) {
    a.triangle(fill).update();
    pivots.write();
    const Scratch work = workspaceFor(a);
    return CALL_LAPACK(a.type, sytrf_work, fill, a.rows, a, a.step(), pivots, work, work.rows);
  });
}

} // namespace

Status getrf(const Call &call, Matrix a, Matrix pivots) {
  return call.run({.values = a.fits(), .pointers = a.isGiven()},
                  [=](int) { return factorLu(a, pivots); });
}

Status getrs(const Call &call, char operation, Matrix a, Matrix pivots, Matrix b) {
  return call.run(
      {operation != 0, a.fits() && b.fits(), a.isGiven() && pivots.isGiven() && b.isGiven()},
      [=](int) { return solveLu(operation, a, pivots, b); });
}

// hipSOLVER never writes gesv's count of iterations.
#define PIVOTED(X, T, Real, sy)                                                                    \
  Status hipsolverDn##X##getrf_bufferSize(void *handle, int m, int n, T *a, int lda, int *size) {  \
    return getrf(Call::query(handle, size), {a, m, n, lda}, {size, 0});                            \
  }                                                                                                \
  Status hipsolverDn##X##getrf(void *handle, int m, int n, T *a, int lda, T *work, int *pivots,    \
                               int *info) {                                                        \
    return getrf({__func__, handle, info, work, workspaceBytes}, {a, m, n, lda},                   \
                 {pivots, std::min(m, n)});                                                        \
  }                                                                                                \
  Status hipsolverDn##X##getrs(void *handle, hipblasOperation_t op, int n, int sides, const T *a,  \
                               int lda, const int *pivots, T *b, int ldb, int *info) {             \
    return getrs({__func__, handle, info}, letter(op), {a, n, n, lda}, {pivots, n},                \
                 {b, n, sides, ldb});                                                              \
  }                                                                                                \
  Status hipsolverDn##X##X##gesv_bufferSize(void *handle, int n, int sides, T *a, int lda,         \
                                            int *pivots, T *b, int ldb, T *x, int ldx, void *,     \
                                            size_t *size) {                                        \
    return gesv(Call::query(handle, size), {a, n, n, lda}, {pivots, n}, {b, n, sides, ldb},        \
                {x, n, sides, ldx});                                                               \
  }                                                                                                \
  Status hipsolverDn##X##X##gesv(void *handle, int n, int sides, T *a, int lda, int *pivots, T *b, \
                                 int ldb, T *x, int ldx, void *work, size_t size, int *,           \
                                 int *info) {                                                      \
    return gesv({__func__, handle, info, work, static_cast<int64_t>(size)}, {a, n, n, lda},        \
                {pivots, n}, {b, n, sides, ldb}, {x, n, sides, ldx});                              \
  }                                                                                                \
  Status hipsolverDn##X##sytrf_bufferSize(void *handle, int n, T *a, int lda, int *size) {         \
    return sytrf(Call::query(handle, size), 'U', {a, n, n, lda}, {size, 0});                       \
  }                                                                                                \
  Status hipsolverDn##X##sytrf(void *handle, hipblasFillMode_t fill, int n, T *a, int lda,         \
                               int *pivots, T *work, int size, int *info) {                        \
    return sytrf({__func__, handle, info, work, size}, letter(fill), {a, n, n, lda}, {pivots, n}); \
  }
FOR_EACH_PRECISION(PIVOTED)

} // namespace cu2hip::sim::solver
