// Prints a lint's result in the format that was asked for.
#pragma once

#include "report/baseline.h"

namespace cu2hip {

constexpr llvm::StringRef lintFormats[] = {"text",   "json", "sarif", "github",
                                           "gitlab", "csv",  "html"};

/// With an `output` file, `format` goes there and text to standard output.
llvm::Error printLint(const Report &report, const Baseline &gone, llvm::StringRef format,
                      llvm::StringRef output);

} // namespace cu2hip
