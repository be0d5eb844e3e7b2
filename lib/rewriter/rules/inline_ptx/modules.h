// PTX as a source of its own, which needs neither the parser nor the features.
#pragma once

#include "rewriter/model/request.h"

namespace cu2hip {

extern const Rule ptxModule;
extern const Rule ptxDiffers;

RewrittenFile rewritePtxModule(const std::string &path, llvm::StringRef text,
                               const Catalog &catalog);

} // namespace cu2hip
