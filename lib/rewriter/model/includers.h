// Which parses of a project meet a certain kind of #include.
#pragma once

#include "rewriter/model/file_rewrite.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {

/// The readers of each file that has such an include, in any arm.
inline llvm::SparseBitVector<> readersOf(const ProjectRewrite &project,
                                         llvm::function_ref<bool(const Include &)> isWanted) {
  llvm::SparseBitVector<> readers;
  for (const FileRewrite &file : llvm::make_second_range(project.files))
    if (llvm::any_of(file.source.includes(), isWanted))
      readers |= file.file.readers;
  return readers;
}

} // namespace cu2hip
