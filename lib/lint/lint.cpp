#include "lint/lint.h"

#include "lint/baseline_file.h"
#include "lint/formats.h"
#include "output/outputs.h"
#include "port/review.h"
#include "port/shard.h"
#include "report/json.h"
#include "report/merge.h"
#include "sources/changed_lines.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "support/files/permissions.h"

namespace cu2hip {
namespace {

llvm::Error checkArguments(const LintOptions &given) {
  bool isShard = given.port.shard.count > 1;
  if (llvm::count(std::array{!given.baseline.empty(), !given.newBaseline.empty(), given.noBaseline},
                  true) > 1)
    return makeError("give only one of --baseline, --write-baseline and --no-baseline");
  if (!given.newBaseline.empty() && (isShard || !given.diffBase.empty()))
    return makeError("a baseline is of all findings; --write-baseline goes with neither --shard "
                     "nor --diff-base, but it does with --merge");
  if (given.merges && (isShard || given.compile || !given.targetLists.empty() ||
                       !given.port.statedSettings.empty() || !given.port.flagWords.empty() ||
                       !given.port.database.empty() || !given.port.ruleFiles.empty()))
    return makeError("--merge reads no source; give the options about sources to each shard");
  if (given.output.ends_with("/"))
    return makeError("'-o " + given.output + "' names a folder, and the report is a file");
  if (languageOf(given.output) != Language::Other ||
      llvm::any_of(given.paths, [&](const std::string &path) {
        return llvm::sys::fs::equivalent(path, given.output);
      }))
    return makeError("'-o " + given.output +
                     "' names a source or an input, which lint never writes");
  return llvm::Error::success();
}

llvm::Expected<Report> mergeFiles(llvm::ArrayRef<std::string> paths) {
  std::vector<Report> reports;
  for (const std::string &path : paths) {
    llvm::Expected<std::string> text = readTextFile(path);
    if (!text)
      return text.takeError();
    if (llvm::Error error =
            parseJsonReport(*text, resolvedPath(".")).moveInto(reports.emplace_back()))
      return makeError("cannot merge '" + path + "': " + llvm::toString(std::move(error)));
  }
  return mergeReports(reports, isAboutUnseenCode);
}

bool isConfiguredOut(llvm::StringRef argument, const Configuration &configuration) {
  std::string path = resolvedPath(argument);
  return configuration.excluded.matches(path) ||
         (!configuration.paths.empty() &&
          llvm::none_of(configuration.paths, [&](llvm::StringRef listed) {
            return isWithin(path, resolvedPath(listed)) || isWithin(resolvedPath(listed), path);
          }));
}

llvm::Expected<Report> readSources(LintOptions &given, Inputs &inputs, InputFiles &read) {
  PortOptions &options = given.port;
  if (llvm::Error error =
          shippedTargets(given.targetLists, options.configuration).moveInto(options.targets))
    return error;
  if (given.forcesExclusion && !given.paths.empty()) {
    std::erase_if(given.paths, [&](const std::string &path) {
      return isConfiguredOut(path, options.configuration);
    });
    if (given.paths.empty())
      return emptyReport(options);
  }
  if (llvm::Error error = findInputs(given.paths, options.configuration).moveInto(inputs))
    return error;
  llvm::Expected<Port> port = runPort(inputs, options, PortPurpose::Copy, /*renameToHip=*/true);
  if (!port)
    return port.takeError();
  if (given.compile)
    if (llvm::Error error = given.compile(*port, options))
      return error;
  read = filesReadFor(*port, options);
  return std::move(port->report);
}

llvm::Error acceptUnchanged(Report &report, llvm::StringRef revision, const Inputs &inputs) {
  std::set<std::string> files;
  for (const Finding &finding : report.findings)
    files.insert(finding.file);
  llvm::Expected<ChangedLines> changed = ChangedLines::since(revision, inputs.base, files);
  if (!changed)
    return makeError("--diff-base: " + llvm::toString(changed.takeError()));
  report.accept(AcceptedFinding::By::UnchangedLine, [&](const Finding &finding) {
    return !changed->contains(finding.file, finding.line);
  });
  return llvm::Error::success();
}

llvm::Expected<std::optional<BaselineFile>> openBaseline(const LintOptions &given) {
  if (!given.newBaseline.empty())
    return BaselineFile::open(given.newBaseline, /*isToBeWritten=*/true);
  llvm::StringRef path =
      given.baseline.empty() ? given.port.configuration.baseline : given.baseline;
  if (path.empty() || given.noBaseline)
    return std::nullopt;
  return BaselineFile::open(path, /*isToBeWritten=*/false);
}

/// A report and a baseline quote the lines of their findings.
llvm::sys::fs::perms privacyOfFindings(const Report &report) {
  std::set<std::string> files;
  for (const Finding &finding : report.findings)
    files.insert(finding.file);
  llvm::sys::fs::perms limit = llvm::sys::fs::all_perms;
  for (const std::string &file : files)
    limit &= privacyOf(file) | llvm::sys::fs::all_write;
  return limit;
}

llvm::Error appendToStream(const std::string &stream, llvm::StringRef text) {
  std::error_code code;
  llvm::raw_fd_ostream file(stream, code, llvm::sys::fs::OF_Append);
  if (!code) {
    file << text;
    file.close();
    code = file.error();
    file.clear_error();
  }
  return code ? makeError("cannot write '" + stream + "': " + code.message())
              : llvm::Error::success();
}

/// Writes the `outputs`, with the report if that goes to a file, and prints the findings.
llvm::Error deliver(const LintOptions &given, const Report &report, const Baseline &gone,
                    llvm::sys::fs::perms limit, Outputs &outputs) {
  bool isPrinted = llvm::is_contained({"", "-", "/dev/stdout"}, given.output);
  bool isStreamed = !isPrinted && isStream(given.output);
  std::string text;
  if (llvm::raw_string_ostream out(text); !isPrinted)
    printLint(out, report, gone, given.format, given.listsRepeats);
  if (!isPrinted && !isStreamed)
    outputs.addFile({.path = given.output, .content = text, .limit = limit});
  if (llvm::Error error = outputs.write().takeError())
    return error;
  printLint(llvm::outs(), report, gone, isPrinted ? given.format : "text", given.listsRepeats);
  return isStreamed ? appendToStream(given.output, text) : llvm::Error::success();
}

} // namespace

CommandResult lint(LintOptions given) {
  if (llvm::Error error = checkArguments(given))
    return error;
  if (llvm::Error error =
          configure(given.port, given.merges ? std::vector<std::string>() : given.paths))
    return error;
  llvm::Expected<std::optional<BaselineFile>> baseline = openBaseline(given);
  if (!baseline)
    return baseline.takeError();

  Inputs inputs;
  InputFiles read = filesNamedBy(given.port);
  llvm::Expected<Report> report =
      given.merges ? mergeFiles(given.paths) : readSources(given, inputs, read);
  if (!report)
    return report.takeError();
  for (const std::string &path : given.paths)
    read.add(path);
  read.add(given.baseline);
  llvm::sys::fs::perms limit = privacyOfFindings(*report);
  Outputs outputs(read, given.force);
  if (!given.newBaseline.empty()) {
    FileChange change = (*baseline)->update(*report, inputs);
    // An empty file passes for a baseline.
    if (read.contains(change.path) &&
        !llvm::sys::fs::equivalent(change.path, given.port.configuration.baseline))
      return makeError("'--write-baseline " + given.newBaseline +
                       "' names an input, which lint never writes");
    change.limit = limit;
    outputs.addEdit(std::move(change));
    read.add(given.newBaseline);
  }
  Baseline gone = *baseline ? (*baseline)->apply(*report, inputs) : Baseline();
  if (!given.diffBase.empty())
    if (llvm::Error error = acceptUnchanged(*report, given.diffBase, inputs))
      return error;
  if (llvm::Error error = deliver(given, *report, gone, limit, outputs))
    return error;

  llvm::StringRef failOn = given.failOn.empty() ? given.port.configuration.failOn : given.failOn;
  bool fails =
      failOn != "never" &&
      (report->hasErrors() || (failOn == "warning" && report->count(Severity::Warning) != 0));
  return fails ? InputHasErrors : Done;
}

} // namespace cu2hip
