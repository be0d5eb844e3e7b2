// CUDA's surface functions on every AMD GPU: through the texture units where there are any, and
// otherwise as plain loads and stores. The first coordinate counts bytes.
#pragma once

#if defined(__NVCC__)

#define cu2hip_surf1Dread surf1Dread
#define cu2hip_surf1Dwrite surf1Dwrite
#define cu2hip_surf2Dread surf2Dread
#define cu2hip_surf2Dwrite surf2Dwrite
#define cu2hip_surf3Dread surf3Dread
#define cu2hip_surf3Dwrite surf3Dwrite
#define cu2hip_surf1DLayeredread surf1DLayeredread
#define cu2hip_surf1DLayeredwrite surf1DLayeredwrite
#define cu2hip_surf2DLayeredread surf2DLayeredread
#define cu2hip_surf2DLayeredwrite surf2DLayeredwrite

#elif defined(__HIPCC__)
#include "detail/texture_sampler.h"

namespace cu2hip {
namespace sampler {

#if defined(CU2HIP_NO_TEXTURE_UNITS)

/// Null for an access that has no effect.
template <class T>
CU2HIP_IMAGE_FUNCTION void *locate(hipSurfaceObject_t surface, int x, int y, int z,
                                   hipSurfaceBoundaryMode mode) {
  const cu2hipImage &image = imageOf(surface);
  const int width = int(image.pitch / sizeof(T)), column = x < 0 ? -1 : x / int(sizeof(T));
  const int inside[] = {clamp(column, width), clamp(y, image.size[1]), clamp(z, image.size[2])};
  if (inside[0] != column || inside[1] != y || inside[2] != z) {
    if (mode == hipBoundaryModeTrap)
      __builtin_trap();
    if (mode == hipBoundaryModeZero)
      return nullptr;
  }
  return rowOf(image, inside[1], inside[2]) + size_t(inside[0]) * sizeof(T);
}

template <class T, Shape>
CU2HIP_IMAGE_FUNCTION T load(hipSurfaceObject_t surface, int x, int y, int z,
                             hipSurfaceBoundaryMode mode) {
  const void *place = locate<T>(surface, x, y, z, mode);
  return place ? *static_cast<const T *>(place) : T();
}

template <class T, Shape>
CU2HIP_IMAGE_FUNCTION void store(T value, hipSurfaceObject_t surface, int x, int y, int z,
                                 hipSurfaceBoundaryMode mode) {
  if (void *place = locate<T>(surface, x, y, z, mode))
    *static_cast<T *>(place) = value;
}

#else

// These call the device library, because HIP's functions take a layer for a level of detail, and
// convert by the caller's type where CUDA moves the bytes.

/// How the bytes of a texel are spread over the hardware's four channels.
struct Format {
  /// The hardware moves whole texels, so an access of another size stops the kernel.
  CU2HIP_IMAGE_FUNCTION Format(Descriptor image, int accessBytes) {
    // HSA's hsa_ext_image_channel_type_t and hsa_ext_image_channel_order_t.
    const int type = __ockl_image_channel_data_type_2D(image);
    const int order = __ockl_image_channel_order_2D(image);
    isHalf = type == 14;
    isSigned = type <= 10;
    bytes = type >= 14 ? 2 * (type - 13) : 1 << (type - 8) % 3;
    if (bytes * (order == 8 ? 4 : order == 3 ? 2 : 1) != accessBytes)
      __builtin_trap();
  }

  CU2HIP_IMAGE_FUNCTION unsigned pack(float channel) const {
    return isHalf ? __builtin_bit_cast(unsigned short, static_cast<_Float16>(channel))
                  : __float_as_uint(channel) & (~0u >> (32 - 8 * bytes));
  }
  CU2HIP_IMAGE_FUNCTION float unpack(unsigned bits) const {
    if (isHalf)
      return static_cast<float>(__builtin_bit_cast(_Float16, static_cast<unsigned short>(bits)));
    const int spare = 32 - 8 * bytes;
    return isSigned ? __int_as_float(int(bits << spare) >> spare)
                    : __uint_as_float(bits << spare >> spare);
  }

