// The user's cache as a whole: what it holds, and how to empty it.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Chrono.h>
#include <llvm/Support/Error.h>

#include <cstdint>
#include <vector>

namespace cu2hip {

struct CachePart {
  /// Its folder in the cache.
  llvm::StringRef name;
  llvm::StringRef content;
  uint64_t (*share)(uint64_t limit);
  uint64_t entries = 0;
  uint64_t bytes = 0;
};

/// Only the parts that are made again when missing. The folder also holds what must stay: an
/// unpacked ROCm, and the files that users' build folders name.
llvm::Expected<std::vector<CachePart>> measureCache();
/// Builds may be running meanwhile.
llvm::Error clearCache();

struct UnusedFolder {
  std::string path;
  uint64_t bytes = 0;
};

/// The toolkits, support headers and simulator runtimes that nothing has used since `time`.
llvm::Expected<std::vector<UnusedFolder>> foldersUnusedSince(llvm::sys::TimePoint<> time);

} // namespace cu2hip
