// The verdicts of test/integration/cases/expected.tsv. programs.cmake also runs those that say
// `runs`.

#include "project_fixture.h"
#include "support/rocm.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Path.h>

namespace cu2hip::test {
namespace {

using testing::HasSubstr;

/// Those that run are among the test programs.
std::string casePath(const std::string &name) {
  std::string path = sourcePath("test/programs/cases/" + name);
  return llvm::sys::fs::exists(path) ? path : sourcePath("test/integration/cases/" + name);
}

// NOLINTNEXTLINE(misc-multiple-inheritance): GoogleTest's way to give a fixture a parameter.
struct CompiledCase : ProjectTest, testing::WithParamInterface<std::string> {};

TEST_P(CompiledCase, CompilesAsTranslateWritesIt) {
  REQUIRE_ROCM();
  ASSERT_THAT(cu2hip({"translate", casePath(GetParam() + ".cu"), "-o", "out/"}), exits(0));
  EXPECT_TRUE(hipccCompiles(box.path("out/" + GetParam() + ".hip"), {"-I", box.path("out")}));
}

INSTANTIATE_TEST_SUITE_P(Cases, CompiledCase,
                         testing::Values("blas_half_complex", "cxx_overloads",
                                         "signature_by_cuda_version", "texture_per_target",
                                         "unmapped_api"),
                         [](const auto &each) { return each.param; });

using Cases = ProjectTest;

TEST_F(Cases, WhatCannotPortDrawsAFindingAtItsLine) {
  EXPECT_THAT(cu2hip({"lint", casePath("intra_warp_lock.cu")}).out,
              testing::ContainsRegex(":6:[0-9]+: error: "));
}

TEST_F(Cases, CleanCodeDrawsNoFinding) {
  ProcessResult result = cu2hip({"lint", "--format", "json", casePath("strings_and_comments.cu"),
                                 casePath("user_names_like_cuda.cu")});
  EXPECT_THAT(result, exits(0));
  EXPECT_THAT(result.out, HasSubstr("\"findings\": []"));
}

TEST_F(Cases, TheInactiveArmCompilesToo) {
  REQUIRE_ROCM();
  ASSERT_THAT(cu2hip({"translate", casePath("inactive_branches.cu"), "-o", "a.hip"}), exits(0));
  EXPECT_TRUE(hipccCompiles(box.path("a.hip"), {"-DUSE_POOL"}, {"gfx90a"}));
}

TEST_F(Cases, HostFilesStillCompileWithGcc) {
  REQUIRE_ROCM();
  box.write("in/plain.c", R"(#include <cuda_runtime.h>
#include <cuda.h>
int copy(CUdeviceptr to, const char *from) {
  struct cudaDeviceProp properties;
  enum cudaMemcpyKind kind = cudaMemcpyDefault;
  cudaGetDeviceProperties(&properties, 0);
  cuMemcpyHtoD(to + 4, from, properties.totalConstMem);
  return cudaGetLastError() + kind + CUDART_VERSION;
})");
  box.write("in/host.cpp", R"(#include <cuda_runtime.h>
inline void operator*=(float2 &a, float2 b) { a.x = a.x * b.x - a.y * b.y; }
float square(float2 v, void **p) {
  float4 first{1};
  v *= v;
  return cudaMalloc(p, 4) == cudaSuccess ? v.x : first.y;
})");
  ASSERT_THAT(cu2hip({"translate", "in", "-o", "out"}), exits(0));
  std::string flags = " -c -D__HIP_PLATFORM_AMD__ -Iout -idirafter '" + rocm().root + "/include' ";
  EXPECT_THAT(shell("gcc -Werror" + flags + "out/plain.c && g++" + flags + "out/host.cpp"),
              exits(0));
}

TEST_F(Cases, AHostFileKeepsItsOperatorTemplatesAndLayoutUnderGcc) {
  REQUIRE_ROCM();
  box.write("in/host.cpp", R"(#include <cuda_runtime.h>
template <class V> auto operator+(V a, V b) -> decltype(a.w, V()) { a.x += b.x; return a; }
template <class V> auto operator*=(V &a, V b) -> decltype(void(a.w)) { a.x *= b.x; }
struct Body { float4 colour; double4 position; };
int main() {
  float4 v = make_float4(2, 0, 0, 9);
  v *= v;
  v = v + v;
  return v.x + v.w + sizeof(Body);
})");
  ASSERT_THAT(cu2hip({"translate", "in", "-o", "out"}), exits(0));
  EXPECT_THAT(shell("g++ -D__HIP_PLATFORM_AMD__ -Iout -idirafter '" + rocm().root +
                    "/include' out/host.cpp && ./a.out"),
              exits(8 + 9 + 48));
}

TEST_F(Cases, AHostFileKeepsItsVectorOperatorsBesideTheHalfHeaders) {
  REQUIRE_ROCM();
  box.write("host.cpp", R"(#include <cuda_runtime.h>
inline float2 operator*(float2 a, float2 b) { return make_float2(a.x * b.x - a.y * b.y, 0); }
#include <cuda_fp16.h>
int main() {
  float2 v = make_float2(3, 2);
  return __half2int_rz(__double2half((v * v).x));
})");
  EXPECT_THAT(cu2hip({"run", "host.cpp", "--", "-Werror=macro-redefined"}), exits(5));
}

} // namespace
} // namespace cu2hip::test
