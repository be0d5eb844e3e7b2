// Splits the work of one run among several, which need not know of each other.
#pragma once

#include "report/report.h"
#include "rewriter/rewriter.h"

namespace cu2hip {

/// Takes "2/8".
llvm::Expected<Shard> parseShard(llvm::StringRef text);

/// For each source, the files that it includes, directly or not.
using IncludeClosures = std::map<std::string, std::set<std::string>>;

/// Leaves in `request` only `shard`'s part of the units and lone headers, with the headers that
/// they include, and names the run. `base` is the folder that holds the sources.
void keepShard(RewriteRequest &request, Shard &shard, const IncludeClosures &closures,
               llvm::StringRef base);

/// Whether the finding says that the parser did not see something, which another shard may have.
bool isAboutUnseenCode(const Finding &finding);

} // namespace cu2hip
