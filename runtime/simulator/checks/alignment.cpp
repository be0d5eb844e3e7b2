// Addresses that are less aligned than their type. An NVIDIA GPU stops at one. An AMD GPU goes on,
// and for shared memory and atomics may use another address.
#include "checkers.h"

namespace cu2hip::sim::checks {

void alignment::check(const Lane &lane, uint32_t site, uint64_t address, uint64_t bits,
                      bool writes) {
  uint64_t unit = uint64_t{1} << (bits >> abi::AlignmentShift & 63);
  if (address % unit == 0 || !isNewFault("misaligned", locationOf(lane, site)))
    return;
  reportLane(lane, site,
             format("a %s of %u bytes is not aligned to %lu", writes ? "write" : "read",
                    static_cast<uint32_t>(bits), unit),
             "misaligned", describeAddress(pointerAt(address), &lane.block()));
}

} // namespace cu2hip::sim::checks
