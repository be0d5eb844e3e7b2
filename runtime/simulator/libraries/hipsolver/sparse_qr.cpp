// The sparse QR solver, which hipSOLVER too runs on a dense copy of the matrix.
#include "call.h"
#include "lapack.h"

#include <hipsparse/hipsparse.h>

#include <memory>

// A program that has a matrix descriptor has hipSPARSE, and the others must not need it.
#pragma weak hipsparseGetMatType
#pragma weak hipsparseGetMatIndexBase

namespace cu2hip::sim::solver {
namespace {

/// Returns the place of the first zero on R's diagonal, counted from 1, or 0 if there is none.
int solveCsr(int base, const Matrix &values, const Matrix &starts, const Matrix &columns,
             const Matrix &b, const Matrix &x) {
  const int n = b.rows;
  for (const Matrix &input : {values, starts, columns})
    input.read();
  const Scratch a(values.type, n, n);
  const Scratch side = Scratch::of(b);
  const Scratch work = workspaceFor(a);
  for (int row = 0; row < n; ++row)
    for (int i = starts.at<int>(row) - base; i < starts.at<int>(row + 1) - base; ++i) {
      const int column = i >= 0 && i < columns.rows ? columns.at<int>(i) - base : -1;
      if (column < 0 || column >= n)
        library::notModelled("hipSOLVER's csrlsvqr with an index outside the matrix");
      values.block(i, 0, 1, 1).copyTo(a.block(row, column, 1, 1));
    }
  const int info =
      CALL_LAPACK(a.type, gels_work, 'N', n, n, 1, a, a.ld, side, side.ld, work, work.rows);
  store(side, x);
  return info;
}

template <class T>
Status csrlsvqr(const char *name, void *handle, int n, int nonzeros, hipsparseMatDescr_t descriptor,
                const T *values, const int *starts, const int *columns, const T *b, int reorder,
                T *x, int *singularity) {
  if (!handle)
    return HIPSOLVER_STATUS_NOT_INITIALIZED;
  if (n < 0 || nonzeros < 0 || !descriptor || !values || !starts || !columns || !b || !x ||
      !singularity || reorder < 0 || reorder > 3)
    return HIPSOLVER_STATUS_INVALID_VALUE;
  if (hipsparseGetMatType(descriptor) != HIPSPARSE_MATRIX_TYPE_GENERAL)
    return HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED;
  const int base = hipsparseGetMatIndexBase(descriptor) == HIPSPARSE_INDEX_BASE_ONE;
  const auto info = std::make_shared<int>();
  hipStream_t stream = static_cast<Handle *>(handle)->stream;
  const auto solve = [=] {
    *info =
        solveCsr(base, {values, nonzeros}, {starts, n + 1}, {columns, nonzeros}, {b, n}, {x, n});
  };
  if (library::submit(stream, name, solve) || hipStreamSynchronize(stream))
    return HIPSOLVER_STATUS_INTERNAL_ERROR;
  *singularity = *info - 1;
  return HIPSOLVER_STATUS_SUCCESS;
}

} // namespace

// hipSOLVER ignores the tolerance and the order.
#define SPARSE_QR(X, T)                                                                            \
  Status hipsolverSp##X##csrlsvqr(void *handle, int n, int nonzeros,                               \
                                  hipsparseMatDescr_t descriptor, const T *values,                 \
                                  const int *starts, const int *columns, const T *b, double,       \
                                  int reorder, T *x, int *singularity) {                           \
    return csrlsvqr(__func__, handle, n, nonzeros, descriptor, values, starts, columns, b,         \
                    reorder, x, singularity);                                                      \
  }

extern "C" {

SPARSE_QR(S, float)
SPARSE_QR(D, double)

Status hipsolverSpCreate(hipsolverSpHandle_t *handle) {
  return handle ? hipsolverCreate(handle) : HIPSOLVER_STATUS_NOT_INITIALIZED;
}

Status hipsolverSpDestroy(hipsolverSpHandle_t handle) { return hipsolverDestroy(handle); }

Status hipsolverSpSetStream(hipsolverSpHandle_t handle, hipStream_t stream) {
  return hipsolverSetStream(handle, stream);
}

} // extern "C"
} // namespace cu2hip::sim::solver
