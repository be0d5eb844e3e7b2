// Races that the host, a copy, a fill or a library function has with work in a stream.
#include "access_table.h"

#include <utility>

namespace cu2hip::sim::checks::races {
namespace {

/// Puts the ranges that `isWanted` takes into the tables, where nothing later is there already.
template <typename Predicate> void recordRanges(Work &work, Predicate isWanted) {
  std::erase_if(work.ranges, [&](const Work::Range &range) {
    if (!isWanted(range))
      return false;
    auto record = [&](auto table) {
      forEachWord(range.span.cell, range.span.bytes,
                  [&](uint64_t cell, size_t, size_t, unsigned bytes) {
                    if (table.stamp(cell).agent <= work.firstAgent)
                      table.set(cell, {work.firstAgent, 0, 0, bytes, false}, 0);
                  });
    };
    if (range.writes)
      record(lastWrites);
    else
      record(lastReads);
    return true;
  });
}

/// Calls `report(record, work, address)` for each access that races with one of `span`.
template <typename Find, typename Report>
void findRaces(const Span &span, bool writes, const Changes &changes, Find findWork,
               Report report) {
  forEachWord(span.cell, span.bytes,
              [&](uint64_t cell, size_t offset, size_t count, unsigned bytes) {
                auto compareWith = [&](auto table) {
                  Stamp other = table.stamp(cell);
                  const Work *work = other.bytes & bytes ? findWork(other.agent) : nullptr;
                  if (work && (!changes || changes(offset, count)))
                    report(table.record(cell, other), *work, span.address + offset);
                };
                compareWith(lastWrites);
                if (writes)
                  compareWith(lastReads);
              });
}

std::string coordinatesText(uint64_t index, Dimensions size) {
  auto [x, y, z] = coordinates(index, size);
  return format("(%u,%u,%u)", x, y, z);
}

} // namespace

void start() {
  timeline = new Timeline;
  lastWrites.reserve();
  lastReads.reserve();
}

void forget(const Region &region) {
  lastWrites.clear(region.cell, region.size);
  lastReads.clear(region.cell, region.size);
}

void forgetAll() {
  lastWrites.clear(0, AddressSpace::cells);
  lastReads.clear(0, AddressSpace::cells);
}

const void *placeOf(const Record &record, const Work &work) {
  if (!work.kernel)
    return work.calls;
  // The site is written apart from the stamp, so another core may have put its own there.
  if (record.site == Record::unknownSite || record.site >= work.module->locations.size)
    return "an unknown line";
  return work.module->locations.data[record.site].text;
}

std::string describe(const Record &record, const Work &work) {
  const char *kind = record.writes ? "write" : "read";
  if (!work.kernel) {
    std::string line = userLineOf(*work.calls);
    return format("the %s is by %s%s%s", kind, work.name, line.empty() ? "" : " at ", line.c_str());
  }
  std::string text =
      format("the %s is at %s, by block %s, thread %s", kind,
             static_cast<const char *>(placeOf(record, work)),
             coordinatesText(record.stamp.agent - work.firstAgent, work.grid).c_str(),
             coordinatesText(record.stamp.thread, work.block).c_str());
  return &work == &timeline->running ? text : text + " of kernel " + work.kernel->name;
}

void onWorkStart() {
  forgetFences();
  for (Work *work : timeline->concurrent)
    recordRanges(*work, [](const Work::Range &) { return true; });
}

void onRange(const Span &span, bool writes, const Changes &changes) {
  Work &running = timeline->running;
  if (running.number == 0)
    return;
  running.ranges.push_back({span, writes});
  if (timeline->concurrent.empty())
    return;
  const void *reported = nullptr;
  findRaces(
      span, writes, changes, [](uint32_t agent) { return timeline->findConcurrent(agent); },
      [&](const Record &other, const Work &work, const char *address) {
        if (const void *place = placeOf(other, work);
            std::exchange(reported, place) != place &&
            isNewFault("stream-race", running.calls, place))
          reportHost(
              *running.calls,
              format("a %s by %s races with a %s in another stream", writes ? "write" : "read",
                     running.name, other.writes ? "write" : "read"),
              "stream-race", describe(other, work) + "\n  " + describeAddress(address, nullptr));
      });
}

void onHostAccess(const Span &span, bool writes, void *caller) {
  if (!timeline->hasPending)
    return;
  std::unique_lock lock(timeline->mutex);
  if (std::exchange(timeline->hasNewRanges, false))
    for (auto &[stream, queue] : timeline->pending)
      for (Work &work : queue)
        recordRanges(work, [](const Work::Range &range) { return !isDeviceOnly(range.span.cell); });
  bool hasSeenFlag = false;
  findRaces(
      span, writes, nullptr, [](uint32_t agent) { return timeline->findPending(agent); },
      [&](const Record &other, const Work &work, const char *address) {
        hasSeenFlag |= other.stamp.isAtomic;
        if (!other.stamp.isAtomic && isNewFault("stream-race", caller, placeOf(other, work)))
          reportHost(
              *currentHostCalls(),
              format("a %s by the host races with a %s in a stream that it has not waited for",
                     writes ? "write" : "read", other.writes ? "write" : "read"),
              "stream-race", describe(other, work) + "\n  " + describeAddress(address, nullptr));
      });
  lock.unlock();
  // A kernel may tell the host by such a flag that its results are there.
  if (hasSeenFlag)
    hostAwaitsAll();
}

} // namespace cu2hip::sim::checks::races
