/* Computes with the support functions that are made of several library calls. Prints each check
 * that fails. Matrices have a spare row, which holds 9 and must keep it. */
#include <cu2hip/blas_generic.h>
#include <cu2hip/solver_refinement.h>
#include <cu2hip/solver_sparse.h>
#include <cu2hip/solver_triangular.h>

#include "stand_ins.h"

#define UPPER HIPBLAS_FILL_MODE_UPPER
#define LOWER HIPBLAS_FILL_MODE_LOWER
#define REAL HIP_R_64F

static void checkPacking(void) {
  const double full[] = {1, 2, 3, 9, 4, 5, 6, 9, 7, 8, 0, 9};
  double packed[6], back[12] = {0};
  CHECK(!cu2hipblasDtrttp(HANDLE, UPPER, 3, full, 4, packed));
  HOLDS(packed, 1, 4, 5, 7, 8, 0);
  CHECK(!cu2hipblasDtrttp(HANDLE, LOWER, 3, full, 4, packed));
  HOLDS(packed, 1, 2, 3, 5, 6, 0);
  CHECK(!cu2hipblasDtpttr(HANDLE, UPPER, 3, packed, back, 4));
  HOLDS(back, 1, 0, 0, 0, 2, 3, 0, 0, 5, 6, 0, 0);
  CHECK(cu2hipblasDtpttr(HANDLE, UPPER, 3, packed, back, 0) == HIPBLAS_STATUS_INVALID_VALUE);
}

static void checkInverses(void) {
  double a[] = {1, 3, 9, 2, 4}, b[] = {2, 0, 9, 0, 4}, inverses[8];
  int info[2];
  CHECK(!cu2hipblasDmatinvBatched(HANDLE, 2, (const double *[]){a, b}, 3,
                                  (double *[]){inverses, inverses + 4}, 2, info, 2));
  HOLDS(inverses, -2, 1.5, 1, -0.5, 0.5, 0, 0, 0.25);
  HOLDS(a, 1, 3, 9, 2, 4);
}

static int invertTriangle(hipblasFillMode_t fill, hipblasDiagType_t diagonal, double *a) {
  double work[4];
  int info = -1;
  CHECK(!cu2hipsolverDnXtrtri(HANDLE, fill, diagonal, 2, REAL, a, 3, work, sizeof work, NULL, 0,
                              &info));
  return info;
}

static void checkTriangles(void) {
  double a[] = {2, 7, 9, 1, 4}, work[4] = {9, 9, 9, 9};
  int info = -1;
  CHECK(invertTriangle(UPPER, HIPBLAS_DIAG_NON_UNIT, a) == 0);
  HOLDS(a, 0.5, 7, 9, -0.125, 0.25);
  a[4] = -0.0;
  CHECK(invertTriangle(UPPER, HIPBLAS_DIAG_NON_UNIT, a) == 2);
  CHECK(invertTriangle(LOWER, HIPBLAS_DIAG_UNIT, a) == 0);
  HOLDS(a, 0.5, -7, 9, -0.125, 0);

  double b[] = {2, 7, 9, 3, 4}, c[] = {2, 7, 9, 3, 4};
  CHECK(!cu2hipsolverDnDlauum(HANDLE, UPPER, 2, b, 3, work, 4, &info) && info == 0);
  HOLDS(b, 13, 7, 9, 12, 16);
  CHECK(!cu2hipsolverDnDlauum(HANDLE, LOWER, 2, c, 3, work, 4, &info));
  HOLDS(c, 53, 28, 9, 3, 16);
  CHECK(cu2hipsolverDnDlauum(HANDLE, LOWER, 2, c, 3, work, 3, &info) ==
        HIPSOLVER_STATUS_INVALID_VALUE);
}

static void checkRowExchanges(void) {
  double a[] = {1, 2, 3, 4, 9, 5, 6, 7, 8};
  CHECK(!cu2hipsolverDnDlaswp(HANDLE, 2, a, 5, 2, 3, (int[]){0, 3, 4}, 1));
  HOLDS(a, 1, 3, 4, 2, 9, 5, 7, 8, 6);
  CHECK(!cu2hipsolverDnDlaswp(HANDLE, 2, a, 5, 2, 3, (int[]){0, 3, 0, 4}, -2));
  HOLDS(a, 1, 2, 3, 4, 9, 5, 6, 7, 8);
}

