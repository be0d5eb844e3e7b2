// What the rule writes and reports. The programs in test/programs/ptx check what it computes.

#include "harness.h"
#include "ptx/forms.h"
#include "ptx/lowering.h"
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string inFunction(const std::string &body) {
  return "__device__ void f(int a, int b, long c, int *p) {\n" + body + "\n}\n";
}

/// What the body of a device function becomes.
std::string portBody(const std::string &body, const std::vector<std::string> &findings = {}) {
  std::string code = portCode(inFunction(body), findings);
  return llvm::StringRef(code).split("*p) {\n").second.drop_back(3).str();
}

TEST(InlinePtx, OneInstructionBecomesOneCall) {
  EXPECT_EQ(portBody(R"(asm("shr.u64 %0, %1, 40;" : "=l"(c) : "l"(c + 1));)"),
            "c = cu2hip::ptx::shr<uint64_t>(c + 1, 40);");
  EXPECT_EQ(portBody(R"(__asm__ __volatile__("mov.u32 %0, %%laneid;" : "=r"(*p));)"),
            "*p = cu2hip::ptx::laneid();");
  EXPECT_EQ(portBody(R"(asm("add.s32 %[sum], %[sum], %[n];" : [sum] "+r"(p[1]) : [n] "n"(4));)"),
            "p[1] = cu2hip::ptx::add<int32_t>(p[1], 4);");
  EXPECT_EQ(portBody(R"(asm("st.release.sys.u8 [%1], %0;" ::"r"(a) "l"(p) : "memory");)"),
            "cu2hip::ptx::st<uint8_t, cu2hip::ptx::release | cu2hip::ptx::sys>(p, a);");
}

TEST(InlinePtx, SeveralBecomeABlockThatKeepsComments) {
  EXPECT_EQ(portBody(R"(  asm("{ .reg .pred q;\n"
      "setp.lt.s32 q, %1, 0;\n" // Is it negative?
      "@!q neg.s32 %0, %1; /* No. */ }" : "+r"(a) : "r"(b));)"),
            R"(  {
    namespace ptx = cu2hip::ptx;
    ptx::Reg<uint32_t> op0 = a;
    ptx::Reg<uint32_t> op1 = b;
    bool q_ = false;
    q_ = ptx::setp<int32_t, ptx::lt>(op1, 0); // Is it negative?
    if (!q_) op0 = ptx::neg<int32_t>(op1); /* No. */
    a = op0;
  })");
}

TEST(InlinePtx, ADigitConstraintSharesTheOutputsRegister) {
  EXPECT_THAT(portBody(R"(asm("shl.b32 %0, %1, 2;" : "=r"(a) : "0"(b));)"),
              HasSubstr("op0 = b;\n  op0 = ptx::shl<uint32_t>(op0, 2);\n  a = op0;"));
}

TEST(InlinePtx, IncludesOnlyWhatItUses) {
  Ported ported = port({{"main.cu", inFunction(R"(asm("brev.b32 %0, %0;" : "+r"(a));)")}});
  EXPECT_THAT(ported.details.front().supportHeaders, ElementsAre("cu2hip/ptx_bits.h"));
}

TEST(InlinePtx, OperandsAreStillPorted) {
  EXPECT_EQ(portBody(R"(asm("not.b32 %0, %1;" : "=r"(a) : "r"(int(cudaErrorNotReady)));)"),
            "a = cu2hip::ptx::bit_not<uint32_t>(int(hipErrorNotReady));");
}

TEST(InlinePtx, InactiveArmsArePortedAndNvidiaArmsAreNot) {
  std::string statement = R"(asm("trap;");)";
  EXPECT_THAT(portBody("#ifdef CHECKED\n" + statement + "\n#endif"), HasSubstr("ptx::trap();"));
  std::string guarded = "#ifdef __HIP_PLATFORM_AMD__\n#else\n" + statement + "\n#endif";
  EXPECT_EQ(portBody(guarded), guarded);
}

