// cu2hip lint: what translate would report, with no source written.
#include "command.h"
#include "lint_baseline.h"
#include "lint_output.h"
#include "port_options.h"

#include "output/outputs.h"
#include "port/output.h"
#include "port/review.h"
#include "port/shard.h"
#include "report/json.h"
#include "report/merge.h"
#include "sources/changed_lines.h"
#include "support/error.h"
#include "support/paths.h"
#include "support/permissions.h"
#include "support/spelling.h"

namespace cu2hip {
namespace {

struct LintArguments {
  std::vector<std::string> paths;
  std::string format = "text";
  std::string output;
  std::string failOn;
  std::string baseline;
  std::string newBaseline;
  bool noBaseline = false;
  std::string diffBase;
  bool force = false;
  bool merges = false;
  bool forcesExclusion = false;
  std::vector<std::string> targetLists;
  PortOptions port;
};

CommandLine::Handler readChoice(std::string &out, llvm::StringRef what,
                                llvm::ArrayRef<llvm::StringRef> choices) {
  return [&out, what, choices](llvm::StringRef text) -> llvm::Error {
    if (!llvm::is_contained(choices, text))
      return makeError("unknown " + what + " '" + text + "'" + suggest(text, choices));
    out = text.str();
    return llvm::Error::success();
  };
}

llvm::Error checkArguments(const LintArguments &given) {
  bool isShard = given.port.shard.count > 1;
  if (llvm::count(std::array{!given.baseline.empty(), !given.newBaseline.empty(), given.noBaseline},
                  true) > 1)
    return makeError("give only one of --baseline, --write-baseline and --no-baseline");
  if (!given.newBaseline.empty() && (isShard || !given.diffBase.empty()))
    return makeError("a baseline is of all findings; --write-baseline goes with neither --shard "
                     "nor --diff-base, but it does with --merge");
  if (given.merges &&
      (isShard || !given.targetLists.empty() || !given.port.statedSettings.empty() ||
       !given.port.flags.empty() || !given.port.database.empty() || !given.port.ruleFiles.empty()))
    return makeError("--merge reads no source; give the options about sources to each shard");
  if (given.output.ends_with("/"))
    return makeError("'-o " + given.output + "' names a folder, and the report is a file");
  if (fileKind(given.output) != FileKind::Other ||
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

llvm::Expected<Report> readSources(LintArguments &given, Inputs &inputs, InputFiles &read) {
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
  llvm::Expected<Port> port =
      runPortWithProgress(inputs, options, PortPurpose::Copy, /*renameToHip=*/true);
  if (!port)
    return port.takeError();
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

llvm::Expected<std::optional<BaselineFile>> openBaseline(const LintArguments &given) {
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

llvm::Error appendTo(const std::string &stream, llvm::StringRef text) {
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
llvm::Error deliver(const LintArguments &given, const Report &report, const Baseline &gone,
                    llvm::sys::fs::perms limit, Outputs &outputs) {
  bool isPrinted = llvm::is_contained({"", "-", "/dev/stdout"}, given.output);
  bool isStreamed = !isPrinted && isStream(given.output);
  std::string text;
  if (llvm::raw_string_ostream out(text); !isPrinted)
    printLint(out, report, gone, given.format);
  if (!isPrinted && !isStreamed)
    outputs.addFile({.path = given.output, .content = text, .limit = limit});
  if (llvm::Error error = outputs.write().takeError())
    return error;
  printLint(llvm::outs(), report, gone, isPrinted ? given.format : "text");
  return isStreamed ? appendTo(given.output, text) : llvm::Error::success();
}

/// Whether the findings fail the run.
llvm::Expected<bool> lint(LintArguments &given) {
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
  return failOn != "never" &&
         (report->hasErrors() || (failOn == "warning" && report->count(Severity::Warning) != 0));
}

} // namespace

int lintCommand(Arguments arguments) {
  CommandLine commandLine("cu2hip lint [PATH...] [OPTIONS] [-- FLAGS...]",
                          "Reports what will not port to HIP, on standard output. It changes no "
                          "source, and needs neither CUDA nor ROCm. With no PATH, it reads those "
                          "of .cu2hip.yaml.",
                          "cu2hip lint src\n"
                          "cu2hip lint . -p build --format html -o report.html\n"
                          "cu2hip lint . --baseline cu2hip-baseline.json --format github\n"
                          "cu2hip lint . --shard 2/8 --format json -o shard2.json\n"
                          "cu2hip lint --merge shard*.json --format sarif\n");
  LintArguments given;
  commandLine.positionals(given.paths);
  commandLine.option("--format", "FORMAT",
                     "text (the default), json, sarif, github, gitlab, csv or html",
                     readChoice(given.format, "format", lintFormats));
  commandLine.option("-o, --output", "FILE", "Write that format to FILE, and print text",
                     given.output);
  addForceOption(commandLine, given.force);
  commandLine.option("--fail-on", "LEVEL", "What gives status 1: error (default), warning or never",
                     readChoice(given.failOn, "level", failOnLevels));
  commandLine.option("--baseline", "FILE", "Accept the findings that FILE holds", given.baseline);
  commandLine.option("--write-baseline", "FILE", "Write today's findings to FILE, and accept them",
                     given.newBaseline);
  commandLine.flag("--no-baseline", "Do not use the configuration's baseline", given.noBaseline);
  commandLine.option("--diff-base", "REF",
                     "Accept the findings on lines that Git says are unchanged since HEAD left REF",
                     given.diffBase);
  commandLine.option(
      "--shard", "I/N", "Read only part I of N; --merge joins their JSON",
      [&](llvm::StringRef text) { return parseShard(text).moveInto(given.port.shard); });
  commandLine.flag("--merge", "The paths are JSON reports: one, or all the shards of a run",
                   given.merges);
  commandLine.flag("--force-exclude",
                   "Leave out a named path too, if the configuration's paths and excludes do",
                   given.forcesExclusion);
  commandLine.option("--arch", "LIST",
                     "Report only what holds on one of these GPUs; see 'cu2hip targets'",
                     given.targetLists);
  commandLine.flag("--no-cache", "Neither use nor fill the cache", given.port.noCache);
  addPortOptions(commandLine, given.port);
  if (std::optional<int> status = parseArguments(commandLine, arguments))
    return *status;

  llvm::Expected<bool> fails = lint(given);
  if (!fails)
    return fail(fails.takeError());
  return *fails ? InputHasErrors : Done;
}

} // namespace cu2hip
