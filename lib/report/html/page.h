// The porting report: one HTML page that needs no other file and no network.
#pragma once

#include "report/assessment.h"

#include <llvm/Support/raw_ostream.h>

#include <functional>

namespace cu2hip {

struct PageContext {
  /// Files below it are named relative to it, and its name is the project's.
  std::string root;
  std::string toolVersion;
  std::vector<ReportTarget> targets;
  std::vector<const Rule *> rules;
  /// A file's text, for the lines around a finding; empty if it cannot be read.
  std::function<llvm::StringRef(llvm::StringRef file)> textOf;
};

void printHtml(llvm::raw_ostream &out, const Report &report, const PageContext &context);

} // namespace cu2hip
