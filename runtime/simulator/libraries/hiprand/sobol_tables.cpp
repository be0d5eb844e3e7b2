// Sobol's direction vectors. rocRAND keeps Joe and Kuo's in its binary, and Boost's header has
// their first 3,667 dimensions. The others have their polynomials, with other initial numbers.
#include "generator.h"

#include <boost/config.hpp>
#include <boost/random/detail/sobol_table.hpp>
#include <rocrand/rocrand_scrambled_sobol32_constants.h>
#include <rocrand/rocrand_scrambled_sobol64_constants.h>

#include <bit>
#include <random>

namespace cu2hip::sim::rand {
namespace {

using JoeKuo = boost::random::detail::qrng_tables::sobol;

/// A polynomial over GF(2) has a bit for each coefficient.
int degreeOf(unsigned polynomial) { return 31 - std::countl_zero(polynomial); }

unsigned productModulo(unsigned x, unsigned y, unsigned modulus) {
  const unsigned top = std::bit_floor(modulus);
  unsigned product = 0;
  for (; y; y >>= 1) {
    product ^= y & 1 ? x : 0;
    x <<= 1;
    x ^= x & top ? modulus : 0;
  }
  return product;
}

unsigned powerOfX(unsigned exponent, unsigned modulus) {
  unsigned power = 1;
  for (unsigned square = 2; exponent; exponent >>= 1) {
    if (exponent & 1)
      power = productModulo(power, square, modulus);
    square = productModulo(square, square, modulus);
  }
  return power;
}

/// Whether x has the greatest possible order modulo the polynomial.
bool isPrimitive(unsigned polynomial) {
  const unsigned order = std::bit_floor(polynomial) - 1;
  if (std::popcount(polynomial) % 2 == 0 || powerOfX(order + 1, polynomial) != 2)
    return false;
  for (unsigned factor = 3; factor * factor <= order; factor += 2)
    if (order % factor == 0 &&
        (powerOfX(factor, polynomial) == 1 || powerOfX(order / factor, polynomial) == 1))
      return false;
  return true;
}

unsigned nextPrimitive(unsigned polynomial) {
  polynomial += 2;
  while (!isPrimitive(polynomial))
    polynomial += 2;
  return polynomial;
}

/// Completes a vector from its initial numbers, by the polynomial's recurrence.
template <class Word> void extend(Word *vector, unsigned polynomial) {
  const int degree = degreeOf(polynomial);
  const int bits = sizeof(Word) * 8;
  for (int bit = degree; bit < bits; ++bit) {
    vector[bit] = vector[bit - degree] >> degree;
    for (int back = 1; back <= degree; ++back)
      if (polynomial >> (degree - back) & 1)
        vector[bit] ^= vector[bit - back];
  }
}

template <class Word> std::vector<Word> makeDirectionVectors() {
  constexpr size_t bits = sizeof(Word) * 8;
  std::vector<Word> vectors(sobolDimensions * bits);
  for (size_t bit = 0; bit < bits; ++bit)
    vectors[bit] = Word{1} << (bits - 1 - bit);
  unsigned polynomial = 0;
  for (size_t index = 0; index + 1 < sobolDimensions; ++index) {
    const bool isListed = index < JoeKuo::num_polynomials;
    polynomial = isListed ? JoeKuo::polynomial(index) : nextPrimitive(polynomial);
    std::ranlux24_base arbitrary(polynomial);
    Word *vector = &vectors[(index + 1) * bits];
    // Any odd numbers give a Sobol sequence. The shift drops the bits that are too high.
    for (int bit = 0; bit < degreeOf(polynomial); ++bit)
      vector[bit] = static_cast<Word>(isListed ? JoeKuo::minit(index, bit) : arbitrary() | 1)
                    << (bits - 1 - bit);
    extend(vector, polynomial);
  }
  return vectors;
}

/// rocRAND's scrambled table is the plain one, with the table's length added to each word.
template <class Word> std::vector<Word> scrambled(std::vector<Word> vectors) {
  for (Word &word : vectors)
    word += vectors.size();
  return vectors;
}

template <class Word, size_t bits>
hiprandStatus_t getVectors(Word (**vectors)[bits], hiprandDirectionVectorSet_t set,
                           hiprandDirectionVectorSet_t plain,
                           hiprandDirectionVectorSet_t scrambledSet) {
  if (set != plain && set != scrambledSet)
    return HIPRAND_STATUS_OUT_OF_RANGE;
  *vectors =
      reinterpret_cast<Word(*)[bits]>(const_cast<Word *>(directionVectors<Word>(set != plain)));
  return HIPRAND_STATUS_SUCCESS;
}

} // namespace

template <class Word> const Word *directionVectors(bool isScrambled) {
  static const std::vector<Word> plain = makeDirectionVectors<Word>();
  if (!isScrambled)
    return plain.data();
  static const std::vector<Word> other = scrambled(plain);
  return other.data();
}

template const unsigned *directionVectors(bool);
template const unsigned long long *directionVectors(bool);

extern "C" {

hiprandStatus_t hiprandGetDirectionVectors32(hiprandDirectionVectors32_t **vectors,
                                             hiprandDirectionVectorSet_t set) {
  return getVectors(vectors, set, HIPRAND_DIRECTION_VECTORS_32_JOEKUO6,
                    HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6);
}

hiprandStatus_t hiprandGetDirectionVectors64(hiprandDirectionVectors64_t **vectors,
                                             hiprandDirectionVectorSet_t set) {
  return getVectors(vectors, set, HIPRAND_DIRECTION_VECTORS_64_JOEKUO6,
                    HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6);
}

// What the headers offer instead is a function of rocRAND's binary.
#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wdeprecated-declarations"
hiprandStatus_t hiprandGetScrambleConstants32(const unsigned **constants) {
  *constants = h_scrambled_sobol32_constants;
  return HIPRAND_STATUS_SUCCESS;
}

hiprandStatus_t hiprandGetScrambleConstants64(const unsigned long long **constants) {
  *constants = h_scrambled_sobol64_constants;
  return HIPRAND_STATUS_SUCCESS;
}
#pragma clang diagnostic pop

} // extern "C"
} // namespace cu2hip::sim::rand
