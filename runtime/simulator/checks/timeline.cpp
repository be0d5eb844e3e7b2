#include "timeline.h"

#include <algorithm>
#include <utility>

namespace cu2hip::sim::checks {
namespace {

/// Of one stream. Older work counts as ended, so that a program which never waits stays fast.
constexpr size_t mostPending = 256;

uint64_t workCount = 0;
/// 0 is nobody.
uint64_t nextAgent = 1;

void begin(Work work, uint64_t agents) {
  if (!(enabled & abi::Races))
    return;
  if (nextAgent + agents > UINT32_MAX) {
    hostAwaitsAll();
    races::forgetAll();
    nextAgent = 1;
  }
  std::scoped_lock lock(timeline->mutex);
  work.number = ++workCount;
  work.stream = InStream::current().stream;
  work.firstAgent = std::exchange(nextAgent, nextAgent + agents);
  work.agents = std::min<uint64_t>(agents, UINT32_MAX);
  timeline->running = std::move(work);

  auto &latest = InStream::current().clock.latest;
  std::erase_if(latest, [](const auto &entry) { return !timeline->pending.contains(entry.first); });
  for (auto &[stream, queue] : timeline->pending) {
    auto known = latest.find(stream);
    for (auto other = queue.rbegin();
         other != queue.rend() && (known == latest.end() || other->number > known->second); ++other)
      timeline->concurrent.push_back(&*other);
  }
  std::ranges::sort(timeline->concurrent, {}, &Work::number);
  timeline->firstUnsettled = timeline->concurrent.empty() ? timeline->running.firstAgent
                                                          : timeline->concurrent[0]->firstAgent;
  races::onWorkStart();
}

template <typename Works, typename Get>
const Work *findAgent(const Works &works, uint32_t agent, Get get) {
  auto after = std::ranges::upper_bound(works, agent, {},
                                        [&](const auto &each) { return get(each).firstAgent; });
  return after != works.begin() && get(after[-1]).has(agent) ? &get(after[-1]) : nullptr;
}

} // namespace

const Work *Timeline::findConcurrent(uint32_t agent) const {
  return findAgent(concurrent, agent, [](const Work *work) -> const Work & { return *work; });
}

void Timeline::follow(const Work &work) {
  auto &latest = InStream::current().clock.latest;
  std::erase_if(concurrent, [&](const Work *other) {
    if (other->number <= work.number)
      latest[other->stream] = other->number;
    return other->number <= work.number;
  });
}

const Work *Timeline::findPending(uint32_t agent) const {
  for (const auto &[stream, queue] : pending)
    if (const Work *work = findAgent(queue, agent, std::identity()))
      return work;
  return nullptr;
}

void Clock::join(const Clock &other) {
  for (auto [stream, number] : other.latest)
    latest[stream] = std::max(latest[stream], number);
}

InStream::InStream(const void *stream, Clock &clock, bool isLate)
    : stream(stream), clock(clock), isLate(isLate), outer(std::exchange(innermost, this)) {
  if (isLate)
    hostAwaitsAll();
}

InStream::~InStream() { innermost = outer; }

Running::Running(const Launch &launch) {
  begin({.kernel = launch.kernel,
         .module = launch.module,
         .grid = launch.grid,
         .block = launch.block},
        volume(launch.grid));
}

Running::Running(const char *name) {
  begin({.name = name, .calls = enabled & abi::Races ? currentHostCalls() : nullptr}, 1);
}

Running::~Running() {
  if (!timeline || timeline->running.number == 0)
    return;
  std::scoped_lock lock(timeline->mutex);
  InStream &current = InStream::current();
  current.clock.latest[current.stream] = timeline->running.number;
  timeline->concurrent.clear();
  Work ended = std::exchange(timeline->running, {});
  if (current.isLate)
    return;
  std::deque<Work> &queue = timeline->pending[current.stream];
  queue.push_back(std::move(ended));
  if (queue.size() > mostPending)
    queue.pop_front();
  timeline->hasPending = timeline->hasNewRanges = true;
}

void hostAwaits(const Clock &clock) {
  if (!timeline)
    return;
  std::scoped_lock lock(timeline->mutex);
  for (auto [stream, number] : clock.latest) {
    auto found = timeline->pending.find(stream);
    if (found == timeline->pending.end())
      continue;
    std::deque<Work> &queue = found->second;
    while (!queue.empty() && queue.front().number <= number)
      queue.pop_front();
    if (queue.empty())
      timeline->pending.erase(found);
  }
  timeline->hasPending = !timeline->pending.empty();
}

void hostTimes(const Clock &clock) {
  if (!timeline)
    return;
  std::unique_lock lock(timeline->mutex);
  bool mayBeRunning = std::ranges::any_of(clock.latest, [](const auto &entry) {
    auto queue = timeline->pending.find(entry.first);
    return queue != timeline->pending.end() && queue->second.front().number <= entry.second;
  });
  lock.unlock();
  if (mayBeRunning)
    if (const HostCalls *calls = currentHostCalls(); isNewFault("stream-race", calls))
      reportHost(*calls, "the time of an event is read before the host has waited for it",
                 "stream-race", "on a GPU, the call then fails with hipErrorNotReady");
  hostAwaits(clock);
}

void hostAwaitsAll() {
  if (!timeline)
    return;
  std::scoped_lock lock(timeline->mutex);
  timeline->pending.clear();
  timeline->hasPending = false;
}

} // namespace cu2hip::sim::checks
