// What lanes of one hardware wave can do together, with lanes numbered across the whole wave.
// warp.h builds CUDA's 32-lane warps from this, and wave.h warps as wide as the hardware's.
#pragma once

#if defined(__HIPCC__) && !defined(__NVCC__)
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

/// What `value` is in lane `source`, for any type that can be copied as bytes.
template <class T> CU2HIP_LANE_FUNCTION T read(CU2HIP_MAYBE_UNSET T value, int source) {
  int words[(sizeof(T) + 3) / 4] = {};
  __builtin_memcpy(words, static_cast<const void *>(&value), sizeof(T));
#pragma unroll
  for (int &word : words)
    word = __builtin_amdgcn_ds_bpermute(source << 2, word);
  __builtin_memcpy(static_cast<void *>(&value), words, sizeof(T));
  return value;
}

// The lane that each kind of shuffle reads, within segments of `width` lanes.
CU2HIP_LANE_FUNCTION int indexed(int index, int width) {
  return (index & (width - 1)) + (self() & ~(width - 1));
}

CU2HIP_LANE_FUNCTION int below(unsigned delta, int width) {
  const int lane = self();
  const int source = lane - static_cast<int>(delta);
  return source < (lane & ~(width - 1)) ? lane : source;
}

CU2HIP_LANE_FUNCTION int above(unsigned delta, int width) {
  const int lane = self();
  const int step = static_cast<int>(delta);
  return (lane & (width - 1)) + step >= width ? lane : lane + step;
}

/// A butterfly may reach into an earlier segment, but not a later one.
CU2HIP_LANE_FUNCTION int across(int bits, int width) {
  const int lane = self();
  const int source = lane ^ bits;
  return source >= ((lane + width) & ~(width - 1)) ? lane : source;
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

/// Combines the values of `members`, a mask of active lanes whose bit 0 is lane `start`. Lanes may
/// give different masks. After each step, every member of an aligned block holds the block's
/// result, so the next step can read any member of the neighbouring block.
template <class Mask, class T, class Operation>
CU2HIP_LANE_FUNCTION T reduce(Mask members, int start, T value, Operation operation) {
  const int lane = self() - start;
#pragma unroll
  for (int size = 1; size < static_cast<int>(8 * sizeof(Mask)); size *= 2) {
    const int block = (lane ^ size) & ~(size - 1);
    const unsigned others = static_cast<unsigned>((members >> block) & ((Mask(1) << size) - 1));
    const T other = read(value, start + block + (others ? __builtin_ctz(others) : 0));
    value = others ? operation(value, other) : value;
  }
  return value;
}

struct Add {
  template <class T> CU2HIP_LANE_FUNCTION T operator()(T a, T b) const {
    return static_cast<T>(static_cast<unsigned>(a) + static_cast<unsigned>(b)); // It may wrap.
  }
};
struct Min {
  template <class T> CU2HIP_LANE_FUNCTION T operator()(T a, T b) const { return b < a ? b : a; }
};
struct Max {
  template <class T> CU2HIP_LANE_FUNCTION T operator()(T a, T b) const { return a < b ? b : a; }
};
struct And {
  template <class T> CU2HIP_LANE_FUNCTION T operator()(T a, T b) const { return a & b; }
};
struct Or {
  template <class T> CU2HIP_LANE_FUNCTION T operator()(T a, T b) const { return a | b; }
};
struct Xor {
  template <class T> CU2HIP_LANE_FUNCTION T operator()(T a, T b) const { return a ^ b; }
};

/// The lanes already run in step. This keeps the compiler from moving memory accesses across it.
CU2HIP_LANE_FUNCTION void synchronize() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "wavefront");
  __builtin_amdgcn_wave_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "wavefront");
}

} // namespace lanes
} // namespace cu2hip
#endif
