#include "report/display.h"
#include "report/html/parts.h"
#include "report/identity.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Format.h>

namespace cu2hip {
namespace {

/// Rows after these are folded away.
constexpr size_t openRows = 10;

struct StateStyle {
  FileState state;
  llvm::StringRef style;
  llvm::StringRef label;
};

constexpr StateStyle stateStyles[] = {
    {FileState::Ports, "ports", "Ports by itself"},
    {FileState::HasWarnings, "warning", "Ports, with warnings to check"},
    {FileState::HeldUp, "held", "Held up by a header"},
    {FileState::HasErrors, "error", "Needs a hand edit"},
};

/// A link that page.js turns into a filter on the findings.
std::string filterLink(llvm::StringRef filter, llvm::StringRef value, llvm::StringRef html) {
  return ("<a href='#" + filter + "=" + uriEncoded(value) + "'>" + html + "</a>").str();
}

std::string filterLink(llvm::StringRef filter, llvm::StringRef value) {
  return filterLink(filter, value, htmlText(value));
}

std::string cell(const llvm::Twine &html) { return ("<td>" + html + "</td>").str(); }

std::string numberCell(size_t number) {
  return (number == 0 ? "<td class='number zero'>" : "<td class='number'>") +
         std::to_string(number) + "</td>";
}

/// Part of a bar, on which `scale` is the whole width.
std::string segment(llvm::StringRef style, llvm::StringRef label, size_t count, size_t scale) {
  std::string html;
  if (count != 0)
    llvm::raw_string_ostream(html)
        << "<span class='" << style << "' title='" << label << ": " << count << "' style='width:"
        << llvm::format("%.2f", 100.0 * static_cast<double>(count) / static_cast<double>(scale))
        << "%'></span>";
  return html;
}

std::string bar(const std::string &segments) { return "<div class='bar'>" + segments + "</div>"; }

std::string bar(const FileCounts &files, size_t scale) {
  std::string segments;
  for (const auto &[state, style, label] : stateStyles)
    segments += segment(style, label, files[state], scale);
  return bar(segments);
}

unsigned withNoEdit(const FileCounts &files) {
  return files[FileState::Ports] + files[FileState::HasWarnings];
}

/// All the products of a few targets, or else the first of each.
std::string someOf(llvm::ArrayRef<std::string> products) {
  // A generic target lists its members' ids.
  auto isNamed = [](llvm::StringRef list) { return !list.starts_with("gfx"); };
  if (llvm::count_if(products, isNamed) <= 3)
    return llvm::join(products, "; ");
  std::string text = "Such as";
  llvm::StringRef separator = " ";
  for (llvm::StringRef list : products)
    if (isNamed(list))
      text += (std::exchange(separator, ", ") + list.split(',').first).str();
  return text;
}

struct Column {
  llvm::StringRef title;
  /// "number", "chart" or "".
  llvm::StringRef style;
};

void printTable(llvm::raw_ostream &out, llvm::StringRef style, llvm::ArrayRef<Column> columns,
                llvm::ArrayRef<std::string> rows, size_t shown = openRows) {
  out << "<div class='table " << style << "'><table>\n<thead><tr>";
  for (const Column &column : columns)
    out << "<th class='" << column.style << "'>" << column.title << "</th>";
  out << "</tr></thead>\n";
  // Folding away a row or two would save no space.
  bool folds = rows.size() > shown + 2;
  for (auto [index, row] : llvm::enumerate(rows))
    out << (folds && index >= shown ? "<tr class='folded'>" : "<tr>") << row << "</tr>\n";
  out << "</table>\n";
  if (folds)
    out << "<label class='unfold'><input type='checkbox'> Show all " << rows.size() << "</label>\n";
  out << "</div>\n";
}

class Overview {
public:
  Overview(llvm::raw_ostream &out, const Report &report, const Assessment &assessment,
           const PageContext &context)
      : out(out), report(report), assessment(assessment), context(context) {}

  void print() {
    printHeadline();
    printBlockers();
    out << "<div class='columns'>\n";
    printLibraries();
    printRules();
    out << "</div>\n";
    printTargets();
    printFiles();
  }

private:
  void printHeadline();
  void printBlockers();
  void printLibraries();
  void printRules();
  void printTargets();
  void printFiles();
  std::string describe(const Blocker &blocker, size_t position) const;

