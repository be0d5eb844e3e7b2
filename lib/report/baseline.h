// The findings that a project has accepted, so that only new ones fail. docs/lint.md gives the
// format.
#pragma once

#include "report/report.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/Error.h>

namespace cu2hip {

/// It has no line number, which would change with every edit, and no message, which may change
/// with every release.
struct BaselineEntry {
  /// Absolute, as in a Finding.
  std::string file;
  std::string rule;
  std::string subject;
  std::string code;
  unsigned count = 1;

  auto operator<=>(const BaselineEntry &) const = default;
};

using Baseline = std::vector<BaselineEntry>;

/// `path` is the baseline's own, and absolute: its entries name files from its folder.
llvm::Expected<Baseline> parseBaseline(llvm::StringRef text, llvm::StringRef path);
/// Sorted, with one entry on a line.
std::string formatBaseline(Baseline baseline, llvm::StringRef path);

Baseline baselineOf(llvm::ArrayRef<Finding> findings);

/// Accepts the findings that `baseline` has, and returns its entries that are left over. Those of
/// a file that no longer `exists` can accept findings in another, to which it may have moved.
Baseline applyBaseline(Baseline baseline, Report &report,
                       llvm::function_ref<bool(llvm::StringRef file)> exists);

} // namespace cu2hip
