// Cholesky factors, and the solutions and inverses that come from them.
#include "factors.h"
#include "lapack.h"

namespace cu2hip::sim::solver {
namespace {

int factorCholesky(char fill, const Matrix &a) {
  a.triangle(fill).update();
  return CALL_LAPACK(a.type, potrf_work, fill, a.rows, a, a.step());
}

int solveCholesky(char fill, const Matrix &a, const Matrix &b) {
  if (b.isEmpty())
    return 0;
  a.triangle(fill).read();
  b.update();
  return CALL_LAPACK(a.type, potrs_work, fill, a.rows, b.columns, a, a.ld, b, b.ld);
}

Status potri(const Call &call, char fill, Matrix a) {
  return call.run({fill != 0, a.fits(), a.isGiven()}, [=](int) {
    a.triangle(fill).update();
    return CALL_LAPACK(a.type, potri_work, fill, a.rows, a, a.step());
  });
}

/// A matrix of a batch, where the data of `batch` is an array of pointers in device memory.
Matrix pointedTo(Matrix batch, int index) {
  if (batch.isEmpty())
    return batch;
  char *const *pointer = static_cast<char *const *>(batch) + index;
  library::reads(static_cast<const void *>(pointer), sizeof *pointer);
  batch.data = *pointer;
  return batch;
}

Status potrfBatched(const Call &call, char fill, Matrix a, int count) {
  return call.run(
      {fill != 0, a.fits(), a.isGiven()},
      [=](int index) { return factorCholesky(fill, pointedTo(a, index)); }, count);
}

Status potrsBatched(const Call &call, char fill, Matrix a, Matrix b, int count) {
  return call.run(
      {fill != 0, a.fits() && b.fits(), a.isGiven() && b.isGiven()},
      [=](int index) { return solveCholesky(fill, pointedTo(a, index), pointedTo(b, index)); },
      count);
}

} // namespace

Status potrf(const Call &call, char fill, Matrix a) {
  return call.run({fill != 0, a.fits(), a.isGiven()}, [=](int) { return factorCholesky(fill, a); });
}

Status potrs(const Call &call, char fill, Matrix a, Matrix b) {
  return call.run({fill != 0, a.fits() && b.fits(), a.isGiven() && b.isGiven()},
                  [=](int) { return solveCholesky(fill, a, b); });
}

#define CHOLESKY_IN_PLACE(X, T, name)                                                              \
  Status hipsolverDn##X##name##_bufferSize(void *handle, hipblasFillMode_t fill, int n, T *a,      \
                                           int lda, int *size) {                                   \
    return name(Call::query(handle, size), letter(fill), {a, n, n, lda});                          \
  }                                                                                                \
  Status hipsolverDn##X##name(void *handle, hipblasFillMode_t fill, int n, T *a, int lda, T *work, \
                              int size, int *info) {                                               \
    return name({__func__, handle, info, work, size}, letter(fill), {a, n, n, lda});               \
  }
#define CHOLESKY(X, T, Real, sy)                                                                   \
  CHOLESKY_IN_PLACE(X, T, potrf)                                                                   \
  CHOLESKY_IN_PLACE(X, T, potri)                                                                   \
  Status hipsolverDn##X##potrs(void *handle, hipblasFillMode_t fill, int n, int sides, const T *a, \
                               int lda, T *b, int ldb, int *info) {                                \
    return potrs({__func__, handle, info}, letter(fill), {a, n, n, lda}, {b, n, sides, ldb});      \
  }                                                                                                \
  Status hipsolverDn##X##potrfBatched(void *handle, hipblasFillMode_t fill, int n, T *a[],         \
                                      int lda, int *info, int count) {                             \
    return potrfBatched({__func__, handle, info}, letter(fill),                                    \
                        {typeOf<T>, static_cast<void *>(a), n, n, lda}, count);                    \
  }                                                                                                \
  Status hipsolverDn##X##potrsBatched(void *handle, hipblasFillMode_t fill, int n, int sides,      \
                                      T *a[], int lda, T *b[], int ldb, int *info, int count) {    \
    return potrsBatched({__func__, handle, info}, letter(fill),                                    \
                        {typeOf<T>, static_cast<void *>(a), n, n, lda},                            \
                        {typeOf<T>, static_cast<void *>(b), n, sides, ldb}, count);                \
  }
FOR_EACH_PRECISION(CHOLESKY)

} // namespace cu2hip::sim::solver
