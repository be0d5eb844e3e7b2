/* cuBLAS's first API, that of cublas.h, over hipBLAS. It has no handles, takes scalars by value and
 * options as letters, and keeps a status until it is asked for. For C and C++. */
#pragma once

#include "blas.h"
#include "detail/state/program_wide.h"

#include <hip/hip_runtime_api.h>
#include <string.h>

typedef struct cu2hipblasLegacyState {
  /* By device. */
  hipblasHandle_t handles[64];
  hipStream_t stream;
  hipblasStatus_t status;
} cu2hipblasLegacyState;

/* One for the whole program. */
CU2HIP_PROGRAM_WIDE cu2hipblasLegacyState cu2hipblasLegacy;

/* Null, which hipBLAS refuses, if there can be none. */
static inline hipblasHandle_t cu2hipDetailLegacyHandle(void) {
  int device = 0;
  hipblasHandle_t *handle;
  if (hipGetDevice(&device) != hipSuccess ||
      (size_t)device >= sizeof cu2hipblasLegacy.handles / sizeof *handle)
    return NULL;
  handle = &cu2hipblasLegacy.handles[device];
  if (!*handle && hipblasCreate(handle) != HIPBLAS_STATUS_SUCCESS)
    return *handle = NULL;
  return hipblasSetStream(*handle, cu2hipblasLegacy.stream) == HIPBLAS_STATUS_SUCCESS ? *handle
                                                                                      : NULL;
}

static inline hipblasStatus_t cu2hipblasInit(void) {
  return cu2hipDetailLegacyHandle() ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_NOT_INITIALIZED;
}

static inline hipblasStatus_t cu2hipblasShutdown(void) {
  size_t device;
  for (device = 0; device < sizeof cu2hipblasLegacy.handles / sizeof(hipblasHandle_t); ++device)
    if (cu2hipblasLegacy.handles[device])
      hipblasDestroy(cu2hipblasLegacy.handles[device]);
  memset(&cu2hipblasLegacy, 0, sizeof cu2hipblasLegacy);
  return HIPBLAS_STATUS_SUCCESS;
}

static inline hipblasStatus_t cu2hipblasGetError(void) {
  const hipblasStatus_t status = cu2hipblasLegacy.status;
  cu2hipblasLegacy.status = HIPBLAS_STATUS_SUCCESS;
  return status;
}

static inline hipblasStatus_t cu2hipblasAlloc(int count, int size, void **memory) {
  if (count <= 0 || size <= 0)
    return HIPBLAS_STATUS_INVALID_VALUE;
  return hipMalloc(memory, (size_t)count * (size_t)size) == hipSuccess
             ? HIPBLAS_STATUS_SUCCESS
             : HIPBLAS_STATUS_ALLOC_FAILED;
}

static inline hipblasStatus_t cu2hipblasFree(void *memory) {
  return hipFree(memory) == hipSuccess ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INTERNAL_ERROR;
}

static inline hipblasStatus_t cu2hipblasSetKernelStream(hipStream_t stream) {
  cu2hipblasLegacy.stream = stream;
  return HIPBLAS_STATUS_SUCCESS;
}

static inline void cu2hipDetailKeepStatus(hipblasStatus_t status) {
  if (status != HIPBLAS_STATUS_SUCCESS)
    cu2hipblasLegacy.status =
        status == HIPBLAS_STATUS_INVALID_ENUM ? HIPBLAS_STATUS_INVALID_VALUE : status;
}

/* Another letter gives 0, which is none of hipBLAS's values. */
#define CU2HIP_LETTERS(Type, name, one, first, two, second)                                        \
  static inline Type name(char letter) {                                                           \
    letter = (char)(letter & ~' ');                                                                \
    return letter == one ? first : letter == two ? second : (Type)0;                               \
  }
CU2HIP_LETTERS(hipblasOperation_t, cu2hipDetailRealOperation, 'N', HIPBLAS_OP_N, 'T', HIPBLAS_OP_T)
CU2HIP_LETTERS(hipblasFillMode_t, cu2hipDetailFill, 'U', HIPBLAS_FILL_MODE_UPPER, 'L',
               HIPBLAS_FILL_MODE_LOWER)
CU2HIP_LETTERS(hipblasDiagType_t, cu2hipDetailDiagonal, 'U', HIPBLAS_DIAG_UNIT, 'N',
               HIPBLAS_DIAG_NON_UNIT)
