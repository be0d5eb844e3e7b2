// CMake writes the paths of the toolkit that it found into the targets that a project exports. Ours
// is in a cache, which the machines that get the installed package do not have.
#pragma once

#include "driver/driver.h"

namespace cu2hip {

/// If the working folder is in a CMake build, puts ROCm's libraries in the place of the toolkit's
/// in the files that it will install, and takes out the toolkit's include folder.
llvm::Error portExportedTargets(const Driver &driver);

} // namespace cu2hip
