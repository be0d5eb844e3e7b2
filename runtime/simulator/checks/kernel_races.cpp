// Races that a kernel's access has: with another thread, or with work in another stream. Threads
// are ordered by barriers, by what their wave does together, and by a fence in the one with an
// atomic read in the other.
#include "kernel_races.h"

#include <cstring>
#include <unordered_map>

namespace cu2hip::sim::checks::races {
namespace {

/// By agent and wave, the time before which accesses were released to the whole device. A kernel
/// that does so runs on one core.
using Releases = std::unordered_map<uint32_t, std::array<uint32_t, maxThreadsPerBlock / 32>>;
Releases &releases() {
  static auto &all = *new Releases;
  return all;
}

class Accessor {
public:
  explicit Accessor(const Access &access)
      : access(access), lane(access.lane), block(lane.block()), wave(*lane.wave),
        waveShift(std::countr_zero(target.waveSize)) {
    own = {.agent = agentOf(block),
           .time = std::min(wave.time, Stamp::lastTime),
           .thread = lane.thread,
           .bytes = 0,
           .isAtomic = (access.bits & abi::IsAtomic) != 0};
    wave.hasAccessed = true;
  }

  /// As for checkRead.
  bool isForAll = true;

  void read(uint64_t cell, unsigned bytes) {
    Stamp write = lastWrites.stamp(cell);
    followSignal(write);
    isForAll &= write.agent != own.agent || write.time < block.barrierTime;
    if (conflicts(write, bytes, /*isRead=*/false, /*writes=*/false))
      report(cell, lastWrites.record(cell, write), false);
    // Of two reads, that of another wave stays: a later write is likelier to race with it.
    Stamp other = lastReads.stamp(cell);
    if (other.agent && !isOwnWave(other) && !isOrdered(other))
      return;
    lastReads.set(cell, merged(other, bytes), access.site);
  }

  void write(uint64_t cell, unsigned bytes, char *to, const char *value, size_t count) {
    // In this order, so that a record from another core comes with the value that it wrote.
    Stamp write = lastWrites.stamp(cell);
    followSignal(write);
    bool isRacing = conflicts(write, bytes, /*isRead=*/false, /*writes=*/true);
    if (value && !uninitialised::isFresh(cell) && std::memcmp(to, value, count) == 0) {
      // Either writer may now read what both agree on.
      if (isRacing)
        lastWrites.set(cell, {}, 0);
      return;
    }
    if (isRacing && (!value || std::memcmp(to, value, count) != 0))
      report(cell, lastWrites.record(cell, write), true);
    if (Stamp read = lastReads.stamp(cell);
        conflicts(read, bytes, /*isRead=*/true, /*writes=*/true))
      report(cell, lastReads.record(cell, read), true);
    if (value)
      std::memcpy(to, value, count);
    lastWrites.set(cell, merged(write, bytes), access.site);
  }

private:
  bool isOwnWave(Stamp other) const {
    return other.agent == own.agent && other.thread >> waveShift == own.thread >> waveShift;
  }

  /// Work in another stream can tell a kernel that it is done, by a flag that the kernel polls.
  void followSignal(Stamp write) const {
    const Work *work =
        access.bits & abi::Acquires ? timeline->findConcurrent(write.agent) : nullptr;
    if (work && (!work->kernel || (work->hasFenced && write.isAtomic)))
      timeline->follow(*work);
  }

  Stamp merged(Stamp old, unsigned bytes) const {
    Stamp stamp = own;
    bool isSame = old.agent == own.agent && old.thread == own.thread && old.time == own.time &&
                  old.isAtomic == own.isAtomic;
    stamp.bytes = bytes | (isSame ? old.bytes : 0);
    return stamp;
  }