static void checkRefinement(void) {
  double a[] = {1, 3, 9, 2, 4}, b[] = {5, 11}, x[2];
  cu2hipsolverDnIRSParams_t params;
  cu2hipsolverDnIRSInfos_t infos;
  size_t bytes = 0;
  int iterations = 9, info = 9;
  CHECK(!cu2hipsolverDnIRSParamsCreate(&params) && !cu2hipsolverDnIRSInfosCreate(&infos));
  CHECK(cu2hipsolverDnIRSXgesv_bufferSize(HANDLE, params, 2, 1, &bytes) ==
        HIPSOLVER_STATUS_INVALID_VALUE);
  CHECK(!cu2hipsolverDnIRSParamsSetSolverPrecisions(params, CU2HIP_SOLVER_R_64F,
                                                    CU2HIP_SOLVER_R_16F));
  CHECK(!cu2hipsolverDnIRSParamsSetMaxIters(params, 7));
  CHECK(!cu2hipsolverDnIRSXgesv_bufferSize(HANDLE, params, 2, 1, &bytes));
  void *work = malloc(bytes);
  CHECK(!cu2hipsolverDnIRSXgesv(HANDLE, params, infos, 2, 1, a, 3, b, 2, x, 2, work, bytes,
                                &iterations, &info));
  CHECK(iterations == 0 && info == 0);
  HOLDS(x, 1, 2);
  HOLDS(a, 1, 3, 9, 2, 4);
  CHECK(!cu2hipsolverDnIRSInfosGetMaxIters(infos, &iterations) && iterations == 7);
  CHECK(!cu2hipsolverDnIRSParamsDestroy(params) && !cu2hipsolverDnIRSInfosDestroy(infos));
  free(work);
}

static void checkEigenvalues(void) {
  double a[] = {1, 0, 9, 0, 2, 9, 3, 0, 9, 0, 4, 9}, w[4], low = 1, high = 5;
  int info[] = {9, 9};
  int64_t found = -1;
  CHECK(!cu2hipsolverDnXsyevBatched(HANDLE, NULL, HIPSOLVER_EIG_MODE_NOVECTOR, UPPER, 2, REAL, a, 3,
                                    REAL, w, REAL, NULL, 0, NULL, 0, info, 2));
  HOLDS(w, 1, 2, 3, 4);
  CHECK(info[0] == 0 && info[1] == 0);
  CHECK(!cu2hipsolverDnXsyevdx(HANDLE, NULL, HIPSOLVER_EIG_MODE_NOVECTOR, HIPSOLVER_EIG_RANGE_V,
                               UPPER, 2, REAL, a, 3, &low, &high, 0, 0, &found, REAL, w, REAL, NULL,
                               0, NULL, 0, info));
  CHECK(found == 1 && w[0] == 2);
  CHECK(!cu2hipsolverDnXsyevdx(HANDLE, NULL, HIPSOLVER_EIG_MODE_NOVECTOR, HIPSOLVER_EIG_RANGE_I,
                               UPPER, 2, REAL, a, 3, NULL, NULL, 1, 2, &found, REAL, w, REAL, NULL,
                               0, NULL, 0, info));
  CHECK(found == 2 && w[0] == 1);
}

static void checkTruncatedSvd(void) {
  double a[] = {-3, 0, 0, 0, 0, 2, 0, 0, 0, 0, 1, 0};
  double s[] = {9, 9, 9}, u[] = {9, 9, 9, 9, 9, 9, 9, 9, 9, 9}, v[] = {9, 9, 9, 9, 9, 9, 9};
  size_t bytes = 0, hostBytes = 9;
  int info = 9;
#define ARGUMENTS                                                                                  \
  HANDLE, NULL, 'S', 'S', 4, 3, 2, 1, 1, REAL, a, 4, REAL, s, REAL, u, 5, REAL, v, 3, REAL
  CHECK(!cu2hipsolverDnXgesvdr_bufferSize(ARGUMENTS, &bytes, &hostBytes) && hostBytes == 0);
  void *work = malloc(bytes);
  CHECK(!cu2hipsolverDnXgesvdr(ARGUMENTS, work, bytes, NULL, 0, &info) && info == 0);
  HOLDS(s, 3, 2, 9);
  HOLDS(u, 1, 0, 0, 0, 9, 0, 1, 0, 0, 9);
  HOLDS(v, -1, 0, 0, 0, 1, 0, 9);
  free(work);
}

