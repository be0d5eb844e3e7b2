// Tiles on the MFMA instructions of gfx908 and later, where two warps share a wave.
//
// Only the forms with sixteen blocks of 4 x 4 keep the warps apart: a block is four lanes, and can
// take its A from another block of its own warp. So neither warp's values reach the other's sums.
//
// An MFMA writes the registers of all 64 lanes, active or not, and those of a warp that is
// elsewhere may hold any of its variables. A warp that comes alone therefore multiplies with
// shuffles.
#pragma once

#include "elements.h"

#if defined(__HIPCC__) && !defined(__NVCC__) && CU2HIP_CHIP_HAS_MATRIX_CORES &&                    \
    CU2HIP_CHIP_GENERATION == 9
#define CU2HIP_MATRIX_CORES 1

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++17-extensions"

namespace cu2hip {
namespace matrix {

constexpr bool coresTake(Element type) { return type <= tf32 || type == s8 || type == u8; }

CU2HIP_LANE_FUNCTION unsigned threadsInBlock() { return blockDim.x * blockDim.y * blockDim.z; }

CU2HIP_LANE_FUNCTION bool waveHasTwoWarps() {
  const unsigned thread = threadIdx.x + blockDim.x * (threadIdx.y + blockDim.y * threadIdx.z);
  return (thread & ~63u) + 32 < threadsInBlock();
}

/// To be cheap, it also fails for the last of an odd number of warps.
CU2HIP_LANE_FUNCTION bool holdsInWholeWave(bool condition) {
  return unsigned(__builtin_popcountll(lanes::vote(condition))) >=
         __builtin_elementwise_min(threadsInBlock(), 64u);
}

/// In each half, twice the least magnitude that is not zero, less two.
template <int count> CU2HIP_LANE_FUNCTION Vector<uint16_t, 2> leastOf(Words<count> words) {
  using Pair = Vector<uint16_t, 2>;
  // The compiler would make two instructions of a multiply-add by a two that it can see.
  const Pair two = bitCast<Pair>(__builtin_amdgcn_lerp(0x00020002, 0x00020002, 0));
  Pair least = 0xffff;
#pragma unroll
  for (int index = 0; index < count; ++index)
    least = __builtin_elementwise_min(least, bitCast<Pair>(uint32_t(words[index])) * two - 2);
  return least;
}

/// Whether the chip would take one of the lane's factors for zero, or might take a product so.
template <Element type, class A, class B>
CU2HIP_LANE_FUNCTION bool wouldFlush([[maybe_unused]] A a, [[maybe_unused]] B b) {
#if !CU2HIP_CHIP_KEEPS_MATRIX_SUBNORMALS && !defined(CU2HIP_FLUSH_MATRIX_SUBNORMALS)
  if constexpr (type == f16 || type == bf16) {
    constexpr uint16_t leastSafe = type == f16 ? 0x0400 : (127 - 56) << 7;
    const auto least = __builtin_elementwise_min(leastOf(a), leastOf(b));
    return (least.x < least.y ? least.x : least.y) < 2 * leastSafe - 2;
  }
#endif
  return false;
}

/// Of one instruction's A or B, in one lane.
template <Element type>
constexpr int wordsInStep = type == f16 || (type == bf16 && CU2HIP_CHIP_HAS_WIDE_MFMA) ? 2 : 1;

/// Each `sharers` blocks in a row take A from number `source` among them.
template <Element type, int sharers, int source>
CU2HIP_LANE_FUNCTION Sums<type, 4> mfma(Words<wordsInStep<type>> a, Words<wordsInStep<type>> b,
                                        Sums<type, 4> c) {
#define CU2HIP_MFMA(name, a, b)                                                                    \
  __builtin_amdgcn_mfma_##name(a, b, c, __builtin_ctz(sharers), source, 0)
  using Halves = Vector<_Float16, 4>;
  using Shorts = Vector<short, 2 * wordsInStep<bf16>>;
  if constexpr (type == f16)
    return CU2HIP_MFMA(f32_4x4x4f16, bitCast<Halves>(a), bitCast<Halves>(b));
  else if constexpr (type == bf16)
#if CU2HIP_CHIP_HAS_WIDE_MFMA
    return CU2HIP_MFMA(f32_4x4x4bf16_1k, bitCast<Shorts>(a), bitCast<Shorts>(b));
#else
    return CU2HIP_MFMA(f32_4x4x2bf16, bitCast<Shorts>(a), bitCast<Shorts>(b));
#endif
  else if constexpr (type == tf32)
    return CU2HIP_MFMA(f32_4x4x1f32, valueAt<tf32>(a[0], 0), valueAt<tf32>(b[0], 0));
  else
    return CU2HIP_MFMA(i32_4x4x4i8, static_cast<int>(a[0]), static_cast<int>(b[0]));
#undef CU2HIP_MFMA
}

/// A tile with 8 or 16 columns, and `depth` words along k. A lane has a whole column of B, and sums
/// of that column in groups of four rows. The blocks that have sums of a row share its words of A.
template <int m, int n, int depth> struct OnCores {
  static constexpr int sharers = n / 4, groups = m * n / 128, share = depth / sharers;
  static constexpr int aWords = groups * share, bWords = depth, sums = 4 * groups;

  static CU2HIP_LANE_FUNCTION Place placeInA(unsigned lane, unsigned index) {
    return {placeOfSum(lane, index / share * 4).line + lane % 4,
            lane % n / 4 * share + index % share};
  }
  static CU2HIP_LANE_FUNCTION Place placeInB(unsigned lane, unsigned index) {
    return {lane % n, index};
  }
  static CU2HIP_LANE_FUNCTION Place placeOfSum(unsigned lane, unsigned index) {
    return {lane / n * sums + index, lane % n};
  }

  template <Element A, Element B>
  static CU2HIP_LANE_FUNCTION Sums<A, sums> multiply(Words<aWords> a, Words<bWords> b,
                                                     Sums<A, sums> c) {
    return multiply<A, B>(a, b, c, wouldFlush<A>(a, b));
  }

  /// For a caller that has asked wouldFlush of the same factors, in any lanes of the warp.
  template <Element A, Element B>
  static CU2HIP_LANE_FUNCTION Sums<A, sums> multiply(Words<aWords> a, Words<bWords> b,
                                                     Sums<A, sums> c, bool flushes) {
    // With an `else`, the compiler keeps the old sums beside the new.
    if (__builtin_expect(holdsInWholeWave(!flushes), 1))
      c = byMfma<A, B>(a, b, c);
    if (__builtin_expect(!holdsInWholeWave(!flushes), 0))
      c = multiplyWithCare<A, B>(a, b, c, waveHasTwoWarps());
    return c;
  }

  template <Element A, Element B>
  static CU2HIP_LANE_FUNCTION Sums<A, sums> byMfma(Words<aWords> a, Words<bWords> b,
                                                   Sums<A, sums> c) {
    // The bytes of the instruction have a sign. Flipping a byte's top bit adds -128 to it.
    constexpr uint32_t least = 0x80808080;
    if constexpr (A == u8)
      return byMfma<s8, B>(a ^ least, b, c) - byMfma<s8, B>(least, b, 0);
    else if constexpr (B == u8)
      return byMfma<A, s8>(a, b ^ least, c) - byMfma<A, s8>(a, least, 0);
    else
      return addShares<A>(a, b, c, std::make_integer_sequence<int, sharers>());
  }

private:
  template <Element type, int... sources>
  static CU2HIP_LANE_FUNCTION Sums<type, sums> addShares(Words<aWords> a, Words<bWords> b,
                                                         Sums<type, sums> c,
                                                         std::integer_sequence<int, sources...>) {
    ((c = addShare<type, sources>(a, partOf<share>(b, sources * share), c)), ...);
    return c;
  }

  template <Element type, int source>
  static CU2HIP_LANE_FUNCTION Sums<type, sums> addShare(Words<aWords> a, Words<share> b,
                                                        Sums<type, sums> c) {
    constexpr int step = wordsInStep<type>;
#pragma unroll
    for (int word = 0; word < share; word += step)
#pragma unroll
      for (int group = 0; group < groups; ++group)
        setPart<4>(c, 4 * group,
                   mfma<type, sharers, source>(partOf<step>(a, group * share + word),
                                               partOf<step>(b, word), partOf<4>(c, 4 * group)));
    return c;
  }

  /// A loop, so that it takes few registers from the kernels that may call it.
  template <Element A, Element B>
  static CU2HIP_LANE_FUNCTION Sums<A, sums> byShuffles(Words<aWords> a, Words<bWords> b,
                                                       Sums<A, sums> c) {
#pragma unroll 1
    for (int source = 0; source < n; source += 4) {
#pragma unroll 1
      for (int word = 0; word < share; ++word) {
        const uint32_t right = b[source / 4 * share + word];
#pragma unroll
        for (int index = 0; index < sums; ++index) {
          const uint32_t left = lanes::read<uint32_t>(partOf<share>(a, index / 4 * share)[word],
                                                      (lanes::self() & -n) + source + index % 4);
          c[index] = addProducts<A, B>(left, right, c[index]);
          // One at a time.
          c[index] = scalar::hidden(Sum<A>(c[index]));
        }
      }
    }
    return c;
  }

  template <Element type, int count>
  static CU2HIP_LANE_FUNCTION Words<2 * count> asFloats(Words<count> words) {
    Words<2 * count> floats;
#pragma unroll
    for (int index = 0; index < 2 * count; ++index)
      floats[index] = bitCast<uint32_t>(valueAt<type>(words[index / 2], index % 2));
    return floats;
  }

  /// The rare cases, of which a program needs only one copy.
  template <Element A, Element B>
  static __device__ __attribute__((noinline)) Sums<A, sums>
  multiplyWithCare(Words<aWords> a, Words<bWords> b, Sums<A, sums> c, bool hasTwoWarps) {
    if (lanes::vote(hasTwoWarps) != 0 && lanes::vote(true) != ~0ull)
      return byShuffles<A, B>(a, b, c);
    const Sums<A, sums> plain = byMfma<A, B>(a, b, c);
    if constexpr (!CU2HIP_CHIP_KEEPS_MATRIX_SUBNORMALS && (A == f16 || A == bf16)) {
      c = OnCores<m, n, 2 * depth>::template byMfma<tf32, tf32>(asFloats<A>(a), asFloats<B>(b), c);
      // A warp's own factors choose, since the two ways may round differently.
      return lanes::inWarp(lanes::vote(wouldFlush<A>(a, b))) != 0 ? c : plain;
    }
    return plain;
  }
};

template <int m, int n, int depth>
using NativeTile =
    std::conditional_t<m >= n, OnCores<m, n, depth>, Transposed<OnCores<n, m, depth>>>;

/// One in which each half of a warp has the sums of eight rows.
template <int depth> using SplitTile = OnCores<16, 8, depth>;

} // namespace matrix
} // namespace cu2hip

#pragma clang diagnostic pop
#endif
