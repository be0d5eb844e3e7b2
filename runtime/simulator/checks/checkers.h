// The events that the checkers subscribe to, and what they share.
#pragma once

#include "sanitizer.h"

namespace cu2hip::sim::checks {

/// Of abi::Check.
inline uint64_t enabled = 0;
inline Machine *watched = nullptr;

/// An entry for each `unit` cells, which costs nothing until it is written. Each table has a
/// `number` of its own, and by that a fixed address, which spares every access a load.
template <typename Entry, unsigned unit, unsigned number> class CellTable {
public:
  void reserve() const { reservePages(start, AddressSpace::cells / unit * sizeof(Entry)); }
  Entry &operator[](uint64_t cell) const { return pointerAt<Entry>(start)[cell / unit]; }
  void clear(uint64_t cell, size_t bytes) const {
    clearPages(addressOf(&(*this)[cell]), (cell % unit + bytes + unit - 1) / unit * sizeof(Entry));
  }

private:
  static constexpr uint64_t start = 0x100000000000 + AddressSpace::cells * 2 * number;
};

/// Region::owners, for memory from hipMalloc and its kin. Empty where the host can reach too.
constexpr CellTable<DeviceSet, 1U << abi::granuleBits, 0> owners;
inline bool isDeviceOnly(uint64_t cell) { return owners[cell] != 0; }

/// A valid access by a kernel, to memory that other threads can reach.
struct Access {
  Lane &lane;
  uint32_t site;
  char *address;
  uint64_t cell;
  size_t bytes;
  /// Of abi::AccessBits.
  uint64_t bits;

  bool isShared() const { return cell >= AddressSpace::firstSharedCell; }
  /// Of shared memory: its bytes in abi::Block::sharedSettled.
  char *settled() const {
    return lane.block().sharedSettled + static_cast<uint32_t>(addressOf(address));
  }
  const char *space() const { return isShared() ? "shared" : "global"; }
};

/// A range that other work than a kernel, or the host, is about to use.
struct Span {
  char *address;
  uint64_t cell;
  size_t bytes;
};

inline const Span *orNull(const std::optional<Span> &span) { return span ? &*span : nullptr; }

// report.cpp

/// Whether this is the first fault of its kind at these places.
bool isNewFault(const char *id, const void *place, const void *otherPlace = nullptr);
/// `level` is the one that the message names. The user's own takes its place.
void report(const char *id, std::string level, std::string message);
void reportLane(const Lane &lane, uint32_t site, const std::string &what, const char *id,
                const std::string &detail);
void reportHost(const HostCalls &calls, const std::string &what, const char *id,
                const std::string &detail);
/// "the address is at offset ...". `block` may be null outside kernels.
std::string describeAddress(const char *address, const Block *block);
void setStatusAtExit();

// levels.cpp

/// An ignore comment counts at any line that the message names.
std::optional<std::string> levelOf(const char *id, const std::string &message);

// bounds.cpp

/// Stops at an access that is not valid. Returns the region that it is in: null for shared memory,
/// the thread's own variables and the kernel's arguments.
const Region *checkBounds(uint32_t site, uint64_t address, uint64_t bytes, bool writes,
                          uint64_t variable);

/// Stops at an access to another device's memory, unless peer access is on.
void checkPeerAccess(const Access &access, bool writes);

namespace alignment {
void check(const Lane &lane, uint32_t site, uint64_t address, uint64_t bits, bool writes);
}

namespace races {
void start();
void forget(const Region &region);
void onRange(const Span &span, bool writes, const Changes &changes);
void onHostAccess(const Span &span, bool writes, void *caller);
} // namespace races

namespace leaks {
void note();
}

} // namespace cu2hip::sim::checks
