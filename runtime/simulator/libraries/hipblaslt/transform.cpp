// C = alpha op(A) + beta op(B), between row-major and column-major layouts.
#include "descriptors.h"

namespace cu2hip::sim::blas::lt {
namespace {

/// A row-major matrix is the transpose of a column-major one.
struct Oriented {
  Address first;
  Layout layout = {};
  bool isTransposed = false;

  /// The one kernel has one type and one stride for all its matrices, those of `common`.
  Oriented(const void *start, const Layout *own, Operation op, const Layout &common)
      : first(start), layout(common) {
    if (!own)
      return;
    if (own->order != HIPBLASLT_ORDER_COL && own->order != HIPBLASLT_ORDER_ROW)
      library::notModelled("hipBLASLt's tiled layouts");
    layout.ld = own->ld;
    isTransposed = (own->order == HIPBLASLT_ORDER_ROW) != (op == HIPBLAS_OP_T);
  }

  Matrix member(int index, int height, int width) const {
    return isTransposed ? layout.member(first, index, width, height)
                        : layout.member(first, index, height, width);
  }

  void addTo(const Matrix &sums, int index, double factor) const {
    if (!first.bytes)
      return;
    const Matrix from = member(index, sums.rows, sums.columns);
    const Operation op = isTransposed ? HIPBLAS_OP_T : HIPBLAS_OP_N;
    from.declareRead();
    sums.fill([&](int i, int j) { return sums.get(i, j) + factor * from.get(op, i, j); });
  }
};

bool canTransform(hipDataType type, hipDataType scaleType) {
  if (scaleType == HIP_R_16F)
    return type == HIP_R_16F;
  return scaleType == HIP_R_32F &&
         (isHalfWidth(type) || type == HIP_R_32F || type == HIP_R_8I || type == HIP_R_32I);
}

} // namespace

extern "C" Status hipblasLtMatrixTransform(hipblasLtHandle_t handle,
                                           hipblasLtMatrixTransformDesc_t descriptor,
                                           const void *alpha, const void *a,
                                           hipblasLtMatrixLayout_t layoutA, const void *beta,
                                           const void *b, hipblasLtMatrixLayout_t layoutB, void *c,
                                           hipblasLtMatrixLayout_t layoutC, hipStream_t stream) {
  if (!handle)
    return HIPBLAS_STATUS_NOT_INITIALIZED;
  if (!descriptor || (a && !(layoutA && alpha)) || (b && !(layoutB && beta)) ||
      (!layoutA && !layoutB) || !c || !layoutC)
    return HIPBLAS_STATUS_INVALID_VALUE;
  const Transform transform = *behind(descriptor);
  const Layout common = *behind(layoutA ? layoutA : layoutB);
  if (!canTransform(common.type, transform.scaleType))
    return HIPBLAS_STATUS_INTERNAL_ERROR;
  const Oriented left(a, behind(layoutA), transform.opA, common);
  const Oriented right(b, behind(layoutB), transform.opB, common);
  const Oriented result(c, behind(layoutC), HIPBLAS_OP_N, common);
  const Size rows = static_cast<int64_t>(behind(layoutC)->rows);
  const Size columns = static_cast<int64_t>(behind(layoutC)->columns);
  const bool isOnDevice = transform.pointerMode == HIPBLASLT_POINTER_MODE_DEVICE;
  const double hostAlpha = a && !isOnDevice ? load(transform.scaleType, alpha).real() : 0;
  const double hostBeta = b && !isOnDevice ? load(transform.scaleType, beta).real() : 0;
  const hipError_t error = library::submit(stream, __func__, [=] {
    for (int member = 0; member < common.batchCount; ++member) {
      const Scratch sums(HIP_R_32F, rows, columns);
      left.addTo(sums, member,
                 a && isOnDevice ? readNumber(alpha, transform.scaleType) : hostAlpha);
      right.addTo(sums, member, b && isOnDevice ? readNumber(beta, transform.scaleType) : hostBeta);
      const Matrix to = result.member(member, rows, columns);
      to.declareWrite();
      const Operation op = result.isTransposed ? HIPBLAS_OP_T : HIPBLAS_OP_N;
      to.fill([&](int i, int j) { return sums.get(op, i, j); });
    }
  });
  return error == hipSuccess ? HIPBLAS_STATUS_SUCCESS : HIPBLAS_STATUS_INTERNAL_ERROR;
}

} // namespace cu2hip::sim::blas::lt
