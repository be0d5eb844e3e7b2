#include "report/report.h"

#include <llvm/ADT/STLExtras.h>

#include <map>

namespace cu2hip {

unsigned Report::count(Severity severity) const {
  return llvm::count_if(findings, [&](const Finding &one) { return one.severity == severity; });
}

unsigned Report::count(AcceptedFinding::By by) const {
  return llvm::count_if(accepted, [&](const AcceptedFinding &one) { return one.by == by; });
}

bool isBefore(const Finding &a, const Finding &b) {
  return std::tie(a.file, a.line, a.column, a.rule, a.message) <
         std::tie(b.file, b.line, b.column, b.rule, b.message);
}

void Report::sort() { llvm::sort(findings, isBefore); }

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
  return countByRule(
      llvm::to_vector_of<const Finding *>(llvm::make_pointer_range(report.findings)));
}

std::vector<RuleCount> countByRule(llvm::ArrayRef<const Finding *> findings) {
  std::map<std::pair<std::string, Severity>, unsigned> counts;
  for (const Finding *finding : findings)
    ++counts[{finding->rule, finding->severity}];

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

std::optional<Severity> severityNamed(llvm::StringRef name) {
  for (Severity severity : {Severity::Note, Severity::Warning, Severity::Error})
    if (severityName(severity) == name)
      return severity;
  return std::nullopt;
}

bool Report::stopsBuild() const {
  return llvm::any_of(findings, std::mem_fn(&Finding::stopsBuild));
}

} // namespace cu2hip
