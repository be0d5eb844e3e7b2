// What a program that loads code depends on: cu2hip, the cache, and the text that it stored.
#include "binary/gpu_code.h"
#include "support/cache/record.h"
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/Support/FileSystem.h>

#include <thread>

namespace cu2hip::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

std::string input(const std::string &name) {
  return sourcePath("test/integration/run_time_code/inputs/" + name);
}

class Loading : public testing::Test {
protected:
  void SetUp() override {
    REQUIRE_ROCM();
    ProcessResult built =
        runCu2hip({"build", "--simulate", input("loader.c"), "-o", box.path("loader"), "--",
                   "-std=c99", "-Wall", "-Wextra", "-Werror"});
    ASSERT_EQ(built.status, 0) << built;
    // Its path is part of every request, so this test's answers are its own.
    std::string script = box.write("counted", "#!/bin/sh\necho >>" + box.path("calls") + "\nexec " +
                                                  cu2hipProgram() + " \"$@\"\n");
    ASSERT_FALSE(llvm::sys::fs::setPermissions(script, llvm::sys::fs::owner_all));
    box.write("calls", "");
  }

  ProcessResult load(const std::string &file, const std::string &program = "counted") const {
    return runProgram(
        {box.path("loader"), file},
        {.folder = box.root(), .environment = {"CU2HIP_PROGRAM=" + box.path(program)}});
  }
  size_t compilerCalls() const { return box.read("calls").size(); }

  Sandbox box;
};

TEST_F(Loading, ProcessesShareWhatWasCompiled) {
  std::vector<ProcessResult> results(3);
  {
    std::vector<std::jthread> threads;
    threads.reserve(results.size());
    for (ProcessResult &result : results)
      threads.emplace_back([&] { result = load(input("answer.ptx")); });
  }
  for (const ProcessResult &result : results)
    EXPECT_EQ(result.out, "x 2.50 -7    text 100%\n42\n") << result;
  size_t calls = compilerCalls();
  EXPECT_EQ(load(input("answer.ptx")).out, results[0].out);
  EXPECT_EQ(compilerCalls(), calls);
}

TEST_F(Loading, AHeaderThatChangesIsReadAgain) {
  box.write("k.cu",
            "#include \"value.h\"\nextern \"C\" __global__ void answer(int *p) { *p = VALUE; }\n");
  box.write("value.h", "#define VALUE 1\n");
  // A file that has only just changed is not trusted to stay.
  std::this_thread::sleep_for(std::chrono::milliseconds(1100));
  EXPECT_EQ(load("k.cu").out, "1\n");
  EXPECT_EQ(load("k.cu").out, "1\n");
  EXPECT_EQ(compilerCalls(), 2);
  box.write("value.h", "#define VALUE 2\n");
  EXPECT_EQ(load("k.cu").out, "2\n");
  // The text that the program kept holds the header.
  ASSERT_FALSE(llvm::sys::fs::remove(box.path("value.h")));
  EXPECT_EQ(runProgram({box.path("loader"), box.path("kept.ptx")}).out, "2\n");
}

TEST_F(Loading, AMissingCompilerIsNamed) {
  EXPECT_THAT(load(input("answer.ptx"), "none").out,
              AllOf(HasSubstr("CUDA_ERROR_JIT_COMPILER_NOT_FOUND"), HasSubstr("CU2HIP_PROGRAM")));
  box.write("k.cu", "");
  EXPECT_THAT(load("k.cu", "none").out, AllOf(HasSubstr("NVRTC_ERROR_BUILTIN_OPERATION_FAILURE"),
                                              HasSubstr("CU2HIP_PROGRAM")));
}

TEST_F(Loading, WhatNvccCompiledNeedsNoCompiler) {
  // The frames need more than HIP's own stack.
  box.write("k.cu",
            "__device__ __noinline__ int deep(int n) { volatile int own[64]; own[n] = n; return n "
            "? deep(n - 1) + own[n] : 0; }\n"
            "extern \"C\" __global__ void answer(int *p) { *p = deep(8 + threadIdx.x); }\n");
  ProcessResult built = runCu2hip(
      {"nvcc", "-ptx", "k.cu"}, {.folder = box.root(), .environment = {"CU2HIP_SIMULATE=gfx90a"}});
  ASSERT_EQ(built.status, 0) << built;
  EXPECT_EQ(load("k.ptx", "none").out, "36\n");
  EXPECT_THAT(runCu2hip({"lint", box.path("k.ptx")}).out,
              HasSubstr("a module that cu2hip compiled"));
}

TEST_F(Loading, TextOfVersionOneStillLoads) {
  EXPECT_EQ(load(input("from_nvrtc_v1.ptx")).out, "32\n");
}

TEST_F(Loading, NvidiasMachineCodeIsNamed) {
  box.write("k.fatbin", "\x50\xed\x55\xba" + std::string(100, '\0'));
  EXPECT_THAT(load("k.fatbin").out, HasSubstr("this is NVIDIA's machine code"));
}

/// The simulator's modules are not a GPU's, so this asks as a program on a GPU would.
TEST(Jit, GivesACodeObjectForTheDevice) {
  REQUIRE_ROCM();
  std::string answer = readFile(input("answer.ptx"));
  std::string other = ".version 7.0\n.visible .entry other() { ret; }\n";
  for (const Record &inputs :
       {Record{"input-name", "", "input", answer},
        Record{"input-name", "", "input", answer, "input-name", "", "input", other}}) {
    Record request = {"cu2hip-jit", "1", "action", "link", "chip", "gfx90a:sramecc+:xnack-"};
    llvm::append_range(request, inputs);
    std::optional<Record> fields =
        unpackRecord(runCu2hip({"jit"}, {.input = packRecord(request)}).out);
    ASSERT_TRUE(fields && fields->size() == 4);
    ASSERT_EQ(fields->front(), "d") << (*fields)[1];
    std::optional<GpuCode> code =
        llvm::expectedToOptional(readGpuCode(llvm::MemoryBufferRef((*fields)[2], "")));
    ASSERT_TRUE(code);
    EXPECT_EQ(code->bundles.at(0).slices.at(0).target.processor, "gfx90a");
    EXPECT_EQ(code->bundles.at(0).slices.at(0).kernels, inputs.size() / 4);
  }
}

TEST(Jit, RefusesWhatIsNoRequest) {
  ProcessResult result = runCu2hip({"jit"}, {.input = "99:cut"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("no request"));
  EXPECT_THAT(runCu2hip({"jit"}, {.input = packRecord({"cu2hip-jit", "2"})}).out,
              HasSubstr("a later cu2hip"));
}

} // namespace
} // namespace cu2hip::test
