#include "harness.h"

namespace cu2hip::test {
namespace {

using testing::HasSubstr;

constexpr const char *forms = R"yaml(
format: 1
library: forms
implicit: true
returns: int
prefixes: [call]
functions:
  callSwap: {hip: hipSwap, calls: [{arity: 2, becomes: "hipSwap($2, $1)"}]}
  callCast: {hip: hipCast, calls: [{arity: 2, when: {2: const-pointer}, becomes: "hipCast($1, (void *)$2)"}]}
  callDrop:
    hip: hipDrop
    calls:
      - {arity: 3, when: {2: zero}, becomes: "hipDrop($1, $3)"}
      - {arity: 3, gap: {why: No options., instead: Pass none.}}
)yaml";

std::string portCalls(const std::string &body, const std::vector<std::string> &findings = {}) {
  std::string head = "template <int, int> int t; void f(char *p, const char *c, int n) { ";
  return portCode(head + body + " }", findings, {.rules = forms}).substr(head.size());
}

TEST(Calls, ArgumentsMoveWithTheEditsInThem) {
  EXPECT_EQ(portCalls("callSwap(callSwap(cudaSuccess, 2), t<1, 2>);"),
            "hipSwap(t<1, 2>, hipSwap(2, hipSuccess)); }");
}

TEST(Calls, ComparisonsAreNotTemplates) {
  EXPECT_EQ(portCalls("callSwap(n < 1, n > 2);"), "hipSwap(n > 2, n < 1); }");
}

TEST(Calls, CastsGoOnlyWhereTheTypeNeedsOneAndLayoutStays) {
  EXPECT_EQ(portCalls("callCast(1, p); callCast( 1, /* from */\n c + n);"),
            "hipCast(1, p); hipCast( 1, /* from */\n (void *)(c + n)); }");
}

TEST(Calls, AnArgumentIsDroppedOnlyIfItIsZero) {
  EXPECT_EQ(portCalls("callDrop(1, nullptr, 3); callDrop(1, 3);\ncallDrop(1, p, 3);",
                      {"2: error unmapped-api"}),
            "hipDrop(1, 3); hipDrop(1, 3);\ncallDrop(1, p, 3); }");
}

TEST(Calls, InMacrosAndInactiveArms) {
  EXPECT_EQ(portCalls("\n#define C(x) callCast(1, x)\n#define ID(x) x\nC(c); ID(callSwap(1, 2));\n"
                      "#ifdef X\ncallDrop(1, NULL, 3);\n#endif\n"),
            "\n#define C(x) hipCast(1, (void *)(x))\n#define ID(x) x\nC(c); ID(hipSwap(2, 1));\n"
            "#ifdef X\nhipDrop(1, 3);\n#endif\n }");
}

TEST(Calls, ArgumentsHiddenInAMacroAreReported) {
  portCalls("\n#define BOTH 1, 2\ncallSwap(BOTH);", {"3: error call-shape"});
}

TEST(Launches, SplitBracketsAreJoinedAndOtherAnglesStay) {
  std::string head = "template <class T> struct B { friend int operator<< <T>(B, int); };\n"
                     "template <class T> __global__ void k(int) {}\nvoid f(int cudaFree) { ";
  EXPECT_EQ(
      portCode(head + "k<B<int>> << <1, (4 >> 1) >> > (cudaFree << 1); k<int>< < <1, 1> > >(0); }"),
      head + "k<B<int>> <<<1, (4 >> 1) >>> (cudaFree << 1); k<int><<<1, 1>>>(0); }");
}

TEST(Launches, InMacrosAndInactiveArms) {
  EXPECT_EQ(portCode("#define ON(g) << <g, 1>> >\n#ifdef X\nk << <1, 1 >>\n> ();\n#endif\n"),
            "#define ON(g) <<<g, 1>>>\n#ifdef X\nk <<<1, 1 >>>\n ();\n#endif\n");
}

TEST(Launches, BoundsKeepOnlyTheirFirstArgument) {
  EXPECT_EQ(portCode("__global__ void __launch_bounds__((1, 64), 2, 4) a() {}\n"
                     "__global__ void __launch_bounds__(64) b() {}\n",
                     {"1: note launch-bounds"}),
            "__global__ void __launch_bounds__((1, 64)) a() {}\n"
            "__global__ void __launch_bounds__(64) b() {}\n");
}

TEST(Pasting, ThePrefixInTheBodyIsRespelledAndArgumentsTakeUpTheRest) {
  EXPECT_EQ(portCode("#define GPU(name) cuda##name\nGPU(DeviceProp) p;\nint a = GPU(Free)(0), b = "
                     "GPU(Success);\n"),
            "#define GPU(name) hip##name\nGPU(DeviceProp_t) p;\nint a = GPU(Free)(0), b = "
            "GPU(Success);\n");
}

TEST(Pasting, ThePrefixMayBeAnArgument) {
  EXPECT_EQ(portCode("#define CAT(a, b) a##b\n#define API(n) CAT(cuda, n)\n"
                     "int xy = API(Free)(0), z = CAT(x, y);\n"),
            "#define CAT(a, b) a##b\n#define API(n) CAT(hip, n)\nint xy = API(Free)(0), z = CAT(x, "
            "y);\n");
}

TEST(Pasting, ACudaNameThatOnlyMakesTheProjectsOwnStays) {
  std::string code =
      "#define COUNTER(f) int f##_calls\nCOUNTER(cudaFree);\nint n = cudaFree_calls;\n";
  EXPECT_EQ(portCode(code), code);
}

TEST(Pasting, WhatCannotBeRespelledIsReported) {
  EXPECT_THAT(
      portCode("#define GPU(n) cuda##n\nint cudaMine;\nint a = GPU(Success), b = GPU(Free)(0);\n"
               "int c = GPU(Mine);\nint d = GPU(GraphicsVDPAURegisterVideoSurface)();\n"
               "#define UNUSED(n) cudaError##n\n",
               {"4: error token-paste", "5: error unmapped-api", "6: warning token-paste"}),
      HasSubstr("hip##n"));
}

} // namespace
} // namespace cu2hip::test
