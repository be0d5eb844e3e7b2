#include "hipcc/diagnostics.h"

#include "support/files/paths.h"
#include "targets/target_id.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringMap.h>
#include <llvm/Support/Regex.h>

#include <map>

namespace cu2hip {
namespace {

/// An error or warning, with the include stack before it and the notes after it.
struct Diagnostic {
  /// Its own line, without colours. Empty for text that is no diagnostic.
  std::string heading;
  std::string text;
  std::vector<std::string> targets;

  bool isError() const { return llvm::StringRef(heading).contains("error: "); }
};

std::string withoutColours(llvm::StringRef line) {
  std::string plain;
  while (!line.empty()) {
    auto [text, sequence] = line.split("\033[");
    plain += text;
    line = sequence.split('m').second;
  }
  return plain;
}

std::vector<Diagnostic> splitDiagnostics(llvm::StringRef text) {
  static const llvm::Regex heading("(^|: )(fatal error|error|warning|remark): ");
  static const llvm::Regex sourceLine("^ *[0-9]* \\|");
  static const llvm::Regex tally("^[0-9]+ (warning|error).* generated.*\\.$");

  std::vector<Diagnostic> diagnostics;
  std::string includeStack;
  while (!text.empty()) {
    llvm::StringRef line;
    std::tie(line, text) = text.split('\n');
    std::string plain = withoutColours(line);
    if (tally.match(plain)) {
      // It may begin by ending the colour of the line before.
      if (plain != line && !diagnostics.empty())
        diagnostics.back().text += "\033[0m";
      continue;
    }
    if (plain.starts_with("In file included from ")) {
      includeStack += (line + "\n").str();
      continue;
    }
    if (heading.match(plain) && !sourceLine.match(plain))
      diagnostics.push_back({plain});
    else if (diagnostics.empty())
      diagnostics.emplace_back();
    diagnostics.back().text += std::exchange(includeStack, {}) + line.str() + "\n";
  }
  return diagnostics;
}

void addTarget(std::vector<std::string> &targets, const std::string &target) {
  if (!target.empty() && !llvm::is_contained(targets, target))
    targets.push_back(target);
}

/// "all 15 targets", "gfx942, gfx950", "gfx90a and the host".
std::string describeTargets(std::vector<std::string> targets, size_t gpuCount) {
  bool hasHost = llvm::is_contained(targets, "host");
  llvm::erase(targets, "host");
  llvm::sort(targets, isListedBefore);
  std::string text = targets.size() == gpuCount && gpuCount > 2
                         ? "all " + std::to_string(gpuCount) + " targets"
                         : llvm::join(targets, ", ");
  if (hasHost)
    text += text.empty() ? "the host" : " and the host";
  return text;
}

} // namespace

std::vector<CompilerError> errorsIn(llvm::StringRef messages) {
  static const llvm::Regex located("^(.+):([0-9]+):([0-9]+): (fatal error|error|note): ");
  static const llvm::Regex included("^In file included from (.+):([0-9]+):$");
  static const llvm::Regex isSummary("too many errors emitted|command failed with exit code");
  std::vector<CompilerError> errors;
  // Clang leaves out a stack of includes that it has just shown.
  std::vector<CompilerError::Place> includers;
  for (const Diagnostic &diagnostic : splitDiagnostics(messages)) {
    CompilerError error = {llvm::StringRef(diagnostic.heading).split("error: ").second.str()};
    std::string text = withoutColours(diagnostic.text);
    if (text.starts_with("In file included from "))
      includers.clear();
    for (llvm::StringRef line : llvm::split(text, '\n')) {
      llvm::SmallVector<llvm::StringRef> parts;
      bool isIncluder = included.match(line, &parts);
      if (isIncluder ? !error.places.empty()
                     : line.starts_with(" ") || !located.match(line, &parts))
        continue;
      CompilerError::Place place = {parts[1].str()};
      llvm::to_integer(parts[2], place.line);
      if (!isIncluder)
        llvm::to_integer(parts[3], place.column);
      (isIncluder ? includers : error.places).push_back(std::move(place));
    }
    if (!diagnostic.isError() || isSummary.match(error.message))
      continue;
    if (!error.places.empty())
      llvm::append_range(error.places, llvm::reverse(includers));
    errors.push_back(std::move(error));
  }
  return errors;
}

std::string firstErrorIn(llvm::StringRef messages) {
  for (const Diagnostic &diagnostic : splitDiagnostics(messages))
    if (diagnostic.isError())
      return diagnostic.heading;
  return "";
}

std::optional<std::string> refusalIn(llvm::StringRef messages, llvm::StringRef folder) {
  static const llvm::Regex directive("^ *[0-9]* \\| *# *error", llvm::Regex::Newline);
  for (const Diagnostic &diagnostic : splitDiagnostics(messages)) {
    if (!diagnostic.isError())
      continue;
    auto [place, reason] = llvm::StringRef(diagnostic.heading).split("error: ");
    if (!isWithin(place, folder) || !directive.match(withoutColours(diagnostic.text)))
      break;
    return (place + reason).str();
  }
  return std::nullopt;
}

std::string mergeDiagnostics(llvm::ArrayRef<JobMessages> jobs) {
  std::vector<Diagnostic> merged;
  std::map<std::pair<std::string, unsigned>, size_t> positions;
  std::vector<std::string> allTargets;
  for (const JobMessages &job : jobs) {
    addTarget(allTargets, job.target);
    // One line of a template may have the same error in several instantiations.
    llvm::StringMap<unsigned> repeats;
    for (Diagnostic &diagnostic : splitDiagnostics(job.text)) {
      std::string key = diagnostic.heading.empty() ? diagnostic.text : diagnostic.heading;
      auto [position, isNew] = positions.try_emplace({key, repeats[key]++}, merged.size());
      if (isNew)
        merged.push_back(std::move(diagnostic));
      addTarget(merged[position->second].targets, job.target);
    }
  }

  size_t gpuCount = allTargets.size() - llvm::count(allTargets, "host");
  std::string text;
  for (llvm::ArrayRef<Diagnostic> rest = merged; !rest.empty();) {
    llvm::ArrayRef<Diagnostic> run = rest.take_while([&](const Diagnostic &diagnostic) {
      return diagnostic.targets == rest[0].targets && diagnostic.isError() == rest[0].isError();
    });
    rest = rest.drop_front(run.size());
    for (const Diagnostic &diagnostic : run)
      text += diagnostic.text;
    const std::vector<std::string> &targets = run[0].targets;
    bool isError = run[0].isError();
    bool isForAll = targets.size() - llvm::count(targets, "host") == gpuCount;
    if (targets.empty() || gpuCount == 0 || (isForAll && !isError))
      continue;
    std::string noun = isError ? "error" : "warning";
    text += "note: the " +
            (run.size() == 1 ? noun + " above is"
                             : std::to_string(run.size()) + " " + noun + "s above are") +
            " for " + describeTargets(targets, gpuCount) + "\n";
  }
  return text;
}

} // namespace cu2hip
