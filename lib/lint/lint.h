// `cu2hip lint`: what translate would report, with no source written.
#pragma once

#include "port/port.h"
#include "report/console.h"

namespace cu2hip {

struct LintOptions {
  std::vector<std::string> paths;
  std::string format = "text";
  std::string output;
  std::string failOn;
  std::string baseline;
  std::string newBaseline;
  bool noBaseline = false;
  std::string diffBase;
  bool force = false;
  bool merges = false;
  bool forcesExclusion = false;
  std::vector<std::string> targetLists;
  PortOptions port;
};

CommandResult lint(LintOptions given);

} // namespace cu2hip
