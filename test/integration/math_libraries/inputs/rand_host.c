#include <curand.h>

curandStatus_t fill(double *out) {
  curandGenerator_t generator;
  curandCreateGeneratorHost(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10);
  curandSetPseudoRandomGeneratorSeed(generator, 7);
  return curandGenerateUniformDouble(generator, out, 8);
}

int hasMajorVersion(int *version) {
  return curandGetProperty(MAJOR_VERSION, version) == CURAND_STATUS_SUCCESS;
}
