// What `cmake --install` lays out. scripts/check-packages tries the packages and FetchContent.
#include "fixture.h"

namespace cu2hip::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;

class Installation : public BuildSystemTest {
protected:
  void SetUp() override {
    outputOf("cmake --install \"$BUILD\" --prefix \"$PWD/first\"\nmv first 'moved here'");
  }
};

TEST_F(Installation, BuildsAndRunsTheExampleAfterAMove) {
  REQUIRE_ROCM();
  EXPECT_THAT(outputOf(R"(PATH=${PATH//"$PROGRAMS:"/}
    cmake -S 'moved here/share/doc/cu2hip/examples/cmake-target' -B b -G Ninja \
      -DCMAKE_PREFIX_PATH="$PWD/moved here"
    cmake --build b -v
    ctest --test-dir b --output-on-failure)"),
              ContainsRegex("moved here/bin/cu2hip\"? cc .*100% tests passed"));
  EXPECT_THAT(shell("grep -rF -e \"$BUILD\" -e \"$SOURCE\" 'moved here/lib'").status, 1);
  EXPECT_TRUE(box.exists("moved here/include/cu2hip/warp.h"));
  EXPECT_TRUE(box.exists("moved here/bin/cu2hip-nvcc"));
  EXPECT_TRUE(box.exists("moved here/libexec/cu2hip/hipify/hipify-perl"));
}

TEST_F(Installation, ParsesWithItsOwnCopyOfClangsHeaders) {
  box.write("a.cu", "#include <only_here.h>\n");
  EXPECT_THAT(outputOf("'moved here/bin/cu2hip' lint a.cu"), HasSubstr("missing-header"));
  box.write("moved here/share/cu2hip/clang/include/only_here.h", "");
  EXPECT_THAT(outputOf("'moved here/bin/cu2hip' lint a.cu"), HasSubstr("no findings"));
  EXPECT_TRUE(box.exists("moved here/share/cu2hip/clang/include/stddef.h"));
}

TEST_F(Installation, DescribesAndCompletesEachCommand) {
  std::string page = box.read("moved here/share/man/man1/cu2hip.1");
  EXPECT_THAT(page, HasSubstr(".SS translate\n"));
  EXPECT_THAT(page, HasSubstr(R"(\fB\-o, \-\-output\fR \fIOUT\fR)"));
  EXPECT_THAT(page, HasSubstr("that mirrors the input; for one file, it may be a file\n"));

  auto completed = [&](const std::string &words) {
    return outputOf(". 'moved here/share/bash-completion/completions/cu2hip'\nCOMP_WORDS=(cu2hip " +
                    words +
                    "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1))\n"
                    "_cu2hip || true; echo -n \"${COMPREPLY[*]}\"");
  };
  EXPECT_EQ(completed("tra"), "translate");
  EXPECT_EQ(completed("translate --keep-n"), "--keep-names");
  EXPECT_EQ(completed("run --wave = b"), "both");
  EXPECT_EQ(completed("build --arch gfx90a,gfx94"), "gfx90a,gfx942");
  EXPECT_EQ(completed("build a.cu -- --a"), "");
  EXPECT_EQ(completed("build ''"), "");
}

TEST_F(BuildSystemTest, VersionNamesLlvmAndTheTables) {
  EXPECT_THAT(outputOf("cu2hip --version"),
              testing::MatchesRegex("cu2hip [0-9.]+\nLLVM 22[0-9.]+\nmapping tables [0-9a-f]{12} "
                                    "\\([0-9]+ tables, format 1\\)\n"));
}

} // namespace
} // namespace cu2hip::test
