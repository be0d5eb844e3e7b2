/* Stands for curand_kernel.h. hipRAND's XORWOW, Philox and MRG32k3a give other numbers for a seed
 * than cuRAND's. These states give cuRAND's, and have its sizes and fields. The functions overload
 * hipRAND's, which serve the other generators. */
#pragma once

#include "detail/rand/hiprand_kernel.h"

#ifdef __HIP_PLATFORM_NVIDIA__

/* There hipRAND's are cuRAND's. */
typedef hiprandState cu2hiprandStateXORWOW, cu2hiprandState, cu2hiprandState_t;
typedef hiprandStatePhilox4_32_10 cu2hiprandStatePhilox4_32_10, cu2hiprandStatePhilox4_32_10_t;
typedef hiprandStateMRG32k3a cu2hiprandStateMRG32k3a, cu2hiprandStateMRG32k3a_t;

#else

#include "detail/rand/rand_engines.h"

#ifdef __HIPCC__
#include "detail/rand/sobol_normals.h"
#endif

/* A draw of one normal number makes two, and keeps the second for the next. */
#define CU2HIP_SPARE_NORMALS                                                                       \
  int boxmuller_flag;                                                                              \
  int boxmuller_flag_double;                                                                       \
  float boxmuller_extra;                                                                           \
  double boxmuller_extra_double;

typedef struct cu2hiprandStateXORWOW {
  unsigned d, v[5];
  CU2HIP_SPARE_NORMALS
} cu2hiprandState, cu2hiprandState_t;

typedef struct cu2hiprandStatePhilox4_32_10 {
  uint4 ctr;
  uint4 output;
  uint2 key;
  /* How many numbers of `output` are drawn. */
  unsigned STATE;
  CU2HIP_SPARE_NORMALS
} cu2hiprandStatePhilox4_32_10_t;

typedef struct cu2hiprandStateMRG32k3a {
  unsigned s1[3], s2[3];
  CU2HIP_SPARE_NORMALS
} cu2hiprandStateMRG32k3a_t;

#undef CU2HIP_SPARE_NORMALS

/* XORWOW */

CU2HIP_RAND_FUNCTION unsigned hiprand(cu2hiprandStateXORWOW *state) {
  return cu2hipDetailXorwowNext(&state->d, state->v);
}
CU2HIP_RAND_FUNCTION void skipahead(unsigned long long count, cu2hiprandStateXORWOW *state) {
  cu2hipDetailXorwowSkip(&state->d, state->v, count);
}
CU2HIP_RAND_FUNCTION void skipahead_sequence(unsigned long long count,
                                             cu2hiprandStateXORWOW *state) {
  cu2hipDetailXorwowSkipSubsequences(state->v, count);
}
CU2HIP_RAND_FUNCTION void hiprand_init(unsigned long long seed, unsigned long long subsequence,
                                       unsigned long long offset, cu2hiprandStateXORWOW *state) {
  cu2hiprandStateXORWOW made = {};
  cu2hipDetailXorwowSeed(&made.d, made.v, seed);
  skipahead_sequence(subsequence, &made);
  skipahead(offset, &made);
  *state = made;
}
CU2HIP_RAND_FUNCTION double hiprand_uniform_double(cu2hiprandStateXORWOW *state) {
  const unsigned low = hiprand(state);
  return cu2hipDetailRandDouble(low, hiprand(state));
}

/* Philox */

