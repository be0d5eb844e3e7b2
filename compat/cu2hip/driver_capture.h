/* The driver API's calls that HIP runs at once, and leaves out of the graph, while their stream
 * captures. These add the node that CUDA's would. C and C++. */
#pragma once

#include "detail/calls.h"

#include <stdint.h>
#include <stdlib.h>

#ifdef __HIP_PLATFORM_NVIDIA__

#define cu2hipModuleLaunchCooperativeKernel hipModuleLaunchCooperativeKernel
#define cu2hipDrvMemcpy3DAsync hipDrvMemcpy3DAsync
#define cu2hipStreamBatchMemOp hipStreamBatchMemOp
#define cu2hipStreamWriteValue32 hipStreamWriteValue32
#define cu2hipStreamWriteValue64 hipStreamWriteValue64
#define cu2hipStreamWaitValue32(...) hipStreamWaitValue32(__VA_ARGS__, ~0u)
#define cu2hipStreamWaitValue64(...) hipStreamWaitValue64(__VA_ARGS__, ~0ull)

#else

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

static inline hipError_t cu2hipModuleLaunchCooperativeKernel(hipFunction_t function, unsigned gridX,
                                                             unsigned gridY, unsigned gridZ,
                                                             unsigned blockX, unsigned blockY,
                                                             unsigned blockZ, unsigned sharedBytes,
                                                             hipStream_t stream, void **arguments) {
  const dim3 grid = {gridX, gridY, gridZ}, block = {blockX, blockY, blockZ};
  stream = cu2hipDetailStream(stream);
  /* A kernel node takes either a kernel's address or its handle. */
  if (cu2hipDetailIsCapturing(stream))
    return hipLaunchCooperativeKernel((const void *)function, grid, block, arguments, sharedBytes,
                                      stream);
  return hipModuleLaunchCooperativeKernel(function, gridX, gridY, gridZ, blockX, blockY, blockZ,
                                          sharedBytes, stream, arguments);
}

/* Where a capturing stream's next node goes. */
typedef struct cu2hipDetailCapturePoint {
  hipGraph_t graph;
  const hipGraphNode_t *dependencies;
  size_t count;
  hipCtx_t context;
} cu2hipDetailCapturePoint;

static inline hipError_t cu2hipDetailFindCapturePoint(cu2hipDetailCapturePoint *point,
                                                      hipStream_t stream) {
  hipStreamCaptureStatus capture;
  const hipError_t status = hipStreamGetCaptureInfo_v2(stream, &capture, NULL, &point->graph,
                                                       &point->dependencies, &point->count);
  if (status != hipSuccess)
    return status;
  return capture == hipStreamCaptureStatusActive ? hipCtxGetCurrent(&point->context)
                                                 : hipErrorStreamCaptureInvalidated;
}

static inline hipError_t cu2hipDetailContinueAfter(hipGraphNode_t node, hipStream_t stream) {
  return hipStreamUpdateCaptureDependencies(stream, &node, 1, hipStreamSetCaptureDependencies);
}

static inline hipError_t cu2hipDrvMemcpy3DAsync(const HIP_MEMCPY3D *copy, hipStream_t stream) {
  cu2hipDetailCapturePoint at;
  hipGraphNode_t node;
  hipError_t status;
  stream = cu2hipDetailStream(stream);
  if (!cu2hipDetailIsCapturing(stream))
    return hipDrvMemcpy3DAsync(copy, stream);
  status = cu2hipDetailFindCapturePoint(&at, stream);
  if (status == hipSuccess)
    status = hipDrvGraphAddMemcpyNode(&node, at.graph, at.dependencies, at.count, copy, at.context);
  return status == hipSuccess ? cu2hipDetailContinueAfter(node, stream) : status;
}

#if HIP_VERSION >= 60400000

static inline hipError_t cu2hipStreamBatchMemOp(hipStream_t stream, unsigned count,
                                                hipStreamBatchMemOpParams *operations,
                                                unsigned flags) {
  cu2hipDetailCapturePoint at;
  hipBatchMemOpNodeParams batch;
  hipGraphNode_t node;
  hipError_t status;
  stream = cu2hipDetailStream(stream);
  if (!count || !operations || !cu2hipDetailIsCapturing(stream))
    return hipStreamBatchMemOp(stream, count, operations, flags);
  status = cu2hipDetailFindCapturePoint(&at, stream);
  if (status != hipSuccess)
    return status;
  /* Never freed: the node and all its clones keep this address, and no copy of their own. */
  batch.paramArray = (hipStreamBatchMemOpParams *)malloc(count * sizeof *operations);
  if (!batch.paramArray)
    return hipErrorOutOfMemory;
  __builtin_memcpy(batch.paramArray, operations, count * sizeof *operations);
  batch.ctx = at.context;
  batch.count = count;
  batch.flags = flags;
  status = hipGraphAddBatchMemOpNode(&node, at.graph, at.dependencies, at.count, &batch);
  return status == hipSuccess ? cu2hipDetailContinueAfter(node, stream) : status;
}

/* A wait and a write have the same fields. */
static inline hipError_t cu2hipDetailCaptureValue(hipStream_t stream, hipStreamBatchMemOpType type,
                                                  void *address, uint64_t value, unsigned flags) {
  hipStreamBatchMemOpParams operation;
  __builtin_memset(&operation, 0, sizeof operation);
  operation.waitValue.operation = type;
  operation.waitValue.address = address;
  operation.waitValue.value64 = value;
  operation.waitValue.flags = flags;
  return cu2hipStreamBatchMemOp(stream, 1, &operation, 0);
}

#else
#define cu2hipDetailCaptureValue(...) hipErrorStreamCaptureUnsupported
#endif

#define CU2HIP_STREAM_VALUE(name, Value, ...)                                                      \
  static inline hipError_t cu2hipStream##name(hipStream_t stream, void *address, Value value,      \
                                              unsigned flags) {                                    \
    if (cu2hipDetailIsCapturing(stream))                                                           \
      return cu2hipDetailCaptureValue(stream, hipStreamMemOp##name, address, value, flags);        \
    return hipStream##name(cu2hipDetailStream(stream), address, value, __VA_ARGS__);               \
  }
CU2HIP_STREAM_VALUE(WriteValue32, uint32_t, flags)
CU2HIP_STREAM_VALUE(WriteValue64, uint64_t, flags)
CU2HIP_STREAM_VALUE(WaitValue32, uint32_t, flags, UINT32_MAX)
CU2HIP_STREAM_VALUE(WaitValue64, uint64_t, flags, UINT64_MAX)
#undef CU2HIP_STREAM_VALUE

#pragma GCC diagnostic pop

#endif
