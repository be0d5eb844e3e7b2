/* cuRAND's host API. Its XORWOW, Philox and MRG32k3a generators are made here, so that they give
 * cuRAND's numbers in cuRAND's order; the others are hipRAND's. For C and C++. Each function takes
 * the arguments of the cuRAND function that it is named after.
 *
 * A file that hipcc compiles generates in a kernel. One that a host compiler builds can have none,
 * so it generates on the host and copies. */
#pragma once

#include "rand.h"

#include "detail/rand/rand_fill.h"

#include <stdlib.h>

/* Through these, a program that makes none of hipRAND's generators does not need its library. */
#define CU2HIP_HIPRAND_CALLS(X)                                                                    \
  X(DestroyGenerator)                                                                              \
  X(SetStream)                                                                                     \
  X(SetPseudoRandomGeneratorSeed)                                                                  \
  X(SetGeneratorOffset)                                                                            \
  X(SetGeneratorOrdering)                                                                          \
  X(SetQuasiRandomGeneratorDimensions)                                                             \
  X(GenerateSeeds)                                                                                 \
  X(Generate)                                                                                      \
  X(GenerateLongLong)                                                                              \
  X(GenerateUniform)                                                                               \
  X(GenerateUniformDouble)                                                                         \
  X(GenerateNormal)                                                                                \
  X(GenerateNormalDouble)                                                                          \
  X(GenerateLogNormal)                                                                             \
  X(GenerateLogNormalDouble)                                                                       \
  X(GeneratePoisson)
#define CU2HIP_POINTER(name) __typeof__(&hiprand##name) name;
#define CU2HIP_ADDRESS(name) hiprand##name,

struct cu2hipDetailRandCalls {
  CU2HIP_HIPRAND_CALLS(CU2HIP_POINTER)
};

typedef struct cu2hiprandGenerator_st {
  /* Null for a generator that is made here. */
  hiprandGenerator_t other;
  struct cu2hipDetailRandCalls calls;

  struct cu2hipDetailRandPlace place;
  /* Where another seed starts: as in cuRAND, one further on for each item that is finished. */
  unsigned long long restartOffset;
  int isOnHost;
  hipStream_t stream;
  /* In the generator's own memory. Null until the first draw from this seed and offset. */
  struct cu2hipDetailRandLane *lanes;
} *cu2hiprandGenerator_t;

/* For the types that are made here. */
static inline hiprandStatus_t cu2hiprandCreateOwnGenerator(cu2hiprandGenerator_t *generator,
                                                           hiprandRngType_t type, int isOnHost) {
  cu2hiprandGenerator_t made = (cu2hiprandGenerator_t)calloc(1, sizeof *made);
  if (!made)
    return HIPRAND_STATUS_ALLOCATION_FAILED;
  made->isOnHost = isOnHost;
  made->place.engine = type == HIPRAND_RNG_PSEUDO_PHILOX4_32_10 ? cu2hipDetailRandPhilox
                       : type == HIPRAND_RNG_PSEUDO_MRG32K3A    ? cu2hipDetailRandMrg
                                                                : cu2hipDetailRandXorwow;
  made->place.lanes = cu2hipDetailRandLaneCount(made->place.engine, 0);
  *generator = made;
  return HIPRAND_STATUS_SUCCESS;
}

static inline hiprandStatus_t cu2hipDetailRandCreate(cu2hiprandGenerator_t *generator,
                                                     hiprandRngType_t type, int isOnHost) {
  const struct cu2hipDetailRandCalls calls = {CU2HIP_HIPRAND_CALLS(CU2HIP_ADDRESS)};
  hiprandStatus_t status = cu2hiprandCreateOwnGenerator(generator, type, isOnHost);
  if (status != HIPRAND_STATUS_SUCCESS || type == HIPRAND_RNG_PSEUDO_DEFAULT ||
      type == HIPRAND_RNG_PSEUDO_XORWOW || type == HIPRAND_RNG_PSEUDO_PHILOX4_32_10 ||
      type == HIPRAND_RNG_PSEUDO_MRG32K3A)
    return status;
  (*generator)->calls = calls;
  status =
      (isOnHost ? hiprandCreateGeneratorHost : hiprandCreateGenerator)(&(*generator)->other, type);
  if (status != HIPRAND_STATUS_SUCCESS) {
    free(*generator);
    *generator = NULL;
  }
  return status;
}

