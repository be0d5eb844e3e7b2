#include "report/display.h"
#include "report/json.h"
#include "report/progress.h"
#include "report/text.h"

#include <gmock/gmock.h>
#include <llvm/Support/JSON.h>

namespace cu2hip {
namespace {

using testing::HasSubstr;

Finding sample() {
  return {"/project/src/a.cu",
          12,
          3,
          7,
          Severity::Error,
          "no-equal",
          "'cudaFoo' has no equal",
          "call bar",
          "  cudaFoo();"};
}

std::string asText(const Finding &finding, bool colour = false) {
  std::string text;
  llvm::raw_string_ostream out(text);
  printFinding(out, finding, {"/project", colour});
  return text;
}

TEST(Text, LooksLikeACompilers) {
  EXPECT_EQ(asText(sample()), "src/a.cu:12:3: error: 'cudaFoo' has no equal [no-equal]\n"
                              "   12 |   cudaFoo();\n"
                              "      |   ^~~~~~~\n"
                              "      = call bar\n");
  EXPECT_THAT(asText(sample(), true), HasSubstr("\033[1;31merror:\033[0m"));
}

TEST(Text, AFindingAboutAWholeFileHasNoPosition) {
  EXPECT_EQ(
      asText({.file = "/projects/a", .severity = Severity::Note, .rule = "r", .message = "m"}),
      "/projects/a: note: m [r]\n");
}

TEST(Text, NothingInTheSourceSteersTheTerminal) {
  EXPECT_EQ(printable("a\033[2J\xE9\n\xE2\x80\xAE\xE2\x80\xAC\xC3\xA9"),
            "a<U+001B>[2J<E9><U+000A><U+202E><U+202C>\xC3\xA9");
}

TEST(Text, TheCaretCountsColumnsAndNotBytes) {
  Excerpt shown = excerpt("\t\xE8\xA1\xA8\xE9 name;", 6, 4);
  EXPECT_EQ(shown.text, "    \xE8\xA1\xA8<E9> name;");
  EXPECT_EQ(shown.caret, 11U);
  EXPECT_EQ(shown.width, 4U);
}

TEST(Text, ALongLineIsCutAroundTheCaret) {
  Excerpt shown = excerpt(std::string(5000, 'a') + "NAME" + std::string(5000, 'b'), 5000, 4);
  EXPECT_LT(shown.text.size(), 220U);
  EXPECT_EQ(shown.text.substr(shown.caret, shown.width), "NAME");
  EXPECT_TRUE(shown.text.starts_with("...a") && shown.text.ends_with("b..."));
  EXPECT_EQ(excerpt("ab", 9, 9).caret, 2U);
}

TEST(Summary, ListsTheGravestRuleFirst) {
  Finding warning = {.severity = Severity::Warning, .rule = "differs"};
  std::string text;
  llvm::raw_string_ostream out(text);
  printSummary(out, {{warning, warning, sample()}, 3, 2, 1});
  EXPECT_EQ(text, "3 source files, 2 with changes, 1 name mapped, 1 error, 2 warnings\n"
                  "      1  error    no-equal\n"
                  "      2  warning  differs\n"
                  "'cu2hip explain no-equal' says what a rule means.\n");
}

TEST(Json, IsValidWhateverTheSourceHolds) {
  Finding finding = sample();
  finding.sourceLine = "\"\xE9\033";
  std::string text;
  llvm::raw_string_ostream out(text);
  printJson(out, {{finding}, 3, 2, 1}, "/project");
  EXPECT_TRUE(llvm::cantFail(llvm::json::parse(text)) == llvm::cantFail(llvm::json::parse(R"({
    "version": 1,
    "summary": {"files": 3, "filesChanged": 2, "namesMapped": 1, "errors": 1, "warnings": 0,
                "notes": 0, "rules": [{"rule": "no-equal", "severity": "error", "count": 1}]},
    "findings": [{"file": "src/a.cu", "line": 12, "column": 3, "length": 7, "severity": "error",
                  "rule": "no-equal", "message": "'cudaFoo' has no equal", "advice": "call bar",
                  "sourceLine": "\"\ufffd\u001b", "subject": "\u001b", "library": "",
                  "scope": "all", "isCompiled": true}],
    "accepted": [], "goneFromBaseline": [], "rocmVersion": "", "targets": [], "sources": [],
    "compiledFor": [], "filesCompiled": 0})")))
      << text;
}

struct Terminal : llvm::raw_string_ostream {
  using raw_string_ostream::raw_string_ostream;
  bool is_displayed() const override { return true; }
};

TEST(Progress, IsDrawnOnATerminalOnlyAndThenErased) {
  std::string text;
  llvm::raw_string_ostream file(text);
  Progress(file, "Reading").show(1, 2);
  EXPECT_EQ(text, "");

  Terminal terminal(text);
  Progress(terminal, "Reading").show(1, 2);
  std::string line = "Reading [============            ] 1/2";
  EXPECT_EQ(text, "\r" + line + "\r" + std::string(line.size(), ' ') + "\r");
}

} // namespace
} // namespace cu2hip
