/* The parts of the CUDA runtime API that HIP lacks, written with those that it has. C and C++. */
#pragma once

#include "default_stream.h"

#include <stdint.h>

/* The calling convention of a callback: HIP uses the platform's default. */
#define CU2HIP_CALLBACK

/* Percentages for hipFuncAttributePreferredSharedMemoryCarveout. */
typedef enum cu2hipSharedCarveout {
  cu2hipSharedmemCarveoutDefault = -1,
  cu2hipSharedmemCarveoutMaxL1 = 0,
  cu2hipSharedmemCarveoutMaxShared = 100
} cu2hipSharedCarveout;

/* The value that hipMemLocationTypeHost has from ROCm 7.1 on. */
#define cu2hipMemLocationTypeHost ((hipMemLocationType)2)

/* The device number by which HIP's memory advice and prefetching know `location`. */
static inline hipError_t cu2hipDeviceOfLocation(int *device, hipMemLocation location) {
  if ((int)location.type == (int)cu2hipMemLocationTypeHost)
    *device = hipCpuDeviceId;
  else if (location.type == hipMemLocationTypeDevice && location.id >= 0)
    *device = location.id;
  else
    return hipErrorInvalidValue;
  return hipSuccess;
}

static inline hipError_t cu2hipMemAdvise(const void *pointer, size_t size, hipMemoryAdvise advice,
                                         hipMemLocation location) {
  /* CUDA does not look at the location for these, so callers may leave it unset. */
  int needsNoLocation = advice == hipMemAdviseSetReadMostly ||
                        advice == hipMemAdviseUnsetReadMostly ||
                        advice == hipMemAdviseUnsetPreferredLocation;
  int device = 0;
  hipError_t status = needsNoLocation ? hipSuccess : cu2hipDeviceOfLocation(&device, location);
  return status != hipSuccess ? status : hipMemAdvise(pointer, size, advice, device);
}

static inline hipError_t cu2hipMemPrefetchAsync(const void *pointer, size_t size,
                                                hipMemLocation location, unsigned flags,
                                                hipStream_t stream) {
  int device = 0;
  /* CUDA defines no flags, and requires zero. */
  hipError_t status = flags != 0 ? hipErrorInvalidValue : cu2hipDeviceOfLocation(&device, location);
  return status != hipSuccess ? status : hipMemPrefetchAsync(pointer, size, device, stream);
}

typedef struct cu2hipGraphExecUpdateResultInfo {
  hipGraphExecUpdateResult result;
  hipGraphNode_t errorNode;
} cu2hipGraphExecUpdateResultInfo;

static inline hipError_t cu2hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph,
                                               cu2hipGraphExecUpdateResultInfo *info) {
  if (!info)
    return hipErrorInvalidValue;
  info->errorNode = NULL;
  return hipGraphExecUpdate(executable, graph, &info->errorNode, &info->result);
}

/* The answer to a query of a feature that no device has under HIP. */
static inline hipError_t cu2hipDeviceLacksFeature(int *value, int device) {
  int count = 0;
  const hipError_t status = value ? hipGetDeviceCount(&count) : hipErrorInvalidValue;
  if (status != hipSuccess)
    return status;
  *value = 0;
  return device >= 0 && device < count ? hipSuccess : hipErrorInvalidDevice;
}

#define cu2hipInitDeviceFlagsAreValid 1u

/* Initialises `device` without making it the current one. */
static inline hipError_t cu2hipInitDevice(int device, unsigned deviceFlags, unsigned flags) {
  int previous = 0;
  hipError_t status = flags & ~cu2hipInitDeviceFlagsAreValid ? hipErrorInvalidValue : hipSuccess;
  hipError_t restored;
  if (status == hipSuccess)
    status = hipGetDevice(&previous);
  if (status == hipSuccess)
    status = hipSetDevice(device);
  if (status != hipSuccess)
    return status;
  if (flags)
    status = hipSetDeviceFlags(deviceFlags);
  restored = hipSetDevice(previous);
  return status != hipSuccess ? status : restored;
}

#ifdef __cplusplus
/* A user object that deletes `object` when its last reference goes. */
template <class T>
static inline hipError_t cu2hipUserObjectCreate(hipUserObject_t *userObject, T *object,
                                                unsigned references, unsigned flags) {
  return hipUserObjectCreate(
      userObject, object, [](void *pointer) { delete static_cast<T *>(pointer); }, references,
      flags);
}
#endif

#ifdef _WIN32
/* ROCprofiler-SDK is not made for Windows, so no profiler can be attached. */
static inline hipError_t cu2hipProfilerStart(void) { return hipSuccess; }
static inline hipError_t cu2hipProfilerStop(void) { return hipSuccess; }
#else
/* HIP's own profiler calls always fail. These two are ROCprofiler-SDK's, and are null unless its
 * rocTX is in the process. They take a thread, or 0 for all. */
int cu2hipDetailResumeProfiler(uint64_t) __asm__("roctxProfilerResume") __attribute__((weak));
int cu2hipDetailPauseProfiler(uint64_t) __asm__("roctxProfilerPause") __attribute__((weak));

/* With no profiler attached they succeed, as CUDA's do. */
static inline hipError_t cu2hipProfilerStart(void) {
  return cu2hipDetailResumeProfiler && cu2hipDetailResumeProfiler(0) ? hipErrorProfilerDisabled
                                                                     : hipSuccess;
}
static inline hipError_t cu2hipProfilerStop(void) {
  return cu2hipDetailPauseProfiler && cu2hipDetailPauseProfiler(0) ? hipErrorProfilerDisabled
                                                                   : hipSuccess;
}
#endif

#ifdef __HIP_PLATFORM_NVIDIA__
#define cu2hipKernelGetName(...) hipCUDAErrorTohipError(cudaFuncGetName(__VA_ARGS__))
#else
static inline hipError_t cu2hipKernelGetName(const char **name, const void *kernel) {
  if (!name)
    return hipErrorInvalidValue;
  *name = hipKernelNameRefByPtr(kernel, NULL);
  return *name ? hipSuccess : hipErrorInvalidDeviceFunction;
}
#endif

/* The address by which HIP knows a device variable. As in CUDA, the GPU compiler takes the variable
 * itself or its address as a `const void *`, and a host compiler takes only the address. */
static inline const void *cu2hipSymbol(const void *address) { return address; }
#if defined(__HIP__) || defined(__NVCC__)
template <class T> static inline const void *cu2hipSymbol(const T &variable) {
  return (const void *)&variable;
}
#endif
