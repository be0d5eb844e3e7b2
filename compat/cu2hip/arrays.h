/* CUDA arrays on every AMD GPU. Where HIP has none (a cube map, or any array on a GPU with no
 * texture units) it is plain device memory that only these functions understand. C and C++. */
#pragma once

#include "detail/calls.h"
#include "detail/chip.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

#if defined(__HIP_PLATFORM_NVIDIA__)

#define cu2hipMallocArray hipMallocArray
#define cu2hipMalloc3DArray hipMalloc3DArray
#define cu2hipFreeArray hipFreeArray
#define cu2hipArrayGetInfo hipArrayGetInfo
#define cu2hipGetChannelDesc hipGetChannelDesc
#define cu2hipMemcpy3D hipMemcpy3D
#define cu2hipMemcpy3DAsync hipMemcpy3DAsync
#define cu2hipMemcpy2DToArray hipMemcpy2DToArray
#define cu2hipMemcpy2DToArrayAsync hipMemcpy2DToArrayAsync
#define cu2hipMemcpy2DFromArray hipMemcpy2DFromArray
#define cu2hipMemcpy2DFromArrayAsync hipMemcpy2DFromArrayAsync
#define cu2hipMemcpy2DArrayToArray hipMemcpy2DArrayToArray
#define cu2hipMemcpyToArray hipMemcpyToArray
#define cu2hipMemcpyFromArray hipMemcpyFromArray
#define cu2hipMemcpyToArrayAsync cudaMemcpyToArrayAsync
#define cu2hipMemcpyFromArrayAsync cudaMemcpyFromArrayAsync
#define cu2hipMemcpyArrayToArray cudaMemcpyArrayToArray

#else

#include "detail/image.h"

typedef enum cu2hipTextureUnits {
  cu2hipTextureUnitsNone,
  /* With no linear filtering, gathers or levels of detail. */
  cu2hipTextureUnitsUnfiltered,
  cu2hipTextureUnitsFull
} cu2hipTextureUnits;

/* What the current device has. texture_sampler.h makes the same choice for device code. */
static inline hipError_t cu2hipGetTextureUnits(cu2hipTextureUnits *units) {
  hipDeviceProp_t properties;
  int device = 0, hasImages = 0;
  hipError_t status = hipGetDevice(&device);
  if (status == hipSuccess)
    status = hipDeviceGetAttribute(&hasImages, hipDeviceAttributeImageSupport, device);
  if (status == hipSuccess)
    status = hipGetDeviceProperties(&properties, device);
  if (status != hipSuccess)
    return status;
  if (!hasImages || !cu2hipChipHasTextures(properties.gcnArchName))
    *units = cu2hipTextureUnitsNone;
  else if (!cu2hipChipFiltersTextures(properties.gcnArchName))
    *units = cu2hipTextureUnitsUnfiltered;
  else
    *units = cu2hipTextureUnitsFull;
  return hipSuccess;
}

typedef struct cu2hipPlainArray {
  hipChannelFormatDesc format;
  hipExtent extent;
  unsigned flags;
  /* Rows have no padding. */
  hipPitchedPtr memory;
} cu2hipPlainArray;

/* Zero unless there are 1, 2 or 4 channels of one size. */
static inline size_t cu2hipTexelBytes(hipChannelFormatDesc format) {
  const int bits = format.x;
  const int isValid = (bits == 8 || bits == 16 || bits == 32) && format.z == format.w &&
                      (format.y == bits || format.y == 0) &&
                      (format.z == format.y || format.z == 0);
  return isValid ? (size_t)(format.x + format.y + format.z + format.w) / 8 : 0;
}

static inline hipError_t cu2hipMallocPlainArray(hipArray_t *array,
                                                const hipChannelFormatDesc *format,
                                                hipExtent extent, unsigned flags) {
  cu2hipPlainArray plain, *kept;
  size_t bytes = 0;
  hipError_t status;
  if (!array || !format || !extent.width || !cu2hipTexelBytes(*format))
    return hipErrorInvalidValue;
  plain.format = *format;
  plain.extent = extent;
  plain.flags = flags;
  plain.memory.ysize = extent.height ? extent.height : 1;
  if (__builtin_mul_overflow(extent.width, cu2hipTexelBytes(*format), &plain.memory.pitch) ||
      __builtin_mul_overflow(plain.memory.pitch, plain.memory.ysize, &bytes) ||
      __builtin_mul_overflow(bytes, extent.depth ? extent.depth : 1, &bytes))
    return hipErrorInvalidValue;
  plain.memory.xsize = plain.memory.pitch;
  kept = (cu2hipPlainArray *)malloc(sizeof plain);
  status = kept ? hipMalloc(&plain.memory.ptr, bytes) : hipErrorOutOfMemory;
  if (status != hipSuccess) {
    free(kept);
    return status;
  }
  *kept = plain;
  *array = CU2HIP_OWN_HANDLE(hipArray_t, kept);
  return hipSuccess;
}

