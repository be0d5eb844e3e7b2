/* Products with a blocked ELLPACK matrix. For C and C++.
 *
 * cuSPARSE stores such a matrix by rows, and rocSPARSE by columns within its blocks. So each
 * product copies it to a CSR matrix, by way of the host, and waits for the stream. */
#pragma once

#include "sparse_batches.h"

#include <string.h>

static inline int cu2hipDetailCopyNow(void *to, const void *from, size_t bytes,
                                      hipStream_t stream) {
  return hipMemcpyAsync(to, from, bytes, hipMemcpyDefault, stream) == hipSuccess &&
         hipStreamSynchronize(stream) == hipSuccess;
}

struct cu2hipDetailBlockedEll {
  int64_t rows, columns, side, width;
  const void *blocks, *values;
  hipsparseIndexType_t indexType;
  hipsparseIndexBase_t base;
  hipDataType type;
};

/* Fills a CSR matrix with base 0, from the host's copy of `ell`. It moves the values up over the
 * blocks that are padding, and gives their count. */
static inline int cu2hipDetailUnblock(const struct cu2hipDetailBlockedEll *ell, const void *blocks,
                                      char *values, size_t valueBytes, int *offsets, int *indices) {
  int count = offsets[0] = 0;
  for (int64_t row = 0; row < ell->rows; offsets[++row] = count)
    for (int64_t i = 0; i < ell->width; ++i) {
      const int64_t at = row / ell->side * (ell->width / ell->side) + i / ell->side;
      const int64_t block = (ell->indexType == HIPSPARSE_INDEX_64I ? ((const int64_t *)blocks)[at]
                                                                   : ((const int *)blocks)[at]) -
                            ell->base;
      if (block < 0)
        continue;
      memmove(values + count * valueBytes, values + (row * ell->width + i) * valueBytes,
              valueBytes);
      indices[count++] = (int)(block * ell->side + i % ell->side);
    }
  return count;
}

/* `*memory` gets the one allocation that holds the matrix's arrays. */
static inline hipsparseStatus_t cu2hipDetailCsrOfBlocks(hipsparseConstSpMatDescr_t blocked,
                                                        hipStream_t stream, char **memory,
                                                        hipsparseSpMatDescr_t *csr) {
  struct cu2hipDetailBlockedEll ell;
  hipsparseStatus_t status =
      hipsparseConstBlockedEllGet(blocked, &ell.rows, &ell.columns, &ell.side, &ell.width,
                                  &ell.blocks, &ell.values, &ell.indexType, &ell.base, &ell.type);
  if (status != HIPSPARSE_STATUS_SUCCESS)
    return status;
  if (ell.side <= 0 || ell.rows % ell.side || ell.width % ell.side ||
      ell.rows * ell.width > INT32_MAX || ell.columns > INT32_MAX)
    return HIPSPARSE_STATUS_NOT_SUPPORTED;
  const size_t most = ell.rows * ell.width, valueBytes = cu2hipDetailSparseValueBytes(ell.type);
  const size_t blockBytes =
      most / ell.side / ell.side * (ell.indexType == HIPSPARSE_INDEX_64I ? 8 : 4);
  const size_t indicesAt = (most * valueBytes + 15) / 16 * 16, offsetsAt = indicesAt + most * 4;
  const size_t size = (offsetsAt + (ell.rows + 1) * 4 + 15) / 16 * 16;
  char *host = (char *)calloc(size + blockBytes, 1);
  if (!host)
    return HIPSPARSE_STATUS_ALLOC_FAILED;
  status = HIPSPARSE_STATUS_EXECUTION_FAILED;
  if (cu2hipDetailCopyNow(host, ell.values, most * valueBytes, stream) &&
      cu2hipDetailCopyNow(host + size, ell.blocks, blockBytes, stream)) {
    const int count = cu2hipDetailUnblock(&ell, host + size, host, valueBytes,
                                          (int *)(host + offsetsAt), (int *)(host + indicesAt));
    if (hipMalloc((void **)memory, size) == hipSuccess &&
        cu2hipDetailCopyNow(*memory, host, size, stream))
      status = hipsparseCreateCsr(csr, ell.rows, ell.columns, count, *memory + offsetsAt,
                                  *memory + indicesAt, *memory, HIPSPARSE_INDEX_32I,
                                  HIPSPARSE_INDEX_32I, HIPSPARSE_INDEX_BASE_ZERO, ell.type);
  }
  free(host);
  return status;
}

static inline hipsparseStatus_t cu2hipsparseSpMM(hipsparseHandle_t handle, hipsparseOperation_t opA,
                                                 hipsparseOperation_t opB, const void *alpha,
                                                 hipsparseConstSpMatDescr_t a,
                                                 hipsparseConstDnMatDescr_t b, const void *beta,
                                                 hipsparseDnMatDescr_t c, hipDataType type,
                                                 hipsparseSpMMAlg_t algorithm, void *buffer) {
  hipsparseFormat_t format;
  hipStream_t stream;
  if (hipsparseSpMatGetFormat(a, &format) != HIPSPARSE_STATUS_SUCCESS ||
      format != HIPSPARSE_FORMAT_BLOCKED_ELL ||
      hipsparseGetStream(handle, &stream) != HIPSPARSE_STATUS_SUCCESS)
    return hipsparseSpMM(handle, opA, opB, alpha, a, b, beta, c, type, algorithm, buffer);
  char *memory = NULL;
  void *scratch = NULL;
  size_t bytes = 0;
  hipsparseSpMatDescr_t csr = NULL;
  algorithm = HIPSPARSE_SPMM_CSR_ALG1;
  hipsparseStatus_t status = cu2hipDetailCsrOfBlocks(a, stream, &memory, &csr);
  if (status == HIPSPARSE_STATUS_SUCCESS)
    status =
        hipsparseSpMM_bufferSize(handle, opA, opB, alpha, csr, b, beta, c, type, algorithm, &bytes);
  if (status == HIPSPARSE_STATUS_SUCCESS)
    status = hipMalloc(&scratch, bytes) == hipSuccess
                 ? hipsparseSpMM(handle, opA, opB, alpha, csr, b, beta, c, type, algorithm, scratch)
                 : HIPSPARSE_STATUS_ALLOC_FAILED;
  if (csr)
    (void)hipsparseDestroySpMat(csr);
  (void)hipFree(scratch);
  (void)hipFree(memory);
  return status;
}
