// The generators and tables of cuRAND that become hipRAND's own: Sobol, the twisters and Poisson's.
#include <cuda_runtime.h>
#include <curand.h>
#include <curand_kernel.h>

#include <algorithm>
#include <cassert>
#include <cmath>
#include <vector>

#define OK(call) assert((call) == 0)

template <class T, class Fill> std::vector<T> fromDevice(size_t count, Fill fill) {
  T *onDevice;
  std::vector<T> values(count);
  OK(cudaMalloc(&onDevice, count * sizeof(T)));
  fill(onDevice);
  OK(cudaMemcpy(values.data(), onDevice, count * sizeof(T), cudaMemcpyDeviceToHost));
  OK(cudaFree(onDevice));
  return values;
}

template <class T> void expectMoments(const std::vector<T> &values, double mean, double variance) {
  double sum = 0, squares = 0;
  for (double value : values) {
    sum += value;
    squares += (value - mean) * (value - mean);
  }
  assert(fabs(sum / values.size() - mean) < 5 * sqrt(variance / values.size()));
  assert(fabs(squares / values.size() / variance - 1) < 0.1);
}

void distributions(curandRngType_t type) {
  const size_t n = 16384;
  curandGenerator_t g;
  OK(curandCreateGenerator(&g, type));
  expectMoments(fromDevice<float>(n, [&](float *x) { OK(curandGenerateUniform(g, x, n)); }), 0.5,
                1.0 / 12);
  expectMoments(
      fromDevice<double>(n, [&](double *x) { OK(curandGenerateNormalDouble(g, x, n, 3, 2)); }), 3,
      4);
  auto logs = fromDevice<float>(n, [&](float *x) { OK(curandGenerateLogNormal(g, x, n, 1, 0.5)); });
  for (float &value : logs)
    value = logf(value);
  expectMoments(logs, 1, 0.25);
  for (double mean : {0.5, 70.0, 1e5})
    expectMoments(
        fromDevice<unsigned>(n, [&](unsigned *x) { OK(curandGeneratePoisson(g, x, n, mean)); }),
        mean, mean);
  OK(curandDestroyGenerator(g));
}

void hostAndDeviceAgree(curandRngType_t type) {
  const size_t n = 1000;
  curandGenerator_t device, host;
  std::vector<unsigned> onHost(n);
  OK(curandCreateGenerator(&device, type));
  OK(curandCreateGeneratorHost(&host, type));
  OK(curandSetPseudoRandomGeneratorSeed(device, 7));
  OK(curandSetPseudoRandomGeneratorSeed(host, 7));
  OK(curandGenerate(host, onHost.data(), n));
  const auto draw = [&](unsigned *x) { OK(curandGenerate(device, x, n)); };
  assert(fromDevice<unsigned>(n, draw) == onHost);
  assert(fromDevice<unsigned>(n, draw) != onHost);
  OK(curandSetPseudoRandomGeneratorSeed(device, 8));
  assert(fromDevice<unsigned>(n, draw) != onHost);
  assert(curandSetQuasiRandomGeneratorDimensions(device, 2) == CURAND_STATUS_TYPE_ERROR);
  OK(curandDestroyGenerator(device));
  OK(curandDestroyGenerator(host));
}

__global__ void drawSobol(unsigned *vector, unsigned offset, unsigned *out) {
  curandStateSobol32_t state;
  curand_init(vector, offset + threadIdx.x, &state);
  out[threadIdx.x] = curand(&state);
}

// In every dimension, each aligned run of 2^k points has one in each of 2^k equal intervals.
void sobol() {
  const unsigned dimensions = 20000, points = 32, offset = 3 * points;
  curandGenerator_t g;
  OK(curandCreateGenerator(&g, CURAND_RNG_QUASI_SOBOL32));
  OK(curandSetQuasiRandomGeneratorDimensions(g, dimensions));
  OK(curandSetGeneratorOffset(g, offset));
  const auto all = fromDevice<unsigned>(dimensions * points, [&](unsigned *x) {
    assert(curandGenerate(g, x, dimensions + 1) == CURAND_STATUS_LENGTH_NOT_MULTIPLE);
    OK(curandGenerate(g, x, dimensions * points));
  });
  OK(curandDestroyGenerator(g));
  for (unsigned dimension = 0; dimension < dimensions; ++dimension) {
    unsigned intervals = 0;
    for (unsigned point = 0; point < points; ++point)
      intervals |= 1U << (all[dimension * points + point] >> 27);
    assert(intervals == ~0U);
  }

  curandDirectionVectors32_t *vectors;
  unsigned *fifth;
  OK(curandGetDirectionVectors32(&vectors, CURAND_DIRECTION_VECTORS_32_JOEKUO6));
  // The second dimension's vector is Pascal's triangle modulo 2.
  for (int bit = 1; bit < 32; ++bit)
    assert(vectors[1][bit] == (vectors[1][bit - 1] ^ vectors[1][bit - 1] >> 1));
  OK(cudaMalloc(&fifth, sizeof vectors[4]));
  OK(cudaMemcpy(fifth, vectors[4], sizeof vectors[4], cudaMemcpyHostToDevice));
  const auto drawn = fromDevice<unsigned>(
      points, [&](unsigned *x) { drawSobol<<<1, points>>>(fifth, offset, x); });
  assert(std::equal(drawn.begin(), drawn.end(), &all[4 * points]));
  OK(cudaFree(fifth));
}

__global__ void drawDiscrete(curandDiscreteDistribution_t table, unsigned *out) {
  curandStatePhilox4_32_10_t state;
  curand_init(1, threadIdx.x, 0, &state);
  for (int i = 0; i < 256; ++i)
    out[i * blockDim.x + threadIdx.x] = curand_discrete(&state, table);
}

int main() {
  for (curandRngType_t type : {CURAND_RNG_PSEUDO_MTGP32, CURAND_RNG_PSEUDO_MT19937}) {
    distributions(type);
    hostAndDeviceAgree(type);
  }
  for (curandRngType_t type : {CURAND_RNG_QUASI_SOBOL32, CURAND_RNG_QUASI_SCRAMBLED_SOBOL32,
                               CURAND_RNG_QUASI_SOBOL64, CURAND_RNG_QUASI_SCRAMBLED_SOBOL64})
    distributions(type);
  sobol();

  curandDiscreteDistribution_t table;
  OK(curandCreatePoissonDistribution(20, &table));
  expectMoments(
      fromDevice<unsigned>(64 * 256, [&](unsigned *x) { drawDiscrete<<<1, 64>>>(table, x); }), 20,
      20);
  OK(curandDestroyDistribution(table));
}