static inline hiprandStatus_t cu2hiprandCreateGenerator(cu2hiprandGenerator_t *generator,
                                                        hiprandRngType_t type) {
  return cu2hipDetailRandCreate(generator, type, 0);
}

static inline hiprandStatus_t cu2hiprandCreateGeneratorHost(cu2hiprandGenerator_t *generator,
                                                            hiprandRngType_t type) {
  return cu2hipDetailRandCreate(generator, type, 1);
}

static inline hiprandStatus_t cu2hipDetailRandRestart(cu2hiprandGenerator_t self) {
  hipError_t error = hipSuccess;
  if (self->isOnHost)
    free(self->lanes);
  else if (self->lanes)
    error = hipFree(self->lanes);
  self->lanes = NULL;
  self->place.offset = self->restartOffset;
  return error == hipSuccess ? HIPRAND_STATUS_SUCCESS : HIPRAND_STATUS_PREEXISTING_FAILURE;
}

/* Copies in the generator's stream, and waits, so that the host's memory can be freed. */
static inline int cu2hipDetailRandCopy(cu2hiprandGenerator_t self, void *to, const void *from,
                                       size_t bytes) {
  return hipMemcpyAsync(to, from, bytes, hipMemcpyDefault, self->stream) == hipSuccess &&
         hipStreamSynchronize(self->stream) == hipSuccess;
}

static inline hiprandStatus_t cu2hipDetailRandStart(cu2hiprandGenerator_t self) {
  if (self->lanes)
    return HIPRAND_STATUS_SUCCESS;
  const size_t bytes = self->place.lanes * sizeof *self->lanes;
  struct cu2hipDetailRandLane *lanes = (struct cu2hipDetailRandLane *)malloc(bytes);
  if (!lanes)
    return HIPRAND_STATUS_ALLOCATION_FAILED;
  cu2hipDetailRandSeedLanes(&self->place, lanes);
  if (self->isOnHost) {
    self->lanes = lanes;
    return HIPRAND_STATUS_SUCCESS;
  }
  const int isCopied = hipMalloc((void **)&self->lanes, bytes) == hipSuccess &&
                       cu2hipDetailRandCopy(self, self->lanes, lanes, bytes);
  free(lanes);
  if (isCopied)
    return HIPRAND_STATUS_SUCCESS;
  cu2hipDetailRandRestart(self);
  return HIPRAND_STATUS_INITIALIZATION_FAILED;
}

#ifdef __HIPCC__

static __global__ void cu2hipDetailRandKernel(cu2hipDetailRandJob job, cu2hipDetailRandLane *lanes,
                                              void *out) {
  const size_t first = blockIdx.x * blockDim.x + threadIdx.x;
  const size_t index = cu2hipDetailRandTurn(&job.place, first) % job.place.lanes;
  cu2hipDetailRandLane lane = lanes[index];
  for (size_t item = first; item < job.items; item += job.place.lanes)
    cu2hipDetailRandFill(&job, &lane, item, out);
  lanes[index] = lane;
}

static inline int cu2hipDetailRandFillDevice(cu2hiprandGenerator_t self, cu2hipDetailRandJob *job,
                                             void *out) {
  const size_t threads = job->items < job->place.lanes ? job->items : job->place.lanes, block = 64;
  void *arguments[] = {job, &self->lanes, &out};
  return hipLaunchKernel((const void *)cu2hipDetailRandKernel,
                         dim3(unsigned((threads + block - 1) / block)), dim3(block), arguments, 0,
                         self->stream) == hipSuccess;
}

#else

