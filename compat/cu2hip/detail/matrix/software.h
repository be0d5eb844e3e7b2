// Products in the layout of cuda_layout.h, by shuffles and ordinary arithmetic.
#pragma once

#include "elements.h"

#if defined(__HIPCC__) && !defined(__NVCC__)
namespace cu2hip {
namespace matrix {

/// For a product with `rows` times 8 rows, 8 columns and `width` times 4 words along k.
template <Element A, Element B, int rows, int width>
CU2HIP_LANE_FUNCTION Sums<A, 2 * rows> multiplyInSoftware(Words<rows * width> a, Words<width> b,
                                                          Sums<A, 2 * rows> c) {
  const unsigned lane = laneInWarp();
#pragma unroll
  for (unsigned word = 0; word < 4 * width; ++word) {
    const uint32_t right[] = {fromLane<uint32_t>(b[word / 4], lane % 4 * 8 + word % 4),
                              fromLane<uint32_t>(b[word / 4], lane % 4 * 8 + 4 + word % 4)};
#pragma unroll
    for (unsigned row = 0; row < rows; ++row) {
      const auto left = fromLane<uint32_t>(a[word / 4 * rows + row], lane / 4 * 4 + word % 4);
      c[2 * row] = addProducts<A, B>(left, right[0], c[2 * row]);
      c[2 * row + 1] = addProducts<A, B>(left, right[1], c[2 * row + 1]);
    }
  }
  return c;
}

CU2HIP_LANE_FUNCTION Vector<double, 2> multiplyDoublesByShuffles(double a, double b,
                                                                 Vector<double, 2> c) {
  const unsigned lane = laneInWarp();
#pragma unroll
  for (unsigned k = 0; k < 4; ++k) {
    const double left = fromLane(a, lane / 4 * 4 + k);
    c.x = __builtin_fma(left, fromLane(b, lane % 4 * 8 + k), c.x);
    c.y = __builtin_fma(left, fromLane(b, lane % 4 * 8 + 4 + k), c.y);
  }
  return c;
}

} // namespace matrix
} // namespace cu2hip
#endif
