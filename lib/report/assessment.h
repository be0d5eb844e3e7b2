// How much work a port is: the figures of the HTML report.
#pragma once

#include "report/report.h"

#include <llvm/ADT/ArrayRef.h>

#include <array>

namespace cu2hip {

/// A GPU that the port is for.
struct ReportTarget {
  std::string id;
  std::string products;
  /// 0 if it can be either.
  unsigned waveSize = 0;
  /// The narrower scopes that take it in.
  std::set<TargetScope> scopes;

  bool isIn(TargetScope scope) const { return scope == TargetScope::All || scopes.contains(scope); }
};

/// From best to worst.
enum class FileState {
  Ports,
  HasWarnings,
  /// It has no error itself, and includes a file with one in code that is compiled.
  HeldUp,
  HasErrors,
};

/// Files that use CUDA, by their state.
struct FileCounts {
  std::array<unsigned, 4> byState = {};

  unsigned &operator[](FileState state) { return byState[static_cast<size_t>(state)]; }
  unsigned operator[](FileState state) const { return byState[static_cast<size_t>(state)]; }
  unsigned total() const { return byState[0] + byState[1] + byState[2] + byState[3]; }
  bool operator==(const FileCounts &) const = default;
};

/// The errors that have one way forward.
struct Blocker {
  /// Positions among the assessment's findings.
  std::vector<size_t> findings;
  /// The files that have one of them, or are held up by one.
  unsigned files = 0;
  /// Those of them that nothing else holds up.
  unsigned filesAlone = 0;
};

struct LibraryUse {
  std::string title;
  unsigned namesMapped = 0;
  /// Judged by this library's findings alone.
  FileCounts files;
};

struct TargetOutlook {
  unsigned errors = 0;
  unsigned warnings = 0;
  FileCounts files;

  bool operator==(const TargetOutlook &) const = default;
};

struct Assessment {
  /// In source order. What a baseline or a diff accepts is still work, so it is here.
  std::vector<const Finding *> findings;
  /// Of each file that uses CUDA.
  std::map<std::string, FileState> states;
  FileCounts files;
  /// Those that hold up the most files first.
  std::vector<Blocker> blockers;
  /// Those that the most files use first.
  std::vector<LibraryUse> libraries;
  /// One for each target.
  std::vector<TargetOutlook> targets;
};

/// The result points into `report`.
Assessment assess(const Report &report, llvm::ArrayRef<ReportTarget> targets);

} // namespace cu2hip
