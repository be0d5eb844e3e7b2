// A _sync function whose mask leaves out the lane that calls it. cu2hip/warp.h makes the test.
#include "checkers.h"

namespace cu2hip::sim::checks {

void badMask(Wave &wave) CU2HIP_WAVE("hook.bad_mask");
void badMask(Wave &wave) {
  const Lane &lane = wave.firstActive();
  if ((enabled & abi::Masks) && isNewFault("bad-mask", locationOf(lane, wave.site())))
    reportLane(lane, wave.site(),
               format("lane %lu calls a warp function whose mask, 0x%08lx, leaves it out",
                      lane.laneId % 32, wave.scalar(0)),
               "bad-mask", "");
}

} // namespace cu2hip::sim::checks
