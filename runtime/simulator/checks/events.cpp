// Hands each event to the checkers that are on.
#include "kernel_races.h"

#include <cstring>

namespace cu2hip::sim::checks {
namespace {

class Subscriber : public Listener {
public:
  void regionAdded(const Region &region) override {
    // Arrays are left out, since surface writes are not followed.
    if (region.kind == MemoryKind::Device || region.kind == MemoryKind::Heap ||
        region.kind == MemoryKind::Mapped)
      std::fill(&owners[region.cell], &owners[region.cell + region.size - 1] + 1, region.owners);
    // It may have been written at another address.
    if (region.kind == MemoryKind::Mapped && (enabled & abi::Uninitialised))
      uninitialised::onFill(region.cell, region.size);
  }

  void regionReleased(const Region &region) override {
    owners.clear(region.cell, region.size);
    races::forget(region);
    uninitialised::forget(region.cell, region.size);
  }

  void blockStarts(const Block &block) override {
    if (enabled & abi::Uninitialised)
      uninitialised::forget(block.firstCell, block.cellCount);
  }
};

constexpr uint64_t noCell = UINT64_MAX;

/// Its cell is `noCell` if no other thread can reach the memory.
[[gnu::always_inline]] inline Access admit(uint32_t site, uint64_t address, uint64_t bits,
                                           size_t bytes, bool writes, uint64_t variable) {
  Lane &lane = *currentLane;
  const Block &block = lane.block();
  Access access{lane, site, pointerAt(address), noCell, bytes, bits};
  if (bits & abi::HasUndefinedAddress)
    uninitialised::onUse(lane, site, "address");
  uint64_t offset = address - abi::arenaBase;
  auto shared = static_cast<uint32_t>(address);
  // The length of a copy can be so large that a sum with it wraps.
  bool isHuge = bytes > UINT32_MAX;
  if (offset < abi::arenaBytes && !variable && !isHuge &&
      offset % (1U << abi::granuleBits) + bytes <=
          pointerAt<uint16_t>(abi::shadowBase)[offset >> abi::granuleBits]) {
    access.cell = offset;
    if (watched->deviceCount > 1 && (enabled & abi::AccessChecks))
      checkPeerAccess(access, writes);
  } else if (block.ownsShared(address)) {
    if (isHuge || shared % (1U << abi::sharedSlotBits) + bytes >
                      block.sharedSizes[shared >> abi::sharedSlotBits])
      checkBounds(site, address, bytes, writes, variable);
    access.address = block.sharedBase + shared;
    access.cell = block.cellOf(shared);
  } else if (const Region *region = checkBounds(site, address, bytes, writes, variable)) {
    access.cell = region->cell + (address - region->start);
  }
  if (bytes == 0)
    access.cell = noCell;
  if ((address & ~(~uint64_t{0} << (bits >> abi::AlignmentShift & 63))) && access.cell != noCell &&
      (enabled & abi::Alignment))
    alignment::check(lane, site, address, bits, writes);
  return access;
}

bool wants(abi::Check check, const Access &access) {
  return (enabled & check) && access.cell != noCell;
}

void acquire(const Access &access) {
  access.lane.wave->hasAcquired |= (access.bits & abi::Acquires) != 0;
}

std::optional<Span> spanOf(const Access &access) {
  if (access.cell == noCell)
    return std::nullopt;
  return Span{access.address, access.cell, access.bytes};
}

std::optional<Span> spanOf(const void *start, size_t bytes) {
  const Region *region = bytes ? watched->memory.find(addressOf(start)) : nullptr;
  if (!region)
    return std::nullopt;
  uint64_t offset = addressOf(start) - region->start;
  return Span{pointerAt(addressOf(start)), region->cell + offset,
              std::min(bytes, region->size - offset)};
}

const Span *orNull(const std::optional<Span> &span) { return span ? &*span : nullptr; }

} // namespace

void watch(Machine &machine) {
  enabled = target.checks;
  watched = &machine;
  setStatusAtExit();
  if (!(enabled & ~abi::Bounds))
    return;
  machine.memory.listener = new Subscriber;
  owners.reserve();
  races::start();
  uninitialised::start();
}

void keepOnly(uint64_t checks) { enabled &= checks; }

// Device code calls these before each access, and then makes it at the address that it gets back.
// `variable` is as for `check`.

struct Checked {
  char *address;
  abi::UndefinedBytes undefined;
};

Checked read(uint32_t site, uint64_t address, uint64_t bits, uint64_t variable)
    CU2HIP_SCALAR("read");
Checked read(uint32_t site, uint64_t address, uint64_t bits, uint64_t variable) {
  Access access = admit(site, address, bits, static_cast<uint32_t>(bits), false, variable);
  acquire(access);
  if (wants(abi::Races, access))
    races::onRead(access);
  return {access.address, wants(abi::Uninitialised, access) ? uninitialised::onRead(access) : 0};
}

Checked write(uint32_t site, uint64_t address, uint64_t bits, uint64_t variable,
              abi::UndefinedBytes undefined, const char *value) CU2HIP_SCALAR("write");
Checked write(uint32_t site, uint64_t address, uint64_t bits, uint64_t variable,
              abi::UndefinedBytes undefined, const char *value) {
  Access access = admit(site, address, bits, static_cast<uint32_t>(bits), true, variable);
  if (wants(abi::Races, access))
    races::onWrite(access, value);
  if (wants(abi::Uninitialised, access))
    uninitialised::onWrite(access, undefined);
  return {access.address, 0};
}

Checked update(uint32_t site, uint64_t address, uint64_t bits, uint64_t variable,
               abi::UndefinedBytes undefined) CU2HIP_SCALAR("update");
Checked update(uint32_t site, uint64_t address, uint64_t bits, uint64_t variable,
               abi::UndefinedBytes undefined) {
  Access access = admit(site, address, bits, static_cast<uint32_t>(bits), true, variable);
  acquire(access);
  if (wants(abi::Races, access))
    races::onWrite(access, nullptr);
  return {access.address,
          wants(abi::Uninitialised, access) ? uninitialised::onUpdate(access, undefined) : 0};
}

// These two also do the work.

void copy(uint32_t site, uint64_t to, uint64_t from, uint64_t bytes, uint64_t toVariable,
          uint64_t fromVariable) CU2HIP_SCALAR("copy");
void copy(uint32_t site, uint64_t to, uint64_t from, uint64_t bytes, uint64_t toVariable,
          uint64_t fromVariable) {
  Access target = admit(site, to, 0, bytes, true, toVariable);
  Access source = admit(site, from, 0, bytes, false, fromVariable);
  if (wants(abi::Races, source))
    races::onRead(source);
  bool overlaps =
      target.address < source.address + bytes && source.address < target.address + bytes;
  if (wants(abi::Races, target))
    races::onWrite(target, overlaps ? nullptr : source.address);
  if (enabled & abi::Uninitialised)
    uninitialised::onCopy(orNull(spanOf(target)), orNull(spanOf(source)), true);
  std::memmove(target.address, source.address, bytes);
}

void fill(uint32_t site, uint64_t to, uint8_t value, uint64_t bytes, uint64_t variable)
    CU2HIP_SCALAR("fill");
void fill(uint32_t site, uint64_t to, uint8_t value, uint64_t bytes, uint64_t variable) {
  Access target = admit(site, to, 0, bytes, true, variable);
  if (wants(abi::Races, target))
    races::onWrite(target, std::string(bytes, static_cast<char>(value)).data());
  if (wants(abi::Uninitialised, target))
    uninitialised::onFill(target.cell, bytes);
  std::memset(target.address, value, bytes);
}

void willRead(const void *start, size_t bytes) {
  if (std::optional<Span> span = spanOf(start, bytes); span && (enabled & abi::Races))
    races::onRange(*span, false, nullptr);
}

void willWrite(void *start, size_t bytes, const Changes &changes) {
  std::optional<Span> span = spanOf(start, bytes);
  if (span && (enabled & abi::Races))
    races::onRange(*span, true, changes);
  if (span && (enabled & abi::Uninitialised))
    uninitialised::onFill(span->cell, span->bytes);
}

void willCopy(void *to, const void *from, size_t bytes) {
  willRead(from, bytes);
  std::optional<Span> target = spanOf(to, bytes);
  if (target && (enabled & abi::Races))
    races::onRange(*target, true, [&](size_t offset, size_t count) {
      return std::memcmp(target->address + offset, static_cast<const char *>(from) + offset, count);
    });
  if (enabled & abi::Uninitialised)
    uninitialised::onCopy(orNull(target), orNull(spanOf(from, bytes)), false);
}

} // namespace cu2hip::sim::checks
