// Streams, events, host functions and stream capture.
#include "runtime.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace cu2hip::sim {
namespace {

template <typename Body> hipError_t withStream(hipStream_t handle, Body body) {
  return api([&](Runtime &state) {
    ihipStream_t *stream = state.stream(handle);
    return stream ? body(*stream) : hipErrorContextIsDestroyed;
  });
}

template <typename Body> hipError_t withEvent(hipEvent_t event, Body body) {
  return api(
      [&](Runtime &state) { return state.events.has(event) ? body() : hipErrorInvalidHandle; });
}

hipError_t invalidate(Capture &capture, hipError_t error) {
  capture.invalidated = true;
  return error;
}

thread_local hipStreamCaptureMode threadCaptureMode = hipStreamCaptureModeGlobal;

template <typename Predicate> hipError_t endCapturesWhere(hipError_t error, Predicate predicate) {
  hipError_t result = hipSuccess;
  for (const auto &[handle, stream] : runtime().streams)
    if (stream->capture && predicate(*stream->capture))
      result = invalidate(*stream->capture, error);
  return result;
}

/// For the calls that take hipStreamLegacy for a stream's address.
template <typename Body>
hipError_t describeStream(const char *call, hipStream_t handle, Body body) {
  if (handle == hipStreamLegacy)
    crash(call, "it takes hipStreamLegacy for the address of a stream");
  return withStream(handle, body);
}

hipStreamCaptureStatus statusOf(const ihipStream_t &stream) {
  if (!stream.capture)
    return hipStreamCaptureStatusNone;
  return stream.capture->invalidated ? hipStreamCaptureStatusInvalidated
                                     : hipStreamCaptureStatusActive;
}

void follow(ihipStream_t &stream, const std::vector<hipGraphNode_t> &nodes) {
  for (hipGraphNode_t node : nodes)
    if (std::ranges::find(stream.tail, node) == stream.tail.end())
      stream.tail.push_back(node);
}

/// Takes every stream out of `origin`'s capture, and says whether their work all leads to its own.
bool leaveCapture(ihipStream_t &origin) {
  std::shared_ptr<Capture> capture = origin.capture;
  std::set<hipGraphNode_t> joined;
  for (std::vector<hipGraphNode_t> pending = origin.tail; !pending.empty();) {
    hipGraphNode_t node = pending.back();
    pending.pop_back();
    if (joined.insert(node).second)
      pending.insert(pending.end(), node->dependencies.begin(), node->dependencies.end());
  }
  bool allJoined = true;
  auto leave = [&](ihipStream_t &stream) {
    if (stream.capture != capture)
      return;
    for (hipGraphNode_t node : std::exchange(stream.tail, {}))
      allJoined = allJoined && joined.contains(node);
    stream.capture.reset();
  };
  leave(origin);
  for (const auto &entry : runtime().streams)
    leave(*entry.second);
  return allJoined;
}

enum class Patience { Waits, Asks };

hipError_t awaitEvent(hipEvent_t event, Patience patience) {
  if (isHip6 && event->isOrphaned)
    crash("a query of an event, or a wait for one,",
          "it reads the event's stream, which is destroyed");
  CU2HIP_TRY(require(event->capture.expired(), hipErrorCapturedEvent));
  std::shared_ptr<Mark> mark = event->mark;
  if (!mark)
    return hipSuccess;
  if (patience == Patience::Waits)
    awaitUntil([&] { return mark->isReached; });
  else if (!mark->isReached)
    advanceBacklog();
  checks::hostAwaits(mark->clock);
  return require(mark->isReached, hipErrorNotReady);
}

hipError_t synchronise(hipStream_t handle, Patience patience) {
  return withStream(handle, [&](ihipStream_t &stream) {
    if (stream.capture)
      return invalidate(*stream.capture, hipErrorStreamCaptureUnsupported);
    CU2HIP_TRY(runtime().isDefault(stream) ? hipSuccess : endStrictCaptures());
    if (patience == Patience::Asks) {
      advanceBacklog();
      CU2HIP_TRY(require(!isHeldBack(stream), hipErrorNotReady));
    }
    awaitStream(stream);
    return hipSuccess;
  });
}

} // namespace

