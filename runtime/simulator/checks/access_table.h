// The latest write and a recent read of each word, for the race checkers.
#pragma once

#include "timeline.h"

namespace cu2hip::sim::checks::races {

/// It fits one machine word, so that cores can share the table with no lock.
struct Stamp {
  static constexpr uint32_t lastTime = (1U << 17) - 1;

  uint64_t agent : 32;
  /// Its wave's. After `lastTime`, the accesses of one block are no longer compared.
  uint64_t time : 17;
  uint64_t thread : 10;
  uint64_t bytes : 4;
  uint64_t isAtomic : 1;
};

struct Record {
  /// Stands for every site from this one on, which keeps the tables small.
  static constexpr uint32_t unknownSite = UINT16_MAX;

  Stamp stamp;
  /// In the module of the agent's kernel.
  uint32_t site;
  bool writes;
};

template <bool writes> class AccessTable {
public:
  void reserve() const {
    stamps.reserve();
    sites.reserve();
  }
  void clear(uint64_t cell, size_t bytes) const {
    stamps.clear(cell, bytes);
    sites.clear(cell, bytes);
  }
  Stamp stamp(uint64_t cell) const {
    return std::bit_cast<Stamp>(std::atomic_ref(stamps[cell]).load(std::memory_order_acquire));
  }
  Record record(uint64_t cell, Stamp found) const { return {found, sites[cell], writes}; }
  void set(uint64_t cell, Stamp stamp, uint32_t site) const {
    sites[cell] = std::min(site, Record::unknownSite);
    std::atomic_ref(stamps[cell]).store(std::bit_cast<uint64_t>(stamp), std::memory_order_release);
  }

private:
  static constexpr CellTable<uint64_t, 4, writes ? 2 : 4> stamps{};
  static constexpr CellTable<uint16_t, 4, writes ? 3 : 5> sites{};
};

constexpr AccessTable<true> lastWrites;
constexpr AccessTable<false> lastReads;

/// Calls `visit(cell, offset, count, bytes)` for the part of a range that lies in each word.
template <typename Visit>
[[gnu::always_inline]] inline void forEachWord(uint64_t first, size_t size, Visit visit) {
  if (size == 4 && first % 4 == 0) {
    visit(first, 0, 4, 15);
    return;
  }
  for (size_t offset = 0; offset < size;) {
    unsigned skipped = (first + offset) % 4;
    size_t count = std::min<size_t>(4 - skipped, size - offset);
    visit(first + offset, offset, count, ((1U << count) - 1) << skipped);
    offset += count;
  }
}

/// What tells the access from those at other places.
const void *placeOf(const Record &record, const Work &work);
/// "the write is at ...", and the like.
std::string describe(const Record &record, const Work &work);

/// The fences of the kernel that ran last.
void forgetFences();

} // namespace cu2hip::sim::checks::races
