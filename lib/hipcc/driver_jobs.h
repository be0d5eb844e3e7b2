// The programs that hipcc would run for a command line, as the driver itself lists them (-###).
#pragma once

#include <llvm/ADT/StringRef.h>

#include <optional>
#include <string>
#include <vector>

namespace cu2hip {

struct DriverJob {
  std::vector<std::string> command;
  /// Earlier jobs that must succeed first.
  std::vector<size_t> after;
  /// The gfx target id that it works for; "host" for a host compile; empty if it serves many.
  std::string target;
  /// The file that it writes; empty unless it names exactly one.
  std::string output;
};

struct DriverPlan {
  std::vector<DriverJob> jobs;
  /// The driver's own warnings.
  std::string diagnostics;
};

/// Reads the `listing` of a driver that ran with `temporaryFolder` as its TMPDIR. Gives nothing if
/// running the listed jobs may not be all that the driver would do.
std::optional<DriverPlan> parseDriverJobs(llvm::StringRef listing, llvm::StringRef temporaryFolder);

} // namespace cu2hip
