// The libraries that an installed ROCm has, and links with them in place of CUDA's.
#pragma once

#include "hipcc/rocm/rocm.h"
#include "targets/libraries.h"

#include <llvm/ADT/ArrayRef.h>

#include <set>

namespace cu2hip {

bool hasHeaders(const Rocm &rocm, const RocmLibrary &library);

/// The files of `rocm` that stand in for the library `name`. There may be none: each use of a
/// library with no equal was an error when it was compiled, so what is left does not need it.
std::vector<std::string> rocmFilesFor(llvm::StringRef name, const Rocm &rocm);

/// Whether `argument` links a library of a CUDA toolkit, with -l or by its path.
bool linksCudaLibrary(llvm::StringRef argument);

/// `arguments` without CUDA's libraries, and without ROCm's where -l names them. Their names go to
/// `names`.
std::vector<std::string> withoutGpuLibraries(llvm::ArrayRef<std::string> arguments,
                                             std::vector<std::string> &names);

/// `arguments`, with ROCm's libraries in place of those. One that is never called does not become a
/// dependency, so one that `rocm` lacks is left out.
std::vector<std::string> withRocmLibraries(llvm::ArrayRef<std::string> arguments, const Rocm &rocm);

/// A sentence, with the package to install, for each library that `rocm` lacks, of those that the
/// mapping `tables` lead to or that a linker's `arguments` name.
std::vector<std::string> describeMissingLibraries(const Rocm &rocm,
                                                  const std::set<std::string> &tables,
                                                  llvm::ArrayRef<std::string> arguments);

} // namespace cu2hip
