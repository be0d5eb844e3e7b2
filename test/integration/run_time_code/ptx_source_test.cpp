// PTX files as the inputs of translate, lint and build.
#include "ptx/module/supplied_functions.h"
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string start() { return ".version 8.0\n.target sm_80\n.address_size 64\n"; }

class PtxSource : public testing::Test {
protected:
  ProcessResult cu2hip(const std::vector<std::string> &arguments) const {
    return runCu2hip(arguments, {.folder = box.root()});
  }

  /// What lint says of a kernel with these lines, of which the first is line 6.
  std::string lintBody(const std::string &lines) const {
    box.write("k.ptx", start() +
                           ".entry k() {\n.reg .b32 %r<2>; .reg .b64 %rd; .local .b8 own[4];\n" +
                           lines + "\n}\n");
    ProcessResult result = cu2hip({"lint", "k.ptx"});
    EXPECT_EQ(result.status, 1) << result;
    return result.out;
  }

  Sandbox box;
};

TEST_F(PtxSource, TranslationKeepsCommentsAndBuildsByItself) {
  REQUIRE_ROCM();
  box.write("k.ptx", readFile(sourcePath("test/programs/modules/whole_module.ptx")));
  ASSERT_EQ(cu2hip({"translate", "k.ptx", "-o", "out/"}).status, 0);
  EXPECT_THAT(box.read("out/k.hip"), AllOf(HasSubstr("  // The base is below zero here.\n"),
                                           HasSubstr("  r0 = ptx::mov<uint32_t>(threadIdx.x);\n")));
  EXPECT_TRUE(
      hipccCompiles(box.path("out/k.hip"), {"-I", box.path("out"), "-Wall", "-Wextra", "-Werror"}));
}

TEST_F(PtxSource, OneInATreeIsCheckedAndStaysForTheProgramToLoad) {
  std::string text = start() + ".entry k() { ret; }\n";
  box.write("in/good.ptx", text);
  box.write("in/bad.ptx", start() + ".entry k() { setmaxnreg.inc.sync.aligned.u32 64; }\n");
  EXPECT_THAT(cu2hip({"translate", "in", "-o", "out"}).err, HasSubstr("bad.ptx:4:14: error: "));
  EXPECT_EQ(box.read("out/good.ptx"), text);
  EXPECT_FALSE(box.exists("out/good.hip") || box.exists("out/cu2hip"));
}

TEST_F(PtxSource, EachProblemIsAtItsLine) {
  EXPECT_THAT(
      lintBody("mov.u32 %r2, 0;\nbar.arrive 1, 64;\nbra nowhere;\nld.local.u32 %r0, [%r1];\n"
               "mov.u32 %r0, own;\ncall missing;\nmov.u32 %r0, %clusterid.x;"),
      AllOf(HasSubstr("k.ptx:6:1: error: the PTX name '%r2' is not declared"),
            HasSubstr("k.ptx:7:1: error: cannot translate the PTX instruction 'bar.arrive'"),
            HasSubstr("k.ptx:8:1: error: the PTX label 'nowhere'"),
            HasSubstr("k.ptx:9:1: error: cannot translate an address of 32 bits"),
            HasSubstr("k.ptx:10:1: error: cannot translate an address of 32 bits"),
            HasSubstr("k.ptx:11:1: error: this PTX call names no function"),
            HasSubstr("k.ptx:12:1: error: cannot translate the PTX register '%clusterid.x'"),
            HasSubstr("[ptx-module]"), Not(HasSubstr("#ifdef"))));
  EXPECT_THAT(lintBody(".reg .b32 ;\nadd.u32 %r0, , 1;"),
              AllOf(HasSubstr("k.ptx:6:11: error: cannot read this PTX: a name is missing"),
                    HasSubstr("k.ptx:7:1: error: cannot read this PTX: an operand")));
  EXPECT_THAT(lintBody("{"), HasSubstr("'}' is missing before the end"));
  EXPECT_THAT(lintBody(std::string(100, '{') + std::string(100, '}')),
              HasSubstr("more than 100 deep"));
}

