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
  bool listsRepeats = false;
  PortOptions port;
  /// May be empty. Puts the real compiler's verdict into the report.
  std::function<llvm::Error(Port &, const PortOptions &)> compile;
};

CommandResult lint(LintOptions given);

} // namespace cu2hip
