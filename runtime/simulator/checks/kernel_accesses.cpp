// Hands each access of a kernel to the checkers that are on.
#include "kernel_races.h"

namespace cu2hip::sim::checks {

struct Checked {
  char *address;
  abi::UndefinedBytes undefined;
};

namespace {

constexpr uint64_t noCell = UINT64_MAX;

[[gnu::always_inline]] inline bool isInAllocation(uint64_t address, size_t bytes) {
  uint64_t offset = address - abi::arenaBase;
  return offset < abi::arenaBytes &&
         offset % (1U << abi::granuleBits) + bytes <=
             pointerAt<uint16_t>(abi::shadowBase)[offset >> abi::granuleBits];
}

[[gnu::always_inline]] inline bool isInSlot(const Block &block, uint32_t offset, size_t bytes) {
  return offset % (1U << abi::sharedSlotBits) + bytes <=
         block.sharedSizes[offset >> abi::sharedSlotBits];
}

/// Its cell is `noCell` if no other thread can reach the memory.
Access admit(uint32_t site, uint64_t address, uint64_t bits, size_t bytes, bool writes,
             uint64_t variable) {
  Lane &lane = *currentLane;
  const Block &block = lane.block();
  Access access{lane, site, pointerAt(address), noCell, bytes, bits};
  if (bits & abi::HasUndefinedAddress)
    uninitialised::onUse(lane, site, "address");
  // The length of a copy can be so large that a sum with it wraps.
  bool isHuge = bytes > UINT32_MAX;
  if (!variable && !isHuge && isInAllocation(address, bytes)) {
    access.cell = address - abi::arenaBase;
    if (watched->deviceCount > 1 && (enabled & abi::AccessChecks))
      checkPeerAccess(access, writes);
  } else if (auto offset = static_cast<uint32_t>(address); block.ownsShared(address)) {
    if (isHuge || !isInSlot(block, offset, bytes))
      checkBounds(site, address, bytes, writes, variable);
    access.address = block.sharedBase + offset;
    access.cell = block.cellOf(offset);
    if (writes)
      std::memset(access.settled(), 0, bytes);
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

[[gnu::noinline]] Checked readAny(uint32_t site, uint64_t address, uint64_t bits,
                                  uint64_t variable) {
  Access access = admit(site, address, bits, static_cast<uint32_t>(bits), false, variable);
  acquire(access);
  bool isForAll = !wants(abi::Races, access) || races::checkRead(access);
  abi::UndefinedBytes undefined =
      wants(abi::Uninitialised, access) ? uninitialised::onRead(access) : 0;
  if (isForAll && !undefined && !(bits & abi::IsAtomic) && access.cell != noCell &&
      access.isShared())
    std::memset(access.settled(), 0xff, access.bytes);
  return {access.address, undefined};
}

[[gnu::noinline]] Checked writeAny(uint32_t site, uint64_t address, uint64_t bits,
                                   uint64_t variable, abi::UndefinedBytes undefined,
                                   const char *value) {
  Access access = admit(site, address, bits, static_cast<uint32_t>(bits), true, variable);
  if (wants(abi::Races, access))
    races::checkWrite(access, value);
  if (wants(abi::Uninitialised, access))
    uninitialised::onWrite(access, undefined);
  return {access.address, 0};
}

/// Does what readAny and writeAny would, for the accesses that nearly all are: whole words, valid
/// and aligned, in a program with all checks, of which none has anything to say. It makes no call.
template <size_t bytes, bool isShared> class Usual {
public:
  static constexpr uint64_t bits = bytes | uint64_t{std::countr_zero(bytes)} << abi::AlignmentShift;

  [[gnu::noinline]] static Checked read(uint32_t site, uint64_t address) {
    if (!isValid(address))
      return readAny(site, address, bits, 0);
    Access access = accessAt(site, address);
    if (isShared || isDeviceOnly(access.cell))
      for (size_t at = 0; at < bytes; at += 4)
        if (!uninitialised::isDefinedWord(access.cell + at))
          return readAny(site, address, bits, 0);
    bool isForAll = true;
    if (!races::PlainWords<bytes, isShared>(access).tryRead(isForAll))
      return readAny(site, address, bits, 0);
    if (isShared && isForAll)
      std::memset(access.settled(), 0xff, bytes);
    return {access.address, 0};
  }

  [[gnu::noinline]] static Checked write(uint32_t site, uint64_t address, const char *value) {
    if (!isValid(address))
      return writeAny(site, address, bits, 0, 0, value);
    Access access = accessAt(site, address);
    if (!races::PlainWords<bytes, isShared>(access).tryWrite(value))
      return writeAny(site, address, bits, 0, 0, value);
    uninitialised::onFill(access.cell, bytes);
    if (isShared)
      std::memset(access.settled(), 0, bytes);
    return {access.address, 0};
  }

private:
  [[gnu::always_inline]] static bool isValid(uint64_t address) {
    if (address % bytes != 0 || (~enabled & (abi::Races | abi::Uninitialised)))
      return false;
    if (!isShared)
      return isInAllocation(address, bytes) && watched->deviceCount == 1;
    const Block &block = currentLane->block();
    return address >> 32 == addressOf(block.sharedBase) >> 32 && isInSlot(block, address, bytes);
  }

  [[gnu::always_inline]] static Access accessAt(uint32_t site, uint64_t address) {
    Lane &lane = *currentLane;
    uint64_t cell = isShared ? lane.block().cellOf(address) : address - abi::arenaBase;
    return {lane, site, pointerAt(address), cell, bytes, bits};
  }
};

/// Calls `usual` with the Usual that may take the access, or else `other`.
template <size_t bytes = 4, typename IfUsual, typename Otherwise>
[[gnu::always_inline]] inline Checked choose(uint64_t address, uint64_t bits, IfUsual usual,
                                             Otherwise other) {
  if (bits == Usual<bytes, false>::bits)
    return AddressSpace::inArena(address) ? usual(Usual<bytes, false>())
                                          : usual(Usual<bytes, true>());
  if constexpr (bytes < 16)
    return choose<bytes * 2>(address, bits, usual, other);
  return other();
}

} // namespace

// Device code calls these before each access, and then makes it at the address that it gets back.
// `variable` is as for `check`.

Checked read(uint32_t site, uint64_t address, uint64_t bits, uint64_t variable)
    CU2HIP_SCALAR("read");
Checked read(uint32_t site, uint64_t address, uint64_t bits, uint64_t variable) {
  auto other = [&] { return readAny(site, address, bits, variable); };
  if (variable)
    return other();
  return choose(address, bits, [&](auto usual) { return usual.read(site, address); }, other);
}

Checked write(uint32_t site, uint64_t address, uint64_t bits, uint64_t variable,
              abi::UndefinedBytes undefined, const char *value) CU2HIP_SCALAR("write");
Checked write(uint32_t site, uint64_t address, uint64_t bits, uint64_t variable,
              abi::UndefinedBytes undefined, const char *value) {
  auto other = [&] { return writeAny(site, address, bits, variable, undefined, value); };
  if (variable || undefined)
    return other();
  return choose(
      address, bits, [&](auto usual) { return usual.write(site, address, value); }, other);
}

Checked update(uint32_t site, uint64_t address, uint64_t bits, uint64_t variable,
               abi::UndefinedBytes undefined) CU2HIP_SCALAR("update");
Checked update(uint32_t site, uint64_t address, uint64_t bits, uint64_t variable,
               abi::UndefinedBytes undefined) {
  Access access = admit(site, address, bits, static_cast<uint32_t>(bits), true, variable);
  acquire(access);
  if (wants(abi::Races, access))
    races::checkWrite(access, nullptr);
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
    races::checkRead(source);
  bool overlaps =
      target.address < source.address + bytes && source.address < target.address + bytes;
  if (wants(abi::Races, target))
    races::checkWrite(target, overlaps ? nullptr : source.address);
  if (enabled & abi::Uninitialised)
    uninitialised::onCopy(orNull(spanOf(target)), orNull(spanOf(source)), true);
  std::memmove(target.address, source.address, bytes);
}

void fill(uint32_t site, uint64_t to, uint8_t value, uint64_t bytes, uint64_t variable)
    CU2HIP_SCALAR("fill");
void fill(uint32_t site, uint64_t to, uint8_t value, uint64_t bytes, uint64_t variable) {
  Access target = admit(site, to, 0, bytes, true, variable);
  if (wants(abi::Races, target))
    races::checkWrite(target, std::string(bytes, static_cast<char>(value)).data());
  if (wants(abi::Uninitialised, target))
    uninitialised::onFill(target.cell, bytes);
  std::memset(target.address, value, bytes);
}

} // namespace cu2hip::sim::checks
