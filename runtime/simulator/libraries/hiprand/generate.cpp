// Fills memory with a distribution, through the conversions of rocRAND's headers.
#include "generator.h"

#include <rocrand/rocrand_discrete.h>
#include <rocrand/rocrand_normal.h>
#include <rocrand/rocrand_poisson.h>
#include <rocrand/rocrand_uniform.h>

#include <array>
#include <cmath>

namespace cu2hip::sim::rand {
namespace {

namespace convert = rocrand_device::detail;
using Mrg = rocrand_state_mrg32k3a;

// A distribution has `ofPoint`, for a coordinate of a Sobol point, and `ofWords`, which makes an
// array of results from `width` pseudo-random words. MRG32k3a's words do not fill 32 bits.

template <class T> struct Bits {
  static size_t width(bool) { return 1; }
  template <class Word> T ofPoint(Word x) const { return x >> (sizeof(Word) > sizeof(T) ? 32 : 0); }
  std::array<T, 1> ofWords(const unsigned *words, bool isMrg) const {
    return {isMrg ? convert::mrg_uniform_distribution_uint<Mrg>(*words) : *words};
  }
};

template <class T> struct Uniform {
  static size_t width(bool isMrg) { return isMrg ? 1 : sizeof(T) / 4; }
  template <class Word> T ofPoint(Word x) const {
    if constexpr (sizeof(T) == 4)
      return convert::uniform_distribution(x);
    else
      return convert::uniform_distribution_double(x);
  }
  std::array<T, 1> ofWords(const unsigned *words, bool isMrg) const {
    if constexpr (sizeof(T) == 4)
      return {isMrg ? convert::mrg_uniform_distribution<Mrg>(*words) : ofPoint(*words)};
    else
      return {isMrg ? convert::mrg_uniform_distribution_double<Mrg>(*words)
                    : convert::uniform_distribution_double(words[0], words[1])};
  }
};

template <class T> struct Normal {
  T mean, deviation;
  bool isLogarithmic = false;

  static size_t width(bool isMrg) { return isMrg ? 2 : sizeof(T) / 2; }
  T scaled(T standard) const {
    const T value = std::fma(standard, deviation, mean);
    return isLogarithmic ? std::exp(value) : value;
  }
  template <class Word> T ofPoint(Word x) const {
    if constexpr (sizeof(T) == 4)
      return scaled(convert::normal_distribution(x));
    else
      return scaled(convert::normal_distribution_double(x));
  }
  static auto standardPair(const unsigned *words, bool isMrg) {
    if constexpr (sizeof(T) == 4)
      return isMrg ? convert::mrg_normal_distribution2<Mrg>(words[0], words[1])
                   : convert::normal_distribution2(words[0], words[1]);
    else
      return isMrg ? convert::mrg_normal_distribution_double2<Mrg>(words[0], words[1])
                   : convert::normal_distribution_double2(
                         uint4{words[0], words[1], words[2], words[3]});
  }
  std::array<T, 2> ofWords(const unsigned *words, bool isMrg) const {
    const auto pair = standardPair(words, isMrg);
    return {scaled(pair.x), scaled(pair.y)};
  }
};

class Poisson {
public:
  explicit Poisson(double mean)
      : mean(mean),
        table(mean > convert::lambda_threshold_huge ? nullptr
                                                    : std::make_shared<PoissonTable>(mean)) {}

  static size_t width(bool) { return 1; }
  template <class Word> unsigned ofPoint(Word x) const {
    return table ? convert::discrete_cdf(x, view()) : approximate(x);
  }
  std::array<unsigned, 1> ofWords(const unsigned *words, bool isMrg) const {
    const unsigned x = Bits<unsigned>().ofWords(words, isMrg)[0];
    return {table ? convert::discrete_alias(x, view()) : approximate(x)};
  }

private:
  template <class Word> unsigned approximate(Word x) const {
    return std::lround(std::sqrt(mean) * convert::normal_distribution_double(x) + mean);
  }
  rocrand_discrete_distribution_st view() const {
    return {static_cast<unsigned>(table->aliases.size()), table->first, table->aliases.data(),
            table->keepChances.data(), table->cumulative.data()};
  }

