/* The allocations, copies, fills and pointer queries that HIP refuses, or does differently, for
 * some of CUDA's arguments. C and C++. */
#pragma once

#include "default_stream.h"

#include <stdint.h>

#ifdef __HIP_PLATFORM_NVIDIA__

#define cu2hipHostAlloc hipHostMalloc
#define cu2hipMallocHost cudaMallocHost
#define cu2hipFreeAsync hipFreeAsync
#define cu2hipMemcpyToSymbol hipMemcpyToSymbol
#define cu2hipMemcpyToSymbolAsync hipMemcpyToSymbolAsync
#define cu2hipMemcpyFromSymbol hipMemcpyFromSymbol
#define cu2hipMemcpyFromSymbolAsync hipMemcpyFromSymbolAsync
#define cu2hipMemset3D hipMemset3D
#define cu2hipMemset3DAsync hipMemset3DAsync
#define cu2hipMemGetAddressRange hipMemGetAddressRange
#define cu2hipPointerGetAttributes hipPointerGetAttributes
#define cu2hipPointerGetAttribute hipPointerGetAttribute
#define cu2hipDrvPointerGetAttributes hipDrvPointerGetAttributes
#define cu2hipMemImportFromShareableHandle hipMemImportFromShareableHandle

#else

/* All of CUDA's pinned memory is mapped, and coherent. HIP's is coherent only if it has no flags or
 * is said to be mapped. */
static inline hipError_t cu2hipHostAlloc(void **pointer, size_t bytes,
                                         unsigned flags CU2HIP_DEFAULT(0)) {
  return hipHostMalloc(pointer, bytes, flags ? flags | hipHostMallocMapped : 0);
}

static inline hipError_t cu2hipMallocHost(void **pointer, size_t bytes) {
  return cu2hipHostAlloc(pointer, bytes, 0);
}

static inline hipError_t cu2hipFreeAsync(void *pointer, hipStream_t stream) {
  return pointer ? hipFreeAsync(pointer, stream) : hipSuccess;
}

#if HIP_VERSION >= 50200000
/* CUDA takes a file descriptor as the handle. Before 7.1, HIP takes its address. */
static inline hipError_t cu2hipMemImportFromShareableHandle(hipMemGenericAllocationHandle_t *memory,
                                                            void *handle,
                                                            hipMemAllocationHandleType type) {
#if HIP_VERSION < 70100000
  int descriptor = (int)(intptr_t)handle;
  if (type == hipMemHandleTypePosixFileDescriptor)
    handle = &descriptor;
#endif
  return hipMemImportFromShareableHandle(memory, handle, type);
}
#endif

/* Copies of a symbol. HIP refuses hipMemcpyDefault here, though it goes by the addresses alone. */

static inline hipMemcpyKind cu2hipDetailKindOr(hipMemcpyKind kind, hipMemcpyKind usual) {
  return kind == hipMemcpyDefault ? usual : kind;
}