  bool isOrdered(Stamp other) const {
    if (other.agent == own.agent) {
      if (other.time < block.barrierTime || other.thread == own.thread ||
          other.time == Stamp::lastTime)
        return true;
      if (isOwnWave(other))
        return other.time < wave.time;
      return wave.hasAcquired && other.time < block.wave(other.thread >> waveShift).releasedTime;
    }
    if (access.isShared())
      return true;
    if (!timeline->running.has(other.agent))
      return timeline->concurrent.empty() || !timeline->findConcurrent(other.agent);
    if (!wave.hasAcquired)
      return false;
    auto released = releases().find(other.agent);
    return released != releases().end() && other.time < released->second[other.thread >> waveShift];
  }

  /// `isRead` is of the other access, and `writes` of this one.
  bool conflicts(Stamp other, unsigned bytes, bool isRead, bool writes) const {
    if (!(other.bytes & bytes) || (other.isAtomic && own.isAtomic) || isOrdered(other))
      return false;
    // The last block to count itself has seen the others' atomics, and may reset the counter.
    if (writes && other.isAtomic && wave.hasAcquired && other.agent != own.agent)
      return false;
    // A wave's lanes keep step: all have read before one writes, and volatile code relies on that.
    return !isOwnWave(other) || !(isRead || other.isAtomic || own.isAtomic);
  }

  [[gnu::noinline]] void report(uint64_t cell, const Record &other, bool writes) const {
    const Work &running = timeline->running;
    bool isOwnKernel = running.has(other.stamp.agent);
    const Work &work = isOwnKernel ? running : *timeline->findConcurrent(other.stamp.agent);
    // A library answers for the races within its own kernels.
    const abi::Location *locations = running.module->locations.data;
    if (isOwnKernel && !isInUserCode(lane, access.site) && !locations[other.site].inUserCode)
      return;
    const char *id = isOwnKernel ? "data-race" : "stream-race";
    if (!isNewFault(id, locationOf(lane, access.site), placeOf(other, work)))
      return;
    reportLane(lane, access.site,
               format("a %s of %s memory races with a %s%s", writes ? "write" : "read",
                      access.space(), other.writes ? "write" : "read",
                      isOwnKernel ? "" : " in another stream"),
               id,
               describe(other, work) + "\n  " +
                   describeAddress(access.address + (cell - access.cell), &block) +
                   (other.stamp.agent == own.agent && other.stamp.thread / 32 == own.thread / 32
                        ? "\n  the two are lanes of one warp, and no __syncwarp() is between them"
                        : ""));
  }

  const Access &access;
  Lane &lane;
  const Block &block;
  Wave &wave;
  unsigned waveShift;
  Stamp own{};
};

} // namespace

void forgetFences() { releases().clear(); }

bool checkRead(const Access &access) {
  Accessor accessor(access);
  forEachWord(access.cell, access.bytes,
              [&](uint64_t cell, size_t, size_t, unsigned bytes) { accessor.read(cell, bytes); });
  return accessor.isForAll;
}

void checkWrite(const Access &access, const char *value) {
  Accessor accessor(access);
  forEachWord(access.cell, access.bytes,
              [&](uint64_t cell, size_t offset, size_t count, unsigned bytes) {
                accessor.write(cell, bytes, access.address + offset,
                               value ? value + offset : nullptr, count);
              });
}

/// It only has the lanes meet.
void waveFence(Wave &wave) CU2HIP_WAVE("wave_fence");
void waveFence(Wave & /*wave*/) {}

void blockFence(Wave &wave) CU2HIP_WAVE("block_fence");
void blockFence(Wave &wave) { wave.releasedTime = wave.time; }

/// It also releases what a barrier has ordered before it.
void deviceFence(Wave &wave) CU2HIP_WAVE("device_fence");
void deviceFence(Wave &wave) {
  blockFence(wave);
  if (!(enabled & abi::Races))
    return;
  timeline->running.hasFenced = true;
  const Block &block = *wave.block;
  auto &times = releases()[agentOf(block)];
  for (uint32_t &time : times)
    time = std::max(time, block.barrierTime);
  times[&wave - &block.wave(0)] = wave.time;
}

} // namespace cu2hip::sim::checks::races
