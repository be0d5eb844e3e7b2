// Trees that `translate` has ported, built with plain ROCm.
#include "fixture.h"

namespace cu2hip::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using PortedTree = BuildSystemTest;

TEST_F(PortedTree, LinksDeviceCodeAcrossALibrary) {
  REQUIRE_ROCM();
  std::string log =
      outputOf(R"(cu2hip translate "$SOURCE/test/integration/cases/cmake_rdc" -o 'the port'
    cmake -S 'the port' -B b -G Ninja -DCMAKE_HIP_ARCHITECTURES='gfx90a;gfx1100'
    cmake --build b -v)");
  EXPECT_EQ(slicesOf("b/app"), "gfx90a gfx1100");
  EXPECT_THAT(log, Not(testing::ContainsRegex("(offload|rdc |warning)[^\n]*plain\\.c\n")));
  EXPECT_THAT(
      shell("cu2hip translate 'the port' -o again; diff -r -x .cu2hip-written 'the port' again"),
      succeeds());
}

TEST_F(PortedTree, BuildsTheExampleWithCMakeUnderItsOldNames) {
  REQUIRE_ROCM();
  outputOf(R"(cu2hip translate "$SOURCE/examples/port-once" -o p --keep-names --support-dir p/third
    cmake -S p -B b -DGPU_TARGETS=gfx1030
    cmake -S p -B b
    cmake --build b)");
  EXPECT_EQ(slicesOf("b/dot"), "gfx1030");
}

TEST_F(PortedTree, BuildsTheExampleWithMake) {
  REQUIRE_ROCM();
  outputOf(R"(cp -r "$SOURCE/examples/port-once" 'my port'
    cd 'my port'
    git init -q
    cu2hip translate . --diff | git apply
    make GPU_TARGETS=gfx942)");
  EXPECT_EQ(slicesOf("my port/dot"), "gfx942");
  EXPECT_THAT(outputOf("cd 'my port'; cu2hip run main.cpp dot.hip -- -I."), HasSubstr("999000"));
}

TEST_F(PortedTree, LinksDeviceCodeWithMake) {
  REQUIRE_ROCM();
  box.write("p/Makefile", "app: main.o part.o plain.o\n\tnvcc $^ -o $@\n"
                          "%.o: %.cu\n\tnvcc -arch=sm_80 -dc $< -o $@\n");
  outputOf(R"(cp "$SOURCE"/test/integration/cases/cmake_rdc/*.c* p
    cu2hip translate p --in-place
    make -C p GPU_TARGETS=gfx90a)");
  EXPECT_EQ(slicesOf("p/app"), "gfx90a");
}

TEST_F(PortedTree, BuildsAProjectOfTheOldModule) {
  REQUIRE_ROCM();
  box.write("p/k.cu", "__global__ void k(int *p) { *p = FIRST + SECOND; }\nint main() {}\n");
  box.write("p/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.10)
project(old CXX)
find_package(CUDA REQUIRED)
set(CUDA_NVCC_FLAGS "${CUDA_NVCC_FLAGS} -arch=sm_35 -DFIRST=1")
cuda_add_executable(old k.cu OPTIONS -DSECOND=2 -lineinfo)
target_link_libraries(old ${CUDA_LIBRARIES} ${CUDA_curand_LIBRARY})
)");
  outputOf(R"(cu2hip translate p --in-place
    cmake -S p -B b -G Ninja -DCMAKE_HIP_ARCHITECTURES=gfx908
    cmake --build b)");
  EXPECT_EQ(slicesOf("b/old"), "gfx908");
}

TEST_F(PortedTree, LeavesBuildFilesOnRequestAndThoseThatCMakeWrote) {
  box.write("p/a.cu", "int a;\n");
  box.write("p/Makefile", "a:\n\tnvcc a.cu -dlink\n");
  box.write("p/build/CMakeCache.txt", "");
  box.write("p/build/Makefile", "a:\n\tnvcc a.cu\n");
  EXPECT_THAT(shell("cu2hip translate p -o kept --keep-build-files; cmp {p,kept}/Makefile"),
              succeeds());
  ProcessResult result = shell("cu2hip translate p -o out");
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("p/Makefile:2:12: error: nvcc's '-dlink'"));
  EXPECT_THAT(box.read("out/Makefile"), HasSubstr("hipcc a.hip"));
  EXPECT_EQ(box.read("out/build/Makefile"), box.read("p/build/Makefile"));
}

} // namespace
} // namespace cu2hip::test
