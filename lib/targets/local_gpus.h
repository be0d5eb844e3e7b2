// The AMD GPUs of this machine, as its kernel driver lists them.
#pragma once

#include <llvm/ADT/StringRef.h>

#include <string>
#include <vector>

namespace cu2hip {

/// The gfx id of each GPU. None if the driver is not loaded.
std::vector<std::string>
localGpus(llvm::StringRef nodesFolder = "/sys/class/kfd/kfd/topology/nodes");

} // namespace cu2hip
