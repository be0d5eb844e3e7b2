/* What the headers of the scalar device API share. */
#pragma once

#include "vector_operators.h" /* CU2HIP_PREFERRED */

#if defined(__NVCC__) || defined(__HIP_PLATFORM_NVIDIA__)

#define CU2HIP_NVIDIA 1
#include <cuda_runtime.h>

/* Makes cu2hip_NAME call CUDA's __NAME. */
#define CU2HIP_FORWARD_AS(qualifiers, name)                                                        \
  template <class... Arguments>                                                                    \
  qualifiers inline auto cu2hip_##name(Arguments... arguments)                                     \
      -> decltype(__##name(arguments...)) {                                                        \
    return __##name(arguments...);                                                                 \
  }
#define CU2HIP_FORWARD(name) CU2HIP_FORWARD_AS(__host__ __device__, name)
#ifdef __CUDACC__
#define CU2HIP_FORWARD_DEVICE(name) CU2HIP_FORWARD_AS(__device__, name)
#else
#define CU2HIP_FORWARD_DEVICE(name)
#endif

#else

#include "detail/chip.h"

#include <stdint.h>
#include <string.h>
#include <type_traits>

#ifdef __HIPCC__
#include <hip/hip_runtime.h>
#define CU2HIP_ANYWHERE __host__ __device__ inline
#else
#include <hip/hip_vector_types.h>
#define CU2HIP_ANYWHERE inline
#endif

/* Starts a function that keeps CUDA's name. As a template, it gives way to a plain function of a
 * later HIP, or of the project. */
#define CU2HIP_SUPPLIED template <class = void> CU2HIP_ANYWHERE
#define CU2HIP_SUPPLIED_DEVICE template <class = void> __device__ inline

/* Starts a block whose arithmetic is neither fused nor reordered. */
#ifdef __clang__
#define CU2HIP_AS_WRITTEN _Pragma("clang fp contract(off) reassociate(off)")
#else
#define CU2HIP_AS_WRITTEN
#endif

/* From Clang 21 on, an atomic may be lost on mapped host memory unless it says otherwise. */
#if defined(__HIPCC__) && __has_cpp_attribute(clang::atomic)
#define CU2HIP_ON_ANY_MEMORY [[clang::atomic(fine_grained_memory, remote_memory)]]
#else
#define CU2HIP_ON_ANY_MEMORY
#endif

namespace cu2hip {
namespace scalar {

/* Rounding modes, by the suffixes of CUDA's functions: to the nearest, towards zero, down, up. */
enum Rounding { rn, rz, rd, ru };

template <class To, class From> CU2HIP_ANYWHERE To bitCast(const From &from) {
  static_assert(sizeof(To) == sizeof(From), "the sizes differ");
  To to;
  __builtin_memcpy(static_cast<void *>(&to), static_cast<const void *>(&from), sizeof to);
  return to;
}

#ifdef __HIPCC__
template <class T, int length> using Vector = T __attribute__((ext_vector_type(length)));

/* `x`, of which the optimiser then knows nothing. It takes no instruction. */
template <class T> CU2HIP_ANYWHERE T hidden(T x) {
#if CU2HIP_CHIP_GENERATION
  __asm__("" : "+v"(x));
#endif
  return x;
}
#endif

#if CU2HIP_CHIP_GENERATION
/* The greater or the lesser, as the instruction finds it: a NaN loses, and -0 is less than +0. */
template <bool isMost, class T> CU2HIP_ANYWHERE T extremeNumber(T a, T b) {
#if __has_builtin(__builtin_elementwise_maximumnum)
  return isMost ? __builtin_elementwise_maximumnum(a, b) : __builtin_elementwise_minimumnum(a, b);
#else
  return isMost ? __builtin_elementwise_max(a, b) : __builtin_elementwise_min(a, b);
#endif
}
#endif

/* The unsigned integer that is as large as a float or a double. */
template <class Real> using BitsOf = std::conditional_t<sizeof(Real) == 4, uint32_t, uint64_t>;

/* A parameter of this type takes no part in deduction, so its argument is converted. */
template <class T> using Converted = std::enable_if_t<true, T>;

/* What rounding took from `sum`, which is a + b. */
template <class Real> CU2HIP_ANYWHERE Real sumError(Real a, Real b, Real sum) {
  CU2HIP_AS_WRITTEN
  return __builtin_fabs(a) >= __builtin_fabs(b) ? b - (sum - a) : a - (sum - b);
}

} // namespace scalar
} // namespace cu2hip

#endif

/* Uses `macro` once for each rounding mode, which becomes its first argument. */
#define CU2HIP_EACH_ROUNDING(macro, ...)                                                           \
  macro(rn, __VA_ARGS__) macro(rz, __VA_ARGS__) macro(rd, __VA_ARGS__) macro(ru, __VA_ARGS__)
