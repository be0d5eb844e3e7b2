/* nvcc does not run the constructor of a __shared__ variable, and Clang refuses one that does
 * something. A union's members are not constructed. */
#pragma once

#include <hip/hip_runtime.h>

namespace cu2hip {

template <class T> union Unconstructed {
  __device__ Unconstructed() {}
  __device__ ~Unconstructed() {}
  T value;
};

} // namespace cu2hip
