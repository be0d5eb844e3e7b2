// What is known of a value without running the code: which threads agree on it, and where it is
// from.
#pragma once

#include "rewriter/rules/warps/device_code.h"

#include <llvm/ADT/Hashing.h>
#include <llvm/ADT/StringRef.h>

#include <optional>

namespace cu2hip::lanes {

constexpr int64_t warpSize = 32;
constexpr int64_t widestWave = 64;

/// The smallest groups of a block's threads between which a value may differ. It is a best guess:
/// `threadIdx.y` is taken to number warps, as it does in a block that is 32 wide.
enum class Spread {
  /// No 64-lane wave is split.
  None,
  Warps,
  /// Lanes, unless a bound that is not known here is a multiple of 32.
  LanesOrWarps,
  Lanes,
};

/// What a value counts, give or take an offset.
enum class Counts { Nothing, ThreadsOfBlock, LanesOfWarp, WarpsOfBlock };

/// The most threads for which a condition holds.
enum class Election { Any, OneWarp, OnePerWarp, OneThread };

/// What a pointer points into.
struct Memory {
  /// One for each variable and each name of a field.
  llvm::hash_code id = 0;
  Space space = Space::Unknown;
  /// The variable, if it is local.
  const Variable *local = nullptr;
};

struct Value {
  /// Equal for values that are computed alike from equal values.
  llvm::hash_code id = 0;
  Spread spread = Spread::None;
  Counts counts = Counts::Nothing;
  std::optional<int64_t> constant;
  Election ifTrue = Election::Any;
  Election ifFalse = Election::Any;
  /// The thread, where one is elected by its number.
  std::optional<int64_t> thread;
  std::optional<Memory> memory;
  /// The last event that it depends on, of those that see other threads' writes.
  std::optional<size_t> polled;

  static Value of(int64_t constant);
  /// `threadIdx.x`, a lane's number, or a warp's.
  static Value counting(Counts counts);
  /// Makes it depend on `other` in some unknown way.
  void absorb(const Value &other);
};

Value negated(Value value);
Value apply(llvm::StringRef operation, const Value &left, const Value &right);

} // namespace cu2hip::lanes
