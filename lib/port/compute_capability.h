// Chooses the program's one compute capability from the architectures that its build names.
// Capabilities are as `__CUDA_ARCH__` writes them.
#pragma once

#include "port/port.h"

namespace cu2hip {

/// What `commands` ask for, each with its own architectures: of each the highest before 9.0, whose
/// features AMD's GPUs lack, and of those the highest. Nothing if they name none.
std::optional<unsigned> preferredCapability(llvm::ArrayRef<Architectures> commands);

/// The default of the support headers that an earlier port left above the inputs or on their path.
std::optional<unsigned> capabilityOfEarlierPort(const Port &port);

void setCapability(PortSettings &settings, unsigned capability);

/// Where `files` have errors in arms that the port's capability switches on, tries lower ones. One
/// that the build does not name is taken only if the source has other arms for it.
llvm::Error avoidLackingFeatures(
    Port &port, std::vector<RewrittenFile> &files,
    llvm::function_ref<llvm::Expected<std::vector<RewrittenFile>>(const PortSettings &)> rewrite);

} // namespace cu2hip