/* `Symbol` is the parameter's type, and `prefix` what goes before each function. */
#define CU2HIP_SYMBOL_COPIES(prefix, Symbol)                                                       \
  prefix hipError_t cu2hipMemcpyToSymbol(Symbol symbol, const void *from, size_t bytes,            \
                                         size_t offset CU2HIP_DEFAULT(0),                          \
                                         hipMemcpyKind kind CU2HIP_DEFAULT(hipMemcpyDefault)) {    \
    return hipMemcpyToSymbol(symbol, from, bytes, offset,                                          \
                             cu2hipDetailKindOr(kind, hipMemcpyHostToDevice));                     \
  }                                                                                                \
  prefix hipError_t cu2hipMemcpyToSymbolAsync(                                                     \
      Symbol symbol, const void *from, size_t bytes, size_t offset CU2HIP_DEFAULT(0),              \
      hipMemcpyKind kind CU2HIP_DEFAULT(hipMemcpyDefault), hipStream_t stream CU2HIP_DEFAULT(0)) { \
    return hipMemcpyToSymbolAsync(symbol, from, bytes, offset,                                     \
                                  cu2hipDetailKindOr(kind, hipMemcpyHostToDevice), stream);        \
  }                                                                                                \
  prefix hipError_t cu2hipMemcpyFromSymbol(void *to, Symbol symbol, size_t bytes,                  \
                                           size_t offset CU2HIP_DEFAULT(0),                        \
                                           hipMemcpyKind kind CU2HIP_DEFAULT(hipMemcpyDefault)) {  \
    return hipMemcpyFromSymbol(to, symbol, bytes, offset,                                          \
                               cu2hipDetailKindOr(kind, hipMemcpyDeviceToHost));                   \
  }                                                                                                \
  prefix hipError_t cu2hipMemcpyFromSymbolAsync(                                                   \
      void *to, Symbol symbol, size_t bytes, size_t offset CU2HIP_DEFAULT(0),                      \
      hipMemcpyKind kind CU2HIP_DEFAULT(hipMemcpyDefault), hipStream_t stream CU2HIP_DEFAULT(0)) { \
    return hipMemcpyFromSymbolAsync(to, symbol, bytes, offset,                                     \
                                    cu2hipDetailKindOr(kind, hipMemcpyDeviceToHost), stream);      \
  }
CU2HIP_SYMBOL_COPIES(static inline, const void *)

#ifdef __cplusplus
extern "C++" {
CU2HIP_SYMBOL_COPIES(template <class T> static inline, const T &)

template <class T>
static inline hipError_t cu2hipHostAlloc(T **pointer, size_t bytes, unsigned flags = 0) {
  return cu2hipHostAlloc((void **)pointer, bytes, flags);
}
template <class T>
static inline hipError_t cu2hipMallocHost(T **pointer, size_t bytes, unsigned flags = 0) {
  return cu2hipHostAlloc((void **)pointer, bytes, flags);
}
}
#endif
#undef CU2HIP_SYMBOL_COPIES

/* Where whole rows are filled, HIP takes the slices to follow each other with no rows between. The
 * filled part of each slice is then one row of a fill in two dimensions. */

static inline int cu2hipDetailSkipsRows(hipPitchedPtr volume, hipExtent extent) {
  return extent.width == volume.pitch && extent.height < volume.ysize && extent.depth > 1;
}

static inline hipError_t cu2hipMemset3D(hipPitchedPtr volume, int value, hipExtent extent) {
  if (!cu2hipDetailSkipsRows(volume, extent))
    return hipMemset3D(volume, value, extent);
  return hipMemset2D(volume.ptr, volume.pitch * volume.ysize, value, volume.pitch * extent.height,
                     extent.depth);
}

static inline hipError_t cu2hipMemset3DAsync(hipPitchedPtr volume, int value, hipExtent extent,
                                             hipStream_t stream CU2HIP_DEFAULT(0)) {
  if (!cu2hipDetailSkipsRows(volume, extent))
    return hipMemset3DAsync(volume, value, extent, stream);
  return hipMemset2DAsync(volume.ptr, volume.pitch * volume.ysize, value,
                          volume.pitch * extent.height, extent.depth, stream);
}

/* Pointers */

/* Either result may be null. */
static inline hipError_t cu2hipMemGetAddressRange(hipDeviceptr_t *start, size_t *bytes,
                                                  hipDeviceptr_t pointer) {
  hipDeviceptr_t unwantedStart;
  size_t unwantedBytes;
  return hipMemGetAddressRange(start ? start : &unwantedStart, bytes ? bytes : &unwantedBytes,
                               pointer);
}

/* Null is described as any other address that HIP does not know. */
static inline hipError_t cu2hipPointerGetAttributes(hipPointerAttribute_t *attributes,
                                                    const void *pointer) {
  return hipPointerGetAttributes(attributes, pointer ? pointer : (const void *)1);
}