ihipStream_t *Runtime::stream(hipStream_t handle) {
  // 1 is hipStreamLegacy, and 2 hipStreamPerThread.
  thread_local std::array<hipStream_t, mostDevices> perThread{};
  if (addressOf(handle) <= 1)
    return &device().defaultStream;
  if (hipStream_t &own = perThread[currentDevice]; addressOf(handle) == 2)
    return streams.has(own) ? own : own = streams.create({.device = currentDevice});
  return streams.has(handle) ? handle : nullptr;
}

hipError_t endEveryCapture(hipError_t error) {
  return endCapturesWhere(error, [](const Capture &) { return true; });
}

hipError_t endStrictCaptures() {
  return endCapturesWhere(hipErrorStreamCaptureUnsupported, [](const Capture &capture) {
    if (threadCaptureMode == hipStreamCaptureModeRelaxed ||
        capture.mode == hipStreamCaptureModeRelaxed)
      return false;
    return capture.thread == std::this_thread::get_id() ||
           (capture.mode == hipStreamCaptureModeGlobal &&
            threadCaptureMode == hipStreamCaptureModeGlobal);
  });
}

hipError_t runUncaptured(hipStream_t handle, const Operation &operation) {
  ihipStream_t *stream = runtime().stream(handle);
  return stream ? start(*stream, operation) : hipErrorContextIsDestroyed;
}

hipError_t submit(hipStream_t handle, Operation operation) {
  Runtime &state = runtime();
  ihipStream_t *stream = state.stream(handle);
  CU2HIP_TRY(require(stream, hipErrorContextIsDestroyed));
  if (state.isDefault(*stream))
    for (const auto &[key, other] : state.streams)
      if (other->capture && other->device == stream->device &&
          !(other->flags & hipStreamNonBlocking))
        return invalidate(*other->capture, hipErrorStreamCaptureImplicit);
  if (!stream->capture)
    return start(*stream, operation);
  CU2HIP_TRY(require(!stream->capture->invalidated, hipErrorStreamCaptureInvalidated));
  stream->tail = {stream->capture->graph->add(std::move(operation), stream->tail)};
  return hipSuccess;
}

