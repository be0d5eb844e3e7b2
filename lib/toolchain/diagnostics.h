// Merges what the compilers for many targets said, so that each message appears once.
#pragma once

#include <llvm/ADT/ArrayRef.h>

#include <string>

namespace cu2hip {

struct JobMessages {
  /// As in DriverJob.
  std::string target;
  std::string text;
};

/// Messages keep their order, their source lines and their notes. An added note names the targets
/// that an error holds for, and those of a warning that does not hold for all. Give every job that
/// ran, the silent ones too.
std::string mergeDiagnostics(llvm::ArrayRef<JobMessages> jobs);

} // namespace cu2hip
