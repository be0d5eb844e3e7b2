/* HIP numbers some enums differently: CUBLAS_OP_T is 1 and HIPBLAS_OP_T is 112. In a port, a value
 * of such an enum has HIP's number and an integer has CUDA's, and these macros go between the two.
 * They are for C and C++, evaluate their operand once, and give a constant for a constant.
 *
 *   CU2HIP_NUMBER(T, value)     CUDA's number for a value of HIP's enum T
 *   CU2HIP_NUMBER_IF(T, value)  the same if the value is a T, and otherwise the value
 *   CU2HIP_ENUM(T, number)      the value of T that has this number in CUDA
 *
 * C++ goes by the types themselves, so that one template serves them all. */
#pragma once

#if defined(__NVCC__) || defined(__HIP_PLATFORM_NVIDIA__)

#define CU2HIP_NUMBER(T, ...) (__VA_ARGS__)
#define CU2HIP_NUMBER_IF(T, ...) (__VA_ARGS__)
#define CU2HIP_ENUM(T, ...) ((T)(__VA_ARGS__))

#else

#include "detail/cuda_numbers.h"

#define CU2HIP_LINK_TO_CUDA(v, cuda, hip) v == (int)(hip) ? cuda:
#define CU2HIP_LINK_TO_HIP(v, cuda, hip) v == cuda ? (int)(hip):
#define CU2HIP_OTHER_TO_CUDA(v, offset) (v < offset ? v : v - offset)
#define CU2HIP_OTHER_TO_HIP(v, offset) (v < 0 || v >= CU2HIP_SET_ASIDE ? v : v + offset)
#define CU2HIP_CHAIN(T, WAY, BY_NAME, v)                                                           \
  (CU2HIP_NUMBERS_##T(BY_NAME, CU2HIP_LINK_##WAY, v) CU2HIP_OTHER_##WAY(v, CU2HIP_OTHERS_##T))

#ifdef __cplusplus

/* An enum is known by an enumerator of its own, so no library's header is needed here. */
#define CU2HIP_MEMBER_TO_CUDA(v, cuda, hip) CU2HIP_LINK_TO_CUDA(v, cuda, Enum::hip)
#define CU2HIP_MEMBER_TO_HIP(v, cuda, hip) CU2HIP_LINK_TO_HIP(v, cuda, Enum::hip)
#define CU2HIP_CONVERSIONS(T, known)                                                               \
  template <class Enum> constexpr auto toCuda(Enum value, int) -> decltype(int(Enum::known)) {     \
    return CU2HIP_CHAIN(T, TO_CUDA, CU2HIP_MEMBER_TO_CUDA, int(value));                            \
  }                                                                                                \
  template <class Enum> constexpr auto toHip(int number, int) -> decltype(Enum(Enum::known)) {     \
    return Enum(CU2HIP_CHAIN(T, TO_HIP, CU2HIP_MEMBER_TO_HIP, number));                            \
  }

extern "C++" {
namespace cu2hip {
namespace numbers {
template <class Other> constexpr const Other &toCuda(const Other &value, long) { return value; }
CU2HIP_EACH_RENUMBERED(CU2HIP_CONVERSIONS)

template <class Enum, class From>
constexpr auto cast(From value, int) -> decltype(toHip<Enum>(0, 0)) {
  return toHip<Enum>(int(toCuda(value, 0)), 0);
}
template <class Other, class From> constexpr Other cast(From value, long) { return (Other)value; }
} // namespace numbers
} // namespace cu2hip
}

#define CU2HIP_NUMBER(T, ...) (::cu2hip::numbers::toCuda((__VA_ARGS__), 0))
#define CU2HIP_NUMBER_IF CU2HIP_NUMBER
#define CU2HIP_ENUM(T, ...) (::cu2hip::numbers::cast<T>((__VA_ARGS__), 0))

#else

/* `pairs` has CUDA's number and then HIP's for each enumerator; `from` is 0 or 1. */
static __inline__ int cu2hipDetailConvert(int v, int from, int offset, const int *pairs, int size) {
  int i;
  for (i = 0; i < size; i += 2)
    if (pairs[i + from] == v)
      return pairs[i + 1 - from];
  return from ? CU2HIP_OTHER_TO_CUDA(v, offset) : CU2HIP_OTHER_TO_HIP(v, offset);
}

#define CU2HIP_PAIR(v, cuda, hip) cuda, hip,
#define CU2HIP_TWO_MORE(v, cuda, hip) +2
#define CU2HIP_CONVERT(T, WAY, from, v)                                                            \
  __builtin_choose_expr(                                                                           \
      __builtin_constant_p(v), CU2HIP_CHAIN(T, WAY, CU2HIP_LINK_##WAY, v),                         \
      cu2hipDetailConvert(v, from, CU2HIP_OTHERS_##T,                                              \
                          (const int[]){CU2HIP_NUMBERS_##T(CU2HIP_PAIR, CU2HIP_PAIR, 0)},          \
                          CU2HIP_NUMBERS_##T(CU2HIP_TWO_MORE, CU2HIP_TWO_MORE, 0)))

/* An enum is compatible with `unsigned`, but not with another enum. */
enum cu2hipDetailAnotherEnum { cu2hipDetailAnotherValue };
#define CU2HIP_IS_A(T, v)                                                                          \
  (__builtin_types_compatible_p(__typeof__((void)0, v), T) &&                                      \
   !__builtin_types_compatible_p(__typeof__((void)0, v), enum cu2hipDetailAnotherEnum))

#define CU2HIP_NUMBER(T, ...) CU2HIP_CONVERT(T, TO_CUDA, 1, (int)(__VA_ARGS__))
#define CU2HIP_NUMBER_IF(T, ...)                                                                   \
  __builtin_choose_expr(CU2HIP_IS_A(T, (__VA_ARGS__)), CU2HIP_NUMBER(T, __VA_ARGS__), (__VA_ARGS__))
#define CU2HIP_ENUM(T, ...)                                                                        \
  ((T) __builtin_choose_expr(CU2HIP_IS_A(T, (__VA_ARGS__)), (__VA_ARGS__),                         \
                             CU2HIP_CONVERT(T, TO_HIP, 0, (int)(__VA_ARGS__))))

#endif
#endif
