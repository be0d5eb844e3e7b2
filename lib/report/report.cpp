#include "report/report.h"

#include <llvm/ADT/STLExtras.h>

#include <map>

namespace cu2hip {

unsigned Report::count(Severity severity) const {
  return llvm::count_if(findings, [&](const Finding &one) { return one.severity == severity; });
}

void Report::sort() {
  llvm::sort(findings, [](const Finding &a, const Finding &b) {
    return std::tie(a.file, a.line, a.column, a.rule, a.message) <
           std::tie(b.file, b.line, b.column, b.rule, b.message);
  });
}

void Report::accept(AcceptedFinding::By by, llvm::function_ref<bool(const Finding &)> isAccepted) {
  std::vector<Finding> open;
  for (Finding &finding : findings) {
    if (isAccepted(finding))
      accepted.push_back({std::move(finding), by});
    else
      open.push_back(std::move(finding));
  }
  findings = std::move(open);
}

std::vector<RuleCount> countByRule(const Report &report) {
  std::map<std::pair<std::string, Severity>, unsigned> counts;
  for (const Finding &finding : report.findings)
    ++counts[{finding.rule, finding.severity}];

  std::vector<RuleCount> result;
  result.reserve(counts.size());
  for (const auto &[key, count] : counts)
    result.push_back({key.first, key.second, count});
  llvm::sort(result, [](const RuleCount &a, const RuleCount &b) {
    return std::tie(b.severity, b.count, a.rule) < std::tie(a.severity, a.count, b.rule);
  });
  return result;
}

llvm::StringRef severityName(Severity severity) {
  switch (severity) {
  case Severity::Note:
    return "note";
  case Severity::Warning:
    return "warning";
  case Severity::Error:
    break;
  }
  return "error";
}

bool Report::stopsBuild() const {
  return llvm::any_of(findings, [](const Finding &finding) {
    return finding.severity == Severity::Error && finding.isSurelyCompiled;
  });
}

} // namespace cu2hip