static inline int cu2hipIsCubeShaped(hipExtent extent, unsigned flags) {
  return extent.width == extent.height &&
         (flags & hipArrayLayered ? extent.depth && extent.depth % 6 == 0 : extent.depth == 6);
}

static inline hipError_t cu2hipMalloc3DArray(hipArray_t *array, const hipChannelFormatDesc *format,
                                             hipExtent extent, unsigned flags CU2HIP_DEFAULT(0)) {
  cu2hipTextureUnits units = cu2hipTextureUnitsFull;
  const hipError_t status = cu2hipGetTextureUnits(&units);
  if (status != hipSuccess)
    return status;
  if (units != cu2hipTextureUnitsNone && !(flags & hipArrayCubemap))
    return hipMalloc3DArray(array, format, extent, flags);
  if ((flags & hipArrayCubemap) && !cu2hipIsCubeShaped(extent, flags))
    return hipErrorInvalidValue;
  return cu2hipMallocPlainArray(array, format, extent, flags);
}

static inline hipError_t cu2hipMallocArray(hipArray_t *array, const hipChannelFormatDesc *format,
                                           size_t width, size_t height CU2HIP_DEFAULT(0),
                                           unsigned flags CU2HIP_DEFAULT(0)) {
  return cu2hipMalloc3DArray(array, format, make_hipExtent(width, height, 0), flags);
}

static inline hipError_t cu2hipFreeArray(hipArray_t array) {
  cu2hipPlainArray *plain = CU2HIP_OWN_OBJECT(cu2hipPlainArray, array);
  hipError_t status;
  if (!plain)
    return array ? hipFreeArray(array) : hipSuccess;
  status = hipFree(plain->memory.ptr);
  free(plain);
  return status;
}

static inline hipError_t cu2hipArrayGetInfo(hipChannelFormatDesc *format, hipExtent *extent,
                                            unsigned *flags, hipArray_const_t array) {
  const cu2hipPlainArray *plain = CU2HIP_OWN_OBJECT(cu2hipPlainArray, array);
  if (!plain)
    return hipArrayGetInfo(format, extent, flags, (hipArray_t)array);
  if (format)
    *format = plain->format;
  if (extent)
    *extent = plain->extent;
  if (flags)
    *flags = plain->flags;
  return hipSuccess;
}

static inline hipError_t cu2hipGetChannelDesc(hipChannelFormatDesc *format,
                                              hipArray_const_t array) {
  return format ? cu2hipArrayGetInfo(format, NULL, NULL, array) : hipErrorInvalidValue;
}

/* Restates one side of a copy of `extent` elements in terms of memory, if it is a plain array. */
static inline hipError_t cu2hipResolveSide(hipArray_t *array, hipPitchedPtr *memory, hipPos *at,
                                           hipExtent extent, size_t *texelBytes) {
  const cu2hipPlainArray *plain = CU2HIP_OWN_OBJECT(cu2hipPlainArray, *array);
  if (!plain)
    return hipSuccess;
  if (memory->ptr || at->x + extent.width > plain->extent.width ||
      at->y + extent.height > plain->memory.ysize ||
      at->z + extent.depth > (plain->extent.depth ? plain->extent.depth : 1))
    return hipErrorInvalidValue;
  *texelBytes = cu2hipTexelBytes(plain->format);
  at->x *= *texelBytes;
  *memory = plain->memory;
  *array = NULL;
  return hipSuccess;
}

static inline hipError_t cu2hipCopy3D(const hipMemcpy3DParms *given, int isAsync,
                                      hipStream_t stream) {
  hipMemcpy3DParms copy;
  size_t texelBytes = 1;
  if (!given)
    return hipErrorInvalidValue;
  copy = *given;
  if (cu2hipResolveSide(&copy.srcArray, &copy.srcPtr, &copy.srcPos, copy.extent, &texelBytes) ||
      cu2hipResolveSide(&copy.dstArray, &copy.dstPtr, &copy.dstPos, copy.extent, &texelBytes))
    return hipErrorInvalidValue;
  /* The width stays in texels if the other side is one of HIP's arrays. */
  if (!copy.srcArray && !copy.dstArray)
    copy.extent.width *= texelBytes;
  return isAsync ? hipMemcpy3DAsync(&copy, stream) : hipMemcpy3D(&copy);
}