static inline int cu2hipDetailRandFillDevice(cu2hiprandGenerator_t self,
                                             struct cu2hipDetailRandJob *job, void *out) {
  const size_t state = self->place.lanes * sizeof *self->lanes;
  const size_t bytes = job->count * (job->isDouble ? sizeof(double) : sizeof(float));
  char *host = (char *)malloc(state + bytes);
  struct cu2hipDetailRandLane *lanes = (struct cu2hipDetailRandLane *)host;
  int isDone = host && cu2hipDetailRandCopy(self, lanes, self->lanes, state);
  if (isDone)
    cu2hipDetailRandFillAll(job, lanes, host + state);
  isDone = isDone && cu2hipDetailRandCopy(self, self->lanes, lanes, state) &&
           cu2hipDetailRandCopy(self, out, host + state, bytes);
  free(host);
  return isDone;
}

#endif

static inline hiprandStatus_t cu2hipDetailRandGenerate(cu2hiprandGenerator_t self, void *out,
                                                       size_t count,
                                                       enum cu2hipDetailRandShape shape,
                                                       int isDouble, double mean,
                                                       double deviation) {
  struct cu2hipDetailRandJob job = {self->place, shape, isDouble, mean, deviation, count, count};
  if (self->place.engine == cu2hipDetailRandPhilox) {
    job.items = count ? (self->place.offset % 4 + count + 3) / 4 : 0;
  } else if (cu2hipDetailRandIsPaired(shape)) {
    if (count % 2)
      return HIPRAND_STATUS_LENGTH_NOT_MULTIPLE;
    job.items = count / 2;
  }
  const hiprandStatus_t status = cu2hipDetailRandStart(self);
  if (status != HIPRAND_STATUS_SUCCESS || count == 0)
    return status;
  if (self->isOnHost)
    cu2hipDetailRandFillAll(&job, self->lanes, out);
  else if (!cu2hipDetailRandFillDevice(self, &job, out))
    return HIPRAND_STATUS_LAUNCH_FAILURE;
  self->place.offset += self->place.engine == cu2hipDetailRandPhilox ? count : job.items;
  self->restartOffset +=
      cu2hipDetailRandTurn(&self->place, 0) - cu2hipDetailRandTurn(&job.place, 0);
  return HIPRAND_STATUS_SUCCESS;
}

/* Starts a function of `self`, and deals with all but the generators that are made here. */
#define CU2HIP_UNLESS_OWN(name, ...)                                                               \
  if (!self)                                                                                       \
    return HIPRAND_STATUS_NOT_INITIALIZED;                                                         \
  if (self->other)                                                                                 \
  return self->calls.name(__VA_ARGS__)

static inline hiprandStatus_t cu2hiprandDestroyGenerator(cu2hiprandGenerator_t self) {
  if (!self)
    return HIPRAND_STATUS_NOT_INITIALIZED;
  const hiprandStatus_t status =
      self->other ? self->calls.DestroyGenerator(self->other) : cu2hipDetailRandRestart(self);
  free(self);
  return status;
}

static inline hiprandStatus_t cu2hiprandSetStream(cu2hiprandGenerator_t self, hipStream_t stream) {
  CU2HIP_UNLESS_OWN(SetStream, self->other, stream);
  self->stream = stream;
  return HIPRAND_STATUS_SUCCESS;
}

static inline hiprandStatus_t cu2hiprandSetPseudoRandomGeneratorSeed(cu2hiprandGenerator_t self,
                                                                     unsigned long long seed) {
  CU2HIP_UNLESS_OWN(SetPseudoRandomGeneratorSeed, self->other, seed);
  if (seed == self->place.seed)
    return HIPRAND_STATUS_SUCCESS;
  self->place.seed = seed;
  return cu2hipDetailRandRestart(self);
}

static inline hiprandStatus_t cu2hiprandSetGeneratorOffset(cu2hiprandGenerator_t self,
                                                           unsigned long long offset) {
  CU2HIP_UNLESS_OWN(SetGeneratorOffset, self->other, offset);
  self->restartOffset = offset;
  return cu2hipDetailRandRestart(self);
}