/* For a diagonal matrix. */
hipsolverStatus_t hipsolverSpDcsrlsvqr(hipsolverSpHandle_t handle, int n, int nonzeros,
                                       hipsparseMatDescr_t matrix, const double *values,
                                       const int *rows, const int *columns, const double *b,
                                       double tolerance, int reorder, double *x, int *singularity) {
  while (n--)
    x[n] = b[n] / values[rows[n]];
  return 0;
}

static void checkSparseBatch(void) {
  const int rows[] = {0, 2, 3}, columns[] = {0, 1, 1};
  const double values[] = {1, 0, 2, 4, 0, 8}, b[] = {8, 8, 8, 24};
  double x[4];
  cu2hipCsrqrInfo_t info;
  CHECK(!cu2hipsolverSpCreateCsrqrInfo(&info));
  CHECK(cu2hipsolverSpXcsrqrAnalysisBatched(HANDLE, 3, 2, 3, HANDLE, rows, columns, info) ==
        HIPSOLVER_STATUS_NOT_SUPPORTED);
  CHECK(!cu2hipsolverSpXcsrqrAnalysisBatched(HANDLE, 2, 2, 3, HANDLE, rows, columns, info));
  CHECK(!cu2hipsolverSpDcsrqrsvBatched(HANDLE, 2, 2, 3, HANDLE, values, rows, columns, b, x, 2,
                                       info, NULL));
  HOLDS(x, 8, 4, 2, 3);
  cu2hipsolverSpDestroyCsrqrInfo(info);
}

static void checkMixedProducts(void) {
  enum { One = 0x3F80, Two = 0x4000, Three = 0x4040, Four = 0x4080, Nan = 0x7FC0 };
  /* A is [1 2 3; 4 1 2], and x is (1, 2, 3) with a step of 2. */
  const unsigned short a[] = {One, Four, Nan, Two, One, Nan, Three, Two},
                       x[] = {One, Nan, Two, Nan, Three};
  const void *as[] = {a, a, a}, *xs[] = {x, x, x};
  const float one = 1, zero = 0, scales[] = {2, 3}, zeros[] = {0, 0};
  float y[] = {0, 9, 9, 0, 9, 9, 0};
  CHECK(!cu2hipblasTSSgemvBatched(HANDLE, HIPBLAS_OP_N, 2, 3, &one, as, 3, xs, 2, &zero,
                                  (float *[]){y}, 3, 1));
  CHECK(y[0] == 14 && y[3] == 12 && y[6] == 0 && y[1] == 9);
  CHECK(!cu2hipblasTSSgemvBatched(HANDLE, HIPBLAS_OP_T, 2, 3, &one, as, 3, xs, 2, &zero,
                                  (float *[]){y}, 3, 1));
  CHECK(y[0] == 9 && y[3] == 4 && y[6] == 7);

  const hipblasOperation_t ops[] = {HIPBLAS_OP_N, HIPBLAS_OP_N};
  const int ones[] = {1, 1}, sizes[] = {2, 1};
  CHECK(!cu2hipblasGemmGroupedBatchedEx(
      HANDLE, ops, ops, ones, ones, ones, scales, as, HIP_R_16BF, ones, xs, HIP_R_16BF, ones, zeros,
      (void *[]){y, y + 1, y + 2}, HIP_R_32F, ones, 2, sizes, HIPBLAS_COMPUTE_32F));
  CHECK(y[0] == 2 && y[1] == 2 && y[2] == 3);
}

static void checkGenericVectors(void) {
  double x[] = {1, 9, 2}, y[] = {3, 4};
  CHECK(!cu2hipblasSwapEx(HANDLE, 2, x, REAL, 2, y, REAL, 1));
  HOLDS(x, 3, 9, 4);
  CHECK(cu2hipblasSwapEx(HANDLE, 2, x, REAL, 2, y, HIP_R_32F, 1) == HIPBLAS_STATUS_NOT_SUPPORTED);
  CHECK(cu2hipblasSwapEx(HANDLE, 2, x, HIP_R_16F, 2, y, HIP_R_16F, 1) ==
        HIPBLAS_STATUS_NOT_SUPPORTED);
}

int main(void) {
  checkPacking();
  checkInverses();
  checkTriangles();
  checkRowExchanges();
  checkRefinement();
  checkEigenvalues();
  checkTruncatedSvd();
  checkSparseBatch();
  checkMixedProducts();
  checkGenericVectors();
  CHECK(allocations == 0);
  return failures != 0;
}
