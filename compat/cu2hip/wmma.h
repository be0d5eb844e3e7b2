// CUDA's warp matrix functions. A fragment lies as the target's matrix cores want it. With none, or
// with CU2HIP_WMMA_CUDA_LAYOUT defined, it lies as on NVIDIA's GPUs since Turing.
#pragma once

#if defined(__NVCC__)
#include <mma.h>

#elif defined(__HIPCC__)
#include "detail/matrix/cuda_layout.h"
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

namespace matrix = cu2hip::matrix;

template <class T>
constexpr matrix::Element elementOf = std::is_same<T, __half>::value            ? matrix::f16
                                      : std::is_same<T, __hip_bfloat16>::value  ? matrix::bf16
                                      : std::is_same<T, precision::tf32>::value ? matrix::tf32
                                      : std::is_signed<T>::value                ? matrix::s8
                                                                                : matrix::u8;

/// An accumulator serves all the factors of its shape, so only k can choose: 8 is for tf32, and 4
/// for double.
#if defined(CU2HIP_MATRIX_CORES) && !defined(CU2HIP_WMMA_CUDA_LAYOUT)
template <int m, int n, int k, int depth>
using Tile = std::conditional_t<k == 16 || (k == 8 && matrix::coresTake(matrix::tf32)),
                                matrix::NativeTile<m, n, depth>, matrix::InCudaLayout<m, n, depth>>;
#else
template <int m, int n, int, int depth> using Tile = matrix::InCudaLayout<m, n, depth>;
#endif

template <class Use, int m, int n, int k, class T> struct Layout {
  static constexpr bool isA = std::is_same<Use, matrix_a>::value;
  static constexpr bool isSum = std::is_same<Use, accumulator>::value;
  static constexpr int inWord = isSum || sizeof(T) >= 4 ? 1 : 4 / sizeof(T);
  using Tile = detail::Tile<m, n, k, k / inWord>;
  static constexpr int count = isSum ? Tile::sums : inWord * (isA ? Tile::aWords : Tile::bWords);

  /// `isRowMajor` is of the matrix, and a line of B is a column.
  static CU2HIP_LANE_FUNCTION size_t offsetOf(unsigned index, unsigned stride, bool isRowMajor) {
    const auto placeIn = [=](unsigned lane, unsigned at) {
      const matrix::Place word = isSum ? Tile::placeOfSum(lane, at)
                                 : isA ? Tile::placeInA(lane, at / inWord)
                                       : Tile::placeInB(lane, at / inWord);
      const unsigned along = word.along * inWord + at % inWord;
      return isRowMajor == (isA || isSum) ? matrix::Place{word.line, along}
                                          : matrix::Place{along, word.line};
    };
    // Each place is the lane's first plus a constant, which the instruction can then hold.
    const matrix::Place first = placeIn(cu2hip_lane_id(), 0), step = placeIn(0, index);
    return size_t(first.line * stride + first.along) + size_t(step.line * stride) + step.along;
  }
};

template <class Fragment>
CU2HIP_LANE_FUNCTION void load(Fragment &fragment, const typename Fragment::element_type *memory,
                               unsigned stride, bool isRowMajor) {
  cu2hip::lanes::synchronize();
#pragma unroll
  for (unsigned index = 0; index < Fragment::num_elements; ++index)
    fragment.x[index] = memory[Fragment::Places::offsetOf(index, stride, isRowMajor)];
  cu2hip::lanes::synchronize();
}

CU2HIP_LANE_FUNCTION float finite(float value, float most) {
  return value != value ? 0 : value > most ? most : value < -most ? -most : value;
}

CU2HIP_LANE_FUNCTION float addend(__half value) { return __half2float(value); }
template <class T> CU2HIP_LANE_FUNCTION T addend(T value) { return value; }

CU2HIP_LANE_FUNCTION void set(float &result, float sum, bool saturates) {
  result = saturates ? finite(sum, __FLT_MAX__) : sum;
}
CU2HIP_LANE_FUNCTION void set(__half &result, float sum, bool saturates) {
  result = __float2half(saturates ? finite(sum, 65504.0f) : sum);
}
CU2HIP_LANE_FUNCTION void set(int &result, int sum, bool) { result = sum; }

} // namespace detail

template <class Use, int m, int n, int k, class T, class Layout = void> struct fragment {
  using element_type = std::conditional_t<std::is_same<T, precision::tf32>::value, float, T>;
  using storage_element_type = element_type;
  using Places = detail::Layout<Use, m, n, k, element_type>;
  enum : int { num_elements = Places::count, num_storage_elements = Places::count };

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
    memory[Fragment::Places::offsetOf(index, stride, layout == mem_row_major)] = source.x[index];
  cu2hip::lanes::synchronize();
}

/// d = a * b + c, where d may be c.
template <int m, int n, int k, class D, class T, class LayoutA, class LayoutB, class C>
CU2HIP_LANE_FUNCTION void
mma_sync(fragment<accumulator, m, n, k, D> &d, const fragment<matrix_a, m, n, k, T, LayoutA> &a,
         const fragment<matrix_b, m, n, k, T, LayoutB> &b,
         const fragment<accumulator, m, n, k, C> &c, bool saturates = false) {
  using namespace cu2hip::matrix;
  using Tile = typename fragment<matrix_a, m, n, k, T, LayoutA>::Places::Tile;
  constexpr Element type = detail::elementOf<T>;
  Sums<type, Tile::sums> sums;
#pragma unroll
  for (int index = 0; index < Tile::sums; ++index)
    sums[index] = detail::addend(c.x[index]);
  sums = accumulate<Tile, type, type>(bitCast<Words<Tile::aWords>>(a.x),
                                      bitCast<Words<Tile::bWords>>(b.x), sums, saturates);
#pragma unroll
  for (int index = 0; index < Tile::sums; ++index)
    detail::set(d.x[index], sums[index], saturates);
}

