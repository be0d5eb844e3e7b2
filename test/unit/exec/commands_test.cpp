// Reading the command lines of nvcc and of the host's compiler, and writing dependency files.
#include "exec/host_command.h"
#include "exec/linking.h"
#include "exec/nvcc_command.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

NvccCommand nvcc(llvm::StringRef line) {
  return llvm::cantFail(parseNvccCommand(splitCommand(line)));
}

std::string refusal(llvm::StringRef line) {
  return llvm::toString(parseNvccCommand(splitCommand(line)).takeError());
}

/// "output < source" for each source, then what the whole command writes.
std::string outputsOf(llvm::StringRef line) {
  NvccCommand command = nvcc(line);
  std::string text;
  for (const Compilation &compilation : command.compilations)
    text += compilation.output + "<" + compilation.source + " ";
  return text + command.output;
}

std::string ruleOf(const Compilation &compilation) {
  if (!compilation.dependencies)
    return "none";
  return compilation.dependencies->file + "|" + llvm::join(compilation.dependencies->targets, " ");
}

TEST(NvccCommand, OutputsHaveNvccsNames) {
  EXPECT_EQ(outputsOf("-c src/a.cu b.cpp"), "a.o<src/a.cu b.o<b.cpp ");
  EXPECT_EQ(outputsOf("-dc a.cu -odir out"), "out/a.o<a.cu ");
  EXPECT_EQ(outputsOf("-c a.cu -odir out -o x.o"), "x.o<a.cu ");
  EXPECT_EQ(outputsOf("--ptx a.cu host.cpp"), "a.ptx<a.cu ");
  EXPECT_EQ(outputsOf("-cubin a.cu"), "a.cubin<a.cu ");
  EXPECT_EQ(outputsOf("-fatbin a.cu --output-file=k.bin"), "k.bin<a.cu ");
  EXPECT_EQ(outputsOf("-E a.cu"), "<a.cu ");
  EXPECT_EQ(outputsOf("a.cu b.o"), "<a.cu a.out");
  EXPECT_EQ(outputsOf("-dlink a.o"), "a_dlink.o");
  EXPECT_EQ(outputsOf("-dlink -fatbin a.o"), "a_dlink.fatbin");
  EXPECT_EQ(outputsOf("-lib a.o"), "a.a");
}

TEST(NvccCommand, TheLanguageIsForEverySourceWhereverItStands) {
  NvccCommand command = nvcc("a.cpp b.inc -x cu libc.so.1 -shared");
  ASSERT_EQ(command.compilations.size(), 2);
  EXPECT_EQ(command.compilations[0].kind, InputKind::Hip);
  EXPECT_EQ(command.compilations[1].kind, InputKind::Hip);
  EXPECT_THAT(command.linkedFiles, ElementsAre("libc.so.1"));
  EXPECT_THAT(nvcc("a.ptx").unknownFiles, ElementsAre("a.ptx"));
}

TEST(NvccCommand, DependencyRulesHaveNvccsFilesAndTargets) {
  auto rule = [](llvm::StringRef line) { return ruleOf(nvcc(line).compilations.at(0)); };
  EXPECT_EQ(rule("-c a.cu"), "none");
  EXPECT_EQ(rule("-M src/a.cu"), "|a.o");
  EXPECT_EQ(rule("-M a.cu -odir out -o a.dep"), "a.dep|out/a.o");
  EXPECT_EQ(rule("-MD -c a.cu -o out/x.cu.o"), "out/x.cu.d|out/x.cu.o");
  EXPECT_EQ(rule("-MMD -MF d -MT 'x.o x.d' -c a.cu"), "d|x.o x.d");
  EXPECT_EQ(rule("-MMD -c 'my a.cu'"), "my a.d|my\\ a.o");
  EXPECT_EQ(rule("-MMD a.cu -shared -o liba.so"), "liba.d|liba.so");
  EXPECT_FALSE(nvcc("-MM a.cu").compilations.at(0).dependencies->withSystemHeaders);
}

TEST(NvccCommand, TheLinkerGetsItsArgumentsInNvccsOrder) {
  EXPECT_EQ(
      llvm::join(
          nvcc("-lm a.cu -Xlinker --whole-archive b.a -Wl,--no-whole-archive c.o").linkArguments,
          " "),
      "a.cu b.a c.o -Xlinker --whole-archive -Wl,--no-whole-archive -lm");
}

