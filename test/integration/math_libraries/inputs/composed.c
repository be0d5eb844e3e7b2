/* One call into each support header that builds a function from several. */
#include <cublas_v2.h>
#include <cusolverDn.h>
#include <cusolverSp.h>

int isFixed(cudaEmulationMantissaControl control) {
  return control == CUDA_EMULATION_MANTISSA_CONTROL_FIXED;
}

void blas(cublasHandle_t handle, double *a, double *packed, int64_t *index) {
  cublasSetEmulationStrategy(handle, CUBLAS_EMULATION_STRATEGY_EAGER);
  cublasIamaxEx_64(handle, 4, a, CUDA_R_64F, 1, index);
  cublasDtrttp(handle, CUBLAS_FILL_MODE_UPPER, 2, a, 2, packed);
}

void solver(cusolverDnHandle_t handle, double *a, const int *pivots, size_t *bytes) {
  cusolverDnIRSParams_t params;
  csrqrInfo_t info;
  cusolverDnSetMathMode(handle, CUSOLVER_DEFAULT_MATH);
  cusolverDnIRSParamsCreate(&params);
  cusolverDnIRSParamsSetSolverMainPrecision(params, CUSOLVER_R_64F);
  cusolverDnIRSXgels_bufferSize(handle, params, 3, 2, 1, bytes);
  cusolverDnDlaswp(handle, 2, a, 2, 1, 2, pivots, 1);
  cusolverSpCreateCsrqrInfo(&info);
}
