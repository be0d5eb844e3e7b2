// MFMA and WMMA, with the layouts that AMD's matrix instruction calculator prints. The order of a
// sum is not documented: here one of narrow factors is exact until it is rounded once.
#include "small_floats.h"

#include <cstring>

namespace cu2hip::sim::device {
namespace {

using Element = abi::MatrixElement;

unsigned bitsOf(Element type) {
  constexpr unsigned bits[] = {64, 32, 32, 16, 16, 8, 8, 32, 8, 8, 4, 4};
  return bits[static_cast<size_t>(type)];
}

/// Much faster than Format::decode: the fields of a half are those of a float 2^112 times smaller.
float fromHalf(uint32_t bits) {
  if (uint32_t exponent = bits & 0x7c00; exponent == 0 || exponent == 0x7c00)
    return (bits & 0x7fff) == 0 ? std::bit_cast<float>(bits << 16) : half.decode(bits);
  return std::bit_cast<float>((bits & 0x8000) << 16 | (bits & 0x7fff) << 13) * 0x1p112F;
}

double decode(Element type, uint64_t bits) {
  auto word = static_cast<uint32_t>(bits);
  switch (type) {
  case Element::F64:
    return std::bit_cast<double>(bits);
  case Element::F32:
    return std::bit_cast<float>(word);
  case Element::Xf32:
    return std::bit_cast<float>(word & ~0x1fffU);
  case Element::F16:
    return fromHalf(word);
  case Element::Bf16:
    return std::bit_cast<float>(word << 16);
  case Element::Fp8:
    return fp8().decode(word);
  case Element::Bf8:
    return bf8().decode(word);
  case Element::U8:
  case Element::U4:
    return word;
  default:
    return static_cast<int32_t>(word << (32 - bitsOf(type))) >> (32 - bitsOf(type));
  }
}

/// Where an element of a matrix is.
struct Place {
  unsigned lane, item;
};

class Product {
public:
  explicit Product(Wave &wave)
      : wave(wave), form(std::bit_cast<abi::MatrixForm>(wave.scalar(0))), side(form.side),
        flushes(!target.keepsMatrixSubnormals &&
                (form.a == Element::F16 || form.a == Element::Bf16)) {}

  void run() {
    if (wave.active != wave.live)
      deviceNotModelled(wave.site(), "a matrix instruction in a part of a wave, which overwrites "
                                     "the registers of the lanes that are elsewhere");
    for (unsigned block = 0; block < form.blocks; ++block)
      for (unsigned copy = 0; copy < copies(); ++copy)
        multiply(block, copy);
  }

private:
  static constexpr unsigned mostSide = 32, mostDepth = 64;

  static bool isMfma() { return target.major == 9; }
  static bool repeatsFactors() { return target.major == 11; }
  /// Each half of a wave of gfx11 finds its rows from its own copy of A and B. rocWMMA relies on
  /// that: its two copies have k in different orders.
  static unsigned copies() { return repeatsFactors() ? 2 : 1; }

  void multiply(unsigned block, unsigned copy) {
    unsigned source = block >> form.broadcastSize << form.broadcastSize | form.broadcastBlock;
    double left[mostSide][mostDepth];
    double right[mostSide][mostDepth];
    for (unsigned line = 0; line < side; ++line)
      for (unsigned k = 0; k < form.depth; ++k) {
        left[line][k] = factor(abi::matrixA, form.a, factorPlace(source + copy, line, k));
        Place place = factorPlace(block + copy, line, k);
        right[line][k] = factor(abi::matrixB, form.b, {patterned(place.lane), place.item});
      }
    for (unsigned row = copy; row < side; row += copies())
      for (unsigned column = 0; column < side; ++column)
        accumulate(sumPlace(block, row, column), left[row], right[column]);
  }