/* Moves on by whole subsequences and by blocks of four numbers. */
CU2HIP_RAND_FUNCTION void cu2hipDetailPhiloxMove(cu2hiprandStatePhilox4_32_10 *state,
                                                 unsigned long long subsequences,
                                                 unsigned long long blocks) {
  const auto join = [](unsigned low, unsigned long long high) { return low | high << 32; };
  const unsigned long long position = join(state->ctr.x, state->ctr.y) + blocks;
  subsequences += join(state->ctr.z, state->ctr.w) + (position < blocks);
  unsigned x[4];
  cu2hipDetailPhilox(join(state->key.x, state->key.y), subsequences, position, x);
  state->output = make_uint4(x[0], x[1], x[2], x[3]);
  state->ctr = make_uint4(unsigned(position), unsigned(position >> 32), unsigned(subsequences),
                          unsigned(subsequences >> 32));
}
CU2HIP_RAND_FUNCTION void skipahead(unsigned long long count, cu2hiprandStatePhilox4_32_10 *state) {
  const unsigned drawn = state->STATE + unsigned(count % 4);
  state->STATE = drawn % 4;
  cu2hipDetailPhiloxMove(state, 0, count / 4 + drawn / 4);
}
CU2HIP_RAND_FUNCTION void skipahead_sequence(unsigned long long count,
                                             cu2hiprandStatePhilox4_32_10 *state) {
  cu2hipDetailPhiloxMove(state, count, 0);
}
CU2HIP_RAND_FUNCTION void hiprand_init(unsigned long long seed, unsigned long long subsequence,
                                       unsigned long long offset,
                                       cu2hiprandStatePhilox4_32_10 *state) {
  *state = cu2hiprandStatePhilox4_32_10();
  state->key = make_uint2(unsigned(seed), unsigned(seed >> 32));
  state->STATE = unsigned(offset % 4);
  cu2hipDetailPhiloxMove(state, subsequence, offset / 4);
}
CU2HIP_RAND_FUNCTION unsigned hiprand(cu2hiprandStatePhilox4_32_10 *state) {
  const uint4 block = state->output;
  const unsigned index = state->STATE;
  state->STATE = (index + 1) % 4;
  if (index == 3)
    cu2hipDetailPhiloxMove(state, 0, 1);
  return index == 0 ? block.x : index == 1 ? block.y : index == 2 ? block.z : block.w;
}
CU2HIP_RAND_FUNCTION uint4 hiprand4(cu2hiprandStatePhilox4_32_10 *state) {
  const uint4 a = state->output;
  cu2hipDetailPhiloxMove(state, 0, 1);
  const uint4 b = state->output;
  return state->STATE == 0   ? a
         : state->STATE == 1 ? make_uint4(a.y, a.z, a.w, b.x)
         : state->STATE == 2 ? make_uint4(a.z, a.w, b.x, b.y)
                             : make_uint4(a.w, b.x, b.y, b.z);
}
/* As in cuRAND, this one has only 32 random bits. */
CU2HIP_RAND_FUNCTION double hiprand_uniform_double(cu2hiprandStatePhilox4_32_10 *state) {
  return (hiprand(state) + 1.) / 4294967296.;
}
CU2HIP_RAND_FUNCTION double2 hiprand_uniform2_double(cu2hiprandStatePhilox4_32_10 *state) {
  const uint4 x = hiprand4(state);
  return make_double2(cu2hipDetailRandDouble(x.x, x.y), cu2hipDetailRandDouble(x.z, x.w));
}
CU2HIP_RAND_FUNCTION float4 hiprand_uniform4(cu2hiprandStatePhilox4_32_10 *state) {
  const uint4 x = hiprand4(state);
  return make_float4(cu2hipDetailRandFloat(x.x), cu2hipDetailRandFloat(x.y),
                     cu2hipDetailRandFloat(x.z), cu2hipDetailRandFloat(x.w));
}

/* MRG32k3a */

CU2HIP_RAND_FUNCTION unsigned hiprand(cu2hiprandStateMRG32k3a *state) {
  return cu2hipDetailMrgBits(cu2hipDetailMrgNext(state->s1, state->s2));
}
CU2HIP_RAND_FUNCTION void skipahead(unsigned long long count, cu2hiprandStateMRG32k3a *state) {
  cu2hipDetailMrgSkip(state->s1, state->s2, count, cu2hipDetailMrgNumber);
}
CU2HIP_RAND_FUNCTION void skipahead_subsequence(unsigned long long count,
                                                cu2hiprandStateMRG32k3a *state) {
  /* A sequence has 2^51 of them. */
  cu2hipDetailMrgSkip(state->s1, state->s2, count % (1ULL << 51), cu2hipDetailMrgSubsequence);
}
CU2HIP_RAND_FUNCTION void skipahead_sequence(unsigned long long count,
                                             cu2hiprandStateMRG32k3a *state) {
  cu2hipDetailMrgSkip(state->s1, state->s2, count, cu2hipDetailMrgSequence);
}
CU2HIP_RAND_FUNCTION void hiprand_init(unsigned long long seed, unsigned long long subsequence,
                                       unsigned long long offset, cu2hiprandStateMRG32k3a *state) {
  cu2hiprandStateMRG32k3a made = {};
  cu2hipDetailMrgSeed(made.s1, made.s2, seed);
  skipahead_subsequence(subsequence, &made);
  skipahead(offset, &made);
  *state = made;
}
CU2HIP_RAND_FUNCTION double hiprand_uniform_double(cu2hiprandStateMRG32k3a *state) {
  return cu2hipDetailMrgFraction(cu2hipDetailMrgNext(state->s1, state->s2));
}

