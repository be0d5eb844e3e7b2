#include "harness.h"

namespace cu2hip::test {
namespace {

using testing::HasSubstr;

constexpr const char *merging = R"(
format: 1
library: merging
implicit: true
prefixes: [mrg]
enums:
  mrgCode:
    hip: hipCode
    values: {mrgA: hipA, mrgOldA: hipA, mrgB: hipB, mrgGone: {gap: {why: No., instead: None.}}}
)";

std::string portSwitch(const std::string &body, const std::vector<std::string> &findings = {}) {
  std::string head = "int f(int c, int x) { switch (c) {\n";
  std::string tail = "} return x; }\n";
  std::string text = portCode(head + body + tail, findings, {.rules = merging});
  return text.substr(head.size(), text.size() - head.size() - tail.size());
}

TEST(CaseLabels, TwoThatShareCodeBecomeOneInSilence) {
  EXPECT_EQ(portSwitch("case mrgOldA:\ncase mrgA:\n  return 1;\n"), "case hipA:\n  return 1;\n");
  EXPECT_EQ(portSwitch("case mrgA: case mrgOldA: return 1;\n"), "case hipA: return 1;\n");
}

TEST(CaseLabels, OneWithItsOwnCodeGoesWithAWarning) {
  EXPECT_EQ(
      portSwitch(
          "case mrgA: return 1;\ncase mrgOldA: {\n  x = 2;\n  break;\n}\ncase mrgB: return 3;\n",
          {"3: warning case-label"}),
      "case hipA: return 1;\ncase hipB: return 3;\n");
}

TEST(CaseLabels, CodeThatIsFallenIntoStays) {
  EXPECT_EQ(
      portSwitch("case mrgB: if (x) break;\ncase mrgGone: return 2;\n", {"3: note case-label"}),
      "case hipB: if (x) break;\nreturn 2;\n");
  EXPECT_EQ(portSwitch("case mrgB:\ncase mrgGone:\n  return 2;\n", {"3: note case-label"}),
            "case hipB:\n  return 2;\n");
}

TEST(CaseLabels, ArmsThatExcludeEachOtherKeepTheirs) {
  EXPECT_EQ(portSwitch("#ifdef X\ncase mrgOldA:\n#else\ncase mrgA:\n#endif\n  break;\n"),
            "#ifdef X\ncase hipA:\n#else\ncase hipA:\n#endif\n  break;\n");
}

TEST(CaseLabels, ThoseThatAMacroWritesAreReported) {
  portSwitch("#define NAME(c) case c: return 1;\nNAME(mrgA)\nNAME(mrgOldA)\n",
             {"4: error case-label"});
}

TEST(MergedOverloads, TheLaterIsRenamedInEveryFile) {
  Ported ported =
      port({{"e.h", "#include <cuda_runtime.h>\n#include <cuda.h>\n"
                    "int check(cudaError_t);\nint check(CUresult);\n"},
            {"a.cpp", "#include \"e.h\"\nint x = check(cuInit(0)) + check(cudaFree(0));\n"},
            {"b.cpp", "#include <cuda.h>\nint check(CUresult) { return 1; }\n"}});
  EXPECT_THAT(ported.files["e.h"],
              HasSubstr("int check(hipError_t);\nint check_driver(hipError_t);"));
  EXPECT_THAT(ported.files["a.cpp"], HasSubstr("check_driver(hipInit(0)) + check(hipFree(0))"));
  EXPECT_THAT(ported.files["b.cpp"], HasSubstr("int check_driver(hipError_t) {"));
}

TEST(MergedOverloads, OneThatAMacroAlsoCallsIsSwitchedOff) {
  EXPECT_THAT(portCode("#include <cuda.h>\nint check(cudaError_t) { return 1; }\n"
                       "int check(CUresult) { return 2; }\n#define CHECK(x) check(x)\n"
                       "int x = CHECK(cuInit(0)) + CHECK(cudaFree(0));\n",
                       {"3: warning merged-overload"}),
              HasSubstr("HIP.\nint check(hipError_t) { return 2; }\n#endif\n#define"));
}

TEST(MergedOverloads, SpecialisationsAndHandles) {
  EXPECT_THAT(
      portCode("#include <cuda.h>\ntemplate <class> struct Is;\n"
               "template <> struct Is<cudaError_t> {};\ntemplate <> struct Is<CUresult> {};\n"
               "void drop(CUdeviceptr);\nvoid drop(void *);\n"
               "void f(CUdeviceptr d, void *p) { drop(d); drop(p); }\n",
               {"4: warning merged-overload", "5: note merged-overload"}),
      HasSubstr("{ drop_driver(d); drop(p); }"));
}

std::string portHandles(const std::string &body, const std::vector<std::string> &findings = {}) {
  std::string text = portCode("#include <cuda.h>\n#include <vector>\nvoid take(CUdeviceptr);"
                              "void f(CUdeviceptr p, CUdeviceptr q, size_t n) {" +
                                  body + "}",
                              findings);
  size_t begin = text.find("size_t n) {") + std::string_view("size_t n) {").size();
  return text.substr(begin, text.size() - begin - 1);
}

TEST(Handles, ArithmeticGoesThroughAnInteger) {
  EXPECT_EQ(
      portHandles("q = p + n * 4; n = q - p; take(p & ~15); cuMemFree(p + 1);"),
      "q = (hipDeviceptr_t)((uintptr_t)p + n * 4); n = (uintptr_t)q - (uintptr_t)p; "
      "take((hipDeviceptr_t)((uintptr_t)p & ~15)); hipFree((hipDeviceptr_t)((uintptr_t)p + 1));");
}

TEST(Handles, ConversionsBothWays) {
  EXPECT_EQ(portHandles("CUdeviceptr r = n; n = p; int low = (int)p; n = static_cast<size_t>(p);"),
            "hipDeviceptr_t r = (hipDeviceptr_t)n; n = (uintptr_t)p; int low = (int)(uintptr_t)p; "
            "n = static_cast<size_t>((uintptr_t)p);");
}

TEST(Handles, WhatAPointerCanDoStays) {
  std::string code = "p = 0; if (p == q || p != 0 || !q) take(n ? p : 0); auto r = p; "
                     "float *g = (float *)r; n = (size_t)p;";
  EXPECT_EQ(portHandles(code), code);
}

TEST(Handles, TextureObjectsOfBothApisAreOneKind) {
  EXPECT_EQ(portHandles("CUtexObject d = 0; cudaTextureObject_t r = d; n = r >> 32;"),
            "hipTextureObject_t d = 0; hipTextureObject_t r = d; n = (uintptr_t)r >> 32;");
}

TEST(Handles, Updates) {
  EXPECT_EQ(
      portHandles("p += n + 1; ++q;"),
      "p = (hipDeviceptr_t)((uintptr_t)p + (n + 1)); q = (hipDeviceptr_t)((uintptr_t)q + 1);");
  portHandles("q = p++;", {"3: error handle-arithmetic"});
}

TEST(Handles, InContainersAndMacros) {
  EXPECT_EQ(portHandles("std::vector<CUdeviceptr> v; v.push_back(p); take(v[0] + 4);\n"
                        "#define AT(x) (x + n)\ntake(AT(p));"),
            "std::vector<hipDeviceptr_t> v; v.push_back(p); take((hipDeviceptr_t)((uintptr_t)v[0] "
            "+ 4));\n"
            "#define AT(x) (x + n)\ntake((hipDeviceptr_t)(AT((uintptr_t)p)));");
}

} // namespace
} // namespace cu2hip::test
