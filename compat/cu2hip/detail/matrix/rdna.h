// Tiles on the WMMA instructions of gfx11 and gfx12, where a warp is a wave.
#pragma once

#include "elements.h"

#if defined(__HIPCC__) && !defined(__NVCC__) && CU2HIP_CHIP_HAS_MATRIX_CORES &&                    \
    (CU2HIP_CHIP_HAS(wmma_f32_16x16x16_f16_w32) ||                                                 \
     CU2HIP_CHIP_HAS(wmma_f32_16x16x16_f16_w32_gfx12))
#define CU2HIP_MATRIX_CORES 1

#if CU2HIP_CHIP_GENERATION == 11
#define CU2HIP_WMMA(name) __builtin_amdgcn_wmma_##name##_w32
#else
#define CU2HIP_WMMA(name) __builtin_amdgcn_wmma_##name##_w32_gfx12
#endif

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++17-extensions"

namespace cu2hip {
namespace matrix {

/// gfx12 gives each half of the wave half of k. gfx11 wants all of it in both.
constexpr int partsOfK = CU2HIP_CHIP_GENERATION == 11 ? 1 : 2;

constexpr bool coresTake(Element type) {
  return type == e4m3 || type == e5m2 ? CU2HIP_CHIP_HAS_OCP_FP8 : type != tf32 && type <= u8;
}

/// Of one instruction's A or B, in one lane.
template <Element type> constexpr int wordsInStep = 16 / elementsInWord(type) / partsOfK;

template <Element A, Element B>
CU2HIP_LANE_FUNCTION Sums<A, 8> wmma(Words<wordsInStep<A>> a, Words<wordsInStep<A>> b,
                                     Sums<A, 8> c) {
  using Halves = Vector<_Float16, 16 / partsOfK>;
  using Shorts = Vector<short, 16 / partsOfK>;
  using Ints = Vector<int, wordsInStep<A>>;
  if constexpr (A == f16)
    return CU2HIP_WMMA(f32_16x16x16_f16)(bitCast<Halves>(a), bitCast<Halves>(b), c);
  else if constexpr (A == bf16)
    return CU2HIP_WMMA(f32_16x16x16_bf16)(bitCast<Shorts>(a), bitCast<Shorts>(b), c);
#if CU2HIP_CHIP_HAS_OCP_FP8
  else if constexpr (A == e4m3 && B == e4m3)
    return CU2HIP_WMMA(f32_16x16x16_fp8_fp8)(bitCast<Ints>(a), bitCast<Ints>(b), c);
  else if constexpr (A == e4m3)
    return CU2HIP_WMMA(f32_16x16x16_fp8_bf8)(bitCast<Ints>(a), bitCast<Ints>(b), c);
  else if constexpr (B == e4m3)
    return CU2HIP_WMMA(f32_16x16x16_bf8_fp8)(bitCast<Ints>(a), bitCast<Ints>(b), c);
  else if constexpr (B == e5m2)
    return CU2HIP_WMMA(f32_16x16x16_bf8_bf8)(bitCast<Ints>(a), bitCast<Ints>(b), c);
#endif
  else
    return CU2HIP_WMMA(i32_16x16x16_iu8)(A == s8, bitCast<Ints>(a), B == s8, bitCast<Ints>(b), c,
                                         false);
}

template <Element, class A, class B> CU2HIP_LANE_FUNCTION bool wouldFlush(A, B) { return false; }

/// A tile of 16 x 16 or of 8 x 32, with `depth` words along k. The first half of the wave has the
/// first half of the rows.
template <int m, int n, int depth> struct OnCores {
  static constexpr int aWords = depth / partsOfK, bWords = aWords * n / 16, sums = 8;

  static CU2HIP_LANE_FUNCTION Place placeInA(unsigned lane, unsigned index) {
    // Where the instruction puts the results of this lane's row. With 8 rows, half are not used.
    const unsigned half = partsOfK == 1 ? lane % 2 : lane / 8 % 2;
    const unsigned sum = partsOfK == 1 ? lane / 2 % 8 : lane % 8;
    return {half * rows + sum % rows, lane / 16 % partsOfK * aWords + index};
  }
  static CU2HIP_LANE_FUNCTION Place placeInB(unsigned lane, unsigned index) {
    return {index / aWords * 16 + lane % 16, lane / 16 % partsOfK * aWords + index % aWords};
  }
  static CU2HIP_LANE_FUNCTION Place placeOfSum(unsigned lane, unsigned index) {
    return {lane / 16 * rows + index % rows, index / rows * 16 + lane % 16};
  }

  template <Element A, Element B>
  static CU2HIP_LANE_FUNCTION Sums<A, sums> multiply(Words<aWords> a, Words<bWords> b,
                                                     Sums<A, sums> c, bool /*flushes*/ = false) {
    constexpr int step = wordsInStep<A>;
#pragma unroll
    for (int part = 0; part < n / 16; ++part) {
      const Words<aWords> columns = partOf<aWords>(b, part * aWords);
      Sums<A, 8> sum = partOf<8>(partOf<rows>(c, part * rows), 0);
#pragma unroll
      for (int word = 0; word < aWords; word += step)
        sum = wmma<A, B>(partOf<step>(a, word), partOf<step>(columns, word), sum);
      setPart<rows>(c, part * rows, sum);
    }
    return c;
  }

private:
  /// Of which a lane has sums.
  static constexpr int rows = m / 2;
};

template <int m, int n, int depth>
using NativeTile =
    std::conditional_t<m <= n, OnCores<m, n, depth>, Transposed<OnCores<n, m, depth>>>;

/// One in which each half of a warp has the sums of eight rows.
template <int depth> using SplitTile = OnCores<16, 16, depth>;

} // namespace matrix
} // namespace cu2hip

#pragma clang diagnostic pop
#undef CU2HIP_WMMA
#endif
