#include "report/assessment.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

using Findings = llvm::ArrayRef<const Finding *>;
using States = std::map<std::string, FileState>;

class IncludeGraph {
public:
  explicit IncludeGraph(const Report &report) {
    for (const SourceSummary &source : report.sources) {
      includers.try_emplace(source.path);
      for (const std::string &header : source.includes)
        includers[header].emplace_back(source.path);
    }
  }

  bool isSource(llvm::StringRef file) const { return includers.contains(file); }

  /// The files that have one of these errors, and those that compile it through an include.
  std::set<llvm::StringRef> heldUpBy(Findings errors) const {
    std::set<llvm::StringRef> held;
    std::vector<llvm::StringRef> pending;
    for (const Finding *error : errors)
      if (error->isSurelyCompiled && isSource(error->file) && held.insert(error->file).second)
        pending.emplace_back(error->file);
    while (!pending.empty()) {
      llvm::StringRef header = pending.back();
      pending.pop_back();
      for (llvm::StringRef includer : includers.at(header))
        if (held.insert(includer).second)
          pending.push_back(includer);
    }
    for (const Finding *error : errors)
      held.insert(error->file);
    return held;
  }

private:
  std::map<llvm::StringRef, std::vector<llvm::StringRef>> includers;
};

void worsen(States &states, llvm::StringRef file, FileState state) {
  FileState &known = states[file.str()];
  known = std::max(known, state);
}

void worsen(States &states, const Finding &finding) {
  if (finding.severity != Severity::Note)
    worsen(states, finding.file,
           finding.severity == Severity::Error ? FileState::HasErrors : FileState::HasWarnings);
}

FileCounts countOf(const States &states) {
  FileCounts counts;
  for (FileState state : llvm::make_second_range(states))
    ++counts[state];
  return counts;
}

/// `states`, as `findings` leave them.
States statesAfter(Findings findings, const IncludeGraph &graph, States states) {
  std::vector<const Finding *> errors;
  for (const Finding *finding : findings) {
    if (finding->severity == Severity::Error)
      errors.push_back(finding);
    // A warning about a flag or a database is no file's.
    if (finding->severity == Severity::Error || graph.isSource(finding->file))
      worsen(states, *finding);
  }
  for (llvm::StringRef file : graph.heldUpBy(errors))
    worsen(states, file, FileState::HeldUp);
  return states;
}

std::vector<Blocker> rankBlockers(Findings findings, const IncludeGraph &graph) {
  std::map<std::pair<llvm::StringRef, llvm::StringRef>, size_t> positions;
  std::vector<Blocker> blockers;
  for (auto [index, finding] : llvm::enumerate(findings)) {
    if (finding->severity != Severity::Error)
      continue;
    auto [position, isNew] = positions.try_emplace(finding->cause(), blockers.size());
    (isNew ? blockers.emplace_back() : blockers[position->second]).findings.push_back(index);
  }

  std::map<llvm::StringRef, std::vector<Blocker *>> blockersOfFile;
  for (Blocker &blocker : blockers) {
    auto errors = llvm::map_range(blocker.findings, [&](size_t index) { return findings[index]; });
    for (llvm::StringRef file : graph.heldUpBy(llvm::to_vector(errors))) {
      ++blocker.files;
      blockersOfFile[file].push_back(&blocker);
    }
  }
  for (const std::vector<Blocker *> &all : llvm::make_second_range(blockersOfFile))
    if (all.size() == 1)
      ++all.front()->filesAlone;
  llvm::sort(blockers, [](const Blocker &a, const Blocker &b) {
    return std::tuple(b.files, b.filesAlone, b.findings.size(), a.findings.front()) <
           std::tuple(a.files, a.filesAlone, a.findings.size(), b.findings.front());
  });
  return blockers;
}

std::vector<LibraryUse> rankLibraries(const Report &report, Findings findings) {
  std::map<std::string, States> states;
  std::map<std::string, unsigned> names;
  for (const SourceSummary &source : report.sources) {
    for (const auto &[library, count] : source.names) {
      worsen(states[library], source.path, FileState::Ports);
      names[library] += count;
    }
  }
  for (const Finding *finding : findings)
    if (!finding->library.empty() && finding->severity != Severity::Note)
      worsen(states[finding->library], *finding);

  std::vector<LibraryUse> libraries;
  libraries.reserve(states.size());
  for (const auto &[library, files] : states)
    libraries.push_back({library, names[library], countOf(files)});
  llvm::sort(libraries, [](const LibraryUse &a, const LibraryUse &b) {
    return std::tuple(b.files.total(), a.title) < std::tuple(a.files.total(), b.title);
  });
  return libraries;
}

TargetOutlook outlookFor(const ReportTarget &target, const Assessment &all,
                         const IncludeGraph &graph) {
  TargetOutlook outlook;
  std::vector<const Finding *> findings;
  for (const Finding *finding : all.findings) {
    if (!target.isIn(finding->scope))
      continue;
    findings.push_back(finding);
    outlook.errors += finding->severity == Severity::Error ? 1 : 0;
    outlook.warnings += finding->severity == Severity::Warning ? 1 : 0;
  }
  States states = all.states;
  for (FileState &state : llvm::make_second_range(states))
    state = FileState::Ports;
  outlook.files = countOf(statesAfter(findings, graph, std::move(states)));
  return outlook;
}

} // namespace

Assessment assess(const Report &report, llvm::ArrayRef<ReportTarget> targets) {
  Assessment result;
  for (const Finding &finding : report.findings)
    result.findings.push_back(&finding);
  for (const auto &[finding, by] : report.accepted)
    if (by != AcceptedFinding::By::Comment)
      result.findings.push_back(&finding);
  llvm::sort(result.findings, [](const Finding *a, const Finding *b) { return isBefore(*a, *b); });

  IncludeGraph graph(report);
  for (const SourceSummary &source : report.sources)
    if (source.changed)
      result.states[source.path] = FileState::Ports;
  result.states = statesAfter(result.findings, graph, std::move(result.states));
  result.files = countOf(result.states);
  result.blockers = rankBlockers(result.findings, graph);
  result.libraries = rankLibraries(report, result.findings);
  for (const ReportTarget &target : targets)
    result.targets.push_back(outlookFor(target, result, graph));
  return result;
}

} // namespace cu2hip
