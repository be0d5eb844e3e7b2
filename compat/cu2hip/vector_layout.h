/* Gives the vector types CUDA's alignment where HIP's differs, so that structs keep their layout
 * and malloc's memory can hold them. In C++, HIP aligns four 64-bit elements to 32 bytes, and CUDA
 * to
 * 16. In C, HIP aligns no vector beyond its element, so C and C++ disagree about a shared struct.
 *
 * The names are macros, so that those which `##` makes follow too. */
#pragma once

#ifndef __HIPCC_RTC__
#include <hip/hip_runtime_api.h>
#include <hip/hip_vector_types.h>
#endif

#if defined(__NVCC__) || defined(__HIP_PLATFORM_NVIDIA__)

#define cu2hip_long4_32a long4_32a
#define cu2hip_ulong4_32a ulong4_32a
#define cu2hip_longlong4_32a longlong4_32a
#define cu2hip_ulonglong4_32a ulonglong4_32a
#define cu2hip_double4_32a double4_32a

#else

#ifdef __cplusplus
extern "C++" {
namespace cu2hip {

/* Constructors that are constexpr, or trivial, serve the device too. */
template <class T> struct alignas(16) WideVector {
  T x, y, z, w;

  WideVector() = default;
  template <class X, class Y, class Z, class W>
  constexpr WideVector(X a, Y b, Z c, W d)
      : x(static_cast<T>(a)), y(static_cast<T>(b)), z(static_cast<T>(c)), w(static_cast<T>(d)) {}
  constexpr WideVector(const HIP_vector_type<T, 4> &v) : x(v.x), y(v.y), z(v.z), w(v.w) {}
  constexpr operator HIP_vector_type<T, 4>() const { return HIP_vector_type<T, 4>(x, y, z, w); }
  /* For code that leaves its own operators out under HIP. The conversion to Operand makes these
   * lose to any operator of the project's. */
  struct Operand {
    T x, y, z, w;
    constexpr Operand(const WideVector &v) : x(v.x), y(v.y), z(v.z), w(v.w) {}
    constexpr Operand(T all) : x(all), y(all), z(all), w(all) {}
  };
#define CU2HIP_ELEMENT_WISE(op)                                                                    \
  friend constexpr WideVector operator op(Operand a, Operand b) {                                  \
    return WideVector(a.x op b.x, a.y op b.y, a.z op b.z, a.w op b.w);                             \
  }                                                                                                \
  friend __host__ __device__ WideVector &operator op## = (WideVector & a, Operand b) {             \
    return a = WideVector(a.x op b.x, a.y op b.y, a.z op b.z, a.w op b.w);                         \
  }
  CU2HIP_ELEMENT_WISE(+)
  CU2HIP_ELEMENT_WISE(-)
  CU2HIP_ELEMENT_WISE(*)
  CU2HIP_ELEMENT_WISE(/)
#undef CU2HIP_ELEMENT_WISE
  friend constexpr WideVector operator-(Operand a) { return WideVector(-a.x, -a.y, -a.z, -a.w); }
  friend constexpr bool operator==(Operand a, Operand b) {
    return a.x == b.x && a.y == b.y && a.z == b.z && a.w == b.w;
  }
  friend constexpr bool operator!=(Operand a, Operand b) { return !(a == b); }
};

} // namespace cu2hip

#define CU2HIP_WIDE_VECTOR(name, T)                                                                \
  typedef name cu2hip_##name##_32a;                                                                \
  typedef cu2hip::WideVector<T> cu2hip_##name;                                                     \
  constexpr cu2hip_##name cu2hip_make_##name(T x, T y, T z, T w) {                                 \
    return cu2hip_##name(x, y, z, w);                                                              \
  }
CU2HIP_WIDE_VECTOR(long4, long)
CU2HIP_WIDE_VECTOR(ulong4, unsigned long)
CU2HIP_WIDE_VECTOR(longlong4, long long)
CU2HIP_WIDE_VECTOR(ulonglong4, unsigned long long)
CU2HIP_WIDE_VECTOR(double4, double)
#undef CU2HIP_WIDE_VECTOR
}

#define make_long4 cu2hip_make_long4
#define make_ulong4 cu2hip_make_ulong4
#define make_longlong4 cu2hip_make_longlong4
#define make_ulonglong4 cu2hip_make_ulonglong4
#define make_double4 cu2hip_make_double4

#else

#define CU2HIP_ALIGNED_VECTORS(name)                                                               \
  typedef name##2 cu2hip_##name##2 __attribute__((aligned(sizeof(name##2))));                      \
  typedef name##4 cu2hip_##name##4                                                                 \
      __attribute__((aligned(sizeof(name##4) < 16 ? sizeof(name##4) : 16)));                       \
  typedef name##4 cu2hip_##name##4_32a __attribute__((aligned(32)));
CU2HIP_ALIGNED_VECTORS(char)
CU2HIP_ALIGNED_VECTORS(uchar)
CU2HIP_ALIGNED_VECTORS(short)
CU2HIP_ALIGNED_VECTORS(ushort)
CU2HIP_ALIGNED_VECTORS(int)
CU2HIP_ALIGNED_VECTORS(uint)
CU2HIP_ALIGNED_VECTORS(long)
CU2HIP_ALIGNED_VECTORS(ulong)
CU2HIP_ALIGNED_VECTORS(longlong)
CU2HIP_ALIGNED_VECTORS(ulonglong)
CU2HIP_ALIGNED_VECTORS(float)
CU2HIP_ALIGNED_VECTORS(double)
#undef CU2HIP_ALIGNED_VECTORS

#define char2 cu2hip_char2
#define uchar2 cu2hip_uchar2
#define short2 cu2hip_short2
#define ushort2 cu2hip_ushort2
#define int2 cu2hip_int2
#define uint2 cu2hip_uint2
#define long2 cu2hip_long2
#define ulong2 cu2hip_ulong2
#define longlong2 cu2hip_longlong2
#define ulonglong2 cu2hip_ulonglong2
#define float2 cu2hip_float2
#define double2 cu2hip_double2
#define char4 cu2hip_char4
#define uchar4 cu2hip_uchar4
#define short4 cu2hip_short4
#define ushort4 cu2hip_ushort4
#define int4 cu2hip_int4
#define uint4 cu2hip_uint4
#define float4 cu2hip_float4

#endif

#define long4 cu2hip_long4
#define ulong4 cu2hip_ulong4
#define longlong4 cu2hip_longlong4
#define ulonglong4 cu2hip_ulonglong4
#define double4 cu2hip_double4

#endif
