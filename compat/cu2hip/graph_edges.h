/* The graph functions that take edge data. For C and C++. Each takes the arguments of the CUDA
 * function that it is named after.
 *
 * Edge data only lets a kernel start before the one that it depends on has ended, and CUDA does not
 * promise that it will. Every edge in HIP is a full dependency, which zeroed data stands for. */
#pragma once

#include <hip/hip_runtime_api.h>
#include <string.h>

static inline hipError_t cu2hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t *from,
                                                    const hipGraphNode_t *to,
                                                    const hipGraphEdgeData *data, size_t count) {
  (void)data;
  return hipGraphAddDependencies(graph, from, to, count);
}

static inline hipError_t cu2hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t *from,
                                                       const hipGraphNode_t *to,
                                                       const hipGraphEdgeData *data, size_t count) {
  (void)data;
  return hipGraphRemoveDependencies(graph, from, to, count);
}

static inline hipError_t cu2hipGraphAddNode(hipGraphNode_t *node, hipGraph_t graph,
                                            const hipGraphNode_t *dependencies,
                                            const hipGraphEdgeData *data, size_t count,
                                            hipGraphNodeParams *params) {
  (void)data;
  return hipGraphAddNode(node, graph, dependencies, count, params);
}

static inline hipError_t cu2hipStreamUpdateCaptureDependencies(hipStream_t stream,
                                                               hipGraphNode_t *dependencies,
                                                               const hipGraphEdgeData *data,
                                                               size_t count, unsigned flags) {
  (void)data;
  return hipStreamUpdateCaptureDependencies(stream, dependencies, count, flags);
}

/* Before the query, `count` is the room in the caller's arrays. */
static inline void cu2hipDetailClearEdges(hipGraphEdgeData *data, const size_t *count) {
  if (data && count)
    memset(data, 0, *count * sizeof *data);
}

static inline hipError_t cu2hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t *from,
                                             hipGraphNode_t *to, hipGraphEdgeData *data,
                                             size_t *count) {
  cu2hipDetailClearEdges(from ? data : NULL, count);
  return hipGraphGetEdges(graph, from, to, count);
}

static inline hipError_t cu2hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t *nodes,
                                                        hipGraphEdgeData *data, size_t *count) {
  cu2hipDetailClearEdges(nodes ? data : NULL, count);
  return hipGraphNodeGetDependencies(node, nodes, count);
}

static inline hipError_t cu2hipGraphNodeGetDependentNodes(hipGraphNode_t node,
                                                          hipGraphNode_t *nodes,
                                                          hipGraphEdgeData *data, size_t *count) {
  cu2hipDetailClearEdges(nodes ? data : NULL, count);
  return hipGraphNodeGetDependentNodes(node, nodes, count);
}
