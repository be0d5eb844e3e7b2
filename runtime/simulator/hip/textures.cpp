// Arrays, texture and surface objects, and texture references.
#include "runtime.h"

#include <algorithm>
#include <utility>

namespace cu2hip::sim {
namespace {

hipError_t takeFormat(const hipChannelFormatDesc &format, Image &image) {
  CU2HIP_TRY(require(target.hasImages, hipErrorNotSupported));
  image.channels = (format.x > 0) + (format.y > 0) + (format.z > 0) + (format.w > 0);
  image.channelBytes = format.x / 8;
  image.channel = static_cast<Image::Channel>(format.f);
  return require(
      format.f <= hipChannelFormatKindFloat && std::has_single_bit(image.channels) &&
      (format.x == 8 || format.x == 16 || format.x == 32) &&
      std::cmp_equal(format.x + format.y + format.z + format.w, image.channels * format.x));
}

hipChannelFormatDesc formatOf(hipArray_Format format, unsigned channels) {
  int bits = 4 << (format & 3);
  hipChannelFormatKind kind = hipChannelFormatKindUnsigned;
  if (format >= HIP_AD_FORMAT_HALF) {
    bits = format == HIP_AD_FORMAT_HALF ? 16 : 32;
    kind = hipChannelFormatKindFloat;
  } else if (format >= HIP_AD_FORMAT_SIGNED_INT8) {
    bits *= 2;
    kind = hipChannelFormatKindSigned;
  }
  return {bits, channels > 1 ? bits : 0, channels > 2 ? bits : 0, channels > 3 ? bits : 0, kind};
}

hipError_t viewOf(const hipResourceDesc &resource, Image &image) {
  const auto &array = resource.res.array;
  const auto &linear = resource.res.linear;
  const auto &plane = resource.res.pitch2D;
  switch (resource.resType) {
  case hipResourceTypeArray:
    CU2HIP_TRY(require(runtime().arrays.has(array.array)));
    return put(&image, array.array->image);
  case hipResourceTypeLinear:
    CU2HIP_TRY(takeFormat(linear.desc, image));
    image.data = static_cast<char *>(linear.devPtr);
    image.pitch = linear.sizeInBytes;
    image.size[0] = linear.sizeInBytes / image.channels / image.channelBytes;
    break;
  case hipResourceTypePitch2D:
    CU2HIP_TRY(takeFormat(plane.desc, image));
    CU2HIP_TRY(require(plane.pitchInBytes % 256 == 0 && plane.height));
    image.data = static_cast<char *>(plane.devPtr);
    image.pitch = plane.pitchInBytes;
    image.size = {plane.width, plane.height, 1};
    image.dimensions = 2;
    break;
  default:
    notModelled("mipmapped arrays");
  }
  const Region *region = runtime().region(image.data);
  size_t bytes =
      (image.size[1] - 1) * image.pitch + image.size[0] * image.channels * image.channelBytes;
  return require(image.size[0] && region && region->holds(addressOf(image.data), bytes) &&
                 addressOf(image.data) % 256 == 0);
}

template <typename Object>
hipError_t createObject(Object *object, const hipResourceDesc *resource,
                        const hipTextureDesc *sampler) {
  return api([&](Runtime &state) {
    Image image;
    CU2HIP_TRY(require(object && resource && sampler));
    CU2HIP_TRY(viewOf(*resource, image));
    if (sampler->sRGB)
      notModelled("sRGB textures");
    for (size_t axis = 0; axis < 3; ++axis)
      image.addressing[axis] = static_cast<Image::Addressing>(sampler->addressMode[axis]);
    image.normalizedCoordinates = sampler->normalizedCoords;
    image.normalizedValues = sampler->readMode == hipReadModeNormalizedFloat;
    image.linearFilter =
        sampler->filterMode == hipFilterModeLinear && resource->resType != hipResourceTypeLinear;
    if (image.linearFilter && image.channel != Image::Channel::Float && !image.normalizedValues)
      notModelled("linear filtering of integer texels");
    // In device memory, as large as the hardware's, for the library functions that read it.
    void *descriptor =
        state.machine.memory.allocate(currentDevice, 256, MemoryKind::Array, "a texture object");
    CU2HIP_TRY(require(descriptor, hipErrorOutOfMemory));
    new (descriptor) Image(image);
    state.textures[descriptor] = {*resource, *sampler};
    return put(object, static_cast<Object>(descriptor));
  });
}

hipError_t destroyObject(const void *object) {
  return api([&](Runtime &state) {
    CU2HIP_TRY(require(!object || state.textures.erase(object)));
    state.machine.memory.release(addressOf(object));
    return hipSuccess;
  });
}

template <typename Body> hipError_t withArray(hipArray_const_t array, Body body) {
  return api([&](Runtime &state) {
    return state.arrays.has(array) ? body(state) : hipErrorInvalidHandle;
  });
}

/// A reference is a device variable that holds a texture object. No resource unbinds it.
hipError_t bindReference(const textureReference *reference, const hipResourceDesc *resource,
                         size_t *offset) {
  return api([&](Runtime &) {
    void *address = nullptr;
    CU2HIP_TRY(findSymbol(reference, 0, sizeof *reference, address));
    hipTextureObject_t &object = static_cast<textureReference *>(address)->textureObject;
    CU2HIP_TRY(destroyObject(std::exchange(object, nullptr)));
    hipTextureDesc sampler{};
    std::ranges::copy(reference->addressMode, sampler.addressMode);
    sampler.filterMode = reference->filterMode;
    sampler.readMode = reference->readMode;
    sampler.sRGB = reference->sRGB;
    sampler.normalizedCoords = reference->normalized;
    std::ignore = put(offset, 0);
    return resource ? createObject(&object, resource, &sampler) : hipSuccess;
  });
}

} // namespace

extern "C" {

hipChannelFormatDesc hipCreateChannelDesc(int x, int y, int z, int w, hipChannelFormatKind kind) {
  return {x, y, z, w, kind};
}

hipError_t hipMalloc3DArray(hipArray_t *array, const hipChannelFormatDesc *format, hipExtent extent,
                            unsigned flags) {
  return api([&](Runtime &state) {
    Image image;
    CU2HIP_TRY(require(array && format && extent.width && extent.width <= 16384 &&
                       extent.height <= 16384 && extent.depth <= 8192));
    CU2HIP_TRY(takeFormat(*format, image));
    CU2HIP_TRY(require(!(flags & hipArrayCubemap))); // HIP has none.
    image.size = {extent.width, std::max<size_t>(extent.height, 1),
                  std::max<size_t>(extent.depth, 1)};
    image.dimensions = 1 + (extent.height > 0) + (extent.depth > 0 && !(flags & hipArrayLayered));
    image.pitch = extent.width * image.channels * image.channelBytes;
    image.data = static_cast<char *>(
        state.machine.memory.allocate(currentDevice, image.pitch * image.size[1] * image.size[2],
                                      MemoryKind::Array, "hipMallocArray"));
    CU2HIP_TRY(require(image.data, hipErrorOutOfMemory));
    return put(array, state.arrays.create(hipArray{*format, extent, flags, image}));
  });
}
hipError_t hipMallocArray(hipArray_t *array, const hipChannelFormatDesc *format, size_t width,
                          size_t height, unsigned flags) {
  return hipMalloc3DArray(array, format, {width, height, 0}, flags);
}
hipError_t hipArray3DCreate(hipArray_t *array, const HIP_ARRAY3D_DESCRIPTOR *shape) {
  if (!shape)
    return report(hipErrorInvalidValue);
  hipChannelFormatDesc format = formatOf(shape->Format, shape->NumChannels);
  return hipMalloc3DArray(array, &format, {shape->Width, shape->Height, shape->Depth},
                          shape->Flags);
}
hipError_t hipArrayCreate(hipArray_t *array, const HIP_ARRAY_DESCRIPTOR *shape) {
  if (!shape)
    return report(hipErrorInvalidValue);
  HIP_ARRAY3D_DESCRIPTOR flat{shape->Width, shape->Height, 0, shape->Format, shape->NumChannels, 0};
  return hipArray3DCreate(array, &flat);
}

hipError_t hipFreeArray(hipArray_t array) {
  if (!array)
    return report(hipErrorInvalidValue);
  return withArray(array, [&](Runtime &state) {
    awaitEverything();
    state.machine.memory.release(addressOf(array->image.data));
    return require(state.arrays.destroy(array));
  });
}
hipError_t hipArrayDestroy(hipArray_t array) { return hipFreeArray(array); }

hipError_t hipArrayGetInfo(hipChannelFormatDesc *format, hipExtent *extent, unsigned *flags,
                           hipArray_t array) {
  return withArray(array, [&](Runtime &) {
    std::ignore = put(format, array->format);
    std::ignore = put(extent, array->extent);
    std::ignore = put(flags, array->flags);
    return hipSuccess;
  });
}
hipError_t hipGetChannelDesc(hipChannelFormatDesc *format, hipArray_const_t array) {
  return withArray(array, [&](Runtime &) { return put(format, array->format); });
}

hipError_t hipCreateTextureObject(hipTextureObject_t *texture, const hipResourceDesc *resource,
                                  const hipTextureDesc *sampler, const hipResourceViewDesc *view) {
  if (view)
    notModelled("resource views");
  return createObject(texture, resource, sampler);
}
hipError_t hipCreateSurfaceObject(hipSurfaceObject_t *surface, const hipResourceDesc *resource) {
  hipTextureDesc none{};
  return createObject(surface, resource, &none);
}
hipError_t hipDestroyTextureObject(hipTextureObject_t texture) { return destroyObject(texture); }
hipError_t hipDestroySurfaceObject(hipSurfaceObject_t surface) { return destroyObject(surface); }

hipError_t hipGetTextureObjectResourceDesc(hipResourceDesc *resource, hipTextureObject_t texture) {
  return api([&](Runtime &state) {
    CU2HIP_TRY(require(state.textures.contains(texture)));
    return put(resource, state.textures[texture].first);
  });
}
hipError_t hipGetTextureObjectTextureDesc(hipTextureDesc *sampler, hipTextureObject_t texture) {
  return api([&](Runtime &state) {
    CU2HIP_TRY(require(state.textures.contains(texture)));
    return put(sampler, state.textures[texture].second);
  });
}

hipError_t hipBindTexture(size_t *offset, const textureReference *reference, const void *memory,
                          const hipChannelFormatDesc *format, size_t size) {
  return api([&](Runtime &state) {
    const Region *region = state.region(memory);
    CU2HIP_TRY(require(format && region));
    // The default size stands for all that there is.
    size = std::min(size, region->start + region->size - addressOf(memory));
    hipResourceDesc resource{hipResourceTypeLinear,
                             {.linear = {const_cast<void *>(memory), *format, size}}};
    return bindReference(reference, &resource, offset);
  });
}
hipError_t hipBindTexture2D(size_t *offset, const textureReference *reference, const void *memory,
                            const hipChannelFormatDesc *format, size_t width, size_t height,
                            size_t pitch) {
  CU2HIP_TRY(report(require(format)));
  hipResourceDesc resource{
      hipResourceTypePitch2D,
      {.pitch2D = {const_cast<void *>(memory), *format, width, height, pitch}}};
  return bindReference(reference, &resource, offset);
}
hipError_t hipBindTextureToArray(const textureReference *reference, hipArray_const_t array,
                                 const hipChannelFormatDesc *) {
  hipResourceDesc resource{hipResourceTypeArray, {.array = {const_cast<hipArray_t>(array)}}};
  return bindReference(reference, &resource, nullptr);
}
hipError_t hipUnbindTexture(const textureReference *reference) {
  return bindReference(reference, nullptr, nullptr);
}

} // extern "C"
} // namespace cu2hip::sim
