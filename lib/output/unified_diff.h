// Patches in the format that `git apply` takes.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/raw_ostream.h>

namespace cu2hip {

struct FileDiff {
  /// Relative. `oldName` is empty for a file that is added, and `newName` for one that is removed.
  std::string oldName;
  std::string newName;
  llvm::StringRef oldBytes;
  llvm::StringRef newBytes;
  /// For each new line, the old line that it may equal, counted from 1. The patch is right
  /// whatever this holds, and short when it is true.
  llvm::ArrayRef<unsigned> originalLines;
  /// The bytes are a symbolic link's target.
  bool isLink = false;
};

/// Prints nothing for a file that keeps its name and bytes.
void printDiff(llvm::raw_ostream &out, const FileDiff &diff);

} // namespace cu2hip
