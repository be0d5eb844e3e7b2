/* A part of rand_kernel.h. cuRAND turns a small Sobol number into a large normal one, and hipRAND
 * into a small one. These overloads follow cuRAND. */

namespace cu2hip {
namespace random {

/* The normal number that the fraction of these bits exceeds. It goes by the nearer end, where a
 * fraction has more digits. */
template <class Real, class Bits> __device__ inline Real exceededBy(Bits bits) {
  constexpr int width = sizeof(Real) == 8 && sizeof bits == 8 ? 53 : 32;
  const Bits middle = Bits(1) << (width - 1);
  bits >>= 8 * sizeof bits - width;
  const bool isUpper = bits > middle;
  const Real twice = (Real(isUpper ? 2 * middle - 1 - bits : bits) + Real(0.5)) / Real(middle);
  const Real size = sizeof(Real) == 4 ? erfcinvf(float(twice)) : erfcinv(double(twice));
  return Real(1.4142135623730951) * (isUpper ? -size : size);
}

} // namespace random
} // namespace cu2hip

#define CU2HIP_SOBOL_NORMALS(State, draw)                                                          \
  __device__ inline float hiprand_normal(State *state) {                                           \
    return cu2hip::random::exceededBy<float>(draw(state));                                         \
  }                                                                                                \
  __device__ inline double hiprand_normal_double(State *state) {                                   \
    return cu2hip::random::exceededBy<double>(draw(state));                                        \
  }                                                                                                \
  __device__ inline float hiprand_log_normal(State *state, float mean, float deviation) {          \
    return expf(mean + deviation * hiprand_normal(state));                                         \
  }                                                                                                \
  __device__ inline double hiprand_log_normal_double(State *state, double mean,                    \
                                                     double deviation) {                           \
    return exp(mean + deviation * hiprand_normal_double(state));                                   \
  }
CU2HIP_SOBOL_NORMALS(hiprandStateSobol32_t, hiprand)
CU2HIP_SOBOL_NORMALS(hiprandStateScrambledSobol32_t, hiprand)
CU2HIP_SOBOL_NORMALS(hiprandStateSobol64_t, hiprand_long_long)
CU2HIP_SOBOL_NORMALS(hiprandStateScrambledSobol64_t, hiprand_long_long)
#undef CU2HIP_SOBOL_NORMALS
