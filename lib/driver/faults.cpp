#include "driver/faults.h"

#include "lint/formats.h"
#include "output/outputs.h"
#include "port/ignore_comments.h"
#include "report/fault_rules.h"
#include "runtime/simulator/abi.h"
#include "sources/source_files.h"
#include "support/error.h"
#include "support/files/folders.h"
#include "support/files/paths.h"
#include "support/files/whole_file.h"

#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

namespace cu2hip {
namespace {

bool isFault(llvm::StringRef rule) {
  return llvm::is_contained(llvm::map_range(faultRules(), std::mem_fn(&Rule::id)), rule);
}

/// The lines after a message's first become the advice. One with no place gets the last line that
/// it names, or else its folder.
std::optional<Finding> parseFault(llvm::StringRef folder, llvm::StringRef message) {
  static const llvm::Regex heading(R"(^(.*): (error|warning|note): (.*) \[([a-z-]+)\]$)");
  static const llvm::Regex place(R"(^([^:]+):([0-9]+)(:([0-9]+))?$)");
  auto [first, rest] = message.rtrim().split('\n');
  llvm::SmallVector<llvm::StringRef> parts;
  if (!heading.match(first, &parts))
    return std::nullopt;
  Finding finding{.file = folder.str(),
                  .severity = severityNamed(parts[2]).value_or(Severity::Error),
                  .rule = parts[4].str(),
                  .message = parts[3].str(),
                  .advice = llvm::join(llvm::split(rest.ltrim(), "\n  "), "; ")};
  if (place.match(parts[1] == "cu2hip" ? rest.rsplit(" at ").second : parts[1], &parts)) {
    finding.file = absolutePath(parts[1], folder);
    finding.column = 1;
    llvm::to_integer(parts[2], finding.line);
    llvm::to_integer(parts[4], finding.column);
  }
  return finding;
}

Report readFaults(llvm::StringRef log) {
  Report report;
  std::set<std::tuple<std::string, unsigned, unsigned, std::string>> seen;
  while (!log.empty()) {
    auto [folder, rest] = log.split('\0');
    llvm::StringRef message;
    std::tie(message, log) = rest.split('\0');
    if (std::optional<Finding> fault = parseFault(folder, message);
        fault && seen.emplace(fault->file, fault->line, fault->column, fault->message).second)
      report.findings.push_back(*fault);
  }
  report.sort();
  return report;
}

} // namespace

std::string describeFaultLevels(const Configuration &configuration,
                                llvm::ArrayRef<std::string> files) {
  std::string text;
  llvm::raw_string_ostream out(text);
  for (const auto &[rule, level] : configuration.levels)
    if (isFault(rule))
      out << rule << ' ' << (level ? severityName(*level) : "off") << " 0 0 \n";
  SourceFiles sources;
  for (const std::string &file : files)
    if (auto source = sources.read(file); source && !llvm::StringRef(file).contains('\n'))
      for (const IgnoreComments::Stretch &stretch : IgnoreComments(file, (*source)->text).stretches)
        if (isFault(stretch.rule))
          out << stretch.rule << " off " << stretch.first << ' ' << stretch.last << ' '
              << absolutePath(file) << '\n';
  return text;
}

CommandResult withFaultReport(const std::string &report, llvm::function_ref<CommandResult()> run) {
  if (report.empty())
    return run();
  llvm::StringRef format = llvm::sys::path::extension(report);
  if (format != ".json" && format != ".sarif")
    return makeError("the name after --report must end in .json or .sarif");
  llvm::Expected<ScratchFolder> scratch = ScratchFolder::create();
  if (!scratch)
    return scratch.takeError();
  llvm::Expected<std::string> log = scratch->write("faults", "");
  if (!log)
    return log.takeError();
  setenv(sim::abi::faultLogVariable, log->c_str(), /*replace=*/1);
  CommandResult status = run();
  if (!status)
    return status;

  FileChange change{FileChange::Type::Write, absolutePath(report)};
  llvm::raw_string_ostream out(change.content);
  printLint(out, readFaults(textOf(*log)), {}, format.drop_front());
  InputFiles none;
  Outputs outputs(none, /*force=*/false);
  outputs.addFile(std::move(change));
  if (llvm::Error error = outputs.write().takeError())
    return error;
  return status;
}

} // namespace cu2hip
