// What lanes of one hardware wave can do together, with lanes numbered across the whole wave.
// warp.h builds CUDA's 32-lane warps from this, and wave.h warps as wide as the hardware's.
#pragma once

#if defined(__HIPCC__) && !defined(__NVCC__)
#include "chip.h"

#include <hip/hip_runtime.h>

#define CU2HIP_LANE_FUNCTION __device__ inline __attribute__((always_inline))

// Lanes that only receive often pass a variable that they never set. Without this attribute the
// optimiser may conclude that those lanes cannot get there.
#if __has_attribute(maybe_undef)
#define CU2HIP_MAYBE_UNSET __attribute__((maybe_undef))
#else
#define CU2HIP_MAYBE_UNSET
#endif

namespace cu2hip {
namespace lanes {

/// Folded when code is generated. ROCm 7 has no constant for it.
CU2HIP_LANE_FUNCTION bool isWave32() { return __builtin_amdgcn_wavefrontsize() == 32; }

CU2HIP_LANE_FUNCTION int self() {
  const unsigned low = __builtin_amdgcn_mbcnt_lo(~0u, 0u);
  return static_cast<int>(isWave32() ? low : __builtin_amdgcn_mbcnt_hi(~0u, low));
}

/// The first lane of the caller's 32-lane warp.
CU2HIP_LANE_FUNCTION int warpStart() { return isWave32() ? 0 : self() & 32; }

/// The bits of a mask over the wave that belong to the caller's warp.
CU2HIP_LANE_FUNCTION unsigned inWarp(unsigned long long mask) {
  return static_cast<unsigned>(mask >> warpStart());
}

CU2HIP_LANE_FUNCTION unsigned long long vote(bool predicate) {
  return __builtin_amdgcn_ballot_w64(predicate);
}

/// Applies `move` to each 32 bits of `value`, of any type that can be copied as bytes.
template <class T, class Move>
CU2HIP_LANE_FUNCTION T eachWord(CU2HIP_MAYBE_UNSET T value, Move move) {
  int words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, static_cast<const void *>(&value), sizeof(T));
#pragma unroll
  for (int &word : words)
    word = move(word);
  __builtin_memcpy(static_cast<void *>(&value), words, sizeof(T));
  return value;
}

/// What `value` is in lane `source`.
template <class T> CU2HIP_LANE_FUNCTION T read(CU2HIP_MAYBE_UNSET T value, int source) {
  return eachWord(value, [=](int word) { return __builtin_amdgcn_ds_bpermute(source << 2, word); });
}

#if CU2HIP_CHIP_GENERATION
/// DPP's patterns, which move data within 16 lanes as part of another instruction.
enum Pattern {
  flipBit0 = 0xb1,
  flipBit1 = 0x4e,
  flipBit2 = 0x164, // From gfx10 on.
  flipBit3 = 0x128,
  mirror8 = 0x141,
  mirror16 = 0x140,
};

template <Pattern pattern> CU2HIP_LANE_FUNCTION int moved(int word) {
  return __builtin_amdgcn_update_dpp(0, word, pattern, 0xf, 0xf, true);
}

/// The word of the lane whose number differs in `bit`, which is a power of two below 32.
CU2HIP_LANE_FUNCTION int flipped(int word, int bit) {
  switch (bit) {
  case 1:
    return moved<flipBit0>(word);
  case 2:
    return moved<flipBit1>(word);
  case 8:
    return moved<flipBit3>(word);
#if CU2HIP_CHIP_GENERATION >= 10
  case 4:
    return moved<flipBit2>(word);
  default:
    return int(
        __builtin_amdgcn_permlanex16(0, unsigned(word), 0x76543210, 0xfedcba98, false, true));
#else
  case 4:
    return __builtin_amdgcn_ds_swizzle(word, 4 << 10 | 31);
  default:
    return __builtin_amdgcn_ds_swizzle(word, 16 << 10 | 31);
#endif
  }
}
#endif

// The four kinds of shuffle, within segments of `width` lanes.
template <class T>
CU2HIP_LANE_FUNCTION T indexed(CU2HIP_MAYBE_UNSET T value, int index, int width) {
  return read(value, (index & (width - 1)) + (isWave32() && width == 32 ? 0 : self() & -width));
}

template <class T>
CU2HIP_LANE_FUNCTION T below(CU2HIP_MAYBE_UNSET T value, unsigned delta, int width) {
  const int lane = self();
  const int step = static_cast<int>(delta);
  return read(value, (lane & (width - 1)) < step ? lane : lane - step);
}

template <class T>
CU2HIP_LANE_FUNCTION T above(CU2HIP_MAYBE_UNSET T value, unsigned delta, int width) {
  const int lane = self();
  const int step = static_cast<int>(delta);
  return read(value, (lane & (width - 1)) + step >= width ? lane : lane + step);
}

/// A butterfly may reach into an earlier segment, but not a later one.
template <class T> CU2HIP_LANE_FUNCTION T across(CU2HIP_MAYBE_UNSET T value, int bits, int width) {
#if CU2HIP_CHIP_GENERATION
  if (__builtin_constant_p(bits) && __builtin_constant_p(width) && bits < width && bits < 32 &&
      __builtin_popcount(unsigned(bits)) == 1)
    return eachWord(value, [=](int word) { return flipped(word, bits); });
#endif
  const int lane = self();
  const int source = lane ^ bits;
  return read(value, bits >= width && source >= ((lane + width) & -width) ? lane : source);
}

/// The active lanes whose `value` has the same bits as the caller's.
template <class T> CU2HIP_LANE_FUNCTION unsigned long long peers(T value) {
  int words[sizeof(T) / 4];
  __builtin_memcpy(words, &value, sizeof(T));
  unsigned long long result = 0;
  // All lanes take every turn, so no vote depends on where the compiler lets lanes rejoin.
  for (unsigned long long left = vote(true); left != 0;) {
    const int leader = __builtin_ctzll(left);
    bool isSame = true;
#pragma unroll
    for (int word : words)
      isSame &= word == static_cast<int>(__builtin_amdgcn_readlane(word, leader));
    const unsigned long long same = vote(isSame);
    result = isSame ? same : result;
    left &= ~same;
  }
  return result;
}

/// Every member of an aligned block of `size` lanes holds the block's result, so any member of the
/// neighbouring block can be read.
template <class Mask, class T, class Operation>
CU2HIP_LANE_FUNCTION T reduceStep(Mask members, int start, int size, T value,
                                  Operation &operation) {
  const int block = ((self() - start) ^ size) & -size;
  const unsigned others = static_cast<unsigned>((members >> block) & ((Mask(1) << size) - 1));
  const T other = read(value, start + block + (others ? __builtin_ctz(others) : 0));
  return others ? operation(value, other) : value;
}

/// Combines the values of `members`, a mask of active lanes whose bit 0 is lane `start`. Lanes may
/// give different masks.
template <class Mask, class T, class Operation>
CU2HIP_LANE_FUNCTION T reduce(Mask members, int start, T value, Operation operation) {
#pragma unroll
  for (int size = 1; size < static_cast<int>(8 * sizeof(Mask)); size *= 2)
    value = reduceStep(members, start, size, value, operation);
  return value;
}

/// Whether each warp of the wave is inactive, or has 32 active lanes for which `condition` holds.
CU2HIP_LANE_FUNCTION bool areWarpsWhole(bool condition) {
  const unsigned long long holds = vote(condition);
  const unsigned low = static_cast<unsigned>(holds), high = static_cast<unsigned>(holds >> 32);
  const bool holdsForAll = __builtin_constant_p(condition) ? condition : holds == vote(true);
  return isWave32() ? low == ~0u : holdsForAll && ((low + 1) | (high + 1)) <= 1;
}

/// Combines the 32-bit values of the active lanes of the caller's warp that `mask` names.
template <class T, class Operation>
CU2HIP_LANE_FUNCTION T reduceWarp(unsigned mask, T value, Operation operation) {
#if CU2HIP_CHIP_GENERATION
  // A butterfly needs every lane to pass values on. Whole-wave mode could wake those that have
  // exited, but Clang 21 and 22 crash on it under -g.
  if (__builtin_expect(areWarpsWhole(mask == ~0u), 1)) {
    value = operation(value, T(moved<flipBit0>(int(value))));
    value = operation(value, T(moved<flipBit1>(int(value))));
    value = operation(value, T(moved<mirror8>(int(value))));
    value = operation(value, T(moved<mirror16>(int(value))));
#if CU2HIP_CHIP_GENERATION >= 10
    return operation(value, T(__builtin_amdgcn_permlanex16(0, unsigned(value), 0, 0, false, true)));
#else
    return operation(value, T(flipped(int(value), 16)));
#endif
  }
#endif
  const unsigned members = inWarp(vote(true)) & mask;
#pragma unroll 1
  for (int size = 1; size < 32; size *= 2)
    value = reduceStep(members, warpStart(), size, value, operation);
  return value;
}

#define CU2HIP_OPERATION(Name, result)                                                             \
  struct Name {                                                                                    \
    template <class T> CU2HIP_LANE_FUNCTION T operator()(T a, T b) const { return result; }        \
  };
CU2HIP_OPERATION(Add, static_cast<T>(static_cast<unsigned>(a) + static_cast<unsigned>(b)))
CU2HIP_OPERATION(Min, b < a ? b : a)
CU2HIP_OPERATION(Max, a < b ? b : a)
CU2HIP_OPERATION(And, (a & b))
CU2HIP_OPERATION(Or, a | b)
CU2HIP_OPERATION(Xor, a ^ b)
#undef CU2HIP_OPERATION

/// The lanes already run in step. This keeps the compiler from moving memory accesses across it.
CU2HIP_LANE_FUNCTION void synchronize() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

} // namespace lanes
} // namespace cu2hip
#endif
