// The commands that answer a question about cu2hip or this machine, on standard output.
#pragma once

#include "port/port.h"
#include "report/console.h"

namespace cu2hip {

struct PruneOptions {
  static constexpr unsigned usualDays = 30;
  std::optional<unsigned> days;
  bool isDryRun = false;
};

/// `words` are "stats", "prune" or "clear".
CommandResult manageCache(llvm::ArrayRef<std::string> words, const PruneOptions &options);

CommandResult doctor(llvm::StringRef rocmPath);
CommandResult printRocmRoot(llvm::StringRef rocmPath);

struct SelfTestOptions {
  /// Parts of the names of the programs to run; empty for all.
  std::vector<std::string> filters;
  std::string report = "cu2hip-report.txt";
  std::string rocmPath;
  bool simulates = false;
  bool lists = false;
};

/// Runs cu2hip's own test programs on this machine's GPU, and writes a report of them.
CommandResult selfTest(const SelfTestOptions &options);

/// Each query is a name or a rule. With `wantsList`, the rules are listed first.
CommandResult explain(llvm::ArrayRef<std::string> queries, bool wantsList, PortOptions options);

/// `words` make one query. If it `resolves`, that is a value of --arch.
CommandResult listTargets(llvm::ArrayRef<std::string> words, bool resolves);

/// The program's, LLVM's and the tables'.
CommandResult printVersion();

} // namespace cu2hip
