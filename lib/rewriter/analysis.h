// Parses a whole project on all cores, and finds every file that belongs to it.
#pragma once

#include "rewriter/model/project_index.h"
#include "rewriter/model/sources.h"

namespace cu2hip {

struct Analysis {
  Facts facts;
  /// Sorted by path. They point into `facts`, whose nodes a move leaves in place, and `sources`.
  std::vector<ProjectFile> files;
};

llvm::Expected<Analysis> analyze(const RewriteRequest &request, const Catalog &catalog,
                                 Sources &sources, llvm::ArrayRef<Collection> collections);

} // namespace cu2hip
