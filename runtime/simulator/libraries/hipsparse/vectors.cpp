// Operations on a sparse and a dense vector.
#include "handles.h"

namespace cu2hip::sim::sparse {
namespace {

/// Calls `visit` with each position in `x`, and the element of `y` there. As in rocSPARSE, only the
/// allocation limits an index.
template <class Visit> void forEachPair(const SparseVector &x, Array y, Visit visit) {
  const Indices indices = x.indices.loadIndices(x.count, x.base);
  for (int64_t i = 0; i < x.count; ++i)
    visit(i, y + indices[i]);
}

Status gather(hipsparseHandle_t handle, const char *call, const SparseVector &x, Array y) {
  return submit(handle, call, [=] {
    x.values.writes(x.count);
    forEachPair(x, y, [&](int64_t i, Array element) {
      element.reads(1);
      x.values.copyElement(i, element, 0);
    });
  });
}

Status scatter(hipsparseHandle_t handle, const char *call, const SparseVector &x, Array y) {
  return submit(handle, call, [=] {
    x.values.reads(x.count);
    forEachPair(x, y, [&](int64_t i, Array element) {
      element.writes(1);
      element.copyElement(0, x.values, i);
    });
  });
}

template <class Move>
Status moveTyped(Move move, hipsparseHandle_t handle, const char *call, const SparseVector &x,
                 Array y) {
  if (!handle || x.count < 0 || (x.count > 0 && (!x.indices.data || !x.values.data || !y.data)))
    return invalid;
  return move(handle, call, x, y);
}

template <class Move>
Status moveGeneric(Move move, hipsparseHandle_t handle, const char *call, const void *x,
                   const void *y) {
  if (!handle || !x || !y)
    return invalid;
  const hipDataType type = denseOf(y).values.type;
  if (sparseVectorOf(x).values.type != type || type == HIP_R_32I)
    return unsupported;
  return move(handle, call, sparseVectorOf(x), denseOf(y).values);
}

Status checkDot(hipsparseHandle_t handle, const void *x, const void *y, const void *result,
                hipDataType type) {
  if (!handle || !x || !y || !result)
    return invalid;
  const hipDataType in = denseOf(y).values.type;
  return sparseVectorOf(x).values.type == in && accumulates(in, type) ? success : unsupported;
}

} // namespace
} // namespace cu2hip::sim::sparse

using namespace cu2hip::sim::sparse;

extern "C" {

Status hipsparseGather(hipsparseHandle_t handle, hipsparseConstDnVecDescr_t y,
                       hipsparseSpVecDescr_t x) {
  return moveGeneric(gather, handle, __func__, x, y);
}

Status hipsparseScatter(hipsparseHandle_t handle, hipsparseConstSpVecDescr_t x,
                        hipsparseDnVecDescr_t y) {
  return moveGeneric(scatter, handle, __func__, x, y);
}

#define SPARSE_TYPED_MOVES(X, T, type)                                                             \
  Status hipsparse##X##gthr(hipsparseHandle_t handle, int count, const T *y, T *x,                 \
                            const int *indices, hipsparseIndexBase_t base) {                       \
    return moveTyped(gather, handle, __func__, {count, count, indices, {x, type}, base},           \
                     {y, type});                                                                   \
  }                                                                                                \
  Status hipsparse##X##sctr(hipsparseHandle_t handle, int count, const T *x, const int *indices,   \
                            T *y, hipsparseIndexBase_t base) {                                     \
    return moveTyped(scatter, handle, __func__, {count, count, indices, {x, type}, base},          \
                     {y, type});                                                                   \
  }
SPARSE_FOR_EACH_PRECISION(SPARSE_TYPED_MOVES)

