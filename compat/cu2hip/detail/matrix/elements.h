// The factors of a warp's matrix product, as they lie in 32-bit words.
//
// A tile says where the parts of one product are, and multiplies them. Each has these members:
//   aWords, bWords, sums    how much of A, of B and of the accumulator a lane holds
//   placeInA(lane, index)   the row of one of those words, and its number along k
//   placeInB(lane, index)   the same with the column
//   placeOfSum(lane, index) the row and the column
//   multiply<A, B>(a, b, c) a * b + c
#pragma once

#if defined(__HIPCC__) && !defined(__NVCC__)
#include "../lanes.h"
#include "../subwords.h"

#include <utility>

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++17-extensions"

namespace cu2hip {
namespace matrix {

using scalar::bitCast;
using scalar::Vector;

enum Element { f16, bf16, tf32, e4m3, e5m2, s8, u8, s4, u4 };

template <int count> using Words = Vector<uint32_t, count>;
template <Element type> using Sum = std::conditional_t<type >= s8, int, float>;
template <Element type, int count> using Sums = Vector<Sum<type>, count>;

struct Place {
  unsigned line, along;
};

CU2HIP_LANE_FUNCTION unsigned laneInWarp() { return static_cast<unsigned>(lanes::self() & 31); }

template <class T> CU2HIP_LANE_FUNCTION T fromLane(T value, unsigned lane) {
  return lanes::read(value, lanes::warpStart() + static_cast<int>(lane));
}

/// `count` elements from `first` on, with zeros past the end.
template <int count, class T, int length>
CU2HIP_LANE_FUNCTION Vector<T, count> partOf(Vector<T, length> whole, int first) {
  Vector<T, count> part = {};
#pragma unroll
  for (int index = 0; index < count; ++index)
    if (first + index < length)
      part[index] = whole[first + index];
  return part;
}

/// Puts the first `count` elements of `part` at `first`.
template <int count, class Whole, class Part>
CU2HIP_LANE_FUNCTION void setPart(Whole &whole, int first, Part part) {
#pragma unroll
  for (int index = 0; index < count; ++index)
    whole[first + index] = part[index];
}

/// Two 8-bit floats of `word`, from byte 2 * `pair` on, as halves. That is exact.
template <Element type> CU2HIP_LANE_FUNCTION uint32_t asHalves(uint32_t word, int pair) {
  const uint32_t high = __builtin_amdgcn_perm(0, word, pair ? 0x030c020c : 0x010c000c);
  if (type == e5m2)
    return high;
  // In a half's fields, the same bits are 256 times too small. The greatest code is NaN.
  const uint32_t magnitude = high >> 1 & 0x3f803f80;
  const uint32_t bits = (high & 0x80008000) | magnitude | ((magnitude + 0x00800080) & 0x40004000);
  return bitCast<uint32_t>(bitCast<Vector<_Float16, 2>>(bits) * _Float16(256));
}

constexpr int elementsInWord(Element type) {
  return type == tf32 ? 1 : type <= bf16 ? 2 : type <= u8 ? 4 : 8;
}

template <Element type> CU2HIP_LANE_FUNCTION Sum<type> valueAt(uint32_t word, int index) {
  if constexpr (type == f16)
    return bitCast<Vector<_Float16, 2>>(word)[index];
  else if constexpr (type == bf16)
    return bitCast<float>(index ? word & 0xffff0000 : word << 16);
  else if constexpr (type == tf32)
    return bitCast<float>(word & 0xffffe000);
  else if constexpr (type == s4)
    return static_cast<int>(word << (28 - 4 * index)) >> 28;
  else if constexpr (type == u4)
    return static_cast<int>(word >> 4 * index & 15);
  else
    return valueAt<f16>(asHalves<type>(word, index / 2), index % 2);
}

/// With no matrix cores.
template <Element A, Element B>
CU2HIP_LANE_FUNCTION Sum<A> addProducts(uint32_t a, uint32_t b, Sum<A> sum) {
  if constexpr (A == s8 || A == u8) {
    using ByteA = std::conditional_t<A == s8, int8_t, uint8_t>;
    using ByteB = std::conditional_t<B == s8, int8_t, uint8_t>;
    return static_cast<int>(scalar::dotProduct<ByteA, ByteB>(a, b, 0, static_cast<unsigned>(sum)));
  } else {
#pragma unroll
    for (int index = 0; index < elementsInWord(A); ++index)
      if constexpr (A >= s8)
        sum = lanes::Add()(sum, valueAt<A>(a, index) * valueAt<B>(b, index));
      else
        sum = __builtin_fmaf(valueAt<A>(a, index), valueAt<B>(b, index), sum);
    return sum;
  }
}

/// Multiplies the transposes the other way round, for a shape that suits the chip better.
template <class Tile> struct Transposed {
  static constexpr int aWords = Tile::bWords, bWords = Tile::aWords, sums = Tile::sums;

  static CU2HIP_LANE_FUNCTION Place placeInA(unsigned lane, unsigned index) {
    return Tile::placeInB(lane, index);
  }
  static CU2HIP_LANE_FUNCTION Place placeInB(unsigned lane, unsigned index) {
    return Tile::placeInA(lane, index);
  }
  static CU2HIP_LANE_FUNCTION Place placeOfSum(unsigned lane, unsigned index) {
    const Place place = Tile::placeOfSum(lane, index);
    return {place.along, place.line};
  }
  template <Element A, Element B>
  static CU2HIP_LANE_FUNCTION Sums<A, sums> multiply(Words<aWords> a, Words<bWords> b,
                                                     Sums<A, sums> c) {
    return Tile::template multiply<B, A>(b, a, c);
  }
};

} // namespace matrix
} // namespace cu2hip

#pragma clang diagnostic pop
#endif
