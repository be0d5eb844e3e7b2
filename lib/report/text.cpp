#include "report/text.h"

#include "report/display.h"
#include "support/files/paths.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Format.h>
#include <llvm/Support/Process.h>

namespace cu2hip {
namespace {

constexpr llvm::StringRef bold = "\033[1m";
constexpr llvm::StringRef green = "\033[1;32m";

llvm::StringRef colourOf(Severity severity) {
  switch (severity) {
  case Severity::Note:
    return "\033[1;36m";
  case Severity::Warning:
    return "\033[1;35m";
  case Severity::Error:
    break;
  }
  return "\033[1;31m";
}

std::string paint(const TextStyle &style, llvm::StringRef colour, const llvm::Twine &text) {
  return style.colour ? (colour + text + "\033[0m").str() : text.str();
}

std::string position(const Finding &finding, const TextStyle &style) {
  std::string text = printable(displayPath(finding.file, style.workingFolder));
  // In GitHub's logs, a line that begins so is a command.
  if (llvm::StringRef(text).ltrim().starts_with("::"))
    text.insert(0, "./");
  if (finding.line != 0)
    text += ":" + std::to_string(finding.line);
  if (finding.line != 0 && finding.column != 0)
    text += ":" + std::to_string(finding.column);
  return text;
}

std::string describeRepeats(llvm::ArrayRef<const Finding *> repeats) {
  std::set<llvm::StringRef> files;
  for (const Finding *finding : repeats)
    files.insert(finding->file);
  return "      = " + std::to_string(repeats.size()) + " more with this cause, in " +
         counted(files.size(), "file") + "; 'cu2hip lint --show-repeats' lists them.\n";
}

void printAccepted(llvm::raw_ostream &out, const Report &report) {
  using enum AcceptedFinding::By;
  std::vector<std::string> parts;
  for (auto [by, words] : {std::pair{Comment, " by comments"},
                           {Baseline, " by the baseline"},
                           {UnchangedLine, " on unchanged lines"}})
    if (unsigned count = report.count(by))
      parts.push_back(std::to_string(count) + words);
  if (!parts.empty())
    out << "Accepted: " << llvm::join(parts, ", ") << '\n';
}

} // namespace

TextStyle TextStyle::of(const llvm::raw_ostream &out) {
  bool isRefused = !llvm::sys::Process::GetEnv("NO_COLOR").value_or("").empty();
  return {resolvedPath("."), out.has_colors() && !isRefused};
}

void printFinding(llvm::raw_ostream &out, const Finding &finding, const TextStyle &style) {
  // One write for each finding: standard error has no buffer.
  std::string text;
  llvm::raw_string_ostream stream(text);
  stream << paint(style, bold, position(finding, style) + ":") << ' '
         << paint(style, colourOf(finding.severity), severityName(finding.severity) + ":") << ' '
         << paint(style, bold, printable(finding.message)) << " [" << finding.rule << "]\n";

  std::string number = std::to_string(finding.line);
  size_t gutter = std::max<size_t>(number.size(), 5);
  if (finding.line != 0 && !finding.sourceLine.empty()) {
    Excerpt shown = excerpt(finding.sourceLine, std::max(finding.column, 1U) - 1, finding.length);
    stream << llvm::right_justify(number, gutter) << " | " << shown.text << '\n';
    if (finding.column != 0)
      (stream.indent(gutter) << " | ").indent(shown.caret)
          << paint(style, green, "^" + std::string(std::max(shown.width, 1U) - 1, '~')) << '\n';
  }
  llvm::StringRef lead = " = ";
  if (!finding.advice.empty())
    for (llvm::StringRef line : llvm::split(llvm::StringRef(finding.advice).rtrim(), '\n'))
      stream.indent(gutter) << std::exchange(lead, "   ") << printable(line) << '\n';
  out << text;
}

void printFindings(llvm::raw_ostream &out, const Report &report, const TextStyle &style) {
  constexpr size_t mostListed = 3;
  auto keyOf = [](const Finding &finding) { return std::pair(finding.severity, finding.cause()); };
  std::map<decltype(keyOf({})), std::vector<const Finding *>> byCause;
  for (const Finding &finding : report.findings)
    byCause[keyOf(finding)].push_back(&finding);
  for (const Finding &finding : report.findings) {
    llvm::ArrayRef<const Finding *> all = byCause[keyOf(finding)];
    // A count of one would take as many words as the finding.
    if (style.listsRepeats || all.size() <= mostListed + 1) {
      printFinding(out, finding, style);
    } else if (llvm::is_contained(all.take_front(mostListed), &finding)) {
      printFinding(out, finding, style);
      if (&finding == all[mostListed - 1])
        out << describeRepeats(all.drop_front(mostListed));
    }
  }
}

std::string describeCompiles(const Report &report) {
  if (report.compiledFor.empty())
    return "Nothing was compiled; 'lint --compile' asks the real compiler.";
  return "hipcc compiled " + counted(report.filesCompiled, "file") + " for " +
         llvm::join(report.compiledFor, ", ") + "; nothing was linked or run.";
}

void printSummary(llvm::raw_ostream &out, const Report &report) {
  std::vector<std::string> totals;
  for (Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
    if (unsigned count = report.count(severity))
      totals.push_back(counted(count, severityName(severity)));
  llvm::StringRef none = report.accepted.empty() ? "no findings" : "no new findings";
  out << counted(report.files, "source file") << ", " << report.filesChanged << " with changes, "
      << counted(report.namesMapped, "name") << " mapped, "
      << (totals.empty() ? none.str() : llvm::join(totals, ", ")) << '\n';
  printAccepted(out, report);

  std::vector<RuleCount> counts = countByRule(report);
  for (const RuleCount &one : counts)
    out << llvm::format_decimal(one.count, 7) << "  "
        << llvm::left_justify(severityName(one.severity), 9) << one.rule << '\n';
  if (!counts.empty())
    out << "'cu2hip explain " << counts.front().rule << "' says what a rule means.\n";
}

} // namespace cu2hip
