/* CUDA's SIMD-in-a-word functions (__vadd4 and its kin) and integer dot products. */
#pragma once

#include "detail/subwords.h"

#if !defined(CU2HIP_NVIDIA) && defined(__HIPCC__)

namespace cu2hip {
namespace scalar {

template <class Lane> __device__ inline unsigned sumOfLanes(unsigned word) {
  unsigned sum = 0;
  for (unsigned index = 0; index < 4 / sizeof(Lane); ++index)
    sum += lane<Lane>(word, index);
  return sum;
}

/* c plus the products of a's lanes with b's bytes from `first` on. The sum wraps. */
template <class Lane, class Byte>
__device__ inline unsigned dotProduct(unsigned a, unsigned b, unsigned first, unsigned c) {
#pragma unroll
  for (unsigned index = 0; index < 4 / sizeof(Lane); ++index)
    c += unsigned(lane<Lane>(a, index) * lane<Byte>(b, first + index));
  return c;
}

} // namespace scalar
} // namespace cu2hip

/* `value` gives one lane of the result, from the operands' lanes `a` and `b`. */
#define CU2HIP_UNARY(name, Lane, value)                                                            \
  CU2HIP_SUPPLIED_DEVICE unsigned name(unsigned x) {                                               \
    return cu2hip::scalar::eachLane<Lane>([](int a, int, int) { return value; }, x);               \
  }
#define CU2HIP_BINARY(name, Lane, value)                                                           \
  CU2HIP_SUPPLIED_DEVICE unsigned name(unsigned x, unsigned y) {                                   \
    return cu2hip::scalar::eachLane<Lane>([](int a, int b, int) { return value; }, x, y);          \
  }
#define CU2HIP_COMPARISON(suffix, Lane, holds)                                                     \
  CU2HIP_BINARY(__vcmp##suffix, Lane, (holds) ? -1 : 0)                                            \
  CU2HIP_BINARY(__vset##suffix, Lane, (holds) ? 1 : 0)

/* The functions that come signed (`sign` is s) and unsigned (u), for n lanes. */
#define CU2HIP_BY_SIGN(sign, n, Lane)                                                              \
  CU2HIP_BINARY(__vadd##sign##s##n, Lane, cu2hip::scalar::clampToLane<Lane>(a + b))                \
  CU2HIP_BINARY(__vsub##sign##s##n, Lane, cu2hip::scalar::clampToLane<Lane>(a - b))                \
  CU2HIP_BINARY(__vavg##sign##n, Lane, (a + b + (a + b >= 0)) >> 1)                                \
  CU2HIP_BINARY(__vabsdiff##sign##n, Lane, a > b ? a - b : b - a)                                  \
  CU2HIP_BINARY(__vmax##sign##n, Lane, a > b ? a : b)                                              \
  CU2HIP_BINARY(__vmin##sign##n, Lane, a < b ? a : b)                                              \
  CU2HIP_COMPARISON(ge##sign##n, Lane, a >= b)                                                     \
  CU2HIP_COMPARISON(gt##sign##n, Lane, a > b)                                                      \
  CU2HIP_COMPARISON(le##sign##n, Lane, a <= b)                                                     \
  CU2HIP_COMPARISON(lt##sign##n, Lane, a < b)                                                      \
  CU2HIP_SUPPLIED_DEVICE unsigned __vsad##sign##n(unsigned x, unsigned y) {                        \
    return cu2hip::scalar::sumOfLanes<std::make_unsigned_t<Lane>>(__vabsdiff##sign##n(x, y));      \
  }

#define CU2HIP_BY_WIDTH(n, Signed, Unsigned)                                                       \
  CU2HIP_BY_SIGN(s, n, Signed)                                                                     \
  CU2HIP_BY_SIGN(u, n, Unsigned)                                                                   \
  CU2HIP_UNARY(__vabs##n, Signed, a < 0 ? -a : a)                                                  \
  CU2HIP_UNARY(__vabsss##n, Signed, cu2hip::scalar::clampToLane<Signed>(a < 0 ? -a : a))           \
  CU2HIP_UNARY(__vneg##n, Signed, -a)                                                              \
  CU2HIP_UNARY(__vnegss##n, Signed, cu2hip::scalar::clampToLane<Signed>(-a))                       \
  CU2HIP_BINARY(__vadd##n, Unsigned, a + b)                                                        \
  CU2HIP_BINARY(__vsub##n, Unsigned, a - b)                                                        \
  CU2HIP_BINARY(__vhaddu##n, Unsigned, (a + b) >> 1)                                               \
  CU2HIP_COMPARISON(eq##n, Unsigned, a == b)                                                       \
  CU2HIP_COMPARISON(ne##n, Unsigned, a != b)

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

#undef CU2HIP_UNARY
#undef CU2HIP_BINARY
#undef CU2HIP_COMPARISON
#undef CU2HIP_BY_SIGN
#undef CU2HIP_BY_WIDTH
#undef CU2HIP_DOT

#endif
