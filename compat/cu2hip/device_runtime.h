// The calls of the runtime that device code can make, but for those that nested_launch.h has.
#pragma once

#include <hip/hip_runtime.h>

#define cu2hipStreamTailLaunch ((hipStream_t)3)
#define cu2hipStreamFireAndForget ((hipStream_t)4)

#if defined(__NVCC__)
#define CU2HIP_CUDAS_OWN(name, function)                                                           \
  namespace cu2hip {                                                                               \
  namespace device {                                                                               \
  template <class... Ts> __device__ auto name(Ts... arguments) { return function(arguments...); }  \
  }                                                                                                \
  }
CU2HIP_CUDAS_OWN(malloc, cudaMalloc)
CU2HIP_CUDAS_OWN(free, cudaFree)
CU2HIP_CUDAS_OWN(streamCreateWithFlags, cudaStreamCreateWithFlags)
CU2HIP_CUDAS_OWN(streamDestroy, cudaStreamDestroy)
CU2HIP_CUDAS_OWN(streamWaitEvent, cudaStreamWaitEvent)
CU2HIP_CUDAS_OWN(eventCreateWithFlags, cudaEventCreateWithFlags)
CU2HIP_CUDAS_OWN(eventRecord, cudaEventRecord)
CU2HIP_CUDAS_OWN(eventDestroy, cudaEventDestroy)
CU2HIP_CUDAS_OWN(getErrorString, cudaGetErrorString)
CU2HIP_CUDAS_OWN(getLastError, cudaGetLastError)
CU2HIP_CUDAS_OWN(peekAtLastError, cudaPeekAtLastError)
CU2HIP_CUDAS_OWN(memcpyAsync, cudaMemcpyAsync)
CU2HIP_CUDAS_OWN(memsetAsync, cudaMemsetAsync)
#undef CU2HIP_CUDAS_OWN

#elif defined(__HIP__)
namespace cu2hip {
namespace device {

template <class T> __device__ hipError_t malloc(T **pointer, size_t bytes) {
  *pointer = static_cast<T *>(::malloc(bytes));
  return *pointer || bytes == 0 ? hipSuccess : hipErrorOutOfMemory;
}

__device__ inline hipError_t free(void *pointer) {
  ::free(pointer);
  return hipSuccess;
}

// Children run one after another, in the order of their launches, so streams and events hold
// nothing.
template <class Handle> __device__ hipError_t create(Handle *handle) {
  *handle = reinterpret_cast<Handle>(8);
  return hipSuccess;
}
__device__ inline hipError_t streamCreateWithFlags(hipStream_t *stream, unsigned) {
  return create(stream);
}
__device__ inline hipError_t eventCreateWithFlags(hipEvent_t *event, unsigned) {
  return create(event);
}
__device__ inline hipError_t streamDestroy(hipStream_t) { return hipSuccess; }
__device__ inline hipError_t eventDestroy(hipEvent_t) { return hipSuccess; }
__device__ inline hipError_t eventRecord(hipEvent_t, hipStream_t = nullptr) { return hipSuccess; }
__device__ inline hipError_t streamWaitEvent(hipStream_t, hipEvent_t, unsigned = 0) {
  return hipSuccess;
}

__device__ inline const char *getErrorString(hipError_t error) {
  return error == hipSuccess                     ? "no error"
         : error == hipErrorOutOfMemory          ? "out of memory"
         : error == hipErrorInvalidConfiguration ? "invalid configuration argument"
                                                 : "too many resources requested for launch";
}

} // namespace device
} // namespace cu2hip
#endif
