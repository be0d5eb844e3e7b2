// Convolutions. As in MIOpen, one runs only after a search, which overwrites its result.
#include "tensors.h"

#include <algorithm>

namespace cu2hip::sim::dnn {
namespace {

/// It is written, so that a workspace that is too small is a fault here too.
constexpr size_t workspaceBytes = 256;

struct Convolution : miopenConvolutionDescriptor {
  Window window;
  int groups = 1;
};

/// Each of the three tensors is a sum of products of the other two.
enum Operand : uint8_t { Input, Filter, Output };
using Operands = std::array<const void *, 3>;

class Problem {
public:
  Problem(Operand computed, miopenConvolutionDescriptor_t self, miopenTensorDescriptor_t x,
          miopenTensorDescriptor_t w, miopenTensorDescriptor_t y)
      : computed(computed), settings(*static_cast<Convolution *>(self)),
        tensors{tensor(x), tensor(w), tensor(y)} {}

  miopenStatus_t search(miopenHandle_t handle, const char *call, Operands data, void *room,
                        size_t bytes, int *count, miopenConvAlgoPerf_t *results) const {
    static_cast<Handle *>(handle)->searched.insert(key());
    *count = 1;
    *results = {};
    results->time = 1;
    results->memory = workspaceBytes;
    return compute(handle, call, true, data, room, bytes);
  }

  miopenStatus_t compute(miopenHandle_t handle, const char *call, bool isPlain, Operands data,
                         void *room, size_t bytes) const {
    bool isAccepted = isPlain && bytes >= workspaceBytes &&
                      static_cast<Handle *>(handle)->searched.contains(key()) &&
                      std::ranges::all_of(tensors, &Tensor::isPacked) &&
                      tensors[Input].type != miopenDouble;
    return run(handle, call, isAccepted, [*this, data, room] {
      library::writes(room, workspaceBytes);
      std::array<Values, 3> values;
      for (Operand one : {Input, Filter, Output})
        values[one] = one == computed ? Values(tensors[one].size()) : tensors[one].load(data[one]);
      accumulate(values);
      tensors[computed].store(const_cast<void *>(data[computed]), values[computed]);
    });
  }

private:
  void accumulate(std::array<Values, 3> &values) const {
    const auto &[x, w, y] = tensors;
    size_t channels = w.extents[1];
    size_t first = (computed + 1) % 3;
    size_t second = (computed + 2) % 3;
    for (size_t place = 0; place < y.size(); ++place)
      for (size_t tap = 0; tap < w.area(); ++tap) {
        Index index = y.indexAt(place);
        int filter = index[1];
        index[1] = filter / (y.extents[1] / settings.groups) * w.extents[1];
        if (!settings.window.reach(index, w.indexAt(tap), x))
          continue;
        std::array<size_t, 3> at = {x.placeOf(index), filter * channels * w.area() + tap, place};
        for (size_t channel = 0; channel < channels;
             ++channel, at[Input] += x.area(), at[Filter] += w.area())
          values[computed][at[computed]] += values[first][at[first]] * values[second][at[second]];
      }
  }

  std::vector<int> key() const {
    std::vector<int> numbers = {computed, settings.groups, tensors[Input].type};
    auto add = [&](const auto &...lists) {
      (numbers.insert(numbers.end(), lists.begin(), lists.end()), ...);
    };
    add(settings.window.padding, settings.window.steps, settings.window.dilation);
    for (const Tensor &one : tensors)
      add(one.extents, one.strides);
    return numbers;
  }

