// Level 1: Givens rotations, plain and modified.
#include "call.h"

#include <array>

namespace cu2hip::sim::blas {
namespace {

// CBLAS has no rotation with a complex sine, nor of 16-bit vectors.
Status rot(Call call, Size n, Data x, Size incx, Data y, Size incy, Data c, Data s) {
  const Scalar cosine = call.skipIf(n <= 0).require(x.pointer && y.pointer).scalar(c);
  const Scalar sine = call.scalar(s);
  return call.run([=](int) {
    const double along = cosine.get().real();
    const Number across = sine.get();
    const Matrix first = vector(x, n, incx).updated();
    const Matrix second = vector(y, n, incy).updated();
    for (int i = 0; i < n; ++i) {
      const Number u = first.get(0, i);
      const Number v = second.get(0, i);
      first.set(0, i, along * u + across * v);
      second.set(0, i, along * v - std::conj(across) * u);
    }
  });
}

Status rotEx(Call call, Size n, Data x, Size incx, Data y, Size incy, Data c, Data s,
             hipDataType execution) {
  const bool isUniform = execution == x.type && isNative(x.type);
  const bool isWidened = execution == HIP_R_32F && isHalfWidth(x.type);
  call.skipIf(n <= 0).require(x.type == y.type && (isUniform || isWidened) &&
                                  (c.type == x.type || c.type == realPart(x.type)),
                              HIPBLAS_STATUS_NOT_SUPPORTED);
  return rot(call, n, x, incx, y, incy, c, s);
}

Status rotg(Call call, Data a, Data b, Data c, Data s) {
  call.require(a.pointer && b.pointer && c.pointer && s.pointer);
  return call.runOnScalars([=](bool isOnDevice) {
    if (isOnDevice) {
      vector(a, 1, 1).updated();
      if (const Matrix second = vector(b, 1, 1).read(); !isComplex(b.type))
        second.declareWrite();
      vector(c, 1, 1).written();
      vector(s, 1, 1).written();
    }
    BLAS_CALL(a.type, rotg, Address(a.pointer), Address(b.pointer), Address(c.pointer),
              Address(s.pointer));
  });
}

/// The entries after a modified rotation's flag that are stored. The flag implies the others.
template <class T> Operand storedEntries(const T *rotation, T flag) {
  if (flag == -2)
    return {};
  if (flag < 0)
    return vector(rotation + 1, 4, 1);
  return flag == 0 ? vector(rotation + 2, 2, 1) : vector(rotation + 1, 2, 3);
}

template <class T>
Status rotm(Call call, Size n, T *x, Size incx, T *y, Size incy, const T *rotation) {
  std::array<T, 5> copied = {};
  const bool isOnHost = call.takesHostScalars();
  if (!call.skipIf(n <= 0).require(rotation).hasEnded() && isOnHost)
    std::copy_n(rotation, copied.size(), copied.begin());
  return call.skipIf(copied[0] == -2).require(x && y).run([=](int) {
    const T *entries = isOnHost ? copied.data() : rotation;
    if (!isOnHost) {
      vector(rotation, 1, 1).read();
      storedEntries(rotation, *rotation).read();
    }
    if (*entries == -2)
      return;
    vector(x, n, incx).updated();
    vector(y, n, incy).updated();
    if constexpr (std::is_same_v<T, float>)
      cblas_srotm(n, x, incx, y, incy, entries);
    else
      cblas_drotm(n, x, incx, y, incy, entries);
  });
}

template <class T> Status rotmg(Call call, T *d1, T *d2, T *x, const T *y, T *rotation) {
  return call.require(d1 && d2 && x && y && rotation).runOnScalars([=](bool isOnDevice) {
    if (isOnDevice) {
      for (T *value : {d1, d2, x})
        vector(value, 1, 1).updated();
      vector(y, 1, 1).read();
    }
    std::array<T, 5> made = {};
    if constexpr (std::is_same_v<T, float>)
      cblas_srotmg(d1, d2, x, *y, made.data());
    else
      cblas_drotmg(d1, d2, x, *y, made.data());
    const Matrix entries = storedEntries(rotation, made[0]).member(0);
    if (isOnDevice) {
      vector(rotation, 1, 1).written();
      entries.declareWrite();
    }
    *rotation = made[0];
    entries.copyFrom(storedEntries(made.data(), made[0]).member(0));
  });
}

} // namespace

#define BLAS_ROT(NAME, Int, T, Real)                                                               \
  Status NAME(hipblasHandle_t handle, Int n, T *x, Int incx, T *y, Int incy, const Real *c,        \
              const T *s) {                                                                        \
    return rot({handle, __func__}, n, x, incx, y, incy, c, s);                                     \
  }
#define BLAS_ROT_BY_REALS(NAME, Int, T, Real)                                                      \
  Status NAME(hipblasHandle_t handle, Int n, T *x, Int incx, T *y, Int incy, const Real *c,        \
              const Real *s) {                                                                     \
    return rot({handle, __func__}, n, x, incx, y, incy, c, s);                                     \
  }
#define BLAS_ROT_EX(NAME, Int, T, Real)                                                            \
  Status NAME(hipblasHandle_t handle, Int n, T *x, hipDataType typeX, Int incx, T *y,              \
              hipDataType typeY, Int incy, const T *c, const T *s, hipDataType type,               \
              hipDataType execution) {                                                             \
    return rotEx({handle, __func__}, n, {x, typeX}, incx, {y, typeY}, incy, {c, type}, {s, type},  \
                 execution);                                                                       \
  }
#define BLAS_ROTG(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, T *a, T *b, Real *c, T *s) {                                 \
    return rotg({handle, __func__}, a, b, c, s);                                                   \
  }
#define BLAS_ROTM(NAME, Int, T, Real)                                                              \
  Status NAME(hipblasHandle_t handle, Int n, T *x, Int incx, T *y, Int incy, const T *rotation) {  \
    return rotm({handle, __func__}, n, x, incx, y, incy, rotation);                                \
  }
#define BLAS_ROTMG(NAME, Int, T, Real)                                                             \
  Status NAME(hipblasHandle_t handle, T *d1, T *d2, T *x, const T *y, T *rotation) {               \
    return rotmg({handle, __func__}, d1, d2, x, y, rotation);                                      \
  }

extern "C" {
BLAS_ALL(BLAS_ROT, rot)
BLAS_SIZES(BLAS_ROT_BY_REALS, Csrot, hipComplex, float)
BLAS_SIZES(BLAS_ROT_BY_REALS, Zdrot, hipDoubleComplex, double)
BLAS_SIZES(BLAS_ROT_EX, RotEx, void, void)
BLAS_ALL(BLAS_ROTG, rotg)
BLAS_REAL(BLAS_ROTM, rotm)
BLAS_REAL(BLAS_ROTMG, rotmg)
}

} // namespace cu2hip::sim::blas
