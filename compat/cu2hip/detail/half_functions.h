/* The functions that half and bfloat16 share. fp16.h and bf16.h each include this file, after they
 * define these:
 *   CU2HIP_ONE, CU2HIP_TWO  the type, and the type of a pair
 *   CU2HIP_FORMAT           its format in small_floats.h
 *   CU2HIP_NARROW(x)        the nearest value to a float
 *   CU2HIP_TO(from, mode)   the name of a conversion to it, less the leading underscores
 *   CU2HIP_FROM(to, mode)   the same for a conversion from it
 *   CU2HIP_CONVERSION(Result, name)  the start of such a conversion's definition
 *   CU2HIP_NEAREST          the start of a conversion from an integer that rounds to the nearest
 *   CU2HIP_ADD_PAIR(address, value), CU2HIP_PAIR_ELEMENT  an atomic addition, if the chip has one
 *                           that reaches all memory, and the elements of the vector that it takes
 * and cu2hip::scalar::widen and extreme for the type. A name that starts with cu2hip_ stands for
 * one that HIP has with another meaning. */

#define CU2HIP_PASTE_EXPANDED(a, b) a##b
#define CU2HIP_PASTE(a, b) CU2HIP_PASTE_EXPANDED(a, b)
#define CU2HIP_WIDE(x) cu2hip::scalar::widen(x)
#define CU2HIP_CODE(code) cu2hip::scalar::bitCast<CU2HIP_ONE>(uint16_t(code))
#define CU2HIP_ENCODE(x, mode)                                                                     \
  CU2HIP_CODE(cu2hip::scalar::encode<cu2hip::scalar::CU2HIP_FORMAT>(x, cu2hip::scalar::mode))

/* Conversions. HIP's for half ignore the rounding mode and do not saturate; it has none for
 * bfloat16. */

#define CU2HIP_FROM_HALF(mode, name, Integer)                                                      \
  CU2HIP_CONVERSION(Integer, CU2HIP_FROM(name, mode))(CU2HIP_ONE x) {                              \
    return cu2hip::scalar::toInteger<Integer>(CU2HIP_WIDE(x), cu2hip::scalar::mode);               \
  }
#define CU2HIP_TO_HALF(mode, name, Integer)                                                        \
  CU2HIP_CONVERSION(CU2HIP_ONE, CU2HIP_TO(name, mode))(Integer x) {                                \
    return CU2HIP_ENCODE(cu2hip::scalar::withStickyBit(x), mode);                                  \
  }
#define CU2HIP_INTEGER(name, Integer)                                                              \
  CU2HIP_EACH_ROUNDING(CU2HIP_FROM_HALF, name, Integer)                                            \
  CU2HIP_TO_HALF(rz, name, Integer)                                                                \
  CU2HIP_TO_HALF(rd, name, Integer)                                                                \
  CU2HIP_TO_HALF(ru, name, Integer)                                                                \
  CU2HIP_NEAREST CU2HIP_ONE CU2HIP_PASTE(__, CU2HIP_TO(name, rn))(Integer x) {                     \
    return CU2HIP_NARROW(cu2hip::scalar::withStickyBit(x));                                        \
  }
CU2HIP_INTEGER(short, short)
CU2HIP_INTEGER(ushort, unsigned short)
CU2HIP_INTEGER(int, int)
CU2HIP_INTEGER(uint, unsigned)
CU2HIP_INTEGER(ll, long long)
CU2HIP_INTEGER(ull, unsigned long long)

CU2HIP_CONVERSION(CU2HIP_ONE, CU2HIP_TO(float, rz))(float x) { return CU2HIP_ENCODE(x, rz); }
CU2HIP_CONVERSION(CU2HIP_ONE, CU2HIP_TO(float, rd))(float x) { return CU2HIP_ENCODE(x, rd); }
CU2HIP_CONVERSION(CU2HIP_ONE, CU2HIP_TO(float, ru))(float x) { return CU2HIP_ENCODE(x, ru); }

CU2HIP_SUPPLIED signed char CU2HIP_PASTE(__, CU2HIP_FROM(char, rz))(CU2HIP_ONE x) {
  return cu2hip::scalar::toInteger<signed char>(CU2HIP_WIDE(x), cu2hip::scalar::rz);
}
CU2HIP_SUPPLIED unsigned char CU2HIP_PASTE(__, CU2HIP_FROM(uchar, rz))(CU2HIP_ONE x) {
  return cu2hip::scalar::toInteger<unsigned char>(CU2HIP_WIDE(x), cu2hip::scalar::rz);
}

