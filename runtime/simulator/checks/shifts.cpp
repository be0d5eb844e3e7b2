// What device code calls when a shift by the word's width or more has changed a result.
#include "../engine/machine.h"

namespace cu2hip::sim::device {

void wideShift(uint32_t site, uint64_t count, uint32_t width) CU2HIP_SCALAR("wide_shift");
void wideShift(uint32_t site, uint64_t count, uint32_t width) {
  stopLane(*currentLane, site, Stop::Fault,
           format("a %u-bit word is shifted by %lu, and the result is used", width, count),
           "wide-shift",
           format("an NVIDIA GPU shifts every bit out, and an AMD GPU shifts by %lu; write the "
                  "count as CU2HIP_CLAMPED(n), from cu2hip/shifts.h",
                  count % width));
}

} // namespace cu2hip::sim::device
