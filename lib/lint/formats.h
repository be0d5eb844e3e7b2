// Prints a lint's result in the format that was asked for.
#pragma once

#include "report/baseline.h"

namespace cu2hip {

constexpr llvm::StringRef lintFormats[] = {"text",   "json", "sarif", "github",
                                           "gitlab", "csv",  "html"};

void printLint(llvm::raw_ostream &out, const Report &report, const Baseline &gone,
               llvm::StringRef format, bool listsRepeats = false);

} // namespace cu2hip
