// The state behind HIP's C interface.
#pragma once

#include "../checks/sanitizer.h"
#include "../engine/image.h"
#include "../engine/machine.h"
#include "lock.h"
#include "operation.h"

#include <mutex>
#include <thread>

namespace cu2hip::sim {

constexpr bool isHip6 = HIP_VERSION_MAJOR < 7;
/// The source of hipMemcpyHtoD.
using HostSource = std::conditional_t<isHip6, void *, const void *>;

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
  template <typename Predicate> void destroyIf(Predicate predicate) {
    std::erase_if(objects, [&](const auto &entry) { return predicate(*entry.second); });
  }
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
  hipStreamCaptureMode mode;
  std::thread::id thread = std::this_thread::get_id();
  bool invalidated = false;
};

/// The place in a stream at which an event was recorded.
struct Mark {
  bool isReached = false;
  std::chrono::steady_clock::time_point time;
  checks::Clock clock;
};

} // namespace cu2hip::sim

// NOLINTBEGIN(readability-identifier-naming): HIP's headers name these types.
struct ihipStream_t {
  unsigned flags = 0;
  int priority = 0;
  int device = 0;
  /// Its synchronisation policy, which changes nothing here.
  int policy = 1;
  std::shared_ptr<cu2hip::sim::Capture> capture;
  /// What the next captured operation will follow.
  std::vector<hipGraphNode_t> tail;
  cu2hip::sim::checks::Clock clock;
};

struct ihipEvent_t {
  unsigned flags = 0;
  /// Null until it is recorded.
  std::shared_ptr<cu2hip::sim::Mark> mark;
  std::weak_ptr<cu2hip::sim::Capture> capture;
  std::vector<hipGraphNode_t> tail;
  /// Whether the stream that it was last recorded in has been destroyed.
  bool isOrphaned = false;
  const ihipStream_t *stream = nullptr;
};

struct ihipMemPoolHandle_t {
  int device = 0;
  std::map<hipMemPoolAttr, uint64_t> attributes;
};

struct ihipModule_t {
  const cu2hip::sim::abi::Module *table = nullptr;
  void *library = nullptr;
  int descriptor = -1;
  std::map<std::string, cu2hip::sim::Region> variables;
};

struct hipArray {
  hipChannelFormatDesc format;
  hipExtent extent;
  unsigned flags;
  cu2hip::sim::Image image;
};
// NOLINTEND(readability-identifier-naming)

namespace cu2hip::sim {

struct Device {
  ihipStream_t defaultStream;
  hipMemPool_t defaultPool = nullptr, currentPool = nullptr;
  unsigned flags = 0;
  DeviceSet peers = 0;
  /// The values of the device variables, by address, while another device has the turn.
  std::map<uint64_t, std::string> variables;
};

/// What hipSetDevice has chosen.
inline thread_local int currentDevice = 0;

struct Runtime {
  Runtime();

  RuntimeLock mutex;
  Machine machine;
  /// By the address that host code uses for them.
  std::map<const void *, Function> functions;
  std::map<const void *, Region> variables;

  Handles<ihipStream_t> streams;
  Handles<ihipEvent_t> events;
  Handles<ihipGraph> graphs;
  Handles<hipGraphExec> executables;
  Handles<hipArray> arrays;
  Handles<ihipModule_t> modules;
  Handles<ihipMemPoolHandle_t> pools;
  /// Every node of every graph.
  std::set<const hipGraphNode *> nodes;
  std::array<Device, mostDevices> devices;
  /// The device variables as they start, if there are several devices.
  std::map<uint64_t, std::string> initialValues;
  std::map<const void *, hipMemPool_t> poolOf;
  std::map<const void *, std::pair<hipResourceDesc, hipTextureDesc>> textures;

  unsigned long long captures = 0;

  Device &device() { return devices[currentDevice]; }
  bool isDevice(int number) const { return number >= 0 && number < machine.deviceCount; }
  bool isDefault(const ihipStream_t &stream) const {
    return &stream == &devices[stream.device].defaultStream;
  }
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

/// Where the real runtime would crash. `call` is the function's name.
[[noreturn]] inline void crash(const char *call, const char *why) {
  stop(Stop::Fault, format("cu2hip: error: %s crashes in HIP %d.%d [runtime-crash]\n  %s\n", call,
                           HIP_VERSION_MAJOR, HIP_VERSION_MINOR, why));
}

/// Ends every capture in the process, and gives `error` if there was one.
hipError_t endEveryCapture(hipError_t error);
/// The same for the captures whose mode forbids this thread calls such as hipMalloc.
hipError_t endStrictCaptures();
/// Starts `operation`, as HIP does with the calls that it cannot capture.
hipError_t runUncaptured(hipStream_t stream, const Operation &operation);

/// Makes `device` the one that runs work. The device variables take its values.
void giveTurnTo(int device);

/// A copy of the driver API's, in the runtime API's terms.
hipError_t describeCopy(const HIP_MEMCPY3D *given, hipMemcpy3DParms &copy);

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

/// A program's own definition takes the place of this one, as it would of the shared library's.
#define CU2HIP_REPLACEABLE [[gnu::weak]]
