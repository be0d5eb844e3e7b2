// `translate` and `lint` parse with the flags of the project's own build, and take its
// architecture.
#include "project_fixture.h"

namespace cu2hip::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char *testsArchitecture = "#if __CUDA_ARCH__ >= 800\nint recent;\n#endif\n";

class ProjectFlags : public ProjectTest {
protected:
  /// What the port of the folder p says, with these further arguments.
  std::string capability(const std::string &arguments = "") const {
    return shell("rm -rf o; cu2hip translate p -o o " + arguments +
                 "; sed -n 's/^#define CU2HIP_COMPUTE_CAPABILITY //p' o/cu2hip/version.h | tr -d "
                 "'\\n'")
        .out;
  }

  std::string capabilityFor(const std::string &flags, const std::string &arguments = "") const {
    box.write("p/Makefile", "a: a.cu\n\tnvcc " + flags + " a.cu\n");
    return capability(arguments);
  }
};

TEST_F(ProjectFlags, TheBuildsIncludeFolderWinsOverANearerHeaderOfTheSameName) {
  box.write("p/app/old/common.h", "struct P { int x; };\n");
  box.write("p/lib/common.h", "typedef float4 P;\n");
  box.write("p/app/src/a.cu",
            "#include \"common.h\"\n__device__ int f() { P p{1}; return p.x; }\n");
  std::string guessed = cu2hip({"translate", "p/app/src/a.cu"}).out;
  std::string told = cu2hip({"translate", "p/app/src/a.cu", "--", "-Ip/lib"}).out;
  ASSERT_NE(guessed, told);

  box.write("p/Makefile", "a.o:\n\tnvcc -Ilib -c app/src/a.cu\n");
  EXPECT_EQ(cu2hip({"translate", "p/app/src/a.cu"}).out, told);
  ASSERT_THAT(cu2hip({"translate", "p", "-o", "o"}), exits(0));
  EXPECT_EQ(box.read("o/app/src/a.hip"), told);

  box.write("p/Makefile", "");
  EXPECT_EQ(cu2hip({"translate", "p/app/src/a.cu"}).out, guessed);
  box.write("p/CMakeLists.txt", "include_directories(lib)\nadd_subdirectory(app)\n");
  box.write("p/app/CMakeLists.txt", "if(WITH_GPU)\n  add_library(a src/a.cu)\nendif()\n");
  EXPECT_EQ(cu2hip({"translate", "p/app/src/a.cu"}).out, told);
}

TEST_F(ProjectFlags, TheParseHasTheMacrosThatFlagsImply) {
  box.write("p/types.h", "#if defined(_OPENMP) && defined(__FAST_MATH__) && __OPTIMIZE__ && "
                         "__SSE4_2__ && __CUDACC_DEBUG__ && __cplusplus > 201703\n"
                         "typedef float4 P;\n#else\nstruct P { int x; };\n#endif\n");
  box.write("p/a.cu", "#include \"types.h\"\n__device__ int f() { P p{1}; return p.x; }\n");
  box.write("p/Makefile", "a:\n\tnvcc -Xcompiler -fopenmp,-Ofast,-mavx2 -G -std=c++20 a.cu\n");
  EXPECT_THAT(cu2hip({"translate", "p/a.cu"}).out, Not(HasSubstr("p{1}")));
}

TEST_F(ProjectFlags, AnAssertIsPortedThoughTheBuildTypeSwitchesItOff) {
  box.write("p/a.cu", "#include <cassert>\n__device__ void f(float4 *p) {\n"
                      "#ifndef NDEBUG\n  int before = p->x;\n#endif\n"
                      "  assert(before == 0);\n  assert((*p = float4{1}).x);\n}\n");
  box.write("p/CMakeLists.txt", "set(CMAKE_BUILD_TYPE Release)\nadd_library(a a.cu)\n");
  ProcessResult result = cu2hip({"translate", "p/a.cu"});
  EXPECT_THAT(result, exits(0, "no findings"));
  EXPECT_THAT(result.out, HasSubstr("float4{1, 0, 0, 0}"));
}

TEST_F(ProjectFlags, ACopyOfCubOnTheBuildsPathGivesWayToRocms) {
  box.write("p/third/cub/cub.cuh", "");
  box.write("p/a.cu", "#include <cub/cub.cuh>\n");
  box.write("p/Makefile.gpu", "a:\n\tnvcc -Ithird a.cu\n");
  EXPECT_THAT(cu2hip({"translate", "p/a.cu"}).out, HasSubstr("hipcub"));
}

TEST_F(ProjectFlags, FlagsThatAProgramWasToCompleteDoNotStopTheParse) {
  box.write("p/a.cu", cudaCall);
  box.write("p/Makefile",
            "a:\n\tnvcc -std=$(S) -I $(I) -D$(D) -ftz=$(F) -include ./made.h -c a.cu\n");
  EXPECT_THAT(cu2hip({"lint", "p", "--fail-on", "warning"}), exits(0));
}

TEST_F(ProjectFlags, TheArchitectureSetsTheCapabilityUnlessTheUserDoes) {
  box.write("p/a.cu", testsArchitecture);
  EXPECT_EQ(capabilityFor(""), "700");
  EXPECT_EQ(capabilityFor("-arch=native"), "800");
  EXPECT_EQ(capabilityFor("-arch=sm_90"), "900");
  EXPECT_EQ(capabilityFor("-gencode arch=compute_60,code=sm_60 -gencode arch=compute_86,code=sm_86 "
                          "-gencode arch=compute_90,code=sm_90"),
            "860");
  EXPECT_EQ(capability("-- -arch=sm_75"), "750");
  EXPECT_EQ(capability("--compute-capability 6.1 -- -arch=sm_75"), "610");
}

TEST_F(ProjectFlags, APortKeepsItsCapabilityWhenTranslatedAgain) {
  box.write("p/a.cu", testsArchitecture);
  ASSERT_EQ(capabilityFor("-arch=sm_86"), "860");
  EXPECT_THAT(shell("cu2hip translate o -o again; diff -r -x '.cu2hip*' o again"), exits(0));
}

TEST_F(ProjectFlags, AFeatureThatHipLacksLowersTheCapabilityOnlyIfTheSourceHasAnotherWay) {
  std::string arm = "__global__ void k(int *p) {\n#if __CUDA_ARCH__ >= 900\n"
                    "  asm(\"wgmma.fence.sync.aligned;\");\n";
  box.write("p/a.cu", arm + "#else\n  *p = 1;\n#endif\n}\n");
  EXPECT_EQ(capabilityFor("-arch=sm_90a"), "890");
  box.write("p/a.cu", arm + "#endif\n}\n");
  EXPECT_THAT(cu2hip({"lint", "p"}), exits(1));
}

TEST_F(ProjectFlags, DeviceCodeInASystemFolderOutsideTheTreeIsReported) {
  box.write("lib/l.cuh", "__device__ inline int warp() { return threadIdx.x / warpSize; }\n");
  box.write("p/a.cu", "#include <l.cuh>\n");
  box.write("p/Makefile", "a:\n\tnvcc -isystem ../lib a.cu\n");
  EXPECT_THAT(cu2hip({"lint", "p"}).out, testing::ContainsRegex("l.cuh: warning: .*outside-tree"));
}

} // namespace
} // namespace cu2hip::test
