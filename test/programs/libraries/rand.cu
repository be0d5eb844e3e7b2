// cuRAND's generators give cuRAND's numbers, which here are those that cuRAND 10.4 gives on a CPU.
#include <curand_kernel.h>

#include <cassert>
#include <cmath>
#include <cstring>

// Integers are equal, and the others differ by what the math libraries do.
template <class T> __host__ __device__ bool isNear(T got, double wanted) {
  const double error = T(0.5) == 0 ? 0 : sizeof(T) == 4 ? 2e-6 : 1e-14;
  return fabs(got - wanted) <= error * (1 + fabs(wanted));
}
#define EXPECT(call, wanted) assert(isNear(call, wanted))

static_assert(sizeof(curandState) == 48 && sizeof(curandStatePhilox4_32_10_t) == 64 &&
                  sizeof(curandStateMRG32k3a) == 48,
              "states that cuRAND saved can be read");

__global__ void xorwow() {
  curandState s;
  curand_init(2024, 0, 0, &s);
  EXPECT(curand(&s), 1051977992);
  curand_init(0, 77, 1000003, &s);
  EXPECT(curand(&s), 1108816820);
  curand_init(0xFEDCBA9876543210, 0xABCDEF0123456789, ~0ULL - 1, &s);
  EXPECT(curand(&s), 3556159735);
  EXPECT(curand_uniform(&s), 0.174790457);
  EXPECT(curand_uniform_double(&s), 0.70313599398278148);
  EXPECT(curand_normal(&s), 0.869608045);
  EXPECT(curand(&s), 3641503598);
  EXPECT(curand_normal(&s), 0.329668611);
  EXPECT(curand_log_normal(&s, 1, 0.5f), 2.57104754);
  EXPECT(curand_log_normal(&s, 2, 0.25f), 2.0440588);
  EXPECT(curand_normal_double(&s), 1.1830837982280287);
  EXPECT(curand_normal_double(&s), -0.56203195525956617);
  EXPECT(curand_log_normal_double(&s, 1, 0.5), 4.2068236069706932);
  EXPECT(curand_normal2(&s).y, 0.551965833);
  EXPECT(curand_normal2_double(&s).y, -0.72532618142408112);
  EXPECT(curand_log_normal2(&s, 1, 0.5f).x, 1.49702525);
  EXPECT(curand_log_normal2_double(&s, 1, 0.5).y, 2.5670248949974215);
  EXPECT(curand_poisson(&s, 30), 36);
  EXPECT(curand_poisson(&s, 5000), 4911);
  skipahead(123456789012345ULL, &s);
  skipahead_sequence(1005ULL, &s);
  EXPECT(curand(&s), 792526343);
  EXPECT(s.d ^ s.v[4], 3468360167);
}

__global__ void philox() {
  curandStatePhilox4_32_10_t s;
  curand_init(2024, 0, 0, &s);
  EXPECT(curand(&s), 2592828275);
  curand_init(0, 77, 1000003, &s);
  EXPECT(curand(&s), 3362947847);
  curand_init(0xFEDCBA9876543210, 0xABCDEF0123456789, ~0ULL - 1, &s);
  EXPECT(curand(&s), 3030767015);
  EXPECT(curand_uniform(&s), 0.942170799);
  EXPECT(curand_uniform_double(&s), 0.5715013574808836);
  EXPECT(curand_normal(&s), 0.465887994);
  EXPECT(curand(&s), 900105003);
  EXPECT(curand_normal(&s), 0.175237671);
  EXPECT(curand_log_normal(&s, 1, 0.5f), 1.89926767);
  EXPECT(curand_log_normal(&s, 2, 0.25f), 2.70737672);
  EXPECT(curand_normal_double(&s), -3.1368330595719587);
  EXPECT(curand_normal_double(&s), 1.0868967414207089);
  EXPECT(curand_log_normal_double(&s, 1, 0.5), 2.7209693983594256);
  EXPECT(curand_normal2(&s).y, -1.97109628);
  EXPECT(curand_normal2_double(&s).y, -0.1326109071451409);
  EXPECT(curand_log_normal2(&s, 1, 0.5f).x, 1.46326649);
  EXPECT(curand_log_normal2_double(&s, 1, 0.5).y, 2.8037029419837931);
  EXPECT(curand_poisson(&s, 30), 30);
  EXPECT(curand_poisson(&s, 5000), 4914);
  skipahead(123456789012345ULL, &s);
  skipahead_sequence(1005ULL, &s);
  EXPECT(curand4(&s).w, 3686064835);
  EXPECT(curand_uniform4(&s).z, 0.765774667);
  EXPECT(curand_uniform2_double(&s).y, 0.62676970144972666);
  EXPECT(curand_uniform4_double(&s).z, 0.63842086951047894);
  EXPECT(curand_normal4(&s).w, 1.49104071);
  EXPECT(curand_normal4_double(&s).z, 0.90229594841442573);
  EXPECT(curand_log_normal4(&s, 1, 0.5f).z, 6.25830221);
  EXPECT(curand_log_normal4_double(&s, 1, 0.5).w, 1.7319572007029467);
  EXPECT(curand_poisson4(&s, 5).z, 3);
  EXPECT(curand_poisson4(&s, 5000).w, 4965);
  EXPECT(s.ctr.x ^ s.key.y ^ s.STATE, 3747597668);
}

