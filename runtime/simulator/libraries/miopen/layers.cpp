// Activation, softmax, pooling and dropout.
#include "tensors.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace cu2hip::sim::dnn {
namespace {

struct Activation : miopenActivationDescriptor {
  miopenActivationMode_t mode = miopenActivationPASTHRU;
  double alpha = 0, beta = 0;

  /// The value at `x`, and the slope where the value is `y`.
  std::pair<double, double> at(double x, double y) const {
    switch (mode) {
    case miopenActivationPASTHRU:
      return {x, 1};
    case miopenActivationLOGISTIC:
      return {1 / (1 + std::exp(-x)), y * (1 - y)};
    case miopenActivationTANH:
      return {beta * std::tanh(alpha * x), alpha * (beta - y * y / beta)};
    case miopenActivationRELU:
      return {x * (x > 0), x > 0};
    case miopenActivationCLIPPEDRELU:
      return {std::fmin(alpha, std::fmax(x, 0)), x > 0 && x <= alpha};
    case miopenActivationELU:
      return {x > 0 ? x : alpha * std::expm1(x), x > 0 ? 1 : y + alpha};
    default:
      library::notModelled("this activation of MIOpen");
    }
  }
};

/// The places that share a total.
std::vector<std::vector<size_t>> softmaxGroups(const Tensor &shape, miopenSoftmaxMode_t mode) {
  size_t area = mode == MIOPEN_SOFTMAX_MODE_CHANNEL ? shape.area() : 1;
  size_t image = shape.size() / shape.extents[0];
  std::vector<std::vector<size_t>> groups(shape.extents[0] * area);
  for (size_t place = 0; place < shape.size(); ++place)
    groups[place / image * area + place % area].push_back(place);
  return groups;
}

struct Pooling : miopenPoolingDescriptor {
  miopenPoolingMode_t mode = miopenPoolingMax;
  miopenIndexType_t indexType = miopenIndexUint8;
  Window window;
  Tensor taps;

  std::vector<size_t> under(const Tensor &to, size_t place, const Tensor &from) const {
    std::vector<size_t> places;
    for (size_t tap = 0; tap < taps.area(); ++tap)
      if (Index index = to.indexAt(place); window.reach(index, taps.indexAt(tap), from))
        places.push_back(from.placeOf(index));
    return places;
  }
  double share(size_t count) const {
    return 1.0 / static_cast<double>(mode == miopenPoolingAverage ? count : taps.area());
  }
};

struct Dropout : miopenDropoutDescriptor {
  float rate = 0;
  void *states = nullptr;
};

miopenStatus_t drop(miopenHandle_t handle, const char *call, bool draws,
                    miopenDropoutDescriptor_t descriptor, Tensor from, const void *x, Tensor to,
                    void *y, void *mask, size_t bytes) {
  return run(handle, call, mask && bytes >= from.size(),
             [=, self = *static_cast<Dropout *>(descriptor)] {
               auto *isKept = static_cast<bool *>(mask);
               if (draws) {
                 // As in MIOpen, the state does not advance.
                 library::reads(self.states, sizeof(uint64_t));
                 std::mt19937_64 random(*static_cast<uint64_t *>(self.states));
                 library::writes(mask, from.size());
                 std::generate_n(isKept, from.size(),
                                 [&] { return !std::bernoulli_distribution(self.rate)(random); });
               }
               library::reads(mask, from.size());
               Values values = from.load(x);
               for (size_t place = 0; place < values.size(); ++place)
                 values[place] = isKept[place] ? values[place] / (1 - self.rate) : 0;
               to.store(y, values);
             });
}

} // namespace

