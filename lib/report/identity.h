// What tells one finding from another when its line has moved. Stored baselines rest on this, so
// what these functions return must not change.
#pragma once

#include "report/finding.h"

#include <llvm/ADT/ArrayRef.h>

#include <vector>

namespace cu2hip {

/// Such as "<command line>".
inline bool isPseudoFile(llvm::StringRef file) {
  return file.starts_with("<") && file.ends_with(">");
}

/// `text` with U+FFFD in place of each byte that is not UTF-8.
std::string validUtf8(llvm::StringRef text);

/// Generated code can have one line of megabytes, which every finding on it would repeat.
constexpr size_t longestStoredLine = 1000;

/// The start of its line, as valid UTF-8.
std::string storedLine(const Finding &finding);

/// The source text that it marks, such as a function's name. Empty if it is about a whole file.
std::string subjectOf(const Finding &finding);

/// `code` with no white space, so that formatting does not count.
std::string withoutSpaces(llvm::StringRef code);

/// A hash for each, unique among them, of its file within `root`, its rule and its code.
std::vector<std::string> fingerprints(llvm::ArrayRef<Finding> findings, llvm::StringRef root);

} // namespace cu2hip