template <class LayoutA, class LayoutB>
CU2HIP_LANE_FUNCTION void mma_sync(fragment<accumulator, 8, 8, 4, double> &d,
                                   const fragment<matrix_a, 8, 8, 4, double, LayoutA> &a,
                                   const fragment<matrix_b, 8, 8, 4, double, LayoutB> &b,
                                   const fragment<accumulator, 8, 8, 4, double> &c, bool = false) {
  const auto sums = cu2hip::matrix::multiplyDoubles(a.x[0], b.x[0], {c.x[0], c.x[1]});
  d = {{sums.x, sums.y}};
}

// Factors of 4 bits and of 1 bit. A lane holds one word: the quarter `lane % 4` of line `lane / 4`.
namespace experimental {
namespace precision {
struct s4;
struct u4;
struct b1;
} // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND = 2 };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
} // namespace experimental

namespace detail {

template <class Word, int count> struct PackedFragment {
  using storage_element_type = Word;
  enum : int { num_elements = count, num_storage_elements = 1 };
  Word x[1];
};

template <int k, class Product>
CU2HIP_LANE_FUNCTION void addPacked(fragment<accumulator, 8, 8, k, int> &d, unsigned a, unsigned b,
                                    const fragment<accumulator, 8, 8, k, int> &c, bool saturates,
                                    Product product) {
  const int lane = int(cu2hip_lane_id());
#pragma unroll
  for (int index = 0; index < 2; ++index) {
    long long sum = c.x[index];
#pragma unroll
    for (int quarter = 0; quarter < 4; ++quarter)
      sum += product(cu2hip_shfl_sync(~0u, a, lane / 4 * 4 + quarter),
                     cu2hip_shfl_sync(~0u, b, (lane % 4 * 2 + index) * 4 + quarter));
    d.x[index] = !saturates || sum == int(sum) ? int(sum)
                 : sum < 0                     ? -__INT_MAX__ - 1
                                               : __INT_MAX__;
  }
}

} // namespace detail

template <class Use, class Layout>
struct fragment<Use, 8, 8, 32, experimental::precision::s4, Layout>
    : detail::PackedFragment<int, 8> {};
template <class Use, class Layout>
struct fragment<Use, 8, 8, 32, experimental::precision::u4, Layout>
    : detail::PackedFragment<unsigned, 8> {};
template <class Use, class Layout>
struct fragment<Use, 8, 8, 128, experimental::precision::b1, Layout>
    : detail::PackedFragment<unsigned, 32> {};

template <class Word, int count>
CU2HIP_LANE_FUNCTION void fill_fragment(detail::PackedFragment<Word, count> &target, int value) {
  constexpr unsigned mask = (1u << 32 / count) - 1;
  target.x[0] = Word((unsigned(value) & mask) * (~0u / mask));
}

template <class Word, int count>
CU2HIP_LANE_FUNCTION void load_matrix_sync(detail::PackedFragment<Word, count> &target,
                                           const void *memory, unsigned stride) {
  const unsigned lane = cu2hip_lane_id();
  cu2hip::lanes::synchronize();
  target.x[0] = static_cast<const Word *>(memory)[lane / 4 * (stride / count) + lane % 4];
  cu2hip::lanes::synchronize();
}

template <class T>
CU2HIP_LANE_FUNCTION void mma_sync(fragment<accumulator, 8, 8, 32, int> &d,
                                   const fragment<matrix_a, 8, 8, 32, T, row_major> &a,
                                   const fragment<matrix_b, 8, 8, 32, T, col_major> &b,
                                   const fragment<accumulator, 8, 8, 32, int> &c,
                                   bool saturates = false) {
  using Word = typename fragment<matrix_a, 8, 8, 32, T, row_major>::storage_element_type;
  detail::addPacked(d, a.x[0], b.x[0], c, saturates, [](unsigned left, unsigned right) {
    int sum = 0;
    for (int shift = 0; shift < 32; shift += 4)
      sum += int(Word(left << shift) >> 28) * int(Word(right << shift) >> 28);
    return sum;
  });
}

template <class T>
CU2HIP_LANE_FUNCTION void
bmma_sync(fragment<accumulator, 8, 8, 128, int> &d,
          const fragment<matrix_a, 8, 8, 128, T, row_major> &a,
          const fragment<matrix_b, 8, 8, 128, T, col_major> &b,
          const fragment<accumulator, 8, 8, 128, int> &c,
          experimental::bmmaBitOp operation = experimental::bmmaBitOpXOR,
          experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
  detail::addPacked(d, a.x[0], b.x[0], c, false, [=](unsigned left, unsigned right) {
    return __builtin_popcount(operation == experimental::bmmaBitOpXOR ? left ^ right
                                                                      : left & right);
  });
}

/// Rounds to ten bits of fraction, with ties away from zero.
CU2HIP_LANE_FUNCTION float __float_to_tf32(float value) {
  return value != value ? value : __uint_as_float((__float_as_uint(value) + 0x1000u) & 0xffffe000u);
}

} // namespace wmma
} // namespace nvcuda

#else
namespace nvcuda {
namespace wmma {}
} // namespace nvcuda
#endif
