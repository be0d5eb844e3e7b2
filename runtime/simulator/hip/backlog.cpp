#include "runtime.h"

#include <algorithm>
#include <filesystem>
#include <utility>

namespace cu2hip::sim {
namespace {

struct Queued {
  ihipStream_t *stream;
  std::unique_ptr<Step> step;
};

struct Backlog {
  /// In the order of submission.
  std::list<Queued> steps;
  /// The turns since any of them got anywhere.
  uint64_t stuckTurns = 0;
  bool hasThread = false;
};

Backlog &backlog() {
  static auto &one = *new Backlog;
  return one;
}

/// The default stream and the blocking streams wait for each other.
bool areOrdered(const ihipStream_t &a, const ihipStream_t &b) {
  const Runtime &state = runtime();
  return &a == &b || (a.device == b.device && !((a.flags | b.flags) & hipStreamNonBlocking) &&
                      (state.isDefault(a) || state.isDefault(b)));
}

void followOthers(ihipStream_t &stream) {
  Runtime &state = runtime();
  auto follow = [&](const ihipStream_t &other) {
    if (&other != &stream && areOrdered(stream, other))
      stream.clock.join(other.clock);
  };
  follow(state.devices[stream.device].defaultStream);
  if (state.isDefault(stream))
    for (const auto &[handle, other] : state.streams)
      follow(*other);
}

Progress takeTurn(ihipStream_t &stream, Step &step, bool isLate) {
  followOthers(stream);
  giveTurnTo(stream.device);
  checks::InStream scope(&stream, stream.clock, isLate);
  return step.advance();
}

void serveBacklog() {
  std::scoped_lock lock(runtime().mutex);
  for (; !backlog().steps.empty(); runtime().mutex.pause())
    advanceBacklog();
  backlog().hasThread = false;
}

/// How many turns of waiting are for ever. Another thread of the program may yet end the wait.
uint64_t patience() {
  std::error_code unknown;
  auto threads = std::distance(std::filesystem::directory_iterator("/proc/self/task", unknown), {});
  // This one, and the backlog's. A turn takes at least a tenth of a millisecond.
  return threads == 2 ? 0 : 100000;
}

} // namespace

bool isHeldBack(const ihipStream_t &stream) {
  return std::ranges::any_of(backlog().steps,
                             [&](const Queued &one) { return areOrdered(*one.stream, stream); });
}

hipError_t enqueue(ihipStream_t &stream, std::unique_ptr<Step> step) {
  if (!isHeldBack(stream) && takeTurn(stream, *step, /*isLate=*/false) == Progress::Ended)
    return step->result;
  checks::hostAwaitsAll();
  backlog().steps.push_back({&stream, std::move(step)});
  if (!std::exchange(backlog().hasThread, true))
    std::thread(serveBacklog).detach();
  return hipSuccess;
}

void advanceBacklog() {
  std::set<const ihipStream_t *> busy;
  bool areAllStuck = true;
  std::erase_if(backlog().steps, [&](const Queued &one) {
    Progress progress = Progress::Stuck;
    if (std::ranges::none_of(busy, [&](auto *other) { return areOrdered(*other, *one.stream); }))
      progress = takeTurn(*one.stream, *one.step, /*isLate=*/true);
    areAllStuck &= progress == Progress::Stuck;
    if (progress != Progress::Ended)
      busy.insert(one.stream);
    return progress == Progress::Ended;
  });
  backlog().stuckTurns = areAllStuck ? backlog().stuckTurns + 1 : 0;
}

void awaitUntil(const std::function<bool()> &isOver) {
  // The turns before this wait say nothing of what the host has done since.
  constexpr uint64_t leastTurns = 16;
  for (uint64_t turns = 0; !isOver(); ++turns) {
    advanceBacklog();
    if (uint64_t stuck = std::min(turns, backlog().stuckTurns);
        stuck > leastTurns && stuck > patience())
      for (const Queued &one : backlog().steps)
        one.step->reportStall();
    runtime().mutex.pause();
  }
}

void awaitStream(ihipStream_t &stream) {
  awaitUntil([&] { return !isHeldBack(stream); });
  followOthers(stream);
  checks::hostAwaits(stream.clock);
}

void awaitStream(hipStream_t handle) {
  if (ihipStream_t *stream = runtime().stream(handle))
    awaitStream(*stream);
}

void awaitDevice() {
  awaitUntil([] {
    return std::ranges::none_of(
        backlog().steps, [](const Queued &one) { return one.stream->device == currentDevice; });
  });
  checks::hostAwaits(runtime().device().defaultStream.clock);
  for (const auto &[handle, stream] : runtime().streams)
    if (stream->device == currentDevice)
      checks::hostAwaits(stream->clock);
}

void awaitEverything() {
  awaitUntil([] { return backlog().steps.empty(); });
  checks::hostAwaitsAll();
}

} // namespace cu2hip::sim