  size_t count(Severity severity) const {
    return llvm::count_if(assessment.findings,
                          [&](const Finding *finding) { return finding->severity == severity; });
  }

  llvm::raw_ostream &out;
  const Report &report;
  const Assessment &assessment;
  const PageContext &context;
};

void Overview::printHeadline() {
  const FileCounts &files = assessment.files;
  out << "<section id='summary'>\n";
  if (files.total() == 0) {
    out << "<p class='headline'>No file needs a change.</p>\n";
  } else {
    // Rounded down, so that 100% means all.
    out << "<p class='headline'><strong>" << withNoEdit(files) * 100 / files.total()
        << "%</strong> <span>ports with no hand edit: " << withNoEdit(files) << " of "
        << counted(files.total(), "file") << " with CUDA</span></p>\n"
        << bar(files, files.total()) << "\n<ul class='legend'>";
    for (const auto &[state, style, label] : stateStyles)
      out << "<li><i class='" << style << "'></i>" << label << " <b>" << files[state]
          << "</b></li>";
    out << "</ul>\n";
  }
  out << "<ul class='totals'><li>" << counted(report.namesMapped, "CUDA name") << " mapped</li>";
  for (Severity severity : {Severity::Error, Severity::Warning, Severity::Note})
    out << "<li>"
        << filterLink("severity", severityName(severity),
                      counted(count(severity), severityName(severity)))
        << "</li>";
  if (size_t ignored = report.count(AcceptedFinding::By::Comment))
    out << "<li>" << ignored << " left out by comments</li>";
  out << "</ul>\n</section>\n";
}

std::string Overview::describe(const Blocker &blocker, size_t position) const {
  const Finding &first = *assessment.findings[blocker.findings.front()];
  std::set<std::string> others;
  for (size_t index : blocker.findings)
    if (const Finding &finding = *assessment.findings[index]; finding.message != first.message)
      others.insert(subjectOf(finding));
  others.erase(subjectOf(first));

  constexpr size_t mostNamed = 3;
  std::vector<std::string> named(others.begin(), others.end());
  named.resize(std::min(named.size(), mostNamed));
  std::string html = filterLink("blocker", std::to_string(position), htmlText(first.message));
  if (llvm::none_of(blocker.findings,
                    [&](size_t index) { return assessment.findings[index]->isSurelyCompiled; }))
    html += " <small>only in macros, or in code that these flags switch off</small>";
  if (!named.empty())
    html += "<p>Likewise " + htmlText(llvm::join(named, ", ")) +
            (others.size() > mostNamed
                 ? " and " + std::to_string(others.size() - mostNamed) + " more.</p>"
                 : ".</p>");
  return html + "<p>" + htmlText(llvm::StringRef(first.advice).split('\n').first) + "</p>";
}

void Overview::printBlockers() {
  if (assessment.blockers.empty())
    return;
  std::vector<std::string> rows;
  for (auto [index, blocker] : llvm::enumerate(assessment.blockers))
    rows.push_back(
        cell(describe(blocker, index + 1)) + numberCell(blocker.files) +
        cell(bar(segment("error", "Files", blocker.files, assessment.blockers.front().files))) +
        numberCell(blocker.filesAlone) + numberCell(blocker.findings.size()));
  out << "<section id='blockers'><h2>" << counted(rows.size(), "blocker")
      << "</h2>\n<p class='lead'>Errors with one way forward, by the files that have them or "
         "include them. &ldquo;Frees&rdquo; counts the files that wait for nothing else.</p>\n";
  printTable(out, "described",
             {{"What will not port, and what to do"},
              {"Files", "number"},
              {"", "chart"},
              {"Frees", "number"},
              {"Places", "number"}},
             rows, 6);
  out << "</section>\n";
}

void Overview::printLibraries() {
  if (assessment.libraries.empty())
    return;
  std::vector<std::string> rows;
  for (const LibraryUse &library : assessment.libraries) {
    bool hasFindings = library.files[FileState::Ports] != library.files.total();
    rows.push_back(
        cell(hasFindings ? filterLink("library", library.title) : htmlText(library.title)) +
        numberCell(library.files.total()) +
        cell(bar(library.files, assessment.libraries.front().files.total())) +
        numberCell(library.namesMapped));
  }
  out << "<section id='libraries'><h2>Files by library</h2>\n";
  printTable(out, "", {{"Library"}, {"Files", "number"}, {"", "chart"}, {"Names mapped", "number"}},
             rows);
  out << "</section>\n";
}

void Overview::printRules() {
  std::vector<RuleCount> counts = countByRule(assessment.findings);
  if (counts.empty())
    return;
  unsigned most = std::ranges::max(counts, {}, &RuleCount::count).count;
  std::vector<std::string> rows;
  for (const auto &[rule, severity, count] : counts) {
    llvm::StringRef level = severityName(severity);
    rows.push_back(cell("<a href='#rule=" + uriEncoded(rule) + "&amp;severity=" + level + "'>" +
                        htmlText(rule) + "</a>") +
                   cell(level) + numberCell(count) + cell(bar(segment(level, level, count, most))));
  }
  out << "<section id='rules'><h2>Findings by rule</h2>\n";
  printTable(out, "", {{"Rule"}, {"Severity"}, {"Count", "number"}, {"", "chart"}}, rows);
  out << "</section>\n";
}

void Overview::printTargets() {
  struct Group {
    unsigned waveSize;
    const TargetOutlook *outlook;
    std::vector<std::string> ids, products;
  };
  std::vector<Group> groups;
  for (size_t i = 0; i < context.targets.size(); ++i) {
    const ReportTarget &target = context.targets[i];
    auto group = llvm::find_if(groups, [&](const Group &known) {
      return known.waveSize == target.waveSize && *known.outlook == assessment.targets[i];
    });
    if (group == groups.end())
      group = groups.insert(group, {target.waveSize, &assessment.targets[i]});
    group->ids.push_back(target.id);
    if (!target.products.empty())
      group->products.push_back(target.products);
  }

  std::vector<std::string> rows;
  rows.reserve(groups.size());
  for (const auto &[waveSize, outlook, ids, products] : groups)
    rows.push_back(cell("<b>" + htmlText(llvm::join(ids, ", ")) + "</b><p>" +
                        htmlText(someOf(products)) + "</p>") +
                   (waveSize == 0 ? "<td class='number'>any</td>" : numberCell(waveSize)) +
                   numberCell(outlook->errors) + numberCell(outlook->warnings) +
                   numberCell(withNoEdit(outlook->files)) +
                   cell(bar(outlook->files, outlook->files.total())));
  out << "<section id='targets'><h2>Targets</h2>\n<p class='lead'>Some findings hold only for "
         "64-lane waves, or for 64 KiB of shared memory. Targets that fare alike share a "
         "row.</p>\n";
  printTable(out, "described",
             {{"Targets"},
              {"Wave", "number"},
              {"Errors", "number"},
              {"Warnings", "number"},
              {"Files that port", "number"},
              {"", "chart"}},
             rows);
  out << "</section>\n";
}

void Overview::printFiles() {
  std::map<llvm::StringRef, std::map<Severity, unsigned>> counts;
  for (const Finding *finding : assessment.findings)
    ++counts[finding->file][finding->severity];
  std::vector<std::pair<std::string, FileState>> files;
  llvm::copy_if(assessment.states, std::back_inserter(files),
                [](const auto &file) { return file.second != FileState::Ports; });
  if (files.empty())
    return;
  auto weight = [&](const std::pair<std::string, FileState> &file) {
    auto &found = counts[file.first];
    return std::tuple(file.second, found[Severity::Error], found[Severity::Warning]);
  };
  llvm::sort(files, [&](const auto &a, const auto &b) {
    return weight(a) != weight(b) ? weight(a) > weight(b) : a.first < b.first;
  });

  std::vector<std::string> rows;
  for (const auto &file : files) {
    auto [state, errors, warnings] = weight(file);
    const StateStyle &style = stateStyles[static_cast<size_t>(state)];
    std::string name = printable(displayPath(file.first, context.root));
    rows.push_back(cell(errors + warnings == 0 ? htmlText(name) : filterLink("file", name)) +
                   cell("<i class='" + style.style + "'></i>" + style.label) + numberCell(errors) +
                   numberCell(warnings));
  }
  out << "<section id='files'><h2>Files to look at</h2>\n";
  printTable(out, "files", {{"File"}, {"State"}, {"Errors", "number"}, {"Warnings", "number"}},
             rows);
  out << "</section>\n";
}

} // namespace

void printOverview(llvm::raw_ostream &out, const Report &report, const Assessment &assessment,
                   const PageContext &context) {
  Overview(out, report, assessment, context).print();
}

} // namespace cu2hip