extern "C" {

CU2HIP_MIOPEN_DESCRIPTOR(Activation)
CU2HIP_MIOPEN_DESCRIPTOR(Pooling)
CU2HIP_MIOPEN_DESCRIPTOR(Dropout)

miopenStatus_t miopenSetActivationDescriptor(miopenActivationDescriptor_t self,
                                             miopenActivationMode_t mode, double alpha, double beta,
                                             double) {
  return give(static_cast<Activation *>(self), Activation{{}, mode, alpha, beta});
}

miopenStatus_t miopenActivationForward(miopenHandle_t handle,
                                       miopenActivationDescriptor_t descriptor, const void *alpha,
                                       miopenTensorDescriptor_t xShape, const void *x,
                                       const void *beta, miopenTensorDescriptor_t yShape, void *y) {
  return run(handle, __func__, isPlain(alpha, beta),
             [=, self = *static_cast<Activation *>(descriptor), from = tensor(xShape),
              to = tensor(yShape)] {
               Values values = from.load(x);
               for (double &value : values)
                 value = self.at(value, 0).first;
               to.store(y, values);
             });
}

miopenStatus_t miopenActivationBackward(miopenHandle_t handle,
                                        miopenActivationDescriptor_t descriptor, const void *alpha,
                                        miopenTensorDescriptor_t yShape, const void *y,
                                        miopenTensorDescriptor_t dyShape, const void *dy,
                                        miopenTensorDescriptor_t xShape, const void *x,
                                        const void *beta, miopenTensorDescriptor_t dxShape,
                                        void *dx) {
  std::array shapes = {tensor(xShape), tensor(yShape), tensor(dyShape), tensor(dxShape)};
  return run(handle, __func__, isPlain(alpha, beta),
             [=, self = *static_cast<Activation *>(descriptor)] {
               Values inputs = shapes[0].load(x);
               Values outputs = shapes[1].load(y);
               Values slopes = shapes[2].load(dy);
               for (size_t place = 0; place < slopes.size(); ++place)
                 slopes[place] *= self.at(inputs[place], outputs[place]).second;
               shapes[3].store(dx, slopes);
             });
}

miopenStatus_t miopenSoftmaxForward_V2(miopenHandle_t handle, const void *alpha,
                                       miopenTensorDescriptor_t xShape, const void *x,
                                       const void *beta, miopenTensorDescriptor_t yShape, void *y,
                                       miopenSoftmaxAlgorithm_t algorithm,
                                       miopenSoftmaxMode_t mode) {
  if (!isPlain(alpha, beta))
    library::notModelled("MIOpen's softmax with scaling factors");
  return run(handle, __func__, true, [=, from = tensor(xShape), to = tensor(yShape)] {
    Values values = from.load(x);
    for (const auto &group : softmaxGroups(from, mode)) {
      double most = -std::numeric_limits<double>::infinity();
      double total = 0;
      for (size_t place : group)
        most = std::max(most, values[place]);
      for (size_t place : group)
        total += std::exp(values[place] -= most);
      for (size_t place : group)
        values[place] = algorithm == MIOPEN_SOFTMAX_LOG ? values[place] - std::log(total)
                                                        : std::exp(values[place]) / total;
    }
    to.store(y, values);
  });
}

miopenStatus_t miopenSoftmaxBackward_V2(miopenHandle_t handle, const void *alpha,
                                        miopenTensorDescriptor_t yShape, const void *y,
                                        miopenTensorDescriptor_t dyShape, const void *dy,
                                        const void *beta, miopenTensorDescriptor_t dxShape,
                                        void *dx, miopenSoftmaxAlgorithm_t algorithm,
                                        miopenSoftmaxMode_t mode) {
  if (!isPlain(alpha, beta))
    library::notModelled("MIOpen's softmax with scaling factors");
  return run(handle, __func__, true,
             [=, output = tensor(yShape), from = tensor(dyShape), to = tensor(dxShape)] {
               Values outputs = output.load(y);
               Values slopes = from.load(dy);
               bool isLog = algorithm == MIOPEN_SOFTMAX_LOG;
               for (const auto &group : softmaxGroups(from, mode)) {
                 double total = 0;
                 for (size_t place : group)
                   total += slopes[place] * (isLog ? 1 : outputs[place]);
                 for (size_t place : group)
                   slopes[place] = isLog ? slopes[place] - total * std::exp(outputs[place])
                                         : (slopes[place] - total) * outputs[place];
               }
               to.store(dx, slopes);
             });
}

miopenStatus_t miopenSetNdPoolingDescriptor(miopenPoolingDescriptor_t descriptor,
                                            miopenPoolingMode_t mode, int rank, const int *window,
                                            const int *padding, const int *steps) {
  Pooling self;
  self.mode = mode;
  self.taps.extents.fill(1);
  std::copy_n(window, rank, self.taps.extents.end() - rank);
  std::copy_n(padding, rank, self.window.padding.end() - rank);
  std::copy_n(steps, rank, self.window.steps.end() - rank);
  return give(static_cast<Pooling *>(descriptor), self);
}
miopenStatus_t miopenSetPoolingIndexType(miopenPoolingDescriptor_t self, miopenIndexType_t type) {
  return give(&static_cast<Pooling *>(self)->indexType, type);
}
miopenStatus_t miopenSetPoolingWorkSpaceIndexMode(miopenPoolingDescriptor_t,
                                                  miopenPoolingWorkspaceIndexMode_t) {
  return miopenStatusSuccess;
}
miopenStatus_t miopenPoolingGetWorkSpaceSizeV2(miopenPoolingDescriptor_t descriptor,
                                               miopenTensorDescriptor_t y, size_t *bytes) {
  const auto &self = *static_cast<Pooling *>(descriptor);
  if (self.indexType != miopenIndexUint32)
    library::notModelled("MIOpen's pooling with indices that have not 32 bits");
  return give(bytes, self.mode == miopenPoolingMax ? tensor(y).size() * sizeof(uint32_t) : 0);
}

miopenStatus_t miopenPoolingForward(miopenHandle_t handle, miopenPoolingDescriptor_t descriptor,
                                    const void *alpha, miopenTensorDescriptor_t xShape,
                                    const void *x, const void *beta,
                                    miopenTensorDescriptor_t yShape, void *y, bool keepsPlaces,
                                    void *room, size_t) {
  return run(
      handle, __func__, isPlain(alpha, beta),
      [=, self = *static_cast<Pooling *>(descriptor), from = tensor(xShape), to = tensor(yShape)] {
        Values values = from.load(x);
        Values results(to.size());
        std::vector<uint32_t> winners(to.size());
        for (size_t place = 0; place < to.size(); ++place) {
          std::vector<size_t> places = self.under(to, place, from);
          if (self.mode != miopenPoolingMax) {
            for (size_t one : places)
              results[place] += values[one] * self.share(places.size());
          } else if (!places.empty()) {
            winners[place] =
                *std::ranges::max_element(places, {}, [&](size_t one) { return values[one]; });
            results[place] = values[winners[place]];
          }
        }
        to.store(y, results);
        if (keepsPlaces && self.mode == miopenPoolingMax) {
          library::writes(room, winners.size() * sizeof(uint32_t));
          std::ranges::copy(winners, static_cast<uint32_t *>(room));
        }
      });
}

miopenStatus_t miopenPoolingBackward(miopenHandle_t handle, miopenPoolingDescriptor_t descriptor,
                                     const void *alpha, miopenTensorDescriptor_t, const void *,
                                     miopenTensorDescriptor_t dyShape, const void *dy,
                                     miopenTensorDescriptor_t, const void *, const void *beta,
                                     miopenTensorDescriptor_t dxShape, void *dx, void *room) {
  return run(handle, __func__, isPlain(alpha, beta),
             [=, self = *static_cast<Pooling *>(descriptor), from = tensor(dyShape),
              to = tensor(dxShape)] {
               Values slopes = from.load(dy);
               Values results(to.size());
               if (self.mode == miopenPoolingMax)
                 library::reads(room, slopes.size() * sizeof(uint32_t));
               for (size_t place = 0; place < slopes.size(); ++place) {
                 std::vector<size_t> places = self.under(from, place, to);
                 for (size_t one : places)
                   results[one] +=
                       slopes[place] * (self.mode == miopenPoolingMax
                                            ? one == static_cast<uint32_t *>(room)[place]
                                            : self.share(places.size()));
               }
               to.store(dx, results);
             });
}

miopenStatus_t miopenDropoutGetStatesSize(miopenHandle_t, size_t *bytes) {
  return give(bytes, sizeof(uint64_t));
}

miopenStatus_t miopenRestoreDropoutDescriptor(miopenDropoutDescriptor_t self, miopenHandle_t,
                                              float rate, void *states, size_t, unsigned long long,
                                              bool takesMask, bool, miopenRNGType_t) {
  if (takesMask)
    library::notModelled("MIOpen's dropout with a given mask");
  return give(static_cast<Dropout *>(self), Dropout{{}, rate, states});
}

miopenStatus_t miopenSetDropoutDescriptor(miopenDropoutDescriptor_t self, miopenHandle_t handle,
                                          float rate, void *states, size_t bytes,
                                          unsigned long long seed, bool takesMask, bool evolves,
                                          miopenRNGType_t type) {
  miopenRestoreDropoutDescriptor(self, handle, rate, states, bytes, seed, takesMask, evolves, type);
  return run(handle, __func__, bytes >= sizeof seed, [=] {
    library::writes(states, sizeof seed);
    *static_cast<uint64_t *>(states) = seed;
  });
}

miopenStatus_t miopenDropoutForward(miopenHandle_t handle, miopenDropoutDescriptor_t self,
                                    miopenTensorDescriptor_t, miopenTensorDescriptor_t xShape,
                                    const void *x, miopenTensorDescriptor_t yShape, void *y,
                                    void *mask, size_t bytes) {
  return drop(handle, __func__, true, self, tensor(xShape), x, tensor(yShape), y, mask, bytes);
}
miopenStatus_t miopenDropoutBackward(miopenHandle_t handle, miopenDropoutDescriptor_t self,
                                     miopenTensorDescriptor_t, miopenTensorDescriptor_t dyShape,
                                     const void *dy, miopenTensorDescriptor_t dxShape, void *dx,
                                     void *mask, size_t bytes) {
  return drop(handle, __func__, false, self, tensor(dyShape), dy, tensor(dxShape), dx, mask, bytes);
}

} // extern "C"
} // namespace cu2hip::sim::dnn
