// Translates a small program for each library, and compiles or links it against the real ROCm.
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace cu2hip::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string input(const std::string &name) {
  return sourcePath("test/integration/other_libraries/inputs/" + name);
}

void expectPort(const std::string &name, const std::vector<std::string> &parts) {
  REQUIRE_ROCM();
  ProcessResult result = runCu2hip({"translate", input(name)});
  ASSERT_EQ(result.status, 0) << result;
  EXPECT_THAT(result.err, Not(HasSubstr("[parse-error]")));
  for (const std::string &part : parts)
    EXPECT_THAT(result.out, HasSubstr(part));
  Sandbox sandbox;
  std::string ported = sandbox.write(name, result.out);
  EXPECT_EQ(runCu2hip({"translate", ported}).out, result.out);
  EXPECT_TRUE(hipccCompiles(ported, {"-I", sourcePath("compat")}, {"gfx90a"}));
}

TEST(Thrust, BecomesRocThrust) {
  expectPort("thrust.cu", {"<thrust/system/hip/error.h>", "thrust::system::hip::par.on(stream)",
                           "sizeof thrust::hip::par_nosync == sizeof thrust::hip::par"});
}

TEST(Thrust, AlgorithmsGetTheirHeaders) {
  expectPort("thrust_stencil.cu", {"<thrust/sequence.h>", "<thrust/copy.h>"});
}

TEST(Cub, BecomesHipCub) {
  expectPort("cub.cu", {"cu2hip::WarpMergeSort<int, 2>", "int cub = HIPCUB_MAX",
                        "hipcub::DeviceReduce::Sum(nullptr, bytes, in, out, cub, stream)"});
}

TEST(Nccl, BecomesRccl) { expectPort("nccl.cu", {"<rccl/rccl.h>", "ncclFloat, ncclAvg"}); }

TEST(Cudnn, KeepsItsNames) { expectPort("cudnn.cu", {"<cu2hip/dnn.h>", "CUDNN_TENSOR_NCHW"}); }

TEST(Nvtx, GivesRocTxAllThatAnEventHolds) {
  REQUIRE_ROCM();
  Sandbox sandbox;
  std::string ported = sandbox.write("nvtx.c", runCu2hip({"translate", input("nvtx.c")}).out);
  ProcessResult built = runProgram({"gcc", "-Wall", "-Werror", "-isystem", rocm().root + "/include",
                                    "-I", sourcePath("compat"), ported, input("printing_roctx.c"),
                                    "-o", sandbox.path("a")});
  ASSERT_EQ(built.status, 0) << built;
  EXPECT_EQ(runProgram({sandbox.path("a")}).out,
            "mark category 2 is solver\nstart whole\npush step [category 2] [color ff00ff00]\n"
            "pop\nstop 7\n");
}

TEST(Libraries, OneThatRocmLacksIsNamedWithItsPackage) {
  REQUIRE_ROCM();
  Sandbox sandbox;
  std::filesystem::create_directories(sandbox.path("rocm/bin"));
  std::filesystem::permissions(sandbox.write("rocm/bin/hipcc", "#!/bin/sh\nROCM_PATH='" +
                                                                   rocm().root + "' HIP_PATH='" +
                                                                   rocm().root + "' exec '" +
                                                                   rocm().compiler + "' \"$@\"\n"),
                               std::filesystem::perms::owner_all);
  std::string source = sandbox.write("a.c", "#include <nvToolsExt.h>\nint absent(void);\n"
                                            "int main(void) { return absent(); }\n");
  ProcessResult result = runCu2hip({"build", source, "--arch", "gfx90a", "-lnccl", "--rocm-path",
                                    sandbox.path("rocm"), "-o", sandbox.path("app")});
  EXPECT_EQ(result.status, 1) << result;
  EXPECT_THAT(result.err, AllOf(HasSubstr("lacks rocTX; install AMD's package roctracer-dev"),
                                HasSubstr("lacks RCCL's binary"), Not(HasSubstr("hipFFT"))));
}

} // namespace
} // namespace cu2hip::test
