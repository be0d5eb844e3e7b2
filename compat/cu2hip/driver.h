/* Parts of the CUDA driver API that HIP lacks, or has in another shape, built from HIP's own calls.
 * For C and C++. Each function takes the arguments of the CUDA function that it is named after. */
#pragma once

#include "runtime.h"

#include <hip/hip_runtime_api.h>
#include <limits.h>
#include <string.h>

#ifdef __HIP_PLATFORM_NVIDIA__

#define cu2hipStreamWriteValueDefault CU_STREAM_WRITE_VALUE_DEFAULT
#define cu2hipTexRef CUtexref
#define cu2hipCtxCreateParams CUctxCreateParams
#define cu2hipOccupancyB2DSize CUoccupancyB2DSize

#define cu2hipCtxCreate(...) hipCUResultTohipError(cuCtxCreate_v4(__VA_ARGS__))
#define cu2hipCtxCreate_v2 hipCtxCreate
#define cu2hipCtxDestroy hipCtxDestroy
#define cu2hipDevicePrimaryCtxGetState hipDevicePrimaryCtxGetState
#define cu2hipCtxPushCurrent hipCtxPushCurrent
#define cu2hipCtxPopCurrent hipCtxPopCurrent
#define cu2hipCtxDisablePeerAccess(...) hipCUResultTohipError(cuCtxDisablePeerAccess(__VA_ARGS__))
#define cu2hipCtxEnablePeerAccess(...) hipCUResultTohipError(cuCtxEnablePeerAccess(__VA_ARGS__))
#define cu2hipCtxGetDevice(...) hipCUResultTohipError(cuCtxGetDevice_v2(__VA_ARGS__))
#define cu2hipCtxSynchronize(...) hipCUResultTohipError(cuCtxSynchronize_v2(__VA_ARGS__))
#define cu2hipDevicePrimaryCtxReset(...) hipCUResultTohipError(cuDevicePrimaryCtxReset(__VA_ARGS__))
#define cu2hipDevicePrimaryCtxSetFlags(...)                                                        \
  hipCUResultTohipError(cuDevicePrimaryCtxSetFlags(__VA_ARGS__))
#define cu2hipDrvMemAdvise(...) hipCUResultTohipError(cuMemAdvise(__VA_ARGS__))
#define cu2hipFuncGetName(...) hipCUResultTohipError(cuFuncGetName(__VA_ARGS__))
#define cu2hipMemcpy(...) hipCUResultTohipError(cuMemcpy(__VA_ARGS__))
#define cu2hipMemcpyAsync(...) hipCUResultTohipError(cuMemcpyAsync(__VA_ARGS__))
#define cu2hipMemcpyPeer(...) hipCUResultTohipError(cuMemcpyPeer(__VA_ARGS__))
#define cu2hipMemcpyPeerAsync(...) hipCUResultTohipError(cuMemcpyPeerAsync(__VA_ARGS__))
#define cu2hipMemsetD2D16(...) hipCUResultTohipError(cuMemsetD2D16(__VA_ARGS__))
#define cu2hipMemsetD2D16Async(...) hipCUResultTohipError(cuMemsetD2D16Async(__VA_ARGS__))
#define cu2hipMemsetD2D32(...) hipCUResultTohipError(cuMemsetD2D32(__VA_ARGS__))
#define cu2hipMemsetD2D32Async(...) hipCUResultTohipError(cuMemsetD2D32Async(__VA_ARGS__))
#define cu2hipModuleOccupancyMaxPotentialBlockSize(...)                                            \
  hipCUResultTohipError(cuOccupancyMaxPotentialBlockSize(__VA_ARGS__))
#define cu2hipModuleOccupancyMaxPotentialBlockSizeWithFlags(...)                                   \
  hipCUResultTohipError(cuOccupancyMaxPotentialBlockSizeWithFlags(__VA_ARGS__))
#define cu2hipStreamGetCtx(...) hipCUResultTohipError(cuStreamGetCtx(__VA_ARGS__))
#define cu2hipSurfObjectCreate(...) hipCUResultTohipError(cuSurfObjectCreate(__VA_ARGS__))

#else

/* HIP marks its whole context API as deprecated. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

/* The flags of a plain hipStreamWriteValue32 or hipStreamWriteValue64. */
#define cu2hipStreamWriteValueDefault 0u

