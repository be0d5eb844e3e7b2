// The ROCm libraries that stand in for CUDA's: how each is found, linked and installed.
#pragma once

#include "hipcc/rocm.h"

#include <llvm/ADT/ArrayRef.h>

#include <set>

namespace cu2hip {

struct RocmLibrary {
  llvm::StringRef name;
  /// The `library` of the mapping table that leads to it.
  llvm::StringRef table;
  /// Under the ROCm's include folder.
  llvm::StringRef header;
  /// What follows -l. Empty if it is all headers.
  llvm::StringRef linkName;
  llvm::StringRef amdPackage;
  llvm::StringRef debianPackage;

  bool hasHeader(const Rocm &rocm) const;
};

llvm::ArrayRef<RocmLibrary> rocmLibraries();

/// The flags that link those libraries of `tables` that `rocm` has. One that the program never
/// calls, as when its include is in an inactive #if arm, does not become a dependency.
std::vector<std::string> libraryLinkFlags(const Rocm &rocm, const std::set<std::string> &tables);

/// A sentence, with the package to install, for each library that `tables` or `linkFlags` ask for
/// and `rocm` lacks.
std::vector<std::string> describeMissingLibraries(const Rocm &rocm,
                                                  const std::set<std::string> &tables,
                                                  llvm::ArrayRef<std::string> linkFlags);

} // namespace cu2hip
