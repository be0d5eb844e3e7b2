// Which comes first in a file and its headers: a use of something, or the include that declares it.
#pragma once

#include "rewriter/model/file_rewrite.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace cu2hip {

enum class First { Neither, Use, Include };

/// `firstUse` gives a file's size if it has no use. `declares` is asked about an include by its
/// index, and counts only if the include is sure to be read.
First useOrInclude(const FileRewrite &file,
                   llvm::function_ref<TokenId(const FileRewrite &)> firstUse,
                   llvm::function_ref<bool(const FileRewrite &, size_t)> declares);

} // namespace cu2hip
