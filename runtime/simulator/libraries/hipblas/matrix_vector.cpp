// Level 2: products of a matrix and a vector.
#include "call.h"

namespace cu2hip::sim::blas {
namespace {

/// y = alpha op(a) x + beta y, after the checks of the matrix.
Status multiplyVector(Call &call, Operation op, Data alpha, const Operand &a, Data x, Size incx,
                      Data beta, Data y, Size incy, std::function<void(const Terms &)> compute) {
  const int inner = op == HIPBLAS_OP_N ? a.shape.columns : a.shape.rows;
  const int outer = op == HIPBLAS_OP_N ? a.shape.rows : a.shape.columns;
  call.takes(op).require(inner >= 0 && outer >= 0 && incx != 0 && incy != 0);
  const Scalar scale = call.skipIf(a.shape.isEmpty()).scalar(alpha);
  const Scalar kept = call.scalar(beta);
  return call.accumulate(scale, a, vector(x, inner, incx), kept, vector(y, outer, incy),
                         std::move(compute));
}

Status gemv(Call call, Operation op, Size m, Size n, Data alpha, Data a, Size lda, Data x,
            Size incx, Data beta, Data y, Size incy) {
  call.require(lda >= m && lda >= 1);
  return multiplyVector(call, op, alpha, {a, m, n, lda}, x, incx, beta, y, incy,
                        [=](const Terms &t) {
                          BLAS_CALL(a.type, gemv, CblasColMajor, toCblas(op), m, n, t.alpha,
                                    t.a.start, lda, t.b.start, incx, t.beta, t.c.start, incy);
                        });
}

Status gbmv(Call call, Operation op, Size m, Size n, Size below, Size above, Data alpha, Data a,
            Size lda, Data x, Size incx, Data beta, Data y, Size incy) {
  call.require(below >= 0 && above >= 0 && lda > int64_t{below} + above);
  return multiplyVector(call, op, alpha, Operand(a, m, n, lda).band(below, above), x, incx, beta, y,
                        incy, [=](const Terms &t) {
                          BLAS_CALL(a.type, gbmv, CblasColMajor, toCblas(op), m, n, below, above,
                                    t.alpha, t.a.start, lda, t.b.start, incx, t.beta, t.c.start,
                                    incy);
                        });
}

/// CBLAS has no product of a complex symmetric matrix and a vector, so the vectors become matrices.
void multiplyComplexSymmetric(Fill fill, const Terms &t) {
  const Scratch x(t.b.type, t.b);
  const Scratch y(t.c.type, t.c);
  BLAS_CALL_COMPLEX(y.type, symm, CblasColMajor, CblasRight, toCblas(fill), 1, y.columns, t.alpha,
                    t.a.start, t.a.ld, x.start, 1, t.beta, y.start, 1);
  t.c.copyFrom(y);
}

Status symv(Call call, bool isHermitian, Fill fill, Size n, Data alpha, Data a, Size lda, Data x,
            Size incx, Data beta, Data y, Size incy) {
  call.takes(fill).require(lda >= n && lda >= 1);
  return multiplyVector(call, HIPBLAS_OP_N, alpha, Operand(a, n, n, lda).triangle(fill), x, incx,
                        beta, y, incy, [=](const Terms &t) {
                          if (isComplex(a.type) && !isHermitian)
                            multiplyComplexSymmetric(fill, t);
                          else
                            BLAS_CALL_EITHER(a.type, symv, hemv, CblasColMajor, toCblas(fill), n,
                                             t.alpha, t.a.start, lda, t.b.start, incx, t.beta,
                                             t.c.start, incy);
                        });
}

Status hbmv(Call call, Fill fill, Size n, Size k, Data alpha, Data a, Size lda, Data x, Size incx,
            Data beta, Data y, Size incy) {
  call.takes(fill).require(k >= 0 && lda > k);
  return multiplyVector(call, HIPBLAS_OP_N, alpha, Operand(a, n, n, lda).band(k, k).triangle(fill),
                        x, incx, beta, y, incy, [=](const Terms &t) {
                          BLAS_CALL_EITHER(a.type, sbmv, hbmv, CblasColMajor, toCblas(fill), n, k,
                                           t.alpha, t.a.start, lda, t.b.start, incx, t.beta,
                                           t.c.start, incy);
                        });
}

Status hpmv(Call call, Fill fill, Size n, Data alpha, Data a, Data x, Size incx, Data beta, Data y,
            Size incy) {
  call.takes(fill);
  return multiplyVector(call, HIPBLAS_OP_N, alpha, Operand(a, n, n, n).packed().triangle(fill), x,
                        incx, beta, y, incy, [=](const Terms &t) {
                          BLAS_CALL_EITHER(a.type, spmv, hpmv, CblasColMajor, toCblas(fill), n,
                                           t.alpha, t.a.start, t.b.start, incx, t.beta, t.c.start,
                                           incy);
                        });
}

} // namespace

#define BLAS_GEMV(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Operation op, Int m, Int n, const T *alpha, const T *a,      \
              Int lda, const T *x, Int incx, const T *beta, T *y, Int incy) {                      \
    return gemv({handle, __func__}, op, m, n, alpha, a, lda, x, incx, beta, y, incy);              \
  }
