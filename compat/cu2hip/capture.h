/* For a program that captures streams. C and C++.
 *
 * While any stream captures, HIP's synchronous copies and fills fail in every thread, and end the
 * capture. CUDA allows them beside the capture of a non-blocking stream. And hipMemcpyPeerAsync
 * runs at once, where CUDA's is captured. Such a call may be in any file, so this header gives the
 * program its own definitions of those functions, made of the asynchronous ones. They are weak, so
 * that many files can include it, and the linker prefers them to the shared library's. */
#pragma once

#include <hip/hip_runtime_api.h>

#if !defined(__HIP_PLATFORM_NVIDIA__) && defined(__ELF__) && !defined(__HIP_DEVICE_COMPILE__)

/* Both twins are defined here, whichever default stream this file has. */
#pragma push_macro("__HIP_API_SPT")
#undef __HIP_API_SPT
#define __HIP_API_SPT(name) name

/* The default stream cannot be waited for while it captures, or a stream that it waits for does. */
static inline hipError_t cu2hipDetailMayWaitFor(hipStream_t stream) {
  hipStreamCaptureStatus capture = hipStreamCaptureStatusNone;
  const hipError_t status = hipStreamIsCapturing(stream, &capture);
  return capture == hipStreamCaptureStatusNone ? status : hipErrorStreamCaptureUnsupported;
}

/* Null stands for a side that is known to be on the device. */
static inline int cu2hipDetailIsOnDevice(const void *pointer) {
  hipPointerAttribute_t attributes;
  return !pointer || (hipPointerGetAttributes(&attributes, pointer) == hipSuccess &&
                      attributes.type == hipMemoryTypeDevice);
}

/* As in CUDA and HIP, the host does not wait for work that touches only device memory. */
static inline hipError_t cu2hipDetailAwait(hipStream_t stream, const void *to, const void *from) {
  hipStreamCaptureMode mode = hipStreamCaptureModeRelaxed;
  hipError_t status;
  if (cu2hipDetailIsOnDevice(to) && cu2hipDetailIsOnDevice(from))
    return hipSuccess;
  (void)hipThreadExchangeStreamCaptureMode(&mode);
  status = hipStreamSynchronize(stream);
  (void)hipThreadExchangeStreamCaptureMode(&mode);
  return status;
}

#define CU2HIP_ITEMS(...) __VA_ARGS__
#define CU2HIP_ON_STREAM(name, submit, stream, parameters, arguments, to, from)                    \
  __attribute__((weak)) hipError_t name parameters {                                               \
    hipError_t status = cu2hipDetailMayWaitFor(stream);                                            \
    if (status == hipSuccess)                                                                      \
      status = submit(CU2HIP_ITEMS arguments, stream);                                             \
    return status == hipSuccess ? cu2hipDetailAwait(stream, to, from) : status;                    \
  }
