#include "report/display.h"
#include "report/html/parts.h"
#include "report/text.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Base64.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/SHA256.h>

namespace cu2hip {
namespace {

constexpr llvm::StringRef findingsSection = R"(<section id="findings">
<h2>Findings</h2>
<noscript><p>The list of findings needs JavaScript. <code>cu2hip lint</code> prints the same as text.</p></noscript>
<form id="filters" hidden>
<input type="search" name="search" placeholder="Search files, names and messages" aria-label="Search">
<select name="severity" aria-label="Severity"><option value="">All severities</option></select>
<select name="rule" aria-label="Rule"><option value="">All rules</option></select>
<select name="library" aria-label="Library"><option value="">All libraries</option></select>
<input type="hidden" name="blocker"><input type="hidden" name="file">
</form>
<p><span id="matches" role="status"></span> <a id="clear" href="#all" hidden>Show all</a></p>
<div id="list"></div>
<nav id="pager" hidden aria-label="Pages of findings">
<button id="previous">Previous</button><span id="position"></span><button id="next">Next</button>
</nav>
</section>
)";

llvm::StringRef pageFile(llvm::StringRef name) {
  llvm::ArrayRef<EmbeddedFile> files = pageFiles();
  return std::ranges::find(files, name, &EmbeddedFile::name)->text;
}

} // namespace

std::string htmlText(llvm::StringRef text) {
  std::string escaped;
  llvm::raw_string_ostream out(escaped);
  llvm::printHTMLEscaped(printable(text), out);
  return escaped;
}

void printHtml(llvm::raw_ostream &out, const Report &report, const PageContext &context) {
  Assessment assessment = assess(report, context.targets);
  std::string project = htmlText(llvm::sys::path::filename(context.root));
  llvm::StringRef script = pageFile("page.js");
  // The policy lets no script run but ours, and nothing be fetched, whatever the source holds.
  out << "<!DOCTYPE html>\n<html lang='en'>\n<head>\n<meta charset='utf-8'>\n"
         "<meta name='viewport' content='width=device-width, initial-scale=1'>\n"
         "<meta http-equiv='Content-Security-Policy' content=\"default-src 'none'; "
         "style-src 'unsafe-inline'; script-src 'sha256-"
      << llvm::encodeBase64(llvm::SHA256::hash(llvm::arrayRefFromStringRef(script))) << "'\">\n"
      << "<title>" << project << ": porting report</title>\n<style>" << pageFile("page.css")
      << "</style>\n</head>\n<body>\n<header><h1>Porting " << project
      << " to AMD GPUs</h1>\n<p>For ROCm " << htmlText(report.rocmVersion) << " and later, on "
      << counted(context.targets.size(), "target") << ". cu2hip " << context.toolVersion << " read "
      << counted(report.files, "source file") << ". " << htmlText(describeCompiles(report))
      << "</p></header>\n";
  out << "<main>\n";
  printOverview(out, report, assessment, context);
  out << findingsSection << "</main>\n<script id='data' type='application/json'>"
      << findingsData(report, assessment, context) << "</script>\n<script>" << script
      << "</script>\n</body>\n</html>\n";
}

} // namespace cu2hip