typedef textureReference *cu2hipTexRef;

/* Contexts. HIP has one for each device, so whatever concerns a context concerns its device. */

static inline hipError_t cu2hipCtxGetDevice(hipDevice_t *device, hipCtx_t context) {
  int count = 0;
  hipError_t status;
  if (!device)
    return hipErrorInvalidValue;
  if (!context)
    return hipGetDevice(device);
  status = hipGetDeviceCount(&count);
  for (int candidate = 0; status == hipSuccess && candidate < count; ++candidate) {
    hipCtx_t primary;
    status = hipDevicePrimaryCtxRetain(&primary, candidate);
    if (status == hipSuccess)
      status = hipDevicePrimaryCtxRelease(candidate);
    if (status == hipSuccess && primary == context) {
      *device = candidate;
      return hipSuccess;
    }
  }
  return status == hipSuccess ? hipErrorInvalidContext : status;
}

/* Calls `work` with `device` current, and then goes back to the device that was. */
static inline hipError_t cu2hipDetailOnDevice(hipDevice_t device, hipError_t (*work)(void)) {
  int previous;
  hipError_t restored, status = hipGetDevice(&previous);
  if (status == hipSuccess)
    status = hipSetDevice(device);
  if (status != hipSuccess)
    return status;
  status = work();
  restored = hipSetDevice(previous);
  return status == hipSuccess ? restored : status;
}

/* HIP keeps a thread's stack of contexts apart from its current device. These keep the two in step:
 * the current device goes on the stack before another does, and comes back when that one leaves. */

static inline hipError_t cu2hipDetailStackCurrentDevice(void) {
  hipCtx_t current;
  const hipError_t status = hipCtxGetCurrent(&current);
  return status == hipSuccess ? hipCtxSetCurrent(current) : status;
}

static inline hipError_t cu2hipDetailReturnToTopContext(void) {
  const hipError_t earlier = hipPeekAtLastError();
  hipCtx_t top;
  if (hipCtxPopCurrent(&top) == hipSuccess)
    return hipCtxPushCurrent(top);
  cu2hipDetailForgetError(earlier);
  return hipSuccess;
}

static inline hipError_t cu2hipCtxPushCurrent(hipCtx_t context) {
  const hipError_t status = cu2hipDetailStackCurrentDevice();
  return status == hipSuccess ? hipCtxPushCurrent(context) : status;
}

static inline hipError_t cu2hipCtxPopCurrent(hipCtx_t *context) {
  hipError_t status = cu2hipDetailStackCurrentDevice();
  if (status == hipSuccess)
    status = hipCtxPopCurrent(context);
  return status == hipSuccess ? cu2hipDetailReturnToTopContext() : status;
}

/* NOLINTNEXTLINE(readability-identifier-naming): CUDA's name for the form with no parameters. */
static inline hipError_t cu2hipCtxCreate_v2(hipCtx_t *context, unsigned flags, hipDevice_t device) {
  hipError_t status = cu2hipDetailStackCurrentDevice();
  if (status == hipSuccess)
    status = hipCtxCreate(context, flags, device);
  return status == hipSuccess ? hipCtxSetCurrent(*context) : status;
}

static inline hipError_t cu2hipCtxDestroy(hipCtx_t context) {
  hipError_t status = cu2hipDetailStackCurrentDevice();
  if (status == hipSuccess)
    status = hipCtxDestroy(context);
  return status == hipSuccess ? cu2hipDetailReturnToTopContext() : status;
}

typedef struct cu2hipCtxCreateParams {
  void *execAffinityParams;
  int numExecAffinityParams;
  void *cigParams;
} cu2hipCtxCreateParams;

/* Programs for CUDA 13 often pass an empty block of parameters. HIP can honour no other. */
static inline hipError_t cu2hipCtxCreate(hipCtx_t *context, const cu2hipCtxCreateParams *params,
                                         unsigned flags, hipDevice_t device) {
  if (params && (params->execAffinityParams || params->cigParams))
    return hipErrorNotSupported;
  return cu2hipCtxCreate_v2(context, flags, device);
}

