#include <cusolverDn.h>
#include <cusolverSp.h>

cusolverStatus_t solve(cusolverDnHandle_t dense, cusolverSpHandle_t sparse, cuComplex *z, double *m,
                       cusolver_int_t *numbers) {
  cusparseMatDescr_t matrix;
  size_t device, host;
  cusparseCreateMatDescr(&matrix);
  cusolverDnCpotrf(dense, CUBLAS_FILL_MODE_LOWER, 2, z, 2, z, 16, numbers);
  cusolverDnDHgesv(dense, 2, 1, m, 2, numbers, m, 2, m, 2, m, 64, numbers, numbers);
  cusolverDnXsyevd_bufferSize(dense, NULL, CUSOLVER_EIG_MODE_VECTOR, CUBLAS_FILL_MODE_UPPER, 2,
                              CUDA_R_64F, m, 2, CUDA_R_64F, m, CUDA_R_64F, &device, &host);
  return cusolverSpDcsrlsvchol(sparse, 2, 3, matrix, m, numbers, numbers, m, 0, 0, m, numbers);
}
