// Patterns for files, in the manner of .gitignore.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace cu2hip {

/// `*`, `?` and `[a-z]` match within one name, and `**` any number of names. A pattern with a slash
/// before its end starts at `folder`; any other matches a name at any depth below it.
struct PathPatterns {
  std::string folder;
  std::vector<std::string> patterns;

  /// Whether one matches `path`, or a folder that holds it and lies below `top`.
  bool matches(llvm::StringRef path, llvm::StringRef top = "") const;
};

} // namespace cu2hip
