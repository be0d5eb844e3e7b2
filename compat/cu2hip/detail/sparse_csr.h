/* The parts of a descriptor of a CSR matrix. */
#pragma once

#include <hipsparse/hipsparse.h>

struct cu2hipDetailCsr {
  int64_t rows, columns, count;
  const void *offsets, *indices, *values;
  hipsparseIndexType_t offsetType, indexType;
  hipsparseIndexBase_t base;
  hipDataType type;
};

/* Gives 0 for a matrix in another format. */
static inline int cu2hipDetailGetCsr(hipsparseConstSpMatDescr_t matrix,
                                     struct cu2hipDetailCsr *csr) {
  hipsparseFormat_t format;
  return hipsparseSpMatGetFormat(matrix, &format) == HIPSPARSE_STATUS_SUCCESS &&
         format == HIPSPARSE_FORMAT_CSR &&
         hipsparseConstCsrGet(matrix, &csr->rows, &csr->columns, &csr->count, &csr->offsets,
                              &csr->indices, &csr->values, &csr->offsetType, &csr->indexType,
                              &csr->base, &csr->type) == HIPSPARSE_STATUS_SUCCESS;
}
