/* CUDA's vector types are plain data. HIP's behave so too, but a template constructor that could
 * take no arguments keeps the traits from saying it. */
#pragma once

#if defined(__cplusplus) && !defined(__NVCC__)
#include <hip/hip_vector_types.h>
#include <type_traits>

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
#ifdef __clang__
#if __has_warning("-Winvalid-specialization")
#pragma clang diagnostic ignored "-Winvalid-specialization"
#endif
#endif
namespace std {
template <class T, unsigned rank> struct is_trivial<HIP_vector_type<T, rank>> : true_type {};
template <class T, unsigned rank> struct is_pod<HIP_vector_type<T, rank>> : true_type {};
#if __cplusplus >= 201703L
template <class T, unsigned rank>
inline constexpr bool is_trivial_v<HIP_vector_type<T, rank>> = true;
template <class T, unsigned rank> inline constexpr bool is_pod_v<HIP_vector_type<T, rank>> = true;
#endif
} // namespace std
#pragma GCC diagnostic pop
#endif
