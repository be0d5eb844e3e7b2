// How large and how deeply nested a source may be. Real projects stay far below these limits.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>

namespace cu2hip {

/// Why a file is refused.
struct Excess {
  /// Reads on from the file's name: "is larger than...".
  std::string what;
  /// Counted from 1; 0 if it is about the whole file.
  unsigned line = 0;
};

std::optional<Excess> checkSize(uint64_t bytes);

/// Of brackets, and of #if.
std::optional<Excess> checkNesting(llvm::StringRef text);

} // namespace cu2hip
