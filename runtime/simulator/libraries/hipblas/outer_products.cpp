// Level 2: updates of a matrix by products of vectors.
#include "call.h"

namespace cu2hip::sim::blas {
namespace {

/// a += alpha f(x, y), after the checks of the enums. `y` may be left out.
Status addOuterProduct(Call &call, Data alpha, const Operand &x, const Operand &y, const Operand &a,
                       std::function<void(const Terms &)> compute) {
  const Matrix &shape = a.shape;
  call.require(shape.rows >= 0 && shape.columns >= 0 && x.shape.ld != 0 &&
               (y.shape.rows == 0 || y.shape.ld != 0) &&
               (shape.storage == Matrix::Storage::Packed || shape.ld >= std::max(shape.rows, 1)));
  const Scalar scale = call.skipIf(shape.isEmpty()).scalar(alpha);
  return call.accumulate(scale, x, y, {1}, a, std::move(compute));
}

Status ger(Call call, bool conjugates, Size m, Size n, Data alpha, Data x, Size incx, Data y,
           Size incy, Data a, Size lda) {
  return addOuterProduct(call, alpha, vector(x, m, incx), vector(y, n, incy), {a, m, n, lda},
                         [=](const Terms &t) {
                           if (conjugates)
                             BLAS_CALL_COMPLEX(a.type, gerc, CblasColMajor, m, n, t.alpha,
                                               t.a.start, incx, t.b.start, incy, t.c.start, lda);
                           else
                             BLAS_CALL_EITHER(a.type, ger, geru, CblasColMajor, m, n, t.alpha,
                                              t.a.start, incx, t.b.start, incy, t.c.start, lda);
                         });
}

// CBLAS has no complex symmetric updates by vectors, so here and in syr2 the vectors become
// matrices.
Status syr(Call call, bool isHermitian, Fill fill, Size n, Data alpha, Data x, Size incx, Data a,
           Size lda) {
  return addOuterProduct(call.takes(fill), alpha, vector(x, n, incx), {},
                         Operand(a, n, n, lda).triangle(fill), [=](const Terms &t) {
                           if (isComplex(a.type) && !isHermitian)
                             BLAS_CALL_COMPLEX(
                                 a.type, syrk, CblasColMajor, toCblas(fill), CblasTrans, n, 1,
                                 t.alpha, Scratch(a.type, t.a).start, 1, t.beta, t.c.start, lda);
                           else
                             BLAS_CALL_EITHER(a.type, syr, her, CblasColMajor, toCblas(fill), n,
                                              t.alpha, t.a.start, incx, t.c.start, lda);
                         });
}

Status syr2(Call call, bool isHermitian, Fill fill, Size n, Data alpha, Data x, Size incx, Data y,
            Size incy, Data a, Size lda) {
  return addOuterProduct(
      call.takes(fill), alpha, vector(x, n, incx), vector(y, n, incy),
      Operand(a, n, n, lda).triangle(fill), [=](const Terms &t) {
        if (isComplex(a.type) && !isHermitian)
          BLAS_CALL_COMPLEX(a.type, syr2k, CblasColMajor, toCblas(fill), CblasTrans, n, 1, t.alpha,
                            Scratch(a.type, t.a).start, 1, Scratch(a.type, t.b).start, 1, t.beta,
                            t.c.start, lda);
        else
          BLAS_CALL_EITHER(a.type, syr2, her2, CblasColMajor, toCblas(fill), n, t.alpha, t.a.start,
                           incx, t.b.start, incy, t.c.start, lda);
      });
}

Status hpr(Call call, Fill fill, Size n, Data alpha, Data x, Size incx, Data a) {
  return addOuterProduct(call.takes(fill), alpha, vector(x, n, incx), {},
                         Operand(a, n, n, n).packed().triangle(fill), [=](const Terms &t) {
                           BLAS_CALL_EITHER(a.type, spr, hpr, CblasColMajor, toCblas(fill), n,
                                            t.alpha, t.a.start, incx, t.c.start);
                         });
}

Status hpr2(Call call, Fill fill, Size n, Data alpha, Data x, Size incx, Data y, Size incy,
            Data a) {
  return addOuterProduct(call.takes(fill), alpha, vector(x, n, incx), vector(y, n, incy),
                         Operand(a, n, n, n).packed().triangle(fill), [=](const Terms &t) {
                           BLAS_CALL_EITHER(a.type, spr2, hpr2, CblasColMajor, toCblas(fill), n,
                                            t.alpha, t.a.start, incx, t.b.start, incy, t.c.start);
                         });
}

} // namespace

#define BLAS_GER(NAME, Int, T, Real)                                                               \
  Status NAME(hipblasHandle_t handle, Int m, Int n, const T *alpha, const T *x, Int incx,          \
              const T *y, Int incy, T *a, Int lda) {                                               \
    return ger({handle, __func__}, false, m, n, alpha, x, incx, y, incy, a, lda);                  \
  }
#define BLAS_GERC(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Int m, Int n, const T *alpha, const T *x, Int incx,          \
              const T *y, Int incy, T *a, Int lda) {                                               \
    return ger({handle, __func__}, true, m, n, alpha, x, incx, y, incy, a, lda);                   \
  }
