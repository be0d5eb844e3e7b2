// The comments with which a source says that it knows about a finding:
//   cu2hip-ignore(rule, ...)         its own line, or the next line of code if it has none
//   cu2hip-ignore-begin(rule, ...)   every line up to the matching cu2hip-ignore-end
#pragma once

#include "report/finding.h"

#include <vector>

namespace cu2hip {

class IgnoreComments {
public:
  IgnoreComments(llvm::StringRef path, llvm::StringRef text);

  bool ignores(const Finding &finding) const;

  /// The lines from `first` to `last`.
  struct Stretch {
    std::string rule;
    unsigned first = 0;
    unsigned last = 0;
  };

  /// About comments that have no effect as they are written.
  std::vector<Finding> mistakes;
  std::vector<Stretch> stretches;
};

} // namespace cu2hip
