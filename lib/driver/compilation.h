// Translates and compiles the sources of an invocation, and writes their dependency files.
#pragma once

#include "driver/driver.h"

namespace cu2hip {

struct Compiled {
  BuildResult result;
  /// With an object for each of the invocation's sources, and the targets that all of those have.
  BuildRequest request;
  /// The `library` of each mapping table that the sources use.
  std::set<std::string> libraries;
  /// As in Staging.
  std::vector<std::string> files;
  uint64_t callStackBytes = 0;
  std::vector<Finding> findings;
  /// The findings for which the compiler was not started.
  std::vector<Finding> stoppers;
  /// If the driver asks for them.
  std::vector<Finding> onSpeed;
};

/// Prints the findings and the compiler's messages; or if it `isSilent`, leaves the messages in the
/// result. Objects that are only linked go to `scratch`.
llvm::Expected<Compiled> compileSources(const Invocation &call, const Driver &driver,
                                        const ScratchFolder &scratch, bool isSilent = false);

} // namespace cu2hip
