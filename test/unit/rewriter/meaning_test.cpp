// What is rewritten to keep CUDA's meaning, and what is left alone. That the rewrites compute the
// right values is tested by the programs in test/programs/meaning.

#include "harness.h"

namespace cu2hip::test {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string inKernel(const std::string &statements) {
  return "__global__ void k(unsigned *p, unsigned x, int n) {\n" + statements + "\n}\n";
}

TEST(Shifts, ACountThatCanReachTheWidthIsClamped) {
  EXPECT_THAT(portCode(inKernel("*p = x >> __clz(n) | x << (32 - n);")),
              HasSubstr("x >> CU2HIP_CLAMPED(__clz(n)) | x << CU2HIP_CLAMPED(32 - n);"));
}

TEST(Shifts, ARotationStaysOne) {
  EXPECT_THAT(portCode(inKernel("*p = (x << n) | (x >> (32 - n));")),
              HasSubstr("(x << n) | (x >> ((32 - n) & 31));"));
}

TEST(Shifts, OthersStayAsTheyAre) {
  for (const std::string &code :
       {inKernel("*p = x >> n | x << (31 - n) | x << (n - 1) | 1ull << (32 - n) | x >> (n & 31);"),
        inKernel("int lane = threadIdx.x % 32; *p = (1u << lane) - 1;"),
        "#define MASK(n) ((1 << (n)) - 1)\n#if MASK(2)\n#endif\n" + inKernel("*p = MASK(n);"),
        std::string("unsigned onHost(unsigned x, int n) { return x >> (32 - n); }\n")})
    EXPECT_EQ(portCode(code), code);
}

TEST(MissingValues, AReturnIsAddedInTheFunctionsOwnLayout) {
  EXPECT_EQ(portCode("__device__ int f(int *p) {\n\t*p = 1;\n}\nint g(int *p) { *p = 1; }\n"),
            "__device__ int f(int *p) {\n\t*p = 1;\n\treturn {};\n}\n"
            "int g(int *p) { *p = 1; return {}; }\n");
}

TEST(MissingValues, AFunctionThatCannotReachItsEndStays) {
  std::string code = R"(enum E { A, B };
int a(int n) { if (n) return 1; else return 2; }
int b(int n) { for (;;) if (--n) return n; }
int c(E e) { switch (e) { case A: return 1; case B: return 2; } }
int d(int n) { switch (n) { case 0: return 1; default: throw n; } }
int e(int n) { if (n) return 1; exit(1); }
int f(int n) { do { return n; } while (0); }
int g() { return Unknown::value; }
template <class T> int h(T) { if constexpr (sizeof(T) == 4) return 1; }
int main() { h(1); }
)";
  EXPECT_EQ(portCode(code), code);
}

TEST(MissingValues, OnlyAVariableThatIsPassedOnUnsetGainsAValue) {
  EXPECT_THAT(portCode("__device__ void use(int), set(int &);\n" +
                       inKernel("int a, b, c, d, e;\nif (n) a = b = e = 1; else b = 2;\nset(c);\n"
                                "use(a); use(b); use(c); d = __shfl_sync(~0u, e, 0); use(d);")),
              HasSubstr("int a{}, b, c, d, e;"));
}

TEST(MissingValues, SoDoesOneThatCubBroadcasts) {
  EXPECT_THAT(portCode("#include <cub/cub.cuh>\n" +
                       inKernel("int v;\nif (n) v = 1;\n*p = cub::ShuffleIndex<32>(v, 0, ~0u);")),
              HasSubstr("int v{};"));
}

TEST(OtherArms, TypedRewritesAreMadeWhateverSwitchesAnArmOn) {
  for (const char *opening :
       {"#ifdef FAST", "#if MODE == 3 && !defined(SLOW)", "#define FAST 0\n#if FAST",
        "#define SAFE\n#ifndef SAFE", "#ifndef FAST\n#elif LEVEL > 7\n#else",
        "#if defined(_WIN32) || defined(FAST)", "#if __CUDA_ARCH__ >= 800"})
    EXPECT_THAT(portCode(inKernel(opening + std::string("\nfloat4 v{1};\n#endif"))),
                HasSubstr("float4 v{1, 0, 0, 0};"))
        << opening;
}

