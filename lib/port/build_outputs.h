// Keeps a slip in `build -o` from costing the user a file.
#pragma once

#include "port/staging.h"

namespace cu2hip {

/// Refuses an output that the build reads. Unless `force`d, it also refuses to put a binary in the
/// place of a file that is none, which no earlier build can have written.
llvm::Error checkBuildOutputs(const BuildRequest &request, const Staging &staging,
                              const PortOptions &options, bool force);

} // namespace cu2hip