extern "C" {

hipError_t hipStreamCreateWithPriority(hipStream_t *stream, unsigned flags, int priority) {
  return api([&](Runtime &state) {
    CU2HIP_TRY(require(stream && flags <= hipStreamNonBlocking));
    return put(stream, state.streams.create({.flags = flags,
                                             .priority = std::clamp(priority, -1, 1),
                                             .device = currentDevice}));
  });
}
hipError_t hipStreamCreateWithFlags(hipStream_t *stream, unsigned flags) {
  return hipStreamCreateWithPriority(stream, flags, 0);
}
hipError_t hipStreamCreate(hipStream_t *stream) { return hipStreamCreateWithFlags(stream, 0); }

hipError_t hipStreamDestroy(hipStream_t stream) {
  return api([&](Runtime &state) {
    CU2HIP_TRY(require(addressOf(stream) > 2, hipErrorInvalidHandle));
    for (const auto &[handle, event] : state.events)
      event->isOrphaned |= event->stream == stream;
    awaitStream(stream);
    return require(state.streams.destroy(stream), hipErrorContextIsDestroyed);
  });
}

hipError_t hipStreamSynchronize(hipStream_t handle) { return synchronise(handle, Patience::Waits); }
hipError_t hipStreamQuery(hipStream_t handle) { return synchronise(handle, Patience::Asks); }

hipError_t hipStreamGetFlags(hipStream_t handle, unsigned *flags) {
  return describeStream(__func__, handle, [&](ihipStream_t &stream) {
    return handle ? put(flags, stream.flags) : hipErrorInvalidValue;
  });
}
hipError_t hipStreamGetPriority(hipStream_t handle, int *priority) {
  return describeStream(__func__, handle,
                        [&](ihipStream_t &stream) { return put(priority, stream.priority); });
}
hipError_t hipStreamGetDevice(hipStream_t handle, hipDevice_t *device) {
  return describeStream(__func__, handle,
                        [&](ihipStream_t &stream) { return put(device, stream.device); });
}
int hipGetStreamDeviceId(hipStream_t handle) {
  std::scoped_lock lock(runtime().mutex);
  const ihipStream_t *stream = runtime().stream(handle);
  return stream ? stream->device : -1;
}

#if HIP_VERSION >= 70100000
hipError_t hipStreamGetId(hipStream_t handle, unsigned long long *id) {
  return withStream(handle, [&](ihipStream_t &stream) { return put(id, addressOf(&stream)); });
}
hipError_t hipStreamSetAttribute(hipStream_t handle, hipStreamAttrID attribute,
                                 const hipStreamAttrValue *value) {
  return withStream(handle, [&](ihipStream_t &stream) {
    CU2HIP_TRY(require(value && attribute == hipLaunchAttributeSynchronizationPolicy));
    return put(&stream.policy, value->syncPolicy);
  });
}
hipError_t hipStreamGetAttribute(hipStream_t handle, hipStreamAttrID attribute,
                                 hipStreamAttrValue *value) {
  return withStream(handle, [&](ihipStream_t &stream) {
    CU2HIP_TRY(require(value));
    if (attribute == hipLaunchAttributePriority)
      return put(&value->priority, stream.priority);
    CU2HIP_TRY(require(attribute == hipLaunchAttributeSynchronizationPolicy));
    return put(&value->syncPolicy, static_cast<hipSynchronizationPolicy>(stream.policy));
  });
}
#endif

hipError_t hipLaunchHostFunc(hipStream_t stream, hipHostFn_t function, void *data) {
  return api([&](Runtime &) {
    CU2HIP_TRY(require(function));
    return submit(stream, HostCall{{function, data}, [=] { function(data); }});
  });
}
hipError_t hipStreamAddCallback(hipStream_t stream, hipStreamCallback_t callback, void *data,
                                unsigned flags) {
  return api([&](Runtime &) {
    CU2HIP_TRY(require(callback && flags == 0));
    return submit(stream, HostCall{{}, [=] { callback(stream, hipSuccess, data); }});
  });
}

hipError_t hipEventCreateWithFlags(hipEvent_t *event, unsigned flags) {
  return api([&](Runtime &state) {
    CU2HIP_TRY(
        require(event && (!(flags & hipEventInterprocess) || (flags & hipEventDisableTiming))));
    return put(event, state.events.create({.flags = flags}));
  });
}
hipError_t hipEventCreate(hipEvent_t *event) { return hipEventCreateWithFlags(event, 0); }
hipError_t hipEventDestroy(hipEvent_t event) {
  return api(
      [&](Runtime &state) { return require(state.events.destroy(event), hipErrorInvalidHandle); });
}

hipError_t hipEventRecord(hipEvent_t event, hipStream_t handle) {
  return withStream(handle, [&](ihipStream_t &stream) {
    CU2HIP_TRY(require(runtime().events.has(event), hipErrorInvalidHandle));
    event->stream = &stream;
    event->isOrphaned = false;
    if (!stream.capture)
      return start(stream, EventRecord{event});
    // In a capture, an event only carries dependencies from one stream to another.
    event->capture = stream.capture;
    event->tail = stream.tail;
    return hipSuccess;
  });
}
hipError_t hipEventRecordWithFlags(hipEvent_t event, hipStream_t stream, unsigned flags) {
  if (flags == 0)
    return hipEventRecord(event, stream);
  return withEvent(event, [&] { return submit(stream, EventRecord{event}); });
}

hipError_t hipStreamWaitEvent(hipStream_t handle, hipEvent_t event, unsigned flags) {
  return withStream(handle, [&](ihipStream_t &stream) {
    CU2HIP_TRY(require(runtime().events.has(event), hipErrorInvalidHandle));
    std::shared_ptr<Capture> capture = event->capture.lock();
    if (!capture)
      return stream.capture && flags ? submit(handle, EventWait{event})
                                     : start(stream, EventWait{event});
    CU2HIP_TRY(require(!runtime().isDefault(stream), hipErrorStreamCaptureImplicit));
    CU2HIP_TRY(require(!stream.capture || stream.capture == capture, hipErrorStreamCaptureMerge));
    stream.capture = capture;
    follow(stream, event->tail);
    return hipSuccess;
  });
}

hipError_t hipEventSynchronize(hipEvent_t event) {
  return withEvent(event, [&] { return awaitEvent(event, Patience::Waits); });
}
hipError_t hipEventQuery(hipEvent_t event) {
  return withEvent(event, [&] { return awaitEvent(event, Patience::Asks); });
}

hipError_t hipEventElapsedTime(float *milliseconds, hipEvent_t start, hipEvent_t end) {
  return api([&](Runtime &state) {
    for (hipEvent_t event : {start, end})
      CU2HIP_TRY(
          require(state.events.has(event) && event->mark && !(event->flags & hipEventDisableTiming),
                  hipErrorInvalidHandle));
    CU2HIP_TRY(require(start->mark->isReached && end->mark->isReached, hipErrorNotReady));
    checks::hostTimes(end->mark->clock);
    std::chrono::duration<double, std::milli> elapsed = end->mark->time - start->mark->time;
    return put(milliseconds, elapsed.count());
  });
}

hipError_t hipStreamBeginCapture(hipStream_t handle, hipStreamCaptureMode mode) {
  return withStream(handle, [&](ihipStream_t &stream) {
    Runtime &state = runtime();
    CU2HIP_TRY(require(!state.isDefault(stream), hipErrorStreamCaptureUnsupported));
    CU2HIP_TRY(require(mode <= hipStreamCaptureModeRelaxed));
    CU2HIP_TRY(require(!stream.capture, hipErrorIllegalState));
    stream.capture =
        std::make_shared<Capture>(Capture{state.graphs.create(), &stream, ++state.captures, mode});
    return hipSuccess;
  });
}

hipError_t hipStreamEndCapture(hipStream_t handle, hipGraph_t *graph) {
  return withStream(handle, [&](ihipStream_t &stream) {
    CU2HIP_TRY(put(graph, nullptr));
    std::shared_ptr<Capture> capture = stream.capture;
    CU2HIP_TRY(require(capture != nullptr, hipErrorIllegalState));
    CU2HIP_TRY(require(capture->origin == &stream, hipErrorStreamCaptureUnmatched));
    CU2HIP_TRY(require(capture->mode == hipStreamCaptureModeRelaxed ||
                           capture->thread == std::this_thread::get_id(),
                       hipErrorStreamCaptureWrongThread));
    if (leaveCapture(stream) && !capture->invalidated)
      return put(graph, capture->graph);
    runtime().graphs.destroy(capture->graph);
    return capture->invalidated ? hipErrorStreamCaptureInvalidated : hipErrorStreamCaptureUnjoined;
  });
}

// NOLINTNEXTLINE(readability-identifier-naming): HIP's name.
hipError_t hipStreamGetCaptureInfo_v2(hipStream_t handle, hipStreamCaptureStatus *status,
                                      unsigned long long *id, hipGraph_t *graph,
                                      const hipGraphNode_t **tail, size_t *tailSize) {
  return withStream(handle, [&](ihipStream_t &stream) {
    if (runtime().isDefault(stream))
      for (const auto &[key, other] : runtime().streams)
        CU2HIP_TRY(require(!other->capture || other->flags == hipStreamNonBlocking,
                           hipErrorStreamCaptureImplicit));
    if (stream.capture) {
      std::ignore = put(id, stream.capture->id);
      std::ignore = put(graph, stream.capture->graph);
      std::ignore = put(tail, stream.tail.data());
      std::ignore = put(tailSize, stream.tail.size());
    }
    return put(status, statusOf(stream));
  });
}
hipError_t hipStreamGetCaptureInfo(hipStream_t stream, hipStreamCaptureStatus *status,
                                   unsigned long long *id) {
  return hipStreamGetCaptureInfo_v2(stream, status, id, nullptr, nullptr, nullptr);
}
hipError_t hipStreamIsCapturing(hipStream_t stream, hipStreamCaptureStatus *status) {
  return hipStreamGetCaptureInfo(stream, status, nullptr);
}

hipError_t hipStreamUpdateCaptureDependencies(hipStream_t handle, hipGraphNode_t *nodes,
                                              size_t count, unsigned flags) {
  return withStream(handle, [&](ihipStream_t &stream) {
    CU2HIP_TRY(require(stream.capture != nullptr, hipErrorIllegalState));
    std::vector<hipGraphNode_t> added(nodes, nodes + count);
    if (flags == hipStreamSetCaptureDependencies)
      stream.tail.clear();
    follow(stream, added);
    return hipSuccess;
  });
}

hipError_t hipThreadExchangeStreamCaptureMode(hipStreamCaptureMode *mode) {
  if (mode)
    std::swap(*mode, threadCaptureMode);
  return report(require(mode));
}

} // extern "C"
} // namespace cu2hip::sim
