// What the rule writes and reports. The programs in test/programs/ptx check what it computes.

#include "ptx/lowering.h"
#include "support/rewriting.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::string inFunction(const std::string &body) {
  return "__device__ void f(int a, int b, long c, int *p) {\n" + body + "\n}\n";
}

TEST(InlinePtx, IncludesOnlyWhatItUses) {
  Ported ported = port({{"main.cu", inFunction(R"(asm("brev.b32 %0, %0;" : "+r"(a));)")}});
  EXPECT_THAT(ported.details.front().supportHeaders, ElementsAre("cu2hip/ptx_bits.h"));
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

} // namespace
} // namespace cu2hip::test
