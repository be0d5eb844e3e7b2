// `cu2hip build` on CUDA: hipcc sees the translation, and the user sees the original.
#include "project_fixture.h"

#include "support/rocm.h"

namespace cu2hip::test {
namespace {

using namespace std::string_literals;
using testing::HasSubstr;

class BuildCuda : public ProjectTest {
protected:
  void SetUp() override { REQUIRE_ROCM(); }
};

TEST_F(BuildCuda, ErrorsAreAtTheOriginalLinesOfTheFileAndItsHeader) {
  // Both gain an include, and the header's is in an arm that is not taken.
  box.write("real/a.cu",
            "#include \"sub/a.cuh\"\n"s + needsSupport + "static_assert(__LINE__ < 0);\n");
  box.write("real/sub/a.cuh",
            "#ifdef NEVER\n#include <cuda.h>\n#include <cuda_runtime.h>\n#endif\n"s + cudaCall +
                "static_assert(__LINE__ < 0);\n");
  auto before = tree("real");
  ProcessResult result =
      shell("ln -s real src; cu2hip build -c src/a.cu --arch gfx90a --rules rules.yaml");
  EXPECT_EQ(result.status, 1) << result;
  EXPECT_THAT(result.err, testing::ContainsRegex("\nsrc/a.cu:3:[0-9]+: error: .*'3 < 0'"));
  EXPECT_THAT(result.err, testing::ContainsRegex("\nsrc/sub/a.cuh:6:[0-9]+: error: .*'6 < 0'"));
  EXPECT_THAT(result.err, testing::Not(HasSubstr("undeclared")));
  EXPECT_EQ(tree("real"), before);
}

TEST_F(BuildCuda, TheProgramNamesTheOriginalFileAndLine) {
  box.write("inc/where.h",
            cudaCall + "inline void where() { printf(\"%s:%d \", __FILE__, __LINE__); }\n"s);
  std::string wide = "\xFF\xFE";
  for (char c : "#include <cstdio>\n#include <where.h>\ncudaError_t status;\n"
                "int main() { where(); printf(\"%s:%d\", __FILE__, __LINE__); }\n"s)
    wide += {c, '\0'};
  box.write("a.cu", wide);
  ASSERT_THAT(cu2hip({"build", "a.cu", "--arch", "gfx90a", "-lcudart", "--", "-Iinc"}), exits(0));
  EXPECT_EQ(runProgram(rocm().launch({box.path("a.out")})).out, "inc/where.h:2 a.cu:4");
}

TEST_F(BuildCuda, AnyFileNameAndNvccsTargetsAreTakenWithoutAWord) {
  std::string name = "my \"caf\xE9\".cu";
  box.write(name, cudaCall);
  ProcessResult result = cu2hip({"build", "-c", name, "--arch", "gfx90a", "--", "-arch=sm_80"});
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.err, "");
}

TEST_F(BuildCuda, WhatWillNotPortGivesNoOutput) {
  box.write("a.cu", cannotPort);
  EXPECT_THAT(cu2hip({"build", "-c", "a.cu", "--arch", "gfx90a", "--rules", "rules.yaml"}),
              exits(1, "Do without"));
  EXPECT_FALSE(box.exists("a.o"));
}

TEST_F(BuildCuda, TakesNvccsFlagsFromADatabase) {
  std::string folder = sourcePath("test/integration/cases/nvcc_flags");
  std::string database = readFile(folder + "/compile_commands.json.in");
  const std::string marker = "@CASE_DIR@";
  box.write("compile_commands.json",
            database.replace(database.find(marker), marker.size(), folder));
  EXPECT_THAT(cu2hip({"build", "-c", folder + "/main.cu", "--arch", "gfx90a", "-p", "."}),
              exits(0, "note: nvcc's '-Xptxas -O3'"));
  // The per-thread default stream has entry points of its own.
  EXPECT_THAT(box.read("main.o"), HasSubstr("hipLaunchKernel_spt"));
}

} // namespace
} // namespace cu2hip::test
