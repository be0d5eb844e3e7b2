// The state behind HIP's C interface. There is one device, and work runs when it is submitted.
#pragma once

#include "../engine/image.h"
#include "../engine/machine.h"
#include "operation.h"

#include <mutex>

namespace cu2hip::sim {

/// Owns the objects behind one kind of handle, so that a stale or made-up handle is an error.
template <typename T> class Handles {
public:
  T *create(const T &value = {}) {
    auto object = std::make_unique<T>(value);
    T *handle = object.get();
    objects.emplace(handle, std::move(object));
    return handle;
  }
  bool has(const T *handle) const { return objects.contains(handle); }
  bool destroy(const T *handle) { return objects.erase(handle) != 0; }
  auto begin() const { return objects.begin(); }
  auto end() const { return objects.end(); }

private:
  std::map<const T *, std::unique_ptr<T>> objects;
};

struct Function {
  const abi::Module *module;
  const abi::Kernel *kernel;
};

/// A stream capture in progress, shared by the streams that have joined it.
struct Capture {
  hipGraph_t graph;
  hipStream_t origin;
  unsigned long long id;
  bool invalidated = false;
};

} // namespace cu2hip::sim

// NOLINTBEGIN(readability-identifier-naming): HIP's headers name these types.
struct ihipStream_t {
  unsigned flags = 0;
  int priority = 0;
  std::shared_ptr<cu2hip::sim::Capture> capture;
  /// What the next captured operation will follow.
  std::vector<hipGraphNode_t> tail;
};

struct ihipEvent_t {
  unsigned flags = 0;
  std::optional<double> milliseconds;
  std::weak_ptr<cu2hip::sim::Capture> capture;
  std::vector<hipGraphNode_t> tail;
};

struct ihipMemPoolHandle_t {
  std::map<hipMemPoolAttr, uint64_t> attributes;
};

struct hipArray {
  hipChannelFormatDesc format;
  hipExtent extent;
  unsigned flags;
  cu2hip::sim::Image image;
};
// NOLINTEND(readability-identifier-naming)

namespace cu2hip::sim {

struct Runtime {
  /// Recursive, because a host function in a stream runs inside the call that submits it.
  std::recursive_mutex mutex;
  Machine machine;
  /// By the address that host code uses for them.
  std::map<const void *, Function> functions;
  std::map<const void *, Region> variables;

  Handles<ihipStream_t> streams;
  Handles<ihipEvent_t> events;
  Handles<ihipGraph> graphs;
  Handles<hipGraphExec> executables;
  Handles<hipArray> arrays;
  Handles<ihipMemPoolHandle_t> pools;
  /// Every node of every graph.
  std::set<const hipGraphNode *> nodes;
  ihipStream_t defaultStream;
  hipMemPool_t defaultPool = pools.create();
  hipMemPool_t currentPool = defaultPool;
  std::map<const void *, hipMemPool_t> poolOf;
  std::map<const void *, std::pair<hipResourceDesc, hipTextureDesc>> textures;

  unsigned long long captures = 0;
  unsigned deviceFlags = 0;
  size_t stackLimit = 1024;

  /// Null if `handle` is not a stream.
  ihipStream_t *stream(hipStream_t handle);
  const Region *region(const void *pointer) const {
    return machine.memory.find(addressOf(pointer));
  }
};

/// The one instance. It is never destroyed, since static destructors may still call HIP.
Runtime &runtime();

/// Notes `result` for hipGetLastError, and returns it.
hipError_t report(hipError_t result);

/// The frame of each API function: runs `body` alone, and reports its result.
template <typename Body> hipError_t api(Body body) {
  Runtime &state = runtime();
  std::scoped_lock lock(state.mutex);
  return report(body(state));
}

/// Stores a result through the caller's pointer.
template <typename T, typename Value> hipError_t put(T *out, const Value &value) {
  if (!out)
    return hipErrorInvalidValue;
  *out = value;
  return hipSuccess;
}

inline hipError_t require(bool condition, hipError_t otherwise = hipErrorInvalidValue) {
  return condition ? hipSuccess : otherwise;
}

/// Also true of the graph inside a child node.
bool isGraph(hipGraph_t graph);
bool isNodeOf(hipGraph_t graph, hipGraphNode_t node);

template <typename Body> hipError_t withNode(hipGraphNode_t node, Body body) {
  return api(
      [&](Runtime &state) { return state.nodes.contains(node) ? body() : hipErrorInvalidValue; });
}

/// The address of `size` bytes at `offset` in a device variable.
hipError_t findSymbol(const void *symbol, size_t offset, size_t size, void *&address);

} // namespace cu2hip::sim

/// Returns the result of `CALL` unless it is hipSuccess.
#define CU2HIP_TRY(CALL)                                                                           \
  if (hipError_t failure = (CALL); failure != hipSuccess)                                          \
  return failure
