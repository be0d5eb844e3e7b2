// Level 1: the functions that change vectors.
#include "call.h"

namespace cu2hip::sim::blas {
namespace {

Status axpy(Call call, Size n, Data alpha, Data x, Size incx, Data y, Size incy) {
  const Scalar scale = call.skipIf(n <= 0).scalar(alpha);
  return call.accumulate(
      scale, vector(x, n, incx), {}, {1}, vector(y, n, incy), [=](const Terms &t) {
        if (isNative(y.type))
          BLAS_CALL(y.type, axpy, n, t.alpha, t.a.start, incx, t.c.start, incy);
        else
          t.c.fill([&](int, int i) { return t.alpha.value * t.a.get(0, i) + t.c.get(0, i); });
      });
}

// Not by CBLAS, in some versions of which a factor of 0 clears a NaN.
Status scal(Call call, Size n, Data alpha, Data x, Size incx) {
  const Scalar scale = call.skipIf(n <= 0 || incx <= 0).require(x.pointer).scalar(alpha);
  return call.skipIf(scale.is(1)).run([=](int) {
    const Number factor = scale.get();
    const Matrix values = vector(x, n, incx).updated();
    values.fill([&](int, int i) {
      return isComplex(alpha.type) ? factor * values.get(0, i) : factor.real() * values.get(0, i);
    });
  });
}

Status copy(Call call, Size n, Data x, Size incx, Data y, Size incy) {
  return call.skipIf(n <= 0).require(x.pointer && y.pointer).run([=](int member) {
    const Matrix from = vector(x, n, incx).read(member);
    const Matrix to = vector(y, n, incy).written(member);
    BLAS_CALL(x.type, copy, n, from.start, incx, to.start, incy);
  });
}

Status exchange(Call call, Size n, Data x, Size incx, Data y, Size incy) {
  return call.skipIf(n <= 0).require(x.pointer && y.pointer).run([=](int) {
    const Matrix first = vector(x, n, incx).updated();
    const Matrix second = vector(y, n, incy).updated();
    BLAS_CALL(x.type, swap, n, first.start, incx, second.start, incy);
  });
}

Status axpyEx(Call call, Size n, Data alpha, Data x, Size incx, Data y, Size incy,
              hipDataType execution) {
  const bool isUniform = execution == x.type && (isNative(x.type) || x.type == HIP_R_16F);
  const bool isWidened = execution == HIP_R_32F && isHalfWidth(x.type);
  call.skipIf(n <= 0).require(x.type == y.type && (isUniform || isWidened) &&
                                  (alpha.type == x.type || alpha.type == execution),
                              HIPBLAS_STATUS_NOT_SUPPORTED);
  return axpy(call, n, alpha, x, incx, y, incy);
}

Status scalEx(Call call, Size n, Data alpha, Data x, Size incx, hipDataType execution) {
  const bool isUniform = execution == x.type && (isNative(x.type) || x.type == HIP_R_16F);
  const bool isWidened = execution == HIP_R_32F && isHalfWidth(x.type);
  call.skipIf(n <= 0 || incx <= 0)
      .require((isUniform || isWidened) &&
                   (alpha.type == x.type || alpha.type == realPart(execution)),
               HIPBLAS_STATUS_NOT_SUPPORTED);
  return scal(call, n, alpha, x, incx);
}

} // namespace

#define BLAS_AXPY(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Int n, const T *alpha, const T *x, Int incx, T *y,           \
              Int incy) {                                                                          \
    return axpy({handle, __func__}, n, alpha, x, incx, y, incy);                                   \
  }
#define BLAS_SCAL(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Int n, const Real *alpha, T *x, Int incx) {                  \
    return scal({handle, __func__}, n, alpha, x, incx);                                            \
  }
#define BLAS_COPY(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Int n, const T *x, Int incx, T *y, Int incy) {               \
    return copy({handle, __func__}, n, x, incx, y, incy);                                          \
  }
#define BLAS_COPY_BATCHED(NAME, Int, T, Real)                                                      \
  Status NAME(hipblasHandle_t handle, Int n, const T *const x[], Int incx, T *const y[], Int incy, \
              Int count) {                                                                         \
    return copy({handle, __func__, std::max<Int>(count, 0)}, n, x, incx, y, incy);                 \
  }
#define BLAS_SWAP(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Int n, T *x, Int incx, T *y, Int incy) {                     \
    return exchange({handle, __func__}, n, x, incx, y, incy);                                      \
  }
#define BLAS_AXPY_EX(NAME, Int, T, Real)                                                           \
  Status NAME(hipblasHandle_t handle, Int n, const T *alpha, hipDataType typeAlpha, const T *x,    \
              hipDataType typeX, Int incx, T *y, hipDataType typeY, Int incy,                      \
              hipDataType execution) {                                                             \
    return axpyEx({handle, __func__}, n, {alpha, typeAlpha}, {x, typeX}, incx, {y, typeY}, incy,   \
                  execution);                                                                      \
  }
#define BLAS_SCAL_EX(NAME, Int, T, Real)                                                           \
  Status NAME(hipblasHandle_t handle, Int n, const T *alpha, hipDataType typeAlpha, T *x,          \
              hipDataType typeX, Int incx, hipDataType execution) {                                \
    return scalEx({handle, __func__}, n, {alpha, typeAlpha}, {x, typeX}, incx, execution);         \
  }

extern "C" {
BLAS_ALL(BLAS_AXPY, axpy)
BLAS_SIZES(BLAS_AXPY, Haxpy, hipblasHalf, hipblasHalf)
BLAS_REAL(BLAS_SCAL, scal)
BLAS_SIZES(BLAS_SCAL, Cscal, hipComplex, hipComplex)
BLAS_SIZES(BLAS_SCAL, Zscal, hipDoubleComplex, hipDoubleComplex)
BLAS_SIZES(BLAS_SCAL, Csscal, hipComplex, float)
BLAS_SIZES(BLAS_SCAL, Zdscal, hipDoubleComplex, double)
BLAS_ALL(BLAS_COPY, copy)
BLAS_ALL(BLAS_COPY_BATCHED, copyBatched)
BLAS_ALL(BLAS_SWAP, swap)
BLAS_SIZES(BLAS_AXPY_EX, AxpyEx, void, void)
BLAS_SIZES(BLAS_SCAL_EX, ScalEx, void, void)
}

} // namespace cu2hip::sim::blas