  /// The lanes that share a line of A or B hold equal stretches of k. Both are split alike, so
  /// which lane has which stretch makes no difference to a product.
  Place factorPlace(unsigned block, unsigned line, unsigned k) const {
    unsigned span = side * form.blocks;
    unsigned stretch = repeatsFactors() ? form.depth : form.depth / (target.waveSize / span);
    return {line + side * block + span * (k / stretch), k % stretch};
  }

  Place sumPlace(unsigned block, unsigned row, unsigned column) const {
    if (repeatsFactors()) {
      bool isHalf = bitsOf(form.sum) == 16;
      return {row % 2 * 16 + column, isHalf ? row / 2 * 2 + form.usesHighHalves : row / 2};
    }
    if (!isMfma())
      return {row / 8 * 16 + column, row % 8};
    if (form.sum == Element::F64)
      return {row % 4 * 16 + block * 4 + column, row / 4};
    if (side == 4)
      return {block * 4 + column, row};
    unsigned groups = 64 / side;
    return {row / 4 % groups * side + column,
            block * side * side / 64 + row / 4 / groups * 4 + row % 4};
  }

  /// The lane whose part of B stands for that of `lane`.
  unsigned patterned(unsigned lane) const {
    switch (form.lanePattern) {
    case 0:
      return lane;
    case 1:
      return lane % 32;
    case 2:
      return lane % 32 + 32;
    case 3:
      return (lane + 16) % 64;
    default:
      return lane % 16 + (form.lanePattern - 4) * 16;
    }
  }

  /// The registers of a lane that has ended, or never began, may hold anything.
  uint64_t read(unsigned matrix, unsigned bits, Place place) const {
    uint64_t word = wave.isActive(place.lane)
                        ? wave.operands[matrix + place.item * bits / 64][place.lane]
                        : ~uint64_t{0};
    return word >> place.item * bits % 64 & ~uint64_t{0} >> (64 - bits);
  }

  double factor(unsigned matrix, Element type, Place place) const {
    uint64_t bits = read(matrix, bitsOf(type), place);
    return flushed(decode(type, bits), type == Element::F16 ? 0x1p-14 : 0x1p-126);
  }

  double flushed(double value, double least = 0x1p-126) const {
    return flushes && std::fabs(value) < least ? std::copysign(0.0, value) : value;
  }

  void accumulate(Place place, const double *left, const double *right) {
    unsigned bits = bitsOf(form.sum);
    double sum = flushed(decode(form.sum, read(abi::matrixC, bits, place)));
    for (unsigned k = 0; k < form.depth; ++k)
      if (form.a == Element::F64)
        sum = std::fma(left[k], right[k], sum);
      else if (form.a == Element::F32)
        sum = std::fma(static_cast<float>(left[k]), static_cast<float>(right[k]),
                       static_cast<float>(sum));
      else
        sum += left[k] * right[k];
    uint64_t result = encode(flushed(sum));
    uint64_t &word = wave.operands[abi::matrixC + place.item * bits / 64][place.lane];
    std::memcpy(reinterpret_cast<char *>(&word) + place.item * bits % 64 / 8, &result, bits / 8);
  }

  uint64_t encode(double sum) const {
    switch (form.sum) {
    case Element::F64:
      return std::bit_cast<uint64_t>(sum);
    case Element::F32:
      return std::bit_cast<uint32_t>(static_cast<float>(sum));
    case Element::F16:
      return half.encode(sum);
    case Element::Bf16:
      return brainFloat.encode(sum);
    default:
      return static_cast<int64_t>(form.saturates ? std::clamp<double>(sum, INT32_MIN, INT32_MAX)
                                                 : sum);
    }
  }

  Wave &wave;
  abi::MatrixForm form;
  unsigned side;
  bool flushes;
};

} // namespace

void multiplyMatrices(Wave &wave) CU2HIP_WAVE("matrix");
void multiplyMatrices(Wave &wave) { Product(wave).run(); }

} // namespace cu2hip::sim::device
