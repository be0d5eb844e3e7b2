// Level 3: products with a symmetric or Hermitian factor or result.
#include "call.h"

namespace cu2hip::sim::blas {
namespace {

Status symm(Call call, bool isHermitian, Side side, Fill fill, Size m, Size n, Data alpha, Data a,
            Size lda, Data b, Size ldb, Data beta, Data c, Size ldc) {
  const int order = side == HIPBLAS_SIDE_LEFT ? m : n;
  call.takes(side, fill).require(m >= 0 && n >= 0 && lda >= order && ldb >= m && ldc >= m);
  const Scalar scale = call.skipIf(m == 0 || n == 0).scalar(alpha);
  const Scalar kept = call.scalar(beta);
  const Operand triangle = Operand(a, order, order, lda).triangle(fill);
  return call.accumulate(
      scale, triangle, {b, m, n, ldb}, kept, {c, m, n, ldc}, [=](const Terms &t) {
        if (isHermitian)
          BLAS_CALL_COMPLEX(c.type, hemm, CblasColMajor, toCblas(side), toCblas(fill), m, n,
                            t.alpha, t.a.start, lda, t.b.start, ldb, t.beta, t.c.start, ldc);
        else
          BLAS_CALL(c.type, symm, CblasColMajor, toCblas(side), toCblas(fill), m, n, t.alpha,
                    t.a.start, lda, t.b.start, ldb, t.beta, t.c.start, ldc);
      });
}

using RankUpdate = void (*)(Fill fill, Operation op, int k, const Terms &t);

void addSquare(Fill fill, Operation op, int k, const Terms &t) {
  if (t.c.hasRealDiagonal)
    BLAS_CALL_COMPLEX(t.c.type, herk, CblasColMajor, toCblas(fill), toCblas(op), t.c.rows, k,
                      t.alpha, t.a.start, t.a.ld, t.beta, t.c.start, t.c.ld);
  else
    BLAS_CALL(t.c.type, syrk, CblasColMajor, toCblas(fill), toCblas(op), t.c.rows, k, t.alpha,
              t.a.start, t.a.ld, t.beta, t.c.start, t.c.ld);
}

void addBothProducts(Fill fill, Operation op, int k, const Terms &t) {
  if (t.c.hasRealDiagonal)
    BLAS_CALL_COMPLEX(t.c.type, her2k, CblasColMajor, toCblas(fill), toCblas(op), t.c.rows, k,
                      t.alpha, t.a.start, t.a.ld, t.b.start, t.b.ld, t.beta, t.c.start, t.c.ld);
  else
    BLAS_CALL(t.c.type, syr2k, CblasColMajor, toCblas(fill), toCblas(op), t.c.rows, k, t.alpha,
              t.a.start, t.a.ld, t.b.start, t.b.ld, t.beta, t.c.start, t.c.ld);
}

/// CBLAS has no product that keeps to a triangle, so the whole is made aside.
void addOneProduct(Fill, Operation op, int, const Terms &t) {
  const Operation adjoint = t.c.hasRealDiagonal ? HIPBLAS_OP_C : HIPBLAS_OP_T;
  const Scratch product(t.c.type, t.c.rows, t.c.columns);
  multiply(op, op == HIPBLAS_OP_N ? adjoint : HIPBLAS_OP_N, t.alpha.value, t.a, t.b, 0, product);
  t.c.fill([&](int i, int j) {
    return product.get(i, j) + (t.beta.value == 0.0 ? 0 : t.beta.value * t.c.get(i, j));
  });
}

Status updateRank(Call call, RankUpdate update, bool isHermitian, Fill fill, Operation op, Size n,
                  Size k, Data alpha, Data a, Size lda, Data b, Size ldb, Data beta, Data c,
                  Size ldc) {
  const Operand left = operand(op, a, n, k, lda);
  const Operand right = operand(op, b, n, k, ldb);
  call.takes(fill, op).require(!isComplex(c.type) ||
                               op != (isHermitian ? HIPBLAS_OP_T : HIPBLAS_OP_C));
  call.require(n >= 0 && k >= 0 && lda >= left.shape.rows && ldb >= right.shape.rows && ldc >= n);
  const Scalar kept = call.skipIf(n == 0).scalar(beta);
  const Scalar scale = k == 0 ? Scalar() : call.scalar(alpha);
  const Operand result = Operand(c, n, n, ldc).triangle(fill).hermitian(isHermitian);
  return call.accumulate(scale, left, right, kept, result,
                         [=](const Terms &t) { update(fill, op, k, t); });
}

} // namespace

#define BLAS_SYMM(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Side side, Fill fill, Int m, Int n, const T *alpha,          \
              const T *a, Int lda, const T *b, Int ldb, const T *beta, T *c, Int ldc) {            \
    return symm({handle, __func__}, false, side, fill, m, n, alpha, a, lda, b, ldb, beta, c, ldc); \
  }