TEST(InlinePtx, OtherAssemblyIsLeftAlone) {
  std::string statements = R"(
asm volatile("" ::: "memory");
asm volatile("// marker");
asm volatile("rdtsc;" : "=a"(a), "=d"(b));
asm("mov %1, %0; add $1, %0; ret;" : "=r"(a) : "r"(b));
asm("vadd.f32 q0, q1, q2; add.16b v0, v0, v1;");
asm("fence.i; ld.w %0, %1, 0;" : "=r"(a) : "r"(p));
asm volatile("v_add_u32 %0, %0, %1; s_nop 0" : "+v"(a) : "s"(b));
extern int named asm("other_name");)";
  EXPECT_EQ(portBody(statements), statements);
  std::string onHost = "void keep(int a) { asm volatile(\"\" : \"+r\"(a)); }\n";
  EXPECT_EQ(portCode(onHost), onHost);
}

TEST(InlinePtx, WhatIsNotTranslatedIsNamedWithAWayForward) {
  const std::pair<std::string, std::string> cases[] = {
      {"wgmma.fence.sync.aligned;", "'wgmma.fence.sync.aligned': AMD GPUs have no warpgroup"},
      {"cp.async.bulk.commit_group;", "(TMA) / Copy the tile"},
      {"barrier.cluster.arrive;", "no thread block clusters / Exchange data"},
      {"mov.u32 %0, %%cluster_ctarank;", "'%cluster_ctarank': AMD GPUs have no thread block"},
      {"bar.sync 1, 64;", "'bar.sync': AMD GPUs have no named barriers"},
      {"bar.arrive 1, 64;", "named barriers"},
      {"mbarrier.init.shared.b64 [%0], 1;", "no barrier objects"},
      {"tex.1d.v4.s32.s32 {%0, _, _, _}, [t, {%0}];", "tex2D()"},
      {"add.u32 %0, %0, 1; invent.b32 %0;", "instruction 'invent.b32' / Write the same in C++"},
      {"add.rz.s32 %0, %0, 1;", "'add.rz.s32' with these modifiers and operands"},
      {"add.u32 %0, %0;", "with these modifiers and operands"},
      {"add.u32 %0, %0, %7;", "no operand '%7'"},
      {"add.u32 %0, %0, t;", "name 't'"},
      {"add.u32 %0, , 1;", "an operand of 'add.u32' is missing"},
      {"add.u32 %0, %0, 1; neg.s32 %0, %0", "no ';' ends"},
      {"vadd4.u32.u32.u32 %0.b10, %0, %0, %0;", "not a whole register"},
      {".shared .b32 s; ld.shared.u32 %0, [s];", "directive '.shared.b32'"},
      {"{ .reg .pred q; @q bra elsewhere; }", "its label is not in the same asm statement"},
      {"exit;", "only a kernel's own body"},
  };
  std::string body;
  std::vector<testing::Matcher<std::string>> expected;
  for (const auto &[text, part] : cases) {
    body += "asm volatile(\"" + text + "\" : \"+r\"(a));\n";
    expected.emplace_back(HasSubstr(part));
  }
  body += R"(asm("not.b32 %0, %1;" : "=r"(a) : "m"(b));
#define OUTPUTS "+r"(a)
asm("not.b32 %0, %0;" : OUTPUTS);)";
  expected.insert(expected.end(), {HasSubstr("constraint \"m\""), HasSubstr("come from a macro")});

  Ported ported = port({{"main.cu", inFunction(body)}});
  EXPECT_THAT(ported.files["main.cu"], HasSubstr(body));
  EXPECT_THAT(ported.findings, testing::Each(testing::EndsWith("error inline-ptx")));
  std::vector<std::string> said;
  for (const Finding &finding : ported.details.front().findings)
    said.push_back(finding.message + " / " + finding.advice);
  EXPECT_THAT(said, testing::ElementsAreArray(expected));
}

