// Clang sorts a bundle's slices by name, which puts gfx10-3-generic before gfx1030, and ROCm 6.4
// takes the first slice that fits. So that a chip gets its own, the generic ones are moved back.
#pragma once

#include "binary/offload_bundle.h"
#include "targets/target_id.h"

namespace cu2hip {

/// The order in which a bundle should have its `entries`. It is that of their table, unless a
/// generic slice hides a chip's own there.
std::vector<BundleEntry> inLoadingOrder(std::vector<BundleEntry> entries);

/// Puts the inputs of a clang-offload-bundler command in that order. Any other command stays.
void orderBundlerInputs(std::vector<std::string> &command);

/// For a file that the driver has bundled by itself, as in a link with -fgpu-rdc: puts the table of
/// each plain bundle in that order. No slice moves. A file with no bundles stays as it is.
llvm::Error orderBundleTables(const std::string &path);

/// For a build that runs the compiler without cu2hip: `targets`, in which a generic one that would
/// hide a chip's own slice gives way to the other chips of its family.
std::vector<TargetId> withNoSliceHidden(llvm::ArrayRef<TargetId> targets);

} // namespace cu2hip
