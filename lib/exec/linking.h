// Turns a link against CUDA's libraries into one against ROCm's.
#pragma once

#include "exec/build_context.h"

namespace cu2hip {

/// What follows -l, for each library of a CUDA toolkit and for cuDNN, NCCL and NVML.
std::vector<std::string> cudaLibraryNames();

/// The files of `rocm` that stand in for the CUDA library `name`. There may be none: each use of a
/// library with no equal was an error when it was compiled, so what is left does not need it.
std::vector<std::string> rocmFilesFor(llvm::StringRef name, const Rocm &rocm);

/// Whether `argument` links one of CUDA's libraries, with -l or by its path.
bool linksCudaLibrary(llvm::StringRef argument);

/// `arguments`, with ROCm's libraries in place of CUDA's. One that is never called does not become
/// a dependency, so one that `rocm` lacks is left out.
std::vector<std::string> withRocmLibraries(llvm::ArrayRef<std::string> arguments, const Rocm &rocm);

/// After a link with `arguments`: says what the ROCm lacks if it failed, and otherwise warns of
/// each target for which some of `output` has no code.
void reviewLink(bool succeeded, llvm::ArrayRef<std::string> arguments, const std::string &output,
                const BuildContext &context);

/// Runs hipcc for the context's targets, prints its messages, and says whether it succeeded.
llvm::Expected<bool> runHipccStep(std::vector<std::string> arguments, const BuildContext &context);

} // namespace cu2hip
