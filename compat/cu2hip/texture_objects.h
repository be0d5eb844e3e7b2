/* Texture and surface objects on every AMD GPU. They are HIP's own where the GPU can sample them.
 * Elsewhere they point to a description that texture_sampler.h reads. C and C++. */
#pragma once

#include "arrays.h"

#if defined(__HIP_PLATFORM_NVIDIA__)

#define cu2hipCreateTextureObject hipCreateTextureObject
#define cu2hipDestroyTextureObject hipDestroyTextureObject
#define cu2hipCreateSurfaceObject hipCreateSurfaceObject
#define cu2hipDestroySurfaceObject hipDestroySurfaceObject
#define cu2hipGetTextureObjectResourceDesc hipGetTextureObjectResourceDesc
#define cu2hipGetTextureObjectTextureDesc hipGetTextureObjectTextureDesc
#define cu2hipGetTextureObjectResourceViewDesc hipGetTextureObjectResourceViewDesc

#else

static inline hipError_t cu2hipDescribeImage(cu2hipImage *image, const hipResourceDesc *resource) {
  hipChannelFormatDesc format;
  hipExtent extent = make_hipExtent(0, 0, 0);
  size_t texelBytes;
  memset(image, 0, sizeof *image);
  image->resource = *resource;
  if (resource->resType == hipResourceTypeArray) {
    const cu2hipPlainArray *plain = CU2HIP_OWN_OBJECT(cu2hipPlainArray, resource->res.array.array);
    const hipError_t status = cu2hipArrayGetInfo(&format, &extent, NULL, resource->res.array.array);
    if (status != hipSuccess)
      return status;
    image->texels = plain ? (char *)plain->memory.ptr : NULL;
    image->pitch = extent.width * cu2hipTexelBytes(format);
  } else if (resource->resType == hipResourceTypePitch2D) {
    format = resource->res.pitch2D.desc;
    extent = make_hipExtent(resource->res.pitch2D.width, resource->res.pitch2D.height, 0);
    image->texels = (char *)resource->res.pitch2D.devPtr;
    image->pitch = resource->res.pitch2D.pitchInBytes;
  } else if (resource->resType == hipResourceTypeLinear) {
    format = resource->res.linear.desc;
    image->texels = (char *)resource->res.linear.devPtr;
    image->pitch = resource->res.linear.sizeInBytes;
  } else {
    return hipErrorNotSupported;
  }
  texelBytes = cu2hipTexelBytes(format);
  if (texelBytes && resource->resType == hipResourceTypeLinear)
    extent.width = image->pitch / texelBytes;
  if (!texelBytes || !extent.width || extent.width * texelBytes > image->pitch ||
      (extent.width | extent.height | extent.depth) > INT32_MAX ||
      (!image->texels && resource->resType != hipResourceTypeArray))
    return hipErrorInvalidValue;
  image->size[0] = (int)extent.width;
  image->size[1] = extent.height ? (int)extent.height : 1;
  image->size[2] = extent.depth ? (int)extent.depth : 1;
  image->channelBytes = format.x / 8;
  image->channels = (int)texelBytes / image->channelBytes;
  image->kind = format.f;
  return hipSuccess;
}

static inline hipError_t cu2hipUploadImage(void **copy, const cu2hipImage *image) {
  hipError_t status = hipMalloc(copy, sizeof *image);
  if (status != hipSuccess)
    return status;
  status = hipMemcpy(*copy, image, sizeof *image, hipMemcpyHostToDevice);
  if (status != hipSuccess)
    (void)hipFree(*copy);
  return status;
}

