// The findings and rewrites for what nvcc and CUDA's runtime let through. That the rewrites compile
// and compute the same is tested by the programs in test/programs/dialect.

#include "harness.h"

namespace cu2hip::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Dialect, WhatClangCanCureIsCured) {
  EXPECT_THAT(
      portCode("template <class T> int f(T t, int n) {\n"
               "  register int r = 0; T::type v = t.get<int>(); unsigned u[] = {n}; return v; }\n"),
      HasSubstr("  int r = 0; typename T::type v = t.template get<int>(); "
                "unsigned u[] = {static_cast<unsigned int>(n)};"));
}

TEST(Dialect, WhatItCannotIsReported) {
  portCode(
      "struct Later;\ntemplate <class T> void f() { Later l; }\n"
      "struct Zero { int v = 0; };\n__global__ void k() { __shared__ alignas(8) Zero z[4]; }\n",
      {"2: error nvcc-dialect", "4: error nvcc-dialect"});
}

TEST(Dialect, AVariableArrayThatCannotBeSetAfterwardsIsReported) {
  portCode("void f(int n) {\n  int square[n][n] = {};\n  const int fixed[n] = {1};\n}\n",
           {"2: error nvcc-dialect", "3: error nvcc-dialect"});
}

TEST(Dialect, TheMathHeaderIsAddedOnlyForHostCodeThatLacksIt) {
  std::string use = "bool f(float x) { return isnan(x); }\n";
  EXPECT_THAT(portCode(use), HasSubstr("<math.h>"));
  EXPECT_THAT(portCode("__device__ " + use), Not(HasSubstr("<math.h>")));
  Ported ported = port({{"a.cu", "#include \"a.h\"\n" + use}, {"a.h", "#include <math.h>\n"}});
  EXPECT_THAT(ported.files["a.cu"], Not(HasSubstr("<math.h>")));
}

TEST(Dialect, AUnitGetsTheCHeadersThatItUsesBeforeIncludingThem) {
  std::string use = "void f(char *p) { memset(p, 0, 1); }\n";
  EXPECT_THAT(portCode(use), HasSubstr("<string.h>"));
  EXPECT_THAT(portCode(use + "#include <cstring>\n"), HasSubstr("<string.h>"));
  EXPECT_THAT(portCode("#include <cstring>\n" + use), Not(HasSubstr("<string.h>")));
  EXPECT_THAT(portCode("template <class T> void f(T t) { t.memset(); }\n"),
              Not(HasSubstr("<string.h>")));

  Ported ported = port({{"a.cu", "#include \"use.h\"\n"},
                        {"b.cu", "#include \"all.h\"\n#include \"use.h\"\n"},
                        {"all.h", "#include <string.h>\n"},
                        {"use.h", use}});
  EXPECT_THAT(ported.files["a.cu"], HasSubstr("<string.h>"));
  EXPECT_THAT(ported.files["b.cu"], Not(HasSubstr("<string.h>")));
  EXPECT_EQ(ported.files["use.h"], use);
}

TEST(Dialect, AThrustAlgorithmGetsItsHeaderAndKeepsItsSpelling) {
  EXPECT_THAT(portCode("#include <thrust/sort.h>\nusing namespace thrust;\n"
                       "void f(int *p) { thrust::sequence(p, p + 2); sort(p, p + 2); }\n"),
              HasSubstr("#include <thrust/sort.h>\n#include <thrust/sequence.h>\n"
                        "using namespace thrust;\n"
                        "void f(int *p) { thrust::sequence(p, p + 2); sort(p, p + 2); }\n"));
}

TEST(Dialect, CodeUnderAnUnportedLibrarysGuardIsNotReported) {
  Ported ported = port({{"check.h", "#ifdef NV_NPPIDEFS_H\nvoid check(NppStatus);\n#endif\n"},
                        {"a.cu", "#include <npp.h>\n#include \"check.h\"\n"}});
  EXPECT_THAT(ported.findings, testing::ElementsAre("a.cu:1: error unported-library"));
}

TEST(Dialect, CoordinatesInAHeaderAreConvertedOnce) {
  Ported ported = port({{"a.cuh", "__device__ inline uint3 here() { return threadIdx; }\n"}});
  EXPECT_THAT(ported.files["a.cuh"], HasSubstr("return cu2hip::toUint3(threadIdx);"));
}

TEST(Dialect, CudasOpaqueStructsMayBeHeldByValue) {
  EXPECT_THAT(portCode("struct Shared { cudaIpcMemHandle_t handles[2]; };\n"),
              HasSubstr("hipIpcMemHandle_t"));
}

