// PTX's `ldmatrix` and `mma.sync`, with each element in the lane and register where NVIDIA has it.
#pragma once

#include "detail/matrix/cuda_layout.h"
#include "detail/ptx_formats.h"
#include "ptx_memory.h"
#include "warp.h"

#ifdef CU2HIP_PTX

namespace cu2hip {
namespace ptx {

// The lanes of a warp form eight groups of four. A register holds a tile of eight rows: group g
// has row g, and its lanes have that row's elements in order.
namespace detail {

CU2HIP_PTX int group() { return static_cast<int>(cu2hip_lane_id() / 4); }
CU2HIP_PTX int placeInGroup() { return static_cast<int>(cu2hip_lane_id() % 4); }

template <class T> CU2HIP_PTX T fromLane(Reg<T> value, int lane) {
  return cu2hip_shfl_sync(~0U, value.value, lane);
}

/// The caller's part of a tile in memory. Lanes 8 * `tile` and on have the addresses of its rows.
CU2HIP_PTX Address partOfTile(Address row, int tile) {
  return shared(fromLane(cvta_to_shared(row), 8 * tile + group()), 4 * placeInGroup());
}

} // namespace detail

/// Transposes a tile of 16-bit elements.
CU2HIP_PTX Reg<uint32_t> movmatrix(Reg<uint32_t> a) {
  const auto fromRow = [&](int row) {
    return detail::fromLane(a, 4 * row + detail::group() / 2) >> (16 * (detail::group() % 2));
  };
  const int row = 2 * detail::placeInGroup();
  return pack<uint32_t, 2>({fromRow(row), fromRow(row + 1)});
}

template <int tiles, Mode mode = 0> CU2HIP_PTX Vector<uint32_t, tiles> ldmatrix(Address row) {
  Vector<uint32_t, tiles> result;
  cu2hip_syncwarp();
#pragma unroll
  for (int tile = 0; tile < tiles; ++tile) {
    const Reg<uint32_t> part = ld<uint32_t>(detail::partOfTile(row, tile));
    result.at[tile] = mode & trans ? movmatrix(part) : part;
  }
  return result;
}

template <int tiles, Mode mode = 0>
CU2HIP_PTX void stmatrix(Address row, Vector<uint32_t, tiles> parts) {
#pragma unroll
  for (int tile = 0; tile < tiles; ++tile)
    st<uint32_t>(detail::partOfTile(row, tile),
                 mode & trans ? movmatrix(parts.at[tile]) : parts.at[tile]);
  cu2hip_syncwarp();
}

template <int rows, int depth> struct Shape {
  static constexpr int m = rows, k = depth;
};
using m8n8k4 = Shape<8, 4>;
using m8n8k16 = Shape<8, 16>;
using m8n8k32 = Shape<8, 32>;
using m16n8k4 = Shape<16, 4>;
using m16n8k8 = Shape<16, 8>;
using m16n8k16 = Shape<16, 16>;
using m16n8k32 = Shape<16, 32>;
using m16n8k64 = Shape<16, 64>;

namespace detail {

constexpr matrix::Element factorOf(As<f16>) { return matrix::f16; }
constexpr matrix::Element factorOf(As<bf16>) { return matrix::bf16; }
constexpr matrix::Element factorOf(As<tf32>) { return matrix::tf32; }
constexpr matrix::Element factorOf(As<e4m3>) { return matrix::e4m3; }
constexpr matrix::Element factorOf(As<e5m2>) { return matrix::e5m2; }
constexpr matrix::Element factorOf(As<s4>) { return matrix::s4; }
constexpr matrix::Element factorOf(As<u4>) { return matrix::u4; }
constexpr matrix::Element factorOf(As<int8_t>) { return matrix::s8; }
constexpr matrix::Element factorOf(As<uint8_t>) { return matrix::u8; }

/// The registers that hold a lane's `count` elements.
template <class T, int count>
using Fragment =
    std::conditional_t<sizeof(T) == 8, Vector<uint64_t, count>,
                       Vector<uint32_t, count *int(sizeof(T)) / (std::is_empty<T>::value ? 8 : 4)>>;

template <class Shape, class TypeD, class TypeA, class TypeB, class TypeC, Mode mode, class A,
          class B, class C>
CU2HIP_PTX Vector<TypeD, Shape::m / 4> multiply(A a, B b, C c, std::false_type /*isDouble*/) {
  constexpr matrix::Element typeA = factorOf(As<TypeA>());
  using Tile = matrix::InCudaLayout<Shape::m, 8, Shape::k / matrix::elementsInWord(typeA)>;
  const auto start = __builtin_bit_cast(Vector<TypeC, Tile::sums>, c);
  matrix::Sums<typeA, Tile::sums> sums;
#pragma unroll
  for (int index = 0; index < Tile::sums; ++index)
    sums[index] = widen(start.at[index].value);
  sums = matrix::accumulate<Tile, typeA, factorOf(As<TypeB>())>(
      __builtin_bit_cast(matrix::Words<Tile::aWords>, a),
      __builtin_bit_cast(matrix::Words<Tile::bWords>, b), sums, (mode & satfinite) != 0);
  Vector<TypeD, Tile::sums> d;
#pragma unroll
  for (int index = 0; index < Tile::sums; ++index)
    d.at[index] = static_cast<TypeD>(sums[index]);
  return d;
}

template <class Shape, class, class, class, class, Mode, class A, class B, class C>
CU2HIP_PTX C multiply(A a, B b, C c, std::true_type) {
  constexpr int rows = Shape::m / 8;
#pragma unroll
  for (int row = 0; row < rows; ++row) {
    matrix::Vector<double, 2> sums = {c.at[2 * row], c.at[2 * row + 1]};
#pragma unroll
    for (int step = 0; step < Shape::k / 4; ++step)
      sums = matrix::multiplyDoubles(a.at[step * rows + row], b.at[step], sums);
    c.at[2 * row] = double(sums.x);
    c.at[2 * row + 1] = double(sums.y);
  }
  return c;
}

} // namespace detail

/// D = A * B + C.
template <class Shape, class TypeD, class TypeA, class TypeB, class TypeC, Mode mode = 0>
CU2HIP_PTX detail::Fragment<TypeD, Shape::m / 4>
mma(detail::Fragment<TypeA, Shape::m * Shape::k / 32> a, detail::Fragment<TypeB, Shape::k / 4> b,
    detail::Fragment<TypeC, Shape::m / 4> c) {
  return __builtin_bit_cast(detail::Fragment<TypeD, Shape::m / 4>,
                            detail::multiply<Shape, TypeD, TypeA, TypeB, TypeC, mode>(
                                a, b, c, std::is_same<TypeA, double>()));
}

/// The layouts of A and of B.
enum Layouts { row_col, row_row, col_col, col_row };

/// Volta's shape. Groups g and g + 4 together compute one of four separate products.
template <Layouts layouts, class TypeD, class TypeA, class TypeB, class TypeC>
CU2HIP_PTX detail::Fragment<TypeD, 8> mma_m8n8k4(detail::Fragment<TypeA, 4> a,
                                                 detail::Fragment<TypeB, 4> b,
                                                 detail::Fragment<TypeC, 8> c) {
  using namespace detail;
  static_assert(std::is_same<TypeC, TypeD>::value, "mma.m8n8k4 needs C and D of one type");
  const int lane = static_cast<int>(cu2hip_lane_id());
  // Element k of A's row, or of B's column, number `line`. A lane holds four along or across k.
  const auto read = [&](const Fragment<f16, 4> &fragment, bool isAlongK, int line, int k) {
    const int holder = (lane & 12) | (line & 4) << 2 | (isAlongK ? line & 3 : k);
    const uint64_t elements = fromLane(pack<uint64_t, 2>(fragment), holder);
    return widen(fromBits<f16>(elements >> (16 * (isAlongK ? k : line & 3))));
  };
  Vector<TypeD, 8> d;
#pragma unroll
  for (int index = 0; index < 8; ++index) {
    const bool isHalf = sizeof(TypeC) == 2;
    const int row = (lane & 16) / 4 + (isHalf ? lane & 3 : (lane & 1) + (index & 2));
    const int column = isHalf ? index : (index & 5) + (lane & 2);
    float sum = widen(__builtin_bit_cast(Vector<TypeC, 8>, c).at[index].value);
#pragma unroll
    for (int k = 0; k < 4; ++k)
      sum = __builtin_fmaf(read(a, layouts == row_col || layouts == row_row, row, k),
                           read(b, layouts == row_col || layouts == col_col, column, k), sum);
    d.at[index] = narrow<0>(sum, As<TypeD>());
  }
  return __builtin_bit_cast(Fragment<TypeD, 8>, d);
}

} // namespace ptx
} // namespace cu2hip

#endif
