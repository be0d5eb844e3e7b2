#include "report/baseline.h"

#include "report/identity.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "support/shallow_json.h"

#include <llvm/Support/FormatVariadic.h>
#include <llvm/Support/Path.h>

#include <array>

namespace cu2hip {

/// Found by argument-dependent lookup, so it cannot be in the unnamed namespace.
// NOLINTNEXTLINE(misc-use-anonymous-namespace)
static bool fromJSON(const llvm::json::Value &value, BaselineEntry &entry, llvm::json::Path path) {
  llvm::json::ObjectMapper object(value, path);
  return object && object.map("file", entry.file) && object.map("rule", entry.rule) &&
         object.mapOptional("subject", entry.subject) && object.mapOptional("code", entry.code) &&
         object.mapOptional("count", entry.count);
}

namespace {

constexpr int currentFormat = 1;
constexpr llvm::StringLiteral formatKey = "cu2hip-baseline";

std::string jsonString(llvm::StringRef text) {
  return llvm::formatv("{0}", llvm::json::Value(validUtf8(text)));
}

/// What an entry and a finding must have in common, besides their rule.
struct Match {
  bool file, subject, code;
};

/// The surest first, so that a looser match never takes another finding's entry.
constexpr Match matches[] = {
    {.file = true, .subject = true, .code = true},
    // The line was edited.
    {.file = true, .subject = true, .code = false},
    // A later release marks another part of the line.
    {.file = true, .subject = false, .code = true},
    // The file was moved.
    {.file = false, .subject = true, .code = true},
};

using Key = std::array<std::string, 4>;

Key keyOf(const BaselineEntry &entry, Match match) {
  return {entry.rule, match.file ? entry.file : "",
          match.subject ? withoutSpaces(entry.subject) : "",
          match.code ? withoutSpaces(entry.code) : ""};
}

} // namespace

llvm::Expected<Baseline> parseBaseline(llvm::StringRef text, llvm::StringRef path) {
  auto refuse = [&](const llvm::Twine &why) {
    return makeError("cannot use '" + path + "' as a baseline: " + why);
  };
  llvm::Expected<llvm::json::Value> json = parseShallowJson(validUtf8(text));
  if (!json) {
    std::string why = llvm::toString(json.takeError());
    return refuse(text.contains("\n<<<<<<< ") ? "it has a merge conflict" : why);
  }
  const llvm::json::Object *top = json->getAsObject();
  std::optional<int64_t> format = top ? top->getInteger(formatKey) : std::nullopt;
  if (!format || *format < 1)
    return refuse("--write-baseline did not write it");
  if (*format > currentFormat)
    return refuse("it has format " + llvm::Twine(*format) + ", which needs a newer cu2hip");

  Baseline baseline;
  llvm::json::Path::Root root("baseline");
  if (!llvm::json::ObjectMapper(*json, root).map("findings", baseline))
    return refuse(llvm::toString(root.getError()));
  for (BaselineEntry &entry : baseline)
    if (!isPseudoFile(entry.file))
      entry.file = validUtf8(absolutePath(entry.file, llvm::sys::path::parent_path(path)));
  return baseline;
}

std::string formatBaseline(Baseline baseline, llvm::StringRef path) {
  std::string folder = validUtf8(llvm::sys::path::parent_path(path));
  std::map<BaselineEntry, unsigned> counts;
  for (BaselineEntry &entry : baseline) {
    if (!isPseudoFile(entry.file))
      entry.file = relativePath(entry.file, folder);
    unsigned count = std::exchange(entry.count, 1);
    counts[entry] += count;
  }

  std::string text;
  llvm::raw_string_ostream out(text);
  out << "{\n  \"" << formatKey << "\": " << currentFormat << ",\n  \"findings\": [";
  llvm::StringRef separator = "\n";
  for (const auto &[entry, count] : counts) {
    out << std::exchange(separator, ",\n") << "    {\"file\": " << jsonString(entry.file)
        << ", \"rule\": " << jsonString(entry.rule)
        << ", \"subject\": " << jsonString(entry.subject)
        << ", \"code\": " << jsonString(entry.code);
    if (count != 1)
      out << ", \"count\": " << count;
    out << '}';
  }
  out << "\n  ]\n}\n";
  return text;
}

Baseline baselineOf(llvm::ArrayRef<Finding> findings) {
  Baseline baseline;
  baseline.reserve(findings.size());
  for (const Finding &finding : findings)
    baseline.push_back({validUtf8(finding.file), finding.rule, subjectOf(finding),
                        llvm::StringRef(storedLine(finding)).trim().str()});
  return baseline;
}

Baseline applyBaseline(Baseline baseline, Report &report,
                       llvm::function_ref<bool(llvm::StringRef file)> exists) {
  Baseline found = baselineOf(report.findings);
  for (Match match : matches) {
    std::map<Key, std::vector<BaselineEntry *>> unused;
    for (BaselineEntry &entry : baseline)
      if (entry.count != 0 && (match.file || !exists(entry.file)))
        unused[keyOf(entry, match)].push_back(&entry);
    for (BaselineEntry &finding : found) {
      auto entries = finding.count == 0 ? unused.end() : unused.find(keyOf(finding, match));
      if (entries == unused.end() || entries->second.empty())
        continue;
      finding.count = 0;
      if (--entries->second.back()->count == 0)
        entries->second.pop_back();
    }
  }
  size_t next = 0;
  report.accept(AcceptedFinding::By::Baseline,
                [&](const Finding &) { return found[next++].count == 0; });
  std::erase_if(baseline, [](const BaselineEntry &entry) { return entry.count == 0; });
  return baseline;
}

} // namespace cu2hip
