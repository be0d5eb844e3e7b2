// A _sync function whose mask leaves out the lane that calls it. cu2hip/warp.h makes the test.
#include "checkers.h"

namespace cu2hip::sim::checks {

void badMask(uint32_t site, uint32_t mask) CU2HIP_WAVE("hook.bad_mask");
void badMask(uint32_t site, uint32_t mask) {
  const Lane &lane = *currentLane;
  if ((enabled & abi::Masks) && isNewFault("bad-mask", locationOf(lane, site)))
    reportLane(lane, site,
               format("lane %u calls a warp function whose mask, 0x%08x, leaves it out",
                      lane.laneId % 32, mask),
               "bad-mask", "");
}

} // namespace cu2hip::sim::checks
