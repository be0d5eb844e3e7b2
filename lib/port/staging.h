// Lets a compiler read the translation under the original file names, so that its errors, __FILE__
// and debug information name the CUDA source, and the source tree is never written.
#pragma once

#include "port/port.h"
#include "support/folders.h"

namespace cu2hip {

/// Writes the changed files, the support headers and an overlay of the file system into `scratch`.
/// Returns the flags that make Clang use them; they hold for as long as `scratch` does.
llvm::Expected<std::vector<std::string>> stage(const Port &port, const ScratchFolder &scratch);

/// `text`, with a #line wherever its numbering would part from `originalLines`.
std::string withLineDirectives(llvm::StringRef text, llvm::ArrayRef<unsigned> originalLines);

} // namespace cu2hip
