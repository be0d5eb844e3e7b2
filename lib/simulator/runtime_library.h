// The simulator's HIP runtime as object files. Its sources are built into cu2hip, and compiled at
// first use against the user's ROCm, whose headers give the layout of HIP's structures.
#pragma once

#include "hipcc/hipcc.h"
#include "support/embedded_file.h"
#include "support/files/folders.h"

namespace cu2hip {

llvm::ArrayRef<EmbeddedFile> embeddedSimulatorRuntime();

namespace sim {

struct RuntimeLibrary {
  std::vector<std::string> objects;
  /// The header to force into device compiles.
  std::string deviceHooks;
};

/// From the cache; or built in `scratch`, if the cache is off or cannot be written.
llvm::Expected<RuntimeLibrary> obtainRuntimeLibrary(const Rocm &rocm, const HipccOptions &options,
                                                    const ScratchFolder &scratch);

} // namespace sim
} // namespace cu2hip
