// The tables of Poisson's distribution, for generators and for kernels.
#include "generator.h"

#include <cmath>
#include <numeric>

namespace cu2hip::sim::rand {

PoissonTable::PoissonTable(double mean) {
  const auto chanceOf = [&](double value) {
    return std::exp(value * std::log(mean) - std::lgamma(value + 1) - mean);
  };
  // rocRAND's cut-off, on which the size of the table and so each draw depends.
  constexpr double least = 1e-12;
  first = static_cast<unsigned>(mean);
  while (first > 0 && chanceOf(first - 1) >= least)
    --first;
  std::vector<double> chances;
  for (unsigned value = first; chanceOf(value) >= least; ++value)
    chances.push_back(chanceOf(value));
  const double total = std::accumulate(chances.begin(), chances.end(), 0.0);
  for (double &chance : chances)
    chance /= total;
  std::partial_sum(chances.begin(), chances.end(), std::back_inserter(cumulative));

  // Vose's method: each value below the average is topped up by one that is above it.
  const auto size = static_cast<unsigned>(chances.size());
  const double average = 1.0 / size;
  std::vector<unsigned> below;
  std::vector<unsigned> above;
  const auto file = [&](unsigned index) {
    (chances[index] < average ? below : above).push_back(index);
  };
  for (unsigned index = 0; index < size; ++index)
    file(index);
  keepChances.assign(size, 1);
  aliases.resize(size);
  while (!below.empty() && !above.empty()) {
    const unsigned taker = below.back();
    const unsigned giver = above.back();
    below.pop_back();
    above.pop_back();
    keepChances[taker] = chances[taker] * size;
    aliases[taker] = giver;
    chances[giver] = chances[giver] + chances[taker] - average;
    file(giver);
  }
}

namespace {

template <class T> bool upload(T *&copy, const std::vector<T> &values) {
  const size_t bytes = values.size() * sizeof(T);
  return hipMalloc(&copy, bytes) == hipSuccess &&
         hipMemcpy(copy, values.data(), bytes, hipMemcpyHostToDevice) == hipSuccess;
}

} // namespace

extern "C" {

hiprandStatus_t hiprandCreatePoissonDistribution(double mean,
                                                 hiprandDiscreteDistribution_t *distribution) {
  if (!distribution || !(mean > 0))
    return HIPRAND_STATUS_OUT_OF_RANGE;
  const PoissonTable table(mean);
  hiprandDiscreteDistribution_st made{static_cast<unsigned>(table.aliases.size()), table.first};
  return upload(made.alias, table.aliases) && upload(made.probability, table.keepChances) &&
                 upload(made.cdf, table.cumulative) && upload(*distribution, {made})
             ? HIPRAND_STATUS_SUCCESS
             : HIPRAND_STATUS_ALLOCATION_FAILED;
}

hiprandStatus_t hiprandDestroyDistribution(hiprandDiscreteDistribution_t distribution) {
  if (!distribution)
    return HIPRAND_STATUS_OUT_OF_RANGE;
  hiprandDiscreteDistribution_st made;
  return hipMemcpy(&made, distribution, sizeof made, hipMemcpyDeviceToHost) ||
                 hipFree(made.alias) || hipFree(made.probability) || hipFree(made.cdf) ||
                 hipFree(distribution)
             ? HIPRAND_STATUS_INTERNAL_ERROR
             : HIPRAND_STATUS_SUCCESS;
}

} // extern "C"
} // namespace cu2hip::sim::rand
