// Graph nodes of each kind: adding them, and reading and changing their parameters.
#include "runtime.h"

namespace cu2hip::sim {
namespace {

/// An operation made from a caller's parameters, or why it cannot be.
struct Made {
  hipError_t status;
  Operation operation;
};

Made kernelOperation(const hipKernelNodeParams *parameters) {
  KernelCall call;
  hipError_t status = parameters ? prepareCall(*parameters, false, call) : hipErrorInvalidValue;
  return {status, std::move(call)};
}

Made fillOperation(const hipMemsetParams *fill) {
  return fill ? Made{validate(*fill), *fill} : Made{hipErrorInvalidValue, {}};
}

Made boxOperation(const hipMemcpy3DParms *copy, CopyClass nodeClass = CopyClass::Box) {
  return copy ? Made{validate(*copy), Copy{*copy, nodeClass}} : Made{hipErrorInvalidValue, {}};
}

Made linearOperation(void *to, const void *from, size_t size, hipMemcpyKind kind,
                     CopyClass nodeClass = CopyClass::Run) {
  Copy copy = linearCopy(to, from, size, kind);
  return boxOperation(&copy, nodeClass);
}

Made toSymbolOperation(const void *symbol, const void *from, size_t size, size_t offset,
                       hipMemcpyKind kind) {
  void *to = nullptr;
  hipError_t status = findSymbol(symbol, offset, size, to);
  return status == hipSuccess ? linearOperation(to, from, size, kind, CopyClass::Symbol)
                              : Made{status, {}};
}

Made fromSymbolOperation(void *to, const void *symbol, size_t size, size_t offset,
                         hipMemcpyKind kind) {
  void *from = nullptr;
  hipError_t status = findSymbol(symbol, offset, size, from);
  return status == hipSuccess ? linearOperation(to, from, size, kind, CopyClass::Symbol)
                              : Made{status, {}};
}

Made hostOperation(const hipHostNodeParams *parameters) {
  if (!parameters || !parameters->fn)
    return {hipErrorInvalidValue, {}};
  return {hipSuccess, HostCall{*parameters, [call = *parameters] { call.fn(call.userData); }}};
}

Made childOperation(hipGraph_t graph) {
  if (!isGraph(graph))
    return {hipErrorInvalidValue, {}};
  return {hipSuccess, ChildGraph{std::make_shared<ihipGraph>(*graph)}};
}

template <typename Kind> Made eventOperation(hipEvent_t event) {
  return {require(runtime().events.has(event)), Kind{event}};
}

hipError_t addNode(hipGraphNode_t *node, hipGraph_t graph, const hipGraphNode_t *dependencies,
                   size_t count, Made made) {
  CU2HIP_TRY(require(node && isGraph(graph) && (dependencies || count == 0)));
  for (size_t i = 0; i < count; ++i)
    CU2HIP_TRY(require(isNodeOf(graph, dependencies[i])));
  CU2HIP_TRY(made.status);
  return put(node, graph->add(std::move(made.operation), {dependencies, dependencies + count}));
}

hipError_t changeNode(hipGraphNode_t node, Made made) {
  CU2HIP_TRY(made.status);
  CU2HIP_TRY(
      require(runtime().nodes.contains(node) && node->operation.index() == made.operation.index()));
  if (const auto *copy = std::get_if<Copy>(&made.operation);
      copy && copy->nodeClass != node->nodeClass) {
    if (node->nodeClass == CopyClass::Box)
      crash("setting a copy node's parameters",
            "the call is for another kind of node, and writes past the end of this one");
    // The call sets fields that this kind of node never reads.
    return hipSuccess;
  }
  node->operation = std::move(made.operation);
  return hipSuccess;
}

hipGraphNode_t instanceOf(hipGraphExec_t executable, hipGraphNode_t node) {
  return runtime().executables.has(executable) ? executable->graph->cloneOf(node) : nullptr;
}

template <typename Kind, typename Body> hipError_t readNode(hipGraphNode_t node, Body body) {
  return withNode(node, [&] {
    Kind *operation = std::get_if<Kind>(&node->operation);
    return operation ? body(*operation) : hipErrorInvalidValue;
  });
}

} // namespace

extern "C" {

// Each kind has three functions: to add a node, to change it, and to change its instance.
#define CU2HIP_NODE_KIND(ADD, CHANGE, MAKE, ...)                                                   \
  hipError_t hipGraphAdd##ADD(hipGraphNode_t *node, hipGraph_t graph,                              \
                              const hipGraphNode_t *dependencies, size_t count, __VA_ARGS__) {     \
    return api([&](Runtime &) { return addNode(node, graph, dependencies, count, MAKE); });        \
  }                                                                                                \
  hipError_t hipGraph##CHANGE(hipGraphNode_t node, __VA_ARGS__) {                                  \
    return api([&](Runtime &) { return changeNode(node, MAKE); });                                 \
  }                                                                                                \
  hipError_t hipGraphExec##CHANGE(hipGraphExec_t executable, hipGraphNode_t node, __VA_ARGS__) {   \
    return api([&](Runtime &) { return changeNode(instanceOf(executable, node), MAKE); });         \
  }
