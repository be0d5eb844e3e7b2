#include "jit/sources.h"

#include "report/identity.h"
#include "support/files/paths.h"
#include "support/hash.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>
#include <llvm/Support/Regex.h>

namespace cu2hip::jit {
namespace {

using llvm::StringRef;

std::string nameOf(StringRef path, const Unit &unit) {
  if (auto name = unit.names.find(absolutePath(path)); name != unit.names.end())
    return name->second;
  if (!unit.copies.empty())
    path.consume_front(unit.copies);
  return path.str();
}

std::string logLine(StringRef path, const llvm::Twine &line, const llvm::Twine &text,
                    const Unit &unit) {
  return (nameOf(path, unit) + "(" + line + "): " + text + "\n").str();
}

/// Programs such as jitify look for these words, and then supply the header.
std::string missingHeader(StringRef name) {
  return ("catastrophic error: cannot open source file \"" + name + "\"").str();
}

std::string logOf(const Finding &finding, const Unit &unit) {
  std::string text = finding.rule == "missing-header"
                         ? missingHeader(StringRef(subjectOf(finding)).trim("<>\""))
                         : (finding.severity == Severity::Error ? "error: " : "warning: ") +
                               finding.message + " [" + finding.rule + "]";
  for (const std::string &more : {storedLine(finding), finding.advice})
    text += more.empty() ? "" : "\n  " + StringRef(more).trim().str();
  return logLine(finding.file, llvm::Twine(finding.line), text, unit);
}

} // namespace

std::string placeFor(StringRef folder, StringRef name) {
  constexpr size_t longestName = 200;
  auto isPlain = [](StringRef part) { return !part.empty() && part != "." && part != ".."; };
  bool staysWithin = name.size() <= longestName && llvm::all_of(llvm::split(name, '/'), isPlain);
  return joinPath(folder, staysWithin ? name.str() : hashOf(name.str()));
}

std::string logOf(const Compiled &compiled, const Unit &unit) {
  std::string log;
  bool isQuiet = llvm::is_contained(unit.call.flags.compiler, "-w");
  // The compiler has the last word on every other error.
  for (const Finding &finding : compiled.findings)
    if (finding.stopsBuild() ||
        (finding.severity == Severity::Warning && finding.isSurelyCompiled &&
         finding.rule != "missing-header" && !isQuiet))
      log += logOf(finding, unit);
  llvm::Regex message("^(/.*):([0-9]+):[0-9]+: (.*)$");
  llvm::Regex missing("^fatal error: '(.*)' file not found");
  for (StringRef line : llvm::split(compiled.result.diagnostics, '\n')) {
    llvm::SmallVector<StringRef> parts;
    llvm::SmallVector<StringRef> header;
    if (message.match(line, &parts))
      log += logLine(parts[1], parts[2],
                     missing.match(parts[3], &header) ? missingHeader(header[1]) : parts[3].str(),
                     unit);
    else if (!line.empty() && !line.starts_with("In file included from"))
      log += line.str() + "\n";
  }
  return log;
}

std::vector<std::string> filesOnDisk(const Compiled &compiled, const ScratchFolder &scratch) {
  std::vector<std::string> files = compiled.files;
  std::erase_if(files, [&](const std::string &file) { return isWithin(file, scratch.root()); });
  return files;
}

} // namespace cu2hip::jit
