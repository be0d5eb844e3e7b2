// The accesses of kernels, as the race checker takes them. Nearly all are plain words that plainly
// race with nothing, and those are settled here, with no call.
#pragma once

#include "access_table.h"
#include "uninitialised.h"

namespace cu2hip::sim::checks::races {

/// Returns whether every thread of the block could make this read with no race, until a write.
bool checkRead(const Access &access);
/// Also writes `value`, if that is not null. A write of what is there already races with nothing.
void checkWrite(const Access &access, const char *value);

inline uint32_t agentOf(const Block &block) { return timeline->running.firstAgent + block.number; }

/// An access of whole words, neither atomic nor volatile. Where `tryRead` or `tryWrite` gives
/// false, checkRead or checkWrite must judge it.
template <size_t bytes, bool isShared> class PlainWords {
public:
  [[gnu::always_inline]] explicit PlainWords(const Access &access)
      : access(access), wave(*access.lane.wave), agent(agentOf(*wave.block)) {}

  /// `isForAll` is as checkRead's result.
  [[gnu::always_inline]] bool tryRead(bool &isForAll) const {
    for (size_t at = 0; at < bytes; at += 4) {
      uint64_t cell = access.cell + at;
      Stamp write = lastWrites.stamp(cell);
      if (!isSettled(write))
        return false;
      isForAll &= write.agent != agent || write.time < wave.block->barrierTime;
      Stamp other = lastReads.stamp(cell);
      if (isSettled(other))
        record(lastReads, cell);
      else if (!speaksForThis(other))
        return false;
    }
    wave.hasAccessed = true;
    return true;
  }

  [[gnu::always_inline]] bool tryWrite(const char *value) const {
    for (size_t at = 0; at < bytes; at += 4)
      if (!isSettled(lastWrites.stamp(access.cell + at)) ||
          !isSettled(lastReads.stamp(access.cell + at)))
        return false;
    for (size_t at = 0; at < bytes; at += 4)
      if (std::memcmp(access.address + at, value + at, 4) != 0 ||
          uninitialised::isFresh(access.cell + at)) {
        std::memcpy(access.address + at, value + at, 4);
        record(lastWrites, access.cell + at);
      }
    wave.hasAccessed = true;
    return true;
  }

private:
  [[gnu::always_inline]] bool isSettled(Stamp other) const {
    if (isShared ? other.agent != agent : other.agent < timeline->firstUnsettled)
      return true;
    return other.agent == agent &&
           (other.time < wave.block->barrierTime || other.thread == access.lane.thread);
  }

  /// Whether a write that races with this read would also race with `read`, which is not settled.
  [[gnu::always_inline]] bool speaksForThis(Stamp read) const {
    return read.bytes == 15 && !read.isAtomic && !wave.hasAcquired &&
           (read.agent == agent ? read.time == wave.time : timeline->running.has(read.agent));
  }

  [[gnu::always_inline]] void record(auto table, uint64_t cell) const {
    table.set(cell, {agent, std::min(wave.time, Stamp::lastTime), access.lane.thread, 15, false},
              access.site);
  }

  const Access &access;
  Wave &wave;
  uint32_t agent;
};

} // namespace cu2hip::sim::checks::races