static inline hipError_t cu2hipCreateSampledImage(hipTextureObject_t *texture,
                                                  const hipResourceDesc *resource,
                                                  const hipTextureDesc *sampler,
                                                  cu2hipTextureUnits units) {
  cu2hipImage image;
  void *copy = NULL;
  hipError_t status = sampler->sRGB ? hipErrorNotSupported : cu2hipDescribeImage(&image, resource);
  if (status != hipSuccess)
    return status;
  if (resource->resType != hipResourceTypeLinear && sampler->filterMode == hipFilterModeLinear &&
      image.kind != hipChannelFormatKindFloat && sampler->readMode != hipReadModeNormalizedFloat)
    return hipErrorInvalidValue;
  image.sampler = *sampler;
  if (units == cu2hipTextureUnitsUnfiltered) {
    hipTextureDesc nearest;
    memset(&nearest, 0, sizeof nearest);
    nearest.addressMode[0] = nearest.addressMode[1] = nearest.addressMode[2] = hipAddressModeClamp;
    nearest.readMode = sampler->readMode;
    status = hipCreateTextureObject(&image.unfiltered, resource, &nearest, NULL);
  }
  if (status == hipSuccess)
    status = cu2hipUploadImage(&copy, &image);
  if (status == hipSuccess)
    *texture = CU2HIP_OWN_HANDLE(hipTextureObject_t, copy);
  else if (image.unfiltered)
    (void)hipDestroyTextureObject(image.unfiltered);
  return status;
}

static inline int cu2hipHasBorderColor(const hipTextureDesc *sampler) {
  int index, hasBorder = 0, hasColor = 0;
  for (index = 0; index < 3; ++index)
    hasBorder |= sampler->addressMode[index] == hipAddressModeBorder;
  for (index = 0; index < 4; ++index)
    hasColor |= sampler->borderColor[index] != 0;
  return hasBorder && hasColor;
}

/* Whether HIP can address each of its texels by row, column and layer. */
static inline int cu2hipIsGrid(const hipResourceDesc *resource) {
  hipChannelFormatDesc format;
  hipExtent extent;
  unsigned flags = 0;
  if (resource->resType != hipResourceTypeArray)
    return resource->resType == hipResourceTypePitch2D;
  return cu2hipArrayGetInfo(&format, &extent, &flags, resource->res.array.array) == hipSuccess &&
         !(flags & hipArrayCubemap);
}

static inline hipError_t cu2hipCreateForTextureUnits(hipTextureObject_t *texture,
                                                     const hipResourceDesc *resource,
                                                     const hipTextureDesc *sampler,
                                                     const struct hipResourceViewDesc *view,
                                                     cu2hipTextureUnits units) {
  if (units == cu2hipTextureUnitsUnfiltered && !view && !sampler->sRGB && cu2hipIsGrid(resource))
    return cu2hipCreateSampledImage(texture, resource, sampler, units);
  /* HIP would take the colour, and give black. */
  if (resource->resType != hipResourceTypeLinear && cu2hipHasBorderColor(sampler))
    return hipErrorNotSupported;
  return hipCreateTextureObject(texture, resource, sampler, view);
}

/* CUDA takes a linear texture that claims more bytes than its allocation has, and HIP does not. */
static inline void cu2hipDetailFitToAllocation(hipResourceDesc *linear) {
  const hipError_t earlierError = hipPeekAtLastError();
  hipDeviceptr_t start;
  size_t size;
  if (hipMemGetAddressRange(&start, &size, linear->res.linear.devPtr) != hipSuccess) {
    cu2hipDetailForgetError(earlierError);
    return;
  }
  size -= (size_t)((char *)linear->res.linear.devPtr - (char *)start);
  if (linear->res.linear.sizeInBytes > size)
    linear->res.linear.sizeInBytes = size;
}

static inline hipError_t cu2hipCreateTextureObject(hipTextureObject_t *texture,
                                                   const hipResourceDesc *resource,
                                                   const hipTextureDesc *sampler,
                                                   const struct hipResourceViewDesc *view) {
  cu2hipTextureUnits units = cu2hipTextureUnitsFull;
  const hipError_t earlierError = hipPeekAtLastError();
  hipResourceDesc fitted;
  hipError_t status =
      texture && resource && sampler ? cu2hipGetTextureUnits(&units) : hipErrorInvalidValue;
  if (status != hipSuccess)
    return status;
  if (resource->resType == hipResourceTypeLinear) {
    fitted = *resource;
    cu2hipDetailFitToAllocation(&fitted);
    resource = &fitted;
  }
  if (units != cu2hipTextureUnitsNone &&
      !(resource->resType == hipResourceTypeArray && CU2HIP_IS_OWN(resource->res.array.array))) {
    status = cu2hipCreateForTextureUnits(texture, resource, sampler, view, units);
    /* Software reads the pitched memory that HIP refuses. Texture units need rows that are aligned
     * to 256 bytes, where NVIDIA's need 32, and some versions of ROCm do not filter them. */
    if (status == hipSuccess || view || resource->resType != hipResourceTypePitch2D ||
        (units == cu2hipTextureUnitsFull && !CU2HIP_ANY_PITCH))
      return status;
    cu2hipDetailForgetError(earlierError);
  }
  return view ? hipErrorNotSupported
              : cu2hipCreateSampledImage(texture, resource, sampler, cu2hipTextureUnitsNone);
}

