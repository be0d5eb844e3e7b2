// The tables and support headers of the math libraries, from CUDA source to the real compilers.
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>

namespace cu2hip::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string inputPath(const std::string &name) {
  return sourcePath("test/integration/math_libraries/inputs/" + name);
}

/// Translates `input` under `name` into the sandbox's folder "out", and returns the findings.
std::string translate(const Sandbox &sandbox, const std::string &input, const std::string &name) {
  sandbox.write("in/" + name, readFile(inputPath(input)));
  ProcessResult result = runCu2hip({"translate", sandbox.path("in"), "-o", sandbox.path("out")});
  EXPECT_EQ(result.status, 0) << result;
  return result.out + result.err;
}

/// C only warns where an integer meets a pointer, or one enum another.
ProcessResult compileC(const std::vector<std::string> &arguments) {
  std::vector<std::string> command = {"cc",
                                      "-Werror",
                                      "-Wenum-conversion",
                                      "-Wno-deprecated-declarations",
                                      "-D__HIP_PLATFORM_AMD__",
                                      "-isystem",
                                      rocm().root + "/include"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  return runProgram(command);
}

class Library : public testing::TestWithParam<std::string> {};

TEST_P(Library, CompilesAfterThePort) {
  REQUIRE_ROCM();
  Sandbox sandbox;
  translate(sandbox, GetParam(), "calls.cu");
  EXPECT_TRUE(
      hipccCompiles(sandbox.path("out/calls.hip"), {"-I", sandbox.path("out")}, {"gfx90a"}));
  if (!GetParam().ends_with(".c"))
    return;
  Sandbox asC;
  translate(asC, GetParam(), "calls.c");
  ProcessResult built =
      compileC({"-c", "-I", asC.path("out"), asC.path("out/calls.c"), "-o", asC.path("calls.o")});
  EXPECT_EQ(built.status, 0) << built;
}

INSTANTIATE_TEST_SUITE_P(, Library,
                         testing::Values("blas.c", "blas_lt.cu", "composed.c", "fft.c", "rand.cu",
                                         "rand_host.c", "solver.c", "sparse.c"),
                         [](const testing::TestParamInfo<std::string> &info) {
                           return info.param.substr(0, info.param.find('.'));
                         });

// hipBLAS declares these, so they would compile, and then fail on an AMD GPU.
TEST(Blas, AsksForNoModeThatRocblasRefuses) {
  Sandbox sandbox;
  translate(sandbox, "blas.c", "calls.cu");
  EXPECT_THAT(
      sandbox.read("out/calls.hip"),
      AllOf(HasSubstr("hipblasSetMathMode(handle, HIPBLAS_DEFAULT_MATH)"), Not(HasSubstr("TF32"))));
}

TEST(Rand, WarnsOnlyOfGeneratorsThatAreHiprands) {
  Sandbox sandbox;
  EXPECT_THAT(translate(sandbox, "rand.cu", "calls.cu"),
              AllOf(HasSubstr("warning: 'curandMakeMTGP32KernelState'"),
                    Not(HasSubstr("'curand_init'")), Not(HasSubstr("'curandCreateGenerator'"))));
}

TEST(MathLibraries, ReportWhatHipLacksOrRefuses) {
  Sandbox sandbox;
  ProcessResult result = runCu2hip({"lint", sandbox.write("gaps.cu", R"(#include <nvblas.h>
#include <cusolverRf.h>
using ::cusolverRfBatchSolve;
auto *invert = &cublasUint8gemmBias;
void later() { cusparseNewerThanTheTable(); }
)")});
  EXPECT_EQ(result.status, 1) << result;
  EXPECT_THAT(result.out + result.err,
              AllOf(HasSubstr("gaps.cu:1:11: error"), HasSubstr("gaps.cu:3:9: error"),
                    HasSubstr("gaps.cu:4:17: error"), HasSubstr("gaps.cu:5:16: error")));
}

TEST(MathLibraries, SupportFunctionsAskForTheSameWork) {
  REQUIRE_ROCM();
  Sandbox sandbox;
  ProcessResult built = compileC({"-O1", "-I", sourcePath("compat"),
                                  inputPath("support_functions.c"), "-o", sandbox.path("run")});
  ASSERT_EQ(built.status, 0) << built;
  EXPECT_EQ(runProgram({sandbox.path("run")}).out, R"(gemm m=7 alpha=1 first=0 count=2
gemm m=9 alpha=2 first=2 count=3
copy 5 runs of 4, 8 to 12 apart
copy 3 runs of 16, 32 to 40 apart
sparse 12 -1
eigen 4 80 800 16000
refused -1 -1
)");
}

TEST(Fft, LeavesTheGapsOfALayoutAlone) {
  REQUIRE_ROCM();
  Sandbox sandbox;
  ProcessResult built = compileC(
      {"-O1", "-I", sourcePath("compat"), inputPath("fft_layouts.c"), "-o", sandbox.path("run")});
  ASSERT_EQ(built.status, 0) << built;
  ProcessResult ran = runProgram({sandbox.path("run")});
  EXPECT_EQ(ran.status, 0) << ran;
}

TEST(MathLibraries, ComposedFunctionsGiveTheRightValues) {
  REQUIRE_ROCM();
  Sandbox sandbox;
  // The functions of the types that are not tried have no stand-in.
  ProcessResult built =
      compileC({"-I", sourcePath("compat"), inputPath("composed_functions.c"), "-no-pie",
                "-Wl,--unresolved-symbols=ignore-all", "-o", sandbox.path("run")});
  ASSERT_EQ(built.status, 0) << built;
  ProcessResult ran = runProgram({sandbox.path("run")});
  EXPECT_EQ(ran.status, 0) << ran;
}

} // namespace
} // namespace cu2hip::test
