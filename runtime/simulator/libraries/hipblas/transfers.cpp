// Copies of vectors and matrices between the host and the device.
#include "call.h"

namespace cu2hip::sim::blas {
namespace {

/// With no stream, it waits. A vector is a matrix of one row.
Status transfer(int rows, int columns, int elementSize, const void *from, int fromLd, void *to,
                int toLd, hipMemcpyKind kind, std::optional<hipStream_t> stream = {}) {
  if (rows == 0 || columns == 0)
    return HIPBLAS_STATUS_SUCCESS;
  if (rows < 0 || columns < 0 || fromLd < rows || toLd < rows || elementSize <= 0 || !from || !to)
    return HIPBLAS_STATUS_INVALID_VALUE;
  const size_t size = elementSize;
  const size_t width = size * rows;
  // rocBLAS only prints the error of a copy that fails.
  if (fromLd == rows && toLd == rows)
    (void)(stream ? hipMemcpyAsync(to, from, width * columns, kind, *stream)
                  : hipMemcpy(to, from, width * columns, kind));
  else
    (void)(stream ? hipMemcpy2DAsync(to, size * toLd, from, size * fromLd, width, columns, kind,
                                     *stream)
                  : hipMemcpy2D(to, size * toLd, from, size * fromLd, width, columns, kind));
  return HIPBLAS_STATUS_SUCCESS;
}

} // namespace

#define BLAS_TRANSFERS(Verb, kind)                                                                 \
  Status hipblas##Verb##Vector(int n, int size, const void *x, int incx, void *y, int incy) {      \
    return transfer(1, n, size, x, incx, y, incy, kind);                                           \
  }                                                                                                \
  Status hipblas##Verb##VectorAsync(int n, int size, const void *x, int incx, void *y, int incy,   \
                                    hipStream_t stream) {                                          \
    return transfer(1, n, size, x, incx, y, incy, kind, stream);                                   \
  }                                                                                                \
  Status hipblas##Verb##Matrix(int m, int n, int size, const void *a, int lda, void *b, int ldb) { \
    return transfer(m, n, size, a, lda, b, ldb, kind);                                             \
  }                                                                                                \
  Status hipblas##Verb##MatrixAsync(int m, int n, int size, const void *a, int lda, void *b,       \
                                    int ldb, hipStream_t stream) {                                 \
    return transfer(m, n, size, a, lda, b, ldb, kind, stream);                                     \
  }

extern "C" {
BLAS_TRANSFERS(Set, hipMemcpyHostToDevice)
BLAS_TRANSFERS(Get, hipMemcpyDeviceToHost)
}

} // namespace cu2hip::sim::blas
