// Handles, tensors, and arithmetic on whole tensors.
#include "tensors.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace cu2hip::sim::dnn {

Values Tensor::load(const void *data) const {
  Values values(size());
  if (isPacked())
    library::reads(data, size() * elementSize());
  for (size_t place = 0; place < size(); ++place) {
    const void *cell = static_cast<const char *>(data) + offsetOf(place);
    if (!isPacked())
      library::reads(cell, elementSize());
    if (type == miopenFloat)
      values[place] = *static_cast<const float *>(cell);
    else if (type == miopenDouble)
      values[place] = *static_cast<const double *>(cell);
    else
      values[place] = (type == miopenHalf ? device::half : device::brainFloat)
                          .decode(*static_cast<const uint16_t *>(cell));
  }
  return values;
}

void Tensor::store(void *data, const Values &values) const {
  if (isPacked())
    library::writes(data, size() * elementSize());
  for (size_t place = 0; place < size(); ++place) {
    void *cell = static_cast<char *>(data) + offsetOf(place);
    if (!isPacked())
      library::writes(cell, elementSize());
    if (type == miopenFloat)
      *static_cast<float *>(cell) = static_cast<float>(values[place]);
    else if (type == miopenDouble)
      *static_cast<double *>(cell) = values[place];
    else
      *static_cast<uint16_t *>(cell) =
          (type == miopenHalf ? device::half : device::brainFloat).encode(values[place]);
  }
}

namespace {

struct ReduceTensor : miopenReduceTensorDescriptor {
  miopenReduceTensorOp_t operation = MIOPEN_REDUCE_TENSOR_ADD;
};

double fold(miopenReduceTensorOp_t operation, Values values) {
  if (operation == MIOPEN_REDUCE_TENSOR_AMAX || operation == MIOPEN_REDUCE_TENSOR_NORM1)
    for (double &value : values)
      value = std::abs(value);
  switch (operation) {
  case MIOPEN_REDUCE_TENSOR_MUL:
    return std::accumulate(values.begin(), values.end(), 1.0, std::multiplies());
  case MIOPEN_REDUCE_TENSOR_MIN:
    return std::ranges::min(values);
  case MIOPEN_REDUCE_TENSOR_MAX:
  case MIOPEN_REDUCE_TENSOR_AMAX:
    return std::ranges::max(values);
  case MIOPEN_REDUCE_TENSOR_NORM2:
    return std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0));
  case MIOPEN_REDUCE_TENSOR_AVG:
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
  default:
    return std::reduce(values.begin(), values.end());
  }
}

double combine(miopenTensorOp_t operation, double a, double b) {
  if (operation == miopenTensorOpAdd)
    return a + b;
  if (operation == miopenTensorOpMul)
    return a * b;
  return operation == miopenTensorOpMin ? std::min(a, b) : std::max(a, b);
}

miopenStatus_t reduce(miopenHandle_t handle, const char *call, bool isAccepted,
                      miopenReduceTensorOp_t operation, Tensor from, const void *x, Tensor to,
                      void *y) {
  return run(handle, call, isAccepted, [=] {
    Values values = from.load(x);
    Values results;
    std::vector<Values> groups(to.size());
    for (size_t place = 0; place < values.size(); ++place)
      groups[to.placeOf(from.indexAt(place))].push_back(values[place]);
    for (const Values &group : groups)
      results.push_back(fold(operation, group));
    to.store(y, results);
  });
}

} // namespace