TEST(NvccCommand, ArchitecturesAreToldApart) {
  NvccCommand command = nvcc("-gencode arch=compute_75,code=sm_86 -arch=sm_90a a.cu");
  EXPECT_THAT(command.compilations.at(0).flags, ElementsAre("-arch=sm_75", "-arch=sm_90"));
  EXPECT_THAT(command.targets, testing::IsEmpty());
  EXPECT_THAT(nvcc("-arch=gfx90a --offload-arch=gfx1100 a.cu").targets,
              ElementsAre("gfx90a", "gfx1100"));
}

TEST(NvccCommand, WhatCannotBeDoneIsRefused) {
  EXPECT_THAT(refusal("-O2"), HasSubstr("no input files"));
  EXPECT_THAT(refusal("-c a.o"), HasSubstr("no source file"));
  EXPECT_THAT(refusal("-c a.cu b.cu -o x.o"), HasSubstr("only one"));
  EXPECT_THAT(refusal("--optix-ir a.cu"), HasSubstr("OptiX"));
  EXPECT_THAT(refusal("a.cu -o"), HasSubstr("needs a value"));
  EXPECT_THAT(refusal("--default-stream mine a.cu"), HasSubstr("cannot be 'mine'"));
}

TEST(HostCommand, OneSourceOfALinkIsCompiledAlone) {
  HostCommand command = parseHostCommand(
      splitCommand("-O2 -Iinc -MMD a.c -x c++ b.inc -x none c.o -lm -shared -oapp"));
  EXPECT_TRUE(command.links());
  HostCommand single = command.only(command.arguments.at(5), "b.o");
  EXPECT_EQ(llvm::join(single.words(), " "),
            "-O2 -I inc -MMD -c -o b.o -MF app.d -MQ app -x c++ b.inc");
  Compilation compilation = single.compilation();
  EXPECT_THAT(compilation.flags, ElementsAre("-O2", "-I", "inc"));
  EXPECT_EQ(compilation.kind, InputKind::Cxx);
  EXPECT_EQ(ruleOf(compilation), "app.d|app");
}

TEST(HostCommand, AFlagsValueIsNoSource) {
  HostCommand command = parseHostCommand(splitCommand("-include x.c -MT y.c -o z.c -M"));
  EXPECT_FALSE(command.has(HostArgument::Role::Source));
  EXPECT_FALSE(parseHostCommand({"--version"}).links());
}

TEST(DependencyFile, AwkwardNamesSurviveWritingAndReading) {
  std::vector<std::string> files = {"my a.cu", "#b$.h", "c: d.h", "e\\ f;.h"};
  std::string text = formatDependencies({.targets = {"a.o"}, .withEmptyRules = true}, files);
  EXPECT_EQ(text, R"(a.o : my\ a.cu \
    \#b$$.h \
    c\:\ d.h \
    e\\\ f\\\;.h

\#b$$.h:

c\:\ d.h:

e\\\ f\\\;.h:
)");
  EXPECT_EQ(readPrerequisites(text), files);
}

TEST(Linking, EverySpellingOfACudaLibraryBecomesRocms) {
  Sandbox box;
  std::string runtime = box.write("lib/libamdhip64.so", "");
  std::string blas = box.write("lib/libhipblas.so", "");
  for (const char *cuda : {"-lcublas", "-lcublas_static", "-l:libcublas.so.12", "-lhipblas",
                           "/sdk/lib64/libcublas.so", "-Xlinker /sdk/libcublas_static.a"})
    EXPECT_THAT(withRocmLibraries(splitCommand(std::string(cuda) + " a.o"), {box.root()}),
                ElementsAre("a.o", "-Wl,--push-state,--as-needed,-Bdynamic", "-Xlinker", blas,
                            "-Xlinker", runtime, "-Wl,--pop-state",
                            "-Wl,-rpath," + box.path("lib")))
        << cuda;
  EXPECT_THAT(withRocmLibraries({"-lnvidia-ml", "-lcudaish", "libcuda.o"}, {box.root()}),
              ElementsAre("-lcudaish", "libcuda.o"));
}

} // namespace
} // namespace cu2hip::test
