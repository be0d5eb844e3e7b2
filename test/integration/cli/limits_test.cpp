// A file past a limit is refused by name, within a cap on memory and time, and costs only itself.

#include "project_fixture.h"

namespace cu2hip::test {
namespace {

using testing::HasSubstr;

std::string repeated(const std::string &text, size_t times) {
  std::string result;
  while (times-- > 0)
    result += text;
  return result;
}

class Limits : public ProjectTest {
protected:
  Limits() { box.write("p/good.cu", cudaCall); }

  ProcessResult capped(const std::string &arguments) const {
    return shell("ulimit -v 2000000 -t 60; cu2hip " + arguments + " -j1");
  }

  void expectRefused(const std::string &text, const std::string &message) const {
    box.write("p/bad.cu", text);
    EXPECT_THAT(capped("translate p -o out"), exits(1, message + " [over-limit]"));
    EXPECT_EQ(box.read("out/bad.cu"), text);
    EXPECT_THAT(box.read("out/good.hip"), HasSubstr(hipCall));
  }
};

TEST_F(Limits, AHugeHeaderIsNotRead) {
  box.write("p/a.cu", "#include \"huge.h\"\n");
  ASSERT_EQ(shell("truncate -s 20G p/huge.h").status, 0);
  for (const char *path : {"p", "p/a.cu"}) {
    ProcessResult result = capped(std::string("lint ") + path);
    EXPECT_EQ(result.status, 1) << result;
    EXPECT_THAT(result.out,
                HasSubstr("huge.h: error: not translated, as it is larger than 32 MiB"));
  }
  EXPECT_THAT(capped("translate p/huge.h"), exits(2, "'p/huge.h' is larger than 32 MiB"));
}

TEST_F(Limits, DeepBrackets) {
  expectRefused("\nint x = " + repeated("(", 1'000'000),
                "bad.cu:2:1: error: not translated, as it nests brackets more than 1000 deep");
}

TEST_F(Limits, DeepConditions) {
  expectRefused(repeated("#if 1\n", 100'000),
                "bad.cu:1001:1: error: not translated, as it nests #if more than 1000 deep");
}

TEST_F(Limits, NestingAtTheLimitsIsTranslated) {
  box.write("p/deep.cu", repeated("#if 1\n", 1000) + "void f() " + repeated("{", 999) +
                             "cudaFree(0);" + repeated("}", 999) + repeated("\n#endif", 1000));
  EXPECT_THAT(capped("translate p -o out"), exits(0));
  EXPECT_THAT(box.read("out/deep.hip"), HasSubstr("hipFree(0)"));
}

TEST_F(Limits, BracketsInArmsCommentsAndStringsDoNotAddUp) {
  box.write("p/wide.cu", repeated("#if A\nnamespace a {\n#else\nnamespace b { // {\n#endif\n"
                                  "extern char c[sizeof \"((\"]; }\n",
                                  1100));
  EXPECT_THAT(capped("translate p -o out"), exits(0));
}

TEST_F(Limits, DeepIncludes) {
  box.write("p/a.cu", "#include \"0.h\"\n");
  for (int level = 0; level < 300; ++level)
    box.write("p/" + std::to_string(level) + ".h",
              "#include \"" + std::to_string(level + 1) + ".h\"\n");
  box.write("p/300.h", cudaCall);
  box.write("p/self.cu", repeated("#include \"self.cu\"\n", 2));
  ProcessResult result = capped("translate p -o out");
  std::string message = ": error: the parser stopped here, as includes are nested more than 200";
  EXPECT_THAT(result, exits(1, ".h:1:10" + message));
  EXPECT_THAT(result.err, HasSubstr("self.cu:1:10" + message));
  EXPECT_THAT(box.read("out/300.h"), HasSubstr(hipCall));
}

} // namespace
} // namespace cu2hip::test
