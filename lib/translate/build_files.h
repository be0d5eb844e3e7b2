// Makes the build files of a translated tree follow its sources.
#pragma once

#include "translate/destination.h"

namespace cu2hip {

/// Adds to `port` the build files that change, the setup files that they include, and their
/// findings. Only those within a named folder are read.
void addBuildFiles(Port &port, const Destination &destination, const PortOptions &options);

/// PyTorch's builder finds `.cu` files by names that Python computes, so they must keep them.
bool isBuiltByTorch(const Inputs &inputs);

} // namespace cu2hip
