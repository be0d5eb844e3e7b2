/* The functions of cuBLAS that take their types as arguments, through hipBLAS's typed ones. For C
 * and C++. Each takes the arguments of the cuBLAS function that it is named after, and returns
 * NOT_SUPPORTED for types that hipBLAS has no function for. */
#pragma once

#include "blas.h"

/* CALL(letter, the letters for a real result, small letter, element, its real part), if `agree`. */
#define CU2HIP_TYPED(type, agree, CALL)                                                            \
  (!(agree)            ? HIPBLAS_STATUS_NOT_SUPPORTED                                              \
   : type == HIP_R_32F ? CALL(S, S, s, float, float)                                               \
   : type == HIP_R_64F ? CALL(D, D, d, double, double)                                             \
   : type == HIP_C_32F ? CALL(C, Sc, c, hipComplex, float)                                         \
   : type == HIP_C_64F ? CALL(Z, Dz, z, hipDoubleComplex, double)                                  \
                       : HIPBLAS_STATUS_NOT_SUPPORTED)
#define CU2HIP_REAL(type, agree, CALL)                                                             \
  (!(agree)            ? HIPBLAS_STATUS_NOT_SUPPORTED                                              \
   : type == HIP_R_32F ? CALL(S, float)                                                            \
   : type == HIP_R_64F ? CALL(D, double)                                                           \
                       : HIPBLAS_STATUS_NOT_SUPPORTED)

static inline hipDataType cu2hipDetailRealPart(hipDataType type) {
  return type == HIP_C_32F ? HIP_R_32F : type == HIP_C_64F ? HIP_R_64F : type;
}

static inline hipblasStatus_t cu2hipblasRotgEx(hipblasHandle_t handle, void *a, void *b,
                                               hipDataType type, void *c, void *s,
                                               hipDataType typeOfRotation, hipDataType compute) {
#define CU2HIP_CALL(X, Xr, x, T, Real) hipblas##X##rotg(handle, (T *)a, (T *)b, (Real *)c, (T *)s)
  return CU2HIP_TYPED(type, typeOfRotation == type && compute == type, CU2HIP_CALL);
#undef CU2HIP_CALL
}

static inline hipblasStatus_t cu2hipblasRotmgEx(hipblasHandle_t handle, void *d1, hipDataType type,
                                                void *d2, hipDataType typeD2, void *x,
                                                hipDataType typeX, const void *y, hipDataType typeY,
                                                void *h, hipDataType typeH, hipDataType compute) {
#define CU2HIP_CALL(X, T) hipblas##X##rotmg(handle, (T *)d1, (T *)d2, (T *)x, (const T *)y, (T *)h)
  return CU2HIP_REAL(
      type, typeD2 == type && typeX == type && typeY == type && typeH == type && compute == type,
      CU2HIP_CALL);
#undef CU2HIP_CALL
}

/* The bytes of a product's alpha. */
static inline size_t cu2hipDetailScaleSize(hipblasComputeType_t compute, hipDataType result) {
  const size_t part = compute == HIPBLAS_COMPUTE_16F ? 2 : compute == HIPBLAS_COMPUTE_64F ? 8 : 4;
  return cu2hipDetailRealPart(result) == result ? part : 2 * part;
}

/* The rest comes with sizes of 32 bits and of 64. */
#define CU2HIP_SIZED(name) name
#define CU2HIP_SIZE int
#include "detail/blas_generic_sized.h"
#undef CU2HIP_SIZED
#undef CU2HIP_SIZE

#if hipblasVersionMajor * 100 + hipblasVersionMinor >= 203
#define CU2HIP_SIZED(name) name##_64
#define CU2HIP_SIZE int64_t
#include "detail/blas_generic_sized.h"
#undef CU2HIP_SIZED
#undef CU2HIP_SIZE
#endif

#undef CU2HIP_TYPED
#undef CU2HIP_REAL
