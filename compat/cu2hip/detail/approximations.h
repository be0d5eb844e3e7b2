/* Functions for which CUDA promises few bits, and which are called for their speed. */
#pragma once

#include "../scalar.h"

#if !defined(CU2HIP_NVIDIA) && defined(__HIPCC__)

namespace cu2hip {
namespace scalar {

/* CUDA allows a relative error of 2^-11. */
__device__ inline float approximateTanh(float x) {
  const float general = 1 - 2 * __builtin_amdgcn_rcpf(__builtin_amdgcn_exp2f(x * 2.88539008f) + 1);
  return __builtin_fabsf(x) < 1.0f / 128 ? x : general;
}

} // namespace scalar
} // namespace cu2hip

#endif
