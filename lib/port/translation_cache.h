// Spares a build the parse of sources that have not changed.
#pragma once

#include "rewriter/rewriter.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace cu2hip {

using RewrittenFiles = llvm::Expected<std::vector<RewrittenFile>>;

/// What `rewriteAnew(request)` gave last time, if every file that it read or looked for is as it
/// was; or else what it gives now. It must use the tables in `ruleFiles`, and the request's
/// `ownsHeader` must depend only on a file's path and text.
RewrittenFiles
rewriteOrRecall(RewriteRequest request, llvm::ArrayRef<std::string> ruleFiles,
                llvm::function_ref<RewrittenFiles(const RewriteRequest &)> rewriteAnew);

} // namespace cu2hip
