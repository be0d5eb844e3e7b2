// The calls that are another call on a default stream: the synchronous copies and fills, and the
// twins that per-thread default streams use.
#include "runtime.h"

namespace cu2hip::sim {
namespace {

/// A synchronous copy or fill ends every capture, whatever its thread, mode and stream.
template <typename Submit> hipError_t synchronously(hipStream_t stream, Submit submitWork) {
  return api([&](Runtime &) {
    CU2HIP_TRY(endEveryCapture(hipErrorStreamCaptureImplicit));
    CU2HIP_TRY(submitWork());
    awaitStream(stream);
    return hipSuccess;
  });
}

/// HIP takes even hipStreamLegacy for the thread's own stream.
hipStream_t ownStream(hipStream_t stream) {
  return !stream || stream == hipStreamLegacy ? hipStreamPerThread : stream;
}

} // namespace

#define CU2HIP_ITEMS(...) __VA_ARGS__
#define CU2HIP_SYNCHRONOUS_ON(STREAM, NAME, SUBMIT, PARAMETERS, ARGUMENTS)                         \
  CU2HIP_REPLACEABLE hipError_t NAME PARAMETERS {                                                  \
    return synchronously(STREAM, [&] { return SUBMIT(CU2HIP_ITEMS ARGUMENTS, STREAM); });          \
  }
#define CU2HIP_SYNCHRONOUS(NAME, ...) CU2HIP_SYNCHRONOUS_ON(nullptr, NAME, NAME##Async, __VA_ARGS__)
#define CU2HIP_TWIN(NAME, PARAMETERS, ARGUMENTS)                                                   \
  hipError_t NAME##_spt PARAMETERS {                                                               \
    stream = ownStream(stream);                                                                    \
    return NAME ARGUMENTS;                                                                         \
  }
