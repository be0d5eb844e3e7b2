// Level 1: the functions that make one number of vectors.
#include "call.h"

namespace cu2hip::sim::blas {
namespace {

using Measure = double (*)(const Matrix &x);

double sumOfMagnitudes(const Matrix &x) {
  return BLAS_SELECT(x.type, cblas_sasum, cblas_dasum, cblas_scasum, cblas_dzasum, x.columns,
                     x.start, x.ld);
}

double euclideanNorm(const Matrix &x) {
  if (!isNative(x.type))
    return euclideanNorm(Scratch(HIP_R_32F, x));
  return BLAS_SELECT(x.type, cblas_snrm2, cblas_dnrm2, cblas_scnrm2, cblas_dznrm2, x.columns,
                     x.start, x.ld);
}

double placeOfLargest(const Matrix &x) {
  return static_cast<double>(1 + BLAS_SELECT(x.type, cblas_isamax, cblas_idamax, cblas_icamax,
                                             cblas_izamax, x.columns, x.start, x.ld));
}

double placeOfSmallest(const Matrix &x) {
  return static_cast<double>(1 + BLAS_SELECT(x.type, cblas_isamin, cblas_idamin, cblas_icamin,
                                             cblas_izamin, x.columns, x.start, x.ld));
}

Status measure(Call call, Measure of, Size n, Data x, Size incx, Data result) {
  const bool isEmpty = n <= 0 || incx <= 0;
  return call.require(isEmpty || x.pointer).reduce(result, [=] {
    return isEmpty ? 0 : of(vector(x, n, incx).read());
  });
}

Number innerProduct(bool conjugates, const Matrix &x, const Matrix &y, hipDataType type) {
  if (x.type != type)
    return innerProduct(conjugates, Scratch(type, x), Scratch(type, y), type);
  if (type == HIP_R_32F)
    return cblas_sdot(x.columns, x.start, x.ld, y.start, y.ld);
  if (type == HIP_R_64F)
    return cblas_ddot(x.columns, x.start, x.ld, y.start, y.ld);
  const Scratch sum(type, 1, 1);
  if (conjugates)
    BLAS_CALL_COMPLEX(type, dotc_sub, x.columns, x.start, x.ld, y.start, y.ld, sum.start);
  else
    BLAS_CALL_COMPLEX(type, dotu_sub, x.columns, x.start, x.ld, y.start, y.ld, sum.start);
  return sum.get(0, 0);
}

Status dot(Call call, bool conjugates, Size n, Data x, Size incx, Data y, Size incy, Data result) {
  return call.require(n <= 0 || (x.pointer && y.pointer)).reduce(result, [=] {
    return n <= 0 ? 0
                  : innerProduct(conjugates, vector(x, n, incx).read(), vector(y, n, incy).read(),
                                 isNative(result.type) ? result.type : HIP_R_32F);
  });
}

Status dotEx(Call call, bool conjugates, Size n, Data x, Size incx, Data y, Size incy, Data result,
             hipDataType execution) {
  const bool isUniform = execution == x.type && (isNative(x.type) || x.type == HIP_R_16F);
  const bool isWidened = execution == HIP_R_32F && isHalfWidth(x.type);
  const bool isDoubled = x.type == HIP_R_32F && execution == HIP_R_64F && result.type == execution;
  call.require(x.type == y.type &&
                   (isDoubled || (result.type == x.type && (isUniform || isWidened))),
               HIPBLAS_STATUS_NOT_SUPPORTED);
  return dot(call, conjugates, n, x, incx, y, incy, result);
}

Status nrm2Ex(Call call, Size n, Data x, Size incx, Data result, hipDataType execution) {
  const bool isUniform = execution == result.type && isNative(x.type);
  const bool isWidened = execution == HIP_R_32F && isHalfWidth(x.type);
  call.require(result.type == realPart(x.type) && (isUniform || isWidened),
               HIPBLAS_STATUS_NOT_SUPPORTED);
  return measure(call, euclideanNorm, n, x, incx, result);
}

} // namespace

#define BLAS_ASUM(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Int n, const T *x, Int incx, Real *result) {                 \
    return measure({handle, __func__}, sumOfMagnitudes, n, x, incx, result);                       \
  }
