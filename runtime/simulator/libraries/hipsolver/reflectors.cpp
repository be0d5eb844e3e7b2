// Forms or applies the orthogonal matrices that the reductions leave as Householder vectors.
#include "call.h"
#include "lapack.h"

namespace cu2hip::sim::solver {
namespace {

Status orgqr(const Call &call, Matrix a, int k, Matrix tau) {
  return call.run({.values = a.fits() && k >= 0 && k <= a.columns && a.columns <= a.rows,
                   .pointers = a.isGiven() && tau.isGiven()},
                  [=](int) {
                    a.block(0, 0, a.rows, k).triangle('L', 1).read();
                    tau.read();
                    a.write();
                    const Scratch work = workspaceFor(a);
                    return CALL_LAPACK_AS(a.type, orgqr_work, ungqr_work, a.rows, a.columns, k, a,
                                          a.step(), tau, work, work.rows);
                  });
}

Status orgtr(const Call &call, char fill, Matrix a, Matrix tau) {
  return call.run({fill != 0, a.fits(), a.isGiven() && tau.isGiven()}, [=](int) {
    a.triangle(fill, 2).read();
    tau.read();
    a.write();
    const Scratch work = workspaceFor(a);
    return CALL_LAPACK_AS(a.type, orgtr_work, ungtr_work, fill, a.rows, a, a.step(), tau, work,
                          work.rows);
  });
}

Status orgbr(const Call &call, char side, Matrix a, int k, Matrix tau) {
  const bool isLeft = side == 'L';
  const int order = isLeft ? a.rows : a.columns;
  const int formed = isLeft ? a.columns : a.rows;
  // The vectors start beyond the bidiagonal, which is the upper one unless the matrix was wide.
  const bool isShifted = isLeft ? order < k : order <= k;
  tau.rows = tau.ld = std::max(isShifted ? order - 1 : k, 0);
  return call.run({side != 0, a.fits() && k >= 0 && formed <= order && formed >= std::min(order, k),
                   a.isGiven() && tau.isGiven()},
                  [=](int) {
                    const Matrix vectors =
                        isLeft ? a.block(0, 0, order, tau.rows) : a.block(0, 0, tau.rows, order);
                    vectors.triangle(isLeft ? 'L' : 'U', isShifted ? 2 : 1).read();
                    tau.read();
                    a.write();
                    const Scratch work = workspaceFor(a);
                    return CALL_LAPACK_AS(a.type, orgbr_work, ungbr_work, isLeft ? 'Q' : 'P',
                                          a.rows, a.columns, k, a, a.step(), tau, work, work.rows);
                  });
}

int orderOfQ(hipblasSideMode_t side, int m, int n) { return side == HIPBLAS_SIDE_LEFT ? m : n; }

/// Q is transposed with 'T' only if it is real, and with 'C' only if it is complex.
bool suits(char operation, const Matrix &a) { return operation != (isComplex(a.type) ? 'T' : 'C'); }

// These two give LAPACK a copy of the vectors, which it changes while it works.

Status ormqr(const Call &call, char side, char operation, Matrix a, Matrix tau, Matrix c) {
  return call.run(
      {side && operation, suits(operation, a) && a.fits() && c.fits() && a.columns <= a.rows,
       a.isGiven() && tau.isGiven() && c.isGiven()},
      [=](int) {
        if (c.isEmpty() || tau.isEmpty())
          return 0;
        const Scratch vectors = Scratch::of(a.triangle('L', 1));
        const Scratch work = workspaceFor(c);
        tau.read();
        c.update();
        return CALL_LAPACK_AS(a.type, ormqr_work, unmqr_work, side, operation, c.rows, c.columns,
                              a.columns, vectors, vectors.ld, tau, c, c.ld, work, work.rows);
      });
}

Status ormtr(const Call &call, char side, char fill, char operation, Matrix a, Matrix tau,
             Matrix c) {
  return call.run({side && fill && operation, suits(operation, a) && a.fits() && c.fits(),
                   a.isGiven() && tau.isGiven() && c.isGiven()},
                  [=](int) {
                    if (c.isEmpty() || tau.isEmpty())
                      return 0;
                    const Scratch vectors = Scratch::of(a.triangle(fill, 2));
                    const Scratch work = workspaceFor(c);
                    tau.read();
                    c.update();
                    return CALL_LAPACK_AS(a.type, ormtr_work, unmtr_work, side, fill, operation,
                                          c.rows, c.columns, vectors, vectors.ld, tau, c, c.ld,
                                          work, work.rows);
                  });
}

} // namespace

#define REFLECTORS(X, T, org, orm)                                                                 \
  Status hipsolverDn##X##org##qr_bufferSize(void *handle, int m, int n, int k, const T *a,         \
                                            int lda, const T *tau, int *size) {                    \
    return orgqr(Call::query(handle, size), {a, m, n, lda}, k, {tau, k});                          \
  }                                                                                                \
  Status hipsolverDn##X##org##qr(void *handle, int m, int n, int k, T *a, int lda, const T *tau,   \
                                 T *work, int size, int *info) {                                   \
    return orgqr({__func__, handle, info, work, size}, {a, m, n, lda}, k, {tau, k});               \
  }                                                                                                \
  Status hipsolverDn##X##org##tr_bufferSize(void *handle, hipblasFillMode_t fill, int n,           \
                                            const T *a, int lda, const T *tau, int *size) {        \
    return orgtr(Call::query(handle, size), letter(fill), {a, n, n, lda}, {tau, n - 1});           \
  }                                                                                                \
  Status hipsolverDn##X##org##tr(void *handle, hipblasFillMode_t fill, int n, T *a, int lda,       \
                                 const T *tau, T *work, int size, int *info) {                     \
    return orgtr({__func__, handle, info, work, size}, letter(fill), {a, n, n, lda},               \
                 {tau, n - 1});                                                                    \
  }                                                                                                \
  Status hipsolverDn##X##org##br_bufferSize(void *handle, hipblasSideMode_t side, int m, int n,    \
                                            int k, const T *a, int lda, const T *tau, int *size) { \
    return orgbr(Call::query(handle, size), letter(side), {a, m, n, lda}, k, {tau, k});            \
  }                                                                                                \
  Status hipsolverDn##X##org##br(void *handle, hipblasSideMode_t side, int m, int n, int k, T *a,  \
                                 int lda, const T *tau, T *work, int size, int *info) {            \
    return orgbr({__func__, handle, info, work, size}, letter(side), {a, m, n, lda}, k, {tau, k}); \
  }                                                                                                \
  Status hipsolverDn##X##orm##qr_bufferSize(                                                       \
      void *handle, hipblasSideMode_t side, hipblasOperation_t op, int m, int n, int k,            \
      const T *a, int lda, const T *tau, const T *c, int ldc, int *size) {                         \
    return ormqr(Call::query(handle, size), letter(side), letter(op),                              \
                 {a, orderOfQ(side, m, n), k, lda}, {tau, k}, {c, m, n, ldc});                     \
  }                                                                                                \
  Status hipsolverDn##X##orm##qr(void *handle, hipblasSideMode_t side, hipblasOperation_t op,      \
                                 int m, int n, int k, const T *a, int lda, const T *tau, T *c,     \
                                 int ldc, T *work, int size, int *info) {                          \
    return ormqr({__func__, handle, info, work, size}, letter(side), letter(op),                   \
                 {a, orderOfQ(side, m, n), k, lda}, {tau, k}, {c, m, n, ldc});                     \
  }                                                                                                \
  Status hipsolverDn##X##orm##tr_bufferSize(                                                       \
      void *handle, hipblasSideMode_t side, hipblasFillMode_t fill, hipblasOperation_t op, int m,  \
      int n, const T *a, int lda, const T *tau, const T *c, int ldc, int *size) {                  \
    const int order = orderOfQ(side, m, n);                                                        \
    return ormtr(Call::query(handle, size), letter(side), letter(fill), letter(op),                \
                 {a, order, order, lda}, {tau, order - 1}, {c, m, n, ldc});                        \
  }                                                                                                \
  Status hipsolverDn##X##orm##tr(void *handle, hipblasSideMode_t side, hipblasFillMode_t fill,     \
                                 hipblasOperation_t op, int m, int n, T *a, int lda, T *tau, T *c, \
                                 int ldc, T *work, int size, int *info) {                          \
    const int order = orderOfQ(side, m, n);                                                        \
    return ormtr({__func__, handle, info, work, size}, letter(side), letter(fill), letter(op),     \
                 {a, order, order, lda}, {tau, order - 1}, {c, m, n, ldc});                        \
  }
extern "C" {
REFLECTORS(S, float, org, orm)
REFLECTORS(D, double, org, orm)
REFLECTORS(C, hipFloatComplex, ung, unm)
REFLECTORS(Z, hipDoubleComplex, ung, unm)
}

} // namespace cu2hip::sim::solver
