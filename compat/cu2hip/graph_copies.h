/* The parameters of a graph's copy nodes. CUDA has one kind of copy node. HIP has one for a run of
 * bytes and one for a box, and its calls take a node to be of their own kind: on the other, they
 * change nothing, give garbage or write past the node. C and C++. */
#pragma once

#include "detail/calls.h"

#include <string.h>

#ifdef __HIP_PLATFORM_NVIDIA__

#define cu2hipGraphMemcpyNodeGetParams hipGraphMemcpyNodeGetParams
#define cu2hipGraphMemcpyNodeSetParams hipGraphMemcpyNodeSetParams
#define cu2hipGraphMemcpyNodeSetParams1D hipGraphMemcpyNodeSetParams1D
#define cu2hipGraphExecMemcpyNodeSetParams hipGraphExecMemcpyNodeSetParams
#define cu2hipGraphExecMemcpyNodeSetParams1D hipGraphExecMemcpyNodeSetParams1D
#define cu2hipGraphAddMemcpyNode1DAsBox hipGraphAddMemcpyNode1D
#define cu2hipMemcpyAsyncAsBox hipMemcpyAsync

#else

static inline hipMemcpy3DParms cu2hipDetailBoxOf(void *to, const void *from, size_t bytes,
                                                 hipMemcpyKind kind) {
  hipMemcpy3DParms box;
  memset(&box, 0, sizeof box);
  box.dstPtr = make_hipPitchedPtr(to, bytes, bytes, 1);
  box.srcPtr = make_hipPitchedPtr((void *)from, bytes, bytes, 1);
  box.extent = make_hipExtent(bytes, 1, 1);
  box.kind = kind;
  return box;
}

/* No call tells the kinds apart. A node is a C++ object that starts with the address of its class's
 * virtual table, so it is compared with a sample of each. A copy of a symbol is of neither. */
static inline hipError_t cu2hipDetailIsRunNode(int *isRun, hipGraphNode_t node) {
  char bytes[2] = {0, 0};
  const hipMemcpy3DParms copy = cu2hipDetailBoxOf(bytes, bytes + 1, 1, hipMemcpyHostToHost);
  hipGraph_t samples;
  hipGraphNode_t run, box;
  hipGraphNodeType type;
  hipError_t status = hipGraphNodeGetType(node, &type);
  if (status == hipSuccess)
    status = type == hipGraphNodeTypeMemcpy ? hipGraphCreate(&samples, 0) : hipErrorInvalidValue;
  if (status != hipSuccess)
    return status;
  status = hipGraphAddMemcpyNode1D(&run, samples, NULL, 0, bytes, bytes + 1, 1, copy.kind);
  if (status == hipSuccess)
    status = hipGraphAddMemcpyNode(&box, samples, NULL, 0, &copy);
  if (status == hipSuccess) {
    *isRun = !memcmp(node, run, sizeof(void *));
    if (!*isRun && memcmp(node, box, sizeof(void *)) != 0)
      status = hipErrorNotSupported;
  }
  (void)hipGraphDestroy(samples);
  return status;
}

static inline char *cu2hipDetailStartOf(hipPitchedPtr memory, hipPos at) {
  return (char *)memory.ptr + (at.z * memory.ysize + at.y) * memory.pitch + at.x;
}

/* Changes the node itself if `executable` is null. */
static inline hipError_t cu2hipDetailSetCopy(hipGraphExec_t executable, hipGraphNode_t node,
                                             const hipMemcpy3DParms *copy) {
  int isRun = 0;
  char *to, *from;
  const hipError_t status = copy ? cu2hipDetailIsRunNode(&isRun, node) : hipErrorInvalidValue;
  if (status != hipSuccess)
    return status;
  if (!isRun)
    return executable ? hipGraphExecMemcpyNodeSetParams(executable, node, (hipMemcpy3DParms *)copy)
                      : hipGraphMemcpyNodeSetParams(node, copy);
  if (copy->srcArray || copy->dstArray || copy->extent.height != 1 || copy->extent.depth != 1)
    return hipErrorNotSupported;
  to = cu2hipDetailStartOf(copy->dstPtr, copy->dstPos);
  from = cu2hipDetailStartOf(copy->srcPtr, copy->srcPos);
  return executable ? hipGraphExecMemcpyNodeSetParams1D(executable, node, to, from,
                                                        copy->extent.width, copy->kind)
                    : hipGraphMemcpyNodeSetParams1D(node, to, from, copy->extent.width, copy->kind);
}

