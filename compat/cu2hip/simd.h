/* CUDA's SIMD-in-a-word functions (__vadd4 and its kin) and integer dot products. */
#pragma once

#include "detail/subwords.h"

#if !defined(CU2HIP_NVIDIA) && defined(__HIPCC__)

namespace cu2hip {
namespace scalar {

/* Applies an operation on pairs of 16-bit integers to the lanes of x and y. A byte is worked on as
 * the high half of such an integer, where it wraps and saturates as it should. */
template <class Lane, class Operation>
__device__ inline unsigned packed(Operation operation, unsigned x, unsigned y) {
  using Pair = Vector<std::conditional_t<std::is_signed<Lane>::value, int16_t, uint16_t>, 2>;
  using Bits = Vector<uint16_t, 2>;
  const auto apply = [&](auto a, auto b) {
    return bitCast<unsigned>(operation(bitCast<Pair>(a), bitCast<Pair>(b)));
  };
  if (sizeof(Lane) == 2)
    return apply(x, y);
  return __builtin_amdgcn_perm(apply(x & 0xFF00FF00, y & 0xFF00FF00),
                               apply(bitCast<Bits>(x) << 8, bitCast<Bits>(y) << 8), 0x07030501);
}

/* What is done to a whole word at once. */
template <class Lane> struct AllLanes {
  static constexpr unsigned top = 8 * sizeof(Lane) - 1;
  static constexpr unsigned ones = sizeof(Lane) == 1 ? 0x01010101 : 0x00010001;
  /* Flipping these bits puts signed lanes in the order of unsigned ones. */
  static constexpr unsigned bias = std::is_signed<Lane>::value ? ones << top : 0;

  /* Of unsigned lanes. */
  static __device__ unsigned halfOfSum(unsigned x, unsigned y, bool roundsUp) {
    if (sizeof(Lane) == 1)
      return __builtin_amdgcn_lerp(x, y, roundsUp ? ones : 0);
    const unsigned half = ((x ^ y) & ~ones) >> 1;
    return roundsUp ? (x | y) - half : (x & y) + half;
  }

  /* Halves are rounded away from zero. */
  static __device__ unsigned average(unsigned x, unsigned y) {
    if (bias == 0)
      return halfOfSum(x, y, true);
    const unsigned down = halfOfSum(x ^ bias, y ^ bias, false);
    return (down + ((x ^ y) & down >> top & ones)) ^ bias;
  }

  /* 1 where x is greater, which is where x + ~y has a carry. */
  static __device__ unsigned greater(unsigned x, unsigned y, bool orEqual) {
    return halfOfSum(x ^ bias, ~y ^ bias, orEqual) >> top & ones;
  }

  static __device__ unsigned asMask(unsigned bits) { return (bits << (top + 1)) - bits; }

  static __device__ unsigned sumOfDistances(unsigned x, unsigned y) {
    return sizeof(Lane) == 1 ? __builtin_amdgcn_sad_u8(x ^ bias, y ^ bias, 0)
                             : __builtin_amdgcn_sad_u16(x ^ bias, y ^ bias, 0);
  }
};

} // namespace scalar
} // namespace cu2hip

/* `value` is of the words `x` and `y`. */
#define CU2HIP_OF_WORDS(name, Lane, value)                                                         \
  CU2HIP_SUPPLIED_DEVICE unsigned name(unsigned x, unsigned y) {                                   \
    return cu2hip::scalar::AllLanes<Lane>::value;                                                  \
  }
/* `value` is of the pairs `a` and `b`. */
#define CU2HIP_BINARY(name, Lane, value)                                                           \
  CU2HIP_SUPPLIED_DEVICE unsigned name(unsigned x, unsigned y) {                                   \
    return cu2hip::scalar::packed<Lane>([](auto a, auto b) { return value; }, x, y);               \
  }
#define CU2HIP_UNARY(name, value)                                                                  \
  CU2HIP_SUPPLIED_DEVICE unsigned name(unsigned x) { return value; }