static inline hipError_t cu2hipCtxSynchronize(hipCtx_t context) {
  hipDevice_t device;
  hipError_t status = cu2hipCtxGetDevice(&device, context);
  return status == hipSuccess ? cu2hipDetailOnDevice(device, hipDeviceSynchronize) : status;
}

/* hipCtxEnablePeerAccess and hipCtxDisablePeerAccess succeed and do nothing. */
static inline hipError_t cu2hipCtxEnablePeerAccess(hipCtx_t peer, unsigned flags) {
  hipDevice_t device;
  hipError_t status = cu2hipCtxGetDevice(&device, peer);
  return status == hipSuccess ? hipDeviceEnablePeerAccess(device, flags) : status;
}

static inline hipError_t cu2hipCtxDisablePeerAccess(hipCtx_t peer) {
  hipDevice_t device;
  hipError_t status = cu2hipCtxGetDevice(&device, peer);
  return status == hipSuccess ? hipDeviceDisablePeerAccess(device) : status;
}

/* hipDevicePrimaryCtxSetFlags always fails. */
static inline hipError_t cu2hipDevicePrimaryCtxSetFlags(hipDevice_t device, unsigned flags) {
  return cu2hipInitDevice(device, flags, cu2hipInitDeviceFlagsAreValid);
}

/* hipDevicePrimaryCtxGetState always gives 0 for the flags. */
static inline hipError_t cu2hipDevicePrimaryCtxGetState(hipDevice_t device, unsigned *flags,
                                                        int *isActive) {
  int previous;
  hipError_t restored, status = hipDevicePrimaryCtxGetState(device, flags, isActive);
  if (status == hipSuccess && flags)
    status = hipGetDevice(&previous);
  if (status != hipSuccess || !flags)
    return status;
  status = hipSetDevice(device);
  if (status == hipSuccess)
    status = hipGetDeviceFlags(flags);
  restored = hipSetDevice(previous);
  return status == hipSuccess ? restored : status;
}

/* hipDevicePrimaryCtxReset succeeds and does nothing. */
static inline hipError_t cu2hipDevicePrimaryCtxReset(hipDevice_t device) {
  return cu2hipDetailOnDevice(device, hipDeviceReset);
}

static inline hipError_t cu2hipStreamGetCtx(hipStream_t stream, hipCtx_t *context) {
  hipDevice_t device;
  hipError_t status =
      stream == hipStreamLegacy ? hipGetDevice(&device) : hipStreamGetDevice(stream, &device);
  if (status == hipSuccess)
    status = hipDevicePrimaryCtxRetain(context, device);
  return status == hipSuccess ? hipDevicePrimaryCtxRelease(device) : status;
}

/* The summary of a device that CUDA's first versions gave. */

typedef struct cu2hipDevprop {
  int maxThreadsPerBlock, maxThreadsDim[3], maxGridSize[3], sharedMemPerBlock, totalConstantMemory;
  int SIMDWidth, memPitch, regsPerBlock, clockRate, textureAlign;
} cu2hipDevprop;

static inline int cu2hipDetailClamped(size_t size) { return size < INT_MAX ? (int)size : INT_MAX; }

static inline hipError_t cu2hipDeviceGetProperties(cu2hipDevprop *summary, hipDevice_t device) {
  hipDeviceProp_t all;
  const hipError_t status = summary ? hipGetDeviceProperties(&all, device) : hipErrorInvalidValue;
  if (status != hipSuccess)
    return status;
  summary->maxThreadsPerBlock = all.maxThreadsPerBlock;
  memcpy(summary->maxThreadsDim, all.maxThreadsDim, sizeof summary->maxThreadsDim);
  memcpy(summary->maxGridSize, all.maxGridSize, sizeof summary->maxGridSize);
  summary->sharedMemPerBlock = cu2hipDetailClamped(all.sharedMemPerBlock);
  summary->totalConstantMemory = cu2hipDetailClamped(all.totalConstMem);
  /* A ported kernel's warp, whatever the wave. */
  summary->SIMDWidth = 32;
  summary->memPitch = cu2hipDetailClamped(all.memPitch);
  summary->regsPerBlock = all.regsPerBlock;
  summary->clockRate = all.clockRate;
  summary->textureAlign = cu2hipDetailClamped(all.textureAlignment);
  return hipSuccess;
}

