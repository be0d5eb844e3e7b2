// Rewrites CUDA sources as HIP, in memory. This is the library's whole interface: it names no
// Clang type, reads only through the given file system, and writes only to the given cache.
#pragma once

#include "rewriter/model/request.h"

namespace cu2hip {

/// Every unit, listed header and owned header, once each, sorted by path. Broken source gives
/// findings; only a listed file that cannot be read gives an error.
llvm::Expected<std::vector<RewrittenFile>> rewrite(const RewriteRequest &request,
                                                   const Catalog &catalog);

/// Every rule that `rewrite` can report, sorted by id.
std::vector<const Rule *> rewriterRules();

} // namespace cu2hip
