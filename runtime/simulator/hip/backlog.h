// Work runs when it is submitted, unless it has to wait: for the host, for work that comes later,
// or behind such work. Then it joins the backlog, which a thread of its own takes forward.
#pragma once

#include "../engine/dispatch.h"

#include <hip/hip_runtime_api.h>

#include <functional>

namespace cu2hip::sim {

/// One piece of work in a stream.
class Step {
public:
  virtual ~Step() = default;
  /// Called until it gives Ended.
  virtual Progress advance() = 0;
  /// Ends the program if this step is a reason why all are stuck.
  virtual void reportStall() {}

  hipError_t result = hipSuccess;
};

/// The result is that of `step` if it ends at once, and else success.
hipError_t enqueue(ihipStream_t &stream, std::unique_ptr<Step> step);

/// Whether new work in `stream` would have to wait behind the backlog.
bool isHeldBack(const ihipStream_t &stream);
/// Gives each step that is not behind another a turn.
void advanceBacklog();
/// The host waits. Ends the program if nothing is left that could end the wait.
void awaitUntil(const std::function<bool()> &isOver);

/// The host waits for the work in `stream`, and for that which it follows.
void awaitStream(ihipStream_t &stream);
void awaitStream(hipStream_t handle);
/// The same for the streams of the current device, and of all devices.
void awaitDevice();
void awaitEverything();

} // namespace cu2hip::sim