TEST(InlinePtx, AMacroIsReportedWhereItsUseCannotBeTranslated) {
  std::string code = portCode(R"(#define APPLY(op, x) asm(#op " %0, %0;" : "+r"(x))
__device__ void f(int a) {
  APPLY(not.b32, a);
  APPLY(getctarank.u32, a);
#ifdef OTHER
  APPLY(brev.b32, a);
#endif
}
)",
                              {"4: error inline-ptx", "6: warning ptx-from-macro"});
  EXPECT_THAT(code, HasSubstr("form_of(#op \" %0, %0;\", \\\n        \"not.b32 %0, %0;\");"));
  portCode("#define UNUSED(op, x) asm(#op \" %0;\" : \"+r\"(x))\n", {"1: note ptx-from-macro"});
}

TEST(InlinePtx, ValuesOfTheHardwareAreNoted) {
  portBody(R"(asm("mov.u32 %0, %%smid;" : "=r"(a));)", {"2: note ptx-differs"});
  portCode(inFunction(R"(asm("mov.u32 %0, %%lanemask_lt;" : "=r"(a));)"),
           {"2: warning ptx-differs"}, {.settings = {.warp = WarpMode::Native}});
}

TEST(InlinePtx, NoPrefixOfAStatementUpsetsTheLowering) {
  llvm::StringRef text = "{ .reg .pred q, r<2>; /* c */ L%=: @!q ld.v2.f32 {%0, _}, [%1+-(4*2)];"
                         "vadd.u32.u32.u32 %0, %0.b1, 0f3F800000; setp.eq.f32 q|r1, %[x], -1e-3; }";
  auto never = [](llvm::StringRef) { return false; };
  unsigned lowered = 0;
  for (size_t length = 0; length <= text.size(); ++length)
    for (const char *end : {"", ";"}) {
      ptx::SharedRegisters shared;
      llvm::Expected<ptx::Lowered> result = ptx::lower({.text = text.take_front(length).str() + end,
                                                        .bindings = {{"x", "+f"}, {"", "l"}},
                                                        .isTaken = never,
                                                        .isUsedLater = never},
                                                       shared);
      lowered += result ? 1 : 0;
      if (!result)
        EXPECT_THAT(llvm::toString(result.takeError()), testing::StartsWith("cannot "));
    }
  EXPECT_GT(lowered, 10U);
}

/// The first alternative of each part of `field`.
std::vector<llvm::StringRef> firstChoices(llvm::StringRef field) {
  std::vector<llvm::StringRef> choices;
  for (llvm::StringRef part : llvm::split(field, ' '))
    if (!part.empty() && !part.starts_with("["))
      choices.push_back(ptx::typeClass(part.ltrim('~').split('|').first).split('|').first);
  return choices;
}

/// One statement for each opcode of a form with no vector operands.
std::string statementsFor(const ptx::Form &form) {
  std::string tail;
  for (llvm::StringRef field : {form.modifiers, form.types})
    for (llvm::StringRef word : firstChoices(field))
      tail += "." + word.split('=').first.str();
  std::vector<std::string> operands;
  for (llvm::StringRef role : firstChoices(form.operands))
    operands.emplace_back(role == "a" ? "[%0]" : "%0");
  std::string statements;
  for (llvm::StringRef opcode : llvm::split(form.opcodes, '|'))
    statements +=
        "asm(\"" + opcode.str() + tail + " " + llvm::join(operands, ", ") + ";\" : \"+l\"(c));\n";
  return statements;
}

TEST(InlinePtx, EveryFormCompilesWithNoWarning) {
  REQUIRE_ROCM();
  std::string body;
  for (const ptx::Form &form : ptx::forms())
    if (form.operands.find_first_of("DS") == llvm::StringRef::npos && !form.topic.empty())
      body += statementsFor(form);
  Sandbox sandbox;
  std::string code = "__device__ long f(long c) {\n" + body + "return c;\n}\n" +
                     "__global__ void k(long *c) { *c = f(*c); }\n";
  Ported ported = port({{"main.cu", code}});
  EXPECT_THAT(ported.findings, testing::IsEmpty());
  EXPECT_TRUE(
      hipccCompiles(sandbox.write("main.hip", ported.files["main.cu"]),
                    {"-std=c++14", "-Wall", "-Wextra", "-Werror", "-I", sourcePath("compat")}));
}

} // namespace
} // namespace cu2hip::test
