// Levels 2 and 3: products with a triangular matrix, solutions, and its inverse.
#include "call.h"

namespace cu2hip::sim::blas {
namespace {

struct Triangle {
  Fill fill;
  Operation op;
  Diagonal diagonal;
};

enum class Use { Multiply, Solve };

#define BLAS_CALL_TRIANGULAR(use, type, product, solution, ...)                                    \
  ((use) == Use::Multiply ? BLAS_CALL(type, product, CblasColMajor, __VA_ARGS__)                   \
                          : BLAS_CALL(type, solution, CblasColMajor, __VA_ARGS__))

/// Replaces `x`, after the checks of the matrix's storage.
Status applyToVector(Call &call, Triangle form, const Operand &a, Data x, Size incx,
                     std::function<void(Address a, Address x)> compute) {
  const int n = a.shape.rows;
  call.takes(form.fill, form.op, form.diagonal).require(n >= 0 && incx != 0);
  call.skipIf(n == 0).require(a.data.pointer && x.pointer);
  return call.run([=, compute = std::move(compute)](int) {
    const Matrix triangle = a.triangle(form.fill, form.diagonal).read();
    compute(triangle.start, vector(x, n, incx).updated().start);
  });
}

Status applyFull(Call call, Use use, Triangle form, Size n, Data a, Size lda, Data x, Size incx) {
  call.require(lda >= n && lda >= 1);
  return applyToVector(call, form, {a, n, n, lda}, x, incx, [=](Address matrix, Address values) {
    BLAS_CALL_TRIANGULAR(use, a.type, trmv, trsv, toCblas(form.fill), toCblas(form.op),
                         toCblas(form.diagonal), n, matrix, lda, values, incx);
  });
}

Status applyBanded(Call call, Use use, Triangle form, Size n, Size k, Data a, Size lda, Data x,
                   Size incx) {
  call.require(k >= 0 && lda > k);
  return applyToVector(
      call, form, Operand(a, n, n, lda).band(k, k), x, incx, [=](Address matrix, Address values) {
        BLAS_CALL_TRIANGULAR(use, a.type, tbmv, tbsv, toCblas(form.fill), toCblas(form.op),
                             toCblas(form.diagonal), n, k, matrix, lda, values, incx);
      });
}

Status applyPacked(Call call, Use use, Triangle form, Size n, Data a, Data x, Size incx) {
  return applyToVector(
      call, form, Operand(a, n, n, n).packed(), x, incx, [=](Address matrix, Address values) {
        BLAS_CALL_TRIANGULAR(use, a.type, tpmv, tpsv, toCblas(form.fill), toCblas(form.op),
                             toCblas(form.diagonal), n, matrix, values, incx);
      });
}

void applyInPlace(Use use, Side side, Triangle form, const Factor &alpha, const Matrix &a,
                  const Matrix &b) {
  BLAS_CALL_TRIANGULAR(use, a.type, trmm, trsm, toCblas(side), toCblas(form.fill), toCblas(form.op),
                       toCblas(form.diagonal), b.rows, b.columns, alpha, a.start, a.ld, b.start,
                       b.ld);
}

/// The result goes to `c`, which may be `b`.
Status applyToMatrix(Call call, Use use, Side side, Triangle form, Size m, Size n, Data alpha,
                     Data a, Size lda, Data b, Size ldb, Data c, Size ldc) {
  const int order = side == HIPBLAS_SIDE_LEFT ? m : n;
  call.takes(side, form.fill, form.op, form.diagonal);
  call.require(m >= 0 && n >= 0 && lda >= order && ldb >= m && ldc >= m).skipIf(m == 0 || n == 0);
  const Scalar scale =
      call.require(c.pointer && (b.pointer != c.pointer || ldb == ldc)).scalar(alpha);
  const Operand triangle = Operand(a, order, order, lda).triangle(form.fill, form.diagonal);
  return call.accumulate(scale, triangle, {b, m, n, ldb}, {0}, {c, m, n, ldc}, [=](const Terms &t) {
    if (t.b.start.bytes != t.c.start.bytes)
      t.c.copyFrom(t.b);
    applyInPlace(use, side, form, t.alpha, t.a, t.c);
  });
}

// rocBLAS writes the whole square, with zeros in the other triangle.
Status trtri(Call call, Fill fill, Diagonal diagonal, Size n, Data a, Size lda, Data inverse,
             Size ld) {
  call.takes(fill, diagonal).require(n >= 0 && lda >= n && ld >= n).skipIf(n == 0);
  return call.require(a.pointer && inverse.pointer).run([=](int) {
    const Scratch solution(a.type, n, n);
    solution.fill([](int i, int j) { return i == j; });
    applyInPlace(Use::Solve, HIPBLAS_SIDE_LEFT, {fill, HIPBLAS_OP_N, diagonal}, {a.type, 1},
                 Operand(a, n, n, lda).triangle(fill, diagonal).read(), solution);
    Operand(inverse, n, n, ld).written().copyFrom(solution);
  });
}

} // namespace

#define BLAS_TRMV(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Fill fill, Operation op, Diagonal diagonal, Int n,           \
              const T *a, Int lda, T *x, Int incx) {                                               \
    return applyFull({handle, __func__}, Use::Multiply, {fill, op, diagonal}, n, a, lda, x, incx); \
  }
