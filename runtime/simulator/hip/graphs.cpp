// Graphs as a whole: their shape, instantiation, update and launch.
#include "runtime.h"

#include <algorithm>

using cu2hip::sim::runtime;

ihipGraph::ihipGraph(const ihipGraph &other) {
  std::map<const hipGraphNode *, hipGraphNode_t> clones;
  for (const hipGraphNode &node : other.nodes) {
    hipGraphNode_t clone = clones[&node] = add(node.operation, node.dependencies);
    clone->original = &node;
    if (auto *child = std::get_if<cu2hip::sim::ChildGraph>(&clone->operation))
      child->graph = std::make_shared<ihipGraph>(*child->graph);
  }
  for (hipGraphNode &node : nodes)
    for (hipGraphNode_t &dependency : node.dependencies)
      dependency = clones[dependency];
}

ihipGraph::~ihipGraph() {
  for (const hipGraphNode &node : nodes)
    runtime().nodes.erase(&node);
}

hipGraphNode_t ihipGraph::add(cu2hip::sim::Operation operation,
                              std::vector<hipGraphNode_t> dependencies) {
  const auto *copy = std::get_if<cu2hip::sim::Copy>(&operation);
  nodes.push_back({copy ? copy->nodeClass : cu2hip::sim::CopyClass::None,
                   this,
                   std::move(operation),
                   std::move(dependencies),
                   nullptr,
                   true,
                   {}});
  runtime().nodes.insert(&nodes.back());
  return &nodes.back();
}

hipGraphNode_t ihipGraph::cloneOf(const hipGraphNode *original) {
  auto found = std::ranges::find(nodes, original, &hipGraphNode::original);
  return found == nodes.end() || !original ? nullptr : &*found;
}

std::vector<const hipGraphNode *> ihipGraph::schedule() const {
  std::vector<const hipGraphNode *> order;
  std::map<const hipGraphNode *, size_t> unmet;
  std::multimap<const hipGraphNode *, const hipGraphNode *> dependents;
  for (const hipGraphNode &node : nodes) {
    unmet[&node] = node.dependencies.size();
    if (node.dependencies.empty())
      order.push_back(&node);
    for (const hipGraphNode *dependency : node.dependencies)
      dependents.emplace(dependency, &node);
  }
  for (size_t i = 0; i < order.size(); ++i)
    for (auto [it, end] = dependents.equal_range(order[i]); it != end; ++it)
      if (--unmet[it->second] == 0)
        order.push_back(it->second);
  return order;
}

