/* A few functions of HIP, hipBLAS and hipSOLVER, on the host and as their manuals define them. */
#include <cu2hip/blas.h>
#include <cu2hip/solver.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

static int failures, allocations;
#define CHECK(test) ((test) ? 0 : (printf("line %d: %s\n", __LINE__, #test), ++failures))
#define HOLDS(array, ...)                                                                          \
  CHECK(areNear(array, (double[]){__VA_ARGS__}, sizeof array / sizeof(double)))
#define HANDLE ((void *)&failures)

static int areNear(const double *a, const double *b, size_t count) {
  while (count--)
    if (!(fabs(a[count] - b[count]) < 1e-12))
      return 0;
  return 1;
}

hipError_t hipMalloc(void **memory, size_t bytes) {
  return *memory = malloc(bytes), ++allocations, 0;
}
hipError_t hipFree(void *memory) { return free(memory), --allocations, 0; }
hipError_t hipStreamSynchronize(hipStream_t stream) { return 0; }
hipError_t hipMemcpy(void *to, const void *from, size_t bytes, hipMemcpyKind kind) {
  return memcpy(to, from, bytes), 0;
}
hipError_t hipMemcpyAsync(void *to, const void *from, size_t bytes, hipMemcpyKind kind,
                          hipStream_t s) {
  return hipMemcpy(to, from, bytes, kind);
}
hipError_t hipMemcpy2DAsync(void *to, size_t toPitch, const void *from, size_t fromPitch,
                            size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  if (width > toPitch || width > fromPitch)
    return hipErrorInvalidPitchValue;
  while (height--)
    memcpy((char *)to + height * toPitch, (const char *)from + height * fromPitch, width);
  return 0;
}
hipError_t hipMemsetAsync(void *to, int value, size_t bytes, hipStream_t stream) {
  return memset(to, value, bytes), 0;
}
hipError_t hipMemsetD32Async(hipDeviceptr_t to, int value, size_t count, hipStream_t stream) {
  while (count--)
    ((int *)to)[count] = value;
  return 0;
}

hipblasStatus_t hipblasCreate(hipblasHandle_t *handle) { return hipMalloc(handle, 1), 0; }
hipblasStatus_t hipblasDestroy(hipblasHandle_t handle) { return hipFree(handle), 0; }
hipblasStatus_t hipblasSetStream(hipblasHandle_t handle, hipStream_t stream) { return 0; }
hipblasStatus_t hipblasGetStream(hipblasHandle_t handle, hipStream_t *stream) {
  return *stream = 0, 0;
}
hipsolverStatus_t hipsolverGetStream(hipsolverHandle_t handle, hipStream_t *stream) {
  return *stream = 0, 0;
}

hipblasStatus_t hipblasDswap(hipblasHandle_t handle, int n, double *x, int stepX, double *y,
                             int stepY) {
  for (; n--; x += stepX, y += stepY) {
    const double kept = *x;
    *x = *y, *y = kept;
  }
  return 0;
}

hipblasStatus_t hipblasDcopyBatched(hipblasHandle_t handle, int n, const double *const x[],
                                    int stepX, double *const y[], int stepY, int count) {
  while (count--)
    for (int i = 0; i < n; ++i)
      y[count][i * stepY] = x[count][i * stepX];
  return 0;
}

/* The rest takes matrices of order 2. */

static double inTriangle(hipblasFillMode_t fill, const double *a, int ld, int row, int column) {
  return (fill == HIPBLAS_FILL_MODE_UPPER ? row <= column : row >= column) ? a[row + column * ld]
                                                                           : 0;
}

static void invert(double a, double c, double b, double d, double *to, int ld) {
  const double determinant = a * d - b * c;
  to[0] = d / determinant, to[1] = -c / determinant;
  to[ld] = -b / determinant, to[ld + 1] = a / determinant;
}

hipblasStatus_t hipblasDtrtri(hipblasHandle_t handle, hipblasFillMode_t fill,
                              hipblasDiagType_t diagonal, int n, const double *a, int lda,
                              double *to, int ld) {
  const int isUnit = diagonal == HIPBLAS_DIAG_UNIT;
  invert(isUnit ? 1 : a[0], inTriangle(fill, a, lda, 1, 0), inTriangle(fill, a, lda, 0, 1),
         isUnit ? 1 : a[lda + 1], to, ld);
  return 0;
}

hipblasStatus_t hipblasDtrmm(hipblasHandle_t handle, hipblasSideMode_t side, hipblasFillMode_t fill,
                             hipblasOperation_t op, hipblasDiagType_t diagonal, int m, int n,
                             const double *alpha, const double *a, int lda, const double *b,
                             int ldb, double *c, int ldc) {
  double product[2][2] = {{0}};
#define OP(i, j)                                                                                   \
  (op == HIPBLAS_OP_N ? inTriangle(fill, a, lda, i, j) : inTriangle(fill, a, lda, j, i))
  for (int at = 0; at < 8; ++at) {
    const int i = at & 1, j = at >> 1 & 1, k = at >> 2;
    product[i][j] +=
        side == HIPBLAS_SIDE_LEFT ? OP(i, k) * b[k + j * ldb] : b[i + k * ldb] * OP(k, j);
  }
  for (int at = 0; at < 4; ++at)
    c[at % 2 + at / 2 * ldc] = *alpha * product[at % 2][at / 2];
  return 0;
}

