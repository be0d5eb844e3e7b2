// All that one run has to say, whichever format it is printed in.
#pragma once

#include "report/finding.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLFunctionalExtras.h>

#include <map>
#include <set>
#include <vector>

namespace cu2hip {

struct SourceSummary {
  std::string path;
  bool changed = false;
  /// How many names were mapped, by the title of their library.
  std::map<std::string, unsigned> names;
  /// The project files that it includes directly.
  std::set<std::string> includes;
};

/// A finding that is neither shown nor fails the run.
struct AcceptedFinding {
  enum class By { Comment, Baseline, UnchangedLine };
  Finding finding;
  By by = By::Comment;
};

/// One of `count` parts of a run, counted from 1.
struct Shard {
  unsigned index = 1;
  unsigned count = 1;
  /// The same in all the shards of one run.
  std::string run;
};

struct Report {
  std::vector<Finding> findings;
  /// The source files that were read, and how many of them differ in HIP.
  unsigned files = 0;
  unsigned filesChanged = 0;
  unsigned namesMapped = 0;
  /// Sorted by path.
  std::vector<SourceSummary> sources;
  std::vector<AcceptedFinding> accepted;
  Shard shard;
  /// What the findings were fitted to.
  std::string rocmVersion;
  std::vector<std::string> targets;
  /// Empty unless the real compiler was asked.
  std::vector<std::string> compiledFor;
  unsigned filesCompiled = 0;

  unsigned count(Severity severity) const;
  unsigned count(AcceptedFinding::By by) const;
  bool hasErrors() const { return count(Severity::Error) != 0; }
  /// Whether an error is in code that a build with the same flags compiles.
  bool stopsBuild() const;
  /// Orders the findings by file and position.
  void sort();
  /// Moves the findings that `isAccepted` to `accepted`. It is asked about each once, in order.
  void accept(AcceptedFinding::By by, llvm::function_ref<bool(const Finding &)> isAccepted);
};

struct RuleCount {
  std::string rule;
  Severity severity = Severity::Error;
  unsigned count = 0;
};

/// The gravest first, then the most frequent.
std::vector<RuleCount> countByRule(const Report &report);
std::vector<RuleCount> countByRule(llvm::ArrayRef<const Finding *> findings);

/// The order of `Report::sort`.
bool isBefore(const Finding &a, const Finding &b);

/// "error", "warning" or "note".
llvm::StringRef severityName(Severity severity);
std::optional<Severity> severityNamed(llvm::StringRef name);

} // namespace cu2hip