extern "C" {

miopenStatus_t miopenCreateWithStream(miopenHandle_t *handle, hipStream_t stream) {
  return give(handle, new Handle) == miopenStatusSuccess ? miopenSetStream(*handle, stream)
                                                         : miopenStatusBadParm;
}
miopenStatus_t miopenSetStream(miopenHandle_t handle, hipStream_t stream) {
  return give(&static_cast<Handle *>(handle)->stream, stream);
}
miopenStatus_t miopenDestroy(miopenHandle_t handle) {
  delete static_cast<Handle *>(handle);
  return miopenStatusSuccess;
}

CU2HIP_MIOPEN_DESCRIPTOR(Tensor)
CU2HIP_MIOPEN_DESCRIPTOR(ReduceTensor)

miopenStatus_t miopenSetTensorDescriptor(miopenTensorDescriptor_t descriptor, miopenDataType_t type,
                                         int rank, const int *extents, const int *strides) {
  if (rank < 4 || rank > 5 || !strides ||
      (type != miopenFloat && type != miopenDouble && type != miopenHalf && type != miopenBFloat16))
    library::notModelled(
        "a MIOpen tensor of integers, with no strides, or not of 4 or 5 dimensions");
  auto &self = *static_cast<Tensor *>(descriptor);
  self.type = type;
  self.extents[2] = self.strides[2] = 1;
  for (int axis = 0; axis < rank; ++axis) {
    self.extents[axis < 2 ? axis : axis + 5 - rank] = extents[axis];
    self.strides[axis < 2 ? axis : axis + 5 - rank] = strides[axis];
  }
  return miopenStatusSuccess;
}

miopenStatus_t miopenSetTensor(miopenHandle_t handle, miopenTensorDescriptor_t shape, void *y,
                               const void *value) {
  std::array<char, 8> bytes{};
  std::memcpy(bytes.data(), value, tensor(shape).elementSize());
  return run(handle, __func__, y, [=, to = tensor(shape)] {
    for (size_t place = 0; place < to.size(); ++place) {
      void *cell = static_cast<char *>(y) + to.offsetOf(place);
      library::writes(cell, to.elementSize());
      std::memcpy(cell, bytes.data(), to.elementSize());
    }
  });
}

miopenStatus_t miopenTransformTensor(miopenHandle_t handle, const void *alpha,
                                     miopenTensorDescriptor_t xShape, const void *x,
                                     const void *beta, miopenTensorDescriptor_t yShape, void *y) {
  if (!isPlain(alpha, beta))
    library::notModelled("miopenTransformTensor with scaling factors");
  Tensor from = tensor(xShape);
  Tensor to = tensor(yShape);
  return run(handle, __func__, from.extents == to.extents && from.type == to.type,
             [=] { to.store(y, from.load(x)); });
}

miopenStatus_t miopenOpTensor(miopenHandle_t handle, miopenTensorOp_t operation,
                              const void *aFactor, miopenTensorDescriptor_t aShape, const void *a,
                              const void *bFactor, miopenTensorDescriptor_t bShape, const void *b,
                              const void *beta, miopenTensorDescriptor_t cShape, void *c) {
  Tensor left = tensor(aShape);
  Tensor right = tensor(bShape);
  Tensor to = tensor(cShape);
  float x = *static_cast<const float *>(aFactor);
  float y = *static_cast<const float *>(bFactor);
  float z = *static_cast<const float *>(beta);
  return run(handle, __func__, left.size() == to.size() && right.type == to.type, [=] {
    Values first = left.load(a);
    Values second = right.load(b);
    Values results = to.load(c);
    for (size_t place = 0; place < results.size(); ++place) {
      double p = x * first[place];
      double q = y * second[right.placeOf(to.indexAt(place))];
      results[place] = z * results[place] + combine(operation, p, q);
    }
    to.store(c, results);
  });
}

miopenStatus_t miopenSetReduceTensorDescriptor(miopenReduceTensorDescriptor_t self,
                                               miopenReduceTensorOp_t operation, miopenDataType_t,
                                               miopenNanPropagation_t,
                                               miopenReduceTensorIndices_t indices,
                                               miopenIndicesType_t) {
  if (indices != MIOPEN_REDUCE_TENSOR_NO_INDICES)
    library::notModelled("a MIOpen reduction with indices");
  return give(&static_cast<ReduceTensor *>(self)->operation, operation);
}
miopenStatus_t miopenGetReductionIndicesSize(miopenHandle_t, miopenReduceTensorDescriptor_t,
                                             miopenTensorDescriptor_t, miopenTensorDescriptor_t,
                                             size_t *bytes) {
  return give(bytes, 0);
}
miopenStatus_t miopenGetReductionWorkspaceSize(miopenHandle_t, miopenReduceTensorDescriptor_t,
                                               miopenTensorDescriptor_t, miopenTensorDescriptor_t,
                                               size_t *bytes) {
  return give(bytes, 0);
}

miopenStatus_t miopenReduceTensor(miopenHandle_t handle, miopenReduceTensorDescriptor_t self,
                                  void *, size_t, void *, size_t, const void *alpha,
                                  miopenTensorDescriptor_t aShape, const void *a, const void *beta,
                                  miopenTensorDescriptor_t cShape, void *c) {
  if (tensor(aShape).type == miopenDouble
          ? *static_cast<const double *>(alpha) != 1 || *static_cast<const double *>(beta) != 0
          : !isPlain(alpha, beta))
    library::notModelled("miopenReduceTensor with scaling factors");
  return reduce(handle, __func__, true, static_cast<ReduceTensor *>(self)->operation,
                tensor(aShape), a, tensor(cShape), c);
}

miopenStatus_t miopenConvolutionBackwardBias(miopenHandle_t handle, const void *alpha,
                                             miopenTensorDescriptor_t dyShape, const void *dy,
                                             const void *beta, miopenTensorDescriptor_t dbShape,
                                             void *db) {
  return reduce(handle, __func__, isPlain(alpha, beta), MIOPEN_REDUCE_TENSOR_ADD, tensor(dyShape),
                dy, tensor(dbShape), db);
}

} // extern "C"
} // namespace cu2hip::sim::dnn
