// The limits of the cures for what nvcc lets pass. test/programs/dialect runs the cures themselves.

#include "harness.h"

namespace cu2hip::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

TEST(Leniencies, OnlyALoopHintThatClangRefusesIsRemoved) {
  EXPECT_EQ(portCode("__device__ void f(int n) {\n#pragma unroll\n  if (n)\n#pragma unroll 2\n"
                     "    while (--n) {}\n}\n",
                     {"2: note loop-hint"}),
            "__device__ void f(int n) {\n  if (n)\n#pragma unroll 2\n    while (--n) {}\n}\n");
}

TEST(Leniencies, TextThatOtherTypesMayUseIsReportedAndNotCast) {
  EXPECT_THAT(
      portCode("#define NEXT(p) (p + 1)\ntemplate <class T> T *f(T *p) { return p + 1; }\n"
               "void *g(void *p) { return f(NEXT(p)); }\nvoid *h(void *p) { return f(p); }\n",
               {"1: error nvcc-dialect", "2: error nvcc-dialect"}),
      Not(HasSubstr("char")));
}

TEST(Leniencies, WhatHasNoCureIsReported) {
  portCode("__device__ void f(int n) { switch (n) { case 0: const int c = n; case 1:; } }\n"
           "int host();\n__device__ inline int unused() { return host(); }\n"
           "__device__ void g() { constexpr int low = -1 << 2; }\n",
           {"1: error nvcc-dialect", "3: error nvcc-dialect", "4: error nvcc-dialect"});
  portCode("template <class T> struct S { int f() { return this->missing; } };\n",
           {"1: error nvcc-dialect"});
}

TEST(Leniencies, AShortVectorInitializerThatOtherTypesShareIsReported) {
  portCode("#define ONE(x) {x}\ntemplate <class T> T f() { return {1}; }\n"
           "float4 a = ONE(1), b = f<float4>();\n",
           {"2: error nvcc-dialect", "3: error nvcc-dialect"});
}

TEST(Leniencies, TheProjectsOwnDeviceVersionOfACFunctionIsNoHostCall) {
  std::string code = "__device__ size_t strlen(const char *) { return 1; }\n"
                     "__global__ void k(char *p) { *p = strlen(p); }\n";
  EXPECT_THAT(portCode(code), Not(HasSubstr("HOST_ONLY")));
}

TEST(Leniencies, OnlyTheSymbolOfACopyIsUnquoted) {
  EXPECT_THAT(
      portCode("__constant__ char a[2];\nvoid f() { cudaMemcpyToSymbol(\"a\", \"a\", 2); }\n"),
      testing::ContainsRegex("::a\\)?, \"a\", 2"));
}

TEST(Leniencies, AnIncludedCuFileCompilesByItselfToo) {
  Ported ported = port({{"main.cu", "#include \"kernel.cu\"\n"},
                        {"kernel.cu", "__global__ void k(int *p) { *p = threadIdx.x; }\n"}});
  EXPECT_THAT(ported.files["kernel.cu"], StartsWith("#include <hip/hip_runtime.h>"));
}

TEST(Leniencies, TheRuntimeGoesBeforeAMacroThatWouldBreakIt) {
  Ported ported = port({{"m.h", "#define max(a, b) a\n"},
                        {"a.cpp", "#include \"m.h\"\n#include <cuda_runtime.h>\n"},
                        {"b.cpp", "#define WIDTH 4\n#include <cuda_runtime.h>\n"}});
  EXPECT_EQ(ported.files["a.cpp"], "#include <hip/hip_runtime.h>\n#include \"m.h\"\n");
  EXPECT_THAT(ported.files["b.cpp"], StartsWith("#define"));
}

TEST(Leniencies, AnOverloadUnderTheDriversGuardIsKeptApart) {
  EXPECT_THAT(portCode("int name(cudaError_t) { return 1; }\n#ifdef __cuda_cuda_h__\n"
                       "int name(CUresult) { return 2; }\n#endif\n",
                       {"3: note merged-overload"}),
              HasSubstr("name_driver(hipError_t)"));
}

TEST(TakenNames, AGlobalIsRenamedInUnitsWithNoCudaToo) {
  Ported ported =
      port({{"n.h", "extern int powi;\n"},
            {"a.cu", "#include \"n.h\"\nint f(int n) { return powi; }\n"},
            {"b.cpp", "#include \"n.h\"\nint powi;\nint g(int powi) { return powi; }\n"}});
  EXPECT_EQ(ported.files["b.cpp"],
            "#include \"n.h\"\nint powi_;\nint g(int powi) { return powi; }\n");
}

TEST(TakenNames, AVariableInAMacroIsReportedAndNamesStayWithNoUsingDirective) {
  std::string code = "int count;\n#define STEP ++count\nvoid f() { STEP; }\n";
  EXPECT_EQ(portCode(code), code);
  portCode("using namespace std;\n" + code, {"3: error taken-name"});
}

} // namespace
} // namespace cu2hip::test