TEST(ExecutionSpaces, DeclarationsGetEachOthersQualifiers) {
  EXPECT_THAT(portCode("struct S { __host__ __device__ int f(); };\nint S::f() { return 1; }\n"
                       "void k(int *);\n__global__ void k(int *p) { *p = S().f(); }\n"),
              HasSubstr("__host__ __device__ int S::f() { return 1; }\n__global__ void k(int *);"));
}

TEST(ExecutionSpaces, AHostCallIsReportedOnlyIfAKernelReachesIt) {
  std::string head =
      "int host();\ntemplate <class T> __host__ __device__ T both() { return host(); }\n";
  portCode(head + "int main() { return both<int>(); }\n");
  portCode(head + "__global__ void k() { both<int>(); }\n", {"2: warning host-call-on-device"});
  portCode("struct S { int f(); };\ntemplate <class T> __host__ __device__ int g(T t) {\n"
           "  return t.f(); }\n__global__ void k() { g(S()); }\n",
           {"3: error host-call-on-device"});
  portCode("int host();\n__host__ __device__ inline int both() {\n#ifndef __CUDA_ARCH__\n"
           "  return host();\n#endif\n}\n__global__ void k() { both(); }\n");
}

TEST(ExecutionSpaces, LaunchesFromTheDeviceAreReported) {
  portCode(
      "__global__ void k(int n) {\n  if (n) { k<<<1, 1>>>(n - 1); }\n  cudaGetLastError();\n}\n"
      "void host() { k<<<1, 1>>>(1); cudaGetLastError(); }\n",
      {"2: error dynamic-parallelism", "3: error dynamic-parallelism"});
}

TEST(ExecutionSpaces, AGuardThatPicksQualifiersAppliesToBothSides) {
  EXPECT_THAT(
      portCode("#ifdef __CUDA_ARCH__\n#define HD __host__ __device__\n#else\n#define HD\n#endif\n"),
      HasSubstr("#ifdef __HIPCC__\n#define HD __host__ __device__\n#else\n#define HD\n#endif"));
}

TEST(VectorTypes, AHostFileCallsTheProjectsOperatorByName) {
  Ported ported =
      port({{"v.h", "#include <cuda_runtime.h>\ninline void operator*=(float2 &, float2) {}\n"},
            {"a.cu", "#include \"v.h\"\nvoid f(float2 a) { a *= a; }\n"},
            {"b.cpp", "#include \"v.h\"\nvoid g(float2 a) { a *= a; }\n"}});
  EXPECT_THAT(ported.files["v.h"], HasSubstr("inline void CU2HIP_PREFERRED operator*="));
  EXPECT_THAT(ported.files["a.cu"], HasSubstr("{ a *= a; }"));
  EXPECT_THAT(ported.files["b.cpp"], HasSubstr("{ ::operator*=(a, a); }"));
}

TEST(VectorTypes, UsesThatCannotBeRewrittenAreReported) {
  portCode("float2 operator*(float2, float2);\nfloat2 operator+(float2, float);\n"
           "template <class T> T f(T a) { return a * a; }\ntemplate <class T> T g(T a) { return a "
           "+ 1; }\n"
           "float2 x = f(float2()), y = g(float2());\n",
           {"3: error vector-operator"});
}

TEST(VectorTypes, AForwardDeclarationGivesWayToTheHeader) {
  EXPECT_EQ(portCode("struct float2;\nvoid f(struct float2 *);\n"), "void f(float2 *);\n");
}

constexpr const char *kernel = "__global__ void k() {}\n";

TEST(LaunchLimits, ConstantSizesAreChecked) {
  portCode(
      kernel + std::string("void f(int n) {\n  k<<<1, 1, 64 * 1024>>>(); k<<<n, 1024, n>>>();\n"
                           "  k<<<1, 1, 96 * 1024>>>();\n  k<<<1 << 23, 1024>>>();\n"
                           "  cudaFuncSetAttribute(k, cudaFuncAttributeMaxDynamicSharedMemorySize, "
                           "1 << 20);\n}\n"),
      {"4: warning shared-memory-limit", "5: error grid-limit", "6: warning shared-memory-limit"});
}

TEST(Strings, ThoseThatTieAProgramToNvidiaAreReported) {
  portCode(
      "auto a = \"__global__ void k() {}\" \"__global__ void j() {}\";\n"
      "auto b = \"--gpu-architecture=compute_80\";\nauto c = \".version 7.0\\n.target sm_80\";\n"
      "auto d = \"kernel.ptx\";\nauto e = \"libcuda.so.1\";\n"
      "auto fine = \"needs sm_60 or later\", also = \"compute_force\", too = \"a __global__ "
      "function\";\n",
      {"1: warning embedded-code", "2: warning embedded-code", "3: warning embedded-code",
       "4: warning embedded-code", "5: warning nvidia-library"});
}

} // namespace
} // namespace cu2hip::test
