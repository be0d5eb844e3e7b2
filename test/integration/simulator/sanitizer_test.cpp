// The faults after which a simulated program goes on.
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::test {
namespace {

using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Sanitizer : public testing::TestWithParam<std::string> {
protected:
  void SetUp() override {
    REQUIRE_ROCM();
    box.write("sanitizer.cu", source);
  }

  ProcessResult cu2hip(const std::vector<std::string> &arguments) const {
    return runCu2hip(arguments, {.folder = box.path("")});
  }

  /// The lines whose comment has the word `name`.
  std::vector<std::string> placesOf(const std::string &name) const {
    std::vector<std::string> places;
    llvm::SmallVector<llvm::StringRef> lines;
    llvm::StringRef(source).split(lines, '\n');
    for (auto [index, line] : llvm::enumerate(lines))
      if (llvm::is_contained(llvm::split(line.split("// ").second, ' '), name) &&
          !line.starts_with("//"))
        places.push_back("sanitizer.cu:" + std::to_string(index + 1) + "[:,\n]");
    return places;
  }

  void expectSilence(const std::string &name) const {
    ProcessResult cured = runProgram({box.path("program"), name});
    EXPECT_EQ(cured.status, 0) << name << cured;
    EXPECT_EQ(cured.err, "") << name;
  }

  void expectFault(const std::string &name, const std::string &id, int status = 1) const {
    expectSilence(name);
    ProcessResult result = runProgram({box.path("program"), name, "bad"});
    EXPECT_EQ(result.status, status) << name << result;
    EXPECT_EQ(result.out, "ended\n") << name;
    EXPECT_THAT(result.err, HasSubstr("[" + id + "]\n")) << name;
    EXPECT_THAT(placesOf(name), Not(testing::IsEmpty())) << name;
    for (const std::string &place : placesOf(name))
      EXPECT_THAT(result.err, ContainsRegex(place)) << name;
  }

  Sandbox box;
  std::string source = readFile(sourcePath("test/integration/simulator/inputs/sanitizer.cu"));
};

TEST_P(Sanitizer, NamesEachFaultsLinesAndIsSilentOnItsCure) {
  ProcessResult built =
      cu2hip({"build", "--simulate", "--wave", GetParam(), "sanitizer.cu", "-o", "program"});
  ASSERT_EQ(built.status, 0) << built;
  expectSilence("harmless");
  for (const char *name : {"warps", "volatile-tail", "lanes", "reuse", "blocks", "fence"})
    expectFault(name, "data-race");
  for (const char *name : {"result", "copy", "branch", "address", "shared"})
    expectFault(name, "uninitialised");
  for (const char *name : {"streams", "upload", "host-read", "host-write", "time"})
    expectFault(name, "stream-race");
  expectFault("misaligned", "misaligned");
  expectFault("device-pointer", "device-pointer");
  expectFault("mask", "bad-mask");
  expectFault("barriers", "divergent-barrier");
  expectFault("leak", "leak", 0);
  EXPECT_EQ(runProgram({"env", "CU2HIP_DEVICES=2", box.path("program"), "peer"}).status, 0);
  EXPECT_THAT(runProgram({"env", "CU2HIP_DEVICES=2", box.path("program"), "peer", "bad"}).err,
              HasSubstr("[peer-access]"));
}

INSTANTIATE_TEST_SUITE_P(Wave, Sanitizer, testing::Values("32", "64"));

TEST_F(Sanitizer, ALevelDecidesTheStatusAndAReportHoldsEachPlaceOnce) {
  box.write(".cu2hip.yaml", "format: 1\nlevels: {data-race: warning}\n");
  ProcessResult result = cu2hip({"run", "--wave", "both", "--report", "faults.sarif",
                                 "sanitizer.cu", "--args", "warps", "bad"});
  EXPECT_EQ(result.status, 0) << result;
  EXPECT_THAT(result.err, HasSubstr(": warning: a write of shared memory races"));
  std::string report = box.read("faults.sarif");
  EXPECT_EQ(llvm::StringRef(report).count(R"("ruleId": "data-race")"), 1) << report;
  EXPECT_THAT(report, AllOf(HasSubstr(R"("uri": "sanitizer.cu")"), HasSubstr(R"("startLine": 9)")));
  EXPECT_THAT(cu2hip({"explain", "data-race"}).out, HasSubstr("__syncthreads()"));
}

TEST_F(Sanitizer, ChecksCanBeChosen) {
  ProcessResult result =
      cu2hip({"run", "--checks", "uninitialised", "sanitizer.cu", "--args", "blocks", "bad"});
  EXPECT_EQ(result.status, 0) << result;
  EXPECT_THAT(cu2hip({"run", "--checks", "race", "sanitizer.cu"}).err,
              HasSubstr("unknown check 'race'; the checks are all, bounds,"));
}

} // namespace
} // namespace cu2hip::test