TEST_F(PtxSource, WhatIsNoModuleOf64BitsIsRefused) {
  box.write("a.ptx", "int main() {}\n");
  box.write("b.ptx", ".version 4.0\n.target sm_30\n.address_size 32\n");
  box.write("c.ptx", start() + ".global .texref t;\n");
  EXPECT_THAT(cu2hip({"lint", "."}).out,
              AllOf(HasSubstr("a.ptx:1:1: error: this is not a PTX module"),
                    HasSubstr("b.ptx:3:15: error: "),
                    HasSubstr("c.ptx:4:1: error: cannot translate the PTX variable 't'")));
}

TEST_F(PtxSource, FilesFromWindowsTranslateAlike) {
  std::string text = start() + ".loc 1 1 1\n.entry k() {\n.loc 1 2 3\n  trap; // why\n}\n";
  box.write("plain.ptx", text);
  box.write("windows.ptx", "\xEF\xBB\xBF" + llvm::join(llvm::split(text, '\n'), "\r\n"));
  std::string plain = cu2hip({"translate", "plain.ptx"}).out;
  EXPECT_THAT(plain, HasSubstr("  ptx::trap(); // why\n"));
  EXPECT_EQ(cu2hip({"translate", "windows.ptx"}).out, llvm::join(llvm::split(plain, '\n'), "\r\n"));
}

TEST_F(PtxSource, CompilerErrorsNameThePtxLine) {
  REQUIRE_ROCM();
  box.write("k.ptx", start() + "\n\n.global .u32 two[2] = {1, 2, 3};\n");
  ProcessResult result = cu2hip({"lint", "--compile", "--arch", "gfx90a", "k.ptx"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.out, HasSubstr("k.ptx:6:"));
}

/// C would pass these bits as a float or as an integer, and PTX does not say which.
TEST_F(PtxSource, HostCannotLaunchAKernelWhoseParametersAreOnlyBits) {
  REQUIRE_ROCM();
  box.write("k.ptx", start() + ".entry k(.param .b32 x) { ret; }\n.entry abs() { ret; }\n");
  box.write("main.cu", "extern \"C\" __global__ void k(float);\nint main() { k<<<1, 1>>>(1); }\n");
  EXPECT_EQ(cu2hip({"build", "--arch", "gfx90a", "-c", "k.ptx"}).status, 0);
  EXPECT_THAT(cu2hip({"build", "--arch", "gfx90a", "main.cu", "k.o"}).err,
              HasSubstr("__device_stub__k"));
}

TEST_F(PtxSource, EverySuppliedFunctionCompiles) {
  REQUIRE_ROCM();
  auto parameter = [](llvm::StringRef type) {
    bool isWide = type.ends_with("*") || type.ends_with("long") || type == "double";
    return std::string(isWide ? ".param .b64 " : ".param .b32 ");
  };
  std::string text = start();
  for (llvm::StringRef name : ptx::suppliedNames()) {
    const ptx::SuppliedFunction &function = *ptx::findSupplied(name);
    std::vector<std::string> parameters;
    parameters.reserve(function.parameters.size());
    for (llvm::StringRef type : function.parameters)
      parameters.push_back(parameter(type) + "a" + std::to_string(parameters.size()));
    text += ".extern .func " +
            (function.result == "void" ? "" : "(" + parameter(function.result) + "r) ") +
            name.str() + "(" + llvm::join(parameters, ", ") + ");\n";
  }
  ASSERT_THAT(text, HasSubstr("__nv_sinf("));
  box.write("k.ptx", text);
  ProcessResult result = cu2hip({"build", "--arch", "gfx90a", "-c", "k.ptx"});
  EXPECT_EQ(result.status, 0) << result;
}

} // namespace
} // namespace cu2hip::test
