// Transforms in several dimensions, from KISS FFT's in one.
#include "plan.h"

#include <kissfft/kissfft.hh>

#include <bit>
#include <numbers>

namespace cu2hip::sim::fft {
namespace {

bool hasLargeFactor(size_t length) {
  for (size_t factor = 2; factor < 64; ++factor)
    while (length % factor == 0)
      length /= factor;
  return length > 1;
}

/// KISS FFT's time grows with the largest prime factor of a length. So a length with a large one
/// becomes a convolution with a chirp, at a power of two (Bluestein's method).
class LineTransform {
public:
  LineTransform(size_t length, bool isInverse)
      : size(hasLargeFactor(length) ? std::bit_ceil(2 * length) : length), engine(size, isInverse),
        result(size) {
    if (size == length)
      return;
    padded.resize(size);
    chirpSpectrum.resize(size);
    const double step =
        (isInverse ? std::numbers::pi : -std::numbers::pi) / static_cast<double>(length);
    for (size_t i = 0; i < length; ++i) {
      chirp.push_back(std::polar(1.0, step * static_cast<double>(i * i % (2 * length))));
      padded[i] = padded[(size - i) % size] = std::conj(chirp[i]) / static_cast<double>(size);
    }
    engine.transform(padded.data(), chirpSpectrum.data());
  }

  void apply(std::complex<double> *line, size_t stride) {
    if (chirp.empty()) {
      engine.transform(line, result.data(), 0, 1, stride);
      for (size_t i = 0; i < size; ++i)
        line[i * stride] = result[i];
      return;
    }
    for (size_t i = 0; i < size; ++i)
      padded[i] = i < chirp.size() ? line[i * stride] * chirp[i] : 0;
    engine.transform(padded.data(), result.data());
    // Between two conjugations, a transform is its own inverse.
    for (size_t i = 0; i < size; ++i)
      padded[i] = std::conj(result[i] * chirpSpectrum[i]);
    engine.transform(padded.data(), result.data());
    for (size_t i = 0; i < chirp.size(); ++i)
      line[i * stride] = std::conj(result[i]) * chirp[i];
  }

private:
  size_t size;
  kissfft<double> engine;
  Values result, padded, chirp, chirpSpectrum;
};

/// Along a slower axis, only the first `columns` of each row are transformed.
void transformAxis(Values &values, const Axes &lengths, size_t axis, size_t columns,
                   bool isInverse) {
  if (lengths[axis] == 1)
    return;
  LineTransform line(lengths[axis], isInverse);
  const size_t stride = packedStrides(lengths)[axis];
  for (size_t block = 0; block < values.size(); block += stride * lengths[axis])
    for (size_t i = 0; i < stride; ++i)
      if (i % lengths[0] < columns)
        line.apply(&values[block + i], stride);
}

} // namespace

void transform(Values &values, const Axes &lengths, bool isInverse) {
  for (size_t axis = 0; axis < 3; ++axis)
    transformAxis(values, lengths, axis, lengths[0], isInverse);
}

void transformHalfSpectrum(Values &values, const Axes &lengths) {
  const size_t length = lengths[0];
  const size_t half = length / 2 + 1;
  transformAxis(values, lengths, 2, half, true);
  transformAxis(values, lengths, 1, half, true);
  for (size_t row = 0; row < values.size(); row += length)
    for (size_t i = half; i < length; ++i)
      values[row + i] = std::conj(values[row + length - i]);
  transformAxis(values, lengths, 0, length, true);
}

} // namespace cu2hip::sim::fft