namespace cu2hip::sim {
namespace {

using Nodes = std::vector<hipGraphNode_t>;

template <typename Body> hipError_t withGraph(hipGraph_t graph, Body body) {
  return api([&](Runtime &state) { return isGraph(graph) ? body(state) : hipErrorInvalidValue; });
}

template <typename Body> hipError_t withExecutable(hipGraphExec_t executable, Body body) {
  return api([&](Runtime &state) {
    return state.executables.has(executable) ? body() : hipErrorInvalidValue;
  });
}

/// With no array, the count alone; otherwise as many as fit, and null for the rest.
hipError_t listNodes(const Nodes &nodes, hipGraphNode_t *out, size_t *count) {
  CU2HIP_TRY(require(count));
  for (size_t i = 0; out && i < *count; ++i)
    out[i] = i < nodes.size() ? nodes[i] : nullptr;
  return put(count, out ? std::min(*count, nodes.size()) : nodes.size());
}

template <typename Predicate> Nodes nodesWhere(hipGraph_t graph, Predicate predicate) {
  Nodes found;
  for (hipGraphNode &node : graph->nodes)
    if (predicate(node))
      found.push_back(&node);
  return found;
}

bool dependsOn(const hipGraphNode &node, hipGraphNode_t other) {
  return std::ranges::find(node.dependencies, other) != node.dependencies.end();
}

hipError_t changeEdges(hipGraph_t graph, const hipGraphNode_t *from, const hipGraphNode_t *to,
                       size_t count, bool adding) {
  return withGraph(graph, [&](Runtime &) {
    CU2HIP_TRY(require(count == 0 || (from && to)));
    for (size_t i = 0; i < count; ++i) {
      CU2HIP_TRY(require(isNodeOf(graph, from[i]) && isNodeOf(graph, to[i]) && from[i] != to[i] &&
                         dependsOn(*to[i], from[i]) != adding));
      if (adding)
        to[i]->dependencies.push_back(from[i]);
      else
        std::erase(to[i]->dependencies, from[i]);
    }
    return hipSuccess;
  });
}

/// Nodes are paired in the order in which they were made.
hipGraphExecUpdateResult compareShapes(const ihipGraph &old, const ihipGraph &fresh) {
  if (old.nodes.size() != fresh.nodes.size())
    return hipGraphExecUpdateErrorTopologyChanged;
  std::map<const hipGraphNode *, const hipGraphNode *> partner;
  auto next = fresh.nodes.begin();
  for (const hipGraphNode &node : old.nodes)
    partner[&node] = &*next++;
  for (const hipGraphNode &node : old.nodes) {
    if (!std::ranges::equal(node.dependencies, partner[&node]->dependencies, {},
                            [&](const hipGraphNode *dependency) { return partner[dependency]; }))
      return hipGraphExecUpdateErrorTopologyChanged;
    if (node.operation.index() != partner[&node]->operation.index())
      return hipGraphExecUpdateErrorNodeTypeChanged;
  }
  return hipGraphExecUpdateSuccess;
}

} // namespace

bool isGraph(hipGraph_t graph) {
  return runtime().graphs.has(graph) || std::ranges::any_of(runtime().nodes, [&](const auto *node) {
           const auto *child = std::get_if<ChildGraph>(&node->operation);
           return child && child->graph.get() == graph;
         });
}

bool isNodeOf(hipGraph_t graph, hipGraphNode_t node) {
  return runtime().nodes.contains(node) && node->graph == graph;
}

extern "C" {

hipError_t hipGraphCreate(hipGraph_t *graph, unsigned flags) {
  return api([&](Runtime &state) {
    return flags ? hipErrorInvalidValue : put(graph, state.graphs.create());
  });
}
hipError_t hipGraphDestroy(hipGraph_t graph) {
  return api([&](Runtime &state) { return require(state.graphs.destroy(graph)); });
}
hipError_t hipGraphClone(hipGraph_t *clone, hipGraph_t graph) {
  return withGraph(graph, [&](Runtime &state) { return put(clone, state.graphs.create(*graph)); });
}
hipError_t hipGraphNodeFindInClone(hipGraphNode_t *node, hipGraphNode_t original,
                                   hipGraph_t clone) {
  return withGraph(clone, [&](Runtime &) {
    return clone->cloneOf(original) ? put(node, clone->cloneOf(original)) : hipErrorInvalidValue;
  });
}

hipError_t hipGraphAddDependencies(hipGraph_t graph, const hipGraphNode_t *from,
                                   const hipGraphNode_t *to, size_t count) {
  return changeEdges(graph, from, to, count, true);
}
hipError_t hipGraphRemoveDependencies(hipGraph_t graph, const hipGraphNode_t *from,
                                      const hipGraphNode_t *to, size_t count) {
  return changeEdges(graph, from, to, count, false);
}

hipError_t hipGraphGetNodes(hipGraph_t graph, hipGraphNode_t *nodes, size_t *count) {
  return withGraph(graph, [&](Runtime &) {
    return listNodes(nodesWhere(graph, [](const hipGraphNode &) { return true; }), nodes, count);
  });
}
hipError_t hipGraphGetRootNodes(hipGraph_t graph, hipGraphNode_t *nodes, size_t *count) {
  return withGraph(graph, [&](Runtime &) {
    auto isRoot = [](const hipGraphNode &node) { return node.dependencies.empty(); };
    return listNodes(nodesWhere(graph, isRoot), nodes, count);
  });
}
hipError_t hipGraphGetEdges(hipGraph_t graph, hipGraphNode_t *from, hipGraphNode_t *to,
                            size_t *count) {
  return withGraph(graph, [&](Runtime &) {
    Nodes sources;
    Nodes targets;
    for (hipGraphNode &node : graph->nodes) {
      sources.insert(sources.end(), node.dependencies.begin(), node.dependencies.end());
      targets.resize(sources.size(), &node);
    }
    CU2HIP_TRY(require(count && !from == !to));
    size_t room = *count;
    CU2HIP_TRY(listNodes(sources, from, &room));
    return listNodes(targets, to, count);
  });
}
hipError_t hipGraphNodeGetDependencies(hipGraphNode_t node, hipGraphNode_t *nodes, size_t *count) {
  return withNode(node, [&] { return listNodes(node->dependencies, nodes, count); });
}
hipError_t hipGraphNodeGetDependentNodes(hipGraphNode_t node, hipGraphNode_t *nodes,
                                         size_t *count) {
  return withNode(node, [&] {
    auto follows = [&](const hipGraphNode &other) { return dependsOn(other, node); };
    return listNodes(nodesWhere(node->graph, follows), nodes, count);
  });
}
hipError_t hipGraphDestroyNode(hipGraphNode_t node) {
  return withNode(node, [&] {
    std::list<hipGraphNode> &nodes = node->graph->nodes;
    for (hipGraphNode &other : nodes)
      std::erase(other.dependencies, node);
    runtime().nodes.erase(node);
    nodes.remove_if([&](const hipGraphNode &other) { return &other == node; });
    return hipSuccess;
  });
}

hipError_t hipGraphInstantiateWithFlags(hipGraphExec_t *executable, hipGraph_t graph,
                                        unsigned long long flags) {
  return withGraph(graph, [&](Runtime &state) {
    CU2HIP_TRY(require(executable && graph->schedule().size() == graph->nodes.size()));
    return put(executable,
               state.executables.create(hipGraphExec{std::make_shared<ihipGraph>(*graph), flags}));
  });
}
hipError_t hipGraphInstantiate(hipGraphExec_t *executable, hipGraph_t graph, hipGraphNode_t *,
                               char *, size_t) {
  return hipGraphInstantiateWithFlags(executable, graph, 0);
}
hipError_t hipGraphExecDestroy(hipGraphExec_t executable) {
  return api([&](Runtime &state) { return require(state.executables.destroy(executable)); });
}
hipError_t hipGraphExecGetFlags(hipGraphExec_t executable, unsigned long long *flags) {
  return withExecutable(executable, [&] { return put(flags, executable->flags); });
}
hipError_t hipGraphUpload(hipGraphExec_t executable, hipStream_t stream) {
  return withExecutable(
      executable, [&] { return require(runtime().stream(stream), hipErrorContextIsDestroyed); });
}
hipError_t hipGraphLaunch(hipGraphExec_t executable, hipStream_t stream) {
  return withExecutable(executable,
                        [&] { return runUncaptured(stream, ChildGraph{executable->graph}); });
}

hipError_t hipGraphExecUpdate(hipGraphExec_t executable, hipGraph_t graph,
                              hipGraphNode_t *errorNode, hipGraphExecUpdateResult *result) {
  return withExecutable(executable, [&] {
    CU2HIP_TRY(require(isGraph(graph) && errorNode && result));
    *errorNode = nullptr;
    *result = compareShapes(*executable->graph, *graph);
    CU2HIP_TRY(require(*result == hipGraphExecUpdateSuccess, hipErrorGraphExecUpdateFailure));
    ihipGraph fresh(*graph);
    auto next = fresh.nodes.begin();
    for (hipGraphNode &node : executable->graph->nodes)
      node.operation = std::move(next++->operation);
    return hipSuccess;
  });
}

/// No memory is kept back for graphs.
hipError_t hipDeviceGraphMemTrim(int device) {
  return report(require(runtime().isDevice(device), hipErrorInvalidDevice));
}

} // extern "C"
} // namespace cu2hip::sim
