/* In HIP 6, a vector's x, y, z and w are the inactive part of a union, so they cannot be read in a
 * constant expression. element<1>(v) is v.y, and can. */
#pragma once

#include <hip/hip_vector_types.h>
#include <hip/hip_version.h>

namespace cu2hip {

template <int Index, class Vector> constexpr auto element(Vector vector) {
  if constexpr (Index == 0)
    return vector.x;
  else if constexpr (Index == 1)
    return vector.y;
  else if constexpr (Index == 2)
    return vector.z;
  else
    return vector.w;
}

#if defined(__clang__) && !defined(__NVCC__) && HIP_VERSION_MAJOR < 7
template <int Index, class T, unsigned Rank> constexpr T element(HIP_vector_type<T, Rank> vector) {
  if constexpr (Rank == 3)
    return vector.data.d[Index];
  else
    return vector.data[Index];
}
#endif

} // namespace cu2hip