#define CU2HIP_COMPARISON(suffix, Lane, value)                                                     \
  CU2HIP_OF_WORDS(__vset##suffix, Lane, value)                                                     \
  CU2HIP_SUPPLIED_DEVICE unsigned __vcmp##suffix(unsigned x, unsigned y) {                         \
    return cu2hip::scalar::AllLanes<Lane>::asMask(__vset##suffix(x, y));                           \
  }

/* The functions that come signed (`sign` is s) and unsigned (u), for n lanes. */
#define CU2HIP_BY_SIGN(sign, n, Lane)                                                              \
  CU2HIP_BINARY(__vadd##sign##s##n, Lane, __builtin_elementwise_add_sat(a, b))                     \
  CU2HIP_BINARY(__vsub##sign##s##n, Lane, __builtin_elementwise_sub_sat(a, b))                     \
  CU2HIP_BINARY(__vmax##sign##n, Lane, __builtin_elementwise_max(a, b))                            \
  CU2HIP_BINARY(__vmin##sign##n, Lane, __builtin_elementwise_min(a, b))                            \
  CU2HIP_BINARY(__vabsdiff##sign##n, Lane,                                                         \
                __builtin_elementwise_max(a, b) - __builtin_elementwise_min(a, b))                 \
  CU2HIP_OF_WORDS(__vavg##sign##n, Lane, average(x, y))                                            \
  CU2HIP_OF_WORDS(__vsad##sign##n, Lane, sumOfDistances(x, y))                                     \
  CU2HIP_COMPARISON(ge##sign##n, Lane, greater(x, y, true))                                        \
  CU2HIP_COMPARISON(gt##sign##n, Lane, greater(x, y, false))                                       \
  CU2HIP_COMPARISON(le##sign##n, Lane, greater(y, x, true))                                        \
  CU2HIP_COMPARISON(lt##sign##n, Lane, greater(y, x, false))

#define CU2HIP_BY_WIDTH(n, Signed, Unsigned)                                                       \
  CU2HIP_BY_SIGN(s, n, Signed)                                                                     \
  CU2HIP_BY_SIGN(u, n, Unsigned)                                                                   \
  CU2HIP_BINARY(__vadd##n, Unsigned, a + b)                                                        \
  CU2HIP_BINARY(__vsub##n, Unsigned, a - b)                                                        \
  CU2HIP_UNARY(__vneg##n, __vsub##n(0, x))                                                         \
  CU2HIP_UNARY(__vnegss##n, __vsubss##n(0, x))                                                     \
  CU2HIP_UNARY(__vabs##n, cu2hip::scalar::packed<Signed>(                                          \
                              [](auto a, auto) { return __builtin_elementwise_abs(a); }, x, 0))    \
  CU2HIP_UNARY(__vabsss##n,                                                                        \
               cu2hip::scalar::packed<Signed>(                                                     \
                   [](auto a, auto zero) {                                                         \
                     return __builtin_elementwise_max(a, __builtin_elementwise_sub_sat(zero, a));  \
                   },                                                                              \
                   x, 0))                                                                          \
  CU2HIP_OF_WORDS(__vhaddu##n, Unsigned, halfOfSum(x, y, false))                                   \
  CU2HIP_COMPARISON(eq##n, Unsigned, greater(0, x ^ y, true))                                      \
  CU2HIP_COMPARISON(ne##n, Unsigned, greater(x ^ y, 0, false))

CU2HIP_BY_WIDTH(2, int16_t, uint16_t)
CU2HIP_BY_WIDTH(4, int8_t, uint8_t)

#define CU2HIP_DOT(name, first, Word, Lane, Lanes, Byte, Bytes)                                    \
  CU2HIP_SUPPLIED_DEVICE Word name(Word a, Word b, Word c) {                                       \
    return Word(cu2hip::scalar::dotProduct<Lane, Byte>(a, b, first, c));                           \
  }                                                                                                \
  CU2HIP_SUPPLIED_DEVICE Word name(Lanes a, Bytes b, Word c) {                                     \
    return name(cu2hip::scalar::bitCast<Word>(a), cu2hip::scalar::bitCast<Word>(b), c);            \
  }
CU2HIP_DOT(__dp4a, 0, int, int8_t, char4, int8_t, char4)
CU2HIP_DOT(__dp4a, 0, unsigned, uint8_t, uchar4, uint8_t, uchar4)
CU2HIP_DOT(__dp2a_lo, 0, int, int16_t, short2, int8_t, char4)
CU2HIP_DOT(__dp2a_lo, 0, unsigned, uint16_t, ushort2, uint8_t, uchar4)
CU2HIP_DOT(__dp2a_hi, 2, int, int16_t, short2, int8_t, char4)
CU2HIP_DOT(__dp2a_hi, 2, unsigned, uint16_t, ushort2, uint8_t, uchar4)

#undef CU2HIP_OF_WORDS
#undef CU2HIP_UNARY
#undef CU2HIP_BINARY
#undef CU2HIP_COMPARISON
#undef CU2HIP_BY_SIGN
#undef CU2HIP_BY_WIDTH
#undef CU2HIP_DOT

#endif