static inline hipError_t cu2hipGraphMemcpyNodeSetParams(hipGraphNode_t node,
                                                        const hipMemcpy3DParms *copy) {
  return cu2hipDetailSetCopy(NULL, node, copy);
}

static inline hipError_t cu2hipGraphExecMemcpyNodeSetParams(hipGraphExec_t executable,
                                                            hipGraphNode_t node,
                                                            const hipMemcpy3DParms *copy) {
  return executable ? cu2hipDetailSetCopy(executable, node, copy) : hipErrorInvalidValue;
}

static inline hipError_t cu2hipGraphMemcpyNodeSetParams1D(hipGraphNode_t node, void *to,
                                                          const void *from, size_t bytes,
                                                          hipMemcpyKind kind) {
  const hipMemcpy3DParms box = cu2hipDetailBoxOf(to, from, bytes, kind);
  return cu2hipGraphMemcpyNodeSetParams(node, &box);
}

static inline hipError_t cu2hipGraphExecMemcpyNodeSetParams1D(hipGraphExec_t executable,
                                                              hipGraphNode_t node, void *to,
                                                              const void *from, size_t bytes,
                                                              hipMemcpyKind kind) {
  const hipMemcpy3DParms box = cu2hipDetailBoxOf(to, from, bytes, kind);
  return cu2hipGraphExecMemcpyNodeSetParams(executable, node, &box);
}

/* Only a box can be read back. */
static inline hipError_t cu2hipGraphMemcpyNodeGetParams(hipGraphNode_t node,
                                                        hipMemcpy3DParms *copy) {
  int isRun = 0;
  const hipError_t status = cu2hipDetailIsRunNode(&isRun, node);
  if (status != hipSuccess)
    return status;
  return isRun ? hipErrorNotSupported : hipGraphMemcpyNodeGetParams(node, copy);
}

/* So a file that reads copy nodes back makes them with these two. A box's row is under 2 GiB. */

static inline int cu2hipDetailFitsBox(size_t bytes) { return bytes > 0 && bytes < 0x7fffffff; }

static inline hipError_t cu2hipGraphAddMemcpyNode1DAsBox(hipGraphNode_t *node, hipGraph_t graph,
                                                         const hipGraphNode_t *dependencies,
                                                         size_t count, void *to, const void *from,
                                                         size_t bytes, hipMemcpyKind kind) {
  const hipMemcpy3DParms box = cu2hipDetailBoxOf(to, from, bytes, kind);
  return cu2hipDetailFitsBox(bytes)
             ? hipGraphAddMemcpyNode(node, graph, dependencies, count, &box)
             : hipGraphAddMemcpyNode1D(node, graph, dependencies, count, to, from, bytes, kind);
}

static inline hipError_t cu2hipMemcpyAsyncAsBox(void *to, const void *from, size_t bytes,
                                                hipMemcpyKind kind,
                                                hipStream_t stream CU2HIP_DEFAULT(0)) {
  const hipMemcpy3DParms box = cu2hipDetailBoxOf(to, from, bytes, kind);
  return cu2hipDetailFitsBox(bytes) && cu2hipDetailIsCapturing(stream)
             ? hipMemcpy3DAsync(&box, stream)
             : hipMemcpyAsync(to, from, bytes, kind, stream);
}

#endif
