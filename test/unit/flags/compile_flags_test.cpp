#include "flags/compile_database.h"
#include "flags/compile_flags.h"
#include "flags/nvcc_options.h"

#include "support/process.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/ADT/StringExtras.h>

namespace cu2hip {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

CompileFlags read(llvm::StringRef command, FlagDialect dialect = FlagDialect::Nvcc,
                  llvm::StringRef folder = "/p") {
  return llvm::cantFail(readCompileFlags(splitCommand(command), dialect, folder));
}

std::string forHipcc(llvm::StringRef command, FlagDialect dialect = FlagDialect::Nvcc) {
  return llvm::join(read(command, dialect).compiler, " ");
}

std::string errorOf(llvm::StringRef command, llvm::StringRef folder = "/p") {
  return llvm::toString(
      readCompileFlags(splitCommand(command), FlagDialect::Nvcc, folder).takeError());
}

TEST(CompileFlags, ATypicalNvccCommand) {
  CompileFlags flags = read(
      "-gencode arch=compute_80,code=sm_80 --options-file flags.rsp -Xcompiler -fPIC,-DHOST_SIDE=1 "
      "--extended-lambda --use_fast_math -lineinfo -Xptxas -O3 --default-stream per-thread -c "
      "main.cu -o main.o",
      FlagDialect::Nvcc, test::sourcePath("test/integration/cases/nvcc_flags"));
  EXPECT_THAT(flags.parser, ElementsAre("-DTILE=8", "-DHOST_SIDE=1", "-D__CUDACC_EXTENDED_LAMBDA__",
                                        "-DCUDA_API_PER_THREAD_DEFAULT_STREAM"));
  EXPECT_EQ(llvm::join(flags.compiler, " "),
            "-DTILE=8 -fPIC -DHOST_SIDE=1 -D__CUDACC_EXTENDED_LAMBDA__ -Xarch_device "
            "-gline-tables-only -fgpu-default-stream=per-thread "
            "-DHIP_API_PER_THREAD_DEFAULT_STREAM "
            "-fgpu-flush-denormals-to-zero "
            "-fno-hip-fp32-correctly-rounded-divide-sqrt -fgpu-approx-transcendentals");
  EXPECT_THAT(flags.actions,
              ElementsAre(testing::Key("-c"), testing::Pair("-o", ElementsAre("main.o"))));
  EXPECT_THAT(flags.inputs, ElementsAre("main.cu"));
  ASSERT_EQ(flags.remarks.size(), 1U);
  EXPECT_THAT(flags.remarks[0].message, HasSubstr("-Xptxas -O3"));
}

TEST(CompileFlags, EverySpellingOfAValue) {
  EXPECT_EQ(forHipcc("-Ia -I b -I=c --include-path=d -isystem=/e -isystem/f -std c++17 -t4 -D A=1"),
            "-I /p/a -I /p/b -I /p/c -I /p/d -isystem /e -isystem /f -std=c++17 -DA=1");
  EXPECT_EQ(read("-x cu").language, Language::Cuda);
  EXPECT_EQ(read("-xc++").language, Language::Cxx);
}

TEST(CompileFlags, TheDialectsDifferInCommas) {
  EXPECT_EQ(forHipcc(R"(-DA=1,B '-DC="x,y"' '-DD=1\,2' -O0)"),
            R"(-DA=1 -DB -DC="x,y" -DD=1,2 -Xarch_host -O0)");
  EXPECT_EQ(forHipcc("-DA=1,B -O -Werror -Wall -Werror=format -mllvm -x", FlagDialect::Clang),
            "-DA=1,B -Xarch_host -O -Werror -Wall -Werror=format -mllvm -x");
  EXPECT_EQ(forHipcc("-Werror all-warnings,reorder"), "-Werror=reorder");
  EXPECT_EQ(forHipcc("-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_CUDA"),
            "-DTHRUST_DEVICE_SYSTEM=THRUST_DEVICE_SYSTEM_HIP");
}

TEST(CompileFlags, HostOptionsAreSplitAndRead) {
  EXPECT_EQ(
      forHipcc("-Xcompiler '-O2 -fopenmp' -Xcompiler=-isystem,inc -Xcompiler -I -Xcompiler x"),
      "-Xarch_host -O2 -fopenmp -isystem /p/inc -I /p/x");
  EXPECT_EQ(forHipcc("-Xcompiler -ffast-math,-Ofast -ffp-contract=off"),
            "-Xarch_host -ffast-math -Xarch_host -Ofast -Xarch_host -ffp-contract=off");
}

TEST(CompileFlags, WhatChangesResultsIsKeptOrReported) {
  EXPECT_EQ(forHipcc("-fmad=false"), "-Xarch_device -ffp-contract=off");
  EXPECT_EQ(forHipcc("-Xptxas --fmad=false"), "-Xarch_device -ffp-contract=off");
  EXPECT_EQ(forHipcc("--ftz true -prec-div=false"), "-fgpu-flush-denormals-to-zero");
  EXPECT_EQ(forHipcc("-ftz=false -prec-sqrt=true -use_fast_math"), "-fgpu-approx-transcendentals");
  EXPECT_EQ(forHipcc("-dc"), "-fgpu-rdc -D__CUDACC_RDC__");
  EXPECT_THAT(forHipcc("-DCUDA_API_PER_THREAD_DEFAULT_STREAM"), HasSubstr("stream=per-thread"));
  for (const char *flag : {"-m32", "-Xptxas -dlcm=cg"})
    EXPECT_EQ(read(flag).remarks.at(0).severity, Severity::Warning) << flag;
}

TEST(CompileFlags, NvccsOwnLevelWinsOverTheHostCompilers) {
  EXPECT_EQ(forHipcc("-O3 -Xcompiler -O1"), "-Xarch_host -O1 -Xarch_host -O3");
}

TEST(CompileFlags, EverySpellingOfAnArchitecture) {
  EXPECT_THAT(read("-gencode arch=compute_75,code=sm_86 -arch sm_90a -arch=gfx90a -arch=sm_ "
                   "--generate-code=arch=compute_61,code=[sm_61] --cuda-gpu-arch=sm_52")
                  .architectures,
              ElementsAre(520, 610, 750, 900));
  EXPECT_THAT(read("-arch=native").architectures, ElementsAre(800));
}

TEST(CompileFlags, LibrariesGoToTheLinker) {
  EXPECT_THAT(read("-lcudart_static -lcublas,m -lineinfo -lto -Lx -Xlinker -rpath,y").linker,
              ElementsAre("-lcudart_static", "-lcublas", "-lm", "-Lx", "-Xlinker", "-rpath",
                          "-Xlinker", "y"));
}

TEST(CompileFlags, NoSpellingIsInTheTableTwice) {
  std::set<llvm::StringRef> seen;
  for (const CompilerOption &option : compilerOptions())
    for (llvm::StringRef name : llvm::split(option.names, ' '))
      EXPECT_TRUE(name.starts_with("-") && seen.insert(name).second) << name.str();
}

TEST(CompileFlags, AnSdksFoldersAreLeftOut) {
  test::Sandbox box;
  box.write("cuda/cuda_runtime_api.h", "");
  box.write("cuda/driver_types.h", "");
  box.write("rocm/hip/hip_runtime_api.h", "");
  CompileFlags flags = read("-Icuda -isystem cuda/cccl -Irocm", FlagDialect::Nvcc, box.root());
  EXPECT_THAT(flags.parser, IsEmpty());
  EXPECT_THAT(flags.compiler, ElementsAre("-I", box.path("rocm")));
}

TEST(CompileFlags, MistakesAreNamed) {
  test::Sandbox box;
  box.write("loop", "@loop");
  EXPECT_THAT(errorOf("@loop", box.root()), HasSubstr("includes itself"));
  EXPECT_THAT(errorOf("-optf gone"), HasSubstr("cannot read '/p/gone'"));
  EXPECT_THAT(errorOf("-I"), HasSubstr("'-I' needs a value"));
  EXPECT_THAT(errorOf("--default-stream mine"), HasSubstr("cannot be 'mine'"));
}

TEST(CompileDatabase, ReadsBothFormsAndSkipsLaunchers) {
  test::Sandbox box;
  box.write("build/compile_commands.json", "\xEF\xBB\xBF"
                                           R"([
    {"directory": ".", "file": "../a b.cu", "command": "env A=1 /bin/ccache /c/nvcc \"-DS=x y\""},
    {"directory": "/d", "file": "b.cpp", "arguments": ["g++", "-c"]},
    {"directory": "/d", "file": "b.cpp", "arguments": ["g++", "-E"]}])");
  CompileDatabase database = llvm::cantFail(CompileDatabase::load(box.path("build")));
  const CompileCommand *first = database.find(box.path("a b.cu"));
  ASSERT_TRUE(first);
  EXPECT_EQ(first->dialect, FlagDialect::Nvcc);
  EXPECT_EQ(first->folder, box.path("build"));
  EXPECT_THAT(first->arguments, ElementsAre("-DS=x y"));
  EXPECT_THAT(database.find("/d/b.cpp")->arguments, ElementsAre("-c"));
  EXPECT_FALSE(database.find("/d/c.cpp"));
}

TEST(CompileDatabase, AMistakeIsPlaced) {
  test::Sandbox box;
  auto errorIn = [&](const std::string &json) {
    return llvm::toString(CompileDatabase::load(box.write("db", json)).takeError());
  };
  EXPECT_THAT(errorIn("[\n{,"), HasSubstr("line 2:"));
  EXPECT_THAT(errorIn(R"([{"directory": "/", "command": "cc"}])"), HasSubstr("entries[0].file"));
  EXPECT_THAT(errorIn(R"([{"directory": "/", "file": "a"}])"), HasSubstr("'arguments'"));
}

} // namespace
} // namespace cu2hip
