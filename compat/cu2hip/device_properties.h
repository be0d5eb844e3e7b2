/* What a device and its kernels say of themselves, in CUDA's terms: the compute capability of
 * __CUDA_ARCH__, the warp size of warp.h, and the limits that HIP leaves at 0 or fills with another
 * quantity. The functions that end in Native give the hardware's wave size. C and C++. */
#pragma once

#include "detail/chip.h"
#include "detail/field_attributes.h"
#include "version.h"

#include <hip/hip_runtime_api.h>
#include <string.h>

#ifdef __HIP_PLATFORM_NVIDIA__

#define cu2hipGetDeviceProperties hipGetDeviceProperties
#define cu2hipGetDevicePropertiesNative hipGetDeviceProperties
#define cu2hipDeviceGetAttribute hipDeviceGetAttribute
#define cu2hipDeviceGetAttributeNative hipDeviceGetAttribute
#define cu2hipDeviceComputeCapability hipDeviceComputeCapability
#define cu2hipChooseDevice hipChooseDevice
#define cu2hipFuncGetAttributes hipFuncGetAttributes
#define cu2hipFuncGetAttribute hipFuncGetAttribute
#define cu2hipRuntimeGetVersion hipRuntimeGetVersion
#define cu2hipDriverGetVersion hipDriverGetVersion
#define cu2hipWarpSize(waveSize) (waveSize)
#define cu2hipMajor(major) (major)
#define cu2hipMinor(minor) (minor)

#else

/* Each takes a field of HIP's own properties, and gives CUDA's value for it. */
static inline int cu2hipWarpSize(int waveSize) { return waveSize > 32 ? 32 : waveSize; }
static inline int cu2hipMajor(int major) { return (void)major, cu2hipComputeCapability() / 100; }
static inline int cu2hipMinor(int minor) {
  return (void)minor, cu2hipComputeCapability() / 10 % 10;
}

static inline void cu2hipDetailFillLimits(int *limits, size_t count, const int *values) {
  while (count--)
    if (!limits[count])
      limits[count] = values[count];
}

/* What texture_objects.h can make, with texture units or without. */
static inline void cu2hipDetailFillImageLimits(hipDeviceProp_t *device) {
  const int sides[] = {16384, 16384, 8192}, layers[] = {16384, 2046}, elements[] = {1 << 27};
  const int pitched[] = {16384, 16384, 16384 * 16};
#define CU2HIP_FILL(field, values)                                                                 \
  cu2hipDetailFillLimits((int *)&device->field, sizeof device->field / (sizeof(int)), values)
  CU2HIP_FILL(maxTexture1D, sides), CU2HIP_FILL(maxSurface1D, sides);
  CU2HIP_FILL(maxTexture2D, sides), CU2HIP_FILL(maxSurface2D, sides);
  CU2HIP_FILL(maxTexture3D, sides), CU2HIP_FILL(maxSurface3D, sides);
  CU2HIP_FILL(maxTexture1DLayered, layers), CU2HIP_FILL(maxSurface1DLayered, layers);
  CU2HIP_FILL(maxTexture2DLayered, sides), CU2HIP_FILL(maxSurface2DLayered, sides);
  CU2HIP_FILL(maxTextureCubemap, sides), CU2HIP_FILL(maxTextureCubemapLayered, layers);
  CU2HIP_FILL(maxSurfaceCubemap, sides), CU2HIP_FILL(maxSurfaceCubemapLayered, layers);
  CU2HIP_FILL(maxTexture1DLinear, elements), CU2HIP_FILL(maxTexture2DLinear, pitched);
  CU2HIP_FILL(maxTexture2DGather, device->maxTexture2D);
  CU2HIP_FILL(maxTexture2DMipmap, device->maxTexture2D);
  CU2HIP_FILL(maxTexture3DAlt, device->maxTexture3D);
#undef CU2HIP_FILL
}

static inline hipError_t cu2hipGetDevicePropertiesNative(hipDeviceProp_t *properties, int device) {
  const hipError_t status = hipGetDeviceProperties(properties, device);
  if (status != hipSuccess)
    return status;
  if (!properties->singleToDoublePrecisionPerfRatio)
    properties->singleToDoublePrecisionPerfRatio = cu2hipChipDoubleRatio(properties->gcnArchName);
  properties->major = cu2hipMajor(properties->major);
  properties->minor = cu2hipMinor(properties->minor);
  /* HIP counts the largest blocks, and CUDA the smallest. */
  properties->maxBlocksPerMultiProcessor =
      properties->maxThreadsPerMultiProcessor / properties->warpSize;
  /* Before 7.2, HIP gives the sum over all compute units. */
  properties->sharedMemPerMultiprocessor = properties->maxSharedMemoryPerMultiProcessor;
  /* HIP sets it only where the host can reach device memory directly. */
  properties->unifiedAddressing = 1;
  cu2hipDetailFillImageLimits(properties);
  return hipSuccess;
}

static inline hipError_t cu2hipGetDeviceProperties(hipDeviceProp_t *properties, int device) {
  const hipError_t status = cu2hipGetDevicePropertiesNative(properties, device);
  if (status == hipSuccess)
    properties->warpSize = cu2hipWarpSize(properties->warpSize);
  return status;
}

