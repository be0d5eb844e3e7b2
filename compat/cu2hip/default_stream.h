/* With per-thread default streams, HIP gives most calls a twin that takes stream 0 for the thread's
 * own. These are the twins that it lacks. Without them the work would go to the legacy stream,
 * which hipStreamSynchronize(0) does not wait for and a capture does not see. C and C++. */
#pragma once

#include "detail/calls.h"

#ifdef __HIP_STREAM_PER_THREAD

/* For a call that ends with its stream. */
#define CU2HIP_ITEMS(...) __VA_ARGS__
#define CU2HIP_TWIN(name, parameters, arguments)                                                   \
  static inline hipError_t name##_spt(CU2HIP_ITEMS parameters,                                     \
                                      hipStream_t stream CU2HIP_DEFAULT(0)) {                      \
    return name(CU2HIP_ITEMS arguments, cu2hipDetailStream(stream));                               \
  }

/* HIP's twins take only an address. Given a variable that is a pointer, they would take its value.
 */
#ifdef __cplusplus
extern "C++" {
template <class T>
hipError_t hipMemcpyToSymbol_spt(const T &symbol, const void *from, size_t bytes, size_t offset = 0,
                                 hipMemcpyKind kind = hipMemcpyHostToDevice) {
  return hipMemcpyToSymbol_spt((const void *)&symbol, from, bytes, offset, kind);
}
template <class T>
hipError_t hipMemcpyFromSymbol_spt(void *to, const T &symbol, size_t bytes, size_t offset = 0,
                                   hipMemcpyKind kind = hipMemcpyDeviceToHost) {
  return hipMemcpyFromSymbol_spt(to, (const void *)&symbol, bytes, offset, kind);
}
template <class T>
hipError_t hipMemcpyToSymbolAsync_spt(const T &symbol, const void *from, size_t bytes,
                                      size_t offset, hipMemcpyKind kind, hipStream_t stream = 0) {
  return hipMemcpyToSymbolAsync_spt((const void *)&symbol, from, bytes, offset, kind, stream);
}
template <class T>
hipError_t hipMemcpyFromSymbolAsync_spt(void *to, const T &symbol, size_t bytes, size_t offset,
                                        hipMemcpyKind kind, hipStream_t stream = 0) {
  return hipMemcpyFromSymbolAsync_spt(to, (const void *)&symbol, bytes, offset, kind, stream);
}
}
#endif

#ifndef hipMallocAsync
CU2HIP_TWIN(hipMallocAsync, (void **pointer, size_t bytes), (pointer, bytes))
#ifdef __cplusplus
extern "C++" {
template <class T>
static inline hipError_t hipMallocAsync_spt(T **pointer, size_t bytes, hipStream_t stream) {
  return hipMallocAsync_spt((void **)pointer, bytes, stream);
}
template <class T>
static inline hipError_t hipMallocAsync_spt(T **pointer, size_t bytes, hipMemPool_t pool,
                                            hipStream_t stream) {
  return hipMallocFromPoolAsync((void **)pointer, bytes, pool, cu2hipDetailStream(stream));
}
}
#endif
#define hipMallocAsync __HIP_API_SPT(hipMallocAsync)
#endif

#ifndef hipMallocFromPoolAsync
CU2HIP_TWIN(hipMallocFromPoolAsync, (void **pointer, size_t bytes, hipMemPool_t pool),
            (pointer, bytes, pool))
#ifdef __cplusplus
extern "C++" {
template <class T>
static inline hipError_t hipMallocFromPoolAsync_spt(T **pointer, size_t bytes, hipMemPool_t pool,
                                                    hipStream_t stream) {
  return hipMallocFromPoolAsync_spt((void **)pointer, bytes, pool, stream);
}
}
#endif
#define hipMallocFromPoolAsync __HIP_API_SPT(hipMallocFromPoolAsync)
#endif

#ifndef hipFreeAsync
CU2HIP_TWIN(hipFreeAsync, (void *pointer), (pointer))
#define hipFreeAsync __HIP_API_SPT(hipFreeAsync)
#endif