  double mean;
  std::shared_ptr<PoissonTable> table;
};

template <class T, class Distribution>
void fillPseudo(const Generator &generator, T *out, size_t count, const Distribution &shape) {
  const bool isMrg = generator.type == HIPRAND_RNG_PSEUDO_MRG32K3A;
  constexpr size_t together = std::tuple_size_v<decltype(shape.ofWords(nullptr, false))>;
  const size_t items = (count + together - 1) / together;
  const size_t width = Distribution::width(isMrg);
  const std::vector<unsigned> words = generator.engines->draw(items, width);
  for (size_t item = 0; item < items; ++item)
    std::copy_n(shape.ofWords(&words[item * width], isMrg).begin(),
                std::min(together, count - item * together), out + item * together);
}

/// The results of one dimension lie together.
template <class Word, class T, class Distribution>
void fillQuasi(const Generator &generator, T *out, size_t count, const Distribution &shape) {
  using Sobol = std::conditional_t<sizeof(Word) == 4, rocrand_device::sobol32_engine<false>,
                                   rocrand_device::sobol64_engine<false>>;
  const Word *vectors = directionVectors<Word>(generator.isScrambled());
  for (size_t dimension = 0; dimension < generator.dimensions; ++dimension) {
    // rocRAND's host API scrambles with words of this table, and not with its scramble constants.
    const Word scramble = generator.isScrambled() ? vectors[dimension] : 0;
    // Even the 64-bit generators keep 32 bits of their place.
    Sobol engine(vectors + dimension * sizeof(Word) * 8,
                 static_cast<unsigned>(generator.offset + generator.points));
    for (size_t point = 0; point < count / generator.dimensions; ++point)
      *out++ = shape.ofPoint(static_cast<Word>(engine() ^ scramble));
  }
}

template <class T, class Distribution>
hiprandStatus_t generate(const char *call, hiprandGenerator_t handle, T *out, size_t count,
                         const Distribution &shape) {
  if (!handle)
    return HIPRAND_STATUS_NOT_INITIALIZED;
  Generator &self = *generatorOf(handle);
  if (count % self.dimensions)
    return HIPRAND_STATUS_LENGTH_NOT_MULTIPLE;
  self.start();
  if (!out || !count)
    return HIPRAND_STATUS_SUCCESS;
  const auto fill = [generator = self, out, count, shape] {
    if (!generator.isOnHost)
      library::writes(out, count * sizeof(T));
    if (!generator.isQuasi())
      fillPseudo(generator, out, count, shape);
    else if (generator.has64Bits())
      fillQuasi<unsigned long long>(generator, out, count, shape);
    else
      fillQuasi<unsigned>(generator, out, count, shape);
  };
  self.points += count / self.dimensions;
  if (self.isOnHost)
    fill();
  else if (library::submit(self.stream, call, fill) != hipSuccess)
    return HIPRAND_STATUS_LAUNCH_FAILURE;
  return HIPRAND_STATUS_SUCCESS;
}

} // namespace

extern "C" {

hiprandStatus_t hiprandGenerate(hiprandGenerator_t generator, unsigned *out, size_t n) {
  return generate(__func__, generator, out, n, Bits<unsigned>());
}

hiprandStatus_t hiprandGenerateLongLong(hiprandGenerator_t generator, unsigned long long *out,
                                        size_t n) {
  if (generator && !generatorOf(generator)->has64Bits())
    return HIPRAND_STATUS_TYPE_ERROR;
  return generate(__func__, generator, out, n, Bits<unsigned long long>());
}

hiprandStatus_t hiprandGeneratePoisson(hiprandGenerator_t generator, unsigned *out, size_t n,
                                       double mean) {
  if (!(mean > 0))
    return generator ? HIPRAND_STATUS_OUT_OF_RANGE : HIPRAND_STATUS_NOT_INITIALIZED;
  return generate(__func__, generator, out, n, Poisson(mean));
}

#define REAL_DISTRIBUTIONS(Suffix, T)                                                              \
  hiprandStatus_t hiprandGenerateUniform##Suffix(hiprandGenerator_t generator, T *out, size_t n) { \
    return generate(__func__, generator, out, n, Uniform<T>());                                    \
  }                                                                                                \
  hiprandStatus_t hiprandGenerateNormal##Suffix(hiprandGenerator_t generator, T *out, size_t n,    \
                                                T mean, T deviation) {                             \
    return generate(__func__, generator, out, n, Normal<T>{mean, deviation});                      \
  }                                                                                                \
  hiprandStatus_t hiprandGenerateLogNormal##Suffix(hiprandGenerator_t generator, T *out, size_t n, \
                                                   T mean, T deviation) {                          \
    return generate(__func__, generator, out, n, Normal<T>{mean, deviation, true});                \
  }
REAL_DISTRIBUTIONS(, float)
REAL_DISTRIBUTIONS(Double, double)

} // extern "C"
} // namespace cu2hip::sim::rand