/* Null if HIP's own answer is right. */
static inline const int *cu2hipDetailFieldOf(hipDeviceProp_t *device,
                                             hipDeviceAttribute_t attribute) {
  switch ((int)attribute) {
  case hipDeviceAttributeComputeCapabilityMajor:
    return &device->major;
  case hipDeviceAttributeComputeCapabilityMinor:
    return &device->minor;
  case hipDeviceAttributeMaxBlocksPerMultiProcessor:
    return &device->maxBlocksPerMultiProcessor;
  case hipDeviceAttributeSingleToDoublePrecisionPerfRatio:
    return &device->singleToDoublePrecisionPerfRatio;
  case hipDeviceAttributeMaxTexture1DWidth:
    return &device->maxTexture1D;
  case hipDeviceAttributeMaxTexture1DLinear:
    return &device->maxTexture1DLinear;
  case hipDeviceAttributeMaxTexture2DWidth:
    return &device->maxTexture2D[0];
  case hipDeviceAttributeMaxTexture2DHeight:
    return &device->maxTexture2D[1];
  case hipDeviceAttributeMaxTexture3DWidth:
    return &device->maxTexture3D[0];
  case hipDeviceAttributeMaxTexture3DHeight:
    return &device->maxTexture3D[1];
  case hipDeviceAttributeMaxTexture3DDepth:
    return &device->maxTexture3D[2];
  case hipDeviceAttributeMaxTextureCubemap:
    return &device->maxTextureCubemap;
  case hipDeviceAttributeMaxSurface1D:
    return &device->maxSurface1D;
#define CU2HIP_FIELD(name, field)                                                                  \
  case (int)name:                                                                                  \
    return &device->field;
    CU2HIP_FIELD_ATTRIBUTES(CU2HIP_FIELD)
#undef CU2HIP_FIELD
  default:
    return NULL;
  }
}

static inline hipError_t cu2hipDeviceGetAttributeNative(int *value, hipDeviceAttribute_t attribute,
                                                        int device) {
  hipDeviceProp_t properties;
  hipError_t status;
  if (!value || !cu2hipDetailFieldOf(&properties, attribute))
    return hipDeviceGetAttribute(value, attribute, device);
  status = cu2hipGetDevicePropertiesNative(&properties, device);
  if (status == hipSuccess)
    *value = *cu2hipDetailFieldOf(&properties, attribute);
  return status;
}

static inline hipError_t cu2hipDeviceGetAttribute(int *value, hipDeviceAttribute_t attribute,
                                                  int device) {
  const hipError_t status = cu2hipDeviceGetAttributeNative(value, attribute, device);
  if (status == hipSuccess && attribute == hipDeviceAttributeWarpSize)
    *value = cu2hipWarpSize(*value);
  return status;
}

static inline hipError_t cu2hipDeviceComputeCapability(int *major, int *minor, hipDevice_t device) {
  const hipError_t status = hipDeviceComputeCapability(major, minor, device);
  if (status == hipSuccess) {
    *major = cu2hipMajor(*major);
    *minor = cu2hipMinor(*minor);
  }
  return status;
}

/* Every device has the same compute capability and warp size, so those choose nothing. */
static inline hipError_t cu2hipChooseDevice(int *device, const hipDeviceProp_t *wanted) {
  hipDeviceProp_t rest;
  if (!wanted)
    return hipChooseDevice(device, wanted);
  rest = *wanted;
  rest.major = rest.minor = rest.warpSize = 0;
  return hipChooseDevice(device, &rest);
}

static inline hipError_t cu2hipFuncGetAttributes(hipFuncAttributes *attributes,
                                                 const void *kernel) {
  const hipError_t status = hipFuncGetAttributes(attributes, kernel);
  if (status == hipSuccess)
    attributes->ptxVersion = attributes->binaryVersion = cu2hipComputeCapability() / 10;
  return status;
}

#ifdef __cplusplus
extern "C++" {
template <class Kernel>
static inline hipError_t cu2hipFuncGetAttributes(hipFuncAttributes *attributes, Kernel *kernel) {
  return cu2hipFuncGetAttributes(attributes, (const void *)kernel);
}
}
#endif

static inline hipError_t cu2hipFuncGetAttribute(int *value, hipFunction_attribute attribute,
                                                hipFunction_t function) {
  const hipError_t status = hipFuncGetAttribute(value, attribute, function);
  if (status == hipSuccess && (attribute == HIP_FUNC_ATTRIBUTE_PTX_VERSION ||
                               attribute == HIP_FUNC_ATTRIBUTE_BINARY_VERSION))
    *value = cu2hipComputeCapability() / 10;
  return status;
}

/* The version that CUDART_VERSION has. HIP's own would pass every test for a CUDA version. */
static inline hipError_t cu2hipRuntimeGetVersion(int *version) {
  const hipError_t status = hipRuntimeGetVersion(version);
  if (status == hipSuccess)
    *version = CU2HIP_ASSUMED_CUDA_VERSION;
  return status;
}

static inline hipError_t cu2hipDriverGetVersion(int *version) {
  const hipError_t status = hipDriverGetVersion(version);
  if (status == hipSuccess)
    *version = CU2HIP_ASSUMED_CUDA_VERSION;
  return status;
}

#endif
