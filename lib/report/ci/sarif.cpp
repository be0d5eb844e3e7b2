#include "report/ci/formats.h"

#include "report/display.h"
#include "report/identity.h"

#include <llvm/Support/JSON.h>

namespace cu2hip {
namespace {

using llvm::json::Array;
using llvm::json::Object;

constexpr llvm::StringLiteral rootId = "SRCROOT";

/// In SARIF's messages, `{0}` is a placeholder and `[text](target)` a link.
std::string messageString(llvm::StringRef text) {
  bool looksLinked = text.contains("](");
  std::string result;
  for (char c : validUtf8(text)) {
    if (c == '{' || c == '}')
      result += c;
    else if (looksLinked && (c == '[' || c == ']'))
      result += '\\';
    result += c;
  }
  return result;
}

Object describe(const Rule &rule) {
  std::string explanation = messageString(rule.explanation.rtrim());
  return Object{
      {"id", rule.id},
      {"shortDescription", Object{{"text", messageString(rule.summary)}}},
      {"fullDescription", Object{{"text", messageString(rule.explanation.split("\n\n").first)}}},
      {"help", Object{{"text", explanation}, {"markdown", explanation}}},
      {"properties", Object{{"tags", Array{"portability"}}}}};
}

Object locationOf(const Finding &finding, llvm::StringRef root) {
  std::string path = displayPath(finding.file, root);
  Object artifact = path.starts_with("/")
                        ? Object{{"uri", "file://" + uriEncoded(path)}}
                        : Object{{"uri", uriEncoded(path)}, {"uriBaseId", rootId}};
  // GitHub shows no result that lacks a line.
  Object region{{"startLine", std::max(finding.line, 1U)}};
  if (std::optional<Columns> columns = columnsOf(finding)) {
    region["startColumn"] = columns->first;
    region["endColumn"] = columns->end;
  }
  return Object{{"physicalLocation",
                 Object{{"artifactLocation", std::move(artifact)}, {"region", std::move(region)}}}};
}

} // namespace

void printSarif(llvm::raw_ostream &out, const Report &report, llvm::StringRef root,
                llvm::ArrayRef<const Rule *> rules, llvm::StringRef toolVersion) {
  Array described;
  std::map<llvm::StringRef, size_t> ruleIndex;
  for (const Rule *rule : rules) {
    if (llvm::none_of(report.findings, [&](const Finding &f) { return f.rule == rule->id; }))
      continue;
    ruleIndex[rule->id] = described.size();
    described.push_back(describe(*rule));
  }

  Array results;
  for (auto [finding, fingerprint] :
       llvm::zip_equal(report.findings, fingerprints(report.findings, root))) {
    Object result{{"ruleId", finding.rule},
                  {"level", severityName(finding.severity)},
                  {"message", Object{{"text", messageString(messageWithAdvice(finding))}}},
                  {"locations", Array{locationOf(finding, root)}},
                  {"partialFingerprints", Object{{"cu2hip/v1", fingerprint}}}};
    if (auto index = ruleIndex.find(finding.rule); index != ruleIndex.end())
      result["ruleIndex"] = index->second;
    results.push_back(std::move(result));
  }

  Object driver{{"name", "cu2hip"}, {"version", toolVersion}, {"rules", std::move(described)}};
  std::string rootUri = "file://" + uriEncoded(root.rtrim('/')) + "/";
  Object run{{"tool", Object{{"driver", std::move(driver)}}},
             {"originalUriBaseIds", Object{{rootId, Object{{"uri", rootUri}}}}},
             {"columnKind", "utf16CodeUnits"},
             {"results", std::move(results)}};
  llvm::json::OStream(out, /*IndentSize=*/2)
      .value(Object{{"$schema", "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/"
                                "schemas/sarif-schema-2.1.0.json"},
                    {"version", "2.1.0"},
                    {"runs", Array{std::move(run)}}});
  out << '\n';
}

} // namespace cu2hip