static inline hipError_t cu2hipMemcpy3D(const hipMemcpy3DParms *copy) {
  return cu2hipCopy3D(copy, 0, NULL);
}
static inline hipError_t cu2hipMemcpy3DAsync(const hipMemcpy3DParms *copy,
                                             hipStream_t stream CU2HIP_DEFAULT(0)) {
  return cu2hipCopy3D(copy, 1, stream);
}

/* Where a rectangle of bytes starts. Null, which copies refuse, if it is not inside the array. */
static inline void *cu2hipRectangleIn(const cu2hipPlainArray *plain, size_t x, size_t y,
                                      size_t width, size_t height) {
  if (x + width > plain->memory.pitch || y + height > plain->memory.ysize)
    return NULL;
  return (char *)plain->memory.ptr + y * plain->memory.pitch + x;
}

/* CUDA takes a pitch of zero for a single row. HIP does not. */
static inline size_t cu2hipPitchFor(size_t pitch, size_t width, size_t height) {
  return pitch == 0 && height == 1 ? width : pitch;
}

static inline hipError_t cu2hipMemcpy2DToArray(hipArray_t to, size_t x, size_t y, const void *from,
                                               size_t pitch, size_t width, size_t height,
                                               hipMemcpyKind kind) {
  const cu2hipPlainArray *plain = CU2HIP_OWN_OBJECT(cu2hipPlainArray, to);
  pitch = cu2hipPitchFor(pitch, width, height);
  if (!plain)
    return hipMemcpy2DToArray(to, x, y, from, pitch, width, height, kind);
  return hipMemcpy2D(cu2hipRectangleIn(plain, x, y, width, height), plain->memory.pitch, from,
                     pitch, width, height, kind);
}

static inline hipError_t cu2hipMemcpy2DFromArray(void *to, size_t pitch, hipArray_const_t from,
                                                 size_t x, size_t y, size_t width, size_t height,
                                                 hipMemcpyKind kind) {
  const cu2hipPlainArray *plain = CU2HIP_OWN_OBJECT(cu2hipPlainArray, from);
  pitch = cu2hipPitchFor(pitch, width, height);
  if (!plain)
    return hipMemcpy2DFromArray(to, pitch, from, x, y, width, height, kind);
  return hipMemcpy2D(to, pitch, cu2hipRectangleIn(plain, x, y, width, height), plain->memory.pitch,
                     width, height, kind);
}

static inline hipError_t cu2hipMemcpy2DToArrayAsync(hipArray_t to, size_t x, size_t y,
                                                    const void *from, size_t pitch, size_t width,
                                                    size_t height, hipMemcpyKind kind,
                                                    hipStream_t stream CU2HIP_DEFAULT(0)) {
  const cu2hipPlainArray *plain = CU2HIP_OWN_OBJECT(cu2hipPlainArray, to);
  pitch = cu2hipPitchFor(pitch, width, height);
  if (!plain)
    return hipMemcpy2DToArrayAsync(to, x, y, from, pitch, width, height, kind, stream);
  return hipMemcpy2DAsync(cu2hipRectangleIn(plain, x, y, width, height), plain->memory.pitch, from,
                          pitch, width, height, kind, stream);
}

static inline hipError_t cu2hipMemcpy2DFromArrayAsync(void *to, size_t pitch, hipArray_const_t from,
                                                      size_t x, size_t y, size_t width,
                                                      size_t height, hipMemcpyKind kind,
                                                      hipStream_t stream CU2HIP_DEFAULT(0)) {
  const cu2hipPlainArray *plain = CU2HIP_OWN_OBJECT(cu2hipPlainArray, from);
  pitch = cu2hipPitchFor(pitch, width, height);
  if (!plain)
    return hipMemcpy2DFromArrayAsync(to, pitch, from, x, y, width, height, kind, stream);
  return hipMemcpy2DAsync(to, pitch, cu2hipRectangleIn(plain, x, y, width, height),
                          plain->memory.pitch, width, height, kind, stream);
}

