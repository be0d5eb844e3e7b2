#include "lint/formats.h"

#include "lint/baseline_file.h"
#include "port/review.h"
#include "port/rules.h"
#include "report/ci/formats.h"
#include "report/html/page.h"
#include "report/json.h"
#include "report/text.h"
#include "support/files/paths.h"

#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

/// The deepest folder that holds every source.
std::string baseOf(const Report &report, llvm::StringRef workingFolder) {
  if (report.sources.empty())
    return workingFolder.str();
  std::string base = llvm::sys::path::parent_path(report.sources.front().path).str();
  for (const SourceSummary &source : report.sources)
    base = commonPath(base, source.path);
  return base;
}

/// A code host names files from the top of the checkout, also those of a submodule.
std::string checkoutOf(const Report &report, llvm::StringRef workingFolder) {
  std::string base = baseOf(report, workingFolder);
  std::optional<std::string> here = findRepositoryRoot(workingFolder);
  if (here && (isWithin(base, *here) || isWithin(*here, base)))
    return *here;
  return findRepositoryRoot(base).value_or(workingFolder.str());
}

void printPage(llvm::raw_ostream &out, const Report &report, llvm::StringRef workingFolder) {
  std::string base = baseOf(report, workingFolder);
  SourceFiles files;
  printHtml(out, report,
            {.root = findRepositoryRoot(base).value_or(base),
             .toolVersion = CU2HIP_VERSION,
             .targets = describeTargets(report.targets),
             .rules = allRules(),
             .textOf = [&](llvm::StringRef file) {
               auto source = files.read(file);
               return source ? llvm::StringRef((*source)->text) : "";
             }});
}

} // namespace

void printLint(llvm::raw_ostream &out, const Report &report, const Baseline &gone,
               llvm::StringRef format, bool listsRepeats) {
  TextStyle style = TextStyle::of(out);
  style.listsRepeats = listsRepeats;
  llvm::StringRef here = style.workingFolder;
  if (format == "json") {
    printJson(out, report, here, gone);
  } else if (format == "sarif") {
    printSarif(out, report, checkoutOf(report, here), allRules(), CU2HIP_VERSION);
  } else if (format == "gitlab") {
    printCodeQuality(out, report, checkoutOf(report, here));
  } else if (format == "csv") {
    printCsv(out, report, here);
  } else if (format == "html") {
    printPage(out, report, here);
  } else {
    if (format == "github")
      printGitHubCommands(out, report, checkoutOf(report, here));
    else
      printFindings(out, report, style);
    printSummary(out, report);
    printGone(out, gone, here);
    out << describeCompiles(report) << '\n';
  }
}

} // namespace cu2hip
