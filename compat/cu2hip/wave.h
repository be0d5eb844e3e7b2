// CUDA's warp functions for `--warp native`, and for code that was written for AMD GPUs too: a warp
// is the hardware's wave, of 32 or 64 lanes, and masks have 64 bits.
// They take the types that those of warp.h take.
#pragma once

#include "warp.h"

#if defined(__NVCC__)

#define cu2hip_wave_shfl_sync __shfl_sync
#define cu2hip_wave_shfl_up_sync __shfl_up_sync
#define cu2hip_wave_shfl_down_sync __shfl_down_sync
#define cu2hip_wave_shfl_xor_sync __shfl_xor_sync
#define cu2hip_wave_shfl __shfl
#define cu2hip_wave_shfl_up __shfl_up
#define cu2hip_wave_shfl_down __shfl_down
#define cu2hip_wave_shfl_xor __shfl_xor
#define cu2hip_wave_ballot_sync __ballot_sync
#define cu2hip_wave_any_sync __any_sync
#define cu2hip_wave_all_sync __all_sync
#define cu2hip_wave_uni_sync __uni_sync
#define cu2hip_wave_ballot __ballot
#define cu2hip_wave_any __any
#define cu2hip_wave_all __all
#define cu2hip_wave_activemask __activemask
#define cu2hip_wave_syncwarp __syncwarp
#define cu2hip_wave_match_any_sync __match_any_sync
#define cu2hip_wave_match_all_sync __match_all_sync
#define cu2hip_wave_reduce_add_sync __reduce_add_sync
#define cu2hip_wave_reduce_min_sync __reduce_min_sync
#define cu2hip_wave_reduce_max_sync __reduce_max_sync
#define cu2hip_wave_reduce_and_sync __reduce_and_sync
#define cu2hip_wave_reduce_or_sync __reduce_or_sync
#define cu2hip_wave_reduce_xor_sync __reduce_xor_sync

#define CU2HIP_WAVE_IF(macro, name) cu2hip_wave_##name
#define cu2hip_wave_size() warpSize

#elif defined(__HIPCC__)

namespace cu2hip {
namespace lanes {

CU2HIP_LANE_FUNCTION int waveSize() { return isWave32() ? 32 : 64; }

/// The active lanes that `mask` names. CUDA's full mask, 32 ones, names them all.
template <class Mask> CU2HIP_LANE_FUNCTION unsigned long long members(Mask mask) {
  const unsigned low = static_cast<unsigned>(mask);
  return vote(true) & (sizeof(Mask) > 4 ? static_cast<unsigned long long>(mask)
                       : low == ~0u     ? ~0ull
                                        : low);
}

} // namespace lanes
} // namespace cu2hip

CU2HIP_LANE_FUNCTION void cu2hip_wave_syncwarp(unsigned long long = ~0ull) {
  cu2hip::lanes::synchronize();
}

CU2HIP_LANE_FUNCTION unsigned long long cu2hip_wave_ballot(int predicate) {
  return cu2hip::lanes::vote(predicate != 0);
}
CU2HIP_LANE_FUNCTION unsigned long long cu2hip_wave_activemask() { return cu2hip_wave_ballot(1); }
CU2HIP_LANE_FUNCTION int cu2hip_wave_any(int predicate) {
  return cu2hip_wave_ballot(predicate) != 0;
}
CU2HIP_LANE_FUNCTION int cu2hip_wave_all(int predicate) {
  return cu2hip_wave_ballot(!predicate) == 0;
}

template <class Mask>
CU2HIP_LANE_FUNCTION unsigned long long cu2hip_wave_ballot_sync(Mask mask, int predicate) {
  return cu2hip_wave_ballot(predicate) & cu2hip::lanes::members(mask);
}
template <class Mask> CU2HIP_LANE_FUNCTION int cu2hip_wave_any_sync(Mask mask, int predicate) {
  return cu2hip_wave_ballot_sync(mask, predicate) != 0;
}
template <class Mask> CU2HIP_LANE_FUNCTION int cu2hip_wave_all_sync(Mask mask, int predicate) {
  return cu2hip_wave_ballot_sync(mask, !predicate) == 0;
}
template <class Mask> CU2HIP_LANE_FUNCTION int cu2hip_wave_uni_sync(Mask mask, int predicate) {
  return cu2hip_wave_all_sync(mask, predicate) | cu2hip_wave_all_sync(mask, !predicate);
}

template <class Mask, class T>
CU2HIP_LANE_FUNCTION unsigned long long cu2hip_wave_match_any_sync(Mask mask, T value) {
  return cu2hip::lanes::peers(+value) & cu2hip::lanes::members(mask);
}
template <class Mask, class T>
CU2HIP_LANE_FUNCTION unsigned long long cu2hip_wave_match_all_sync(Mask mask, T value,
                                                                   int *predicate) {
  const unsigned long long members = cu2hip::lanes::members(mask);
  const bool isSame = cu2hip_wave_match_any_sync(mask, value) == members;
  *predicate = isSame;
  return isSame ? members : 0;
}

#define CU2HIP_SHUFFLE(name, Operand, kind)                                                        \
  template <class T, class Taken = decltype(cu2hip_shfl(*static_cast<T *>(nullptr), 0))>           \
  CU2HIP_LANE_FUNCTION Taken name(CU2HIP_MAYBE_UNSET T value, Operand operand,                     \
                                  int width = cu2hip::lanes::waveSize()) {                         \
    return cu2hip::lanes::kind<Taken>(value, operand & (cu2hip::lanes::waveSize() - 1), width);    \
  }                                                                                                \
  template <class Mask, class T,                                                                   \
            class Taken = decltype(cu2hip_shfl(*static_cast<T *>(nullptr), 0))>                    \
  CU2HIP_LANE_FUNCTION Taken name##_sync(Mask, CU2HIP_MAYBE_UNSET T value, Operand operand,        \
                                         int width = cu2hip::lanes::waveSize()) {                  \
    return name(value, operand, width);                                                            \
  }