/* Comparisons. `holds` is a test of the floats `a` and `b`. */

#define CU2HIP_COMPARE(name, holds)                                                                \
  CU2HIP_SUPPLIED unsigned __h##name##2_mask(CU2HIP_TWO x, CU2HIP_TWO y) {                         \
    const auto test = [](float a, float b) { return holds; };                                      \
    return (test(CU2HIP_WIDE(x.x), CU2HIP_WIDE(y.x)) ? 0xFFFFU : 0) |                              \
           (test(CU2HIP_WIDE(x.y), CU2HIP_WIDE(y.y)) ? 0xFFFF0000U : 0);                           \
  }
CU2HIP_COMPARE(eq, a == b)
CU2HIP_COMPARE(ne, a<b || a> b)
CU2HIP_COMPARE(le, a <= b)
CU2HIP_COMPARE(ge, a >= b)
CU2HIP_COMPARE(lt, a < b)
CU2HIP_COMPARE(gt, a > b)
CU2HIP_COMPARE(equ, !(a < b || a > b))
CU2HIP_COMPARE(neu, a != b)
CU2HIP_COMPARE(leu, !(a > b))
CU2HIP_COMPARE(geu, !(a < b))
CU2HIP_COMPARE(ltu, !(a >= b))
CU2HIP_COMPARE(gtu, !(a <= b))

/* Each half is 1 where `mask` is set, and 0 elsewhere. */
#define CU2HIP_ONES(mask)                                                                          \
  cu2hip::scalar::bitCast<CU2HIP_TWO>((mask) &                                                     \
                                      0x10001U * (cu2hip::scalar::CU2HIP_FORMAT::bias              \
                                                  << cu2hip::scalar::CU2HIP_FORMAT::fractionBits))
#define CU2HIP_COMPARE_EACH(start, prefix, name)                                                   \
  start CU2HIP_TWO prefix##h##name##2(CU2HIP_TWO a, CU2HIP_TWO b) {                                \
    return CU2HIP_ONES(__h##name##2_mask(a, b));                                                   \
  }
#define CU2HIP_COMPARE_BOTH(name)                                                                  \
  CU2HIP_ANYWHERE bool cu2hip_hb##name##2(CU2HIP_TWO a, CU2HIP_TWO b) {                            \
    return __h##name##2_mask(a, b) == ~0U;                                                         \
  }
#define CU2HIP_UNORDERED(name)                                                                     \
  CU2HIP_COMPARE_EACH(CU2HIP_SUPPLIED, __, name) CU2HIP_COMPARE_BOTH(name)
CU2HIP_UNORDERED(equ)
CU2HIP_UNORDERED(neu)
CU2HIP_UNORDERED(leu)
CU2HIP_UNORDERED(geu)
CU2HIP_UNORDERED(ltu)
CU2HIP_UNORDERED(gtu)
CU2HIP_COMPARE_EACH(CU2HIP_ANYWHERE, cu2hip_, ne)
CU2HIP_COMPARE_BOTH(ne)

CU2HIP_ANYWHERE bool cu2hip_hne(CU2HIP_ONE a, CU2HIP_ONE b) {
  return CU2HIP_WIDE(a) < CU2HIP_WIDE(b) || CU2HIP_WIDE(a) > CU2HIP_WIDE(b);
}

/* -1 for negative infinity, where HIP's gives 1. */
CU2HIP_ANYWHERE int cu2hip_hisinf(CU2HIP_ONE x) {
  using namespace cu2hip::scalar;
  const unsigned bits = bitCast<uint16_t>(x);
  return int(bits == CU2HIP_FORMAT::overflow) -
         int(bits == (CU2HIP_FORMAT::overflow | CU2HIP_FORMAT::sign));
}

/* Arithmetic. A float holds enough bits that rounding twice does no harm to these operations. */

#define CU2HIP_FOR_PAIRS(start, name, ofOne)                                                       \
  start CU2HIP_TWO name(CU2HIP_TWO a, CU2HIP_TWO b) {                                              \
    return CU2HIP_TWO(ofOne(a.x, b.x), ofOne(a.y, b.y));                                           \
  }

/* NaN gives 0, where HIP's gives NaN. */
#define CU2HIP_CLAMP(x) CU2HIP_NARROW(cu2hip::scalar::clampToUnit(CU2HIP_WIDE(x)))