#define BLAS_HEMM(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Side side, Fill fill, Int m, Int n, const T *alpha,          \
              const T *a, Int lda, const T *b, Int ldb, const T *beta, T *c, Int ldc) {            \
    return symm({handle, __func__}, true, side, fill, m, n, alpha, a, lda, b, ldb, beta, c, ldc);  \
  }
#define BLAS_SYRK(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Fill fill, Operation op, Int n, Int k, const T *alpha,       \
              const T *a, Int lda, const T *beta, T *c, Int ldc) {                                 \
    return updateRank({handle, __func__}, addSquare, false, fill, op, n, k, alpha, a, lda, a, lda, \
                      beta, c, ldc);                                                               \
  }
#define BLAS_HERK(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Fill fill, Operation op, Int n, Int k, const Real *alpha,    \
              const T *a, Int lda, const Real *beta, T *c, Int ldc) {                              \
    return updateRank({handle, __func__}, addSquare, true, fill, op, n, k, alpha, a, lda, a, lda,  \
                      beta, c, ldc);                                                               \
  }
#define BLAS_SYR2K(NAME, Int, T, Real)                                                             \
  Status NAME(hipblasHandle_t handle, Fill fill, Operation op, Int n, Int k, const T *alpha,       \
              const T *a, Int lda, const T *b, Int ldb, const T *beta, T *c, Int ldc) {            \
    return updateRank({handle, __func__}, addBothProducts, false, fill, op, n, k, alpha, a, lda,   \
                      b, ldb, beta, c, ldc);                                                       \
  }
#define BLAS_HER2K(NAME, Int, T, Real)                                                             \
  Status NAME(hipblasHandle_t handle, Fill fill, Operation op, Int n, Int k, const T *alpha,       \
              const T *a, Int lda, const T *b, Int ldb, const Real *beta, T *c, Int ldc) {         \
    return updateRank({handle, __func__}, addBothProducts, true, fill, op, n, k, alpha, a, lda, b, \
                      ldb, beta, c, ldc);                                                          \
  }
#define BLAS_SYRKX(NAME, Int, T, Real)                                                             \
  Status NAME(hipblasHandle_t handle, Fill fill, Operation op, Int n, Int k, const T *alpha,       \
              const T *a, Int lda, const T *b, Int ldb, const T *beta, T *c, Int ldc) {            \
    return updateRank({handle, __func__}, addOneProduct, false, fill, op, n, k, alpha, a, lda, b,  \
                      ldb, beta, c, ldc);                                                          \
  }
#define BLAS_HERKX(NAME, Int, T, Real)                                                             \
  Status NAME(hipblasHandle_t handle, Fill fill, Operation op, Int n, Int k, const T *alpha,       \
              const T *a, Int lda, const T *b, Int ldb, const Real *beta, T *c, Int ldc) {         \
    return updateRank({handle, __func__}, addOneProduct, true, fill, op, n, k, alpha, a, lda, b,   \
                      ldb, beta, c, ldc);                                                          \
  }

extern "C" {
BLAS_ALL(BLAS_SYMM, symm)
BLAS_COMPLEX(BLAS_HEMM, hemm)
BLAS_ALL(BLAS_SYRK, syrk)
BLAS_COMPLEX(BLAS_HERK, herk)
BLAS_ALL(BLAS_SYR2K, syr2k)
BLAS_COMPLEX(BLAS_HER2K, her2k)
BLAS_ALL(BLAS_SYRKX, syrkx)
BLAS_COMPLEX(BLAS_HERKX, herkx)
}

} // namespace cu2hip::sim::blas
