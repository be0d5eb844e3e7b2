/* curand() gives all 64 bits of a 64-bit Sobol generator. hipRAND's template would give the low 32,
 * so these overloads take its place. */
#pragma once

#include <hiprand/hiprand_kernel.h>

__device__ inline unsigned long long hiprand(hiprandStateSobol64_t *state) {
  return hiprand_long_long(state);
}

__device__ inline unsigned long long hiprand(hiprandStateScrambledSobol64_t *state) {
  return hiprand_long_long(state);
}