#define CU2HIP_ARITHMETIC(name, symbol)                                                            \
  CU2HIP_SUPPLIED CU2HIP_ONE __h##name##_rn(CU2HIP_ONE a, CU2HIP_ONE b) {                          \
    CU2HIP_AS_WRITTEN return CU2HIP_NARROW(CU2HIP_WIDE(a) symbol CU2HIP_WIDE(b));                  \
  }                                                                                                \
  CU2HIP_ANYWHERE CU2HIP_ONE cu2hip_h##name##_sat(CU2HIP_ONE a, CU2HIP_ONE b) {                    \
    return CU2HIP_CLAMP(__h##name##_rn(a, b));                                                     \
  }                                                                                                \
  CU2HIP_FOR_PAIRS(CU2HIP_SUPPLIED, __h##name##2_rn, __h##name##_rn)                               \
  CU2HIP_FOR_PAIRS(CU2HIP_ANYWHERE, cu2hip_h##name##2_sat, cu2hip_h##name##_sat)
CU2HIP_ARITHMETIC(add, +)
CU2HIP_ARITHMETIC(sub, -)
CU2HIP_ARITHMETIC(mul, *)

/* +0 is greater than -0, which HIP's do not heed. */
#if CU2HIP_CHIP_GENERATION
#define CU2HIP_EXTREME_NUMBER(name, isMost)                                                        \
  CU2HIP_ANYWHERE CU2HIP_ONE cu2hip_##name(CU2HIP_ONE x, CU2HIP_ONE y) {                           \
    return cu2hip::scalar::extreme<isMost>(x, y);                                                  \
  }                                                                                                \
  CU2HIP_ANYWHERE CU2HIP_TWO cu2hip_##name##2(CU2HIP_TWO x, CU2HIP_TWO y) {                        \
    return cu2hip::scalar::extreme<isMost>(x, y);                                                  \
  }
#else
/* Equal values differ in the sign of zero at most, so joining their bits settles it. */
#define CU2HIP_EXTREME_NUMBER(name, isMost)                                                        \
  CU2HIP_ANYWHERE CU2HIP_ONE cu2hip_##name(CU2HIP_ONE x, CU2HIP_ONE y) {                           \
    using namespace cu2hip::scalar;                                                                \
    const float a = widen(x), b = widen(y);                                                        \
    const uint16_t first = bitCast<uint16_t>(x), second = bitCast<uint16_t>(y);                    \
    if (a != a || b != b)                                                                          \
      return a == a ? x : b == b ? y : CU2HIP_CODE(CU2HIP_FORMAT::nan);                            \
    return a == b              ? CU2HIP_CODE(isMost ? first & second : first | second)             \
           : (a > b) == isMost ? x                                                                 \
                               : y;                                                                \
  }                                                                                                \
  CU2HIP_FOR_PAIRS(CU2HIP_ANYWHERE, cu2hip_##name##2, cu2hip_##name)
#endif
#define CU2HIP_EXTREME(name, isMost)                                                               \
  CU2HIP_EXTREME_NUMBER(name, isMost)                                                              \
  CU2HIP_ANYWHERE CU2HIP_ONE cu2hip_##name##_nan(CU2HIP_ONE x, CU2HIP_ONE y) {                     \
    const CU2HIP_ONE number = cu2hip_##name(x, y);                                                 \
    return CU2HIP_WIDE(x) != CU2HIP_WIDE(x) || CU2HIP_WIDE(y) != CU2HIP_WIDE(y)                    \
               ? CU2HIP_CODE(cu2hip::scalar::CU2HIP_FORMAT::nan)                                   \
               : number;                                                                           \
  }                                                                                                \
  CU2HIP_FOR_PAIRS(CU2HIP_SUPPLIED, __##name##2_nan, cu2hip_##name##_nan)
CU2HIP_EXTREME(hmax, true)
CU2HIP_EXTREME(hmin, false)

#ifdef __HIPCC__

/* HIP's are true of NaN or of one differing half, or compare the wrong halves. */
#define CU2HIP_OPERATOR(symbol, name)                                                              \
  CU2HIP_ANYWHERE bool operator symbol(const CU2HIP_TWO &a, const CU2HIP_TWO &b)                   \
      CU2HIP_PREFERRED {                                                                           \
    return __h##name##2_mask(a, b) == ~0U;                                                         \
  }
#ifndef CU2HIP_WITHOUT_OPERATORS
CU2HIP_OPERATOR(!=, neu)
CU2HIP_OPERATOR(<=, le)
CU2HIP_OPERATOR(>=, ge)
CU2HIP_OPERATOR(<, lt)
CU2HIP_OPERATOR(>, gt)
#endif
#undef CU2HIP_OPERATOR

__device__ inline CU2HIP_ONE cu2hip_hfma_sat(CU2HIP_ONE a, CU2HIP_ONE b, CU2HIP_ONE c) {
  return CU2HIP_CLAMP(__hfma(a, b, c));
}
__device__ inline CU2HIP_TWO cu2hip_hfma2_sat(CU2HIP_TWO a, CU2HIP_TWO b, CU2HIP_TWO c) {
  return CU2HIP_TWO(cu2hip_hfma_sat(a.x, b.x, c.x), cu2hip_hfma_sat(a.y, b.y, c.y));
}
CU2HIP_SUPPLIED_DEVICE CU2HIP_ONE __hfma_relu(CU2HIP_ONE a, CU2HIP_ONE b, CU2HIP_ONE c) {
  return cu2hip_hmax_nan(__hfma(a, b, c), CU2HIP_CODE(0));
}
CU2HIP_SUPPLIED_DEVICE CU2HIP_TWO __hfma2_relu(CU2HIP_TWO a, CU2HIP_TWO b, CU2HIP_TWO c) {
  return CU2HIP_TWO(__hfma_relu(a.x, b.x, c.x), __hfma_relu(a.y, b.y, c.y));
}
CU2HIP_SUPPLIED_DEVICE CU2HIP_TWO __hcmadd(CU2HIP_TWO a, CU2HIP_TWO b, CU2HIP_TWO c) {
  return CU2HIP_TWO(__hfma(__hneg(a.y), b.y, __hfma(a.x, b.x, c.x)),
                    __hfma(a.y, b.x, __hfma(a.x, b.y, c.y)));
}

#define CU2HIP_TANH(name, ofFloat)                                                                 \
  CU2HIP_SUPPLIED_DEVICE CU2HIP_ONE h##name(CU2HIP_ONE x) {                                        \
    return CU2HIP_NARROW(ofFloat(CU2HIP_WIDE(x)));                                                 \
  }                                                                                                \
  CU2HIP_SUPPLIED_DEVICE CU2HIP_TWO h2##name(CU2HIP_TWO x) {                                       \
    return CU2HIP_TWO(h##name(x.x), h##name(x.y));                                                 \
  }