CU2HIP_NODE_KIND(KernelNode, KernelNodeSetParams, kernelOperation(call),
                 const hipKernelNodeParams *call)
CU2HIP_NODE_KIND(MemsetNode, MemsetNodeSetParams, fillOperation(fill), const hipMemsetParams *fill)
CU2HIP_NODE_KIND(HostNode, HostNodeSetParams, hostOperation(call), const hipHostNodeParams *call)
CU2HIP_NODE_KIND(ChildGraphNode, ChildGraphNodeSetParams, childOperation(child), hipGraph_t child)
CU2HIP_NODE_KIND(EventRecordNode, EventRecordNodeSetEvent, eventOperation<EventRecord>(event),
                 hipEvent_t event)
CU2HIP_NODE_KIND(EventWaitNode, EventWaitNodeSetEvent, eventOperation<EventWait>(event),
                 hipEvent_t event)
CU2HIP_NODE_KIND(MemcpyNode1D, MemcpyNodeSetParams1D, linearOperation(to, from, size, kind),
                 void *to, const void *from, size_t size, hipMemcpyKind kind)
CU2HIP_NODE_KIND(MemcpyNodeToSymbol, MemcpyNodeSetParamsToSymbol,
                 toSymbolOperation(symbol, from, size, offset, kind), const void *symbol,
                 const void *from, size_t size, size_t offset, hipMemcpyKind kind)
CU2HIP_NODE_KIND(MemcpyNodeFromSymbol, MemcpyNodeSetParamsFromSymbol,
                 fromSymbolOperation(to, symbol, size, offset, kind), void *to, const void *symbol,
                 size_t size, size_t offset, hipMemcpyKind kind)

// These three do not fit the pattern: the last takes a pointer that is not const.
hipError_t hipGraphAddMemcpyNode(hipGraphNode_t *node, hipGraph_t graph,
                                 const hipGraphNode_t *dependencies, size_t count,
                                 const hipMemcpy3DParms *copy) {
  return api(
      [&](Runtime &) { return addNode(node, graph, dependencies, count, boxOperation(copy)); });
}
hipError_t hipGraphMemcpyNodeSetParams(hipGraphNode_t node, const hipMemcpy3DParms *copy) {
  return api([&](Runtime &) { return changeNode(node, boxOperation(copy)); });
}
hipError_t hipGraphExecMemcpyNodeSetParams(hipGraphExec_t executable, hipGraphNode_t node,
                                           hipMemcpy3DParms *copy) {
  return api(
      [&](Runtime &) { return changeNode(instanceOf(executable, node), boxOperation(copy)); });
}

hipError_t hipDrvGraphAddMemcpyNode(hipGraphNode_t *node, hipGraph_t graph,
                                    const hipGraphNode_t *dependencies, size_t count,
                                    const HIP_MEMCPY3D *given, hipCtx_t context) {
  return api([&](Runtime &) {
    hipMemcpy3DParms copy;
    CU2HIP_TRY(require(context));
    CU2HIP_TRY(describeCopy(given, copy));
    return addNode(node, graph, dependencies, count, boxOperation(&copy, CopyClass::Driver));
  });
}
hipError_t hipGraphAddBatchMemOpNode(hipGraphNode_t *node, hipGraph_t graph,
                                     const hipGraphNode_t *dependencies, size_t count,
                                     const hipBatchMemOpNodeParams *batch) {
  return api([&](Runtime &) {
    CU2HIP_TRY(require(batch));
    return addNode(node, graph, dependencies, count,
                   {hipSuccess, MemoryOperations{{batch->paramArray, batch->count}}});
  });
}
hipError_t hipGraphAddEmptyNode(hipGraphNode_t *node, hipGraph_t graph,
                                const hipGraphNode_t *dependencies, size_t count) {
  return api([&](Runtime &) {
    return addNode(node, graph, dependencies, count, {hipSuccess, std::monostate{}});
  });
}
hipError_t hipGraphAddMemAllocNode(hipGraphNode_t *node, hipGraph_t graph,
                                   const hipGraphNode_t *dependencies, size_t count,
                                   hipMemAllocNodeParams *parameters) {
  return api([&](Runtime &) {
    Allocation allocation;
    CU2HIP_TRY(require(parameters && parameters->bytesize));
    CU2HIP_TRY(reserve(parameters->bytesize, allocation));
    parameters->dptr = pointerAt(allocation.region.start);
    return addNode(node, graph, dependencies, count, {hipSuccess, allocation});
  });
}
hipError_t hipGraphAddMemFreeNode(hipGraphNode_t *node, hipGraph_t graph,
                                  const hipGraphNode_t *dependencies, size_t count, void *pointer) {
  return api([&](Runtime &) {
    return addNode(node, graph, dependencies, count, {require(pointer), Release{pointer}});
  });
}

