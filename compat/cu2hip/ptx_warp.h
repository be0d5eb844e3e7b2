// PTX's instructions and registers for a warp, which has 32 lanes on every wave.
#pragma once

#include "ptx_core.h"
#include "warp.h"

#ifdef CU2HIP_PTX

namespace cu2hip {
namespace ptx {

CU2HIP_PTX Reg<uint32_t> laneid() { return cu2hip_lane_id(); }
/// The warp's number in its block.
CU2HIP_PTX Reg<uint32_t> warpid() { return detail::threadInBlock() / 32; }
CU2HIP_PTX Reg<uint32_t> lanemask_eq() { return 1U << cu2hip_lane_id(); }
CU2HIP_PTX Reg<uint32_t> lanemask_lt() { return lanemask_eq().value - 1; }
CU2HIP_PTX Reg<uint32_t> lanemask_le() { return lanemask_eq().value * 2 - 1; }
CU2HIP_PTX Reg<uint32_t> lanemask_ge() { return ~lanemask_lt().value; }
CU2HIP_PTX Reg<uint32_t> lanemask_gt() { return ~lanemask_le().value; }
CU2HIP_PTX Reg<uint32_t> activemask() { return cu2hip_activemask(); }

CU2HIP_PTX void bar_warp_sync(Reg<uint32_t> mask) { cu2hip_syncwarp(mask.value); }

namespace detail {
/// The width of the segments, if `bounds` is a constant as CUDA's own shuffles give it; or 0.
CU2HIP_PTX int constantWidth(int bounds, int bound) {
  const int width = 32 - (bounds >> 8 & 31);
  return __builtin_constant_p(bounds) && (bounds & 31) == bound && (width & (width - 1)) == 0
             ? width
             : 0;
}
} // namespace detail

// `bounds` has the last lane of a segment in its low bits, and from bit 8 the mask of the lane
// bits that number the segment. A lane whose source is out of bounds reads itself.
#define CU2HIP_SHUFFLE(name, function, usualBound, sourceLane, isWithin)                           \
  CU2HIP_PTX Flagged<uint32_t> name(Reg<uint32_t> a, Reg<int32_t> b, Reg<int32_t> bounds,          \
                                    Reg<uint32_t> mask = ~0U) {                                    \
    const int lane = laneid(), operand = b.value & 31, segment = bounds.value >> 8 & 31;           \
    const int source = sourceLane, bound = (lane & segment) | (bounds.value & 31 & ~segment);      \
    const bool isValid = source isWithin bound;                                                    \
    if (const int width = detail::constantWidth(bounds.value, usualBound))                         \
      return {function(mask.value, a.value, operand, width), isValid};                             \
    return {cu2hip_shfl_sync(mask.value, a.value, isValid ? source : lane), isValid};              \
  }
CU2HIP_SHUFFLE(shfl_up, cu2hip_shfl_up_sync, 0, lane - operand, >=)
CU2HIP_SHUFFLE(shfl_down, cu2hip_shfl_down_sync, 31, lane + operand, <=)
CU2HIP_SHUFFLE(shfl_bfly, cu2hip_shfl_xor_sync, 31, lane ^ operand, <=)
CU2HIP_SHUFFLE(shfl_idx, cu2hip_shfl_sync, 31, (lane & segment) | (operand & ~segment), <=)
#undef CU2HIP_SHUFFLE

#define CU2HIP_VOTE(name, Result)                                                                  \
  CU2HIP_PTX Reg<Result> vote_##name(Reg<bool> a, Reg<uint32_t> mask = ~0U) {                      \
    return cu2hip_##name##_sync(mask.value, a.value);                                              \
  }
CU2HIP_VOTE(all, bool)
CU2HIP_VOTE(any, bool)
CU2HIP_VOTE(uni, bool)
CU2HIP_VOTE(ballot, uint32_t)
#undef CU2HIP_VOTE

template <class T> CU2HIP_PTX Reg<uint32_t> match_any(Reg<T> a, Reg<uint32_t> mask) {
  return cu2hip_match_any_sync(mask.value, a.value);
}
template <class T> CU2HIP_PTX Flagged<uint32_t> match_all(Reg<T> a, Reg<uint32_t> mask) {
  int isSame = 0;
  const uint32_t lanes = cu2hip_match_all_sync(mask.value, a.value, &isSame);
  return {lanes, isSame != 0};
}

#define CU2HIP_REDUCE(name, function)                                                              \
  template <class T> CU2HIP_PTX Reg<T> name(Reg<T> a, Reg<uint32_t> mask) {                        \
    return function(mask.value, a.value);                                                          \
  }
CU2HIP_REDUCE(redux_add, cu2hip_reduce_add_sync)
CU2HIP_REDUCE(redux_min, cu2hip_reduce_min_sync)
CU2HIP_REDUCE(redux_max, cu2hip_reduce_max_sync)
CU2HIP_REDUCE(redux_and, cu2hip_reduce_and_sync)
CU2HIP_REDUCE(redux_or, cu2hip_reduce_or_sync)
CU2HIP_REDUCE(redux_xor, cu2hip_reduce_xor_sync)
#undef CU2HIP_REDUCE

} // namespace ptx
} // namespace cu2hip

#endif
