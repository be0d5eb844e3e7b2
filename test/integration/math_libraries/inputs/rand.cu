#include <curand_kernel.h>
#include <curand_mtgp32_host.h>
#include <curand_mtgp32dc_p_11213.h>

__global__ void draw(curandStateXORWOW_t *states, curandStateSobol64 *sobol, float *out) {
  curandState state = states[threadIdx.x];
  curandStatePhilox4_32_10_t philox;
  curand_init(1, threadIdx.x, 0, &philox);
  skipahead(2ULL, &state);
  static_assert(sizeof curand(sobol) == 8 && sizeof curand(&state) == 4, "no bits are lost");
  *out = curand_uniform(&state) + curand_normal4(&philox).w + curand(sobol);
}

curandStatus_t fill(float *out, curandStateMtgp32 *states, mtgp32_kernel_params *parameters) {
  curandGenerator_t generator;
  curandMakeMTGP32Constants(mtgp32dc_params_fast_11213, parameters);
  curandMakeMTGP32KernelState(states, mtgp32dc_params_fast_11213, parameters, 1, 7);
  curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT);
  return curandGenerateNormal(generator, out, 8, 0, 1);
}