/* With no exchange of rows. */
hipblasStatus_t hipblasDgetrfBatched(hipblasHandle_t handle, int n, double *const a[], int ld,
                                     int *pivots, int *info, int count) {
  while (count--) {
    a[count][1] /= a[count][0];
    a[count][ld + 1] -= a[count][1] * a[count][ld];
    pivots[2 * count] = 1, pivots[2 * count + 1] = 2, info[count] = 0;
  }
  return 0;
}

hipblasStatus_t hipblasDgetriBatched(hipblasHandle_t handle, int n, double *const a[], int ld,
                                     int *pivots, double *const to[], int toLd, int *info,
                                     int count) {
  while (count--) {
    const double *f = a[count];
    invert(f[0], f[1] * f[0], f[ld], f[ld + 1] + f[1] * f[ld], to[count], toLd);
  }
  return 0;
}

hipsolverStatus_t hipsolverDnDDgesv_bufferSize(hipsolverHandle_t handle, int n, int sides,
                                               double *a, int lda, int *pivots, double *b, int ldb,
                                               double *x, int ldx, void *work, size_t *bytes) {
  return *bytes = 40, 0;
}

hipsolverStatus_t hipsolverDnDDgesv(hipsolverHandle_t handle, int n, int sides, double *a, int lda,
                                    int *pivots, double *b, int ldb, double *x, int ldx, void *work,
                                    size_t bytes, int *iterations, int *info) {
  CHECK(bytes == 40);
  memset(work, -1, bytes);
  pivots[0] = pivots[1] = -1;
  invert(a[0], a[1], a[lda], a[lda + 1], a, lda);
  x[0] = a[0] * b[0] + a[lda] * b[1], x[1] = a[1] * b[0] + a[lda + 1] * b[1];
  return *info = 0, 0;
}

/* These take diagonal matrices, whose diagonal is in order already. */

hipsolverStatus_t hipsolverDnDsyevd(hipsolverHandle_t handle, hipsolverEigMode_t job,
                                    hipblasFillMode_t fill, int n, double *a, int lda, double *w,
                                    double *work, int elements, int *info) {
  for (int i = 0; i < n; ++i)
    w[i] = a[i * lda + i];
  return *info = 0, 0;
}

hipsolverStatus_t hipsolverDnDsyevdx(hipsolverHandle_t handle, hipsolverEigMode_t job,
                                     hipsolverEigRange_t range, hipblasFillMode_t fill, int n,
                                     double *a, int lda, double low, double high, int first,
                                     int last, int *found, double *w, double *work, int elements,
                                     int *info) {
  *found = 0;
  for (int i = 0; i < n; ++i) {
    const double value = a[i * lda + i];
    if (range == HIPSOLVER_EIG_RANGE_V ? low < value && value <= high : first <= i + 1 && i < last)
      w[(*found)++] = value;
  }
  return *info = 0, 0;
}

hipsolverStatus_t hipsolverDnCreateGesvdjInfo(hipsolverGesvdjInfo_t *info) {
  return hipMalloc(info, 1), 0;
}
hipsolverStatus_t hipsolverDnDestroyGesvdjInfo(hipsolverGesvdjInfo_t info) {
  return hipFree(info), 0;
}

hipsolverStatus_t hipsolverDnDgesvdj_bufferSize(hipsolverDnHandle_t handle, hipsolverEigMode_t job,
                                                int isThin, int m, int n, const double *a, int lda,
                                                const double *s, const double *u, int ldu,
                                                const double *v, int ldv, int *elements,
                                                hipsolverGesvdjInfo_t jacobi) {
  return *elements = 5, 0;
}

hipsolverStatus_t hipsolverDnDgesvdj(hipsolverDnHandle_t handle, hipsolverEigMode_t job, int isThin,
                                     int m, int n, double *a, int lda, double *s, double *u,
                                     int ldu, double *v, int ldv, double *work, int elements,
                                     int *info, hipsolverGesvdjInfo_t jacobi) {
  CHECK(isThin && elements == 5);
  for (int j = 0; j < m && j < n; ++j) {
    s[j] = fabs(a[j * lda + j]);
    for (int i = 0; i < m; ++i)
      u[i + j * ldu] = i == j;
    for (int i = 0; i < n; ++i)
      v[i + j * ldv] = a[j + i * lda] / s[j];
  }
  memset(work, -1, elements * sizeof *work);
  return *info = 0, 0;
}

/* From bfloat16 to float, at any order. */
static float widened(const void *matrix, hipblasOperation_t op, int ld, int row, int column) {
  const int at = op == HIPBLAS_OP_N ? row + column * ld : column + row * ld;
  const unsigned bits = (unsigned)((const unsigned short *)matrix)[at] << 16;
  float value;
  return memcpy(&value, &bits, 4), value;
}

hipblasStatus_t hipblasGemmBatchedEx(hipblasHandle_t handle, hipblasOperation_t opA,
                                     hipblasOperation_t opB, int m, int n, int k, const void *alpha,
                                     const void *a[], hipDataType typeA, int lda, const void *b[],
                                     hipDataType typeB, int ldb, const void *beta, void *c[],
                                     hipDataType typeC, int ldc, int count,
                                     hipblasComputeType_t compute, hipblasGemmAlgo_t algorithm) {
  CHECK(typeA == HIP_R_16BF && typeB == HIP_R_16BF && typeC == HIP_R_32F);
  while (count--)
    for (int at = 0; at < m * n; ++at) {
      float *result = (float *)c[count] + at % m + at / m * ldc, sum = 0;
      for (int i = 0; i < k; ++i)
        sum += widened(a[count], opA, lda, at % m, i) * widened(b[count], opB, ldb, i, at / m);
      *result = *(const float *)alpha * sum + *(const float *)beta * *result;
    }
  return 0;
}