/// The synchronous call, its twin, and the twin of the asynchronous call.
#define CU2HIP_FAMILY(NAME, PARAMETERS, ARGUMENTS)                                                 \
  CU2HIP_SYNCHRONOUS(NAME, PARAMETERS, ARGUMENTS)                                                  \
  CU2HIP_SYNCHRONOUS_ON(hipStreamPerThread, NAME##_spt, NAME##Async, PARAMETERS, ARGUMENTS)        \
  CU2HIP_TWIN(NAME##Async, (CU2HIP_ITEMS PARAMETERS, hipStream_t stream),                          \
              (CU2HIP_ITEMS ARGUMENTS, stream))

extern "C" {

CU2HIP_FAMILY(hipMemcpy, (void *to, const void *from, size_t size, hipMemcpyKind kind),
              (to, from, size, kind))
CU2HIP_FAMILY(hipMemcpy2D,
              (void *to, size_t toPitch, const void *from, size_t pitch, size_t width,
               size_t height, hipMemcpyKind kind),
              (to, toPitch, from, pitch, width, height, kind))
CU2HIP_FAMILY(hipMemcpy3D, (const hipMemcpy3DParms *copy), (copy))
CU2HIP_FAMILY(hipMemcpyToSymbol,
              (const void *symbol, const void *from, size_t size, size_t offset,
               hipMemcpyKind kind),
              (symbol, from, size, offset, kind))
CU2HIP_FAMILY(hipMemcpyFromSymbol,
              (void *to, const void *symbol, size_t size, size_t offset, hipMemcpyKind kind),
              (to, symbol, size, offset, kind))
CU2HIP_FAMILY(hipMemcpy2DToArray,
              (hipArray_t to, size_t x, size_t y, const void *from, size_t pitch, size_t width,
               size_t height, hipMemcpyKind kind),
              (to, x, y, from, pitch, width, height, kind))
CU2HIP_FAMILY(hipMemcpy2DFromArray,
              (void *to, size_t pitch, hipArray_const_t from, size_t x, size_t y, size_t width,
               size_t height, hipMemcpyKind kind),
              (to, pitch, from, x, y, width, height, kind))
CU2HIP_FAMILY(hipMemset, (void *to, int value, size_t size), (to, value, size))
CU2HIP_FAMILY(hipMemset2D, (void *to, size_t pitch, int value, size_t width, size_t height),
              (to, pitch, value, width, height))
CU2HIP_FAMILY(hipMemset3D, (hipPitchedPtr to, int value, hipExtent extent), (to, value, extent))

CU2HIP_SYNCHRONOUS(hipMemcpyHtoD, (void *to, HostSource from, size_t size), (to, from, size))
CU2HIP_SYNCHRONOUS(hipMemcpyDtoH, (void *to, void *from, size_t size), (to, from, size))
CU2HIP_SYNCHRONOUS(hipMemcpyDtoD, (void *to, void *from, size_t size), (to, from, size))
CU2HIP_SYNCHRONOUS(hipMemcpyParam2D, (const hip_Memcpy2D *copy), (copy))
CU2HIP_SYNCHRONOUS(hipDrvMemcpy3D, (const HIP_MEMCPY3D *copy), (copy))
CU2HIP_SYNCHRONOUS(hipMemsetD8, (void *to, unsigned char value, size_t count), (to, value, count))
CU2HIP_SYNCHRONOUS(hipMemsetD16, (void *to, unsigned short value, size_t count), (to, value, count))
CU2HIP_SYNCHRONOUS(hipMemsetD32, (void *to, int value, size_t count), (to, value, count))

CU2HIP_TWIN(hipStreamSynchronize, (hipStream_t stream), (stream))
CU2HIP_TWIN(hipStreamQuery, (hipStream_t stream), (stream))
CU2HIP_TWIN(hipStreamGetFlags, (hipStream_t stream, unsigned *flags), (stream, flags))
CU2HIP_TWIN(hipStreamGetPriority, (hipStream_t stream, int *priority), (stream, priority))
CU2HIP_TWIN(hipStreamWaitEvent, (hipStream_t stream, hipEvent_t event, unsigned flags),
            (stream, event, flags))
CU2HIP_TWIN(hipStreamAddCallback,
            (hipStream_t stream, hipStreamCallback_t callback, void *data, unsigned flags),
            (stream, callback, data, flags))
CU2HIP_TWIN(hipLaunchHostFunc, (hipStream_t stream, hipHostFn_t function, void *data),
            (stream, function, data))
CU2HIP_TWIN(hipEventRecord, (hipEvent_t event, hipStream_t stream), (event, stream))
CU2HIP_TWIN(hipLaunchKernel,
            (const void *function, dim3 grid, dim3 block, void **arguments, size_t shared,
             hipStream_t stream),
            (function, grid, block, arguments, shared, stream))
CU2HIP_TWIN(hipLaunchCooperativeKernel,
            (const void *function, dim3 grid, dim3 block, void **arguments, uint32_t shared,
             hipStream_t stream),
            (function, grid, block, arguments, shared, stream))
CU2HIP_TWIN(hipGraphLaunch, (hipGraphExec_t executable, hipStream_t stream), (executable, stream))
CU2HIP_TWIN(hipStreamBeginCapture, (hipStream_t stream, hipStreamCaptureMode mode), (stream, mode))
CU2HIP_TWIN(hipStreamEndCapture, (hipStream_t stream, hipGraph_t *graph), (stream, graph))
CU2HIP_TWIN(hipStreamIsCapturing, (hipStream_t stream, hipStreamCaptureStatus *status),
            (stream, status))
CU2HIP_TWIN(hipStreamGetCaptureInfo,
            (hipStream_t stream, hipStreamCaptureStatus *status, unsigned long long *id),
            (stream, status, id))
CU2HIP_TWIN(hipStreamGetCaptureInfo_v2,
            (hipStream_t stream, hipStreamCaptureStatus *status, unsigned long long *id,
             hipGraph_t *graph, const hipGraphNode_t **tail, size_t *count),
            (stream, status, id, graph, tail, count))

CU2HIP_REPLACEABLE hipError_t hipMemcpyPeer(void *to, int toDevice, const void *from,
                                            int fromDevice, size_t size) {
  auto copy = [&] { return hipMemcpyPeerAsync(to, toDevice, from, fromDevice, size, nullptr); };
  return isHip6 ? copy() : synchronously(nullptr, copy);
}

} // extern "C"
} // namespace cu2hip::sim
