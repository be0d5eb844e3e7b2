// CUDA's libraries and ROCm's, from libraries.yaml.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>
#include <vector>

namespace cu2hip {

/// The file says what each member means.
struct RocmLibrary {
  std::string name;
  std::vector<std::string> cudaNames;
  std::string linkName, table, header, cmakeTarget, cmakePackage, amdPackage, debianPackage;
};

struct CudaLibrary {
  /// Of the library that stands in for it. Empty if none does.
  llvm::StringRef linkName, cmakeTarget;
  /// With no equal: whether that is a loss, which it is not for a part of another library.
  bool isMissed = false;
  bool isOfToolkit = true;
};

struct LibraryTable {
  /// The first is the runtime.
  std::vector<RocmLibrary> libraries;
  std::vector<std::string> parts, unported, unportedApart;

  static const LibraryTable &builtIn();

  /// By what follows -l. May be null.
  const RocmLibrary *findRocm(llvm::StringRef linkName) const;
  /// What follows -l, for each library that a toolkit has.
  std::vector<std::string> toolkitNames() const;
};

/// Nothing if `name`, as it follows -l or CUDA::, is not CUDA's.
std::optional<CudaLibrary> findCudaLibrary(llvm::StringRef name);

/// NAME for -lNAME, -l:libNAME.so, or a path that ends in libNAME.so.12 or libNAME.a; else "".
llvm::StringRef libraryNamedBy(llvm::StringRef argument);

} // namespace cu2hip
