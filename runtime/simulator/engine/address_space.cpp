#include "address_space.h"

#include "stop.h"

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <sys/mman.h>

namespace cu2hip::sim {
namespace {

constexpr size_t granule = size_t{1} << abi::granuleBits;
constexpr size_t pageBytes = 4096;
constexpr size_t rememberedFrees = 16384;

uint64_t roundUp(uint64_t value, uint64_t unit) { return (value + unit - 1) / unit * unit; }

uint16_t *shadowOf(uint64_t address) {
  return pointerAt<uint16_t>(abi::shadowBase) + ((address - abi::arenaBase) >> abi::granuleBits);
}

void returnPages(uint64_t start, size_t size) {
  uint64_t first = roundUp(start, pageBytes);
  uint64_t last = (start + size) / pageBytes * pageBytes;
  if (first < last)
    madvise(pointerAt(first), last - first, MADV_DONTNEED);
}

} // namespace

char *reservePages(uint64_t address, size_t bytes) {
  int flags = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;
  void *pages = mmap(pointerAt(address), bytes, PROT_READ | PROT_WRITE, flags, -1, 0);
  if (pages == MAP_FAILED || (address && addressOf(pages) != address))
    stop(Stop::CannotSimulate,
         format("cu2hip: error: the simulator cannot reserve %zu MiB of address space (%s); check "
                "'ulimit -v' and vm.overcommit_memory\n",
                bytes >> 20, pages == MAP_FAILED ? std::strerror(errno) : "the range is taken"));
  madvise(pages, bytes, MADV_DONTDUMP);
  return static_cast<char *>(pages);
}

void clearPages(uint64_t start, size_t size) {
  size_t head = std::min(roundUp(start, pageBytes) - start, size);
  size_t tail = (size - head) % pageBytes;
  std::memset(pointerAt(start), 0, head);
  std::memset(pointerAt(start + size - tail), 0, tail);
  returnPages(start, size);
}

std::string describeRegion(const Region &region) {
  if (region.kind == MemoryKind::Variable)
    return format("the %zu-byte variable '%s'", region.size, region.origin);
  std::string line = region.allocatedAt ? userLineOf(*region.allocatedAt) : "";
  return format("a %zu-byte allocation from %s%s%s", region.size, region.origin,
                line.empty() ? "" : " at ", line.c_str());
}

std::string describeOffset(int64_t offset, size_t size, const std::string &what) {
  auto end = static_cast<int64_t>(size);
  if (offset < 0)
    return format("the address is %ld bytes before the start of %s", -offset, what.c_str());
  if (offset >= end)
    return format("the address is %ld bytes past the end of %s", offset - end, what.c_str());
  return format("the address is at offset %ld of %s", offset, what.c_str());
}

AddressSpace::AddressSpace() {
  reservePages(abi::arenaBase, abi::arenaBytes);
  reservePages(abi::shadowBase, abi::arenaBytes / granule * sizeof(uint16_t));
}

uint64_t AddressSpace::takeAddresses(size_t size, size_t alignment) {
  for (int wraps = 0; wraps < 2 && size < abi::arenaBytes;) {
    uint64_t from = roundUp(next, alignment);
    auto afterwards = reserved.lower_bound(from + size);
    if (!inArena(from + size)) {
      next = abi::arenaBase;
      ++wraps;
    } else if (afterwards != reserved.begin() && std::prev(afterwards)->second > from) {
      next = std::prev(afterwards)->second;
    } else if (overlaps(from, size)) {
      const Region &last = std::prev(live.lower_bound(from + size))->second;
      next = last.start + last.size + 1;
    } else {
      next = from + size;
      return from;
    }
  }
  return 0;
}

void *AddressSpace::allocate(int device, size_t size, MemoryKind kind, const char *origin,
                             unsigned flags) {
  if (size > capacity - std::min(capacity, usedBytes[device]))
    return nullptr;
  // The gap on each side is as large as the allocation, so that a wrong stride lands in it.
  size_t unit = kind == MemoryKind::Heap ? granule : pageBytes;
  size_t gap = roundUp(size + (kind == MemoryKind::Heap ? 1 : 16 * pageBytes), unit);
  uint64_t from = takeAddresses(3 * gap, unit);
  if (!from)
    return nullptr;
  Region region{from + gap, size, kind, origin, flags};
  region.device = device;
  region.owners = 1U << device;
  region.allocatedAt = kind == MemoryKind::Heap ? nullptr : currentHostCalls();
  add(region);
  return pointerAt(region.start);
}

uint64_t AddressSpace::reserve(size_t size, size_t alignment) {
  // The arena's first byte is never valid.
  uint64_t from =
      size < abi::arenaBytes ? takeAddresses(alignment + size + pageBytes, alignment) : 0;
  if (!from)
    return 0;
  reserved[from + alignment] = from + alignment + size;
  return from + alignment;
}

uint64_t AddressSpace::takeCells(const Region &region) {
  if (inArena(region.start))
    return region.start - abi::arenaBase;
  if (nextCell + region.size + 2 * granule > firstSharedCell)
    nextCell = abi::arenaBytes;
  uint64_t first = nextCell + region.start % granule;
  nextCell = roundUp(first + region.size, granule);
  return first;
}

void AddressSpace::add(const Region &region) {
  auto [entry, isNew] = live.emplace(region.start, region);
  if (!isNew)
    return;
  entry->second.cell = takeCells(region);
  if (listener)
    listener->regionAdded(entry->second);
  if (!inArena(region.start))
    return;
  usedBytes[region.device] += region.size;
  heapBytes += region.kind == MemoryKind::Heap ? region.size : 0;
  for (size_t offset = 0; offset < region.size; offset += granule)
    *shadowOf(region.start + offset) = std::min<size_t>(region.size - offset, UINT16_MAX);
}

void AddressSpace::release(uint64_t start) {
  auto node = live.extract(start);
  if (node && listener)
    listener->regionReleased(node.mapped());
  if (!node || !inArena(start))
    return;
  const Region &region = node.mapped();
  usedBytes[region.device] -= region.size;
  heapBytes -= region.kind == MemoryKind::Heap ? region.size : 0;
  size_t shadowBytes = roundUp(region.size, granule) / granule * sizeof(uint16_t);
  clearPages(addressOf(shadowOf(start)), shadowBytes);
  returnPages(start, roundUp(region.size, region.kind == MemoryKind::Heap ? 1 : pageBytes));
  freed.push_front(region);
  if (freed.size() > rememberedFrees)
    freed.pop_back();
}

void AddressSpace::reset(int device) {
  for (auto it = live.begin(); it != live.end();) {
    Region region = it++->second;
    if (region.device == device && region.kind != MemoryKind::Variable &&
        region.kind != MemoryKind::Mapped && !region.isManagedVariable())
      release(region.start);
  }
}

const Region *AddressSpace::find(uint64_t address) const {
  auto after = live.upper_bound(address);
  if (after == live.begin())
    return nullptr;
  const Region &region = std::prev(after)->second;
  return region.holds(address, 1) ? &region : nullptr;
}

bool AddressSpace::overlaps(uint64_t start, size_t size) const {
  auto after = live.lower_bound(start);
  return find(start) || (after != live.end() && after->first - start < size);
}

const Region *AddressSpace::nearest(uint64_t address) const {
  const Region *best = nullptr;
  // Outside the arena, only a variable's padding is known to be nobody else's.
  uint64_t bestDistance = inArena(address) ? UINT64_MAX : 64;
  auto consider = [&](const Region &region) {
    uint64_t end = region.start + region.size;
    uint64_t distance =
        address < region.start ? region.start - address : address - std::min(address, end);
    if (distance < bestDistance && inArena(region.start) == inArena(address)) {
      best = &region;
      bestDistance = distance;
    }
  };
  for (const auto &entry : live)
    consider(entry.second);
  for (const Region &region : freed)
    consider(region);
  return best;
}

AddressSpace::Diagnosis AddressSpace::diagnose(uint64_t address) const {
  if (const Region *region = nearest(address)) {
    std::string detail = describeOffset(static_cast<int64_t>(address - region->start), region->size,
                                        describeRegion(*region));
    if (!live.contains(region->start))
      return {"use-after-free", detail + ", which was freed"};
    return {"out-of-bounds", detail};
  }
  if (address < (1U << 24))
    return {"null-pointer", format("the address is 0x%lx", address)};
  unsigned char resident = 0;
  if (!inArena(address) && mincore(pointerAt(address / pageBytes * pageBytes), 1, &resident) == 0)
    return {"host-pointer",
            "the address is ordinary host memory, which the device cannot reach; use hipMalloc, "
            "hipHostMalloc, hipMallocManaged or hipHostRegister"};
  return {"out-of-bounds", format("the address 0x%lx is in no allocation", address)};
}

} // namespace cu2hip::sim
