#include "report/json.h"

#include "report/display.h"

#include <llvm/Support/JSON.h>

namespace cu2hip {
namespace {

/// Generated code can have one line of megabytes, which every finding on it would repeat.
constexpr size_t longestSourceLine = 1000;

std::string validUtf8(llvm::StringRef text) {
  return llvm::json::isUTF8(text) ? text.str() : llvm::json::fixUTF8(text);
}

void printFinding(llvm::json::OStream &json, const Finding &finding, llvm::StringRef folder) {
  json.object([&] {
    json.attribute("file", validUtf8(displayPath(finding.file, folder)));
    json.attribute("line", finding.line);
    json.attribute("column", finding.column);
    json.attribute("length", finding.length);
    json.attribute("severity", severityName(finding.severity));
    json.attribute("rule", finding.rule);
    json.attribute("message", validUtf8(finding.message));
    json.attribute("advice", validUtf8(finding.advice));
    json.attribute("sourceLine",
                   validUtf8(llvm::StringRef(finding.sourceLine).take_front(longestSourceLine)));
  });
}

void printSummary(llvm::json::OStream &json, const Report &report) {
  json.attribute("files", report.files);
  json.attribute("filesChanged", report.filesChanged);
  json.attribute("namesMapped", report.namesMapped);
  json.attribute("errors", report.count(Severity::Error));
  json.attribute("warnings", report.count(Severity::Warning));
  json.attribute("notes", report.count(Severity::Note));
  json.attributeArray("rules", [&] {
    for (const RuleCount &one : countByRule(report))
      json.object([&] {
        json.attribute("rule", one.rule);
        json.attribute("severity", severityName(one.severity));
        json.attribute("count", one.count);
      });
  });
}

} // namespace

void printJson(llvm::raw_ostream &out, const Report &report, llvm::StringRef workingFolder) {
  llvm::json::OStream json(out, /*IndentSize=*/2);
  json.object([&] {
    json.attribute("version", jsonReportVersion);
    json.attributeObject("summary", [&] { printSummary(json, report); });
    json.attributeArray("findings", [&] {
      for (const Finding &finding : report.findings)
        printFinding(json, finding, workingFolder);
    });
  });
  out << '\n';
}

} // namespace cu2hip
