// Tells PTX from the assembly of CPUs and of AMD GPUs.
#pragma once

#include <llvm/ADT/StringRef.h>

namespace cu2hip::ptx {

enum class Dialect {
  Ptx,
  /// Nothing but blanks and comments.
  Empty,
  /// Nothing but the braces of PTX scopes.
  Braces,
  Other,
};

Dialect dialectOf(llvm::StringRef text);

/// Whether nvcc takes the constraint in device code.
bool isPtxConstraint(llvm::StringRef constraint);

} // namespace cu2hip::ptx