__global__ void mrg() {
  curandStateMRG32k3a s;
  curand_init(2024, 0, 0, &s);
  EXPECT(curand(&s), 1729790654);
  curand_init(0, 77, 1000003, &s);
  EXPECT(curand(&s), 4038205147);
  curand_init(0xFEDCBA9876543210, 0x7CDEF01234567, ~0ULL - 1, &s);
  EXPECT(curand(&s), 3025601150);
  EXPECT(curand_uniform(&s), 0.758081138);
  EXPECT(curand_uniform_double(&s), 0.97490265447521929);
  EXPECT(curand_normal(&s), -0.224790871);
  EXPECT(curand(&s), 3366499072);
  EXPECT(curand_normal(&s), 0.333975881);
  EXPECT(curand_log_normal(&s, 1, 0.5f), 1.13121283);
  EXPECT(curand_log_normal(&s, 2, 0.25f), 2.06365585);
  EXPECT(curand_normal_double(&s), 0.67688118379626339);
  EXPECT(curand_normal_double(&s), -0.13930354773862227);
  EXPECT(curand_log_normal_double(&s, 1, 0.5), 6.4984560583911772);
  EXPECT(curand_normal2(&s).y, -0.596405566);
  EXPECT(curand_normal2_double(&s).y, 1.5313999982605178);
  EXPECT(curand_log_normal2(&s, 1, 0.5f).x, 1.3890518);
  EXPECT(curand_log_normal2_double(&s, 1, 0.5).y, 0.8293217060194249);
  EXPECT(curand_poisson(&s, 30), 29);
  EXPECT(curand_poisson(&s, 5000), 5006);
  skipahead(123456789012345ULL, &s);
  skipahead_sequence(1005ULL, &s);
  skipahead_subsequence(99ULL, &s);
  EXPECT(curand(&s), 3728410844);
}

__global__ void sobol() {
  curandDirectionVectors64_t vectors;
  for (int i = 0; i < 64; ++i)
    vectors[i] = (2ULL * i * i + 1) << (63 - i);
  curandStateSobol64 s;
  curand_init(vectors, (1ULL << 40) + 3, &s);
  EXPECT(curand(&s) >> 20, 13194139589176);
  // A normal number is the one that the uniform one exceeds.
  for (int i = 0; i < 4; ++i) {
    curandStateSobol64 same = s;
    assert(fabs(normcdf(-curand_normal_double(&s)) - curand_uniform_double(&same)) < 1e-12);
    assert(fabsf(normcdff(-curand_normal(&s)) - curand_uniform(&same)) < 1e-6f);
  }
}

