// A generator of hipRAND's host API.
#pragma once

#include "../library.h"

#include <hiprand/hiprand.h>

#include <memory>
#include <vector>

namespace cu2hip::sim::rand {

/// The engines of a pseudo-random generator, which take turns as the threads of rocRAND's kernels
/// do.
class Engines {
public:
  virtual ~Engines() = default;
  /// The next `width` words for each of `items` results, one result after another.
  virtual std::vector<unsigned> draw(size_t items, size_t width) = 0;
};

std::shared_ptr<Engines> makeEngines(hiprandRngType_t type, unsigned long long seed,
                                     unsigned long long offset);

constexpr unsigned sobolDimensions = 20000;

/// One vector of as many words as a word has bits, for each dimension.
template <class Word> const Word *directionVectors(bool isScrambled);

/// Poisson's distribution, as the tables that rocRAND's functions look in.
struct PoissonTable {
  explicit PoissonTable(double mean);

  /// The least value that is likely enough to be in the table.
  unsigned first = 0;
  std::vector<double> cumulative, keepChances;
  std::vector<unsigned> aliases;
};

struct Generator {
  hiprandRngType_t type;
  bool isOnHost = false;
  hipStream_t stream = nullptr;
  unsigned long long seed = 0, offset = 0;
  unsigned dimensions = 1;
  /// Null until the first draw from this seed and offset. Work that is submitted shares them.
  std::shared_ptr<Engines> engines;
  /// How many points a quasi-random generator has given since its offset.
  unsigned points = 0;

  bool isQuasi() const { return type >= HIPRAND_RNG_QUASI_DEFAULT; }
  bool isScrambled() const {
    return type == HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32 ||
           type == HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64;
  }
  bool has64Bits() const {
    return type == HIPRAND_RNG_QUASI_SOBOL64 || type == HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64;
  }
  bool isTwister() const {
    return type == HIPRAND_RNG_PSEUDO_MTGP32 || type == HIPRAND_RNG_PSEUDO_MT19937;
  }

  void start() {
    if (!engines && !isQuasi())
      engines = makeEngines(type, seed, offset);
  }
};

inline Generator *generatorOf(hiprandGenerator_t handle) {
  return reinterpret_cast<Generator *>(handle);
}

} // namespace cu2hip::sim::rand
