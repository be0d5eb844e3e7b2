#include "report/ci/formats.h"

#include "report/display.h"
#include "report/identity.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/JSON.h>

namespace cu2hip {
namespace {

/// `text` with `%XX` in place of each of the `special` bytes.
std::string percentEncoded(llvm::StringRef text, llvm::StringRef special) {
  std::string result;
  for (char c : text)
    result += special.contains(c) ? "%" + llvm::toHex(llvm::StringRef(&c, 1)) : std::string(1, c);
  return result;
}

std::string commandProperty(llvm::StringRef text) {
  return percentEncoded(validUtf8(text), "%\r\n:,");
}

void printCommand(llvm::raw_ostream &out, const Finding &finding, llvm::StringRef root) {
  out << "::" << (finding.severity == Severity::Note ? "notice" : severityName(finding.severity))
      << " file=" << commandProperty(displayPath(finding.file, root));
  if (finding.line != 0)
    out << ",line=" << finding.line;
  if (std::optional<Columns> columns = columnsOf(finding))
    out << ",col=" << columns->first << ",endColumn=" << columns->end;
  out << ",title=" << commandProperty("cu2hip " + finding.rule)
      << "::" << percentEncoded(printable(finding.message), "%");
  if (!finding.advice.empty())
    for (llvm::StringRef line : llvm::split(llvm::StringRef(finding.advice).rtrim(), '\n'))
      out << "%0A" << percentEncoded(printable(line), "%");
  out << '\n';
}

llvm::StringRef gitLabSeverity(Severity severity) {
  switch (severity) {
  case Severity::Note:
    return "info";
  case Severity::Warning:
    return "minor";
  case Severity::Error:
    break;
  }
  return "critical";
}

} // namespace

void printGitHubCommands(llvm::raw_ostream &out, const Report &report, llvm::StringRef root) {
  for (Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
    for (const Finding &finding : report.findings)
      if (finding.severity == severity)
        printCommand(out, finding, root);
}

void printCodeQuality(llvm::raw_ostream &out, const Report &report, llvm::StringRef root) {
  llvm::json::Array issues;
  for (auto [finding, fingerprint] :
       llvm::zip_equal(report.findings, fingerprints(report.findings, root)))
    issues.push_back(llvm::json::Object{
        {"description", validUtf8(messageWithAdvice(finding))},
        {"check_name", finding.rule},
        {"fingerprint", fingerprint},
        {"severity", gitLabSeverity(finding.severity)},
        {"location", llvm::json::Object{
                         {"path", validUtf8(displayPath(finding.file, root))},
                         {"lines", llvm::json::Object{{"begin", std::max(finding.line, 1U)}}}}}});
  llvm::json::OStream(out, /*IndentSize=*/2).value(std::move(issues));
  out << '\n';
}

void printCsv(llvm::raw_ostream &out, const Report &report, llvm::StringRef root) {
  out << "file,line,column,severity,rule,library,subject,message,advice,source\r\n";
  for (const Finding &finding : report.findings) {
    out << csvCell(displayPath(finding.file, root)) << ',' << finding.line << ',' << finding.column
        << ',' << severityName(finding.severity);
    for (const std::string &text :
         {finding.rule, finding.library, subjectOf(finding), finding.message, finding.advice,
          llvm::StringRef(storedLine(finding)).trim().str()})
      out << ',' << csvCell(text);
    out << "\r\n";
  }
}

} // namespace cu2hip
