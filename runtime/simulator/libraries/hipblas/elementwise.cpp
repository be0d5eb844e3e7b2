// Sums of matrices, and products with a diagonal.
#include "call.h"

namespace cu2hip::sim::blas {
namespace {

Status geam(Call call, Operation opA, Operation opB, Size m, Size n, Data alpha, Data a, Size lda,
            Data beta, Data b, Size ldb, Data c, Size ldc) {
  const Operand left = operand(opA, a, m, n, lda);
  const Operand right = operand(opB, b, m, n, ldb);
  call.takes(opA, opB).require(m >= 0 && n >= 0 && lda >= left.shape.rows &&
                               ldb >= right.shape.rows && ldc >= m);
  call.require(a.pointer != c.pointer || (lda == ldc && opA == HIPBLAS_OP_N));
  call.require(b.pointer != c.pointer || (ldb == ldc && opB == HIPBLAS_OP_N));
  const Scalar ofLeft = call.skipIf(m == 0 || n == 0).require(c.pointer).scalar(alpha);
  const Scalar ofRight = call.scalar(beta);
  if (call.takesHostScalars())
    call.require((a.pointer || ofLeft.is(0)) && (b.pointer || ofRight.is(0)));
  return call.run([=](int) {
    const Number u = ofLeft.get();
    const Number v = ofRight.get();
    const Matrix first = u == 0.0 ? Matrix() : left.read();
    const Matrix second = v == 0.0 ? Matrix() : right.read();
    Operand(c, m, n, ldc).written().fill([&](int i, int j) {
      return (u == 0.0 ? 0 : u * first.get(opA, i, j)) + (v == 0.0 ? 0 : v * second.get(opB, i, j));
    });
  });
}

Status dgmm(Call call, Side side, Size m, Size n, Data a, Size lda, Data x, Size incx, Data c,
            Size ldc) {
  call.takes(side).require(m >= 0 && n >= 0 && lda >= m && ldc >= m).skipIf(m == 0 || n == 0);
  return call.require(a.pointer && x.pointer && c.pointer).run([=](int) {
    const bool scalesRows = side == HIPBLAS_SIDE_LEFT;
    const Matrix from = Operand(a, m, n, lda).read();
    const Matrix diagonal = vector(x, scalesRows ? m : n, incx).read();
    Operand(c, m, n, ldc).written().fill([&](int i, int j) {
      return from.get(i, j) * diagonal.get(0, scalesRows ? i : j);
    });
  });
}

} // namespace

#define BLAS_GEAM(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Operation opA, Operation opB, Int m, Int n, const T *alpha,  \
              const T *a, Int lda, const T *beta, const T *b, Int ldb, T *c, Int ldc) {            \
    return geam({handle, __func__}, opA, opB, m, n, alpha, a, lda, beta, b, ldb, c, ldc);          \
  }
#define BLAS_DGMM(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Side side, Int m, Int n, const T *a, Int lda, const T *x,    \
              Int incx, T *c, Int ldc) {                                                           \
    return dgmm({handle, __func__}, side, m, n, a, lda, x, incx, c, ldc);                          \
  }

extern "C" {
BLAS_ALL(BLAS_GEAM, geam)
BLAS_ALL(BLAS_DGMM, dgmm)
}

} // namespace cu2hip::sim::blas