#define BLAS_SYR(NAME, Int, T, Real)                                                               \
  Status NAME(hipblasHandle_t handle, Fill fill, Int n, const T *alpha, const T *x, Int incx,      \
              T *a, Int lda) {                                                                     \
    return syr({handle, __func__}, false, fill, n, alpha, x, incx, a, lda);                        \
  }
#define BLAS_HER(NAME, Int, T, Real)                                                               \
  Status NAME(hipblasHandle_t handle, Fill fill, Int n, const Real *alpha, const T *x, Int incx,   \
              T *a, Int lda) {                                                                     \
    return syr({handle, __func__}, true, fill, n, alpha, x, incx, a, lda);                         \
  }
#define BLAS_SYR2(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Fill fill, Int n, const T *alpha, const T *x, Int incx,      \
              const T *y, Int incy, T *a, Int lda) {                                               \
    return syr2({handle, __func__}, false, fill, n, alpha, x, incx, y, incy, a, lda);              \
  }
#define BLAS_HER2(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Fill fill, Int n, const T *alpha, const T *x, Int incx,      \
              const T *y, Int incy, T *a, Int lda) {                                               \
    return syr2({handle, __func__}, true, fill, n, alpha, x, incx, y, incy, a, lda);               \
  }
#define BLAS_HPR(NAME, Int, T, Real)                                                               \
  Status NAME(hipblasHandle_t handle, Fill fill, Int n, const Real *alpha, const T *x, Int incx,   \
              T *a) {                                                                              \
    return hpr({handle, __func__}, fill, n, alpha, x, incx, a);                                    \
  }
#define BLAS_HPR2(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Fill fill, Int n, const T *alpha, const T *x, Int incx,      \
              const T *y, Int incy, T *a) {                                                        \
    return hpr2({handle, __func__}, fill, n, alpha, x, incx, y, incy, a);                          \
  }

extern "C" {
BLAS_REAL(BLAS_GER, ger)
BLAS_COMPLEX(BLAS_GER, geru)
BLAS_COMPLEX(BLAS_GERC, gerc)
BLAS_ALL(BLAS_SYR, syr)
BLAS_COMPLEX(BLAS_HER, her)
BLAS_ALL(BLAS_SYR2, syr2)
BLAS_COMPLEX(BLAS_HER2, her2)
BLAS_REAL(BLAS_HPR, spr)
BLAS_COMPLEX(BLAS_HPR, hpr)
BLAS_REAL(BLAS_HPR2, spr2)
BLAS_COMPLEX(BLAS_HPR2, hpr2)
}

} // namespace cu2hip::sim::blas
