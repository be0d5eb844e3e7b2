// MIOpen on the CPU. It refuses what MIOpen's source refuses, and computes in double.
#pragma once

#include "../../engine/small_floats.h"
#include "../library.h"

#include <miopen/miopen.h>

#include <array>
#include <cstring>
#include <set>
#include <vector>

namespace cu2hip::sim::dnn {

using Values = std::vector<double>;
/// Batch, channel, depth, height and width. A tensor of four dimensions has a depth of 1.
using Index = std::array<int, 5>;

struct Tensor : miopenTensorDescriptor {
  miopenDataType_t type = miopenFloat;
  Index extents{}, strides{};

  /// The elements of one channel of one image.
  size_t area() const { return size_t{1} * extents[2] * extents[3] * extents[4]; }
  size_t size() const { return area() * extents[0] * extents[1]; }
  size_t elementSize() const {
    if (type == miopenDouble)
      return 8;
    return type == miopenFloat ? 4 : 2;
  }

  /// Places count in the order of the dimensions, whatever the strides.
  Index indexAt(size_t place) const {
    Index index;
    for (int axis = 4; axis >= 0; place /= extents[axis--])
      index[axis] = static_cast<int>(place % extents[axis]);
    return index;
  }
  /// A dimension of 1 takes any index.
  size_t placeOf(const Index &index) const {
    size_t place = 0;
    for (int axis = 0; axis < 5; ++axis)
      place = place * extents[axis] + (extents[axis] == 1 ? 0 : index[axis]);
    return place;
  }
  size_t offsetOf(size_t place) const {
    Index index = indexAt(place);
    size_t offset = 0;
    for (int axis = 0; axis < 5; ++axis)
      offset += size_t{1} * index[axis] * strides[axis];
    return offset * elementSize();
  }
  bool isPacked() const { return offsetOf(size() - 1) == (size() - 1) * elementSize(); }

  Values load(const void *data) const;
  void store(void *data, const Values &values) const;
};

inline Tensor tensor(miopenTensorDescriptor_t descriptor) {
  return *static_cast<Tensor *>(descriptor);
}

struct Handle : miopenHandle {
  hipStream_t stream = nullptr;
  /// The convolutions that have been searched for.
  std::set<std::vector<int>> searched;
};

/// Most operations take only an alpha of 1 and a beta of 0.
inline bool isPlain(const void *alpha, const void *beta) {
  return *static_cast<const float *>(alpha) == 1 && *static_cast<const float *>(beta) == 0;
}

inline miopenStatus_t run(miopenHandle_t handle, const char *call, bool isAccepted,
                          std::function<void()> work) {
  return isAccepted && library::submit(static_cast<Handle *>(handle)->stream, call,
                                       std::move(work)) == hipSuccess
             ? miopenStatusSuccess
             : miopenStatusUnknownError;
}

template <typename T, typename Value> miopenStatus_t give(T *result, Value value) {
  if (!result)
    return miopenStatusBadParm;
  *result = value;
  return miopenStatusSuccess;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type.
#define CU2HIP_MIOPEN_DESCRIPTOR(Name)                                                             \
  miopenStatus_t miopenCreate##Name##Descriptor(miopen##Name##Descriptor_t *result) {              \
    return give(result, new Name);                                                                 \
  }                                                                                                \
  miopenStatus_t miopenDestroy##Name##Descriptor(miopen##Name##Descriptor_t self) {                \
    delete static_cast<Name *>(self);                                                              \
    return miopenStatusSuccess;                                                                    \
  }
// NOLINTEND(bugprone-macro-parentheses)

/// Of a convolution or a pooling, for depth, height and width.
struct Window {
  std::array<int, 3> padding{}, steps{1, 1, 1}, dilation{1, 1, 1};

  /// Moves `index` from an output to the input under `tap`. Returns false for one in the padding.
  bool reach(Index &index, const Index &tap, const Tensor &input) const {
    bool isInside = true;
    for (int axis = 2; axis < 5; ++axis) {
      index[axis] =
          index[axis] * steps[axis - 2] - padding[axis - 2] + tap[axis] * dilation[axis - 2];
      isInside &= index[axis] >= 0 && index[axis] < input.extents[axis];
    }
    return isInside;
  }
};

} // namespace cu2hip::sim::dnn
