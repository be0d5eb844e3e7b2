// A report as JSON, for other programs. docs/lint.md gives the format.
#pragma once

#include "report/baseline.h"

#include <llvm/Support/raw_ostream.h>

namespace cu2hip {

/// Raised only when a member is removed or changes its meaning.
constexpr int jsonReportVersion = 1;

/// Files below `workingFolder` are named relative to it.
void printJson(llvm::raw_ostream &out, const Report &report, llvm::StringRef workingFolder,
               llvm::ArrayRef<BaselineEntry> gone = {});

/// Reads what `printJson` wrote, but for the summary, which `mergeReports` works out again.
llvm::Expected<Report> parseJsonReport(llvm::StringRef text, llvm::StringRef workingFolder);

} // namespace cu2hip
