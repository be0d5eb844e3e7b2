// Keeps the results of slow work on disk, each under a key, within a size limit.
#pragma once

#include "support/cache/record.h"

#include <llvm/ADT/STLFunctionalExtras.h>
#include <llvm/Support/Error.h>

#include <cstdint>

namespace cu2hip {

/// The most that the whole cache may hold: $CU2HIP_CACHE_SIZE, such as 500M or 20G, or 8 GiB.
llvm::Expected<uint64_t> cacheSizeLimit();
/// The parts of that which each kind of entry gets.
constexpr uint64_t resultsShare(uint64_t limit) { return limit / 2; }
constexpr uint64_t headersShare(uint64_t limit) { return limit / 16 * 7; }
constexpr uint64_t modulesShare(uint64_t limit) { return limit / 16; }

/// Threads may share one, and processes its folder. It only ever saves time, so it has no errors:
/// an entry that is damaged, or cannot be written, is not found.
class ResultStore {
public:
  struct Tally {
    /// At least the size of the entries.
    uint64_t bytes = 0;
    uint64_t hits = 0;
    uint64_t misses = 0;
  };

  /// Past `sizeLimit` bytes, the entries that were used longest ago are removed.
  ResultStore(std::string folder, uint64_t sizeLimit)
      : folder(std::move(folder)), sizeLimit(sizeLimit) {}
  /// The one in `cacheFolder`, or in the user's cache if that is empty. Nothing if there is none.
  static std::optional<ResultStore> open(llvm::StringRef cacheFolder = "");

  /// A `key` is a result of hashOf.
  std::optional<Record> get(llvm::StringRef key) const;
  void put(llvm::StringRef key, llvm::ArrayRef<std::string> record) const;

  void count(uint64_t hits, uint64_t misses) const;
  Tally tally() const;

private:
  std::string pathOf(llvm::StringRef key) const;
  std::optional<Tally> readTally() const;
  bool changeTally(llvm::function_ref<void(Tally &)> change) const;
  /// Returns the size of what stays.
  uint64_t shrinkTo(uint64_t size) const;

  std::string folder;
  uint64_t sizeLimit;
};

} // namespace cu2hip