  bool isHalf, isSigned;
  int bytes;
};

// HIP's headers leave these out.
extern "C" {
__device__ int __ockl_image_width_1D(Descriptor), __ockl_image_width_1Da(Descriptor);
__device__ int __ockl_image_width_2D(Descriptor), __ockl_image_height_2D(Descriptor);
__device__ int __ockl_image_width_2Da(Descriptor), __ockl_image_height_2Da(Descriptor);
__device__ int __ockl_image_width_3D(Descriptor), __ockl_image_height_3D(Descriptor);
__device__ int __ockl_image_depth_3D(Descriptor);
__device__ size_t __ockl_image_array_size_1Da(Descriptor), __ockl_image_array_size_2Da(Descriptor);
}

/// The hardware itself reads zero outside the surface, and drops a write.
template <Shape shape>
CU2HIP_IMAGE_FUNCTION void clampToSurface(Descriptor image, int &x, int &y, int &z) {
  if (shape == Shape::Row) {
    x = clamp(x, __ockl_image_width_1D(image));
  } else if (shape == Shape::Rows) {
    x = clamp(x, __ockl_image_width_1Da(image));
    z = clamp(z, int(__ockl_image_array_size_1Da(image)));
  } else if (shape == Shape::Plane) {
    x = clamp(x, __ockl_image_width_2D(image));
    y = clamp(y, __ockl_image_height_2D(image));
  } else if (shape == Shape::Planes) {
    x = clamp(x, __ockl_image_width_2Da(image));
    y = clamp(y, __ockl_image_height_2Da(image));
    z = clamp(z, int(__ockl_image_array_size_2Da(image)));
  } else {
    x = clamp(x, __ockl_image_width_3D(image));
    y = clamp(y, __ockl_image_height_3D(image));
    z = clamp(z, __ockl_image_depth_3D(image));
  }
}

template <class T, Shape shape>
CU2HIP_IMAGE_FUNCTION T load(hipSurfaceObject_t surface, int x, int y, int z,
                             hipSurfaceBoundaryMode mode) {
  const Descriptor image = (Descriptor)surface;
  x = x < 0 ? -1 : x / int(sizeof(T));
  if (mode == hipBoundaryModeClamp)
    clampToSurface<shape>(image, x, y, z);
  const Float4 texel = shape == Shape::Row      ? __ockl_image_load_1D(image, x)
                       : shape == Shape::Rows   ? __ockl_image_load_1Da(image, Int2{x, z})
                       : shape == Shape::Plane  ? __ockl_image_load_2D(image, Int2{x, y})
                       : shape == Shape::Planes ? __ockl_image_load_2Da(image, Int4{x, y, z, 0})
                                                : __ockl_image_load_3D(image, Int4{x, y, z, 0});
  const Format format(image, sizeof(T));
  unsigned words[4] = {};
#pragma unroll
  for (int channel = 0; channel < 4; ++channel)
    words[channel * format.bytes / 4] |= format.pack(texel[channel])
                                         << channel * format.bytes % 4 * 8;
  T value;
  __builtin_memcpy(static_cast<void *>(&value), words, sizeof(T));
  return value;
}

template <class T, Shape shape>
CU2HIP_IMAGE_FUNCTION void store(T value, hipSurfaceObject_t surface, int x, int y, int z,
                                 hipSurfaceBoundaryMode mode) {
  const Descriptor image = (Descriptor)surface;
  const Format format(image, sizeof(T));
  unsigned words[4] = {};
  __builtin_memcpy(words, static_cast<const void *>(&value), sizeof(T));
  Float4 texel = {};
#pragma unroll
  for (int channel = 0; channel < 4; ++channel)
    texel[channel] =
        format.unpack(words[channel * format.bytes / 4] >> channel * format.bytes % 4 * 8);
  x = x < 0 ? -1 : x / int(sizeof(T));
  if (mode == hipBoundaryModeClamp)
    clampToSurface<shape>(image, x, y, z);
  if (shape == Shape::Row)
    __ockl_image_store_1D(image, x, texel);
  else if (shape == Shape::Rows)
    __ockl_image_store_1Da(image, Int2{x, z}, texel);
  else if (shape == Shape::Plane)
    __ockl_image_store_2D(image, Int2{x, y}, texel);
  else if (shape == Shape::Planes)
    __ockl_image_store_2Da(image, Int4{x, y, z, 0}, texel);
  else
    __ockl_image_store_3D(image, Int4{x, y, z, 0}, texel);
}

#endif

} // namespace sampler
} // namespace cu2hip

#define CU2HIP_SURFACE(name, shape, y, z, ...)                                                     \
  template <class T>                                                                               \
  CU2HIP_IMAGE_FUNCTION T cu2hip_##name##read(hipSurfaceObject_t surface, __VA_ARGS__,             \
                                              hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) { \
    return cu2hip::sampler::load<T, cu2hip::sampler::Shape::shape>(surface, x, y, z, mode);        \
  }                                                                                                \
  template <class T>                                                                               \
  CU2HIP_IMAGE_FUNCTION void cu2hip_##name##read(                                                  \
      T *result, hipSurfaceObject_t surface, __VA_ARGS__,                                          \
      hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {                                         \
    *result = cu2hip::sampler::load<T, cu2hip::sampler::Shape::shape>(surface, x, y, z, mode);     \
  }                                                                                                \
  template <class T>                                                                               \
  CU2HIP_IMAGE_FUNCTION void cu2hip_##name##write(                                                 \
      T value, hipSurfaceObject_t surface, __VA_ARGS__,                                            \
      hipSurfaceBoundaryMode mode = hipBoundaryModeTrap) {                                         \
    cu2hip::sampler::store<T, cu2hip::sampler::Shape::shape>(value, surface, x, y, z, mode);       \
  }
CU2HIP_SURFACE(surf1D, Row, 0, 0, int x)
CU2HIP_SURFACE(surf2D, Plane, y, 0, int x, int y)
CU2HIP_SURFACE(surf3D, Volume, y, z, int x, int y, int z)
CU2HIP_SURFACE(surf1DLayered, Rows, 0, layer, int x, int layer)
CU2HIP_SURFACE(surf2DLayered, Planes, y, layer, int x, int y, int layer)
#undef CU2HIP_SURFACE

#endif