#ifndef hipMemPrefetchAsync
CU2HIP_TWIN(hipMemPrefetchAsync, (const void *pointer, size_t bytes, int device),
            (pointer, bytes, device))
#define hipMemPrefetchAsync __HIP_API_SPT(hipMemPrefetchAsync)
#endif

#ifndef hipMemcpyPeerAsync
CU2HIP_TWIN(hipMemcpyPeerAsync,
            (void *to, int toDevice, const void *from, int fromDevice, size_t bytes),
            (to, toDevice, from, fromDevice, bytes))
#define hipMemcpyPeerAsync __HIP_API_SPT(hipMemcpyPeerAsync)
#endif

#ifndef hipMemcpyHtoDAsync
CU2HIP_TWIN(hipMemcpyHtoDAsync, (hipDeviceptr_t to, const void *from, size_t bytes),
            (to, (void *)from, bytes))
#define hipMemcpyHtoDAsync __HIP_API_SPT(hipMemcpyHtoDAsync)
#endif

#ifndef hipMemcpyDtoHAsync
CU2HIP_TWIN(hipMemcpyDtoHAsync, (void *to, hipDeviceptr_t from, size_t bytes), (to, from, bytes))
#define hipMemcpyDtoHAsync __HIP_API_SPT(hipMemcpyDtoHAsync)
#endif

#ifndef hipMemcpyDtoDAsync
CU2HIP_TWIN(hipMemcpyDtoDAsync, (hipDeviceptr_t to, hipDeviceptr_t from, size_t bytes),
            (to, from, bytes))
#define hipMemcpyDtoDAsync __HIP_API_SPT(hipMemcpyDtoDAsync)
#endif

#ifndef hipMemcpyParam2DAsync
CU2HIP_TWIN(hipMemcpyParam2DAsync, (const hip_Memcpy2D *copy), (copy))
#define hipMemcpyParam2DAsync __HIP_API_SPT(hipMemcpyParam2DAsync)
#endif

#ifndef hipMemsetD8Async
CU2HIP_TWIN(hipMemsetD8Async, (hipDeviceptr_t to, unsigned char value, size_t count),
            (to, value, count))
#define hipMemsetD8Async __HIP_API_SPT(hipMemsetD8Async)
#endif

#ifndef hipMemsetD16Async
CU2HIP_TWIN(hipMemsetD16Async, (hipDeviceptr_t to, unsigned short value, size_t count),
            (to, value, count))
#define hipMemsetD16Async __HIP_API_SPT(hipMemsetD16Async)
#endif

#ifndef hipMemsetD32Async
CU2HIP_TWIN(hipMemsetD32Async, (hipDeviceptr_t to, int value, size_t count), (to, value, count))
#define hipMemsetD32Async __HIP_API_SPT(hipMemsetD32Async)
#endif

#undef CU2HIP_TWIN
#undef CU2HIP_ITEMS

#ifndef hipModuleLaunchKernel
static inline hipError_t hipModuleLaunchKernel_spt(hipFunction_t function, unsigned gridX,
                                                   unsigned gridY, unsigned gridZ, unsigned blockX,
                                                   unsigned blockY, unsigned blockZ,
                                                   unsigned sharedBytes, hipStream_t stream,
                                                   void **arguments, void **extra) {
  return hipModuleLaunchKernel(function, gridX, gridY, gridZ, blockX, blockY, blockZ, sharedBytes,
                               cu2hipDetailStream(stream), arguments, extra);
}
#define hipModuleLaunchKernel __HIP_API_SPT(hipModuleLaunchKernel)
#endif

#if !defined(hipEventRecordWithFlags) && HIP_VERSION >= 60400000
static inline hipError_t hipEventRecordWithFlags_spt(hipEvent_t event,
                                                     hipStream_t stream CU2HIP_DEFAULT(0),
                                                     unsigned flags CU2HIP_DEFAULT(0)) {
  return hipEventRecordWithFlags(event, cu2hipDetailStream(stream), flags);
}
#define hipEventRecordWithFlags __HIP_API_SPT(hipEventRecordWithFlags)
#endif

#endif
