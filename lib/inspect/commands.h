// `cu2hip inspect` and `cu2hip slim`, which work on the GPU code in binaries.
#pragma once

#include "report/console.h"
#include <string>
#include <vector>

namespace cu2hip {

struct InspectOptions {
  std::vector<std::string> paths;
  std::string gpu;
  std::string rocmVersion;
  std::string format = "text";
  bool listsKernels = false;
};

CommandResult inspect(const InspectOptions &given);

struct SlimOptions {
  std::vector<std::string> paths;
  std::vector<std::string> targetLists;
  std::string output;
  bool force = false;
};

CommandResult slim(const SlimOptions &given);

} // namespace cu2hip
