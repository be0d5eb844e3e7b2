/* cuSOLVER's expert interface to iterative refinement. hipSOLVER does not refine, so the system is
 * solved in the main precision at once, which is the answer that refinement converges to. For C and
 * C++. Each function takes the arguments of the cuSOLVER function that it is named after. */
#pragma once

#include "solver_spectra.h"

#include <stdlib.h>

typedef struct cu2hipsolverDnIRSParams {
  /* An integer type while the main precision has not been set. */
  hipDataType type;
  int mostIterations;
} *cu2hipsolverDnIRSParams_t;

typedef struct cu2hipsolverDnIRSInfos {
  int iterations, mostIterations;
} *cu2hipsolverDnIRSInfos_t;

static inline hipsolverStatus_t cu2hipsolverDnIRSParamsCreate(cu2hipsolverDnIRSParams_t *params) {
  if (!params)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  *params = (cu2hipsolverDnIRSParams_t)malloc(sizeof **params);
  if (!*params)
    return HIPSOLVER_STATUS_ALLOC_FAILED;
  (*params)->type = HIP_R_8I;
  (*params)->mostIterations = 50;
  return HIPSOLVER_STATUS_SUCCESS;
}

static inline hipsolverStatus_t cu2hipsolverDnIRSInfosCreate(cu2hipsolverDnIRSInfos_t *infos) {
  if (!infos)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  *infos = (cu2hipsolverDnIRSInfos_t)calloc(1, sizeof **infos);
  return *infos ? HIPSOLVER_STATUS_SUCCESS : HIPSOLVER_STATUS_ALLOC_FAILED;
}

/* A function that runs `statement` on its first parameter, `self`, unless that is null. */
#define CU2HIP_METHOD(name, parameters, statement)                                                 \
  static inline hipsolverStatus_t cu2hipsolverDnIRS##name parameters {                             \
    if (!self)                                                                                     \
      return HIPSOLVER_STATUS_NOT_INITIALIZED;                                                     \
    statement;                                                                                     \
    return HIPSOLVER_STATUS_SUCCESS;                                                               \
  }
/* clang-format off */
CU2HIP_METHOD(ParamsDestroy, (cu2hipsolverDnIRSParams_t self), free(self))
CU2HIP_METHOD(ParamsSetMaxIters, (cu2hipsolverDnIRSParams_t self, int n), self->mostIterations = n)
CU2HIP_METHOD(ParamsGetMaxIters, (cu2hipsolverDnIRSParams_t self, int *n), *n = self->mostIterations)
CU2HIP_METHOD(InfosDestroy, (cu2hipsolverDnIRSInfos_t self), free(self))
CU2HIP_METHOD(InfosGetNiters, (cu2hipsolverDnIRSInfos_t self, int *n), *n = self->iterations)
CU2HIP_METHOD(InfosGetOuterNiters, (cu2hipsolverDnIRSInfos_t self, int *n), *n = self->iterations)
CU2HIP_METHOD(InfosGetMaxIters, (cu2hipsolverDnIRSInfos_t self, int *n), *n = self->mostIterations)
/* These only steer the way to the answer. */
CU2HIP_METHOD(ParamsSetRefinementSolver,
              (cu2hipsolverDnIRSParams_t self, cu2hipsolverIRSRefinement_t how), (void)how)
CU2HIP_METHOD(ParamsSetSolverLowestPrecision,
              (cu2hipsolverDnIRSParams_t self, cu2hipsolverPrecType_t lowest), (void)lowest)
CU2HIP_METHOD(ParamsSetTol, (cu2hipsolverDnIRSParams_t self, double bound), (void)bound)
CU2HIP_METHOD(ParamsSetTolInner, (cu2hipsolverDnIRSParams_t self, double bound), (void)bound)
CU2HIP_METHOD(ParamsSetMaxItersInner, (cu2hipsolverDnIRSParams_t self, int n), (void)n)
CU2HIP_METHOD(ParamsEnableFallback, (cu2hipsolverDnIRSParams_t self), (void)0)
CU2HIP_METHOD(ParamsDisableFallback, (cu2hipsolverDnIRSParams_t self), (void)0)
/* clang-format on */
#undef CU2HIP_METHOD

static inline hipsolverStatus_t
cu2hipsolverDnIRSParamsSetSolverMainPrecision(cu2hipsolverDnIRSParams_t params,
                                              cu2hipsolverPrecType_t precision) {
  if (!params)
    return HIPSOLVER_STATUS_NOT_INITIALIZED;
  params->type = precision == CU2HIP_SOLVER_R_32F   ? HIP_R_32F
                 : precision == CU2HIP_SOLVER_R_64F ? HIP_R_64F
                 : precision == CU2HIP_SOLVER_C_32F ? HIP_C_32F
                 : precision == CU2HIP_SOLVER_C_64F ? HIP_C_64F
                                                    : HIP_R_8I;
  return params->type == HIP_R_8I ? HIPSOLVER_STATUS_INVALID_VALUE : HIPSOLVER_STATUS_SUCCESS;
}

static inline hipsolverStatus_t
cu2hipsolverDnIRSParamsSetSolverPrecisions(cu2hipsolverDnIRSParams_t params,
                                           cu2hipsolverPrecType_t precision,
                                           cu2hipsolverPrecType_t lowest) {
  (void)lowest;
  return cu2hipsolverDnIRSParamsSetSolverMainPrecision(params, precision);
}

/* A is left as it is, so the workspace holds a copy of it, then the pivots, then hipSOLVER's own.
 */
