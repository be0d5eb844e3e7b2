// Keeps ccache and sccache, in front of us, from handing out a stale object. They know the command
// line and the headers, but not the targets, options, tables or ROCm that we take from elsewhere.
#pragma once

#include "driver/driver.h"

namespace cu2hip {

/// The lines to end preprocessed text with. They hold a digest of the driver, of `flags` and of
/// `files`, whose host side the text may lack.
std::string cacheMark(const Driver &driver, const CompileFlags &flags,
                      llvm::ArrayRef<std::string> files);

/// What a dependency file must also name, for a ccache that reads it and does not preprocess.
std::vector<std::string> dependenciesForCaches();

} // namespace cu2hip