#define BLAS_GEMV_BATCHED(NAME, Int, T, Real)                                                      \
  Status NAME(hipblasHandle_t handle, Operation op, Int m, Int n, const T *alpha,                  \
              const T *const a[], Int lda, const T *const x[], Int incx, const T *beta,            \
              T *const y[], Int incy, Int count) {                                                 \
    return gemv({handle, __func__, count}, op, m, n, alpha, a, lda, x, incx, beta, y, incy);       \
  }
#define BLAS_GEMV_STRIDED(NAME, Int, T, Real)                                                      \
  Status NAME(hipblasHandle_t handle, Operation op, Int m, Int n, const T *alpha, const T *a,      \
              Int lda, hipblasStride strideA, const T *x, Int incx, hipblasStride strideX,         \
              const T *beta, T *y, Int incy, hipblasStride strideY, Int count) {                   \
    return gemv({handle, __func__, count}, op, m, n, alpha, {a, strideA}, lda, {x, strideX}, incx, \
                beta, {y, strideY}, incy);                                                         \
  }
#define BLAS_GBMV(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Operation op, Int m, Int n, Int below, Int above,            \
              const T *alpha, const T *a, Int lda, const T *x, Int incx, const T *beta, T *y,      \
              Int incy) {                                                                          \
    return gbmv({handle, __func__}, op, m, n, below, above, alpha, a, lda, x, incx, beta, y,       \
                incy);                                                                             \
  }
#define BLAS_SYMV(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Fill fill, Int n, const T *alpha, const T *a, Int lda,       \
              const T *x, Int incx, const T *beta, T *y, Int incy) {                               \
    return symv({handle, __func__}, false, fill, n, alpha, a, lda, x, incx, beta, y, incy);        \
  }
#define BLAS_HEMV(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Fill fill, Int n, const T *alpha, const T *a, Int lda,       \
              const T *x, Int incx, const T *beta, T *y, Int incy) {                               \
    return symv({handle, __func__}, true, fill, n, alpha, a, lda, x, incx, beta, y, incy);         \
  }
#define BLAS_HBMV(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Fill fill, Int n, Int k, const T *alpha, const T *a,         \
              Int lda, const T *x, Int incx, const T *beta, T *y, Int incy) {                      \
    return hbmv({handle, __func__}, fill, n, k, alpha, a, lda, x, incx, beta, y, incy);            \
  }
#define BLAS_HPMV(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Fill fill, Int n, const T *alpha, const T *a, const T *x,    \
              Int incx, const T *beta, T *y, Int incy) {                                           \
    return hpmv({handle, __func__}, fill, n, alpha, a, x, incx, beta, y, incy);                    \
  }

extern "C" {
BLAS_ALL(BLAS_GEMV, gemv)
BLAS_ALL(BLAS_GEMV_BATCHED, gemvBatched)
BLAS_ALL(BLAS_GEMV_STRIDED, gemvStridedBatched)
BLAS_ALL(BLAS_GBMV, gbmv)
BLAS_ALL(BLAS_SYMV, symv)
BLAS_COMPLEX(BLAS_HEMV, hemv)
BLAS_REAL(BLAS_HBMV, sbmv)
BLAS_COMPLEX(BLAS_HBMV, hbmv)
BLAS_REAL(BLAS_HPMV, spmv)
BLAS_COMPLEX(BLAS_HPMV, hpmv)
}

} // namespace cu2hip::sim::blas
