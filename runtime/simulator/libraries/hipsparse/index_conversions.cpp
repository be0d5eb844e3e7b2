// Conversions between CSR, CSC and COO, and the sorts.
#include "handles.h"

#include <algorithm>
#include <numeric>

namespace cu2hip::sim::sparse {
namespace {

/// For the offsets of `lines` lines, and `count` indices.
Status checkCompressed(hipsparseHandle_t handle, int lines, int other, int count,
                       const void *offsets, const void *indices) {
  return handle && lines >= 0 && other >= 0 && count >= 0 && (lines == 0 || offsets) &&
                 (count == 0 || indices)
             ? success
             : invalid;
}

Status checkCoordinates(hipsparseHandle_t handle, int m, int n, int count, const int *rows,
                        const int *columns) {
  return m >= 0 ? checkCompressed(handle, count, n, count, rows, columns) : invalid;
}

void reorder(Array indices, const Indices &order) {
  if (indices.data)
    indices.storeIndices(permuted(indices.loadIndices(std::ssize(order), 0), order), 0);
}

Status sortCoordinates(hipsparseHandle_t handle, const char *call, int m, int n, int count,
                       int *first, int *second, int *permutation, void *buffer) {
  if (checkCoordinates(handle, m, n, count, first, second) != success || (count > 0 && !buffer))
    return invalid;
  if (m == 0 || n == 0 || count == 0)
    return success;
  return submit(handle, call, [=] {
    useScratch(buffer);
    const Indices order =
        sortedOrder(Array(first).loadIndices(count, 0), Array(second).loadIndices(count, 0));
    for (int *indices : {first, second, permutation})
      reorder(indices, order);
  });
}

Status sortLines(hipsparseHandle_t handle, const char *call, int lines, int other, int count,
                 hipsparseMatDescr_t descriptor, const int *offsets, int *indices, int *permutation,
                 void *buffer) {
  if (checkCompressed(handle, lines, other, count, offsets, indices) != success || !descriptor ||
      (count > 0 && !buffer))
    return invalid;
  if (lines == 0 || other == 0 || count == 0)
    return success;
  return submit(handle, call, [=, base = propertiesOf(descriptor).base] {
    useScratch(buffer);
    const Indices lineOfEach = expandOffsets(Array(offsets).loadIndices(lines + 1, base), count);
    const Indices order =
        sortedOrder(lineOfEach, Array(indices).loadIndices(std::ssize(lineOfEach), 0));
    reorder(indices, order);
    reorder(permutation, order);
  });
}

Status transpose(hipsparseHandle_t handle, const char *call, const SparseMatrix &from,
                 Array offsets, Array rows, Array values, hipsparseAction_t action) {
  const bool hasValues = action == HIPSPARSE_ACTION_NUMERIC;
  if ((from.columns > 0 && !offsets.data) ||
      (from.count > 0 && (!rows.data || (hasValues && (!values.data || !from.values.data)))))
    return invalid;
  return submit(handle, call, [=] {
    const Pattern pattern = loadPattern(from);
    const Indices order = sortedOrder(pattern.columns, pattern.rows);
    if (offsets.data)
      offsets.storeIndices(offsetsOf(pattern.columns, from.columns), from.base);
    rows.storeIndices(permuted(pattern.rows, order), from.base);
    if (!hasValues)
      return;
    from.values.reads(pattern.size());
    values.writes(pattern.size());
    for (int64_t i = 0; i < pattern.size(); ++i)
      values.copyElement(i, from.values, order[i]);
  });
}

} // namespace
} // namespace cu2hip::sim::sparse

using namespace cu2hip::sim::sparse;

