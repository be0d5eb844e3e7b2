// Tiles with each element in the lane and register where NVIDIA's `mma.sync` has it. The lanes form
// eight groups of four. Group g has rows g and g + 8 of A and of the sums, and column g of B. A
// register holds four words along k, one in each lane of the group.
#pragma once

#include "cdna.h"
#include "rdna.h"
#include "software.h"

#if defined(__HIPCC__) && !defined(__NVCC__)
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++17-extensions"

namespace cu2hip {
namespace matrix {

#ifndef CU2HIP_MATRIX_CORES
constexpr bool coresTake(Element) { return false; }
#endif

#ifdef CU2HIP_MATRIX_CORES
/// As multiplyInSoftware, but on the matrix cores, which get the transposed product: lane g + 8 * h
/// + 16 * u finds four sums of row g + 8 * h, from column 4 * u on.
///
/// A lane can offer only one register to a shuffle, and has one for each h. So the two h read from
/// neighbouring lanes in turn, and have k in different orders. The tile has room for B in both.
template <Element A, Element B, int rows, int width>
CU2HIP_LANE_FUNCTION Sums<A, 2 * rows> multiplyOnCores(Words<rows * width> a, Words<width> b,
                                                       Sums<A, 2 * rows> c) {
  using Tile = SplitTile<4 * width>;
  const unsigned lane = laneInWarp(), h = lane / 8 % 2;
  const bool isOdd = lane % 2 != 0;
  Words<Tile::bWords> left;
#pragma unroll
  for (unsigned index = 0; index < Tile::bWords; ++index) {
    const unsigned first = index % width * rows;
    const uint32_t offered = isOdd == (index / width % 2 != 0) ? a[first] : a[first + rows - 1];
    left[index] = fromLane(offered, lane % 8 * 4 + (Tile::placeInB(lane, index).along / width ^ h));
  }
  Words<Tile::aWords> right;
#pragma unroll
  for (unsigned index = 0; index < Tile::aWords; ++index) {
    const Place place = Tile::placeInA(lane, index);
    const unsigned forH = place.line / 4 % 2;
    const unsigned column = place.line / 8 * 4 + (place.line % 4 ^ 2 * forH);
    right[index] = fromLane<uint32_t>(b[index % width], column * 4 + (place.along / width ^ forH));
  }
  const Sums<A, Tile::sums> found =
      Tile::template multiply<B, A>(right, left, 0, wouldFlush<A>(a, b));

  Sums<A, 4> product = h ? partOf<4>(found, Tile::sums - 4) : partOf<4>(found, 0);
#pragma unroll
  for (unsigned index = 0; index < 4; ++index)
    product[index] = fromLane<Sum<A>>(product[index],
                                      lane / 4 + 8 * (lane % 2 ^ index / 2) + 16 * (lane / 2 % 2));
  return c + partOf<2 * rows>(isOdd ? product.zwxy : product, 0);
}
#endif

template <Element A, Element B, int rows, int width>
CU2HIP_LANE_FUNCTION Sums<A, 2 * rows> multiplyEightColumns(Words<rows * width> a, Words<width> b,
                                                            Sums<A, 2 * rows> c) {
#ifdef CU2HIP_MATRIX_CORES
  if constexpr (coresTake(A)) {
    return multiplyOnCores<A, B, rows, width>(a, b, c);
  } else if constexpr (A == e4m3 || A == e5m2) {
    Words<2 * rows * width> left;
    Words<2 * width> right;
#pragma unroll
    for (int word = 0; word < 2 * width; ++word) {
      right[word] = asHalves<B>(b[word / 2], word % 2);
#pragma unroll
      for (int row = 0; row < rows; ++row)
        left[word * rows + row] = asHalves<A>(a[word / 2 * rows + row], word % 2);
    }
    return multiplyOnCores<f16, f16, rows, 2 * width>(left, right, c);
  } else
#endif
    return multiplyInSoftware<A, B, rows, width>(a, b, c);
}

/// Made of pieces with 8 columns and at most 16 rows.
template <int m, int n, int depth> struct InCudaLayout {
  static constexpr int aWords = m * depth / 32, bWords = n * depth / 32, sums = m * n / 32;

  static CU2HIP_LANE_FUNCTION Place placeInA(unsigned lane, unsigned index) {
    return {index / (rows * width) * 16 + index % rows * 8 + lane / 4,
            index / rows % width * 4 + lane % 4};
  }
  static CU2HIP_LANE_FUNCTION Place placeInB(unsigned lane, unsigned index) {
    return {index / width * 8 + lane / 4, index % width * 4 + lane % 4};
  }
  static CU2HIP_LANE_FUNCTION Place placeOfSum(unsigned lane, unsigned index) {
    return {index / 2 % (m / 8) * 8 + lane / 4, index / 2 / (m / 8) * 8 + lane % 4 * 2 + index % 2};
  }

  template <Element A, Element B>
  static CU2HIP_LANE_FUNCTION Sums<A, sums> multiply(Words<aWords> a, Words<bWords> b,
                                                     Sums<A, sums> c) {
    constexpr int down = m / 8 / rows;
#pragma unroll
    for (int piece = 0; piece < down * n / 8; ++piece)
      setPart<2 * rows>(c, piece * 2 * rows,
                        multiplyEightColumns<A, B, rows, width>(
                            partOf<rows * width>(a, piece % down * rows * width),
                            partOf<width>(b, piece / down * width),
                            partOf<2 * rows>(c, piece * 2 * rows)));
    return c;
  }

private:
  static constexpr int rows = m == 8 ? 1 : 2, width = depth / 4;
};

/// The tile of 8 x 8 x 4, in which a double takes the place of a word.
CU2HIP_LANE_FUNCTION Vector<double, 2> multiplyDoubles(double a, double b, Vector<double, 2> c) {
#if CU2HIP_CHIP_HAS_WIDE_MFMA
  // No form for doubles stays within a warp. The two products lie on the diagonal of one that has
  // 16 x 16 x 4, transposed, and what mixes the warps is not used.
  if (lanes::vote(true) == ~0ull) {
    const int lane = lanes::self(), line = lane % 8, start = lane & 8 ? 32 : 0;
    const int source = start + 4 * line + lane / 16;
    const double columns = lanes::read(b, start + 4 * (line % 4 * 2 + line / 4) + lane / 16);
    const Vector<double, 4> found = __builtin_amdgcn_mfma_f64_16x16x4f64(
        columns, lanes::read(a, source), lanes::read(c, source).xyxy, 0, 0, 0);
    return lanes::read<Vector<double, 2>>(start ? found.zw : found.xy, lane / 4 + lane % 4 * 16);
  }
#endif
  return multiplyDoublesByShuffles(a, b, c);
}

/// a * b + c. Of integers, only the total saturates.
template <class Tile, Element A, Element B>
CU2HIP_LANE_FUNCTION Sums<A, Tile::sums> accumulate(Words<Tile::aWords> a, Words<Tile::bWords> b,
                                                    Sums<A, Tile::sums> c, bool saturates) {
  if constexpr (A >= s8)
    if (saturates)
      return __builtin_elementwise_add_sat(Tile::template multiply<A, B>(a, b, 0), c);
  return Tile::template multiply<A, B>(a, b, c);
}

} // namespace matrix
} // namespace cu2hip

#pragma clang diagnostic pop
#endif
