#include <cusparse.h>

#ifndef CUSPARSEAPI
#error The guard must hold after the port.
#endif

cusparseStatus_t solve(cusparseHandle_t handle, int *indices, float *values, cusparseDnMatDescr_t b,
                       cusparseSpSMDescr_t solver, cusparseMatDescr_t old) {
  const cusparseOperation_t plain = CUSPARSE_OPERATION_NON_TRANSPOSE;
  cusparseSpMatDescr_t a;
  int size;
  cusparseCreateCsr(&a, 2, 2, 3, indices, indices, values, CUSPARSE_INDEX_32I, CUSPARSE_INDEX_32I,
                    CUSPARSE_INDEX_BASE_ZERO, CUDA_R_32F);
  cusparseScsr2gebsr_bufferSize(handle, CUSPARSE_DIRECTION_ROW, 2, 2, old, values, indices, indices,
                                1, 2, &size);
  cusparseScsrmv(handle, plain, 2, 2, 3, values, old, values, indices, indices, values, values,
                 values);
  return cusparseSpSM_solve(handle, plain, plain, values, a, b, b, CUDA_R_32F,
                            CUSPARSE_SPSM_ALG_DEFAULT, solver);
}