Status hipsparseAxpby(hipsparseHandle_t handle, const void *alpha,
                      hipsparseConstSpVecDescr_t vectorX, const void *beta,
                      hipsparseDnVecDescr_t vectorY) {
  if (!handle || !alpha || !vectorX || !beta || !vectorY)
    return invalid;
  const SparseVector &x = sparseVectorOf(vectorX);
  const Dense &y = denseOf(vectorY);
  const hipDataType type = isHalf(y.values.type) ? HIP_R_32F : y.values.type;
  if (x.values.type != y.values.type || !isStandard(type))
    return unsupported;
  return submit(handle, __func__,
                [=, alpha = Scalar(handle, alpha, type), beta = Scalar(handle, beta, type)] {
                  if (const Complex scale = beta.get(); scale != 1.0) {
                    std::vector<Complex> values =
                        scale == 0.0 ? std::vector<Complex>(y.rows) : y.values.load(y.rows);
                    for (Complex &value : values)
                      value *= scale;
                    y.values.store(values);
                  }
                  const Complex factor = alpha.get();
                  if (factor == 0.0)
                    return;
                  const std::vector<Complex> values = x.values.load(x.count);
                  forEachPair(x, y.values, [&](int64_t i, Array element) {
                    element.store({element.load(1)[0] + factor * values[i]});
                  });
                });
}

Status hipsparseRot(hipsparseHandle_t handle, const void *cosine, const void *sine,
                    hipsparseSpVecDescr_t vectorX, hipsparseDnVecDescr_t vectorY) {
  if (!handle || !cosine || !sine || !vectorX || !vectorY)
    return invalid;
  const SparseVector &x = sparseVectorOf(vectorX);
  const Array y = denseOf(vectorY).values;
  if (x.values.type != y.type || !isStandard(y.type))
    return unsupported;
  return submit(handle, __func__,
                [=, cosine = Scalar(handle, cosine, y.type), sine = Scalar(handle, sine, y.type)] {
                  const Complex c = cosine.get();
                  const Complex s = sine.get();
                  std::vector<Complex> values = x.values.load(x.count);
                  forEachPair(x, y, [&](int64_t i, Array element) {
                    const Complex other = element.load(1)[0];
                    element.store({c * other - s * values[i]});
                    values[i] = c * values[i] + s * other;
                  });
                  x.values.store(values);
                });
}

Status hipsparseSpVV_bufferSize(hipsparseHandle_t handle, hipsparseOperation_t,
                                hipsparseConstSpVecDescr_t x, hipsparseConstDnVecDescr_t y,
                                void *result, hipDataType type, size_t *size) {
  return giveScratchSize(checkDot(handle, x, y, result, type), size);
}

Status hipsparseSpVV(hipsparseHandle_t handle, hipsparseOperation_t operation,
                     hipsparseConstSpVecDescr_t vectorX, hipsparseConstDnVecDescr_t vectorY,
                     void *result, hipDataType type, void *buffer) {
  if (const Status status = buffer ? checkDot(handle, vectorX, vectorY, result, type) : invalid)
    return status;
  if (isComplex(type) && operation == HIPSPARSE_OPERATION_TRANSPOSE)
    return unsupported;
  // rocSPARSE copies a result to the host without waiting, so a stream can capture the call.
  const bool isForHost = handleOf(handle).pointerMode == HIPSPARSE_POINTER_MODE_HOST;
  const Status status =
      submit(handle, __func__, [=, x = sparseVectorOf(vectorX), y = denseOf(vectorY).values] {
        const bool conjugates = operation == HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE;
        const std::vector<Complex> values = x.values.load(x.count);
        Complex sum;
        forEachPair(x, y, [&](int64_t i, Array element) {
          sum += (conjugates ? std::conj(values[i]) : values[i]) * element.load(1)[0];
        });
        Array(isForHost ? buffer : result, type).store({sum});
      });
  if (status != success || !isForHost)
    return status;
  return statusOf(hipMemcpyAsync(result, buffer, bytesOf(type), hipMemcpyDeviceToHost,
                                 handleOf(handle).stream));
}

} // extern "C"
