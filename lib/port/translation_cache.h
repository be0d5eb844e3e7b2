// Spares a build the parse of sources that have not changed.
#pragma once

#include "rewriter/rewriter.h"
#include "support/cache/result_store.h"

#include <llvm/ADT/STLFunctionalExtras.h>

namespace cu2hip {

using RewrittenFiles = llvm::Expected<std::vector<RewrittenFile>>;

/// A request's `cacheVersion`, with these tables added. Nothing if they cannot be told apart.
std::optional<std::string> cacheVersionFor(llvm::ArrayRef<std::string> ruleFiles);

/// What `rewriteAnew(request)` gave last time, if every file that it read or looked for is as it
/// was; or else what it gives now. The request's
/// `ownsHeader` must depend only on a file's path and text.
RewrittenFiles
rewriteOrRecall(RewriteRequest request,
                llvm::function_ref<RewrittenFiles(const RewriteRequest &)> rewriteAnew);

} // namespace cu2hip