/* Copies */

static inline hipError_t cu2hipMemcpy(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes) {
  return hipMemcpy(to, from, bytes, hipMemcpyDefault);
}

static inline hipError_t cu2hipMemcpyAsync(hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes,
                                           hipStream_t stream) {
  return hipMemcpyAsync(to, from, bytes, hipMemcpyDefault, stream);
}

static inline hipError_t cu2hipMemcpyPeer(hipDeviceptr_t to, hipCtx_t toContext,
                                          hipDeviceptr_t from, hipCtx_t fromContext, size_t bytes) {
  hipDevice_t toDevice, fromDevice;
  hipError_t status = cu2hipCtxGetDevice(&toDevice, toContext);
  if (status == hipSuccess)
    status = cu2hipCtxGetDevice(&fromDevice, fromContext);
  return status == hipSuccess ? hipMemcpyPeer(to, toDevice, from, fromDevice, bytes) : status;
}

static inline hipError_t cu2hipMemcpyPeerAsync(hipDeviceptr_t to, hipCtx_t toContext,
                                               hipDeviceptr_t from, hipCtx_t fromContext,
                                               size_t bytes, hipStream_t stream) {
  hipDevice_t toDevice, fromDevice;
  hipError_t status = cu2hipCtxGetDevice(&toDevice, toContext);
  if (status == hipSuccess)
    status = cu2hipCtxGetDevice(&fromDevice, fromContext);
  return status == hipSuccess ? hipMemcpyPeerAsync(to, toDevice, from, fromDevice, bytes, stream)
                              : status;
}

/* Fills. hipMemset2D repeats only a byte. */

/* Fills the first row with a value of `size` bytes, 2 or 4, and then doubles the filled rows by
 * copying, so that the number of commands grows with the logarithm of the height. */
static inline hipError_t cu2hipDetailFillRows(hipDeviceptr_t start, size_t pitch, unsigned value,
                                              size_t size, size_t width, size_t height,
                                              hipStream_t stream) {
  hipError_t status;
  if (width == 0 || height == 0)
    return hipSuccess;
  if (height > 1 && (pitch / size < width || pitch % size != 0))
    return hipErrorInvalidValue;
  status = size == 2 ? hipMemsetD16Async(start, (unsigned short)value, width, stream)
                     : hipMemsetD32Async(start, (int)value, width, stream);
  for (size_t filled = 1; status == hipSuccess && filled < height; filled *= 2) {
    size_t rows = filled < height - filled ? filled : height - filled;
    status = hipMemcpy2DAsync((char *)start + filled * pitch, pitch, start, pitch, width * size,
                              rows, hipMemcpyDefault, stream);
  }
  return status;
}

static inline hipError_t cu2hipMemsetD2D16Async(hipDeviceptr_t start, size_t pitch,
                                                unsigned short value, size_t width, size_t height,
                                                hipStream_t stream) {
  return cu2hipDetailFillRows(start, pitch, value, 2, width, height, stream);
}

static inline hipError_t cu2hipMemsetD2D32Async(hipDeviceptr_t start, size_t pitch, unsigned value,
                                                size_t width, size_t height, hipStream_t stream) {
  return cu2hipDetailFillRows(start, pitch, value, 4, width, height, stream);
}

static inline hipError_t cu2hipMemsetD2D16(hipDeviceptr_t start, size_t pitch, unsigned short value,
                                           size_t width, size_t height) {
  hipStream_t stream = CU2HIP_DETAIL_DEFAULT_STREAM;
  hipError_t status = cu2hipMemsetD2D16Async(start, pitch, value, width, height, stream);
  return status == hipSuccess ? hipStreamSynchronize(stream) : status;
}

static inline hipError_t cu2hipMemsetD2D32(hipDeviceptr_t start, size_t pitch, unsigned value,
                                           size_t width, size_t height) {
  hipStream_t stream = CU2HIP_DETAIL_DEFAULT_STREAM;
  hipError_t status = cu2hipMemsetD2D32Async(start, pitch, value, width, height, stream);
  return status == hipSuccess ? hipStreamSynchronize(stream) : status;
}

/* Kernels */

