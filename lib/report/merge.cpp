#include "report/merge.h"

#include "support/error.h"

#include <llvm/ADT/STLExtras.h>

namespace cu2hip {
namespace {

std::string nameOf(const Shard &shard) {
  return std::to_string(shard.index) + "/" + std::to_string(shard.count);
}

llvm::Error checkComplete(llvm::ArrayRef<Report> reports) {
  if (reports.empty())
    return makeError("name the JSON reports to merge");
  const Shard &first = reports.front().shard;
  std::set<unsigned> seen;
  for (const Report &report : reports) {
    const Shard &shard = report.shard;
    if (shard.count != first.count || shard.run != first.run ||
        report.rocmVersion != reports.front().rocmVersion ||
        report.targets != reports.front().targets ||
        report.compiledFor != reports.front().compiledFor)
      return makeError("the shards " + nameOf(first) + " and " + nameOf(shard) +
                       " are of different runs; all must have the same sources, count and targets");
    if (!seen.insert(shard.index).second)
      return makeError("the shard " + nameOf(shard) + " is given twice");
  }
  for (unsigned index = 1; index <= first.count; ++index)
    if (!seen.contains(index))
      return makeError("the shard " + nameOf({index, first.count}) + " is missing");
  return llvm::Error::success();
}

void add(const SourceSummary &part, SourceSummary &whole) {
  whole.path = part.path;
  whole.changed |= part.changed;
  for (const auto &[library, count] : part.names)
    whole.names[library] = std::max(whole.names[library], count);
  whole.includes.insert(part.includes.begin(), part.includes.end());
}

/// One finding, as all the shards reported it.
struct Sightings {
  Finding finding;
  unsigned count = 0;
  bool isIgnored = false;
};

using Place = std::tuple<std::string, unsigned, unsigned, std::string, std::string>;

void add(const Finding &finding, bool isIgnored, std::map<Place, Sightings> &all) {
  Place place = {finding.file, finding.line, finding.column, finding.rule, finding.message};
  Sightings &seen = all.try_emplace(std::move(place), finding, 0, isIgnored).first->second;
  ++seen.count;
  if (finding.severity > seen.finding.severity) {
    seen.finding.severity = finding.severity;
    seen.finding.advice = finding.advice;
  }
  seen.finding.isSurelyCompiled |= finding.isSurelyCompiled;
}

} // namespace

llvm::Expected<Report> mergeReports(llvm::ArrayRef<Report> reports,
                                    llvm::function_ref<bool(const Finding &)> isAboutUnseenCode) {
  if (llvm::Error error = checkComplete(reports))
    return error;
  std::map<std::string, SourceSummary> sources;
  std::map<std::string, unsigned> readers;
  std::map<Place, Sightings> findings;
  for (const Report &report : reports) {
    for (const SourceSummary &source : report.sources) {
      add(source, sources[source.path]);
      ++readers[source.path];
    }
    for (const Finding &finding : report.findings)
      add(finding, false, findings);
    for (const auto &[finding, by] : report.accepted)
      add(finding, by == AcceptedFinding::By::Comment, findings);
  }

  Report whole = {.rocmVersion = reports.front().rocmVersion,
                  .targets = reports.front().targets,
                  .compiledFor = reports.front().compiledFor};
  for (const Report &report : reports)
    whole.filesCompiled += report.filesCompiled;
  for (SourceSummary &source : llvm::make_second_range(sources)) {
    ++whole.files;
    whole.filesChanged += source.changed ? 1 : 0;
    for (unsigned count : llvm::make_second_range(source.names))
      whole.namesMapped += count;
    whole.sources.push_back(std::move(source));
  }
  for (auto &[finding, count, isIgnored] : llvm::make_second_range(findings)) {
    if (count < readers[finding.file] && isAboutUnseenCode(finding))
      continue;
    if (isIgnored)
      whole.accepted.push_back({std::move(finding), AcceptedFinding::By::Comment});
    else
      whole.findings.push_back(std::move(finding));
  }
  return whole;
}

} // namespace cu2hip
