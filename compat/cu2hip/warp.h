// CUDA's warp functions, with 32-lane warps on every AMD GPU: a 64-lane wave acts as two warps.
// The names are global, so that a project's own overloads can join them, as they do in CUDA.
#pragma once

#if defined(__NVCC__)

#define cu2hip_warpSize warpSize
#define cu2hip_shfl_sync __shfl_sync
#define cu2hip_shfl_up_sync __shfl_up_sync
#define cu2hip_shfl_down_sync __shfl_down_sync
#define cu2hip_shfl_xor_sync __shfl_xor_sync
#define cu2hip_shfl __shfl
#define cu2hip_shfl_up __shfl_up
#define cu2hip_shfl_down __shfl_down
#define cu2hip_shfl_xor __shfl_xor
#define cu2hip_ballot_sync __ballot_sync
#define cu2hip_any_sync __any_sync
#define cu2hip_all_sync __all_sync
#define cu2hip_uni_sync __uni_sync
#define cu2hip_ballot __ballot
#define cu2hip_any __any
#define cu2hip_all __all
#define cu2hip_activemask __activemask
#define cu2hip_syncwarp __syncwarp
#define cu2hip_match_any_sync __match_any_sync
#define cu2hip_match_all_sync __match_all_sync
#define cu2hip_reduce_add_sync __reduce_add_sync
#define cu2hip_reduce_min_sync __reduce_min_sync
#define cu2hip_reduce_max_sync __reduce_max_sync
#define cu2hip_reduce_and_sync __reduce_and_sync
#define cu2hip_reduce_or_sync __reduce_or_sync
#define cu2hip_reduce_xor_sync __reduce_xor_sync

__device__ inline void cu2hip_lockstep() {}

__device__ inline unsigned cu2hip_lane_id() {
  unsigned lane;
  asm("mov.u32 %0, %%laneid;" : "=r"(lane));
  return lane;
}

#elif defined(__HIPCC__)
#include "detail/lanes.h"

#include <type_traits>

constexpr int cu2hip_warpSize = 32;

/// The caller's place in its warp, from 0 to 31.
CU2HIP_LANE_FUNCTION unsigned cu2hip_lane_id() {
  return static_cast<unsigned>(cu2hip::lanes::self() & 31);
}

// The simulator reports a caller that its own mask leaves out. A GPU runs no such test.
#ifdef CU2HIP_ON_BAD_MASK
#define CU2HIP_CHECK_MASK(mask)                                                                    \
  (~(mask) >> cu2hip_lane_id() & 1 ? CU2HIP_ON_BAD_MASK(mask) : void())
#else
#define CU2HIP_CHECK_MASK(mask) (void)(mask)
#endif

CU2HIP_LANE_FUNCTION void cu2hip_syncwarp(unsigned mask = 0xffffffffu) {
  CU2HIP_CHECK_MASK(mask);
  cu2hip::lanes::synchronize();
}

/// For code that counts on lanes being in step, whichever of them are active here.
CU2HIP_LANE_FUNCTION void cu2hip_lockstep() { cu2hip::lanes::synchronize(); }

// Votes. Lanes that have exited take no part, as in CUDA.

CU2HIP_LANE_FUNCTION unsigned cu2hip_ballot(int predicate) {
  return cu2hip::lanes::inWarp(cu2hip::lanes::vote(predicate != 0));
}
CU2HIP_LANE_FUNCTION unsigned cu2hip_activemask() { return cu2hip_ballot(1); }
CU2HIP_LANE_FUNCTION int cu2hip_any(int predicate) { return cu2hip_ballot(predicate) != 0; }
CU2HIP_LANE_FUNCTION int cu2hip_all(int predicate) { return cu2hip_ballot(!predicate) == 0; }

CU2HIP_LANE_FUNCTION unsigned cu2hip_ballot_sync(unsigned mask, int predicate) {
  CU2HIP_CHECK_MASK(mask);
  return cu2hip_ballot(predicate) & mask;
}
CU2HIP_LANE_FUNCTION int cu2hip_any_sync(unsigned mask, int predicate) {
  return cu2hip_ballot_sync(mask, predicate) != 0;
}
CU2HIP_LANE_FUNCTION int cu2hip_all_sync(unsigned mask, int predicate) {
  return cu2hip_ballot_sync(mask, !predicate) == 0;
}
CU2HIP_LANE_FUNCTION int cu2hip_uni_sync(unsigned mask, int predicate) {
  return cu2hip_all_sync(mask, predicate) | cu2hip_all_sync(mask, !predicate);
}

// The types that matches and shuffles take. They are overloads, not templates, so that other
// arguments convert as they do in CUDA: a short becomes an int.
#define CU2HIP_FOR_EACH_NUMBER(define)                                                             \
  define(int) define(unsigned) define(long) define(unsigned long) define(long long)                \
      define(unsigned long long) define(float) define(double)

