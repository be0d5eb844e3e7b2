// `--report-speed`: what in the generated code a user would want to act on.
#pragma once

#include "driver/driver.h"

namespace cu2hip {

/// Compiles the request's device code once more, to assembly. The findings are for the kernels that
/// are in the files of `port`.
llvm::Expected<std::vector<Finding>> reportSpeed(const BuildRequest &request, const Port &port,
                                                 const Driver &driver);

} // namespace cu2hip
