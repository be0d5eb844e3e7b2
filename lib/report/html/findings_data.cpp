#include "report/display.h"
#include "report/html/parts.h"
#include "report/identity.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/JSON.h>

namespace cu2hip {
namespace {

using llvm::json::Array;
using llvm::json::Object;

constexpr unsigned linesAround = 2;

/// Findings repeat their file, message, advice and nearby lines, so each text is stored once.
class Texts {
public:
  size_t add(const std::string &text) {
    auto [position, isNew] = positions.try_emplace(text, all.size());
    if (isNew)
      all.push_back(text);
    return position->second;
  }

  Array all;

private:
  llvm::StringMap<size_t> positions;
};

std::string printableLines(llvm::StringRef text) {
  return llvm::join(llvm::map_to_vector(splitLines(text), printable), "\n");
}

/// The lines from `first` to `last` that the file has, counted from 1.
Array linesOf(llvm::ArrayRef<llvm::StringRef> lines, size_t first, size_t last, Texts &texts) {
  Array result;
  for (size_t number = first; number <= std::min(last, lines.size()); ++number)
    result.push_back(texts.add(excerpt(lines[number - 1], 0, 0).text));
  return result;
}

void addSource(const Finding &finding, llvm::ArrayRef<llvm::StringRef> lines, Texts &texts,
               Object &data) {
  LineParts parts =
      splitAround(finding.sourceLine, std::max(finding.column, 1U) - 1, finding.length);
  data["code"] = Array{texts.add(parts.before), texts.add(parts.marked), texts.add(parts.after)};
  // After a merge, the file at hand may not be the one that was read.
  if (finding.line > lines.size() ||
      !validUtf8(lines[finding.line - 1].take_front(longestStoredLine))
           .starts_with(storedLine(finding)))
    return;
  data["above"] = linesOf(lines, std::max(finding.line, linesAround + 1) - linesAround,
                          finding.line - 1, texts);
  data["below"] = linesOf(lines, finding.line + 1, finding.line + linesAround, texts);
}

} // namespace

std::string findingsData(const Report &report, const Assessment &assessment,
                         const PageContext &context) {
  std::map<const Finding *, llvm::StringRef> acceptance;
  for (const auto &[finding, by] : report.accepted)
    acceptance[&finding] =
        by == AcceptedFinding::By::Baseline ? "in the baseline" : "on an unchanged line";

  Texts texts;
  Array findings;
  llvm::StringRef file;
  std::vector<llvm::StringRef> lines;
  for (const Finding *finding : assessment.findings) {
    if (std::exchange(file, finding->file) != finding->file)
      lines = splitLines(context.textOf(file));
    Object data{{"file", texts.add(printable(displayPath(file, context.root)))},
                {"line", finding->line},
                {"severity", severityName(finding->severity)},
                {"rule", texts.add(printable(finding->rule))},
                {"library", texts.add(printable(finding->library))},
                {"message", texts.add(printable(finding->message))},
                {"advice", texts.add(printableLines(finding->advice))}};
    if (finding->line != 0)
      addSource(*finding, lines, texts, data);
    if (auto accepted = acceptance.find(finding); accepted != acceptance.end())
      data["accepted"] = accepted->second;
    findings.push_back(std::move(data));
  }
  for (auto [position, blocker] : llvm::enumerate(assessment.blockers))
    for (size_t index : blocker.findings)
      (*findings[index].getAsObject())["blocker"] = position + 1;
  Object rules;
  for (const RuleCount &count : countByRule(assessment.findings))
    for (const Rule *rule : context.rules)
      if (rule->id == count.rule)
        rules[rule->id] = rule->explanation;

  std::string json;
  llvm::raw_string_ostream(json) << llvm::json::Value(Object{{"texts", std::move(texts.all)},
                                                             {"findings", std::move(findings)},
                                                             {"rules", std::move(rules)}});
  // "</script" or "<!--" in a string would end or derail the element.
  return llvm::join(llvm::to_vector(llvm::split(json, '<')), "\\u003c");
}

} // namespace cu2hip