TEST(OtherArms, ArmsThatExcludeEachOtherAreEachParsed) {
  EXPECT_THAT(
      portCode(inKernel("#if N == 1\nint2 v{1};\n#elif N == 2\nint3 v{2};\n"
                        "#else\nint4 v{3};\n#endif")),
      testing::AllOf(HasSubstr("{1, 0}"), HasSubstr("{2, 0, 0}"), HasSubstr("{3, 0, 0, 0}")));
}

TEST(OtherArms, TheyNeitherChangeSharedCodeNorDrawErrors) {
  std::string code = "#ifdef VECTOR\ntypedef float4 T;\nnot C++ at all;\n#else\ntypedef float T;\n"
                     "#endif\nT one{1};\n";
  EXPECT_EQ(portCode(code), code);
}

TEST(ArmsForAmd, KeepAllButTheNamesThatHipLacks) {
  auto code = [](const std::string &macro, const std::string &api) {
    return "#ifdef " + macro + "\n__global__ void __launch_bounds__(64, 2) k(int *p) {\n" +
           "  float4 v{1};\n  *p = __shfl(*p, 0) >> __clz(*p);\n  asm(\"s_nop 0\");\n}\n" +
           "void f(struct " + api + "Extent *e) { " + api + "Free(e); }\n#endif\n";
  };
  for (const char *macro : {"USE_ROCM", "GGML_USE_HIP", "__HIP_PLATFORM_AMD__"})
    EXPECT_EQ(portCode(code(macro, "cuda"), {}, {.flags = {"-DUSE_ROCM"}}), code(macro, "hip"));
}

TEST(ArmsForAmd, AMacroThatSaysNoToHipIsNotOne) {
  EXPECT_THAT(portCode("#ifdef NO_HIP\n" + inKernel("*p = warpSize;") + "#endif\n"),
              HasSubstr("cu2hip_warpSize"));
}

TEST(ArmsForAmd, OneThatKeepsTo32LanesLeavesTheWarpsAlone) {
  EXPECT_THAT(portCode(inKernel("#ifdef __HIP_PLATFORM_AMD__\nn = __shfl(n, __lane_id() & 32);\n"
                                "#endif\n*p = __ballot_sync(~0u, n);")),
              HasSubstr("cu2hip_ballot_sync("));
}

TEST(FieldOrder, FieldsAreNamedInHipsOrder) {
  EXPECT_THAT(portCode("cudaMemsetParams p = {0, 1, 2, /* bytes */ 4};\n"),
              HasSubstr("{.dst = 0, .elementSize = 4, .pitch = 1, .value = 2 /* bytes */ }"));
}

TEST(FieldOrder, ValuesThatCannotBeToldApartAreReported) {
  portCode("#define BOTH 1, 2\ncudaMemsetParams p = {0, BOTH};\n", {"2: error field-order"});
}

TEST(Pastes, ANameThatNoSpellingGivesGetsAMacro) {
  PortOptions options{
      .rules = "format: 1\nlibrary: runtime\nfunctions:\n  cudaOdd: {hip: ourOdd, returns: int}\n"};
  EXPECT_THAT(
      port({{"a.cu", "#define CALL(f) (void)cuda##f(0)\nvoid f() { CALL(Free); CALL(SetDevice); "
                     "CALL(Odd); }\n"}},
           options)
          .files["a.cu"],
      testing::AllOf(HasSubstr("#define hipOdd_ported ourOdd\n"), HasSubstr("CALL(Odd_ported)")));
}

TEST(Tags, AHeaderThatNamesOnlyAStructsTagGainsTheRuntime) {
  Ported ported = port({{"api.h", "struct view { struct cudaGraphicsResource *resource; };\n"},
                        {"use.c", "#include \"api.h\"\n#include <cuda_runtime.h>\n"}});
  EXPECT_EQ(
      ported.files["api.h"],
      "#include <hip/hip_runtime_api.h>\n\nstruct view { hipGraphicsResource *resource; };\n");
}

TEST(IncludeOrder, StandardHeadersThatUseNoinlineFindItFree) {
  std::string code = "#include <cuda_runtime.h>\n#include <chrono>\n";
  EXPECT_THAT(port({{"a.cpp", code}}).files["a.cpp"], Not(HasSubstr("#undef")));
  EXPECT_THAT(port({{"a.cpp", code}}, {.flags = {"-std=c++20"}}).files["a.cpp"],
              HasSubstr("#undef __noinline__\n#include <chrono>"));
}

} // namespace
} // namespace cu2hip::test
