// A report as JSON, for other programs. docs/translate.md gives the format.
#pragma once

#include "report/report.h"

#include <llvm/Support/raw_ostream.h>

namespace cu2hip {

/// Raised only when a member is removed or changes its meaning.
constexpr int jsonReportVersion = 1;

/// Files below `workingFolder` are named relative to it.
void printJson(llvm::raw_ostream &out, const Report &report, llvm::StringRef workingFolder);

} // namespace cu2hip
