// The accesses of kernels, as the race checker takes them. Nearly all are plain words that plainly
// race with nothing, and those are settled here, with no call.
#pragma once

#include "access_table.h"

#include <cstring>

namespace cu2hip::sim::checks::races {

void checkRead(const Access &access);
/// Also writes `value`, if that is not null. A write of what is there already races with nothing.
void checkWrite(const Access &access, const char *value);

inline uint32_t agentOf(const Block &block) { return timeline->running.firstAgent + block.number; }

class PlainWord {
public:
  [[gnu::always_inline]] explicit PlainWord(const Access &access)
      : access(access), wave(*access.lane.wave), agent(agentOf(*wave.block)) {}

  bool isPlain() const {
    return access.bytes == 4 && access.cell % 4 == 0 && !(access.bits & abi::IsAtomic) &&
           wave.time < Stamp::lastTime;
  }

  bool isSettled(Stamp other) const {
    if (other.agent == agent)
      return other.time < wave.block->barrierTime || other.thread == access.lane.thread;
    return other.agent < timeline->firstUnsettled || access.isShared();
  }

  /// Whether a read like this one has been recorded since the wave last synchronised.
  bool isRepeat(Stamp read) const {
    return read.agent == agent && read.time == wave.time && read.bytes == 15 && !read.isAtomic;
  }

  void record(const AccessTable &table) const {
    table.set(access.cell, {agent, wave.time, access.lane.thread, 15, false}, access.site);
  }

private:
  const Access &access;
  const Wave &wave;
  uint32_t agent;
};

[[gnu::always_inline]] inline void onRead(const Access &access) {
  PlainWord word(access);
  access.lane.wave->hasAccessed = true;
  if (word.isPlain() && word.isSettled(lastWrites.stamp(access.cell))) {
    Stamp other = lastReads.stamp(access.cell);
    if (word.isRepeat(other))
      return;
    if (word.isSettled(other)) {
      word.record(lastReads);
      return;
    }
  }
  checkRead(access);
}

[[gnu::always_inline]] inline void onWrite(const Access &access, const char *value) {
  PlainWord word(access);
  if (!value || !word.isPlain() || !word.isSettled(lastWrites.stamp(access.cell)) ||
      !word.isSettled(lastReads.stamp(access.cell))) {
    checkWrite(access, value);
  } else if (std::memcmp(access.address, value, 4) != 0 || uninitialised::isFresh(access.cell)) {
    access.lane.wave->hasAccessed = true;
    std::memcpy(access.address, value, 4);
    word.record(lastWrites);
  }
}

} // namespace cu2hip::sim::checks::races
