// Finds ROCm where AMD's packages, its Python packages and the distributions put it.
#pragma once

#include "hipcc/rocm/rocm.h"

namespace cu2hip {

/// The first of: `explicitPath` (the value of --rocm-path), $ROCM_PATH, the one on $PATH, the
/// Python packages beside cu2hip, `systemRocms`, and the one that scripts/quickstart unpacked. If
/// one of the first two is given and wrong, that is an error.
llvm::Expected<Rocm> findRocm(llvm::StringRef explicitPath = "");

/// Those that packages have installed below `top`, each once: the one that AMD's links choose, the
/// other versions from the newest down, and the distribution's.
std::vector<Rocm> systemRocms(llvm::StringRef top = "/");

} // namespace cu2hip