/* What each generator's distributions start from. */

namespace cu2hip {
namespace random {

template <class State> CU2HIP_RAND_FUNCTION float uniform(State *state) {
  return cu2hipDetailRandFloat(hiprand(state));
}
CU2HIP_RAND_FUNCTION float uniform(cu2hiprandStateMRG32k3a *state) {
  return float(hiprand_uniform_double(state));
}

template <class State> CU2HIP_RAND_FUNCTION float angle(State *state) {
  return cu2hipDetailRandAngle(hiprand(state));
}
CU2HIP_RAND_FUNCTION float angle(cu2hiprandStateMRG32k3a *state) {
  return uniform(state) * float(CU2HIP_RAND_TURN);
}

template <class State> CU2HIP_RAND_FUNCTION double2 twoDoubles(State *state) {
  const double first = hiprand_uniform_double(state);
  return make_double2(first, hiprand_uniform_double(state));
}
CU2HIP_RAND_FUNCTION double2 twoDoubles(cu2hiprandStatePhilox4_32_10 *state) {
  return hiprand_uniform2_double(state);
}

template <class State> CU2HIP_RAND_FUNCTION float2 normals(State *state) {
  const float fraction = uniform(state);
  float pair[2];
  cu2hipDetailNormalPair(fraction, angle(state), pair);
  return make_float2(pair[0], pair[1]);
}

template <class State> CU2HIP_RAND_FUNCTION double2 doubleNormals(State *state) {
  const double2 fractions = twoDoubles(state);
  double pair[2];
  cu2hipDetailNormalDoublePair(fractions.x, fractions.y, pair);
  return make_double2(pair[0], pair[1]);
}

enum Spare { noSpare, spareNormal, spareLogNormal };

/* The spare number if there is one of this kind, and otherwise the first of a new pair. */
template <class Real, class Draw>
CU2HIP_RAND_FUNCTION Real oneOfTwo(Spare kind, int &flag, Real &spare, Draw draw) {
  if (flag == kind) {
    flag = noSpare;
    return spare;
  }
  const auto pair = draw();
  flag = kind;
  spare = pair.y;
  return pair.x;
}

CU2HIP_RAND_FUNCTION float2 logNormals(float2 z, float mean, float deviation) {
  return make_float2(expf(mean + deviation * z.x), expf(mean + deviation * z.y));
}
CU2HIP_RAND_FUNCTION double2 logNormals(double2 z, double mean, double deviation) {
  return make_double2(exp(mean + deviation * z.x), exp(mean + deviation * z.y));
}

constexpr double largestCountedMean = 64, largestExactMean = 4000;

CU2HIP_RAND_FUNCTION unsigned nearlyPoisson(double mean, double normal) {
  return unsigned(sqrt(mean) * normal + mean + 0.5);
}

template <class State> CU2HIP_RAND_FUNCTION unsigned poisson(State *state, double mean) {
  if (mean > largestExactMean)
    return nearlyPoisson(mean, hiprand_normal_double(state));
  if (mean >= largestCountedMean) {
    double count = -1;
    while (count < 0) {
      const double2 fractions = twoDoubles(state);
      count = cu2hipDetailPoissonTry(mean, fractions.x, fractions.y);
    }
    return unsigned(count);
  }
  unsigned count = 0;
  for (float product = expf(float(mean)) * uniform(state); product > 1; product *= uniform(state))
    ++count;
  return count;
}

} // namespace random
} // namespace cu2hip

#define CU2HIP_DISTRIBUTIONS(State)                                                                \
  CU2HIP_RAND_FUNCTION float hiprand_uniform(State *state) {                                       \
    return cu2hip::random::uniform(state);                                                         \
  }                                                                                                \
  CU2HIP_RAND_FUNCTION unsigned hiprand_poisson(State *state, double mean) {                       \
    return cu2hip::random::poisson(state, mean);                                                   \
  }                                                                                                \
  CU2HIP_NORMALS(State, float, , normals)                                                          \
  CU2HIP_NORMALS(State, double, _double, doubleNormals)