CU2HIP_LETTERS(hipblasSideMode_t, cu2hipDetailSide, 'L', HIPBLAS_SIDE_LEFT, 'R', HIPBLAS_SIDE_RIGHT)
#undef CU2HIP_LETTERS

static inline hipblasOperation_t cu2hipDetailOperation(char letter) {
  return letter == 'C' || letter == 'c' ? HIPBLAS_OP_C : cu2hipDetailRealOperation(letter);
}

/* C++ gets overloads of hipBLAS's functions, and C macros in their place. */
#ifdef __cplusplus
#define CU2HIP_LEGACY(name) hipblas##name
extern "C++" {
#else
#define CU2HIP_LEGACY(name) cu2hipblas##name##Legacy
#endif

#define CU2HIP_ACTION(name, parameters, ...)                                                       \
  static inline void CU2HIP_LEGACY(name) parameters {                                              \
    cu2hipDetailKeepStatus(hipblas##name(cu2hipDetailLegacyHandle(), __VA_ARGS__));                \
  }
#define CU2HIP_QUERY(Result, name, parameters, ...)                                                \
  static inline Result CU2HIP_LEGACY(name) parameters {                                            \
    Result result;                                                                                 \
    memset((void *)&result, 0, sizeof result);                                                     \
    cu2hipDetailKeepStatus(hipblas##name(cu2hipDetailLegacyHandle(), __VA_ARGS__, &result));       \
    return result;                                                                                 \
  }

/* P and p are the letter of the element type T. R is its real type, r the letter of that, and N the
 * letters of a norm. */
/* clang-format off */
#define CU2HIP_FOR_EVERY_TYPE(P, p, N, T, R) \
  CU2HIP_ACTION(P##scal, (int n, T alpha, T *x, int incx), n, &alpha, x, incx) \
  CU2HIP_ACTION(P##axpy, (int n, T alpha, const T *x, int incx, T *y, int incy), n, &alpha, x, incx, y, incy) \
  CU2HIP_ACTION(P##copy, (int n, const T *x, int incx, T *y, int incy), n, x, incx, y, incy) \
  CU2HIP_ACTION(P##swap, (int n, T *x, int incx, T *y, int incy), n, x, incx, y, incy) \
  CU2HIP_ACTION(P##rot, (int n, T *x, int incx, T *y, int incy, R c, T s), n, x, incx, y, incy, &c, &s) \
  CU2HIP_ACTION(P##gemv, (char op, int m, int n, T alpha, const T *a, int lda, const T *x, int incx, T beta, T *y, int incy), cu2hipDetailOperation(op), m, n, &alpha, a, lda, x, incx, &beta, y, incy) \
  CU2HIP_ACTION(P##gbmv, (char op, int m, int n, int kl, int ku, T alpha, const T *a, int lda, const T *x, int incx, T beta, T *y, int incy), cu2hipDetailOperation(op), m, n, kl, ku, &alpha, a, lda, x, incx, &beta, y, incy) \
  CU2HIP_ACTION(P##trmv, (char uplo, char op, char diag, int n, const T *a, int lda, T *x, int incx), cu2hipDetailFill(uplo), cu2hipDetailOperation(op), cu2hipDetailDiagonal(diag), n, a, lda, x, incx) \
  CU2HIP_ACTION(P##trsv, (char uplo, char op, char diag, int n, const T *a, int lda, T *x, int incx), cu2hipDetailFill(uplo), cu2hipDetailOperation(op), cu2hipDetailDiagonal(diag), n, a, lda, x, incx) \
  CU2HIP_ACTION(P##tbmv, (char uplo, char op, char diag, int n, int k, const T *a, int lda, T *x, int incx), cu2hipDetailFill(uplo), cu2hipDetailOperation(op), cu2hipDetailDiagonal(diag), n, k, a, lda, x, incx) \
  CU2HIP_ACTION(P##tbsv, (char uplo, char op, char diag, int n, int k, const T *a, int lda, T *x, int incx), cu2hipDetailFill(uplo), cu2hipDetailOperation(op), cu2hipDetailDiagonal(diag), n, k, a, lda, x, incx) \
  CU2HIP_ACTION(P##tpmv, (char uplo, char op, char diag, int n, const T *a, T *x, int incx), cu2hipDetailFill(uplo), cu2hipDetailOperation(op), cu2hipDetailDiagonal(diag), n, a, x, incx) \
  CU2HIP_ACTION(P##tpsv, (char uplo, char op, char diag, int n, const T *a, T *x, int incx), cu2hipDetailFill(uplo), cu2hipDetailOperation(op), cu2hipDetailDiagonal(diag), n, a, x, incx) \
  CU2HIP_ACTION(P##gemm, (char opA, char opB, int m, int n, int k, T alpha, const T *a, int lda, const T *b, int ldb, T beta, T *c, int ldc), cu2hipDetailOperation(opA), cu2hipDetailOperation(opB), m, n, k, &alpha, a, lda, b, ldb, &beta, c, ldc) \
  CU2HIP_ACTION(P##syrk, (char uplo, char op, int n, int k, T alpha, const T *a, int lda, T beta, T *c, int ldc), cu2hipDetailFill(uplo), cu2hipDetailOperation(op), n, k, &alpha, a, lda, &beta, c, ldc) \
  CU2HIP_ACTION(P##syr2k, (char uplo, char op, int n, int k, T alpha, const T *a, int lda, const T *b, int ldb, T beta, T *c, int ldc), cu2hipDetailFill(uplo), cu2hipDetailOperation(op), n, k, &alpha, a, lda, b, ldb, &beta, c, ldc) \
  CU2HIP_ACTION(P##symm, (char side, char uplo, int m, int n, T alpha, const T *a, int lda, const T *b, int ldb, T beta, T *c, int ldc), cu2hipDetailSide(side), cu2hipDetailFill(uplo), m, n, &alpha, a, lda, b, ldb, &beta, c, ldc) \
  CU2HIP_ACTION(P##trsm, (char side, char uplo, char op, char diag, int m, int n, T alpha, const T *a, int lda, T *b, int ldb), cu2hipDetailSide(side), cu2hipDetailFill(uplo), cu2hipDetailOperation(op), cu2hipDetailDiagonal(diag), m, n, &alpha, a, lda, b, ldb) \
  CU2HIP_ACTION(P##trmm, (char side, char uplo, char op, char diag, int m, int n, T alpha, const T *a, int lda, T *b, int ldb), cu2hipDetailSide(side), cu2hipDetailFill(uplo), cu2hipDetailOperation(op), cu2hipDetailDiagonal(diag), m, n, &alpha, a, lda, b, ldb, b, ldb) \
  CU2HIP_QUERY(int, I##p##amax, (int n, const T *x, int incx), n, x, incx) \
  CU2HIP_QUERY(int, I##p##amin, (int n, const T *x, int incx), n, x, incx) \
  CU2HIP_QUERY(R, N##nrm2, (int n, const T *x, int incx), n, x, incx) \
  CU2HIP_QUERY(R, N##asum, (int n, const T *x, int incx), n, x, incx)

/* Complex numbers have these for Hermitian matrices, and so under other names. */
#define CU2HIP_FOR_SYMMETRY(P, T, R, symv, sbmv, spmv, ger, syr, spr, syr2, spr2, dot) \
  CU2HIP_ACTION(P##symv, (char uplo, int n, T alpha, const T *a, int lda, const T *x, int incx, T beta, T *y, int incy), cu2hipDetailFill(uplo), n, &alpha, a, lda, x, incx, &beta, y, incy) \
  CU2HIP_ACTION(P##sbmv, (char uplo, int n, int k, T alpha, const T *a, int lda, const T *x, int incx, T beta, T *y, int incy), cu2hipDetailFill(uplo), n, k, &alpha, a, lda, x, incx, &beta, y, incy) \
  CU2HIP_ACTION(P##spmv, (char uplo, int n, T alpha, const T *a, const T *x, int incx, T beta, T *y, int incy), cu2hipDetailFill(uplo), n, &alpha, a, x, incx, &beta, y, incy) \
  CU2HIP_ACTION(P##ger, (int m, int n, T alpha, const T *x, int incx, const T *y, int incy, T *a, int lda), m, n, &alpha, x, incx, y, incy, a, lda) \
  CU2HIP_ACTION(P##syr, (char uplo, int n, R alpha, const T *x, int incx, T *a, int lda), cu2hipDetailFill(uplo), n, &alpha, x, incx, a, lda) \
  CU2HIP_ACTION(P##spr, (char uplo, int n, R alpha, const T *x, int incx, T *a), cu2hipDetailFill(uplo), n, &alpha, x, incx, a) \
  CU2HIP_ACTION(P##syr2, (char uplo, int n, T alpha, const T *x, int incx, const T *y, int incy, T *a, int lda), cu2hipDetailFill(uplo), n, &alpha, x, incx, y, incy, a, lda) \
  CU2HIP_ACTION(P##spr2, (char uplo, int n, T alpha, const T *x, int incx, const T *y, int incy, T *a), cu2hipDetailFill(uplo), n, &alpha, x, incx, y, incy, a) \
  CU2HIP_QUERY(T, P##dot, (int n, const T *x, int incx, const T *y, int incy), n, x, incx, y, incy)

#define CU2HIP_FOR_REAL(P, T) \
  CU2HIP_ACTION(P##rotg, (T *a, T *b, T *c, T *s), a, b, c, s) \
  CU2HIP_ACTION(P##rotm, (int n, T *x, int incx, T *y, int incy, const T *parameters), n, x, incx, y, incy, parameters) \
  CU2HIP_ACTION(P##rotmg, (T *d1, T *d2, T *x1, const T *y1, T *parameters), d1, d2, x1, y1, parameters)

#define CU2HIP_FOR_COMPLEX(P, r, T, R) \
  CU2HIP_ACTION(P##gerc, (int m, int n, T alpha, const T *x, int incx, const T *y, int incy, T *a, int lda), m, n, &alpha, x, incx, y, incy, a, lda) \
  CU2HIP_ACTION(P##herk, (char uplo, char op, int n, int k, R alpha, const T *a, int lda, R beta, T *c, int ldc), cu2hipDetailFill(uplo), cu2hipDetailOperation(op), n, k, &alpha, a, lda, &beta, c, ldc) \
  CU2HIP_ACTION(P##her2k, (char uplo, char op, int n, int k, T alpha, const T *a, int lda, const T *b, int ldb, R beta, T *c, int ldc), cu2hipDetailFill(uplo), cu2hipDetailOperation(op), n, k, &alpha, a, lda, b, ldb, &beta, c, ldc) \
  CU2HIP_ACTION(P##hemm, (char side, char uplo, int m, int n, T alpha, const T *a, int lda, const T *b, int ldb, T beta, T *c, int ldc), cu2hipDetailSide(side), cu2hipDetailFill(uplo), m, n, &alpha, a, lda, b, ldb, &beta, c, ldc) \
  CU2HIP_ACTION(P##rotg, (T *a, T b, R *c, T *s), a, &b, c, s) \
  CU2HIP_ACTION(P##r##scal, (int n, R alpha, T *x, int incx), n, &alpha, x, incx) \
  CU2HIP_ACTION(P##r##rot, (int n, T *x, int incx, T *y, int incy, R c, R s), n, x, incx, y, incy, &c, &s) \
  CU2HIP_QUERY(T, P##dotc, (int n, const T *x, int incx, const T *y, int incy), n, x, incx, y, incy)
/* clang-format on */

CU2HIP_FOR_EVERY_TYPE(S, s, S, float, float)
CU2HIP_FOR_SYMMETRY(S, float, float, symv, sbmv, spmv, ger, syr, spr, syr2, spr2, dot)
CU2HIP_FOR_REAL(S, float)
CU2HIP_FOR_EVERY_TYPE(D, d, D, double, double)
CU2HIP_FOR_SYMMETRY(D, double, double, symv, sbmv, spmv, ger, syr, spr, syr2, spr2, dot)
CU2HIP_FOR_REAL(D, double)
CU2HIP_FOR_EVERY_TYPE(C, c, Sc, hipComplex, float)
CU2HIP_FOR_SYMMETRY(C, hipComplex, float, hemv, hbmv, hpmv, geru, her, hpr, her2, hpr2, dotu)
CU2HIP_FOR_COMPLEX(C, s, hipComplex, float)
CU2HIP_FOR_EVERY_TYPE(Z, z, Dz, hipDoubleComplex, double)
CU2HIP_FOR_SYMMETRY(Z, hipDoubleComplex, double, hemv, hbmv, hpmv, geru, her, hpr, her2, hpr2, dotu)
CU2HIP_FOR_COMPLEX(Z, d, hipDoubleComplex, double)

#undef CU2HIP_LEGACY
#undef CU2HIP_ACTION
#undef CU2HIP_QUERY
#undef CU2HIP_FOR_EVERY_TYPE
#undef CU2HIP_FOR_SYMMETRY
#undef CU2HIP_FOR_REAL
#undef CU2HIP_FOR_COMPLEX

#ifdef __cplusplus
}
#else
#include "detail/blas_legacy_names.h"
#endif
