/* cuRAND's 64-bit Sobol generators take an offset of 64 bits and give 64. hipRAND's functions would
 * keep the low 32 of each, so these overloads take their place. */
#pragma once

#include "vector_operators.h" /* CU2HIP_PREFERRED */

#include "detail/rand/hiprand_kernel.h"

__device__ inline unsigned long long hiprand(hiprandStateSobol64_t *state) {
  return hiprand_long_long(state);
}

__device__ inline unsigned long long hiprand(hiprandStateScrambledSobol64_t *state) {
  return hiprand_long_long(state);
}

__device__ inline void hiprand_init(hiprandDirectionVectors64_t vectors, unsigned long long offset,
                                    hiprandStateSobol64_t *state) CU2HIP_PREFERRED {
  hiprand_init(vectors, 0U, state);
  skipahead(offset, state);
}

__device__ inline void hiprand_init(hiprandDirectionVectors64_t vectors,
                                    unsigned long long scramble, unsigned long long offset,
                                    hiprandStateScrambledSobol64_t *state) CU2HIP_PREFERRED {
  hiprand_init(vectors, scramble, 0U, state);
  skipahead(offset, state);
}
