// find_package(cu2hip) and its functions.
#include "fixture.h"

namespace cu2hip::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr const char *opening = R"(cmake_minimum_required(VERSION 3.25)
project(p LANGUAGES C CXX)
find_package(cu2hip 0.1 REQUIRED)
enable_testing()
)";

/// A program with host code that calls CUDA, device code that calls into a static library, and a
/// shared library. Each macro reaches its file in another way.
constexpr const char *project = R"(
set(CMAKE_CUDA_FLAGS "-Xcompiler -DBY_FLAGS=1 -gencode arch=compute_80,code=sm_80")
add_library(usage INTERFACE)
target_compile_options(usage INTERFACE
  "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:--expt-relaxed-constexpr;-DBY_OPTION=2>")
target_link_libraries(usage INTERFACE CUDA::cudart)
add_subdirectory(lib)
add_executable(app main.cpp call.cu $<$<BOOL:0>:missing.cu>)
cu2hip_target(app ARCHITECTURES ${GPUS})
cu2hip_add_test(app WAVE 32 ARGS "two words")
cu2hip_add_lint(app NAME check)
set_property(TARGET app PROPERTY CUDA_SEPARABLE_COMPILATION ON)
set_property(SOURCE call.cu PROPERTY COMPILE_DEFINITIONS BY_SOURCE=4)
target_link_libraries(app PRIVATE parts shared -L/no/other/folder)
add_executable(other EXCLUDE_FROM_ALL other.c)
)";

constexpr const char *libraries = R"(
add_custom_command(OUTPUT made.cu DEPENDS made.in
  COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/made.in made.cu)
add_library(parts STATIC part.cu)
set_property(TARGET parts PROPERTY CUDA_SEPARABLE_COMPILATION ON)
target_include_directories(parts PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_definitions(parts PRIVATE "$<$<COMPILE_LANGUAGE:CUDA>:PAIR=8,16>" "TEXT=\"a b\"")
target_link_libraries(parts PUBLIC usage)
add_library(shared SHARED made.cu)
target_link_libraries(shared PRIVATE cudart)
cu2hip_target(parts ARCHITECTURES ${GPUS})
cu2hip_target(shared ARCHITECTURES ${GPUS})
)";

// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest's way to give a fixture a parameter.
struct EachGenerator : BuildSystemTest, testing::WithParamInterface<std::string> {
  static std::string configure(const std::string &folder, const std::string &flags = "") {
    return "cmake -S " + folder + " -B 'the build' -G '" + GetParam() +
           "' -Dcu2hip_ROOT=\"$BUILD\" " + flags + "\n";
  }
  std::string build() const { return outputOf("cmake --build 'the build'"); }

  void writeProject() {
    box.write("my p/CMakeLists.txt", opening + std::string(project));
    box.write("my p/other.c", "#error no part of app\n");
    box.write("my p/lib/CMakeLists.txt", libraries);
    box.write("my p/lib/include/part.cuh", "#pragma once\n__device__ int part();\n");
    box.write("my p/lib/part.cu", R"(#include "part.cuh"
    static_assert(sizeof(TEXT) == 4);
    __device__ int part() { int pair[] = {PAIR}; return pair[0] + pair[1]; })");
    box.write("my p/lib/made.in",
              "__global__ void idle() {}\nvoid start() { idle<<<1, 1>>>(); }\n");
    box.write("my p/call.cu", R"(#include "part.cuh"
    __global__ void sum(int *p) { *p = part() + BY_FLAGS + BY_OPTION + BY_SOURCE; }
    void call(int *p) { sum<<<1, 1>>>(p); })");
    box.write("my p/main.cpp", R"(#include <cuda_runtime.h>
    #include <cstring>
    #ifdef BY_OPTION
    #error this is for CUDA sources alone
    #endif
    void call(int *), start();
    int main(int, char **argv) {
      int *p;
      cudaMallocManaged(&p, sizeof *p);
      start();
      call(p);
      return cudaDeviceSynchronize() != cudaSuccess || *p != 31 || strcmp(argv[1], "two words");
    })");
  }
};

