// A piece of work for a stream. It is started, or becomes a graph's node if the stream captures.
#pragma once

#include "backlog.h"

#include <hip/hip_runtime_api.h>

#include <functional>
#include <list>
#include <set>
#include <span>
#include <variant>

namespace cu2hip::sim {

struct KernelCall {
  const void *function = nullptr;
  Launch launch;
};

/// HIP has a class of node for each. The calls for one misread a node of another.
enum class CopyClass : uint64_t { None, Box, Run, Symbol, Driver };

struct Copy : hipMemcpy3DParms {
  CopyClass nodeClass = CopyClass::Box;
};

/// Writes of a word, and waits for one.
struct MemoryOperations {
  /// The caller's own array, as in HIP.
  std::span<const hipStreamBatchMemOpParams> list;
};

struct HostCall {
  hipHostNodeParams parameters{};
  std::function<void()> run;
};

/// The kernels of a math library's function.
struct LibraryCall {
  const char *name;
  std::function<void()> run;
};

struct ChildGraph {
  std::shared_ptr<ihipGraph> graph;
};
struct EventRecord {
  hipEvent_t event;
};
struct EventWait {
  hipEvent_t event;
};
/// A graph's allocation has its address from the start, and is valid once the node has run.
struct Allocation {
  Region region;
};
struct Release {
  void *pointer;
};

/// In the order of hipGraphNodeType, as far as EventRecord.
using Operation =
    std::variant<KernelCall, Copy, hipMemsetParams, HostCall, ChildGraph, std::monostate, EventWait,
                 EventRecord, Allocation, Release, MemoryOperations, LibraryCall>;

hipError_t submit(hipStream_t stream, Operation operation);
/// Whether or not `stream` captures.
hipError_t start(ihipStream_t &stream, const Operation &operation);

/// Checks a launch as HIP does, and copies its arguments.
hipError_t prepareCall(const hipKernelNodeParams &parameters, bool cooperative, KernelCall &call);

Copy linearCopy(void *to, const void *from, size_t size, hipMemcpyKind kind);
hipError_t validate(const hipMemcpy3DParms &copy);
hipError_t validate(const hipMemsetParams &fill);
hipError_t perform(const hipMemcpy3DParms &copy);
hipError_t perform(const hipMemsetParams &fill);
hipError_t perform(const LibraryCall &call);
/// HIP waits for a copy that has pageable memory on one side, or the host's on both.
bool blocksTheHost(const hipMemcpy3DParms &copy);
hipError_t makeStep(const hipStreamBatchMemOpParams &operation, std::unique_ptr<Step> &step);
hipError_t reserve(size_t size, Allocation &allocation);
hipError_t freeMemory(void *pointer);

} // namespace cu2hip::sim

// NOLINTBEGIN(readability-identifier-naming): HIP's headers name these types.
struct hipGraphNode {
  /// Where HIP's node has the address of its virtual table.
  cu2hip::sim::CopyClass nodeClass;
  hipGraph_t graph;
  cu2hip::sim::Operation operation;
  std::vector<hipGraphNode_t> dependencies;
  /// The node that this one is a clone of.
  const hipGraphNode *original = nullptr;
  bool enabled = true;
  /// What hipGraphKernelNodeGetParams hands out.
  std::vector<void *> argumentPointers;
};

struct ihipGraph {
  ihipGraph() = default;
  ihipGraph(const ihipGraph &other);
  ihipGraph &operator=(const ihipGraph &) = delete;
  ~ihipGraph();

  hipGraphNode_t add(cu2hip::sim::Operation operation, std::vector<hipGraphNode_t> dependencies);
  hipGraphNode_t cloneOf(const hipGraphNode *original);
  /// Each node after those it depends on. Nodes on a cycle are left out.
  std::vector<const hipGraphNode *> schedule() const;

  std::list<hipGraphNode> nodes;
};

struct hipGraphExec {
  std::shared_ptr<ihipGraph> graph;
  unsigned long long flags = 0;
};
// NOLINTEND(readability-identifier-naming)
