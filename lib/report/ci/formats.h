// A report in the forms that code hosts and spreadsheets read. Each names files from `root`.
#pragma once

#include "report/report.h"

#include <llvm/ADT/ArrayRef.h>
#include <llvm/Support/raw_ostream.h>

namespace cu2hip {

/// SARIF 2.1.0. Those of `rules` that the findings name are described in it.
void printSarif(llvm::raw_ostream &out, const Report &report, llvm::StringRef root,
                llvm::ArrayRef<const Rule *> rules, llvm::StringRef toolVersion);

/// GitHub Actions' workflow commands, which become annotations. The gravest come first, since
/// GitHub shows only a few.
void printGitHubCommands(llvm::raw_ostream &out, const Report &report, llvm::StringRef root);

/// GitLab's Code Quality report.
void printCodeQuality(llvm::raw_ostream &out, const Report &report, llvm::StringRef root);

/// RFC 4180, with no cell that a spreadsheet takes for a formula.
void printCsv(llvm::raw_ostream &out, const Report &report, llvm::StringRef root);

} // namespace cu2hip
