// Every way to build treats the host's flags, the architecture and system folders as nvcc does.
#include "fixture.h"

namespace cu2hip::test {
namespace {

using testing::HasSubstr;

/// It compiles only if both sides have the macros that WANTED names, and prints what the host's
/// code makes of a signed overflow and of a NaN. The kernel needs no stack once it is optimised.
constexpr const char *probe = R"(#include <cmath>
#include <cstdio>
constexpr int macros = 0
#ifdef __OPTIMIZE__
  + 1
#endif
#ifdef __FAST_MATH__
  + 2
#endif
#ifdef _OPENMP
  + 4
#endif
  ;
static_assert(macros == WANTED);
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ != 860
#error another capability
#endif
__global__ void flag(const float *x, int *bad) { *bad = isnan(*x); }
int main(int count, char **) {
  int doublings = 0;
  for (int i = count; i > 0 && doublings < 99; i += i)
    ++doublings;
  printf("%d", doublings);
}
)";

class SameFlags : public BuildSystemTest {
protected:
  void SetUp() override {
    REQUIRE_ROCM();
    box.write("p/k.cu", probe);
  }

  /// The kernel of `binary` still tests for NaN, and keeps nothing on a stack.
  void expectDeviceCodeAsFromNvcc(const std::string &binary) const {
    std::string code =
        outputOf("rm -f copy*; cp '" + binary + "' copy; llvm-objdump-22 --offloading " +
                 "copy >/dev/null; llvm-objdump-22 -d copy.*gfx90a*");
    EXPECT_THAT(code, testing::ContainsRegex("v_cmp_(u|class)_f32")) << binary;
    EXPECT_THAT(code, testing::Not(HasSubstr("buffer_store"))) << binary;
  }

  std::string start(const std::string &program) const {
    return runProgram(rocm().launch({box.path(program)})).out;
  }
};

TEST_F(SameFlags, BuildAndNvccOptimiseTheDeviceAlwaysAndTheHostOnRequest) {
  outputOf(R"(export CU2HIP_ARCH=gfx90a
    cu2hip build --compress never p/k.cu -o plain -- -arch=sm_86 -DWANTED=0
    cu2hip build --compress never -c p/k.cu -o fast.o -- -arch=sm_86 -Ofast -fopenmp -DWANTED=7
    cu2hip-nvcc -arch=sm_86 -Xcompiler -ffast-math -DWANTED=2 -c p/k.cu -o nvcc.o)");
  EXPECT_EQ(start("plain"), "31");
  expectDeviceCodeAsFromNvcc("plain");
  expectDeviceCodeAsFromNvcc("fast.o");
}

TEST_F(SameFlags, HostCodeThatIsNotOptimisedIsNotFused) {
  box.write("a.cpp", "float f(float a, float b, float c) { return a * b + c; }\n");
  auto codeWith = [&](const std::string &flags) {
    return outputOf("cu2hip build --arch gfx90a -c a.cpp -- -mfma " + flags +
                    "; llvm-objdump-22 -d a.o");
  };
  EXPECT_THAT(codeWith(""), testing::Not(HasSubstr("vfmadd")));
  EXPECT_THAT(codeWith("-O2"), HasSubstr("vfmadd"));
}

TEST_F(SameFlags, APortedMakefileSortsFlagsThatAreKnownOnlyWhenItRuns) {
  box.write("p/Makefile",
            "plain.o fast.o: k.cu\n\tnvcc -arch=sm_86 $(F) -Xcompiler \"$(HOST)\" -c $< -o $@\n");
  outputOf(R"(port='it'\''s $(a) "port"'
    cu2hip translate p -o "$port"
    make -C "$port" GPU_TARGETS=gfx90a plain.o F=-DWANTED=0
    make -C "$port" GPU_TARGETS=gfx90a fast.o F=-DWANTED=7 HOST='-Wall,-Ofast -fopenmp'
    mv "$port"/*.o .)");
  expectDeviceCodeAsFromNvcc("plain.o");
  expectDeviceCodeAsFromNvcc("fast.o");
}

TEST_F(SameFlags, APortedCMakeProjectDoesTooInADebugBuild) {
  box.write("p/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.21)
set(CMAKE_CUDA_ARCHITECTURES 86)
project(p CUDA)
add_executable(app k.cu)
target_compile_options(app PRIVATE -DWANTED=2 -Xcompiler=${HOST})
)");
  outputOf(R"(cu2hip translate p -o 'the port'
    cmake -S 'the port' -B b -G Ninja -DGPU_TARGETS=gfx90a -DCMAKE_BUILD_TYPE=Debug -DHOST=-ffast-math
    cmake --build b)");
  EXPECT_EQ(start("b/app"), "31");
  expectDeviceCodeAsFromNvcc("b/app");
}

TEST_F(SameFlags, ThePackageDoesTooInADebugBuild) {
  box.write("p/CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.25)
project(p CXX)
find_package(cu2hip REQUIRED)
add_executable(app k.cu)
set_property(TARGET app PROPERTY CUDA_ARCHITECTURES 70-real 86)
target_compile_options(app PRIVATE -DWANTED=2 -ffast-math)
cu2hip_target(app ARCHITECTURES gfx90a)
)");
  outputOf(R"(cmake -S p -B b -G Ninja -Dcu2hip_ROOT="$BUILD" -DCMAKE_BUILD_TYPE=Debug
    cmake --build b)");
  EXPECT_EQ(start("b/app"), "31");
}

TEST_F(SameFlags, AHostFileLearnsTheCapabilityFromTheDeviceCodeBesideIt) {
  box.write("k.cu", "__global__ void k() {}\n");
  box.write("lower.cu", "__global__ void l() {\n#if __CUDA_ARCH__ >= 900\n"
                        "  asm(\"wgmma.fence.sync.aligned;\");\n#else\n#endif\n}\n");
  box.write("main.c", "#include <cu2hip/version.h>\n#include <stdio.h>\n"
                      "int main(void) { printf(\"%d\", cu2hipComputeCapability()); }\n");
  outputOf(R"(export CU2HIP_ARCH=gfx90a
    cu2hip-nvcc -arch=sm_90 -c k.cu lower.cu
    gcc -I"$SOURCE/compat" -c main.c
    cu2hip-nvcc main.o k.o -o named
    cu2hip-nvcc main.o k.o lower.o -o lowered)");
  EXPECT_EQ(start("named"), "900");
  EXPECT_EQ(start("lowered"), "890");
}

TEST_F(SameFlags, DeviceCodeInAnySystemFolderIsTranslatedBesideALibraryThatKnowsHip) {
  box.write("a/both/b.h", "#ifdef __HIPCC__\n__device__ int wave() { return warpSize; }\n#endif\n");
  box.write("a/one/w.h", "__device__ int one() { return warpSize; }\n");
  box.write("b/two.h", "__device__ int two() { return warpSize; }\n");
  box.write("c/three.h", "__device__ int three() { return warpSize; }\n");
  box.write("m.cu", R"(#include <both/b.h>
#include <cstdio>
#include <one/w.h>
#include <three.h>
#include <two.h>
__global__ void k() { printf("%d %d %d %d", wave(), one(), two(), three()); }
int main() { k<<<1, 1>>>(); return cudaDeviceSynchronize(); }
)");
  EXPECT_EQ(outputOf("CPLUS_INCLUDE_PATH=c cu2hip run --wave 64 m.cu -- -isystem a -idirafter b"),
            "64 32 32 32");
}

} // namespace
} // namespace cu2hip::test