static inline hiprandStatus_t cu2hiprandSetGeneratorOrdering(cu2hiprandGenerator_t self,
                                                             hiprandOrdering_t order) {
  CU2HIP_UNLESS_OWN(SetGeneratorOrdering, self->other, order);
  if (order < HIPRAND_ORDERING_PSEUDO_BEST || order > HIPRAND_ORDERING_PSEUDO_DYNAMIC)
    return HIPRAND_STATUS_OUT_OF_RANGE;
  self->place.lanes =
      cu2hipDetailRandLaneCount(self->place.engine, order == HIPRAND_ORDERING_PSEUDO_LEGACY);
  return cu2hipDetailRandRestart(self);
}

static inline hiprandStatus_t
cu2hiprandSetQuasiRandomGeneratorDimensions(cu2hiprandGenerator_t self, unsigned dimensions) {
  CU2HIP_UNLESS_OWN(SetQuasiRandomGeneratorDimensions, self->other, dimensions);
  return HIPRAND_STATUS_TYPE_ERROR;
}

static inline hiprandStatus_t cu2hiprandGenerateSeeds(cu2hiprandGenerator_t self) {
  CU2HIP_UNLESS_OWN(GenerateSeeds, self->other);
  return cu2hipDetailRandStart(self);
}

static inline hiprandStatus_t cu2hiprandGenerateLongLong(cu2hiprandGenerator_t self,
                                                         unsigned long long *out, size_t count) {
  CU2HIP_UNLESS_OWN(GenerateLongLong, self->other, out, count);
  return HIPRAND_STATUS_TYPE_ERROR;
}

static inline hiprandStatus_t cu2hiprandGeneratePoisson(cu2hiprandGenerator_t self, unsigned *out,
                                                        size_t count, double mean) {
  CU2HIP_UNLESS_OWN(GeneratePoisson, self->other, out, count, mean);
  return mean > 0 ? cu2hipDetailRandGenerate(self, out, count, cu2hipDetailRandPoisson, 0, mean, 0)
                  : HIPRAND_STATUS_OUT_OF_RANGE;
}

#define CU2HIP_PLAIN(name, T, shape)                                                               \
  static inline hiprandStatus_t cu2hiprand##name(cu2hiprandGenerator_t self, T *out,               \
                                                 size_t count) {                                   \
    CU2HIP_UNLESS_OWN(name, self->other, out, count);                                              \
    return cu2hipDetailRandGenerate(self, out, count, cu2hipDetailRand##shape, sizeof(T) == 8, 0,  \
                                    0);                                                            \
  }
#define CU2HIP_SCALED(name, T, shape)                                                              \
  static inline hiprandStatus_t cu2hiprand##name(cu2hiprandGenerator_t self, T *out, size_t count, \
                                                 T mean, T deviation) {                            \
    CU2HIP_UNLESS_OWN(name, self->other, out, count, mean, deviation);                             \
    return cu2hipDetailRandGenerate(self, out, count, cu2hipDetailRand##shape, sizeof(T) == 8,     \
                                    mean, deviation);                                              \
  }
CU2HIP_PLAIN(Generate, unsigned, Bits)
CU2HIP_PLAIN(GenerateUniform, float, Uniform)
CU2HIP_PLAIN(GenerateUniformDouble, double, Uniform)
CU2HIP_SCALED(GenerateNormal, float, Normal)
CU2HIP_SCALED(GenerateNormalDouble, double, Normal)
CU2HIP_SCALED(GenerateLogNormal, float, LogNormal)
CU2HIP_SCALED(GenerateLogNormalDouble, double, LogNormal)

#undef CU2HIP_HIPRAND_CALLS
#undef CU2HIP_POINTER
#undef CU2HIP_ADDRESS
#undef CU2HIP_UNLESS_OWN
#undef CU2HIP_PLAIN
#undef CU2HIP_SCALED
