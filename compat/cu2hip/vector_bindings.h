/* Lets `auto [x, y] = v` take HIP's vector types apart, as it does CUDA's plain structs. */
#pragma once

#if !defined(__NVCC__) && !defined(__HIP_PLATFORM_NVIDIA__)

#include <hip/hip_vector_types.h>
#include <type_traits>
#include <utility>

namespace std {
template <class T, unsigned Rank>
struct tuple_size<HIP_vector_type<T, Rank>> : integral_constant<size_t, Rank> {};
template <size_t Index, class T, unsigned Rank>
struct tuple_element<Index, HIP_vector_type<T, Rank>> {
  using type = T;
};
} // namespace std

namespace cu2hip {
template <class T, unsigned Rank> void isVector(const HIP_vector_type<T, Rank> &);
} // namespace cu2hip

template <size_t Index, class Vector, class = decltype(cu2hip::isVector(std::declval<Vector>()))>
constexpr auto &&get(Vector &&vector) {
  if constexpr (Index == 0)
    return static_cast<Vector &&>(vector).x;
  else if constexpr (Index == 1)
    return static_cast<Vector &&>(vector).y;
  else if constexpr (Index == 2)
    return static_cast<Vector &&>(vector).z;
  else
    return static_cast<Vector &&>(vector).w;
}

#endif
