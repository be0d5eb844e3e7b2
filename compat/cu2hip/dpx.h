/* CUDA's dynamic programming functions (__vimax3_s32 and its kin), for the device and the host. */
#pragma once

#include "detail/subwords.h"

#if !defined(CU2HIP_NVIDIA) && defined(__HIPCC__)

namespace cu2hip {
namespace scalar {

/* These two are named by the parts of CUDA's names that they stand for. */
template <class Lane> CU2HIP_ANYWHERE Lane maxOf(Lane a, Lane b) { return a > b ? a : b; }
template <class Lane> CU2HIP_ANYWHERE Lane minOf(Lane a, Lane b) { return a < b ? a : b; }

} // namespace scalar
} // namespace cu2hip

/* `value` gives one lane of the result, from the operands' lanes `a`, `b` and `c`. */
#define CU2HIP_TERNARY(name, Word, Lane, value)                                                    \
  CU2HIP_SUPPLIED Word name(Word x, Word y, Word z) {                                              \
    using namespace cu2hip::scalar;                                                                \
    return Word(eachLane<Lane>([](Lane a, Lane b, Lane c) { return value; }, x, y, z));            \
  }

#define CU2HIP_ANY_SIGN(pick, kind, Word, Lane)                                                    \
  CU2HIP_TERNARY(__vi##pick##3_##kind, Word, Lane, pick##Of(pick##Of(a, b), c))                    \
  CU2HIP_TERNARY(__viadd##pick##_##kind, Word, Lane, pick##Of(Lane(unsigned(a) + unsigned(b)), c))

#define CU2HIP_SIGNED(pick, kind, Word, Lane)                                                      \
  CU2HIP_SUPPLIED Word __vi##pick##3_##kind##_relu(Word a, Word b, Word c) {                       \
    return __vimax3_##kind(__vi##pick##3_##kind(a, b, c), 0, 0);                                   \
  }                                                                                                \
  CU2HIP_SUPPLIED Word __viadd##pick##_##kind##_relu(Word a, Word b, Word c) {                     \
    return __vimax3_##kind(__viadd##pick##_##kind(a, b, c), 0, 0);                                 \
  }                                                                                                \
  CU2HIP_SUPPLIED Word __vi##pick##_##kind##_relu(Word a, Word b) {                                \
    return __vi##pick##3_##kind##_relu(a, b, b);                                                   \
  }

/* The flags say where the first operand was chosen; it wins a tie. */
#define CU2HIP_WITH_FLAGS(pick, sign, Word)                                                        \
  CU2HIP_SUPPLIED Word __vib##pick##_##sign##32(Word a, Word b, bool *isFirst) {                   \
    const Word result = __vi##pick##3_##sign##32(a, b, b);                                         \
    *isFirst = result == a;                                                                        \
    return result;                                                                                 \
  }                                                                                                \
  CU2HIP_SUPPLIED unsigned __vib##pick##_##sign##16x2(unsigned a, unsigned b, bool *isHighFirst,   \
                                                      bool *isLowFirst) {                          \
    const unsigned result = __vi##pick##3_##sign##16x2(a, b, b);                                   \
    *isHighFirst = (result ^ a) >> 16 == 0;                                                        \
    *isLowFirst = (result ^ a) << 16 == 0;                                                         \
    return result;                                                                                 \
  }

#define CU2HIP_BY_PICK(pick)                                                                       \
  CU2HIP_ANY_SIGN(pick, s32, int, int32_t)                                                         \
  CU2HIP_ANY_SIGN(pick, u32, unsigned, uint32_t)                                                   \
  CU2HIP_ANY_SIGN(pick, s16x2, unsigned, int16_t)                                                  \
  CU2HIP_ANY_SIGN(pick, u16x2, unsigned, uint16_t)                                                 \
  CU2HIP_SIGNED(pick, s32, int, int32_t)                                                           \
  CU2HIP_SIGNED(pick, s16x2, unsigned, int16_t)                                                    \
  CU2HIP_WITH_FLAGS(pick, s, int)                                                                  \
  CU2HIP_WITH_FLAGS(pick, u, unsigned)

CU2HIP_BY_PICK(max)
CU2HIP_BY_PICK(min)

#undef CU2HIP_TERNARY
#undef CU2HIP_ANY_SIGN
#undef CU2HIP_SIGNED
#undef CU2HIP_WITH_FLAGS
#undef CU2HIP_BY_PICK

#endif
