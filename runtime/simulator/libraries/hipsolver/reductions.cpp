// Householder reductions to triangular, tridiagonal and bidiagonal form, and least squares.
#include "factors.h"
#include "lapack.h"

namespace cu2hip::sim::solver {
namespace {

Status gels(const Call &call, Matrix a, Matrix b, Matrix x) {
  const int longer = std::max(a.rows, a.columns);
  if (x.data == b.data && !call.isQuery)
    x = {b.type, b.data, longer, b.columns, b.ld};
  return call.run({.values = a.fits() && b.fits() && x.fits(),
                   .pointers = a.isGiven() && b.isGiven() && x.isGiven()},
                  [=](int) {
                    if (x.isEmpty())
                      return 0;
                    a.update();
                    b.read();
                    const Scratch sides(a.type, longer, b.columns);
                    const Scratch work = workspaceFor(sides);
                    b.copyTo(sides);
                    const int info =
                        CALL_LAPACK(a.type, gels_work, 'N', a.rows, a.columns, b.columns, a,
                                    a.step(), sides, sides.ld, work, work.rows);
                    store(sides, x);
                    return info;
                  });
}

Status sytrd(const Call &call, char fill, Matrix a, Matrix d, Matrix e, Matrix tau) {
  return call.run({fill != 0, a.fits(), a.isGiven() && d.isGiven() && e.isGiven() && tau.isGiven()},
                  [=](int) {
                    a.triangle(fill).update();
                    for (const Matrix &output : {d, e, tau})
                      output.write();
                    const Scratch work = workspaceFor(a);
                    return CALL_LAPACK_AS(a.type, sytrd_work, hetrd_work, fill, a.rows, a, a.step(),
                                          d, e, tau, work, work.rows);
                  });
}

Status gebrd(const Call &call, Matrix a, Matrix d, Matrix e, Matrix tauQ, Matrix tauP) {
  return call.run(
      {.values = a.fits(),
       .pointers = a.isGiven() && d.isGiven() && e.isGiven() && tauQ.isGiven() && tauP.isGiven()},
      [=](int) {
        a.update();
        for (const Matrix &output : {d, e, tauQ, tauP})
          output.write();
        const Scratch work = workspaceFor(a);
        return CALL_LAPACK(a.type, gebrd_work, a.rows, a.columns, a, a.step(), d, e, tauQ, tauP,
                           work, work.rows);
      });
}

} // namespace

Status geqrf(const Call &call, Matrix a, Matrix tau) {
  return call.run({.values = a.fits(), .pointers = a.isGiven() && tau.isGiven()}, [=](int) {
    a.update();
    tau.write();
    const Scratch work = workspaceFor(a);
    return CALL_LAPACK(a.type, geqrf_work, a.rows, a.columns, a, a.step(), tau, work, work.rows);
  });
}

#define REDUCTIONS(X, T, Real, sy)                                                                 \
  Status hipsolverDn##X##geqrf_bufferSize(void *handle, int m, int n, T *a, int lda, int *size) {  \
    return geqrf(Call::query(handle, size), {a, m, n, lda}, {a, 0});                               \
  }                                                                                                \
  Status hipsolverDn##X##geqrf(void *handle, int m, int n, T *a, int lda, T *tau, T *work,         \
                               int size, int *info) {                                              \
    return geqrf({__func__, handle, info, work, size}, {a, m, n, lda}, {tau, std::min(m, n)});     \
  }                                                                                                \
  Status hipsolverDn##X##X##gels_bufferSize(void *handle, int m, int n, int sides, T *a, int lda,  \
                                            T *b, int ldb, T *x, int ldx, void *, size_t *size) {  \
    return gels(Call::query(handle, size), {a, m, n, lda}, {b, m, sides, ldb},                     \
                {x, n, sides, ldx});                                                               \
  }                                                                                                \
  Status hipsolverDn##X##X##gels(void *handle, int m, int n, int sides, T *a, int lda, T *b,       \
                                 int ldb, T *x, int ldx, void *work, size_t size, int *,           \
                                 int *info) {                                                      \
    return gels({__func__, handle, info, work, static_cast<int64_t>(size)}, {a, m, n, lda},        \
                {b, m, sides, ldb}, {x, n, sides, ldx});                                           \
  }                                                                                                \
  Status hipsolverDn##X##sy##trd_bufferSize(void *handle, hipblasFillMode_t fill, int n,           \
                                            const T *a, int lda, const Real *d, const Real *e,     \
                                            const T *tau, int *size) {                             \
    return sytrd(Call::query(handle, size), letter(fill), {a, n, n, lda}, {d, n}, {e, n - 1},      \
                 {tau, n - 1});                                                                    \
  }                                                                                                \
  Status hipsolverDn##X##sy##trd(void *handle, hipblasFillMode_t fill, int n, T *a, int lda,       \
                                 Real *d, Real *e, T *tau, T *work, int size, int *info) {         \
    return sytrd({__func__, handle, info, work, size}, letter(fill), {a, n, n, lda}, {d, n},       \
                 {e, n - 1}, {tau, n - 1});                                                        \
  }                                                                                                \
  Status hipsolverDn##X##gebrd_bufferSize(void *handle, int m, int n, int *size) {                 \
    return Call::query(handle, size).run({.values = m >= 0 && n >= 0}, {});                        \
  }                                                                                                \
  Status hipsolverDn##X##gebrd(void *handle, int m, int n, T *a, int lda, Real *d, Real *e,        \
                               T *tauQ, T *tauP, T *work, int size, int *info) {                   \
    const int k = std::min(m, n);                                                                  \
    return gebrd({__func__, handle, info, work, size}, {a, m, n, lda}, {d, k}, {e, k - 1},         \
                 {tauQ, k}, {tauP, k});                                                            \
  }
FOR_EACH_PRECISION(REDUCTIONS)

} // namespace cu2hip::sim::solver
