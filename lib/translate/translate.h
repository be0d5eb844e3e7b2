// `cu2hip translate`: CUDA in, HIP out.
#pragma once

#include "port/port.h"
#include "report/console.h"

namespace cu2hip {

struct TranslateOptions {
  std::vector<std::string> paths;
  std::string output;
  std::string supportFolder;
  bool inPlace = false;
  bool diff = false;
  bool force = false;
  bool keepNames = false;
  bool keepBuildFiles = false;
  PortOptions port;
};

CommandResult translate(TranslateOptions given);

} // namespace cu2hip
