// Stands before ROCm's Clang, where CMake's HIP language gives it a CUDA source.
#pragma once

#include "exec/build_context.h"

namespace cu2hip {

/// Whether `arguments` end as CMake's rule does: `-x hip -c SOURCE`.
bool compilesAsHip(llvm::ArrayRef<std::string> arguments);

/// Translates and compiles that source, for the targets that --offload-arch names. nvcc's flags may
/// be among Clang's. Returns the exit status.
llvm::Expected<int> runHipCompiler(llvm::ArrayRef<std::string> arguments, BuildContext context);

} // namespace cu2hip
