// rocRAND's engines, in the order in which its kernels draw from them.
#include "generator.h"

#include <rocrand/rocrand_mrg32k3a.h>
#include <rocrand/rocrand_mtgp32.h>
#include <rocrand/rocrand_mtgp32_11213.h>
#include <rocrand/rocrand_philox4x32_10.h>
#include <rocrand/rocrand_xorwow.h>

#include <algorithm>
#include <random>

namespace cu2hip::sim::rand {
namespace {

// rocRAND's grid, for every order but the dynamic one, which is tuned for each chip.
constexpr size_t gridBlocks = 512, blockThreads = 256, gridThreads = gridBlocks * blockThreads;

template <class Engine> class OneSequence : public Engines {
public:
  explicit OneSequence(const Engine &engine) : engine(engine) {}

  std::vector<unsigned> draw(size_t items, size_t width) override {
    std::vector<unsigned> words(items * width);
    std::ranges::generate(words, std::ref(engine));
    return words;
  }

private:
  Engine engine;
};

/// Each thread has a subsequence. Seeding one is slow, so it is left until its first turn.
template <class Engine> class EngineForEachThread : public Engines {
public:
  EngineForEachThread(unsigned long long seed, unsigned long long offset)
      : seed(seed), offset(offset) {}

  std::vector<unsigned> draw(size_t items, size_t width) override {
    std::vector<unsigned> words(items * width);
    for (size_t item = 0; item < items; ++item, turn = (turn + 1) % gridThreads) {
      if (turn == engines.size())
        engines.emplace_back(seed, (offset + turn) % gridThreads, (offset + turn) / gridThreads);
      std::generate_n(&words[item * width], width, std::ref(engines[turn]));
    }
    return words;
  }

private:
  unsigned long long seed, offset;
  size_t turn = 0;
  std::vector<Engine> engines;
};

/// The engine's own `next` is for a whole block of a kernel.
struct SerialMtgp : rocrand_device::mtgp32_engine {
  SerialMtgp(const mtgp32_fast_params &parameters, unsigned seed) {
    m_state = {};
    rocrand_device::rocrand_mtgp32_init_state(m_state.status, &parameters, seed);
    pos_tbl = parameters.pos;
    sh1_tbl = parameters.sh1;
    sh2_tbl = parameters.sh2;
    mask = parameters.mask;
    std::ranges::copy(parameters.tbl, param_tbl);
    std::ranges::copy(parameters.tmp_tbl, temper_tbl);
  }

  unsigned nextWord() {
    const unsigned word = next_thread(0);
    m_state.offset = (m_state.offset + 1) & MTGP_MASK;
    return word;
  }
};

/// Each block has an engine, and draws for all its threads even where some have no result to make.
class EngineForEachBlock : public Engines {
public:
  explicit EngineForEachBlock(unsigned long long seed) {
    for (unsigned block = 0; block < gridBlocks; ++block)
      engines.emplace_back(mtgp32dc_params_fast_11213[block], (seed ^ seed >> 32) + block + 1);
  }

  std::vector<unsigned> draw(size_t items, size_t width) override {
    const size_t rounds = (items + blockThreads - 1) / blockThreads;
    std::vector<unsigned> words(rounds * blockThreads * width);
    for (size_t round = 0; round < rounds; ++round)
      for (size_t word = 0; word < width; ++word)
        for (size_t thread = 0; thread < blockThreads; ++thread)
          words[(round * blockThreads + thread) * width + word] =
              engines[round % gridBlocks].nextWord();
    return words;
  }

private:
  std::vector<SerialMtgp> engines;
};

} // namespace

std::shared_ptr<Engines> makeEngines(hiprandRngType_t type, unsigned long long seed,
                                     unsigned long long offset) {
  using namespace rocrand_device;
  switch (type) {
  case HIPRAND_RNG_PSEUDO_MRG32K3A:
    return std::make_shared<EngineForEachThread<mrg32k3a_engine>>(seed, offset);
  case HIPRAND_RNG_PSEUDO_PHILOX4_32_10:
    return std::make_shared<OneSequence<philox4x32_10_engine>>(
        philox4x32_10_engine(seed, 0, offset));
  case HIPRAND_RNG_PSEUDO_MTGP32:
    return std::make_shared<EngineForEachBlock>(seed);
  case HIPRAND_RNG_PSEUDO_MT19937:
    // rocRAND interleaves 8,192 distant parts of this sequence, which take a CPU too long to reach.
    return std::make_shared<OneSequence<std::mt19937>>(
        std::mt19937(static_cast<unsigned>(seed ^ seed >> 32)));
  default:
    return std::make_shared<EngineForEachThread<xorwow_engine>>(seed, offset);
  }
}

} // namespace cu2hip::sim::rand
