// A hipFFT plan, and the arrays that it transforms.
#pragma once

#include "../library.h"

#include <hipfft/hipfft.h>
#include <hipfft/hipfftXt.h>

#include <array>
#include <complex>
#include <vector>

namespace cu2hip::sim::fft {

/// Three dimensions, the fastest first, and then the batch. Those beyond a plan's rank count 1.
using Axes = std::array<size_t, 4>;
using Values = std::vector<std::complex<double>>;

inline size_t product(const Axes &counts) { return counts[0] * counts[1] * counts[2] * counts[3]; }

inline Axes packedStrides(const Axes &counts) {
  return {1, counts[0], counts[0] * counts[1], counts[0] * counts[1] * counts[2]};
}

inline bool isReal(hipDataType type) {
  return type == HIP_R_16F || type == HIP_R_32F || type == HIP_R_64F;
}

/// The complex type of the same precision.
inline hipDataType complexOf(hipDataType type) {
  if (type == HIP_R_16F)
    return HIP_C_16F;
  if (type == HIP_R_32F)
    return HIP_C_32F;
  return type == HIP_R_64F ? HIP_C_64F : type;
}

inline size_t bytesOf(hipDataType type) {
  const size_t parts = isReal(type) ? 1 : 2;
  if (complexOf(type) == HIP_C_16F)
    return 2 * parts;
  return (complexOf(type) == HIP_C_32F ? 4 : 8) * parts;
}

/// A block of a plan's input or output that lies in one array.
struct Piece {
  void *memory;
  hipDataType type;
  Axes first, counts, strides;
};

/// The input or the output of a plan.
struct Side {
  hipDataType type = HIP_C_32F;
  Axes counts{}, strides{}, stridesInPlace{};

  Piece whole(void *memory, bool isInPlace) const {
    return {memory, type, {}, counts, isInPlace ? stridesInPlace : strides};
  }
};

/// Copy between a piece and its place in `values`, which has `lengths` and no gaps.
void load(const Piece &piece, Values &values, const Axes &lengths);
void store(const Piece &piece, const Values &values, const Axes &lengths, double scale);

/// Transforms each member of the batch, with no normalisation.
void transform(Values &values, const Axes &lengths, bool isInverse);

/// The inverse transform of a real signal's spectrum, of which `values` has the first half of each
/// row. The signal is the real part of the result.
void transformHalfSpectrum(Values &values, const Axes &lengths);

hipfftResult execute(hipfftHandle plan, const char *call, std::vector<Piece> in,
                     std::vector<Piece> out, int direction);

} // namespace cu2hip::sim::fft

struct hipfftHandle_t {
  /// Zero until the plan is made.
  size_t rank = 0;
  cu2hip::sim::fft::Axes lengths{};
  cu2hip::sim::fft::Side in, out;
  hipStream_t stream = nullptr;
  double scale = 1;
  /// Those of hipfftXtSetGPUs.
  std::vector<int> devices;
};
