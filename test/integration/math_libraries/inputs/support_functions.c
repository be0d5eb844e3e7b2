/* Calls the support functions against stand-ins for the libraries, which print what they get. */
#include "cu2hip/blas_extensions.h"
#include "cu2hip/solver_extensions.h"
#include "cu2hip/sparse.h"

static float *matrices[5];

hipblasStatus_t hipblasSgemmBatched(hipblasHandle_t handle, hipblasOperation_t opA,
                                    hipblasOperation_t opB, int m, int n, int k, const float *alpha,
                                    const float *const a[], int lda, const float *const b[],
                                    int ldb, const float *beta, float *const c[], int ldc,
                                    int count) {
  printf("gemm m=%d alpha=%g first=%d count=%d\n", m, *alpha, (int)(c - matrices), count);
  return HIPBLAS_STATUS_SUCCESS;
}

hipError_t hipMemcpy2D(void *to, size_t toPitch, const void *from, size_t fromPitch, size_t width,
                       size_t height, hipMemcpyKind kind) {
  printf("copy %zu runs of %zu, %zu to %zu apart\n", height, width, fromPitch, toPitch);
  return hipSuccess;
}

hipsparseStatus_t hipsparseSgebsr2gebsc_bufferSize(hipsparseHandle_t handle, int mb, int nb,
                                                   int blocks, const float *values, const int *rows,
                                                   const int *columns, int height, int width,
                                                   size_t *size) {
  *size = (size_t)blocks * 4;
  return HIPSPARSE_STATUS_SUCCESS;
}

#define EIGEN_SIZE(name, T, Real, elements)                                                        \
  hipsolverStatus_t hipsolverDn##name##_bufferSize(                                                \
      hipsolverHandle_t handle, hipsolverEigMode_t job, hipblasFillMode_t fill, int n, const T *a, \
      int lda, const Real *w, int *size) {                                                         \
    *size = elements;                                                                              \
    return HIPSOLVER_STATUS_SUCCESS;                                                               \
  }
EIGEN_SIZE(Ssyevd, float, float, 1)
EIGEN_SIZE(Dsyevd, double, double, 10)
EIGEN_SIZE(Cheevd, hipFloatComplex, float, 100)
EIGEN_SIZE(Zheevd, hipDoubleComplex, double, 1000)

hipError_t hipMemcpy2DAsync(void *to, size_t toPitch, const void *from, size_t fromPitch,
                            size_t width, size_t height, hipMemcpyKind kind, hipStream_t stream) {
  return hipErrorNotSupported;
}

static long eigenBytes(hipDataType matrix, hipDataType real, int64_t n) {
  size_t device, host;
  return cu2hipsolverDnXsyevd_bufferSize(NULL, NULL, HIPSOLVER_EIG_MODE_VECTOR,
                                         HIPBLAS_FILL_MODE_UPPER, n, matrix, NULL, n, real, NULL,
                                         matrix, &device, &host)
             ? -1
             : (long)(device + host);
}

static int sparseBytes(int blocks) {
  int size;
  return cu2hipsparseSgebsr2gebsc_bufferSize(NULL, 1, 1, blocks, NULL, NULL, NULL, 1, 1, &size)
             ? -1
             : size;
}

int main(void) {
  const hipblasOperation_t ops[] = {HIPBLAS_OP_N, HIPBLAS_OP_T};
  const int n[] = {7, 9}, sizes[] = {2, 3};
  const float scale[] = {1, 2};
  const float *const *inputs = (const float *const *)matrices;
  cu2hipblasSgemmGroupedBatched(NULL, ops, ops, n, n, n, scale, inputs, n, inputs, n, scale,
                                matrices, n, 2, sizes);
  cu2hipblasCopyVector_64(5, 4, NULL, 2, NULL, 3);
  cu2hipblasCopyMatrix_64(2, 3, 8, NULL, 4, NULL, 5);
  printf("sparse %d %d\n", sparseBytes(3), sparseBytes(1 << 30));
  printf("eigen %ld %ld %ld %ld\n", eigenBytes(HIP_R_32F, HIP_R_32F, 2),
         eigenBytes(HIP_R_64F, HIP_R_64F, 2), eigenBytes(HIP_C_32F, HIP_R_32F, 2),
         eigenBytes(HIP_C_64F, HIP_R_64F, 2));
  printf("refused %ld %ld\n", eigenBytes(HIP_R_32F, HIP_R_64F, 2),
         eigenBytes(HIP_R_32F, HIP_R_32F, 1LL << 32));
  return 0;
}
