/* The driver API's texture objects, made by texture_objects.h, so that software filters and
 * addresses what the GPU cannot. C and C++. */
#pragma once

#include "texture_objects.h"

#ifdef __HIP_PLATFORM_NVIDIA__

#define cu2hipTexObjectCreate hipTexObjectCreate
#define cu2hipTexObjectGetResourceDesc hipTexObjectGetResourceDesc
#define cu2hipTexObjectGetResourceViewDesc hipTexObjectGetResourceViewDesc
#define cu2hipTexObjectGetTextureDesc hipTexObjectGetTextureDesc

#else

/* The integer formats are numbered from 8 bits up, the unsigned from 1 and the signed from 8. */
static inline hipChannelFormatDesc cu2hipDetailChannelsOf(hipArray_Format format, unsigned count) {
  hipChannelFormatDesc channels;
  if (format >= HIP_AD_FORMAT_HALF) {
    channels.f = hipChannelFormatKindFloat;
    channels.x = format == HIP_AD_FORMAT_HALF ? 16 : 32;
  } else if (format >= HIP_AD_FORMAT_SIGNED_INT8) {
    channels.f = hipChannelFormatKindSigned;
    channels.x = 8 << (format - HIP_AD_FORMAT_SIGNED_INT8);
  } else {
    channels.f = hipChannelFormatKindUnsigned;
    channels.x = 4 << format;
  }
  channels.y = count > 1 ? channels.x : 0;
  channels.z = count > 2 ? channels.x : 0;
  channels.w = count > 3 ? channels.x : 0;
  return channels;
}

static inline hipError_t cu2hipDetailResourceOf(hipResourceDesc *resource,
                                                hipChannelFormatDesc *format,
                                                const HIP_RESOURCE_DESC *given) {
  memset(resource, 0, sizeof *resource);
  if (given->resType == HIP_RESOURCE_TYPE_LINEAR) {
    resource->resType = hipResourceTypeLinear;
    resource->res.linear.devPtr = given->res.linear.devPtr;
    resource->res.linear.sizeInBytes = given->res.linear.sizeInBytes;
    *format = resource->res.linear.desc =
        cu2hipDetailChannelsOf(given->res.linear.format, given->res.linear.numChannels);
  } else if (given->resType == HIP_RESOURCE_TYPE_PITCH2D) {
    resource->resType = hipResourceTypePitch2D;
    resource->res.pitch2D.devPtr = given->res.pitch2D.devPtr;
    resource->res.pitch2D.width = given->res.pitch2D.width;
    resource->res.pitch2D.height = given->res.pitch2D.height;
    resource->res.pitch2D.pitchInBytes = given->res.pitch2D.pitchInBytes;
    *format = resource->res.pitch2D.desc =
        cu2hipDetailChannelsOf(given->res.pitch2D.format, given->res.pitch2D.numChannels);
  } else {
    resource->resType = hipResourceTypeArray;
    resource->res.array.array = given->res.array.hArray;
    return cu2hipGetChannelDesc(format, given->res.array.hArray);
  }
  return hipSuccess;
}

static inline hipTextureDesc cu2hipDetailSamplerOf(const HIP_TEXTURE_DESC *given,
                                                   hipChannelFormatDesc format) {
  /* The driver API turns 8-bit and 16-bit integers into floats, unless it is told not to. */
  const int isNormalised = !(given->flags & HIP_TRSF_READ_AS_INTEGER) &&
                           format.f != hipChannelFormatKindFloat && format.x < 32;
  hipTextureDesc sampler;
  int axis;
  memset(&sampler, 0, sizeof sampler);
  for (axis = 0; axis < 3; ++axis)
    sampler.addressMode[axis] = (enum hipTextureAddressMode)given->addressMode[axis];
  sampler.filterMode = (enum hipTextureFilterMode)given->filterMode;
  sampler.readMode = isNormalised ? hipReadModeNormalizedFloat : hipReadModeElementType;
  sampler.sRGB = (given->flags & HIP_TRSF_SRGB) != 0;
  sampler.normalizedCoords = (given->flags & HIP_TRSF_NORMALIZED_COORDINATES) != 0;
  sampler.maxAnisotropy = given->maxAnisotropy;
  memcpy(sampler.borderColor, given->borderColor, sizeof sampler.borderColor);
  return sampler;
}

static inline hipError_t cu2hipTexObjectCreate(hipTextureObject_t *texture,
                                               const HIP_RESOURCE_DESC *givenResource,
                                               const HIP_TEXTURE_DESC *givenSampler,
                                               const HIP_RESOURCE_VIEW_DESC *view) {
  hipResourceDesc resource;
  hipChannelFormatDesc format;
  hipTextureDesc sampler;
  cu2hipImage *own;
  hipError_t status;
  /* Software has no views and no mipmaps. */
  if (!givenResource || !givenSampler || view ||
      givenResource->resType == HIP_RESOURCE_TYPE_MIPMAPPED_ARRAY)
    return hipTexObjectCreate(texture, givenResource, givenSampler, view);
  status = cu2hipDetailResourceOf(&resource, &format, givenResource);
  if (status != hipSuccess)
    return status;
  sampler = cu2hipDetailSamplerOf(givenSampler, format);
  status = cu2hipCreateTextureObject(texture, &resource, &sampler, NULL);
  own = status == hipSuccess ? CU2HIP_OWN_OBJECT(cu2hipImage, *texture) : NULL;
  if (own)
    status = hipMemcpy(&own->driverResource, givenResource, sizeof *givenResource,
                       hipMemcpyHostToDevice);
  if (own && status == hipSuccess)
    status =
        hipMemcpy(&own->driverSampler, givenSampler, sizeof *givenSampler, hipMemcpyHostToDevice);
  return status;
}

static inline hipError_t cu2hipTexObjectGetResourceDesc(HIP_RESOURCE_DESC *resource,
                                                        hipTextureObject_t texture) {
  const cu2hipImage *own = CU2HIP_OWN_OBJECT(cu2hipImage, texture);
  return own ? hipMemcpy(resource, &own->driverResource, sizeof *resource, hipMemcpyDeviceToHost)
             : hipTexObjectGetResourceDesc(resource, texture);
}

static inline hipError_t cu2hipTexObjectGetTextureDesc(HIP_TEXTURE_DESC *sampler,
                                                       hipTextureObject_t texture) {
  const cu2hipImage *own = CU2HIP_OWN_OBJECT(cu2hipImage, texture);
  return own ? hipMemcpy(sampler, &own->driverSampler, sizeof *sampler, hipMemcpyDeviceToHost)
             : hipTexObjectGetTextureDesc(sampler, texture);
}

static inline hipError_t cu2hipTexObjectGetResourceViewDesc(HIP_RESOURCE_VIEW_DESC *view,
                                                            hipTextureObject_t texture) {
  return CU2HIP_IS_OWN(texture) ? hipErrorInvalidValue
                                : hipTexObjectGetResourceViewDesc(view, texture);
}

#endif
