#include "report/baseline.h"

#include <gmock/gmock.h>

namespace cu2hip {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// It marks the name before the first parenthesis.
Finding call(const std::string &file, unsigned line, llvm::StringRef code) {
  llvm::StringRef name = code.split('(').first.trim();
  return {.file = "/p/" + file,
          .line = line,
          .column = static_cast<unsigned>(name.data() - code.data() + 1),
          .length = static_cast<unsigned>(name.size()),
          .rule = "unmapped-api",
          .sourceLine = code.str()};
}

/// The lines of the findings that are new. Only a.cu and b.cu exist.
std::vector<unsigned> newLines(llvm::ArrayRef<Finding> before, std::vector<Finding> after) {
  Report report = {std::move(after)};
  std::string text = formatBaseline(baselineOf(before), "/p/base.json");
  applyBaseline(llvm::cantFail(parseBaseline(text, "/p/base.json")), report,
                [](llvm::StringRef file) { return file == "/p/a.cu" || file == "/p/b.cu"; });
  std::vector<unsigned> lines;
  lines.reserve(report.findings.size());
  for (const Finding &finding : report.findings)
    lines.push_back(finding.line);
  return lines;
}

// Projects keep this text, so every later release must read it.
constexpr llvm::StringRef formatOne = R"json({
  "cu2hip-baseline": 1,
  "findings": [
    {"file": "../a.cu", "rule": "unmapped-api", "subject": "f", "code": "f(\"x\");", "count": 2},
    {"file": "b.cu", "rule": "unmapped-api", "subject": "g", "code": "g();"}
  ]
}
)json";

TEST(Baseline, FormatOneIsWrittenAndRead) {
  Report report = {
      {call("ci/b.cu", 1, "g();"), call("a.cu", 5, "  f(\"x\");"), call("a.cu", 9, "\tf(\"x\");")}};
  EXPECT_EQ(formatBaseline(baselineOf(report.findings), "/p/ci/base.json"), formatOne);
  EXPECT_THAT(applyBaseline(llvm::cantFail(parseBaseline(formatOne, "/p/ci/base.json")), report,
                            [](llvm::StringRef) { return true; }),
              IsEmpty());
  EXPECT_THAT(report.findings, IsEmpty());
}

TEST(Baseline, SurvivesFormattingEditsAndOddBytes) {
  EXPECT_THAT(newLines(call("a.cu", 1, "f(a,b);"), {call("a.cu", 7, "   f (a, b);")}), IsEmpty());
  EXPECT_THAT(newLines(call("a.cu", 1, "f(a);"), {call("a.cu", 1, "f(renamed);")}), IsEmpty());
  Finding latin1 = call("caf\xE9.cu", 1, "f(); // \xE9");
  EXPECT_THAT(newLines(latin1, {latin1}), IsEmpty());
}

TEST(Baseline, OneMoreUseIsNewAndItIsTheRightOne) {
  EXPECT_THAT(newLines(call("a.cu", 1, "f(old);"),
                       {call("a.cu", 1, "f(added);"), call("a.cu", 2, "f(old);")}),
              ElementsAre(1));
  EXPECT_THAT(newLines(call("a.cu", 1, "f();"), {call("a.cu", 1, "g();")}), ElementsAre(1));
}

TEST(Baseline, FollowsAFileOnlyIfItIsGone) {
  EXPECT_THAT(newLines(call("old.cu", 1, "f();"), {call("b.cu", 3, "f();")}), IsEmpty());
  EXPECT_THAT(newLines(call("a.cu", 1, "f();"), {call("b.cu", 3, "f();")}), ElementsAre(3));
}

TEST(Baseline, ABrokenOneIsRefusedWithItsCause) {
  auto errorOf = [](const std::string &text) {
    return llvm::toString(parseBaseline(text, "/p/b.json").takeError());
  };
  EXPECT_THAT(errorOf("{\n\n,}"), HasSubstr("line 3: "));
  EXPECT_THAT(errorOf("{\n<<<<<<< HEAD\n}"), HasSubstr("merge conflict"));
  EXPECT_THAT(errorOf("[]"), HasSubstr("--write-baseline did not write it"));
  EXPECT_THAT(errorOf(R"({"cu2hip-baseline": 2})"), HasSubstr("needs a newer cu2hip"));
  EXPECT_THAT(errorOf(R"({"cu2hip-baseline": 1, "findings": [{"file": "a"}]})"),
              HasSubstr("findings[0].rule"));
  EXPECT_THAT(errorOf(std::string(1'000'000, '[')), HasSubstr("nested too deeply"));
}

} // namespace
} // namespace cu2hip
