/* Batched SDDMM. For C and C++. Each function takes the arguments of the cuSPARSE function that it
 * is named after.
 *
 * hipSPARSE computes only the first member of a batch, and reports success. So each member gets a
 * call of its own. hipSPARSE does not tell a CSR matrix's strides, so they are noted here. */
#pragma once

#include "detail/sparse_csr.h"
#include "detail/state/mutex.h"
#include "detail/state/program_wide.h"

#include <stdlib.h>

/* A note outlives its matrix, and serves the next one at the same address. */
struct cu2hipDetailCsrStrides {
  struct cu2hipDetailCsrStrides *next;
  hipsparseConstSpMatDescr_t matrix;
  int64_t offsets, entries;
};

struct cu2hipDetailCsrNotes {
  cu2hipDetailMutex mutex;
  struct cu2hipDetailCsrStrides *first;
};

#ifdef __cplusplus
extern "C" {
#endif
/* One for the whole program. */
CU2HIP_PROGRAM_WIDE struct cu2hipDetailCsrNotes cu2hipDetailAllCsrStrides = {CU2HIP_UNLOCKED, NULL};
#ifdef __cplusplus
}
#endif

static inline struct cu2hipDetailCsrStrides *
cu2hipDetailCsrStridesOf(hipsparseConstSpMatDescr_t matrix, int adds) {
  cu2hipDetailLock(&cu2hipDetailAllCsrStrides.mutex);
  struct cu2hipDetailCsrStrides **link = &cu2hipDetailAllCsrStrides.first;
  while (*link && (*link)->matrix != matrix)
    link = &(*link)->next;
  if (!*link && adds && (*link = (struct cu2hipDetailCsrStrides *)calloc(1, sizeof **link)))
    (*link)->matrix = matrix;
  struct cu2hipDetailCsrStrides *strides = *link;
  cu2hipDetailUnlock(&cu2hipDetailAllCsrStrides.mutex);
  return strides;
}

static inline hipsparseStatus_t cu2hipsparseCsrSetStridedBatch(hipsparseSpMatDescr_t matrix,
                                                               int count, int64_t offsets,
                                                               int64_t entries) {
  const hipsparseStatus_t status = hipsparseCsrSetStridedBatch(matrix, count, offsets, entries);
  if (status != HIPSPARSE_STATUS_SUCCESS || count == 1)
    return status;
  struct cu2hipDetailCsrStrides *strides = cu2hipDetailCsrStridesOf(matrix, /*adds=*/1);
  if (!strides)
    return HIPSPARSE_STATUS_ALLOC_FAILED;
  strides->offsets = offsets;
  strides->entries = entries;
  return status;
}

static inline int cu2hipDetailSparseValueBytes(hipDataType type) {
  return type == HIP_R_8I                          ? 1
         : type == HIP_R_16F || type == HIP_R_16BF ? 2
         : type == HIP_R_32F                       ? 4
         : type == HIP_C_64F                       ? 16
                                                   : 8;
}

static inline void *cu2hipDetailSparseValueAt(const void *values, hipDataType type, int64_t i) {
  return (char *)values + i * cu2hipDetailSparseValueBytes(type);
}

static inline void *cu2hipDetailSparseIndexAt(const void *indices, hipsparseIndexType_t type,
                                              int64_t i) {
  return (char *)indices + i * (type == HIPSPARSE_INDEX_64I ? 8 : 4);
}

/* Describes member `i` of `count`. A matrix that is no batch serves them all. */
static inline hipsparseStatus_t cu2hipDetailDenseMember(hipsparseConstDnMatDescr_t batch, int i,
                                                        int count,
                                                        hipsparseConstDnMatDescr_t *member) {
  int64_t rows, columns, leading, stride;
  int ownCount;
  const void *values;
  hipDataType type;
  hipsparseOrder_t order;
  if (hipsparseConstDnMatGet(batch, &rows, &columns, &leading, &values, &type, &order) !=
          HIPSPARSE_STATUS_SUCCESS ||
      hipsparseDnMatGetStridedBatch(batch, &ownCount, &stride) != HIPSPARSE_STATUS_SUCCESS ||
      (ownCount > 1 && ownCount != count))
    return HIPSPARSE_STATUS_INVALID_VALUE;
  return hipsparseCreateConstDnMat(
      member, rows, columns, leading,
      cu2hipDetailSparseValueAt(values, type, ownCount > 1 ? i * stride : 0), type, order);
}

static inline hipsparseStatus_t cu2hipDetailCsrMember(hipsparseConstSpMatDescr_t batch, int i,
                                                      hipsparseSpMatDescr_t *member) {
  const struct cu2hipDetailCsrStrides *strides = cu2hipDetailCsrStridesOf(batch, /*adds=*/0);
  struct cu2hipDetailCsr csr;
  if (!strides || !cu2hipDetailGetCsr(batch, &csr))
    return HIPSPARSE_STATUS_NOT_SUPPORTED;
  return hipsparseCreateCsr(
      member, csr.rows, csr.columns, csr.count,
      cu2hipDetailSparseIndexAt(csr.offsets, csr.offsetType, i * strides->offsets),
      cu2hipDetailSparseIndexAt(csr.indices, csr.indexType, i * strides->entries),
      cu2hipDetailSparseValueAt(csr.values, csr.type, i * strides->entries), csr.offsetType,
      csr.indexType, csr.base, csr.type);
}

static inline hipsparseStatus_t
cu2hipsparseSDDMM(hipsparseHandle_t handle, hipsparseOperation_t opA, hipsparseOperation_t opB,
                  const void *alpha, hipsparseConstDnMatDescr_t a, hipsparseConstDnMatDescr_t b,
                  const void *beta, hipsparseSpMatDescr_t c, hipDataType type,
                  hipsparseSDDMMAlg_t algorithm, void *buffer) {
  int count = 1;
  hipsparseStatus_t status = hipsparseSpMatGetStridedBatch(c, &count);
  if (count <= 1)
    return hipsparseSDDMM(handle, opA, opB, alpha, a, b, beta, c, type, algorithm, buffer);
  for (int i = 0; i < count && status == HIPSPARSE_STATUS_SUCCESS; ++i) {
    hipsparseConstDnMatDescr_t oneA = NULL, oneB = NULL;
    hipsparseSpMatDescr_t oneC = NULL;
    if ((status = cu2hipDetailDenseMember(a, i, count, &oneA)) == HIPSPARSE_STATUS_SUCCESS &&
        (status = cu2hipDetailDenseMember(b, i, count, &oneB)) == HIPSPARSE_STATUS_SUCCESS &&
        (status = cu2hipDetailCsrMember(c, i, &oneC)) == HIPSPARSE_STATUS_SUCCESS)
      status =
          hipsparseSDDMM(handle, opA, opB, alpha, oneA, oneB, beta, oneC, type, algorithm, buffer);
    if (oneA)
      (void)hipsparseDestroyDnMat(oneA);
    if (oneB)
      (void)hipsparseDestroyDnMat(oneB);
    if (oneC)
      (void)hipsparseDestroySpMat(oneC);
  }
  return status;
}
