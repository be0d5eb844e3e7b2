/* Arithmetic on the 8-bit or 16-bit lanes of a 32-bit word. */
#pragma once

#include "../scalar.h"

#ifndef CU2HIP_NVIDIA

#include <limits>

namespace cu2hip {
namespace scalar {

template <class Lane> CU2HIP_ANYWHERE Lane lane(unsigned word, unsigned index) {
  return Lane(word >> (8 * sizeof(Lane) * index));
}

/* The word whose lanes are `operation` of the lanes of a, b and c, cut to their width. */
template <class Lane, class Operation>
CU2HIP_ANYWHERE unsigned eachLane(Operation operation, unsigned a, unsigned b = 0, unsigned c = 0) {
  unsigned result = 0;
  for (unsigned index = 0; index < 4 / sizeof(Lane); ++index) {
    const auto value = operation(lane<Lane>(a, index), lane<Lane>(b, index), lane<Lane>(c, index));
    result |= unsigned(std::make_unsigned_t<Lane>(value)) << (8 * sizeof(Lane) * index);
  }
  return result;
}

template <class Lane> CU2HIP_ANYWHERE int clampToLane(int value) {
  constexpr int least = std::numeric_limits<Lane>::min(), most = std::numeric_limits<Lane>::max();
  return value < least ? least : value > most ? most : value;
}

} // namespace scalar
} // namespace cu2hip

#endif