hipError_t hipGraphNodeGetType(hipGraphNode_t node, hipGraphNodeType *type) {
  return withNode(node, [&] {
    if (std::holds_alternative<Allocation>(node->operation))
      return put(type, hipGraphNodeTypeMemAlloc);
    if (std::holds_alternative<Release>(node->operation))
      return put(type, hipGraphNodeTypeMemFree);
    if (std::holds_alternative<MemoryOperations>(node->operation))
      return put(type, hipGraphNodeTypeBatchMemOp);
    if (std::holds_alternative<LibraryCall>(node->operation))
      return put(type, hipGraphNodeTypeKernel);
    return put(type, static_cast<hipGraphNodeType>(node->operation.index()));
  });
}

hipError_t hipGraphKernelNodeGetParams(hipGraphNode_t node, hipKernelNodeParams *parameters) {
  return readNode<KernelCall>(node, [&](KernelCall &call) {
    Launch &launch = call.launch;
    node->argumentPointers.clear();
    for (const abi::Parameter &parameter : launch.kernel->parameters)
      node->argumentPointers.push_back(launch.arguments.data() + parameter.offset);
    return put(parameters, hipKernelNodeParams{{launch.block[0], launch.block[1], launch.block[2]},
                                               nullptr,
                                               const_cast<void *>(call.function),
                                               {launch.grid[0], launch.grid[1], launch.grid[2]},
                                               node->argumentPointers.data(),
                                               static_cast<unsigned>(launch.dynamicShared)});
  });
}
hipError_t hipGraphMemcpyNodeGetParams(hipGraphNode_t node, hipMemcpy3DParms *out) {
  return readNode<Copy>(node, [&](const Copy &copy) {
    // In the other kinds of node, HIP never sets the fields that it reads here.
    return put(out, copy.nodeClass == CopyClass::Box ? hipMemcpy3DParms(copy) : hipMemcpy3DParms{});
  });
}
hipError_t hipGraphMemsetNodeGetParams(hipGraphNode_t node, hipMemsetParams *out) {
  return readNode<hipMemsetParams>(node, [&](const auto &fill) { return put(out, fill); });
}
hipError_t hipGraphHostNodeGetParams(hipGraphNode_t node, hipHostNodeParams *out) {
  return readNode<HostCall>(node, [&](const auto &call) { return put(out, call.parameters); });
}
hipError_t hipGraphChildGraphNodeGetGraph(hipGraphNode_t node, hipGraph_t *out) {
  return readNode<ChildGraph>(node, [&](const auto &child) { return put(out, child.graph.get()); });
}
hipError_t hipGraphEventRecordNodeGetEvent(hipGraphNode_t node, hipEvent_t *out) {
  return readNode<EventRecord>(node, [&](auto record) { return put(out, record.event); });
}
hipError_t hipGraphEventWaitNodeGetEvent(hipGraphNode_t node, hipEvent_t *out) {
  return readNode<EventWait>(node, [&](auto wait) { return put(out, wait.event); });
}

hipError_t hipGraphNodeSetEnabled(hipGraphExec_t executable, hipGraphNode_t node,
                                  unsigned enabled) {
  return api([&](Runtime &) {
    hipGraphNode_t instance = instanceOf(executable, node);
    return instance ? put(&instance->enabled, enabled != 0) : hipErrorInvalidValue;
  });
}
hipError_t hipGraphNodeGetEnabled(hipGraphExec_t executable, hipGraphNode_t node,
                                  unsigned *enabled) {
  return api([&](Runtime &) {
    hipGraphNode_t instance = instanceOf(executable, node);
    return instance ? put(enabled, instance->enabled) : hipErrorInvalidValue;
  });
}

} // extern "C"
} // namespace cu2hip::sim
