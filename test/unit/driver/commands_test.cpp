// Reading the command lines of nvcc and of the host's compiler, and writing dependency files.
#include "driver/linking.h"
#include "exec/nvcc.h"
#include "flags/host_command.h"
#include "hipcc/libraries.h"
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
  llvm::Expected<NvccCommand> command = parseNvccCommand(splitCommand(line));
  return llvm::toString(command ? checkInvocation(command->call) : command.takeError());
}

/// "output < source" for each source, then what the whole command writes.
std::string outputsOf(llvm::StringRef line) {
  Invocation call = nvcc(line).call;
  std::string text;
  for (const InvokedSource &source : call.sources)
    text += source.output + "<" + source.path + " ";
  return text + call.output;
}

std::string ruleOf(const InvokedSource &source) {
  if (!source.dependencies)
    return "none";
  return source.dependencies->file + "|" + llvm::join(source.dependencies->targets, " ");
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
  EXPECT_EQ(outputsOf("a.cpp b.inc -x cu libc.so.1 -shared"), "<a.cpp <b.inc a.out");
  EXPECT_EQ(outputsOf("-ptx a.cpp -x cu"), "a.ptx<a.cpp ");
  EXPECT_EQ(outputsOf("a.ptx"), "<a.ptx a.out");
}

TEST(NvccCommand, DependencyRulesHaveNvccsFilesAndTargets) {
  auto rule = [](llvm::StringRef line) { return ruleOf(nvcc(line).call.sources.at(0)); };
  EXPECT_EQ(rule("-c a.cu"), "none");
  EXPECT_EQ(rule("-M src/a.cu"), "|a.o");
  EXPECT_EQ(rule("-M a.cu -odir out -o a.dep"), "a.dep|out/a.o");
  EXPECT_EQ(rule("-MD -c a.cu -o out/x.cu.o"), "out/x.cu.d|out/x.cu.o");
  EXPECT_EQ(rule("-MMD -MF d -MT 'x.o x.d' -c a.cu"), "d|x.o x.d");
  EXPECT_EQ(rule("-MMD -c 'my a.cu'"), "my a.d|my\\ a.o");
  EXPECT_EQ(rule("-MMD a.cu -shared -o liba.so"), "liba.d|liba.so");
  EXPECT_FALSE(nvcc("-MM a.cu").call.sources.at(0).dependencies->withSystemHeaders);
}

TEST(NvccCommand, TheLinkerGetsItsArgumentsInNvccsOrder) {
  EXPECT_EQ(
      llvm::join(
          linkArgumentsOf(
              nvcc("-lm a.cu -Xlinker --whole-archive b.a -Wl,--no-whole-archive c.o").call.flags),
          " "),
      "a.cu b.a c.o -Xlinker --whole-archive -Wl,--no-whole-archive -lm");
}

TEST(NvccCommand, ArchitecturesAreToldApart) {
  NvccCommand command = nvcc("-gencode arch=compute_75,code=sm_86 -arch=sm_90a a.cu");
  EXPECT_THAT(command.call.flags.architectures, ElementsAre(750, 900));
  EXPECT_THAT(command.targets, testing::IsEmpty());
  EXPECT_THAT(nvcc("-arch=gfx90a --offload-arch=gfx1100 a.cu").targets,
              ElementsAre("gfx90a", "gfx1100"));
}

TEST(NvccCommand, WhatCannotBeDoneIsRefused) {
  EXPECT_THAT(refusal("-O2"), HasSubstr("no input files"));
  Sandbox box;
  EXPECT_THAT(refusal("-c " + box.write("a.o", "")), HasSubstr("no source file"));
  EXPECT_THAT(refusal(box.write("a.cubin", "")), HasSubstr("cannot tell what"));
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
  Invocation call =
      invocationFor(llvm::cantFail(readCompileFlags(single.words(), FlagDialect::Clang, "")));
  EXPECT_EQ(call.flags.language, Language::Cxx);
  EXPECT_EQ(ruleOf(call.sources.at(0)), "app.d|app");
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
  EXPECT_THAT(withRocmLibraries({"-lnvjpeg", "-lcudaish", "libcuda.o"}, {box.root()}),
              ElementsAre("-lcudaish", "libcuda.o"));
}

} // namespace
} // namespace cu2hip::test