CU2HIP_SHUFFLE(cu2hip_wave_shfl, int, indexed)
CU2HIP_SHUFFLE(cu2hip_wave_shfl_up, unsigned, below)
CU2HIP_SHUFFLE(cu2hip_wave_shfl_down, unsigned, above)
CU2HIP_SHUFFLE(cu2hip_wave_shfl_xor, int, across)
#undef CU2HIP_SHUFFLE

#define CU2HIP_REDUCTION(name, Operation)                                                          \
  template <class Mask, class T, class Taken = decltype(cu2hip_##name(0u, T()))>                   \
  CU2HIP_LANE_FUNCTION Taken cu2hip_wave_##name(Mask mask, T value) {                              \
    return cu2hip::lanes::reduce(cu2hip::lanes::members(mask), 0, static_cast<Taken>(value),       \
                                 cu2hip::lanes::Operation());                                      \
  }
CU2HIP_REDUCTION(reduce_add_sync, Add)
CU2HIP_REDUCTION(reduce_min_sync, Min)
CU2HIP_REDUCTION(reduce_max_sync, Max)
CU2HIP_REDUCTION(reduce_and_sync, And)
CU2HIP_REDUCTION(reduce_or_sync, Or)
CU2HIP_REDUCTION(reduce_xor_sync, Xor)
#undef CU2HIP_REDUCTION

namespace cu2hip {

/// The functions of warp.h, or those above.
template <bool isWave> struct Warp;

#define CU2HIP_WARP_FUNCTION(prefix, name)                                                         \
  template <class... Arguments>                                                                    \
  static CU2HIP_LANE_FUNCTION auto name(const Arguments &...arguments)                             \
      -> decltype(prefix##name(arguments...)) {                                                    \
    return prefix##name(arguments...);                                                             \
  }
#define CU2HIP_WARP_FUNCTIONS(prefix)                                                              \
  CU2HIP_WARP_FUNCTION(prefix, shfl_sync)                                                          \
  CU2HIP_WARP_FUNCTION(prefix, shfl_up_sync)                                                       \
  CU2HIP_WARP_FUNCTION(prefix, shfl_down_sync)                                                     \
  CU2HIP_WARP_FUNCTION(prefix, shfl_xor_sync)                                                      \
  CU2HIP_WARP_FUNCTION(prefix, shfl)                                                               \
  CU2HIP_WARP_FUNCTION(prefix, shfl_up)                                                            \
  CU2HIP_WARP_FUNCTION(prefix, shfl_down)                                                          \
  CU2HIP_WARP_FUNCTION(prefix, shfl_xor)                                                           \
  CU2HIP_WARP_FUNCTION(prefix, ballot_sync)                                                        \
  CU2HIP_WARP_FUNCTION(prefix, any_sync)                                                           \
  CU2HIP_WARP_FUNCTION(prefix, all_sync)                                                           \
  CU2HIP_WARP_FUNCTION(prefix, uni_sync)                                                           \
  CU2HIP_WARP_FUNCTION(prefix, ballot)                                                             \
  CU2HIP_WARP_FUNCTION(prefix, any)                                                                \
  CU2HIP_WARP_FUNCTION(prefix, all)                                                                \
  CU2HIP_WARP_FUNCTION(prefix, activemask)                                                         \
  CU2HIP_WARP_FUNCTION(prefix, syncwarp)                                                           \
  CU2HIP_WARP_FUNCTION(prefix, match_any_sync)                                                     \
  CU2HIP_WARP_FUNCTION(prefix, match_all_sync)                                                     \
  CU2HIP_WARP_FUNCTION(prefix, reduce_add_sync)                                                    \
  CU2HIP_WARP_FUNCTION(prefix, reduce_min_sync)                                                    \
  CU2HIP_WARP_FUNCTION(prefix, reduce_max_sync)                                                    \
  CU2HIP_WARP_FUNCTION(prefix, reduce_and_sync)                                                    \
  CU2HIP_WARP_FUNCTION(prefix, reduce_or_sync)                                                     \
  CU2HIP_WARP_FUNCTION(prefix, reduce_xor_sync)

template <> struct Warp<false> {
  static constexpr int size() { return cu2hip_warpSize; }
  CU2HIP_WARP_FUNCTIONS(cu2hip_)
};

template <> struct Warp<true> {
#if HIP_VERSION_MAJOR < 7
  static constexpr int size() { return warpSize; }
#else
  static CU2HIP_LANE_FUNCTION int size() { return lanes::waveSize(); }
#endif
  CU2HIP_WARP_FUNCTIONS(cu2hip_wave_)
};
#undef CU2HIP_WARP_FUNCTION
#undef CU2HIP_WARP_FUNCTIONS

/// A macro that is not defined expands to its own name.
constexpr bool isSwitchedOn(const char *macro, const char *value) {
  return __builtin_strcmp(macro, value) != 0 && __builtin_strcmp(value, "0") != 0;
}

} // namespace cu2hip

#define CU2HIP_TEXT_OF(...) #__VA_ARGS__
/// The warp function `name`: over the hardware's wave if the project's `macro` for AMD GPUs is on,
/// and over 32 lanes if it is not.
#define CU2HIP_WAVE_IF(macro, name)                                                                \
  ::cu2hip::Warp<::cu2hip::isSwitchedOn(#macro, CU2HIP_TEXT_OF(macro))>::name

#endif
