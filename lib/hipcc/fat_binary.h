// Compiles HIP, C++ and C files for many GPUs.
#pragma once

#include "hipcc/backend.h"

namespace cu2hip {

std::vector<std::string> targetFlags(llvm::ArrayRef<TargetId> targets);

/// hipcc's arguments for compiling one of the request's inputs.
std::vector<std::string> compileCommand(const Rocm &rocm, const BuildRequest &request,
                                        const BuildInput &input);

/// The same request gives the same bytes. A GPU loads a program only if every object has code for
/// it, so a target that one input must do without is taken out of `request` for all.
llvm::Expected<BuildResult> compileForGpus(const Rocm &rocm, BuildRequest &request,
                                           const HipccOptions &options);

/// Runs one command line for `targets`, such as a link.
llvm::Expected<BuildResult> runHipccFor(const Rocm &rocm, llvm::ArrayRef<TargetId> targets,
                                        std::vector<std::string> arguments,
                                        const HipccOptions &options);

/// For each of the request's targets: the device code of `input` as assembly with line numbers.
llvm::Expected<std::vector<HipccResult>> assembleForEachTarget(const Rocm &rocm,
                                                               BuildRequest request,
                                                               BuildInput input,
                                                               const HipccOptions &options);

} // namespace cu2hip