CU2HIP_TANH(tanh, tanhf)
CU2HIP_TANH(tanh_approx, cu2hip::scalar::approximateTanh)
#undef CU2HIP_TANH

CU2HIP_SUPPLIED_DEVICE CU2HIP_ONE atomicAdd(CU2HIP_ONE *address, CU2HIP_ONE value) {
  return cu2hip::scalar::atomicUpdate<uint16_t>(
      address, [=](CU2HIP_ONE old) { return __hadd_rn(old, value); });
}
CU2HIP_SUPPLIED_DEVICE CU2HIP_TWO atomicAdd(CU2HIP_TWO *address, CU2HIP_TWO value) {
  using namespace cu2hip::scalar;
#ifdef CU2HIP_ADD_PAIR
  using Pair = Vector<CU2HIP_PAIR_ELEMENT, 2>;
  return bitCast<CU2HIP_TWO>(
      CU2HIP_ADD_PAIR(reinterpret_cast<Pair *>(address), bitCast<Pair>(value)));
#else
  return atomicUpdate<uint32_t>(address, [=](CU2HIP_TWO old) { return __hadd2_rn(old, value); });
#endif
}

#endif

#undef CU2HIP_ONE
#undef CU2HIP_TWO
#undef CU2HIP_FORMAT
#undef CU2HIP_NARROW
#undef CU2HIP_TO
#undef CU2HIP_FROM
#undef CU2HIP_CONVERSION
#undef CU2HIP_NEAREST
#undef CU2HIP_WITHOUT_OPERATORS
#undef CU2HIP_PASTE
#undef CU2HIP_PASTE_EXPANDED
#undef CU2HIP_WIDE
#undef CU2HIP_CODE
#undef CU2HIP_ENCODE
#undef CU2HIP_FROM_HALF
#undef CU2HIP_TO_HALF
#undef CU2HIP_INTEGER
#undef CU2HIP_COMPARE
#undef CU2HIP_ONES
#undef CU2HIP_COMPARE_EACH
#undef CU2HIP_COMPARE_BOTH
#undef CU2HIP_UNORDERED
#undef CU2HIP_FOR_PAIRS
#undef CU2HIP_CLAMP
#undef CU2HIP_ARITHMETIC
#undef CU2HIP_EXTREME
#undef CU2HIP_EXTREME_NUMBER
#undef CU2HIP_ADD_PAIR
#undef CU2HIP_PAIR_ELEMENT
