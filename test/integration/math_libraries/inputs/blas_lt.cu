#include <cublasLt.h>

cublasStatus_t multiply(cublasLtHandle_t handle, __nv_bfloat16 *m) {
  const float one = 1;
  const cublasDataType_t scale = CUDA_R_32F;
  const cublasLtEpilogue_t epilogue = CUBLASLT_EPILOGUE_GELU;
  const int8_t fast = 1;
  cublasLtMatmulDesc_t product;
  cublasLtMatrixLayout_t layout;
  cublasLtMatmulPreference_t preference;
  cublasLtMatmulHeuristicResult_t best = {};
  int found;
  cublasLtMatmulDescCreate(&product, CUBLAS_COMPUTE_32F, scale);
  cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_SCALE_TYPE, &scale, sizeof scale);
  cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_FAST_ACCUM, &fast, sizeof fast);
  cublasLtMatmulDescSetAttribute(product, CUBLASLT_MATMUL_DESC_EPILOGUE, &epilogue, 4);
  cublasLtMatrixLayoutCreate(&layout, CUDA_R_16BF, 8, 8, 8);
  cublasLtMatmulPreferenceCreate(&preference);
  cublasLtMatmulAlgoGetHeuristic(handle, product, layout, layout, layout, layout, preference, 1,
                                 &best, &found);
  return cublasLtMatmul(handle, product, &one, m, layout, m, layout, &one, m, layout, m, layout,
                        &best.algo, nullptr, best.workspaceSize, 0);
}
