// Accesses outside the memory that a kernel may use. They stop the program, as on a GPU.
#include "checkers.h"

namespace cu2hip::sim::checks {
namespace {

[[noreturn]] void badAccess(uint32_t site, const char *fault, const char *space, uint64_t bytes,
                            bool writes, const std::string &detail) {
  stopLane(*currentLane, site, Stop::Fault,
           format("invalid %s of %lu byte%s of %s memory", writes ? "write" : "read", bytes,
                  bytes == 1 ? "" : "s", space),
           fault, detail);
}

} // namespace

const Region *checkBounds(uint32_t site, uint64_t address, uint64_t bytes, bool writes,
                          uint64_t variable) {
  Lane &lane = *currentLane;
  Block &block = lane.block();
  const AddressSpace &memory = block.grid->machine.memory;
  if (bytes == 0)
    return nullptr;
  if (block.lastChecked.holds(address, bytes) && (!variable || variable == block.lastChecked.start))
    return &block.lastChecked;
  if (const Region *home = variable ? memory.find(variable) : nullptr) {
    if (!home->holds(address, bytes))
      badAccess(site, "out-of-bounds", "global", bytes, writes,
                describeOffset(static_cast<int64_t>(address - variable), home->size,
                               describeRegion(*home)));
    return &(block.lastChecked = *home);
  }
  if (block.ownsShared(address)) {
    auto offset = static_cast<uint32_t>(address);
    if (!Extent{0, block.sharedSizes[offset >> abi::sharedSlotBits]}.holds(
            offset % (1U << abi::sharedSlotBits), bytes))
      badAccess(site, "out-of-bounds", "shared", bytes, writes, block.describeShared(offset));
    return nullptr;
  }
  if (lane.isPrivate(address, bytes) || block.grid->isDispatchData(address, bytes))
    return nullptr;
  if (const Region *region = memory.find(address); region && region->holds(address, bytes))
    return AddressSpace::inArena(address) ? region : &(block.lastChecked = *region);
  if (Block::isSharedAperture(address))
    badAccess(site, "use-after-free", "shared", bytes, writes,
              "the address is in the shared memory of another block, which lasts only as long as "
              "that block");
  AddressSpace::Diagnosis diagnosis = memory.diagnose(address);
  badAccess(site, diagnosis.fault, "global", bytes, writes, diagnosis.detail);
}

void checkPeerAccess(const Access &access, bool writes) {
  if (isDeviceOnly(access.cell) && !(owners[access.cell] & watched->reach))
    badAccess(access.site, "peer-access", "global", access.bytes, writes,
              format("%s\n  it is on another device, to which device %d has no peer access",
                     describeAddress(access.address, nullptr).c_str(), watched->device));
}

/// Called when the inline check cannot vouch for an access. `variable` is the start of the global
/// variable that the address was derived from, if that is known.
char *check(uint32_t site, uint64_t address, uint64_t bytes, bool writes, uint64_t variable)
    CU2HIP_SCALAR("check");
char *check(uint32_t site, uint64_t address, uint64_t bytes, bool writes, uint64_t variable) {
  checkBounds(site, address, bytes, writes, variable);
  return currentLane->block().resolve(address);
}

void localOverrun(uint32_t site, int64_t offset, uint64_t bytes, bool writes, uint64_t size)
    CU2HIP_SCALAR("local_overrun");
void localOverrun(uint32_t site, int64_t offset, uint64_t bytes, bool writes, uint64_t size) {
  badAccess(site, "out-of-bounds", "local", bytes, writes,
            describeOffset(offset, size, format("a %lu-byte variable of this thread", size)));
}

} // namespace cu2hip::sim::checks
