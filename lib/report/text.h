// Findings as a compiler prints them, and the summary that follows.
#pragma once

#include "report/report.h"

#include <llvm/Support/raw_ostream.h>

namespace cu2hip {

struct TextStyle {
  /// Files below it are named relative to it.
  std::string workingFolder;
  bool colour = false;
  /// Otherwise the first few findings of a cause are shown, and the others are counted.
  bool listsRepeats = false;

  /// For this process's working folder, in colour if `out` is a terminal and NO_COLOR is unset.
  static TextStyle of(const llvm::raw_ostream &out);
};

/// `file:line:column: error: text [rule-id]`, the source line with a caret, and the way forward.
void printFinding(llvm::raw_ostream &out, const Finding &finding, const TextStyle &style);
void printFindings(llvm::raw_ostream &out, const Report &report, const TextStyle &style);

/// A sentence that says what the real compiler was given, if anything.
std::string describeCompiles(const Report &report);

/// The counts of files and mapped names, and of the findings by rule.
void printSummary(llvm::raw_ostream &out, const Report &report);

} // namespace cu2hip