TEST_P(EachGenerator, BuildsAndRebuildsAProject) {
  REQUIRE_ROCM();
  writeProject();
  outputOf("cp -a 'my p' before\n" + configure("'my p'", "'-DGPUS=RX 7900 XTX'"));
  EXPECT_THAT(build(), Not(HasSubstr("warning")));
  EXPECT_EQ(slicesOf("the build/app"), "gfx1100");
  EXPECT_EQ(slicesOf("the build/lib/libshared.so"), "gfx1100");
  EXPECT_THAT(shell("diff -r before 'my p'"), succeeds());
  EXPECT_THAT(outputOf("ctest --test-dir 'the build' --output-on-failure"),
              ContainsRegex("app.simulated .*Passed.*check .*Passed"));

  EXPECT_THAT(outputOf(configure("'my p'")) + build(), Not(ContainsRegex("Building|Linking")));
  outputOf("echo '// edited' >> 'my p/lib/include/part.cuh'");
  std::string log = build();
  EXPECT_THAT(log, testing::AllOf(HasSubstr("part.cu.o"), HasSubstr("call.cu.o")));
  EXPECT_THAT(log, Not(ContainsRegex("main.cpp.o|made.cu.o")));

  box.write("my p/lib/made.in", "\nvoid start() { cudaDeviceGetNvSciSyncAttributes(0, 0, 0); }\n");
  ProcessResult broken = shell("cmake --build 'the build' 2>&1");
  EXPECT_THAT(broken, Not(succeeds()));
  EXPECT_THAT(broken.out, HasSubstr("made.cu:2:16: error: "));
}

TEST_P(EachGenerator, BuildsAProjectForTheSimulator) {
  REQUIRE_ROCM();
  writeProject();
  outputOf(configure("'my p'", "-DGPUS=gfx90a -DCU2HIP_SIMULATE=gfx1100"));
  EXPECT_THAT(build(), Not(HasSubstr("warning")));
  EXPECT_THAT(shell("'the build/app' 'two words'"), succeeds());
  EXPECT_THAT(outputOf("readelf -d 'the build/app' 'the build/lib/libshared.so'"),
              testing::AllOf(HasSubstr("simulator-gfx1100"), Not(HasSubstr("amdhip64"))));
}

TEST_P(EachGenerator, BuildsTheExampleAgainWhenItsConfigurationChanges) {
  REQUIRE_ROCM();
  box.write("p/.cu2hip.yaml", "format: 1\n");
  outputOf("cp \"$SOURCE\"/examples/cmake-target/* p\n" + configure("p"));
  build();
  EXPECT_EQ(slicesOf("the build/histogram"), "gfx90a gfx1100");
  box.write("p/.cu2hip.yaml", "format: 1\n# edited\n");
  EXPECT_THAT(build(), HasSubstr("histogram.cu.o"));
  if (GetParam() == "Ninja")
    EXPECT_THAT(outputOf("ctest --test-dir 'the build' -V"), HasSubstr("4096 numbers are in"));
}

TEST_P(EachGenerator, LintsWithNoRocmAndFailsOnAnError) {
  box.write("p/CMakeLists.txt", opening + std::string(R"(
    add_library(l EXCLUDE_FROM_ALL a.cu)
    set_property(TARGET l PROPERTY LINKER_LANGUAGE CXX)
    target_include_directories(l PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:${PROJECT_SOURCE_DIR}/far>)
    cu2hip_add_lint(l)
    cu2hip_add_lint(l NAME lenient OPTIONS --fail-on never))"));
  box.write("p/a.cu", "#include <b.h>\n");
  box.write("p/far/b.h", "void f() { cudaDeviceGetNvSciSyncAttributes(0, 0, 0); }\n");
  outputOf(configure("p", "-DCU2HIP_HIPCC=OFF"));
  ProcessResult result = shell("ctest --test-dir 'the build' --output-on-failure");
  EXPECT_THAT(result.out,
              ContainsRegex("l.lint .*Failed.*far/b.h:1:12: error: .*lenient .*Passed"));
}

INSTANTIATE_TEST_SUITE_P(Package, EachGenerator, testing::Values("Ninja", "Unix Makefiles"),
                         [](const auto &info) { return info.param == "Ninja" ? "Ninja" : "Make"; });

TEST_F(BuildSystemTest, PackageNamesTheMistakeInACall) {
  REQUIRE_ROCM();
  auto errorOf = [&](const std::string &call) {
    box.write("p/CMakeLists.txt", opening + ("add_library(l a.cu)\n" + call));
    ProcessResult result = shell("cmake -S p -B b -G Ninja -Dcu2hip_ROOT=\"$BUILD\"");
    EXPECT_THAT(result, Not(succeeds()));
    return result.err;
  };
  EXPECT_THAT(errorOf("cu2hip_target(m)"), HasSubstr("'m' is not a target"));
  EXPECT_THAT(errorOf("cu2hip_target(l ARCH gfx90a)"), HasSubstr("unknown argument 'ARCH"));
  EXPECT_THAT(errorOf("cu2hip_target(l ARCHITECTURES sm_80)"), HasSubstr("sm_80"));
  EXPECT_THAT(errorOf("cu2hip_add_test(l WAVE 16)"), HasSubstr("not '16'"));
}

} // namespace
} // namespace cu2hip::test
