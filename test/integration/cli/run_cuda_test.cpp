// `cu2hip run` on CUDA: the simulator executes the translation, under the original names.
#include "project_fixture.h"

#include "support/rocm.h"

namespace cu2hip::test {
namespace {

using namespace std::string_literals;

class RunCuda : public ProjectTest {
protected:
  void SetUp() override { REQUIRE_ROCM(); }
};

TEST_F(RunCuda, ExecutesAFileWithItsHeadersAndNvccsFlags) {
  box.write("inc/fill.cuh", "__global__ void fill(int *p) { *p = BASE + __LINE__; }\n"s + cudaCall);
  box.write("a.cu", "#include <cstdio>\n"
                    "#include <fill.cuh>\n"
                    "int main() {\n"
                    "  int *p;\n"
                    "  cudaMallocManaged(&p, sizeof *p);\n"
                    "  fill<<<1, 1>>>(p);\n"
                    "  wait();\n"
                    "  printf(\"%d at %s:%d\", *p, __FILE__, __LINE__);\n"
                    "}\n");
  ProcessResult result =
      cu2hip({"run", "a.cu", "--", "--include-path=inc", "-Xcompiler", "-DBASE=40", "-lcudart"});
  EXPECT_THAT(result, exits(0));
  EXPECT_EQ(result.out, "41 at a.cu:8");
}

TEST_F(RunCuda, ACompileErrorIsAtItsOriginalLine) {
  box.write("a.cu", cudaCall + "static_assert(__LINE__ < 0);\n"s);
  EXPECT_THAT(cu2hip({"run", "a.cu"}), exits(1, "'2 < 0'"));
}

TEST_F(RunCuda, WhatWillNotPortIsNotRun) {
  box.write("a.cu", cannotPort + "int main() { return 7; }\n"s);
  EXPECT_THAT(cu2hip({"run", "a.cu", "--rules", "rules.yaml"}), exits(1, "Do without"));
}

} // namespace
} // namespace cu2hip::test
