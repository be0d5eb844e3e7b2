// Brings the edits that were made to an earlier translation into a new one, with Git's merge.
#pragma once

#include <llvm/ADT/StringRef.h>
#include <llvm/Support/Error.h>

#include <string>

namespace cu2hip {

/// With conflict markers where `edited` and `updated` change the same lines of `base`.
llvm::Expected<std::string> mergeEdits(llvm::StringRef base, llvm::StringRef edited,
                                       llvm::StringRef updated);

/// Whether `text` still has markers that `mergeEdits` made.
bool hasMergeConflicts(llvm::StringRef text);

} // namespace cu2hip
