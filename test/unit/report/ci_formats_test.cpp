#include "report/ci/formats.h"
#include "report/identity.h"
#include "report/text.h"

#include <gmock/gmock.h>
#include <llvm/Support/JSON.h>

namespace cu2hip {
namespace {

using testing::HasSubstr;

/// Its name and text would be markup in one format or another. An emoji is two UTF-16 units.
Finding awkward() {
  return {.file = "/p/=a,b:\n\"c\"%.cu",
          .line = 4,
          .column = 10,
          .length = 3,
          .severity = Severity::Warning,
          .rule = "differs",
          .message = "{0} is 100% [x](y)",
          .advice = "One.\n::error::Two.",
          .sourceLine = "/*\xF0\x9F\x99\x82*/ foo();"};
}

template <typename Print> std::string printed(Print print, std::vector<Finding> findings) {
  std::string text;
  llvm::raw_string_ostream out(text);
  print(out, Report{std::move(findings)}, "/p");
  return text;
}

bool isSameJson(const llvm::json::Value &value, llvm::StringRef expected) {
  return value == llvm::cantFail(llvm::json::parse(expected));
}

TEST(GitHub, AFindingIsOneCommandAndErrorsComeFirst) {
  Finding wholeFile = {.file = "/p/z.cu", .rule = "skipped", .message = "m"};
  EXPECT_EQ(printed(printGitHubCommands, {awkward(), wholeFile}),
            "::error file=z.cu,title=cu2hip skipped::m\n"
            "::warning file==a%2Cb%3A%0A\"c\"%25.cu,line=4,col=8,endColumn=11,title=cu2hip differs"
            "::{0} is 100%25 [x](y)%0AOne.%0A::error::Two.\n");
}

TEST(GitHub, NoLineOfTheTextFormIsACommand) {
  std::string text;
  llvm::raw_string_ostream out(text);
  printFinding(out, {.file = "/p/::error::x", .rule = "r", .message = "m"}, {"/p"});
  EXPECT_EQ(text, "./::error::x: error: m [r]\n");
}

TEST(Csv, NoCellIsAFormula) {
  EXPECT_THAT(printed(printCsv, {awkward()}),
              HasSubstr("\r\n\"'=a,b:\n\"\"c\"\"%.cu\",4,10,warning,\"differs\",\"\",\"foo\","));
}

TEST(CodeQuality, HasWhatGitLabRequires) {
  std::string text = printed(printCodeQuality, {{.file = "/p/a.cu", .rule = "r", .message = "m"}});
  llvm::json::Value issue = llvm::cantFail(llvm::json::parse(text)).getAsArray()->front();
  EXPECT_TRUE(issue.getAsObject()->erase("fingerprint"));
  EXPECT_TRUE(isSameJson(issue, R"({"description": "m", "check_name": "r", "severity": "critical",
                                    "location": {"path": "a.cu", "lines": {"begin": 1}}})"))
      << text;
}

TEST(Fingerprints, AreUniqueAndDoNotDependOnLinesOrTheCheckout) {
  Finding moved = awkward();
  moved.line = 90;
  moved.file = "/elsewhere" + moved.file;
  std::vector<std::string> twice = fingerprints({awkward(), awkward()}, "/p");
  EXPECT_NE(twice[0], twice[1]);
  EXPECT_EQ(fingerprints(moved, "/elsewhere/p")[0], twice[0]);
}

TEST(Sarif, NamesAndMessagesStayText) {
  Rule other = {"other", "", ""};
  Rule differs = {"differs", "Summary", "First.\n\nSecond."};
  std::string text = printed(
      [&](llvm::raw_ostream &out, const Report &report, llvm::StringRef root) {
        printSarif(out, report, root, {&other, &differs}, "1.0");
      },
      {awkward()});
  llvm::json::Value run =
      llvm::cantFail(llvm::json::parse(text)).getAsObject()->getArray("runs")->front();
  EXPECT_TRUE(
      run.getAsObject()->getArray("results")->front().getAsObject()->erase("partialFingerprints"));
  EXPECT_TRUE(isSameJson(run, R"json({
    "tool": {"driver": {"name": "cu2hip", "version": "1.0", "rules": [{
      "id": "differs", "shortDescription": {"text": "Summary"},
      "fullDescription": {"text": "First."},
      "help": {"text": "First.\n\nSecond.", "markdown": "First.\n\nSecond."},
      "properties": {"tags": ["portability"]}}]}},
    "originalUriBaseIds": {"SRCROOT": {"uri": "file:///p/"}},
    "columnKind": "utf16CodeUnits",
    "results": [{
      "ruleId": "differs", "ruleIndex": 0, "level": "warning",
      "message": {"text": "{{0}} is 100% \\[x\\](y). One.\n::error::Two."},
      "locations": [{"physicalLocation": {
        "artifactLocation": {"uri": "%3Da%2Cb%3A%0A%22c%22%25.cu", "uriBaseId": "SRCROOT"},
        "region": {"startLine": 4, "startColumn": 8, "endColumn": 11}}}]}]})json"))
      << text;
}

} // namespace
} // namespace cu2hip