// These numbers are not cuRAND's, but have the mean and variance that are asked for.
__global__ void poisson(double mean) {
  constexpr int count = 4000;
  curandState s;
  curand_init(1, 0, 0, &s);
  double sum = 0, squares = 0;
  for (int i = 0; i < count; ++i) {
    const double off = curand_poisson(&s, mean) - mean;
    sum += off;
    squares += off * off;
  }
  assert(fabs(sum) < 4 * sqrt(count * mean) && fabs(squares / count / mean - 1) < 0.1);
}

// Each generator draws in turns, more numbers than it has lanes, and is seeded again on the way.
struct Draws {
  unsigned bits[5], later[3];
  float normals[9000], logNormals[10];
  double fractions[5001], wideNormals[6];
};

void draw(curandGenerator_t generator, Draws *to) {
  curandSetPseudoRandomGeneratorSeed(generator, 1234);
  curandSetGeneratorOffset(generator, 1000003);
  curandGenerate(generator, to->bits, 5);
  curandGenerateNormal(generator, to->normals, 9000, 1, 2);
  curandGenerateUniformDouble(generator, to->fractions, 5001);
  curandGenerateNormalDouble(generator, to->wideNormals, 6, 1, 2);
  curandGenerateLogNormal(generator, to->logNormals, 10, 1, 0.5f);
  curandSetPseudoRandomGeneratorSeed(generator, 99);
  curandGenerate(generator, to->later, 3);
  assert(curandDestroyGenerator(generator) == CURAND_STATUS_SUCCESS);
  assert(cudaDeviceSynchronize() == cudaSuccess);
}

void checkHostApi(Draws *d) {
  curandGenerator_t generator;
  curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_DEFAULT);
  draw(generator, d);
  EXPECT(d->bits[4], 2300201242);
  EXPECT(d->normals[8999], 1.61791658);
  EXPECT(d->fractions[5000], 0.097057817440535266);
  EXPECT(d->wideNormals[3], 8.9673304266359715);
  EXPECT(d->logNormals[8], 1.46195817);
  EXPECT(d->later[2], 1758998640);
  curandCreateGenerator(&generator, CURAND_RNG_PSEUDO_PHILOX4_32_10);
  draw(generator, d);
  EXPECT(d->bits[4], 2351676288);
  EXPECT(d->normals[8999], 1.48864663);
  EXPECT(d->fractions[5000], 0.50482667262858105);
  EXPECT(d->wideNormals[3], 1.369286451623559);
  EXPECT(d->logNormals[8], 4.74488592);
  EXPECT(d->later[2], 2671464761);
  curandCreateGeneratorHost(&generator, CURAND_RNG_PSEUDO_MRG32K3A);
  draw(generator, d);
  EXPECT(d->bits[4], 3432107752);
  EXPECT(d->normals[8999], 4.57315922);
  EXPECT(d->fractions[5000], 0.084430105436102507);
  EXPECT(d->wideNormals[3], 1.971926752210563);
  EXPECT(d->logNormals[8], 9.66414928);
  EXPECT(d->later[2], 2210476148);
}

#ifdef __HIP_PLATFORM_AMD__
// The table of jumps: the first is one step, and each is twice the last.
void checkJumps() {
  unsigned once[5] = {1, 2, 3, 4, 5}, twice[5] = {1, 2, 3, 4, 5};
  cu2hipDetailXorwowShift(twice);
  for (int scale = 0; scale < 131; ++scale) {
    cu2hipDetailXorwowJump(once, 1, scale);
    assert(memcmp(once, twice, sizeof once) == 0);
    cu2hipDetailXorwowJump(twice, 1, scale);
    cu2hipDetailXorwowJump(twice, 1, scale);
  }
}
#endif

int main() {
  Draws *draws;
  if (cudaMallocManaged(&draws, sizeof *draws) != cudaSuccess)
    return 1;
  xorwow<<<1, 1>>>();
  philox<<<1, 1>>>();
  mrg<<<1, 1>>>();
  sobol<<<1, 1>>>();
  poisson<<<1, 1>>>(64);
  poisson<<<1, 1>>>(3000);
  checkHostApi(draws);
#ifdef __HIP_PLATFORM_AMD__
  checkJumps();
#endif
  return cudaDeviceSynchronize() != cudaSuccess;
}