#define CU2HIP_MATCHES(T)                                                                          \
  CU2HIP_LANE_FUNCTION unsigned cu2hip_match_any_sync(unsigned mask, T value) {                    \
    CU2HIP_CHECK_MASK(mask);                                                                       \
    return cu2hip::lanes::inWarp(cu2hip::lanes::peers(value)) & mask;                              \
  }                                                                                                \
  CU2HIP_LANE_FUNCTION unsigned cu2hip_match_all_sync(unsigned mask, T value, int *predicate) {    \
    const unsigned members = cu2hip_activemask() & mask;                                           \
    const bool isSame = cu2hip_match_any_sync(mask, value) == members;                             \
    *predicate = isSame;                                                                           \
    return isSame ? members : 0;                                                                   \
  }
CU2HIP_FOR_EACH_NUMBER(CU2HIP_MATCHES)

// A shuffle needs no mask: what a lane outside it holds is undefined in CUDA. NVIDIA's hardware
// takes the low five bits of the operand. Only code with an arm for AMD GPUs gives a width of 64.
#define CU2HIP_SHUFFLE(head, T, name, Operand, kind)                                               \
  head CU2HIP_LANE_FUNCTION T name(CU2HIP_MAYBE_UNSET T value, Operand operand, int width = 32) {  \
    return cu2hip::lanes::kind(value, operand & (31 | (width - 1)), width);                        \
  }                                                                                                \
  head CU2HIP_LANE_FUNCTION T name##_sync(unsigned mask, CU2HIP_MAYBE_UNSET T value,               \
                                          Operand operand, int width = 32) {                       \
    if (width <= 32)                                                                               \
      CU2HIP_CHECK_MASK(mask);                                                                     \
    return cu2hip::lanes::kind(value, operand & (31 | (width - 1)), width);                        \
  }                                                                                                \
  /* Or the project's own overload with a mask of 64 bits would be as good a match. */             \
  template <class Mask, int called = 0, std::enable_if_t<sizeof(Mask) == 8, int> = 0>              \
  CU2HIP_LANE_FUNCTION T name##_sync(Mask mask, CU2HIP_MAYBE_UNSET T value, Operand operand,       \
                                     int width = 32) {                                             \
    return name##_sync(static_cast<unsigned>(mask), value, operand, width);                        \
  }
#define CU2HIP_SHUFFLES(head, T)                                                                   \
  CU2HIP_SHUFFLE(head, T, cu2hip_shfl, int, indexed)                                               \
  CU2HIP_SHUFFLE(head, T, cu2hip_shfl_up, unsigned, below)                                         \
  CU2HIP_SHUFFLE(head, T, cu2hip_shfl_down, unsigned, above)                                       \
  CU2HIP_SHUFFLE(head, T, cu2hip_shfl_xor, int, across)
#define CU2HIP_NUMBER_SHUFFLES(T) CU2HIP_SHUFFLES(, T)
CU2HIP_FOR_EACH_NUMBER(CU2HIP_NUMBER_SHUFFLES)

// The 16-bit types' headers are slow to parse, so their overloads wait until they are called.
struct __half;
struct __half2;
struct __hip_bfloat16;
struct __hip_bfloat162;

namespace cu2hip {
namespace lanes {
template <class T> struct Deferred {
  template <int> struct Until {
    using Type = T;
  };
};
} // namespace lanes
} // namespace cu2hip

#define CU2HIP_DEFERRED_SHUFFLES(T)                                                                \
  CU2HIP_SHUFFLES(template <int called = 0>,                                                       \
                  typename cu2hip::lanes::Deferred<T>::Until<called>::Type)
CU2HIP_DEFERRED_SHUFFLES(__half)
CU2HIP_DEFERRED_SHUFFLES(__half2)
CU2HIP_DEFERRED_SHUFFLES(__hip_bfloat16)
CU2HIP_DEFERRED_SHUFFLES(__hip_bfloat162)

#define CU2HIP_REDUCTION(T, name, Operation)                                                       \
  CU2HIP_LANE_FUNCTION T name(unsigned mask, T value) {                                            \
    CU2HIP_CHECK_MASK(mask);                                                                       \
    return cu2hip::lanes::reduceWarp(mask, value, cu2hip::lanes::Operation());                     \
  }
CU2HIP_REDUCTION(int, cu2hip_reduce_add_sync, Add)
CU2HIP_REDUCTION(int, cu2hip_reduce_min_sync, Min)
CU2HIP_REDUCTION(int, cu2hip_reduce_max_sync, Max)
CU2HIP_REDUCTION(unsigned, cu2hip_reduce_add_sync, Add)
CU2HIP_REDUCTION(unsigned, cu2hip_reduce_min_sync, Min)
CU2HIP_REDUCTION(unsigned, cu2hip_reduce_max_sync, Max)
CU2HIP_REDUCTION(unsigned, cu2hip_reduce_and_sync, And)
CU2HIP_REDUCTION(unsigned, cu2hip_reduce_or_sync, Or)
CU2HIP_REDUCTION(unsigned, cu2hip_reduce_xor_sync, Xor)

#undef CU2HIP_CHECK_MASK
#undef CU2HIP_FOR_EACH_NUMBER
#undef CU2HIP_MATCHES
#undef CU2HIP_SHUFFLE
#undef CU2HIP_SHUFFLES
#undef CU2HIP_NUMBER_SHUFFLES
#undef CU2HIP_DEFERRED_SHUFFLES
#undef CU2HIP_REDUCTION

#endif
