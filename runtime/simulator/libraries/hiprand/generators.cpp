// Makes generators, and changes their settings.
#include "generator.h"

namespace cu2hip::sim::rand {
namespace {

hiprandStatus_t create(hiprandGenerator_t *handle, hiprandRngType_t type, bool isOnHost) {
  if ((type < HIPRAND_RNG_PSEUDO_DEFAULT || type > HIPRAND_RNG_PSEUDO_PHILOX4_32_10) &&
      (type < HIPRAND_RNG_QUASI_DEFAULT || type > HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64))
    return HIPRAND_STATUS_TYPE_ERROR;
  *handle = reinterpret_cast<hiprandGenerator_t>(new Generator{.type = type, .isOnHost = isOnHost});
  return HIPRAND_STATUS_SUCCESS;
}

/// Applies `change`, which returns a status. If it succeeds, the sequence starts again.
template <class Change> hiprandStatus_t restartWith(hiprandGenerator_t handle, Change change) {
  if (!handle)
    return HIPRAND_STATUS_NOT_INITIALIZED;
  Generator &generator = *generatorOf(handle);
  const hiprandStatus_t status = change(generator);
  if (status == HIPRAND_STATUS_SUCCESS) {
    generator.engines = nullptr;
    generator.points = 0;
  }
  return status;
}

bool hasOrder(const Generator &generator, hiprandOrdering_t order) {
  if (generator.isQuasi())
    return order == HIPRAND_ORDERING_QUASI_DEFAULT;
  if (order == HIPRAND_ORDERING_PSEUDO_DYNAMIC)
    return !generator.isOnHost && generator.type != HIPRAND_RNG_PSEUDO_MT19937;
  if (order == HIPRAND_ORDERING_PSEUDO_SEEDED)
    return generator.type == HIPRAND_RNG_PSEUDO_DEFAULT ||
           generator.type == HIPRAND_RNG_PSEUDO_XORWOW;
  return order == HIPRAND_ORDERING_PSEUDO_BEST || order == HIPRAND_ORDERING_PSEUDO_DEFAULT ||
         order == HIPRAND_ORDERING_PSEUDO_LEGACY;
}

} // namespace

extern "C" {

hiprandStatus_t hiprandCreateGenerator(hiprandGenerator_t *generator, hiprandRngType_t type) {
  return create(generator, type, false);
}

hiprandStatus_t hiprandCreateGeneratorHost(hiprandGenerator_t *generator, hiprandRngType_t type) {
  return create(generator, type, true);
}

hiprandStatus_t hiprandDestroyGenerator(hiprandGenerator_t generator) {
  if (!generator)
    return HIPRAND_STATUS_NOT_INITIALIZED;
  // rocRAND frees the generator's device memory, which waits.
  if (!generatorOf(generator)->isOnHost)
    (void)hipDeviceSynchronize();
  delete generatorOf(generator);
  return HIPRAND_STATUS_SUCCESS;
}

hiprandStatus_t hiprandSetStream(hiprandGenerator_t generator, hipStream_t stream) {
  if (!generator)
    return HIPRAND_STATUS_NOT_INITIALIZED;
  generatorOf(generator)->stream = stream;
  return HIPRAND_STATUS_SUCCESS;
}

hiprandStatus_t hiprandGenerateSeeds(hiprandGenerator_t generator) {
  if (!generator)
    return HIPRAND_STATUS_NOT_INITIALIZED;
  generatorOf(generator)->start();
  return HIPRAND_STATUS_SUCCESS;
}

hiprandStatus_t hiprandSetPseudoRandomGeneratorSeed(hiprandGenerator_t generator,
                                                    unsigned long long seed) {
  if (generator && generatorOf(generator)->isQuasi())
    return HIPRAND_STATUS_SUCCESS;
  return restartWith(generator, [&](Generator &self) {
    self.seed = seed;
    return HIPRAND_STATUS_SUCCESS;
  });
}

hiprandStatus_t hiprandSetGeneratorOffset(hiprandGenerator_t generator, unsigned long long offset) {
  return restartWith(generator, [&](Generator &self) {
    if (self.isTwister())
      return HIPRAND_STATUS_TYPE_ERROR;
    self.offset = offset;
    return HIPRAND_STATUS_SUCCESS;
  });
}

hiprandStatus_t hiprandSetGeneratorOrdering(hiprandGenerator_t generator, hiprandOrdering_t order) {
  return restartWith(generator, [&](const Generator &self) {
    return hasOrder(self, order) ? HIPRAND_STATUS_SUCCESS : HIPRAND_STATUS_OUT_OF_RANGE;
  });
}

hiprandStatus_t hiprandSetQuasiRandomGeneratorDimensions(hiprandGenerator_t generator,
                                                         unsigned dimensions) {
  return restartWith(generator, [&](Generator &self) {
    if (!self.isQuasi())
      return HIPRAND_STATUS_TYPE_ERROR;
    if (dimensions < 1 || dimensions > sobolDimensions)
      return HIPRAND_STATUS_OUT_OF_RANGE;
    self.dimensions = dimensions;
    return HIPRAND_STATUS_SUCCESS;
  });
}

hiprandStatus_t hiprandGetVersion(int *version) {
  if (!version)
    return HIPRAND_STATUS_OUT_OF_RANGE;
  *version = ROCRAND_VERSION;
  return HIPRAND_STATUS_SUCCESS;
}

} // extern "C"
} // namespace cu2hip::sim::rand
