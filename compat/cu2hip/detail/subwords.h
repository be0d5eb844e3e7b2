/* Arithmetic on the 8-bit or 16-bit lanes of a 32-bit word. */
#pragma once

#include "../scalar.h"

#ifndef CU2HIP_NVIDIA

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

#ifdef __HIPCC__
/* The low nibble of each byte is one of the four low nibbles of `word`. */
__device__ inline unsigned nibblesAsBytes(unsigned word) {
  return __builtin_amdgcn_perm(word >> 4, word, 0x05010400);
}

/* c plus the products of a's lanes with b's bytes from `first` on. The sum wraps. */
template <class Lane, class Byte>
__device__ inline unsigned dotProduct(unsigned a, unsigned b, unsigned first, unsigned c) {
  constexpr bool aHasSign = std::is_signed<Lane>::value, bHasSign = std::is_signed<Byte>::value;
  constexpr bool isOfBytes = sizeof(Lane) == 1;
#if CU2HIP_CHIP_HAS(sudot4)
  if (isOfBytes)
    return unsigned(__builtin_amdgcn_sudot4(aHasSign, int(a), bHasSign, int(b), int(c), false));
#elif CU2HIP_CHIP_HAS(sdot4)
  if (isOfBytes && aHasSign && bHasSign)
    return unsigned(__builtin_amdgcn_sdot4(int(a), int(b), int(c), false));
  if (isOfBytes && !aHasSign && !bHasSign)
    return __builtin_amdgcn_udot4(a, b, c, false);
#endif
  (void)aHasSign, (void)bHasSign, (void)isOfBytes;
#pragma unroll
  for (unsigned index = 0; index < 4 / sizeof(Lane); ++index)
    c += unsigned(lane<Lane>(a, index) * lane<Byte>(b, first + index));
  return c;
}
#endif

} // namespace scalar
} // namespace cu2hip

#endif
