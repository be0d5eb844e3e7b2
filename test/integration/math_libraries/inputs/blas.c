#include <cublas_v2.h>

#if !defined(CUBLAS_API_H_) || CUBLAS_VERSION < 11000
#error The guards must hold after the port.
#endif

const char *multiply(cublasHandle_t handle, float *m, cuComplex *z, const float *const *inputs,
                     float *const *outputs, const int *pivots, int *info) {
  const float one = 1;
  const cuComplex i = make_cuComplex(0, 1);
  cublasSetMathMode(handle, CUBLAS_TF32_TENSOR_OP_MATH);
  cublasSetWorkspace(handle, m, 1024);
  cublasSetVector_64(4, sizeof one, &one, 1, m, 1);
  cublasSaxpy_v2_64(handle, 4, &one, m, 1, m, 1);
  cublasCgemm3m(handle, CUBLAS_OP_N, CUBLAS_OP_HERMITAN, 2, 2, 2, &i, z, 2, z, 2, &i, z, 2);
  cublasSgemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_T, 2, 2, 2, &one, m, CUDA_R_16F, 2, m, CUDA_R_16F, 2,
                &one, m, CUDA_R_32F, 2);
  cublasGemmBatchedEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 2, &one, (const void *const *)inputs,
                      CUDA_R_32F, 2, (const void *const *)inputs, CUDA_R_32F, 2, &one,
                      (void *const *)outputs, CUDA_R_32F, 2, 1, CUBLAS_COMPUTE_32F_FAST_TF32,
                      CUBLAS_GEMM_ALGO3);
#ifdef __cplusplus
  __half *h = (__half *)m;
  cublasHgemm(handle, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 2, h, h, 2, h, 2, h, h, 2);
  cublasGemmEx(handle, CUBLAS_OP_N, CUBLAS_OP_N, 2, 2, 2, &one, h, CUDA_R_16F, 2, h, CUDA_R_16F, 2,
               &one, m, CUDA_R_32F, 2, CUDA_R_32F, CUBLAS_GEMM_DEFAULT_TENSOR_OP);
#endif
  return cublasGetStatusName(
      cublasSgetriBatched(handle, 2, inputs, 2, pivots, outputs, 2, info, 1));
}
