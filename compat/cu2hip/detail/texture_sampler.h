// A texture unit in software: addressing, conversion and filtering as CUDA's guide describes them.
#pragma once

#if defined(__HIPCC__) && !defined(__NVCC__)
#ifndef __HIPCC_RTC__
#include "../texture_objects.h"
#endif
#include "chip.h"
#include "image.h"

#include <hip/hip_runtime.h>

#include <type_traits>

// cu2hipGetTextureUnits makes the same choice on the host.
#if defined(__HIP_DEVICE_COMPILE__) &&                                                             \
    (!CU2HIP_CHIP_HAS_TEXTURES || (defined(__HIP_NO_IMAGE_SUPPORT) && __HIP_NO_IMAGE_SUPPORT))
#define CU2HIP_NO_TEXTURE_UNITS
#elif !CU2HIP_CHIP_FILTERS_TEXTURES
#define CU2HIP_UNFILTERED_TEXTURE_UNITS
#endif

#define CU2HIP_IMAGE_FUNCTION __device__ inline __attribute__((always_inline))

namespace cu2hip {
namespace sampler {

// What the device library takes.
typedef int Int2 __attribute__((ext_vector_type(2)));
typedef int Int4 __attribute__((ext_vector_type(4)));
typedef float Float2 __attribute__((ext_vector_type(2)));
typedef float Float4 __attribute__((ext_vector_type(4)));
typedef unsigned __attribute__((address_space(4))) * Descriptor;

enum class Shape { Row, Rows, Plane, Planes, Volume, Cube };

/// The axes that are addressed and filtered. The last axis of the other shapes is a layer.
constexpr int axesOf(Shape shape) {
  return shape == Shape::Volume ? 3 : shape == Shape::Row || shape == Shape::Rows ? 1 : 2;
}

/// Whether software samples `object`, rather than the texture units alone.
CU2HIP_IMAGE_FUNCTION bool isInSoftware(hipTextureObject_t object, Shape shape) {
#if defined(CU2HIP_UNFILTERED_TEXTURE_UNITS)
  static_cast<void>(shape);
#else
  if (shape != Shape::Cube && !(shape == Shape::Plane && CU2HIP_ANY_PITCH))
    return false;
#endif
  return __builtin_expect(reinterpret_cast<size_t>(object) & 1, 0);
}

template <class T> struct Channels {
  using Type = T;
  static constexpr int count = 1;
};
template <class T, unsigned rank> struct Channels<HIP_vector_type<T, rank>> {
  using Type = T;
  static constexpr int count = rank;
};

/// Each channel holds an integer or the bits of a float, as the hardware's result does.
struct Texel {
  int channels[4];
};

template <class T> CU2HIP_IMAGE_FUNCTION T convert(Texel texel) {
  using Channel = typename Channels<T>::Type;
  Channel channels[sizeof(T) / sizeof(Channel)] = {};
  for (int index = 0; index < Channels<T>::count; ++index)
    __builtin_memcpy(&channels[index], &texel.channels[index], sizeof(Channel));
  T result;
  __builtin_memcpy(static_cast<void *>(&result), channels, sizeof(T));
  return result;
}

template <class Handle> CU2HIP_IMAGE_FUNCTION const cu2hipImage &imageOf(Handle handle) {
  return *reinterpret_cast<const cu2hipImage *>(reinterpret_cast<const char *>(handle) - 1);
}

template <class... Ts> CU2HIP_IMAGE_FUNCTION void unused(const Ts &...) {}

CU2HIP_IMAGE_FUNCTION int clamp(int index, int size) {
  return index < 0 ? 0 : index < size ? index : size - 1;
}

CU2HIP_IMAGE_FUNCTION char *rowOf(const cu2hipImage &image, int y, int z) {
  return image.texels + (size_t(z) * size_t(image.size[1]) + size_t(y)) * image.pitch;
}

CU2HIP_IMAGE_FUNCTION int readChannel(const cu2hipImage &image, const char *row, size_t index) {
  if (image.channelBytes == 4)
    return reinterpret_cast<const int *>(row)[index];
  if (image.kind == hipChannelFormatKindFloat)
    return __float_as_int(static_cast<float>(reinterpret_cast<const _Float16 *>(row)[index]));
  const bool isSigned = image.kind == hipChannelFormatKindSigned, isByte = image.channelBytes == 1;
  const int bits = isByte ? reinterpret_cast<const unsigned char *>(row)[index]
                          : reinterpret_cast<const unsigned short *>(row)[index];
  const int most = (isByte ? 0xff : 0xffff) >> isSigned;
  const int value = bits > most ? bits - 2 * (most + 1) : bits;
  if (image.sampler.readMode != hipReadModeNormalizedFloat)
    return value;
  return __float_as_int(value < -most ? -1.0f : float(value) / float(most));
}

/// The first `count` channels of a texel that is inside the image.
template <Shape shape, int count>
CU2HIP_IMAGE_FUNCTION Texel read(const cu2hipImage &image, int x, int y, int z) {
#if defined(CU2HIP_UNFILTERED_TEXTURE_UNITS)
  if (shape != Shape::Cube && (shape != Shape::Plane || image.unfiltered)) {
    const float u = float(x) + 0.5f, v = float(y) + 0.5f;
    const int4 found = shape == Shape::Row     ? tex1D<int4>(image.unfiltered, u)
                       : shape == Shape::Rows  ? tex1DLayered<int4>(image.unfiltered, u, z)
                       : shape == Shape::Plane ? tex2D<int4>(image.unfiltered, u, v)
                       : shape == Shape::Volume
                           ? tex3D<int4>(image.unfiltered, u, v, float(z) + 0.5f)
                           : tex2DLayered<int4>(image.unfiltered, u, v, z);
    return {{found.x, found.y, found.z, found.w}};
  }
#endif
  Texel texel = {};
  for (int channel = 0; channel < count; ++channel)
    if (channel < image.channels)
      texel.channels[channel] = readChannel(image, rowOf(image, y, z),
                                            size_t(x) * size_t(image.channels) + size_t(channel));
  return texel;
}

/// The texel that `index` stands for on `axis`, or -1 for the border.
template <Shape shape>
CU2HIP_IMAGE_FUNCTION int address(const cu2hipImage &image, int axis, int index) {
  const int size = image.size[axis];
  const auto mode = shape == Shape::Cube ? hipAddressModeClamp : image.sampler.addressMode[axis];
  if (index >= 0 && index < size)
    return index;
  if (mode == hipAddressModeBorder)
    return -1;
  // Wrapping and mirroring need normalised coordinates.
  if (mode == hipAddressModeClamp || !image.sampler.normalizedCoords)
    return clamp(index, size);
  const int inPeriod = (index % (2 * size) + 2 * size) % (2 * size);
  if (inPeriod < size)
    return inPeriod;
  return mode == hipAddressModeWrap ? inPeriod - size : 2 * size - 1 - inPeriod;
}

/// The two texels around a coordinate, and the weight of the second.
struct Span {
  int texels[2];
  float weight;
};

template <Shape shape>
CU2HIP_IMAGE_FUNCTION Span spanOf(const cu2hipImage &image, int axis, float at, bool isLinear) {
#pragma clang fp contract(off)
  if (shape == Shape::Cube || image.sampler.normalizedCoords)
    at *= float(image.size[axis]);
  at = at != at ? 0 : __builtin_fminf(__builtin_fmaxf(at, -1e9f), 1e9f);
  // Weights have eight bits of fraction.
  if (isLinear)
    at = __builtin_rintf((at - 0.5f) * 256) / 256;
  const float first = __builtin_floorf(at);
  return {{address<shape>(image, axis, int(first)), address<shape>(image, axis, int(first) + 1)},
          at - first};
}

template <Shape shape, int count>
CU2HIP_IMAGE_FUNCTION Texel readOrBorder(const cu2hipImage &image, int x, int y, int z) {
  if ((x | y | z) >= 0)
    return read<shape, count>(image, x, y, z);
  Texel border;
  __builtin_memcpy(&border, image.sampler.borderColor, sizeof border);
  return border;
}

template <class T, Shape shape>
CU2HIP_IMAGE_FUNCTION T sample(hipTextureObject_t object, float x, float y, float z, int layer) {
  const cu2hipImage &image = imageOf(object);
  constexpr int axes = axesOf(shape), count = Channels<T>::count;
  const bool isLinear = std::is_same<typename Channels<T>::Type, float>::value &&
                        image.sampler.filterMode == hipFilterModeLinear;
  const float at[] = {x, y, z};
  Span spans[3] = {{}, {}, {{clamp(layer, image.size[2]), 0}, 0}};
#pragma unroll
  for (int axis = 0; axis < axes; ++axis)
    spans[axis] = spanOf<shape>(image, axis, at[axis], isLinear);
  if (!isLinear)
    return convert<T>(readOrBorder<shape, count>(image, spans[0].texels[0], spans[1].texels[0],
                                                 spans[2].texels[0]));

  float sums[4] = {};
  for (int corner = 0; corner < 1 << axes; ++corner) {
    int texel[3];
    float weight = 1;
#pragma unroll
    for (int axis = 0; axis < 3; ++axis) {
      const bool isSecond = corner >> axis & 1;
      texel[axis] = isSecond ? spans[axis].texels[1] : spans[axis].texels[0];
      weight *= isSecond ? spans[axis].weight : 1 - spans[axis].weight;
    }
    // A texel that does not count may be infinite.
    if (weight == 0)
      continue;
    const Texel found = readOrBorder<shape, count>(image, texel[0], texel[1], texel[2]);
    for (int channel = 0; channel < count; ++channel)
      sums[channel] += weight * __int_as_float(found.channels[channel]);
  }
  return convert<T>(__builtin_bit_cast(Texel, sums));
}

template <class T>
CU2HIP_IMAGE_FUNCTION T sampleCube(hipTextureObject_t object, float x, float y, float z,
                                   int layer) {
  const cu2hipImage &image = imageOf(object);
  const float absX = __builtin_fabsf(x), absY = __builtin_fabsf(y), absZ = __builtin_fabsf(z);
  const int axis = absZ >= absX && absZ >= absY ? 2 : absY >= absX ? 1 : 0;
  const float major = axis == 0 ? x : axis == 1 ? y : z, length = __builtin_fabsf(major);
  const float s = axis == 0 ? -z / major : axis == 1 ? x / length : x / major;
  const float t = axis == 1 ? z / major : -y / length;
  return sample<T, Shape::Cube>(object, (s + 1) / 2, (t + 1) / 2, 0,
                                6 * clamp(layer, image.size[2] / 6) + 2 * axis + (major < 0));
}

template <class T>
CU2HIP_IMAGE_FUNCTION T gather(hipTextureObject_t object, float x, float y, int channel) {
  const cu2hipImage &image = imageOf(object);
  const Span across = spanOf<Shape::Plane>(image, 0, x, true);
  const Span down = spanOf<Shape::Plane>(image, 1, y, true);
  Texel result;
#pragma unroll
  for (int corner = 0; corner < 4; ++corner)
    result.channels[corner] =
        readOrBorder<Shape::Plane, 4>(image, across.texels[corner == 1 || corner == 2],
                                      down.texels[corner < 2], 0)
            .channels[channel & 3];
  return convert<T>(result);
}

/// Outside the memory it gives zero, whatever the address mode.
template <class T> CU2HIP_IMAGE_FUNCTION T fetch(hipTextureObject_t object, int x) {
  const cu2hipImage &image = imageOf(object);
  return convert<T>(
      x >= 0 && x < image.size[0] ? read<Shape::Row, Channels<T>::count>(image, x, 0, 0) : Texel{});
}

} // namespace sampler
} // namespace cu2hip
#endif
