// The memory that device code may touch, and the shadow that retargeted code checks it against.
#pragma once

#include "../abi.h"
#include "host_calls.h"

#include <array>
#include <cstddef>
#include <deque>
#include <map>
#include <optional>
#include <string>

namespace cu2hip::sim {

template <typename T = char> T *pointerAt(uint64_t address) {
  return reinterpret_cast<T *>(address); // NOLINT(performance-no-int-to-ptr): addresses are data.
}
inline uint64_t addressOf(const void *pointer) { return reinterpret_cast<uint64_t>(pointer); }

/// Zeroed pages that cost nothing until touched, at `address` unless that is 0. Stops on failure.
char *reservePages(uint64_t address, size_t bytes);

/// Zeroes the bytes, and gives back the whole pages among them.
void clearPages(uint64_t start, size_t size);

enum class MemoryKind { Device, Pinned, Managed, Registered, Variable, Heap, Array, Mapped };

/// A bit for each device.
using DeviceSet = uint8_t;
constexpr int mostDevices = 8;

struct Extent {
  uint64_t start = 0;
  size_t size = 0;

  bool holds(uint64_t address, size_t bytes) const {
    return address - start <= size && bytes <= size - (address - start);
  }
};

struct Region {
  uint64_t start = 0;
  size_t size = 0;
  MemoryKind kind = MemoryKind::Device;
  /// The call that made it, or the variable's name.
  const char *origin = "";
  unsigned flags = 0;
  /// Whether a running kernel and the host see each other's writes. Memory that the host can reach
  /// is, unless the program asks for another kind.
  bool isFineGrained = isHostVisible();
  int device = 0;
  /// Those that reach it with no peer access, if it is device memory.
  DeviceSet owners = 1;
  /// Where the host asked for it, if that is known.
  const HostCalls *allocatedAt = nullptr;
  /// Of its first byte; see AddressSpace::cells.
  uint64_t cell = 0;

  bool holds(uint64_t address, size_t bytes) const {
    return Extent{start, size}.holds(address, bytes);
  }
  bool isManagedVariable() const { return kind == MemoryKind::Managed && flags == 0; }
  bool isHostVisible() const {
    return kind == MemoryKind::Pinned || kind == MemoryKind::Managed ||
           kind == MemoryKind::Registered;
  }
};

/// "the address is 4 bytes past the end of WHAT", and the like.
std::string describeOffset(int64_t offset, size_t size, const std::string &what);

std::string describeRegion(const Region &region);

class Block;
struct Lane;

/// What happens in the machine, apart from accesses, that a checker needs to know.
class Listener {
public:
  virtual ~Listener() = default;
  virtual void regionAdded(const Region &region) = 0;
  virtual void regionReleased(const Region &region) = 0;
  virtual void blockStarts(const Block &block) = 0;
  /// Two whole waves, which these lanes lead, wait at different barriers.
  virtual void barriersDiffer(const Lane &first, const Lane &other) = 0;
  virtual void barrierOpens(const Block &block) = 0;
};

class AddressSpace {
public:
  /// Each byte that device code can share has a number below this, for the checkers' tables: first
  /// the arena's, then other regions', then those of the blocks' shared memory.
  static constexpr uint64_t cells = 2 * abi::arenaBytes;
  static constexpr uint64_t firstSharedCell = cells - (uint64_t{1} << 32);
  /// Of each device.
  static constexpr size_t capacity = size_t{16} << 30;

  AddressSpace();

  /// Null when the device is full. Addresses are reused as late as possible.
  void *allocate(int device, size_t size, MemoryKind kind, const char *origin, unsigned flags = 0);
  /// Addresses that no allocation will get; or 0. `alignment` is a multiple of the page size.
  uint64_t reserve(size_t size, size_t alignment);
  void unreserve(uint64_t start) { reserved.erase(start); }
  /// Makes memory valid: the program's own, or an allocation that was released.
  void add(const Region &region);
  void makeCoarseGrained(uint64_t start, bool isCoarse) {
    live.at(start).isFineGrained = !isCoarse;
  }
  void release(uint64_t start);
  /// Releases all of a device's allocations.
  void reset(int device);

  const Region *find(uint64_t address) const;
  bool overlaps(uint64_t start, size_t size) const;
  const std::map<uint64_t, Region> &regions() const { return live; }
  size_t used(int device) const { return usedBytes[device]; }
  size_t heapUsed() const { return heapBytes; }
  static bool inArena(uint64_t address) { return address - abi::arenaBase < abi::arenaBytes; }

  struct Diagnosis {
    const char *fault;
    std::string detail;
  };
  /// Why an access at `address` is not valid.
  Diagnosis diagnose(uint64_t address) const;

  /// May be null.
  Listener *listener = nullptr;

private:
  const Region *nearest(uint64_t address) const;
  /// The start of `size` free bytes, or 0.
  uint64_t takeAddresses(size_t size, size_t alignment);
  uint64_t takeCells(const Region &region);

  std::map<uint64_t, Region> live;
  /// The end of each, by its start.
  std::map<uint64_t, uint64_t> reserved;
  std::deque<Region> freed;
  uint64_t next = abi::arenaBase, nextCell = abi::arenaBytes;
  std::array<size_t, mostDevices> usedBytes{};
  size_t heapBytes = 0;
};

} // namespace cu2hip::sim
