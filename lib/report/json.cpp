#include "report/json.h"

#include "report/display.h"
#include "report/identity.h"
#include "support/error.h"
#include "support/files/paths.h"
#include "support/shallow_json.h"

namespace cu2hip {
namespace {

using llvm::json::ObjectMapper;
using llvm::json::Path;
using llvm::json::Value;

/// In the order of the enumerators.
constexpr llvm::StringRef scopeNames[] = {"all", "wave64", "shared-memory-64k"};
constexpr llvm::StringRef acceptanceNames[] = {"comment", "baseline", "unchanged-line"};

class Writer {
public:
  Writer(llvm::raw_ostream &out, llvm::StringRef folder)
      : json(out, /*IndentSize=*/2), folder(folder) {}

  void write(const Report &report, llvm::ArrayRef<BaselineEntry> gone) {
    json.object([&] {
      json.attribute("version", jsonReportVersion);
      json.attributeObject("summary", [&] { writeSummary(report); });
      writeList("findings", report.findings);
      writeList("accepted", report.accepted);
      writeList("goneFromBaseline", gone);
      json.attribute("rocmVersion", report.rocmVersion);
      json.attribute("targets", report.targets);
      json.attribute("compiledFor", report.compiledFor);
      json.attribute("filesCompiled", report.filesCompiled);
      if (report.shard.count > 1)
        json.attribute("shard", llvm::json::Object{{"index", report.shard.index},
                                                   {"count", report.shard.count},
                                                   {"run", report.shard.run}});
      writeList("sources", report.sources);
    });
  }

private:
  std::string shown(llvm::StringRef path) const { return validUtf8(displayPath(path, folder)); }

  void writeList(llvm::StringRef name, const auto &items) {
    json.attributeArray(name, [&] {
      for (const auto &item : items)
        json.object([&] { writeMembers(item); });
    });
  }

  void writeSummary(const Report &report) {
    json.attribute("files", report.files);
    json.attribute("filesChanged", report.filesChanged);
    json.attribute("namesMapped", report.namesMapped);
    json.attribute("errors", report.count(Severity::Error));
    json.attribute("warnings", report.count(Severity::Warning));
    json.attribute("notes", report.count(Severity::Note));
    writeList("rules", countByRule(report));
  }

  void writeMembers(const RuleCount &one) {
    json.attribute("rule", one.rule);
    json.attribute("severity", severityName(one.severity));
    json.attribute("count", one.count);
  }

  void writeMembers(const Finding &finding) {
    json.attribute("file", shown(finding.file));
    json.attribute("line", finding.line);
    json.attribute("column", finding.column);
    json.attribute("length", finding.length);
    json.attribute("severity", severityName(finding.severity));
    json.attribute("rule", finding.rule);
    json.attribute("message", validUtf8(finding.message));
    json.attribute("advice", validUtf8(finding.advice));
    json.attribute("sourceLine", storedLine(finding));
    json.attribute("subject", subjectOf(finding));
    json.attribute("library", validUtf8(finding.library));
    json.attribute("scope", scopeNames[static_cast<size_t>(finding.scope)]);
    json.attribute("isCompiled", finding.isSurelyCompiled);
  }

  void writeMembers(const AcceptedFinding &accepted) {
    writeMembers(accepted.finding);
    json.attribute("by", acceptanceNames[static_cast<size_t>(accepted.by)]);
  }

  void writeMembers(const BaselineEntry &entry) {
    json.attribute("file", shown(entry.file));
    json.attribute("rule", entry.rule);
    json.attribute("subject", entry.subject);
    json.attribute("count", entry.count);
  }

  void writeMembers(const SourceSummary &source) {
    json.attribute("file", shown(source.path));
    json.attribute("changed", source.changed);
    json.attributeObject("names", [&] {
      for (const auto &[library, count] : source.names)
        json.attribute(validUtf8(library), count);
    });
    json.attributeArray("includes", [&] {
      for (const std::string &header : source.includes)
        json.value(shown(header));
    });
  }

  llvm::json::OStream json;
  llvm::StringRef folder;
};

class Reader {
public:
  explicit Reader(llvm::StringRef folder) : folder(folder) {}

