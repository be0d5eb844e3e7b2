// `lint --compile`: gives each unit to the real compiler as its build would, and makes findings of
// what that says.
#pragma once

#include "driver/driver.h"

namespace cu2hip {

/// Afterwards the errors in the port's report are those that fail the build. Links nothing.
llvm::Error forecastBuild(Port &port, DriverOptions options);

} // namespace cu2hip
