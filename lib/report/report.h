// All that one run has to say, whichever format it is printed in.
#pragma once

#include "report/finding.h"

#include <vector>

namespace cu2hip {

struct Report {
  std::vector<Finding> findings;
  /// The source files that were read, and how many of them differ in HIP.
  unsigned files = 0;
  unsigned filesChanged = 0;
  unsigned namesMapped = 0;

  unsigned count(Severity severity) const;
  bool hasErrors() const { return count(Severity::Error) != 0; }
  /// Whether an error is in code that a build with the same flags compiles.
  bool stopsBuild() const;
  /// Orders the findings by file and position.
  void sort();
};

struct RuleCount {
  std::string rule;
  Severity severity = Severity::Error;
  unsigned count = 0;
};

/// The gravest first, then the most frequent.
std::vector<RuleCount> countByRule(const Report &report);

/// "error", "warning" or "note".
llvm::StringRef severityName(Severity severity);

} // namespace cu2hip