static inline hipError_t cu2hipDestroyTextureObject(hipTextureObject_t texture) {
  cu2hipImage image, *own = CU2HIP_OWN_OBJECT(cu2hipImage, texture);
  hipError_t status;
  if (!own)
    return texture ? hipDestroyTextureObject(texture) : hipSuccess;
  status = hipMemcpy(&image, own, sizeof image, hipMemcpyDeviceToHost);
  if (status == hipSuccess)
    status = hipFree(own);
  if (status == hipSuccess && image.unfiltered)
    status = hipDestroyTextureObject(image.unfiltered);
  return status;
}

static inline hipError_t cu2hipGetTextureObjectResourceDesc(hipResourceDesc *resource,
                                                            hipTextureObject_t texture) {
  const cu2hipImage *own = CU2HIP_OWN_OBJECT(cu2hipImage, texture);
  return own ? hipMemcpy(resource, &own->resource, sizeof *resource, hipMemcpyDeviceToHost)
             : hipGetTextureObjectResourceDesc(resource, texture);
}

static inline hipError_t cu2hipGetTextureObjectTextureDesc(hipTextureDesc *sampler,
                                                           hipTextureObject_t texture) {
  const cu2hipImage *own = CU2HIP_OWN_OBJECT(cu2hipImage, texture);
  return own ? hipMemcpy(sampler, &own->sampler, sizeof *sampler, hipMemcpyDeviceToHost)
             : hipGetTextureObjectTextureDesc(sampler, texture);
}

/* As in CUDA, it is an error to ask for the view of a texture that was made with none. */
static inline hipError_t cu2hipGetTextureObjectResourceViewDesc(struct hipResourceViewDesc *view,
                                                                hipTextureObject_t texture) {
  return CU2HIP_IS_OWN(texture) ? hipErrorInvalidValue
                                : hipGetTextureObjectResourceViewDesc(view, texture);
}

static inline hipError_t cu2hipCreateSurfaceObject(hipSurfaceObject_t *surface,
                                                   const hipResourceDesc *resource) {
  cu2hipImage image;
  cu2hipTextureUnits units = cu2hipTextureUnitsFull;
  void *copy = NULL;
  hipError_t status;
  if (!surface || !resource || resource->resType != hipResourceTypeArray)
    return hipErrorInvalidValue;
  if (!CU2HIP_IS_OWN(resource->res.array.array))
    return hipCreateSurfaceObject(surface, resource);
  status = cu2hipGetTextureUnits(&units);
  /* Where there are texture units, only they serve surfaces, and they cannot reach a cube map. */
  if (status == hipSuccess)
    status = units == cu2hipTextureUnitsNone ? cu2hipDescribeImage(&image, resource)
                                             : hipErrorNotSupported;
  if (status == hipSuccess)
    status = cu2hipUploadImage(&copy, &image);
  if (status == hipSuccess)
    *surface = CU2HIP_OWN_HANDLE(hipSurfaceObject_t, copy);
  return status;
}

static inline hipError_t cu2hipDestroySurfaceObject(hipSurfaceObject_t surface) {
  cu2hipImage *own = CU2HIP_OWN_OBJECT(cu2hipImage, surface);
  if (own)
    return hipFree(own);
  return surface ? hipDestroySurfaceObject(surface) : hipSuccess;
}

#endif