/* HIP writes only the first byte of a truth value, and the first half of a 64-bit number. */
static inline void cu2hipDetailClearAttribute(void *value, hipPointer_attribute attribute) {
  if (attribute == HIP_POINTER_ATTRIBUTE_IS_MANAGED || attribute == HIP_POINTER_ATTRIBUTE_MAPPED ||
      attribute == HIP_POINTER_ATTRIBUTE_SYNC_MEMOPS)
    *(unsigned *)value = 0;
  else if (attribute == HIP_POINTER_ATTRIBUTE_BUFFER_ID)
    *(unsigned long long *)value = 0;
  else if (attribute == HIP_POINTER_ATTRIBUTE_RANGE_SIZE)
    *(size_t *)value = 0;
}

static inline void cu2hipDetailCorrectAttribute(void *value, hipPointer_attribute attribute,
                                                hipDeviceptr_t pointer) {
  hipPointerAttribute_t all;
  if (hipPointerGetAttributes(&all, pointer) != hipSuccess || all.type == hipMemoryTypeUnregistered)
    return;
  if (attribute == HIP_POINTER_ATTRIBUTE_RANGE_SIZE)
    (void)cu2hipMemGetAddressRange(NULL, (size_t *)value, pointer);
  /* The driver API counts managed memory as the device's, and HIP as the host's. */
  else if (attribute == HIP_POINTER_ATTRIBUTE_MEMORY_TYPE && all.isManaged)
    *(unsigned *)value = hipMemoryTypeDevice;
}

/* HIP refuses this attribute. It has one context for each device. Memory that it does not know has
 * none. */
static inline hipError_t cu2hipDetailContextOf(hipCtx_t *context, hipDeviceptr_t pointer) {
  hipPointerAttribute_t all;
  hipError_t status;
  *context = NULL;
  if (cu2hipPointerGetAttributes(&all, pointer) != hipSuccess ||
      all.type == hipMemoryTypeUnregistered)
    return hipErrorInvalidValue;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
  status = hipDevicePrimaryCtxRetain(context, all.device);
  return status == hipSuccess ? hipDevicePrimaryCtxRelease(all.device) : status;
#pragma GCC diagnostic pop
}

static inline hipError_t cu2hipPointerGetAttribute(void *value, hipPointer_attribute attribute,
                                                   hipDeviceptr_t pointer) {
  hipError_t status;
  if (value && attribute == HIP_POINTER_ATTRIBUTE_CONTEXT)
    return cu2hipDetailContextOf((hipCtx_t *)value, pointer);
  if (value)
    cu2hipDetailClearAttribute(value, attribute);
  status = hipPointerGetAttribute(value, attribute, pointer);
  if (status == hipSuccess)
    cu2hipDetailCorrectAttribute(value, attribute, pointer);
  return status;
}

static inline hipError_t cu2hipDrvPointerGetAttributes(unsigned count,
                                                       hipPointer_attribute *attributes,
                                                       void **values, hipDeviceptr_t pointer) {
  unsigned index;
  hipError_t status = hipSuccess;
  if (!attributes || !values || count == 0 || !pointer)
    return hipDrvPointerGetAttributes(count, attributes, values, pointer);
  for (index = 0; status == hipSuccess && index < count; ++index) {
    /* Here an unknown pointer is no error. */
    if (attributes[index] == HIP_POINTER_ATTRIBUTE_CONTEXT) {
      (void)cu2hipDetailContextOf((hipCtx_t *)values[index], pointer);
      continue;
    }
    cu2hipDetailClearAttribute(values[index], attributes[index]);
    status = hipDrvPointerGetAttributes(1, attributes + index, values + index, pointer);
    if (status == hipSuccess)
      cu2hipDetailCorrectAttribute(values[index], attributes[index], pointer);
  }
  return status;
}

#endif
