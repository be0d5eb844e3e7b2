// Reads and writes the cache's files, and a compiler's, in one piece.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <string>

namespace cu2hip {

/// The file's bytes, or none if it cannot be read.
std::string textOf(const std::string &path);
/// Readers see the old file or the new one, and never a part. If it `isUsers`, a signal leaves no
/// draft beside it; the cache clears its own away.
llvm::Error replaceFile(llvm::StringRef path, llvm::StringRef bytes, bool isUsers = false);

} // namespace cu2hip
