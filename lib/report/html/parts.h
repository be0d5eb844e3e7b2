// The parts of the page. The overview is plain HTML, so it shows where scripts are blocked. The
// findings are data, of which page.js draws a few at a time.
#pragma once

#include "report/html/page.h"
#include "support/embedded_file.h"

namespace cu2hip {

/// page.css and page.js.
llvm::ArrayRef<EmbeddedFile> pageFiles();

/// `text` made printable, for an element's content or an attribute in quotes.
std::string htmlText(llvm::StringRef text);

void printOverview(llvm::raw_ostream &out, const Report &report, const Assessment &assessment,
                   const PageContext &context);

/// JSON that is safe inside a script element.
std::string findingsData(const Report &report, const Assessment &assessment,
                         const PageContext &context);

} // namespace cu2hip
