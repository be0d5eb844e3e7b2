// PyTorch's warp functions and warp size. In PyTorch for ROCm they mean the hardware's wave.
#pragma once

#include "rewriter/model/file_rewrite.h"

namespace cu2hip {

/// Their names are too common for a table, so they count only where PyTorch's headers are read.
class TorchWarpNames {
public:
  explicit TorchWarpNames(const ProjectRewrite &project);

  bool appliesTo(const FileRewrite &file) const { return file.file.readers.intersects(withTorch); }
  /// The twin with 32 lanes, if the token is one of them; else empty.
  std::string twinOf(const FileRewrite &file, TokenId id) const;

private:
  /// The parses that read any of PyTorch's headers, and those that read its warp functions.
  llvm::SparseBitVector<> withTorch, withWarps;
  /// The project's own functions and namespaces that have such a name.
  ScopedMap<> own;
};

} // namespace cu2hip