static inline hipError_t
cu2hipMemcpy2DArrayToArray(hipArray_t to, size_t toX, size_t toY, hipArray_const_t from, size_t x,
                           size_t y, size_t width, size_t height,
                           hipMemcpyKind kind CU2HIP_DEFAULT(hipMemcpyDeviceToDevice)) {
  const cu2hipPlainArray *plain = CU2HIP_OWN_OBJECT(cu2hipPlainArray, from);
  if (!plain)
    return hipMemcpy2DArrayToArray(to, toX, toY, from, x, y, width, height, kind);
  return cu2hipMemcpy2DToArray(to, toX, toY, cu2hipRectangleIn(plain, x, y, width, height),
                               plain->memory.pitch, width, height, kind);
}

/* Copies bytes that run on from row to row, as up to three rectangles. HIP's own functions spread
 * the bytes over all the rows instead. With no `stream` the copy is synchronous. */
static inline hipError_t cu2hipCopyRunIn(const hipStream_t *stream, hipArray_const_t array,
                                         size_t x, size_t y, char *memory, size_t bytes,
                                         hipMemcpyKind kind, int isToArray) {
  hipChannelFormatDesc format;
  hipExtent extent;
  size_t row;
  hipError_t status = cu2hipArrayGetInfo(&format, &extent, NULL, array);
  if (status != hipSuccess)
    return status;
  row = extent.width * cu2hipTexelBytes(format);
  if (x >= row)
    return hipErrorInvalidValue;
  while (status == hipSuccess && bytes > 0) {
    const size_t width = bytes < row - x ? bytes : row - x;
    const size_t height = width == row ? bytes / row : 1;
    if (stream)
      status = isToArray ? cu2hipMemcpy2DToArrayAsync((hipArray_t)array, x, y, memory, width, width,
                                                      height, kind, *stream)
                         : cu2hipMemcpy2DFromArrayAsync(memory, width, array, x, y, width, height,
                                                        kind, *stream);
    else
      status = isToArray ? cu2hipMemcpy2DToArray((hipArray_t)array, x, y, memory, width, width,
                                                 height, kind)
                         : cu2hipMemcpy2DFromArray(memory, width, array, x, y, width, height, kind);
    memory += width * height;
    bytes -= width * height;
    x = 0;
    y += height;
  }
  return status;
}

static inline hipError_t cu2hipCopyRun(hipArray_const_t array, size_t x, size_t y, char *memory,
                                       size_t bytes, hipMemcpyKind kind, int isToArray) {
  return cu2hipCopyRunIn(NULL, array, x, y, memory, bytes, kind, isToArray);
}

static inline hipError_t cu2hipMemcpyToArray(hipArray_t to, size_t x, size_t y, const void *from,
                                             size_t bytes, hipMemcpyKind kind) {
  return cu2hipCopyRun(to, x, y, (char *)from, bytes, kind, 1);
}
static inline hipError_t cu2hipMemcpyFromArray(void *to, hipArray_const_t from, size_t x, size_t y,
                                               size_t bytes, hipMemcpyKind kind) {
  return cu2hipCopyRun(from, x, y, (char *)to, bytes, kind, 0);
}

static inline hipError_t cu2hipMemcpyToArrayAsync(hipArray_t to, size_t x, size_t y,
                                                  const void *from, size_t bytes,
                                                  hipMemcpyKind kind,
                                                  hipStream_t stream CU2HIP_DEFAULT(0)) {
  return cu2hipCopyRunIn(&stream, to, x, y, (char *)from, bytes, kind, 1);
}
static inline hipError_t cu2hipMemcpyFromArrayAsync(void *to, hipArray_const_t from, size_t x,
                                                    size_t y, size_t bytes, hipMemcpyKind kind,
                                                    hipStream_t stream CU2HIP_DEFAULT(0)) {
  return cu2hipCopyRunIn(&stream, from, x, y, (char *)to, bytes, kind, 0);
}

/* Through a buffer, since the two arrays may have rows of different lengths. */
static inline hipError_t
cu2hipMemcpyArrayToArray(hipArray_t to, size_t toX, size_t toY, hipArray_const_t from, size_t x,
                         size_t y, size_t bytes,
                         hipMemcpyKind kind CU2HIP_DEFAULT(hipMemcpyDeviceToDevice)) {
  void *buffer = NULL;
  hipError_t freed, status = hipMalloc(&buffer, bytes);
  if (status == hipSuccess)
    status = cu2hipMemcpyFromArray(buffer, from, x, y, bytes, kind);
  if (status == hipSuccess)
    status = cu2hipMemcpyToArray(to, toX, toY, buffer, bytes, kind);
  freed = hipFree(buffer);
  return status == hipSuccess ? freed : status;
}

#endif
