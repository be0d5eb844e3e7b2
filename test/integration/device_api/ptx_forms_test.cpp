#include "ptx/forms.h"
#include "support/process.h"
#include "support/rewriting.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSwitch.h>

namespace cu2hip::test {
namespace {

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
    operands.emplace_back(
        llvm::StringSwitch<const char *>(role).Case("a", "[%0]").Case("m", "%0.b1").Default("%0"));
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