extern "C" {

Status hipsparseCreateIdentityPermutation(hipsparseHandle_t handle, int count, int *permutation) {
  if (!handle || count < 0 || (count > 0 && !permutation))
    return invalid;
  return submit(handle, __func__, [=] {
    Array(permutation).writes(count);
    std::iota(permutation, permutation + count, 0);
  });
}

Status hipsparseXcoo2csr(hipsparseHandle_t handle, const int *rows, int count, int m, int *offsets,
                         hipsparseIndexBase_t base) {
  if (const Status status = checkCompressed(handle, m, 0, count, offsets, rows);
      status != success || m == 0)
    return status;
  return submit(handle, __func__, [=] {
    const Indices rowOfEach = Array(rows).loadIndices(count, base);
    if (!std::ranges::is_sorted(rowOfEach))
      cu2hip::sim::library::notModelled("hipsparseXcoo2csr with rows that are not sorted");
    Array(offsets).storeIndices(offsetsOf(rowOfEach, m), base);
  });
}

Status hipsparseXcsr2coo(hipsparseHandle_t handle, const int *offsets, int count, int m, int *rows,
                         hipsparseIndexBase_t base) {
  if (const Status status = checkCompressed(handle, m, 0, count, offsets, rows);
      status != success || m == 0 || count == 0)
    return status;
  return submit(handle, __func__, [=] {
    Array(rows).storeIndices(expandOffsets(Array(offsets).loadIndices(m + 1, base), count), base);
  });
}

Status hipsparseXcoosort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int count,
                                       const int *rows, const int *columns, size_t *size) {
  return giveScratchSize(checkCoordinates(handle, m, n, count, rows, columns), size);
}

Status hipsparseXcoosortByRow(hipsparseHandle_t handle, int m, int n, int count, int *rows,
                              int *columns, int *permutation, void *buffer) {
  return sortCoordinates(handle, __func__, m, n, count, rows, columns, permutation, buffer);
}

Status hipsparseXcoosortByColumn(hipsparseHandle_t handle, int m, int n, int count, int *rows,
                                 int *columns, int *permutation, void *buffer) {
  return sortCoordinates(handle, __func__, m, n, count, columns, rows, permutation, buffer);
}

#define SPARSE_SORT(format, lines, other)                                                          \
  Status hipsparseX##format##sort_bufferSizeExt(hipsparseHandle_t handle, int m, int n, int count, \
                                                const int *offsets, const int *indices,            \
                                                size_t *size) {                                    \
    return giveScratchSize(checkCompressed(handle, lines, other, count, offsets, indices), size);  \
  }                                                                                                \
  Status hipsparseX##format##sort(hipsparseHandle_t handle, int m, int n, int count,               \
                                  hipsparseMatDescr_t descriptor, const int *offsets,              \
                                  int *indices, int *permutation, void *buffer) {                  \
    return sortLines(handle, __func__, lines, other, count, descriptor, offsets, indices,          \
                     permutation, buffer);                                                         \
  }
SPARSE_SORT(csr, m, n)
SPARSE_SORT(csc, n, m)

Status hipsparseCsr2cscEx2_bufferSize(hipsparseHandle_t handle, int m, int n, int count,
                                      const void *, const int *offsets, const int *columns, void *,
                                      int *, int *, hipDataType, hipsparseAction_t,
                                      hipsparseIndexBase_t, hipsparseCsr2CscAlg_t, size_t *size) {
  return giveScratchSize(checkCompressed(handle, m, n, count, offsets, columns), size);
}

Status hipsparseCsr2cscEx2(hipsparseHandle_t handle, int m, int n, int count, const void *values,
                           const int *offsets, const int *columns, void *newValues, int *newOffsets,
                           int *rows, hipDataType type, hipsparseAction_t action,
                           hipsparseIndexBase_t base, hipsparseCsr2CscAlg_t, void *buffer) {
  if (!isStandard(type) && type != HIP_R_8I)
    return unsupported;
  if (checkCompressed(handle, m, n, count, offsets, columns) != success || (count > 0 && !buffer))
    return invalid;
  return transpose(handle, __func__,
                   {HIPSPARSE_FORMAT_CSR, m, n, count, offsets, columns, {values, type}, base},
                   newOffsets, rows, {newValues, type}, action);
}

#define SPARSE_TRANSPOSE(X, T, type)                                                               \
  Status hipsparse##X##csr2csc(hipsparseHandle_t handle, int m, int n, int count, const T *values, \
                               const int *offsets, const int *columns, T *newValues, int *rows,    \
                               int *newOffsets, hipsparseAction_t action,                          \
                               hipsparseIndexBase_t base) {                                        \
    if (const Status status = checkCompressed(handle, m, n, count, offsets, columns))              \
      return status;                                                                               \
    return transpose(handle, __func__,                                                             \
                     {HIPSPARSE_FORMAT_CSR, m, n, count, offsets, columns, {values, type}, base},  \
                     newOffsets, rows, {newValues, type}, action);                                 \
  }
SPARSE_FOR_EACH_PRECISION(SPARSE_TRANSPOSE)

} // extern "C"
