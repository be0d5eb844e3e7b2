#include "port/review.h"

#include "port/ignore_comments.h"
#include "port/rules.h"
#include "report/identity.h"
#include "targets/target_table.h"

#include <llvm/Support/Path.h>

namespace cu2hip {
namespace {

std::string titleOf(llvm::StringRef library, const Catalog &catalog) {
  const Table *table = catalog.findTable(library);
  return table && !table->title.empty() ? table->title : library.str();
}

/// By the name that it marks, or the one that its message begins with, such as 'cub::Foo'.
std::string libraryOf(const Finding &finding, const Catalog &catalog) {
  llvm::StringRef rule = finding.rule;
  if (rule.contains("ptx"))
    return "Inline PTX";
  if (rule == "missing-header" || rule == "parse-error")
    return "";
  std::string subject = subjectOf(finding);
  llvm::StringRef named = finding.message;
  named = named.consume_front("'") ? named.split('\'').first : "";
  for (llvm::StringRef name : {named.split("::").first, llvm::StringRef(subject).trim("<>\"")}) {
    if (const Mapping *mapping = catalog.find(name))
      return titleOf(mapping->library, catalog);
    if (const Mapping *mapping = catalog.findHeader(name))
      return titleOf(mapping->library, catalog);
    if (const Table *table = catalog.findByPrefix(name))
      return titleOf(table->library, catalog);
  }
  return "";
}

void summarizeSources(Port &port, const Catalog &catalog) {
  for (const RewrittenFile &file : port.files) {
    SourceSummary &source = port.report.sources.emplace_back(file.path, file.changed);
    source.includes = file.includes;
    for (const auto &[library, count] : file.namesByLibrary)
      source.names[titleOf(library, catalog)] += count;
  }
}

void reportUnreadConfigurations(Port &port, const PortOptions &options) {
  if (options.ignoresConfiguration)
    return;
  for (const TreeEntry &entry : port.inputs.entries)
    if (llvm::sys::path::filename(entry.path) == configurationName &&
        entry.path != options.configuration.file && !port.inputs.excludes(entry.path))
      port.report.findings.push_back(
          fileFinding(unreadConfigurationRule, Severity::Note, entry.path,
                      "is not read, as one configuration serves a whole run",
                      "run cu2hip on its folder, and exclude that folder here"));
}

void blameGeneratedHeaders(Port &port) {
  std::map<std::string, std::vector<Finding *>> byHeader;
  for (Finding &finding : port.report.findings)
    if (finding.rule == "missing-header")
      byHeader[subjectOf(finding)].push_back(&finding);
  for (const auto &[header, findings] : byHeader)
    if (port.inputs.hasTemplateFor(header))
      for (Finding *finding : findings) {
        finding->severity = Severity::Warning;
        finding->advice =
            "The build makes it. Configure the build, and give its compile database with -p.";
      }
}

void markFilesLeftOut(Port &port) {
  std::set<std::string> built;
  std::set<std::string> leftOut;
  for (const ProjectUnit &unit : port.units)
    port.addClosure(unit.path, unit.isBuilt ? built : leftOut);
  for (Finding &finding : port.report.findings)
    finding.isSwitchedOff =
        port.knowsFlags && (finding.isSwitchedOff ||
                            (leftOut.contains(finding.file) && !built.contains(finding.file)));
}

void applyIgnoreComments(Port &port, bool reportsMistakes) {
  std::map<std::string, IgnoreComments> comments;
  for (const RewrittenFile &file : port.files) {
    auto added = comments.try_emplace(file.path, file.path, port.original(file).text).first;
    if (reportsMistakes)
      llvm::append_range(port.report.findings, added->second.mistakes);
  }
  port.report.sort();
  port.report.accept(AcceptedFinding::By::Comment, [&](const Finding &finding) {
    auto found = comments.find(finding.file);
    return found != comments.end() && found->second.ignores(finding);
  });
}

ReportTarget describe(const std::string &id) {
  llvm::StringRef processor = llvm::StringRef(id).split(':').first;
  const TargetTable &table = TargetTable::builtIn();
  std::vector<std::string> chips = table.membersOf(processor);
  const Processor *chip = table.find(chips.empty() ? processor.str() : chips.front());
  // SPIR-V, and a chip that is newer than the table, may have either wave size.
  ReportTarget target = {id, table.describeReach(processor), chip ? chip->waveSize : 0};
  if (target.waveSize != 32)
    target.scopes.insert(TargetScope::Wave64);
  if (!chip || chip->sharedKib == Abilities().sharedKib)
    target.scopes.insert(TargetScope::SharedMemory64K);
  return target;
}

} // namespace

void review(Port &port, const PortOptions &options, const std::optional<Catalog> &catalog) {
  port.report.rocmVersion = options.settings.rocmVersion.getAsString();
  port.report.targets = namesOf(options.targets);
  if (catalog)
    summarizeSources(port, *catalog);
  reportUnreadConfigurations(port, options);
  for (Finding &finding : port.report.findings)
    if (catalog && finding.line != 0)
      finding.library = libraryOf(finding, *catalog);
  blameGeneratedHeaders(port);
  markFilesLeftOut(port);
  applyIgnoreComments(port, /*reportsMistakes=*/true);
  applyLevelsAndTargets(port.report, options);
}

void reviewAddedFindings(Port &port, const PortOptions &options) {
  applyIgnoreComments(port, /*reportsMistakes=*/false);
  applyLevelsAndTargets(port.report, options);
}

void applyLevelsAndTargets(Report &report, const PortOptions &options) {
  std::vector<ReportTarget> targets = describeTargets(namesOf(options.targets));
  const auto &levels = options.configuration.levels;
  std::erase_if(report.findings, [&](const Finding &finding) {
    auto level = levels.find(finding.rule);
    return (level != levels.end() && !level->second) ||
           (!targets.empty() && llvm::none_of(targets, [&](const ReportTarget &target) {
             return target.isIn(finding.scope);
           }));
  });
  for (Finding &finding : report.findings) {
    if (auto level = levels.find(finding.rule); level != levels.end())
      finding.severity = *level->second;
    if (finding.isSwitchedOff)
      finding.lowerToWarning("The build's flags switch this code off.");
  }
}

std::vector<ReportTarget> describeTargets(llvm::ArrayRef<std::string> ids) {
  std::vector<ReportTarget> described;
  llvm::transform(ids, std::back_inserter(described), describe);
  return described;
}

Report emptyReport(const PortOptions &options) {
  return {.shard = options.shard,
          .rocmVersion = options.settings.rocmVersion.getAsString(),
          .targets = namesOf(options.targets)};
}

} // namespace cu2hip