#define CU2HIP_SINGLE(name, ...) CU2HIP_ON_STREAM(name, name##Async, (hipStream_t)0, __VA_ARGS__)
#define CU2HIP_TWINS(name, ...)                                                                    \
  CU2HIP_ON_STREAM(name, name##Async, (hipStream_t)0, __VA_ARGS__)                                 \
  CU2HIP_ON_STREAM(name##_spt, name##Async, hipStreamPerThread, __VA_ARGS__)
#if HIP_VERSION_MAJOR < 7
#define CU2HIP_SOURCE void
#else
#define CU2HIP_SOURCE const void
#endif

#ifdef __cplusplus
extern "C" {
#endif
/* NOLINTBEGIN(misc-definitions-in-headers) */

__attribute__((weak)) hipError_t hipMemcpyPeerAsync(void *to, int toDevice, const void *from,
                                                    int fromDevice, size_t bytes,
                                                    hipStream_t stream) {
  int count = 0;
  const hipError_t status = hipGetDeviceCount(&count);
  if (status != hipSuccess)
    return status;
  if (toDevice < 0 || toDevice >= count || fromDevice < 0 || fromDevice >= count)
    return hipErrorInvalidDevice;
  return hipMemcpyAsync(to, from, bytes, hipMemcpyDeviceToDevice, stream);
}

/* A copy that a struct describes gives the struct's own address, and so is always waited for. */
CU2HIP_TWINS(hipMemcpy, (void *to, const void *from, size_t bytes, hipMemcpyKind kind),
             (to, from, bytes, kind), to, from)
CU2HIP_TWINS(hipMemcpy2D,
             (void *to, size_t toPitch, const void *from, size_t pitch, size_t width, size_t height,
              hipMemcpyKind kind),
             (to, toPitch, from, pitch, width, height, kind), to, from)
CU2HIP_TWINS(hipMemcpy3D, (const struct hipMemcpy3DParms *copy), (copy), copy, NULL)
CU2HIP_TWINS(hipMemcpyToSymbol,
             (const void *symbol, const void *from, size_t bytes, size_t offset,
              hipMemcpyKind kind),
             (symbol, from, bytes, offset, kind), NULL, from)
CU2HIP_TWINS(hipMemcpyFromSymbol,
             (void *to, const void *symbol, size_t bytes, size_t offset, hipMemcpyKind kind),
             (to, symbol, bytes, offset, kind), to, NULL)
CU2HIP_TWINS(hipMemcpy2DToArray,
             (hipArray_t to, size_t x, size_t y, const void *from, size_t pitch, size_t width,
              size_t height, hipMemcpyKind kind),
             (to, x, y, from, pitch, width, height, kind), NULL, from)
CU2HIP_TWINS(hipMemcpy2DFromArray,
             (void *to, size_t pitch, hipArray_const_t from, size_t x, size_t y, size_t width,
              size_t height, hipMemcpyKind kind),
             (to, pitch, from, x, y, width, height, kind), to, NULL)
CU2HIP_TWINS(hipMemset, (void *to, int value, size_t bytes), (to, value, bytes), to, NULL)
CU2HIP_TWINS(hipMemset2D, (void *to, size_t pitch, int value, size_t width, size_t height),
             (to, pitch, value, width, height), to, NULL)
CU2HIP_TWINS(hipMemset3D, (hipPitchedPtr to, int value, hipExtent extent), (to, value, extent),
             to.ptr, NULL)
CU2HIP_SINGLE(hipMemcpyHtoD, (hipDeviceptr_t to, CU2HIP_SOURCE *from, size_t bytes),
              (to, from, bytes), to, from)
CU2HIP_SINGLE(hipMemcpyDtoH, (void *to, hipDeviceptr_t from, size_t bytes), (to, from, bytes), to,
              from)
CU2HIP_SINGLE(hipMemcpyDtoD, (hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes),
              (to, from, bytes), to, from)
CU2HIP_SINGLE(hipMemcpyPeer,
              (void *to, int toDevice, const void *from, int fromDevice, size_t bytes),
              (to, toDevice, from, fromDevice, bytes), to, from)
CU2HIP_SINGLE(hipMemcpyParam2D, (const hip_Memcpy2D *copy), (copy), copy, NULL)
CU2HIP_SINGLE(hipDrvMemcpy3D, (const HIP_MEMCPY3D *copy), (copy), copy, NULL)
CU2HIP_SINGLE(hipMemsetD8, (hipDeviceptr_t to, unsigned char value, size_t count),
              (to, value, count), to, NULL)
CU2HIP_SINGLE(hipMemsetD16, (hipDeviceptr_t to, unsigned short value, size_t count),
              (to, value, count), to, NULL)
CU2HIP_SINGLE(hipMemsetD32, (hipDeviceptr_t to, int value, size_t count), (to, value, count), to,
              NULL)

/* NOLINTEND(misc-definitions-in-headers) */
#ifdef __cplusplus
}
#endif

#undef CU2HIP_SOURCE
#undef CU2HIP_TWINS
#undef CU2HIP_SINGLE
#undef CU2HIP_ON_STREAM
#undef CU2HIP_ITEMS
#pragma pop_macro("__HIP_API_SPT")

#endif
