// Stands before the host's C or C++ compiler, for the files of a CUDA project that do not go to
// nvcc; and before ROCm's Clang, where CMake's HIP language gives it a CUDA source.
#pragma once

#include "report/console.h"

#include <llvm/ADT/ArrayRef.h>

namespace cu2hip {

/// Runs `compiler`. A source that turns out to include a CUDA header is translated, and compiled by
/// ROCm's Clang instead. A link gets ROCm's libraries in place of CUDA's.
CommandResult runHostCompiler(llvm::StringRef compiler, llvm::ArrayRef<std::string> arguments);

} // namespace cu2hip
