// CUDA's warp matrix functions, in ordinary arithmetic on 32-lane warps. They work on every AMD
// GPU, and do not use the matrix cores.
#pragma once

#if defined(__NVCC__)
#include <mma.h>

#elif defined(__HIPCC__)
#include "warp.h"

#include <hip/hip_bf16.h>
#include <hip/hip_fp16.h>

#include <type_traits>

namespace nvcuda {
namespace wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
enum layout_t { mem_row_major, mem_col_major };

namespace precision {
struct tf32;
}

namespace detail {

struct Place {
  unsigned row, column;
};

/// A matrix is cut into tiles that give each lane one element (A and B) or two (the accumulator).
template <class Use, int m, int n, int k> struct Shape;

template <int m, int n, int k> struct Shape<matrix_a, m, n, k> {
  static constexpr int perLane = m * k / 32;
  static CU2HIP_LANE_FUNCTION Place place(unsigned lane, unsigned index) {
    return {lane / 4 + index % (m / 8) * 8, lane % 4 + index / (m / 8) * 4};
  }
};

template <int m, int n, int k> struct Shape<matrix_b, m, n, k> {
  static constexpr int perLane = k * n / 32;
  static CU2HIP_LANE_FUNCTION Place place(unsigned lane, unsigned index) {
    return {lane % 4 + index / (n / 8) * 4, lane / 4 + index % (n / 8) * 8};
  }
};

template <int m, int n, int k> struct Shape<accumulator, m, n, k> {
  static constexpr int perLane = m * n / 32;
  static CU2HIP_LANE_FUNCTION Place place(unsigned lane, unsigned index) {
    const unsigned tile = index / 2;
    return {lane / 4 + tile % (m / 8) * 8, lane % 4 * 2 + index % 2 + tile / (m / 8) * 8};
  }
};

template <class Fragment>
CU2HIP_LANE_FUNCTION size_t offsetOf(unsigned index, size_t stride, bool isRowMajor) {
  const Place at = Fragment::Shape::place(cu2hip_lane_id(), index);
  return isRowMajor ? at.row * stride + at.column : at.column * stride + at.row;
}

template <class Fragment>
CU2HIP_LANE_FUNCTION void load(Fragment &fragment, const typename Fragment::element_type *memory,
                               unsigned stride, bool isRowMajor) {
  cu2hip::lanes::synchronize();
#pragma unroll
  for (unsigned index = 0; index < Fragment::num_elements; ++index)
    fragment.x[index] = memory[offsetOf<Fragment>(index, stride, isRowMajor)];
  cu2hip::lanes::synchronize();
}

constexpr unsigned tf32Bits = 0xffffe000u;

// An element as the type in which products are summed. The only float factors are tf32.
CU2HIP_LANE_FUNCTION float factor(__half value) { return __half2float(value); }
CU2HIP_LANE_FUNCTION float factor(__hip_bfloat16 value) { return __bfloat162float(value); }
CU2HIP_LANE_FUNCTION float factor(float value) {
  return __uint_as_float(__float_as_uint(value) & tf32Bits);
}
CU2HIP_LANE_FUNCTION double factor(double value) { return value; }
CU2HIP_LANE_FUNCTION int factor(int value) { return value; }

CU2HIP_LANE_FUNCTION float finite(float value, float most) {
  return value != value ? 0 : value > most ? most : value < -most ? -most : value;
}

CU2HIP_LANE_FUNCTION float addend(__half value) { return __half2float(value); }
template <class T> CU2HIP_LANE_FUNCTION T addend(T value) { return value; }

CU2HIP_LANE_FUNCTION void add(float &result, float a, float b, bool saturates) {
  result = saturates ? finite(a + b, __FLT_MAX__) : a + b;
}
CU2HIP_LANE_FUNCTION void add(__half &result, float a, float b, bool saturates) {
  result = __float2half(saturates ? finite(a + b, 65504.0f) : a + b);
}
CU2HIP_LANE_FUNCTION void add(double &result, double a, double b, bool) { result = a + b; }
CU2HIP_LANE_FUNCTION void add(int &result, int a, int b, bool saturates) {
  if (__builtin_add_overflow(a, b, &result) && saturates)
    result = a < 0 ? -__INT_MAX__ - 1 : __INT_MAX__;
}

} // namespace detail

template <class Use, int m, int n, int k, class T, class Layout = void> struct fragment {
  using Shape = detail::Shape<Use, m, n, k>;
  using element_type = std::conditional_t<std::is_same<T, precision::tf32>::value, float, T>;
  using storage_element_type = element_type;
  enum : int { num_elements = Shape::perLane, num_storage_elements = Shape::perLane };

  element_type x[num_elements];
};

template <class Use, int m, int n, int k, class T, class Layout>
CU2HIP_LANE_FUNCTION void
fill_fragment(fragment<Use, m, n, k, T, Layout> &target,
              const typename fragment<Use, m, n, k, T, Layout>::element_type &value) {
#pragma unroll
  for (auto &element : target.x)
    element = value;
}

template <class Use, int m, int n, int k, class T, class Layout>
CU2HIP_LANE_FUNCTION void
load_matrix_sync(fragment<Use, m, n, k, T, Layout> &target,
                 const typename fragment<Use, m, n, k, T, Layout>::element_type *memory,
                 unsigned stride) {
  static_assert(!std::is_void<Layout>::value, "loading an accumulator needs a layout");
  detail::load(target, memory, stride, std::is_same<Layout, row_major>::value);
}

template <int m, int n, int k, class T>
CU2HIP_LANE_FUNCTION void load_matrix_sync(fragment<accumulator, m, n, k, T> &target,
                                           const T *memory, unsigned stride, layout_t layout) {
  detail::load(target, memory, stride, layout == mem_row_major);
}

template <int m, int n, int k, class T>
CU2HIP_LANE_FUNCTION void store_matrix_sync(T *memory,
                                            const fragment<accumulator, m, n, k, T> &source,
                                            unsigned stride, layout_t layout) {
  using Fragment = fragment<accumulator, m, n, k, T>;
  cu2hip::lanes::synchronize();
#pragma unroll
  for (unsigned index = 0; index < Fragment::num_elements; ++index)
    memory[detail::offsetOf<Fragment>(index, stride, layout == mem_row_major)] = source.x[index];
  cu2hip::lanes::synchronize();
}

/// d = a * b + c, where d may be c.
template <int m, int n, int k, class D, class T, class LayoutA, class LayoutB, class C>
CU2HIP_LANE_FUNCTION void
mma_sync(fragment<accumulator, m, n, k, D> &d, const fragment<matrix_a, m, n, k, T, LayoutA> &a,
         const fragment<matrix_b, m, n, k, T, LayoutB> &b,
         const fragment<accumulator, m, n, k, C> &c, bool saturates = false) {
  using Sum = decltype(detail::factor(a.x[0]));
  constexpr int rowTiles = m / 8, columnTiles = n / 8;
  const int lane = cu2hip::lanes::self();
  Sum sums[m * n / 32] = {};
#pragma unroll
  for (int step = 0; step < k; ++step) {
    Sum left[rowTiles];
#pragma unroll
    for (int row = 0; row < rowTiles; ++row)
      left[row] = cu2hip::lanes::read(detail::factor(a.x[step / 4 * rowTiles + row]),
                                      (lane & ~3) + step % 4);
#pragma unroll
    for (int column = 0; column < 2 * columnTiles; ++column) {
      const int owner = cu2hip::lanes::warpStart() + (lane % 4 * 2 + column % 2) * 4 + step % 4;
      const Sum right =
          cu2hip::lanes::read(detail::factor(b.x[step / 4 * columnTiles + column / 2]), owner);
#pragma unroll
      for (int row = 0; row < rowTiles; ++row)
        sums[(column / 2 * rowTiles + row) * 2 + column % 2] += left[row] * right;
    }
  }
#pragma unroll
  for (int index = 0; index < m * n / 32; ++index)
    detail::add(d.x[index], sums[index], detail::addend(c.x[index]), saturates);
}

/// Rounds to ten bits of fraction, with ties away from zero.
CU2HIP_LANE_FUNCTION float __float_to_tf32(float value) {
  return value != value ? value
                        : __uint_as_float((__float_as_uint(value) + 0x1000u) & detail::tf32Bits);
}

} // namespace wmma
} // namespace nvcuda

#else
namespace nvcuda {
namespace wmma {}
} // namespace nvcuda
#endif
