// Stands before the host's C or C++ compiler, for the files of a CUDA project that do not go to
// nvcc.
#pragma once

#include "exec/build_context.h"

namespace cu2hip {

/// Runs `compiler`. A source that turns out to include a CUDA header is translated, and compiled by
/// ROCm's Clang instead. A link gets ROCm's libraries in place of CUDA's. Returns the exit status.
llvm::Expected<int> runHostCompiler(llvm::StringRef compiler, llvm::ArrayRef<std::string> arguments,
                                    const BuildContext &context);

} // namespace cu2hip