  bool read(const Value &value, Report &report, Path path) const {
    ObjectMapper object(value, path);
    const Value *shard = value.getAsObject()->get("shard");
    return readList(value, "findings", report.findings, path) &&
           readList(value, "accepted", report.accepted, path) &&
           readList(value, "sources", report.sources, path) &&
           object.map("rocmVersion", report.rocmVersion) && object.map("targets", report.targets) &&
           object.mapOptional("compiledFor", report.compiledFor) &&
           object.mapOptional("filesCompiled", report.filesCompiled) &&
           (!shard || readShard(*shard, report.shard, path.field("shard")));
  }

private:
  template <typename Item>
  bool readList(const Value &object, llvm::StringRef name, std::vector<Item> &items,
                Path parent) const {
    Path path = parent.field(name);
    const llvm::json::Array *array = object.getAsObject()->getArray(name);
    if (!array)
      path.report("expected array");
    return array && llvm::all_of(*array, [&](const Value &value) {
             Path position = path.index(items.size());
             return read(value, items.emplace_back(), position);
           });
  }

  template <typename Enum>
  static bool readName(const Value &value, llvm::StringLiteral member,
                       llvm::ArrayRef<llvm::StringRef> names, Enum &out, Path path) {
    const auto *found = llvm::find(names, value.getAsObject()->getString(member).value_or(""));
    if (found == names.end())
      path.field(member).report("unknown value");
    else
      out = static_cast<Enum>(found - names.begin());
    return found != names.end();
  }

  static bool readShard(const Value &value, Shard &shard, Path path) {
    ObjectMapper object(value, path);
    return object && object.map("index", shard.index) && object.map("count", shard.count) &&
           object.map("run", shard.run);
  }

  std::string located(llvm::StringRef file) const {
    return isPseudoFile(file) ? file.str() : absolutePath(file, folder);
  }

  bool read(const Value &value, Finding &finding, Path path) const {
    ObjectMapper object(value, path);
    if (!object || !object.map("file", finding.file))
      return false;
    finding.file = located(finding.file);
    return object.map("line", finding.line) && object.map("column", finding.column) &&
           object.map("length", finding.length) && object.map("rule", finding.rule) &&
           object.map("message", finding.message) && object.map("advice", finding.advice) &&
           object.map("sourceLine", finding.sourceLine) && object.map("library", finding.library) &&
           object.map("isCompiled", finding.isSurelyCompiled) &&
           readName(value, "severity", {"note", "warning", "error"}, finding.severity, path) &&
           readName(value, "scope", scopeNames, finding.scope, path);
  }

  bool read(const Value &value, AcceptedFinding &accepted, Path path) const {
    return read(value, accepted.finding, path) &&
           readName(value, "by", acceptanceNames, accepted.by, path);
  }

  bool read(const Value &value, SourceSummary &source, Path path) const {
    ObjectMapper object(value, path);
    std::vector<std::string> includes;
    if (!object || !object.map("file", source.path) || !object.map("changed", source.changed) ||
        !object.map("names", source.names) || !object.map("includes", includes))
      return false;
    source.path = located(source.path);
    for (const std::string &header : includes)
      source.includes.insert(located(header));
    return true;
  }

  llvm::StringRef folder;
};

} // namespace

void printJson(llvm::raw_ostream &out, const Report &report, llvm::StringRef workingFolder,
               llvm::ArrayRef<BaselineEntry> gone) {
  Writer(out, workingFolder).write(report, gone);
  out << '\n';
}

llvm::Expected<Report> parseJsonReport(llvm::StringRef text, llvm::StringRef workingFolder) {
  llvm::Expected<Value> json = parseShallowJson(text);
  if (!json)
    return json.takeError();
  const llvm::json::Object *top = json->getAsObject();
  std::optional<int64_t> version = top ? top->getInteger("version") : std::nullopt;
  if (version > jsonReportVersion)
    return makeError("it has version " + llvm::Twine(*version) + ", which needs a newer cu2hip");
  if (!version || !top->get("sources"))
    return makeError("this release's 'lint --format json' did not write it");
  Report report;
  Path::Root root("report");
  if (!Reader(workingFolder).read(*json, report, root))
    return root.getError();
  return report;
}

} // namespace cu2hip