static inline size_t cu2hipDetailPivotsOffset(hipDataType type, size_t m, size_t n) {
  return cu2hipDetailAligned(m * n * cu2hipDetailElementSize(type));
}
static inline size_t cu2hipDetailSolverOffset(hipDataType type, size_t m, size_t n) {
  return cu2hipDetailPivotsOffset(type, m, n) + cu2hipDetailAligned(n * sizeof(int));
}

static inline hipsolverStatus_t cu2hipDetailSolveSize(hipsolverHandle_t handle,
                                                      cu2hipsolverDnIRSParams_t params,
                                                      int isSquare, int m, int n, int sides,
                                                      size_t *bytes) {
  hipsolverStatus_t status;
  if (!params || params->type == HIP_R_8I || !bytes || n > m)
    return HIPSOLVER_STATUS_INVALID_VALUE;
#define CU2HIP_CALL(X, kind, T, Real)                                                              \
  (isSquare ? hipsolverDn##X##X##gesv_bufferSize(handle, n, sides, NULL, n, NULL, NULL, n, NULL,   \
                                                 n, NULL, bytes)                                   \
            : hipsolverDn##X##X##gels_bufferSize(handle, m, n, sides, NULL, m, NULL, m, NULL, m,   \
                                                 NULL, bytes))
  status = CU2HIP_DETAIL_TYPED(params->type, CU2HIP_CALL);
#undef CU2HIP_CALL
  if (status == HIPSOLVER_STATUS_SUCCESS)
    *bytes += cu2hipDetailSolverOffset(params->type, m, n);
  return status;
}

static inline hipsolverStatus_t cu2hipDetailSolve(hipsolverHandle_t handle,
                                                  cu2hipsolverDnIRSParams_t params,
                                                  cu2hipsolverDnIRSInfos_t infos, int isSquare,
                                                  int m, int n, int sides, void *a, int lda,
                                                  void *b, int ldb, void *x, int ldx, void *work,
                                                  size_t bytes, int *iterations, int *info) {
  size_t needed, size, own;
  hipStream_t stream;
  int *pivots;
  hipsolverStatus_t status = cu2hipDetailSolveSize(handle, params, isSquare, m, n, sides, &needed);
  if (status == HIPSOLVER_STATUS_SUCCESS)
    status = !infos || !iterations || lda < m || bytes < needed
                 ? HIPSOLVER_STATUS_INVALID_VALUE
                 : hipsolverGetStream(handle, &stream);
  if (status != HIPSOLVER_STATUS_SUCCESS)
    return status;
  size = cu2hipDetailElementSize(params->type);
  own = cu2hipDetailSolverOffset(params->type, m, n);
  pivots = (int *)((char *)work + cu2hipDetailPivotsOffset(params->type, m, n));
  if (hipMemcpy2DAsync(work, m * size, a, lda * size, m * size, n, hipMemcpyDefault, stream))
    return HIPSOLVER_STATUS_EXECUTION_FAILED;
#define CU2HIP_CALL(X, kind, T, Real)                                                              \
  (isSquare ? hipsolverDn##X##X##gesv(handle, n, sides, (T *)work, n, pivots, (T *)b, ldb, (T *)x, \
                                      ldx, (char *)work + own, bytes - own, iterations, info)      \
            : hipsolverDn##X##X##gels(handle, m, n, sides, (T *)work, m, (T *)b, ldb, (T *)x, ldx, \
                                      (char *)work + own, bytes - own, iterations, info))
  status = CU2HIP_DETAIL_TYPED(params->type, CU2HIP_CALL);
#undef CU2HIP_CALL
  infos->iterations = *iterations = 0;
  infos->mostIterations = params->mostIterations;
  return status;
}

static inline hipsolverStatus_t cu2hipsolverDnIRSXgesv_bufferSize(hipsolverHandle_t handle,
                                                                  cu2hipsolverDnIRSParams_t params,
                                                                  int n, int sides, size_t *bytes) {
  return cu2hipDetailSolveSize(handle, params, 1, n, n, sides, bytes);
}

static inline hipsolverStatus_t cu2hipsolverDnIRSXgesv(hipsolverHandle_t handle,
                                                       cu2hipsolverDnIRSParams_t params,
                                                       cu2hipsolverDnIRSInfos_t infos, int n,
                                                       int sides, void *a, int lda, void *b,
                                                       int ldb, void *x, int ldx, void *work,
                                                       size_t bytes, int *iterations, int *info) {
  return cu2hipDetailSolve(handle, params, infos, 1, n, n, sides, a, lda, b, ldb, x, ldx, work,
                           bytes, iterations, info);
}

static inline hipsolverStatus_t cu2hipsolverDnIRSXgels_bufferSize(hipsolverHandle_t handle,
                                                                  cu2hipsolverDnIRSParams_t params,
                                                                  int m, int n, int sides,
                                                                  size_t *bytes) {
  return cu2hipDetailSolveSize(handle, params, 0, m, n, sides, bytes);
}

static inline hipsolverStatus_t cu2hipsolverDnIRSXgels(hipsolverHandle_t handle,
                                                       cu2hipsolverDnIRSParams_t params,
                                                       cu2hipsolverDnIRSInfos_t infos, int m, int n,
                                                       int sides, void *a, int lda, void *b,
                                                       int ldb, void *x, int ldx, void *work,
                                                       size_t bytes, int *iterations, int *info) {
  return cu2hipDetailSolve(handle, params, infos, 0, m, n, sides, a, lda, b, ldb, x, ldx, work,
                           bytes, iterations, info);
}
