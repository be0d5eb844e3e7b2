// The events that the checker of uninitialised memory takes, and the state that it keeps.
#pragma once

#include "checkers.h"

#include <cstring>

namespace cu2hip::sim::checks::uninitialised {

/// A byte is fresh, or defined, or has the number of its origin, with or without `computed`.
constexpr uint8_t fresh = 0, defined = 0xff, computed = 0x80;
constexpr CellTable<uint8_t, 1, 1> states;

/// The host writes all other memory, unseen.
inline bool isTraced(uint64_t cell) {
  return cell >= AddressSpace::firstSharedCell || isDeviceOnly(cell);
}

/// Whether nothing has written the byte, as far as is known.
inline bool isFresh(uint64_t cell) {
  return (enabled & abi::Uninitialised) && isTraced(cell) && states[cell] == fresh;
}

inline bool isDefinedWord(uint64_t cell) {
  uint32_t word = 0;
  std::memcpy(&word, &states[cell], sizeof word);
  return word == UINT32_MAX;
}

inline void onFill(uint64_t cell, size_t bytes) {
  if (isTraced(cell))
    std::memset(&states[cell], defined, bytes);
}

void start();
void forget(uint64_t cell, size_t bytes);
abi::UndefinedBytes onRead(const Access &access);
void onWrite(const Access &access, abi::UndefinedBytes undefined);
abi::UndefinedBytes onUpdate(const Access &access, abi::UndefinedBytes operand);
void onUse(const Lane &lane, uint32_t site, const char *use);
/// A side that is in no region is null.
void onCopy(const Span *to, const Span *from, bool isInKernel);

} // namespace cu2hip::sim::checks::uninitialised
