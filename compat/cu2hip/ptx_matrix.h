// PTX's `ldmatrix` and `mma.sync`, with each element in the lane and register where NVIDIA has it.
// They use shuffles and ordinary arithmetic, not AMD's matrix cores.
#pragma once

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

/// How elements of type `T` lie in registers.
template <class T> struct Elements {
  using Word = Unsigned<(sizeof(T) == 8 ? 8 : 4)>;
  static constexpr int inWord = sizeof(Word) / sizeof(T);
  CU2HIP_PTX static auto at(Word word, int index) {
    return widen(fromBits<T>(word >> (index * int(width<T>))));
  }
};
template <class Holder> struct Nibbles {
  using Word = uint32_t;
  static constexpr int inWord = 8;
  CU2HIP_PTX static int at(Word word, int index) {
    return int(Holder(word << (28 - 4 * index)) >> 28);
  }
};
template <> struct Elements<u4> : Nibbles<uint32_t> {};
template <> struct Elements<s4> : Nibbles<int32_t> {};

/// The registers that hold a lane's `count` elements.
template <class T, int count>
using Fragment = Vector<typename Elements<T>::Word, count / Elements<T>::inWord>;

template <class T, int count>
CU2HIP_PTX auto elementOf(const Fragment<T, count> &fragment, int index) {
  return Elements<T>::at(fragment.at[index / Elements<T>::inWord].value,
                         index % Elements<T>::inWord);
}

CU2HIP_PTX int addProduct(int a, int b, int sum) { return sum + a * b; }
CU2HIP_PTX float addProduct(float a, float b, float sum) { return __builtin_fmaf(a, b, sum); }
CU2HIP_PTX double addProduct(double a, double b, double sum) { return __builtin_fma(a, b, sum); }

/// The sums of products start from zero for integers, so that only the total can saturate.
template <class Real> CU2HIP_PTX Real firstSum(Real c) { return c; }
CU2HIP_PTX int firstSum(int) { return 0; }
template <class TypeD, Mode, class Real> CU2HIP_PTX TypeD total(Real sum, Real) {
  return narrow<0>(sum, As<TypeD>());
}
template <class TypeD, Mode mode> CU2HIP_PTX TypeD total(int sum, int c) {
  const int64_t exact = int64_t(sum) + c;
  return mode & satfinite ? clamp<TypeD>(exact) : static_cast<TypeD>(exact);
}

} // namespace detail

/// D = A * B + C. B's registers hold its columns as A's hold its rows, so each pair of registers
/// gives the products for one stretch of k. A lane computes two neighbours in each of its rows.
template <class Shape, class TypeD, class TypeA, class TypeB, class TypeC, Mode mode = 0>
CU2HIP_PTX detail::Fragment<TypeD, Shape::m / 4>
mma(detail::Fragment<TypeA, Shape::m * Shape::k / 32> a, detail::Fragment<TypeB, Shape::k / 4> b,
    detail::Fragment<TypeC, Shape::m / 4> c) {
  using namespace detail;
  constexpr int rows = Shape::m / 8, inWord = Elements<TypeA>::inWord;
  Vector<TypeD, 2 * rows> d;
#pragma unroll
  for (int index = 0; index < 2 * rows; ++index) {
    const int column = 2 * placeInGroup() + index % 2;
    const auto start = elementOf<TypeC, 2 * rows>(c, index);
    auto sum = firstSum(start);
#pragma unroll
    for (int word = 0; word < Shape::k / inWord; ++word) {
      const auto left = fromLane(a.at[word / 4 * rows + index / 2], 4 * group() + word % 4);
      const auto right = fromLane(b.at[word / 4], 4 * column + word % 4);
#pragma unroll
      for (int part = 0; part < inWord; ++part)
        sum = addProduct(Elements<TypeA>::at(left, part), Elements<TypeB>::at(right, part), sum);
    }
    d.at[index] = total<TypeD, mode>(sum, start);
  }
  return __builtin_bit_cast(Fragment<TypeD, 2 * rows>, d);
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
    float sum = elementOf<TypeC, 8>(c, index);
#pragma unroll
    for (int k = 0; k < 4; ++k)
      sum = addProduct(read(a, layouts == row_col || layouts == row_row, row, k),
                       read(b, layouts == row_col || layouts == col_col, column, k), sum);
    d.at[index] = narrow<0>(sum, As<TypeD>());
  }
  return __builtin_bit_cast(Fragment<TypeD, 8>, d);
}

} // namespace ptx
} // namespace cu2hip

#endif
