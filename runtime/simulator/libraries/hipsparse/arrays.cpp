// Converts the elements of device arrays to and from double precision.
#include "arrays.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace cu2hip::sim::sparse {
namespace {

float fromBfloat(uint16_t bits) { return std::bit_cast<float>(uint32_t{bits} << 16); }

/// Rounds to the nearest, and a tie to the even.
uint16_t toBfloat(float value) {
  const auto bits = std::bit_cast<uint32_t>(value);
  return std::isnan(value) ? 0x7fc0 : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
}

} // namespace

size_t bytesOf(hipDataType type) {
  switch (type) {
  case HIP_R_8I:
    return 1;
  case HIP_R_16F:
  case HIP_R_16BF:
    return 2;
  case HIP_R_32I:
  case HIP_R_32F:
    return 4;
  case HIP_R_64I:
  case HIP_R_64F:
  case HIP_C_32F:
    return 8;
  case HIP_C_64F:
    return 16;
  default:
    return 0;
  }
}

void Array::reads(int64_t count, int64_t runs, int64_t pitch) const {
  if (count > 0 && runs > 0)
    library::reads(data, count * bytesOf(type), runs, pitch * bytesOf(type));
}

void Array::writes(int64_t count, int64_t runs, int64_t pitch) const {
  if (count > 0 && runs > 0)
    library::writes(data, count * bytesOf(type), runs, pitch * bytesOf(type));
}

Complex Array::get(int64_t i) const {
  switch (type) {
  case HIP_R_8I:
    return static_cast<int8_t *>(data)[i];
  case HIP_R_32I:
    return static_cast<int32_t *>(data)[i];
  case HIP_R_16F:
    return static_cast<float>(static_cast<_Float16 *>(data)[i]);
  case HIP_R_16BF:
    return fromBfloat(static_cast<uint16_t *>(data)[i]);
  case HIP_R_32F:
    return static_cast<float *>(data)[i];
  case HIP_R_64F:
    return static_cast<double *>(data)[i];
  case HIP_C_32F:
    return static_cast<std::complex<float> *>(data)[i];
  default:
    return static_cast<Complex *>(data)[i];
  }
}

void Array::set(int64_t i, Complex value) const {
  const auto single = static_cast<float>(value.real());
  switch (type) {
  case HIP_R_32I: // Sums wrap, as they do in 32 bits.
    static_cast<int32_t *>(data)[i] = static_cast<int32_t>(static_cast<int64_t>(value.real()));
    return;
  case HIP_R_16F:
    static_cast<_Float16 *>(data)[i] = static_cast<_Float16>(single);
    return;
  case HIP_R_16BF:
    static_cast<uint16_t *>(data)[i] = toBfloat(single);
    return;
  case HIP_R_32F:
    static_cast<float *>(data)[i] = single;
    return;
  case HIP_R_64F:
    static_cast<double *>(data)[i] = value.real();
    return;
  case HIP_C_32F:
    static_cast<std::complex<float> *>(data)[i] = value;
    return;
  case HIP_C_64F:
    static_cast<Complex *>(data)[i] = value;
    return;
  default:
    library::notModelled("a result of hipSPARSE in this type");
  }
}

void Array::copyElement(int64_t i, Array source, int64_t sourceIndex) const {
  std::memmove((*this + i).data, (source + sourceIndex).data, bytesOf(type));
}

std::vector<Complex> Array::load(int64_t count) const {
  reads(count);
  std::vector<Complex> values(count);
  for (int64_t i = 0; i < count; ++i)
    values[i] = get(i);
  return values;
}

void Array::store(const std::vector<Complex> &values) const {
  writes(std::ssize(values));
  for (int64_t i = 0; i < std::ssize(values); ++i)
    set(i, values[i]);
}

Indices Array::loadIndices(int64_t count, int64_t base) const {
  reads(count);
  Indices indices(count);
  for (int64_t i = 0; i < count; ++i)
    indices[i] =
        (type == HIP_R_64I ? static_cast<int64_t *>(data)[i] : static_cast<int32_t *>(data)[i]) -
        base;
  return indices;
}

void Array::storeIndices(const Indices &indices, int64_t base) const {
  writes(std::ssize(indices));
  for (size_t i = 0; i < indices.size(); ++i)
    if (type == HIP_R_64I)
      static_cast<int64_t *>(data)[i] = indices[i] + base;
    else
      static_cast<int32_t *>(data)[i] = static_cast<int32_t>(indices[i] + base);
}

void requireWithin(const Indices &indices, int64_t limit) {
  if (std::ranges::any_of(indices, [=](int64_t index) { return index < 0 || index >= limit; }))
    library::notModelled("hipSPARSE with an index that is outside its matrix or vector");
}

} // namespace cu2hip::sim::sparse
