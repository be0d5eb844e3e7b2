/* A part of bf16.h: HIP's bfloat16 class, with conversions that round once. HIP's own round twice
 * from a double or a large integer, and it has none from a half or from 64 bits.
 *
 * Every conversion, written or not, goes through the class's members, and libraries know the class
 * by its name. So better members are added to it as it is defined, at its one `protected`. */

/* What HIP's header includes, so that the macro below reaches none of it. */
#include <algorithm>
#include <climits>
#include <cmath>

#define CU2HIP_ROUNDS_ONCE(T, bits)                                                                \
  CU2HIP_ANYWHERE __hip_bfloat16(T value) CU2HIP_PREFERRED : __x(bits) {}                          \
  CU2HIP_ANYWHERE __hip_bfloat16 &operator=(T value) CU2HIP_PREFERRED {                            \
    __x = bits;                                                                                    \
    return *this;                                                                                  \
  }
#define CU2HIP_NEAREST_BITS(x)                                                                     \
  uint16_t(cu2hip::scalar::encode<cu2hip::scalar::BrainFloat16>(x, cu2hip::scalar::rn))
#define CU2HIP_FROM_INTEGER(T)                                                                     \
  CU2HIP_ROUNDS_ONCE(T, __hip_bfloat16(cu2hip::scalar::withStickyBit(value)).__x)
/* Where the float was made from a double, Clang 22 lets HIP 7's round the double instead. */
#if HIP_VERSION_MAJOR >= 7
#define CU2HIP_FLOAT_AS_IT_IS                                                                      \
  CU2HIP_ANYWHERE static uint16_t cu2hipNearest(float value) {                                     \
    CU2HIP_AS_WRITTEN                                                                              \
    return cu2hip::scalar::bitCast<uint16_t>(static_cast<__bf16>(value));                          \
  }                                                                                                \
  CU2HIP_ROUNDS_ONCE(float, cu2hipNearest(value))
#else
#define CU2HIP_FLOAT_AS_IT_IS
#endif

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wkeyword-macro"
#pragma push_macro("protected")
#undef protected
#define protected                                                                                  \
public:                                                                                            \
  CU2HIP_ROUNDS_ONCE(double, CU2HIP_NEAREST_BITS(value))                                           \
  CU2HIP_FLOAT_AS_IT_IS                                                                            \
  CU2HIP_FROM_INTEGER(int)                                                                         \
  CU2HIP_FROM_INTEGER(unsigned)                                                                    \
  CU2HIP_FROM_INTEGER(long)                                                                        \
  CU2HIP_FROM_INTEGER(unsigned long)                                                               \
  CU2HIP_FROM_INTEGER(long long)                                                                   \
  CU2HIP_FROM_INTEGER(unsigned long long)                                                          \
  CU2HIP_ANYWHERE explicit __hip_bfloat16(__half value) CU2HIP_PREFERRED                           \
      : __hip_bfloat16(__half2float(value)) {}                                                     \
  /* What HIP's half is made from. */                                                              \
  template <class T, std::enable_if_t<std::is_same<T, _Float16>::value, int> = 0>                  \
  CU2HIP_ANYWHERE operator T() const {                                                             \
    return static_cast<T>(static_cast<float>(*this));                                              \
  }                                                                                                \
protected
#include <hip/hip_bf16.h>
#pragma pop_macro("protected")
#pragma clang diagnostic pop

/* Clang's host code calls these two, which GCC's library has only from version 13. The result is
 * the low half of a vector register. */
#if HIP_VERSION_MAJOR >= 7 && defined(__x86_64__) && !defined(__HIP_DEVICE_COMPILE__) &&           \
    !defined(__HIPCC_RTC__)
#define CU2HIP_NARROWING(T, symbol)                                                                \
  __attribute__((weak)) float cu2hipDetailNarrow(T value) __asm__(symbol);                         \
  float cu2hipDetailNarrow(T value) {                                                              \
    return cu2hip::scalar::bitCast<float>(uint32_t(CU2HIP_NEAREST_BITS(double(value))));           \
  }
/* NOLINTBEGIN(misc-definitions-in-headers) */
CU2HIP_NARROWING(float, "__truncsfbf2")
CU2HIP_NARROWING(double, "__truncdfbf2")
/* NOLINTEND(misc-definitions-in-headers) */
#undef CU2HIP_NARROWING
#endif

#undef CU2HIP_ROUNDS_ONCE
#undef CU2HIP_NEAREST_BITS
#undef CU2HIP_FROM_INTEGER
#undef CU2HIP_FLOAT_AS_IT_IS
