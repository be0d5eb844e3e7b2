// The texture units: point and linear sampling, gathers, and surface loads and stores.
#include "image.h"

#include "block.h"

#include <algorithm>
#include <cmath>
#include <cstring>
#include <utility>

namespace cu2hip::sim::device {
namespace {

/// Integer channels travel as the bits of the floats.
using Texel = std::array<float, 4>;
using Position = std::array<int64_t, 3>;

char *texelAddress(const Image &image, Position at) {
  for (size_t axis = 0; axis < 3; ++axis)
    if (at[axis] < 0 || std::cmp_greater_equal(at[axis], image.size[axis]))
      return nullptr;
  return image.data + (at[2] * image.size[1] + at[1]) * image.pitch +
         at[0] * image.channels * image.channelBytes;
}

float readChannel(const Image &image, const char *address) {
  // A copy of a constant size is one instruction, and any other a call.
  uint32_t bits = static_cast<uint8_t>(*address);
  if (image.channelBytes == 4)
    std::memcpy(&bits, address, 4);
  else if (image.channelBytes == 2)
    std::memcpy(&bits, address, 2);
  if (image.channel == Image::Channel::Float)
    return image.channelBytes == 2 ? std::bit_cast<_Float16>(static_cast<uint16_t>(bits))
                                   : std::bit_cast<float>(bits);
  unsigned spare = 32 - 8 * image.channelBytes;
  bool isSigned = image.channel == Image::Channel::Signed;
  if (isSigned)
    bits = static_cast<int32_t>(bits << spare) >> spare;
  if (!image.normalizedValues || spare == 0)
    return std::bit_cast<float>(bits);
  auto largest = static_cast<float>(UINT32_MAX >> (spare + isSigned));
  return std::max(static_cast<float>(static_cast<int32_t>(bits)) / largest, -1.0F);
}

Texel readTexel(const Image &image, Position at) {
  Texel texel{};
  if (const char *address = texelAddress(image, at))
    for (size_t i = 0; i < image.channels; ++i)
      texel[i] = readChannel(image, address + i * image.channelBytes);
  return texel;
}

Texel readAddressed(const Image &image, Position at) {
  for (size_t axis = 0; axis < 3; ++axis) {
    auto size = static_cast<int64_t>(image.size[axis]);
    if (at[axis] >= 0 && at[axis] < size)
      continue;
    int64_t inPeriod = (at[axis] % (2 * size) + 2 * size) % (2 * size);
    auto mode = axis < image.dimensions ? image.addressing[axis] : Image::Addressing::Clamp;
    if (mode == Image::Addressing::Border)
      continue;
    // Wrapping and mirroring need normalised coordinates.
    if (mode == Image::Addressing::Clamp || !image.normalizedCoordinates)
      at[axis] = std::clamp<int64_t>(at[axis], 0, size - 1);
    else if (mode == Image::Addressing::Wrap)
      at[axis] = inPeriod % size;
    else
      at[axis] = inPeriod < size ? inPeriod : 2 * size - 1 - inPeriod;
  }
  return readTexel(image, at);
}

struct Footprint {
  Position corner{};
  /// The weight of the next texel on each axis, in the hardware's 8 bits.
  std::array<float, 3> weight{};
};

Footprint footprint(const Image &image, std::array<float, 3> at, bool linear) {
  Footprint result;
  for (size_t axis = 0; axis < 3; ++axis) {
    double x = std::isnan(at[axis]) ? 0 : std::clamp(at[axis], -1e9F, 1e9F);
    if (axis >= image.dimensions) {
      result.corner[axis] = std::llrint(x);
      continue;
    }
    if (image.normalizedCoordinates)
      x = static_cast<float>(x) * static_cast<float>(image.size[axis]);
    if (linear)
      x = std::round((x - 0.5) * 256) / 256;
    result.corner[axis] = static_cast<int64_t>(std::floor(x));
    result.weight[axis] = static_cast<float>(x - std::floor(x));
  }
  return result;
}

} // namespace

void imageSample(const Image &image, float x, float y, float z, Texel &out)
    CU2HIP_SCALAR("hook.image_sample");
void imageSample(const Image &image, float x, float y, float z, Texel &out) {
  Footprint area = footprint(image, {x, y, z}, image.linearFilter);
  if (!image.linearFilter) {
    out = readAddressed(image, area.corner);
    return;
  }
  out = {};
  for (unsigned corner = 0; corner < 1U << image.dimensions; ++corner) {
    Position at = area.corner;
    float weight = 1;
    for (size_t axis = 0; axis < image.dimensions; ++axis) {
      at[axis] += corner >> axis & 1;
      weight *= corner >> axis & 1 ? area.weight[axis] : 1 - area.weight[axis];
    }
    Texel texel = readAddressed(image, at);
    for (size_t i = 0; i < 4 && weight != 0; ++i)
      out[i] += weight * texel[i];
  }
}

void imageGather(const Image &image, float x, float y, int channel, Texel &out)
    CU2HIP_SCALAR("hook.image_gather");
void imageGather(const Image &image, float x, float y, int channel, Texel &out) {
  auto [left, top, layer] = footprint(image, {x, y, 0}, true).corner;
  out = {readAddressed(image, {left, top + 1, layer})[channel],
         readAddressed(image, {left + 1, top + 1, layer})[channel],
         readAddressed(image, {left + 1, top, layer})[channel],
         readAddressed(image, {left, top, layer})[channel]};
}

void imageLoad(const Image &image, int x, int y, int z, Texel &out)
    CU2HIP_SCALAR("hook.image_load");
void imageLoad(const Image &image, int x, int y, int z, Texel &out) {
  out = readTexel(image, {x, y, z});
}

void imageStore(const Image &image, int x, int y, int z, const Texel &texel)
    CU2HIP_SCALAR("hook.image_store");
void imageStore(const Image &image, int x, int y, int z, const Texel &texel) {
  char *address = texelAddress(image, {x, y, z});
  for (size_t i = 0; address && i < image.channels; ++i) {
    auto bits = std::bit_cast<uint32_t>(texel[i]);
    if (image.channel == Image::Channel::Float && image.channelBytes == 2)
      bits = std::bit_cast<uint16_t>(static_cast<_Float16>(texel[i]));
    std::memcpy(address + i * image.channelBytes, &bits, image.channelBytes);
  }
}

int imageSize(const Image &image, int axis) CU2HIP_SCALAR("hook.image_size");
int imageSize(const Image &image, int axis) { return static_cast<int>(image.size[axis]); }

/// HSA's hsa_ext_image_channel_type_t.
int imageChannelType(const Image &image) CU2HIP_SCALAR("hook.image_channel_type");
int imageChannelType(const Image &image) {
  constexpr int oneByteWide[] = {8, 11, 13};
  return oneByteWide[static_cast<int>(image.channel)] + std::countr_zero(image.channelBytes);
}

/// HSA's hsa_ext_image_channel_order_t: R, RG or RGBA.
int imageChannelOrder(const Image &image) CU2HIP_SCALAR("hook.image_channel_order");
int imageChannelOrder(const Image &image) {
  constexpr int orders[] = {1, 3, 8};
  return orders[std::countr_zero(image.channels)];
}

} // namespace cu2hip::sim::device