  Operand computed;
  Convolution settings;
  std::array<Tensor, 3> tensors;
};

} // namespace

extern "C" {

CU2HIP_MIOPEN_DESCRIPTOR(Convolution)

miopenStatus_t miopenInitConvolutionNdDescriptor(miopenConvolutionDescriptor_t self, int rank,
                                                 const int *padding, const int *steps,
                                                 const int *dilation,
                                                 miopenConvolutionMode_t mode) {
  if (mode == miopenTranspose)
    library::notModelled("MIOpen's transposed convolution");
  Window window;
  std::copy_n(padding, rank, window.padding.end() - rank);
  std::copy_n(steps, rank, window.steps.end() - rank);
  std::copy_n(dilation, rank, window.dilation.end() - rank);
  return give(&static_cast<Convolution *>(self)->window, window);
}
miopenStatus_t miopenSetConvolutionGroupCount(miopenConvolutionDescriptor_t self, int groups) {
  return give(&static_cast<Convolution *>(self)->groups, groups);
}

miopenStatus_t miopenConvolutionForwardGetWorkSpaceSize(miopenHandle_t, miopenTensorDescriptor_t,
                                                        miopenTensorDescriptor_t,
                                                        miopenConvolutionDescriptor_t,
                                                        miopenTensorDescriptor_t, size_t *bytes) {
  return give(bytes, workspaceBytes);
}
miopenStatus_t miopenFindConvolutionForwardAlgorithm(miopenHandle_t handle,
                                                     miopenTensorDescriptor_t xShape, const void *x,
                                                     miopenTensorDescriptor_t wShape, const void *w,
                                                     miopenConvolutionDescriptor_t self,
                                                     miopenTensorDescriptor_t yShape, void *y, int,
                                                     int *count, miopenConvAlgoPerf_t *results,
                                                     void *room, size_t bytes, bool) {
  return Problem(Output, self, xShape, wShape, yShape)
      .search(handle, __func__, {x, w, y}, room, bytes, count, results);
}
miopenStatus_t miopenConvolutionForward(miopenHandle_t handle, const void *alpha,
                                        miopenTensorDescriptor_t xShape, const void *x,
                                        miopenTensorDescriptor_t wShape, const void *w,
                                        miopenConvolutionDescriptor_t self,
                                        miopenConvFwdAlgorithm_t, const void *beta,
                                        miopenTensorDescriptor_t yShape, void *y, void *room,
                                        size_t bytes) {
  return Problem(Output, self, xShape, wShape, yShape)
      .compute(handle, __func__, isPlain(alpha, beta), {x, w, y}, room, bytes);
}

miopenStatus_t miopenConvolutionBackwardDataGetWorkSpaceSize(
    miopenHandle_t, miopenTensorDescriptor_t, miopenTensorDescriptor_t,
    miopenConvolutionDescriptor_t, miopenTensorDescriptor_t, size_t *bytes) {
  return give(bytes, workspaceBytes);
}
miopenStatus_t miopenFindConvolutionBackwardDataAlgorithm(
    miopenHandle_t handle, miopenTensorDescriptor_t yShape, const void *y,
    miopenTensorDescriptor_t wShape, const void *w, miopenConvolutionDescriptor_t self,
    miopenTensorDescriptor_t xShape, void *x, int, int *count, miopenConvAlgoPerf_t *results,
    void *room, size_t bytes, bool) {
  return Problem(Input, self, xShape, wShape, yShape)
      .search(handle, __func__, {x, w, y}, room, bytes, count, results);
}
miopenStatus_t miopenConvolutionBackwardData(miopenHandle_t handle, const void *alpha,
                                             miopenTensorDescriptor_t yShape, const void *y,
                                             miopenTensorDescriptor_t wShape, const void *w,
                                             miopenConvolutionDescriptor_t self,
                                             miopenConvBwdDataAlgorithm_t, const void *beta,
                                             miopenTensorDescriptor_t xShape, void *x, void *room,
                                             size_t bytes) {
  return Problem(Input, self, xShape, wShape, yShape)
      .compute(handle, __func__, isPlain(alpha, beta), {x, w, y}, room, bytes);
}

miopenStatus_t miopenConvolutionBackwardWeightsGetWorkSpaceSize(
    miopenHandle_t, miopenTensorDescriptor_t, miopenTensorDescriptor_t,
    miopenConvolutionDescriptor_t, miopenTensorDescriptor_t, size_t *bytes) {
  return give(bytes, workspaceBytes);
}
miopenStatus_t miopenFindConvolutionBackwardWeightsAlgorithm(
    miopenHandle_t handle, miopenTensorDescriptor_t yShape, const void *y,
    miopenTensorDescriptor_t xShape, const void *x, miopenConvolutionDescriptor_t self,
    miopenTensorDescriptor_t wShape, void *w, int, int *count, miopenConvAlgoPerf_t *results,
    void *room, size_t bytes, bool) {
  return Problem(Filter, self, xShape, wShape, yShape)
      .search(handle, __func__, {x, w, y}, room, bytes, count, results);
}
miopenStatus_t miopenConvolutionBackwardWeights(miopenHandle_t handle, const void *alpha,
                                                miopenTensorDescriptor_t yShape, const void *y,
                                                miopenTensorDescriptor_t xShape, const void *x,
                                                miopenConvolutionDescriptor_t self,
                                                miopenConvBwdWeightsAlgorithm_t, const void *beta,
                                                miopenTensorDescriptor_t wShape, void *w,
                                                void *room, size_t bytes) {
  return Problem(Filter, self, xShape, wShape, yShape)
      .compute(handle, __func__, isPlain(alpha, beta), {x, w, y}, room, bytes);
}

} // extern "C"
} // namespace cu2hip::sim::dnn
