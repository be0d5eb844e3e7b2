// Links relocatable device code, as `nvcc -dlink` does. hipcc does this only as part of a whole
// link, but CUDA projects leave that to the host's compiler.
#pragma once

#include "exec/build_context.h"

#include <set>

namespace cu2hip {

struct RelocatableCode {
  /// The objects and archives that hold it.
  std::vector<std::string> files;
  /// The names by which their host code refers to the linked device code, and to its handle.
  std::set<std::string> symbols;
};

/// What still needs a device link among a linker's arguments: files, -L and -l.
llvm::Expected<RelocatableCode> findRelocatableCode(llvm::ArrayRef<std::string> arguments);

/// Writes the linked code as a module for the driver API. Says whether it linked.
llvm::Expected<bool> linkDeviceModule(const RelocatableCode &code, const std::string &output,
                                      const BuildContext &context);

/// Writes an object that holds the linked code and defines its symbols; with no code, an empty one.
llvm::Expected<bool> linkDeviceObject(const RelocatableCode &code, const std::string &output,
                                      const BuildContext &context);

} // namespace cu2hip