#define BLAS_TRSV(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Fill fill, Operation op, Diagonal diagonal, Int n,           \
              const T *a, Int lda, T *x, Int incx) {                                               \
    return applyFull({handle, __func__}, Use::Solve, {fill, op, diagonal}, n, a, lda, x, incx);    \
  }
#define BLAS_TBMV(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Fill fill, Operation op, Diagonal diagonal, Int n, Int k,    \
              const T *a, Int lda, T *x, Int incx) {                                               \
    return applyBanded({handle, __func__}, Use::Multiply, {fill, op, diagonal}, n, k, a, lda, x,   \
                       incx);                                                                      \
  }
#define BLAS_TBSV(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Fill fill, Operation op, Diagonal diagonal, Int n, Int k,    \
              const T *a, Int lda, T *x, Int incx) {                                               \
    return applyBanded({handle, __func__}, Use::Solve, {fill, op, diagonal}, n, k, a, lda, x,      \
                       incx);                                                                      \
  }
#define BLAS_TPMV(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Fill fill, Operation op, Diagonal diagonal, Int n,           \
              const T *a, T *x, Int incx) {                                                        \
    return applyPacked({handle, __func__}, Use::Multiply, {fill, op, diagonal}, n, a, x, incx);    \
  }
#define BLAS_TPSV(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Fill fill, Operation op, Diagonal diagonal, Int n,           \
              const T *a, T *x, Int incx) {                                                        \
    return applyPacked({handle, __func__}, Use::Solve, {fill, op, diagonal}, n, a, x, incx);       \
  }
#define BLAS_TRMM(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Side side, Fill fill, Operation op, Diagonal diagonal,       \
              Int m, Int n, const T *alpha, const T *a, Int lda, const T *b, Int ldb, T *c,        \
              Int ldc) {                                                                           \
    return applyToMatrix({handle, __func__}, Use::Multiply, side, {fill, op, diagonal}, m, n,      \
                         alpha, a, lda, b, ldb, c, ldc);                                           \
  }
#define BLAS_TRSM(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Side side, Fill fill, Operation op, Diagonal diagonal,       \
              Int m, Int n, const T *alpha, const T *a, Int lda, T *b, Int ldb) {                  \
    return applyToMatrix({handle, __func__}, Use::Solve, side, {fill, op, diagonal}, m, n, alpha,  \
                         a, lda, b, ldb, b, ldb);                                                  \
  }
#define BLAS_TRSM_BATCHED(NAME, Int, T, Real)                                                      \
  Status NAME(hipblasHandle_t handle, Side side, Fill fill, Operation op, Diagonal diagonal,       \
              Int m, Int n, const T *alpha, const T *const a[], Int lda, T *const b[], Int ldb,    \
              Int count) {                                                                         \
    return applyToMatrix({handle, __func__, count}, Use::Solve, side, {fill, op, diagonal}, m, n,  \
                         alpha, a, lda, b, ldb, b, ldb);                                           \
  }
#define BLAS_TRSM_STRIDED(NAME, Int, T, Real)                                                      \
  Status NAME(hipblasHandle_t handle, Side side, Fill fill, Operation op, Diagonal diagonal,       \
              Int m, Int n, const T *alpha, const T *a, Int lda, hipblasStride strideA, T *b,      \
              Int ldb, hipblasStride strideB, Int count) {                                         \
    return applyToMatrix({handle, __func__, count}, Use::Solve, side, {fill, op, diagonal}, m, n,  \
                         alpha, {a, strideA}, lda, {b, strideB}, ldb, {b, strideB}, ldb);          \
  }
#define BLAS_TRTRI(NAME, Int, T, Real)                                                             \
  Status NAME(hipblasHandle_t handle, Fill fill, Diagonal diagonal, Int n, const T *a, Int lda,    \
              T *inverse, Int ld) {                                                                \
    return trtri({handle, __func__}, fill, diagonal, n, a, lda, inverse, ld);                      \
  }

extern "C" {
BLAS_ALL(BLAS_TRMV, trmv)
BLAS_ALL(BLAS_TRSV, trsv)
BLAS_ALL(BLAS_TBMV, tbmv)
BLAS_ALL(BLAS_TBSV, tbsv)
BLAS_ALL(BLAS_TPMV, tpmv)
BLAS_ALL(BLAS_TPSV, tpsv)
BLAS_ALL(BLAS_TRMM, trmm)
BLAS_ALL(BLAS_TRSM, trsm)
BLAS_ALL(BLAS_TRSM_BATCHED, trsmBatched)
BLAS_ALL(BLAS_TRSM_STRIDED, trsmStridedBatched)
BLAS_ALL_32(BLAS_TRTRI, trtri)
}

} // namespace cu2hip::sim::blas
