#include "lint/baseline_file.h"

#include "report/display.h"
#include "report/identity.h"
#include "sources/source_files.h"
#include "support/error.h"
#include "support/files/paths.h"

namespace cu2hip {
namespace {

/// The files of which a run knows every finding.
class Coverage {
public:
  Coverage(const Report &report, const Inputs &inputs) : inputs(inputs) {
    for (const SourceSummary &source : report.sources)
      read.insert(validUtf8(source.path));
    for (const Finding &finding : report.findings)
      reported.insert({validUtf8(finding.file), finding.rule});
  }

  bool exists(llvm::StringRef file) const {
    return read.contains(file.str()) || llvm::sys::fs::exists(file);
  }

  bool covers(const BaselineEntry &entry) const {
    return read.contains(entry.file) || reported.contains({entry.file, entry.rule}) ||
           inputs.contains(entry.file) || !exists(entry.file);
  }

private:
  const Inputs &inputs;
  std::set<std::string> read;
  std::set<std::pair<std::string, std::string>> reported;
};

} // namespace

llvm::Expected<BaselineFile> BaselineFile::open(llvm::StringRef path, bool isToBeWritten) {
  BaselineFile file;
  file.path = resolvedPath(path);
  if (!llvm::sys::fs::exists(file.path)) {
    if (isToBeWritten)
      return file;
    return makeError("there is no baseline '" + path + "'; --write-baseline makes it");
  }
  llvm::Expected<std::string> text = readTextFile(file.path);
  if (!text)
    return text.takeError();
  if (llvm::StringRef(*text).trim().empty())
    return file;
  if (llvm::Error error = parseBaseline(*text, file.path).moveInto(file.entries))
    return makeError(llvm::toString(std::move(error)) +
                     (isToBeWritten ? "; delete it to write a new one" : ""));
  return file;
}

FileChange BaselineFile::update(const Report &report, const Inputs &inputs) {
  Coverage coverage(report, inputs);
  std::erase_if(entries, [&](const BaselineEntry &entry) { return coverage.covers(entry); });
  llvm::append_range(entries, baselineOf(report.findings));
  return {FileChange::Type::Write, path, formatBaseline(entries, path)};
}

Baseline BaselineFile::apply(Report &report, const Inputs &inputs) const {
  Coverage coverage(report, inputs);
  Baseline unused =
      applyBaseline(entries, report, [&](llvm::StringRef file) { return coverage.exists(file); });
  // What one shard does not find in a header, another may.
  std::erase_if(unused, [&](const BaselineEntry &entry) {
    return report.shard.count > 1 || !coverage.covers(entry);
  });
  return unused;
}

void printGone(llvm::raw_ostream &out, const Baseline &gone, llvm::StringRef workingFolder) {
  if (gone.empty())
    return;
  out << "These entries of the baseline are no longer found; --write-baseline drops them:\n";
  for (const BaselineEntry &entry : gone) {
    out << "  gone: " << printable(displayPath(entry.file, workingFolder)) << ": ";
    if (!entry.subject.empty())
      out << printable(entry.subject) << ' ';
    out << '[' << printable(entry.rule) << ']';
    if (entry.count != 1)
      out << ", " << entry.count << " times";
    out << '\n';
  }
}

} // namespace cu2hip