#define CU2HIP_NORMALS(State, Real, suffix, draw)                                                  \
  CU2HIP_RAND_FUNCTION Real##2 hiprand_normal2##suffix(State *state) {                             \
    return cu2hip::random::draw(state);                                                            \
  }                                                                                                \
  CU2HIP_RAND_FUNCTION Real##2 hiprand_log_normal2##suffix(State *state, Real mean,                \
                                                           Real deviation) {                       \
    return cu2hip::random::logNormals(cu2hip::random::draw(state), mean, deviation);               \
  }                                                                                                \
  CU2HIP_RAND_FUNCTION Real hiprand_normal##suffix(State *state) {                                 \
    return cu2hip::random::oneOfTwo(cu2hip::random::spareNormal, state->boxmuller_flag##suffix,    \
                                    state->boxmuller_extra##suffix,                                \
                                    [=] { return hiprand_normal2##suffix(state); });               \
  }                                                                                                \
  CU2HIP_RAND_FUNCTION Real hiprand_log_normal##suffix(State *state, Real mean, Real deviation) {  \
    return cu2hip::random::oneOfTwo(cu2hip::random::spareLogNormal, state->boxmuller_flag##suffix, \
                                    state->boxmuller_extra##suffix, [=] {                          \
                                      return hiprand_log_normal2##suffix(state, mean, deviation);  \
                                    });                                                            \
  }
CU2HIP_DISTRIBUTIONS(cu2hiprandStateXORWOW)
CU2HIP_DISTRIBUTIONS(cu2hiprandStatePhilox4_32_10)
CU2HIP_DISTRIBUTIONS(cu2hiprandStateMRG32k3a)
#undef CU2HIP_DISTRIBUTIONS
#undef CU2HIP_NORMALS

/* Philox's draws of four. */

#define CU2HIP_TWICE(Real, name, ofTwo, ...)                                                       \
  CU2HIP_RAND_FUNCTION Real##4 name(cu2hiprandStatePhilox4_32_10 *state __VA_ARGS__) {             \
    const Real##2 a = ofTwo;                                                                       \
    const Real##2 b = ofTwo;                                                                       \
    return make_##Real##4(a.x, a.y, b.x, b.y);                                                     \
  }
CU2HIP_TWICE(double, hiprand_uniform4_double, hiprand_uniform2_double(state), )
CU2HIP_TWICE(float, hiprand_normal4, hiprand_normal2(state), )
CU2HIP_TWICE(double, hiprand_normal4_double, hiprand_normal2_double(state), )
CU2HIP_TWICE(float, hiprand_log_normal4, hiprand_log_normal2(state, mean, deviation), , float mean,
             float deviation)
CU2HIP_TWICE(double, hiprand_log_normal4_double, hiprand_log_normal2_double(state, mean, deviation),
             , double mean, double deviation)
#undef CU2HIP_TWICE

CU2HIP_RAND_FUNCTION uint4 hiprand_poisson4(cu2hiprandStatePhilox4_32_10 *state, double mean) {
  using namespace cu2hip::random;
  if (mean > largestExactMean) {
    const auto z = hiprand_normal4_double(state);
    return make_uint4(nearlyPoisson(mean, z.x), nearlyPoisson(mean, z.y), nearlyPoisson(mean, z.z),
                      nearlyPoisson(mean, z.w));
  }
  const unsigned x = poisson(state, mean), y = poisson(state, mean), z = poisson(state, mean);
  return make_uint4(x, y, z, poisson(state, mean));
}

#define CU2HIP_DISCRETE(State)                                                                     \
  CU2HIP_RAND_FUNCTION unsigned hiprand_discrete(State *state,                                     \
                                                 hiprandDiscreteDistribution_t table) {            \
    return rocrand_device::detail::discrete_alias(hiprand(state), *table);                         \
  }
CU2HIP_DISCRETE(cu2hiprandStateXORWOW)
CU2HIP_DISCRETE(cu2hiprandStatePhilox4_32_10)
CU2HIP_DISCRETE(cu2hiprandStateMRG32k3a)
#undef CU2HIP_DISCRETE

CU2HIP_RAND_FUNCTION uint4 hiprand_discrete4(cu2hiprandStatePhilox4_32_10 *state,
                                             hiprandDiscreteDistribution_t table) {
  using rocrand_device::detail::discrete_alias;
  const uint4 x = hiprand4(state);
  return make_uint4(discrete_alias(x.x, *table), discrete_alias(x.y, *table),
                    discrete_alias(x.z, *table), discrete_alias(x.w, *table));
}

#endif
