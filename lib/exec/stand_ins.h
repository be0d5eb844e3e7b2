// libcuda.so.1 and libnvrtc.so with CUDA's own binary interface, for programs that cannot be
// rebuilt.
#pragma once

#include "driver/driver.h"

namespace cu2hip {

/// The folder that holds them, in the cache. They are built if they are not there yet.
llvm::Expected<std::string> makeStandIns(const Driver &driver);

} // namespace cu2hip