#define BLAS_NRM2(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Int n, const T *x, Int incx, Real *result) {                 \
    return measure({handle, __func__}, euclideanNorm, n, x, incx, result);                         \
  }
#define BLAS_AMAX(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Int n, const T *x, Int incx, Int *result) {                  \
    return measure({handle, __func__}, placeOfLargest, n, x, incx, result);                        \
  }
#define BLAS_AMIN(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Int n, const T *x, Int incx, Int *result) {                  \
    return measure({handle, __func__}, placeOfSmallest, n, x, incx, result);                       \
  }
#define BLAS_DOT(NAME, Int, T, Real)                                                               \
  Status NAME(hipblasHandle_t handle, Int n, const T *x, Int incx, const T *y, Int incy,           \
              T *result) {                                                                         \
    return dot({handle, __func__}, false, n, x, incx, y, incy, result);                            \
  }
#define BLAS_DOTC(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Int n, const T *x, Int incx, const T *y, Int incy,           \
              T *result) {                                                                         \
    return dot({handle, __func__}, true, n, x, incx, y, incy, result);                             \
  }
#define BLAS_DOT_EX(NAME, Int, T, Real)                                                            \
  Status NAME(hipblasHandle_t handle, Int n, const T *x, hipDataType typeX, Int incx, const T *y,  \
              hipDataType typeY, Int incy, T *result, hipDataType typeResult,                      \
              hipDataType execution) {                                                             \
    return dotEx({handle, __func__}, false, n, {x, typeX}, incx, {y, typeY}, incy,                 \
                 {result, typeResult}, execution);                                                 \
  }
#define BLAS_DOTC_EX(NAME, Int, T, Real)                                                           \
  Status NAME(hipblasHandle_t handle, Int n, const T *x, hipDataType typeX, Int incx, const T *y,  \
              hipDataType typeY, Int incy, T *result, hipDataType typeResult,                      \
              hipDataType execution) {                                                             \
    return dotEx({handle, __func__}, true, n, {x, typeX}, incx, {y, typeY}, incy,                  \
                 {result, typeResult}, execution);                                                 \
  }
#define BLAS_NRM2_EX(NAME, Int, T, Real)                                                           \
  Status NAME(hipblasHandle_t handle, Int n, const T *x, hipDataType typeX, Int incx, T *result,   \
              hipDataType typeResult, hipDataType execution) {                                     \
    return nrm2Ex({handle, __func__}, n, {x, typeX}, incx, {result, typeResult}, execution);       \
  }
#define BLAS_MEASURES(X, x, T, Real)                                                               \
  BLAS_SIZES(BLAS_ASUM, X##asum, T, Real)                                                          \
  BLAS_SIZES(BLAS_NRM2, X##nrm2, T, Real)                                                          \
  BLAS_SIZES(BLAS_AMAX, I##x##amax, T, Real)                                                       \
  BLAS_SIZES(BLAS_AMIN, I##x##amin, T, Real)

extern "C" {
BLAS_MEASURES(S, s, float, float)
BLAS_MEASURES(D, d, double, double)
BLAS_MEASURES(Sc, c, hipComplex, float)
BLAS_MEASURES(Dz, z, hipDoubleComplex, double)
BLAS_REAL(BLAS_DOT, dot)
BLAS_SIZES(BLAS_DOT, Hdot, hipblasHalf, hipblasHalf)
BLAS_SIZES(BLAS_DOT, Bfdot, hipblasBfloat16, hipblasBfloat16)
BLAS_COMPLEX(BLAS_DOT, dotu)
BLAS_COMPLEX(BLAS_DOTC, dotc)
BLAS_SIZES(BLAS_DOT_EX, DotEx, void, void)
BLAS_SIZES(BLAS_DOTC_EX, DotcEx, void, void)
BLAS_SIZES(BLAS_NRM2_EX, Nrm2Ex, void, void)
}

} // namespace cu2hip::sim::blas