static inline hipError_t cu2hipFuncGetName(const char **name, hipFunction_t function) {
  if (!name || !function)
    return hipErrorInvalidValue;
  *name = hipKernelNameRef(function);
  return *name ? hipSuccess : hipErrorInvalidValue;
}

/* The dynamic shared memory, in bytes, that a block of this many threads needs. */
typedef size_t (*cu2hipOccupancyB2DSize)(int blockSize);

/* Tries the limit, then each smaller multiple of the wave size, and keeps the largest block that
 * puts the most threads on a compute unit. HIP's own does not look at the kernel's limit. */
static inline hipError_t cu2hipModuleOccupancyMaxPotentialBlockSizeWithFlags(
    int *minGridSize, int *blockSize, hipFunction_t function, cu2hipOccupancyB2DSize sharedBytesOf,
    size_t sharedBytes, int blockSizeLimit, unsigned flags) {
  int device, units, wave, size, bestBlocks = 0, bestSize = 0;
  hipError_t status;
  if (!minGridSize || !blockSize || blockSizeLimit < 0)
    return hipErrorInvalidValue;
  status = hipGetDevice(&device);
  if (status == hipSuccess)
    status = hipDeviceGetAttribute(&units, hipDeviceAttributeMultiprocessorCount, device);
  if (status == hipSuccess)
    status = hipDeviceGetAttribute(&wave, hipDeviceAttributeWarpSize, device);
  if (status == hipSuccess)
    status = hipFuncGetAttribute(&size, HIP_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, function);
  if (status != hipSuccess)
    return status;
  if (blockSizeLimit != 0 && blockSizeLimit < size)
    size = blockSizeLimit;
  for (; size > 0; size = (size - 1) / wave * wave) {
    int blocks;
    status = hipModuleOccupancyMaxActiveBlocksPerMultiprocessorWithFlags(
        &blocks, function, size, sharedBytesOf ? sharedBytesOf(size) : sharedBytes, flags);
    if (status != hipSuccess)
      return status;
    if (blocks * size > bestBlocks * bestSize) {
      bestBlocks = blocks;
      bestSize = size;
    }
  }
  *minGridSize = bestBlocks * units;
  *blockSize = bestSize;
  return hipSuccess;
}

static inline hipError_t
cu2hipModuleOccupancyMaxPotentialBlockSize(int *minGridSize, int *blockSize, hipFunction_t function,
                                           cu2hipOccupancyB2DSize sharedBytesOf, size_t sharedBytes,
                                           int blockSizeLimit) {
  return cu2hipModuleOccupancyMaxPotentialBlockSizeWithFlags(minGridSize, blockSize, function,
                                                             sharedBytesOf, sharedBytes,
                                                             blockSizeLimit, hipOccupancyDefault);
}

/* Managed memory */

/* cuMemAdvise ends with a device before CUDA 13, and with a location from then on. */
#ifdef __cplusplus
static inline hipError_t cu2hipDrvMemAdvise(hipDeviceptr_t start, size_t bytes,
                                            hipMemoryAdvise advice, hipDevice_t device) {
  return hipMemAdvise(start, bytes, advice, device);
}

static inline hipError_t cu2hipDrvMemAdvise(hipDeviceptr_t start, size_t bytes,
                                            hipMemoryAdvise advice, hipMemLocation location) {
  return cu2hipMemAdvise(start, bytes, advice, location);
}
#else
#define cu2hipDrvMemAdvise(start, bytes, advice, ...)                                              \
  _Generic((__VA_ARGS__), hipMemLocation: cu2hipMemAdvise, default: hipMemAdvise)(                 \
      start, bytes, advice, __VA_ARGS__)
#endif

/* Surfaces. HIP takes only the runtime API's description of a resource. */

static inline hipError_t cu2hipSurfObjectCreate(hipSurfaceObject_t *surface,
                                                const HIP_RESOURCE_DESC *resource) {
  hipResourceDesc converted;
  if (!resource || resource->resType != HIP_RESOURCE_TYPE_ARRAY || resource->flags != 0)
    return hipErrorInvalidValue;
  memset(&converted, 0, sizeof converted);
  converted.resType = hipResourceTypeArray;
  converted.res.array.array = resource->res.array.hArray;
  return hipCreateSurfaceObject(surface, &converted);
}

#pragma GCC diagnostic pop

#endif
