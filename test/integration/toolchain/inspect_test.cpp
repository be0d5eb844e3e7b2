// `inspect`: kernels, folders, JSON, and damaged files.

#include "binary_fixture.h"

#include "binary/gpu_code.h"

#include <llvm/Support/JSON.h>

#include <filesystem>
#include <random>
#include <regex>

namespace cu2hip::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using InspectTest = BinaryTest;

constexpr const char *emptyKernel = "__global__ void nothing() {}\n";

TEST_F(InspectTest, KernelsHaveTheFiguresThatTheCompilerReports) {
  box.write("a.hip", R"(#include <hip/hip_runtime.h>
__global__ __attribute__((amdgpu_num_vgpr(24))) void crowded(volatile float *x) {
  __shared__ float tile[100];
  float held[80];
#pragma unroll
  for (int i = 0; i < 80; ++i) held[i] = x[i];
  tile[threadIdx.x] = held[0];
  __syncthreads();
#pragma unroll
  for (int i = 0; i < 80; ++i) x[i] = held[79 - i] + tile[5];
})");
  ProcessResult build = cu2hip(
      {"build", "-c", "a.hip", "--arch=gfx1100", "--", "-Rpass-analysis=kernel-resource-usage"});
  ASSERT_EQ(build.status, 0) << build;
  auto reported = [&](const std::string &label) {
    std::smatch match;
    EXPECT_TRUE(std::regex_search(build.err, match, std::regex(label + ": ([0-9]+)"))) << build;
    return match[1].str();
  };
  ASSERT_NE(reported("VGPRs Spill"), "0");
  EXPECT_THAT(outputOf({"inspect", "a.o", "--kernels"}),
              ContainsRegex("gfx1100 +" + reported(" VGPRs") + " +0 +" + reported("SGPRs") +
                            " +400 +" + reported("bytes/lane.") + " +" + reported("VGPRs Spill") +
                            " +" + reported("SGPRs Spill") + " +crowded\\(float volatile\\*\\)"));
}

TEST_F(InspectTest, JsonHasEachSliceAndTheKernelsThatTheGpuLoads) {
  compile("a", emptyKernel);
  EXPECT_THAT(outputOf({"inspect", "a.o"}),
              ContainsRegex("gfx90a +[0-9]+ +1 +code object v[56] +64 +1 .*"
                            "gfx1100 +[0-9]+ +1 +code object v[56] +32 +1 "));
  ProcessResult result =
      cu2hip({"inspect", "a.o", "gone", "--gpu", "RX 7900 XTX", "--kernels", "--format=json"});
  EXPECT_EQ(result.status, 2);
  llvm::json::Value parsed = llvm::cantFail(llvm::json::parse(result.out));
  const llvm::json::Object &root = *parsed.getAsObject();
  EXPECT_EQ(root.getArray("errors")->size(), 1U);
  EXPECT_EQ(root.getObject("gpu")->getBoolean("loads"), false);
  const llvm::json::Object &file = *root.getArray("files")->front().getAsObject();
  EXPECT_EQ(file.getBoolean("loads"), true);
  const llvm::json::Object &bundle = *file.getArray("bundles")->front().getAsObject();
  EXPECT_EQ(bundle.getString("loaded"), "gfx1100");
  EXPECT_EQ(bundle.getArray("slices")->size(), 2U);
  ASSERT_EQ(file.getArray("kernels")->size(), 1U);
  const llvm::json::Object &kernel = *file.getArray("kernels")->front().getAsObject();
  EXPECT_EQ(kernel.getString("name"), "nothing()");
  EXPECT_EQ(kernel.getInteger("waveSize"), 32);
}

TEST_F(InspectTest, ABuildForOneChipSaysWhatAnotherNeeds) {
  box.write("a.hip", std::string("#include <hip/hip_runtime.h>\n") + emptyKernel);
  outputOf({"build", "-c", "a.hip", "--arch=gfx942"});
  ProcessResult result = cu2hip({"inspect", "a.o", "--gpu", "RX 7600"});
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.out, "no: RX 7600 (gfx1102) cannot load a.o: it has code only for gfx942\n"
                        "Build it with gfx1102 in --arch, or gfx11-generic for its family.\n");
}

TEST_F(InspectTest, FolderHasEachLibraryOnceAndModulesAsASet) {
  compile("a", emptyKernel);
  box.write("lib/notes.txt", "not a binary");
  box.write("lib/libz.so.1", box.read("a.o"));
  std::filesystem::create_symlink("libz.so.1", box.path("lib/libz.so"));
  std::filesystem::create_symlink("nowhere", box.path("lib/dangling"));
  std::filesystem::create_symlink(".", box.path("lib/loop"));
  // As from an assembler, these name their target only in the ELF header.
  box.write("empty.s", "");
  std::filesystem::create_directory(box.path("lib/kernels"));
  run({llvmTool("llvm-mc"), "-triple=amdgcn-amd-amdhsa", "-filetype=obj", "empty.s", "-mcpu=gfx90a",
       "-mattr=-xnack", "-o", "lib/kernels/a.co"});
  run({llvmTool("llvm-mc"), "-triple=amdgcn-amd-amdhsa", "-filetype=obj", "empty.s",
       "-mcpu=gfx10-3-generic", "-o", "lib/kernels/b.co"});

  std::string listing = outputOf({"inspect", "lib"});
  EXPECT_THAT(listing, ContainsRegex("a.co: code object.* gfx90a:xnack- .*b.co: code object.* "
                                     "gfx10-3-generic .*lib/libz.so.1: object"));
  EXPECT_THAT(listing, Not(HasSubstr("libz.so:")));
  EXPECT_EQ(outputOf({"inspect", "lib", "--gpu", "gfx90a"}),
            "yes: gfx90a loads lib/libz.so.1, using its gfx90a code\n"
            "yes: gfx90a loads 1 of the 2 files of bare GPU code in lib/kernels\n");
  EXPECT_EQ(cu2hip({"inspect", "lib", "--gpu", "gfx1100"}).status, 1);

  box.write("lib/broken.o", box.read("a.o").substr(0, 5000));
  ProcessResult broken = cu2hip({"inspect", "lib"});
  EXPECT_EQ(broken.status, 2);
  EXPECT_THAT(broken.err, HasSubstr("'lib/broken.o': the ELF file is cut short"));
  EXPECT_EQ(broken.out, listing);

  box.write("none/notes.txt", "");
  EXPECT_EQ(cu2hip({"inspect", "none", "--gpu", "gfx90a"}).status, 1);
}

TEST_F(InspectTest, DamageAnywhereGivesAnAnswerOrAnError) {
  compile("plain", emptyKernel, {"--compress=never"});
  compile("packed", emptyKernel, {"--", "--offload-device-only"});
  compile("images", emptyKernel, {"--", "-fgpu-rdc", "--offload-new-driver"});
  run({llvmTool("llvm-ar"), "rc", "all.a", "plain.o", "packed.o"});
  // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must repeat.
  std::mt19937 random;
  for (const char *name : {"plain.o", "packed.o", "images.o", "all.a"}) {
    const std::string whole = box.read(name);
    size_t errors = 0;
    for (int round = 0; round < 1000; ++round) {
      std::string bytes = whole;
      for (int i = 0; i < 8; ++i)
        bytes[random() % bytes.size()] = static_cast<char>(round % 2 ? random() : 0xFF);
      llvm::Expected<GpuCode> code = readGpuCode(llvm::MemoryBufferRef(bytes, name));
      if (!code) {
        ++errors;
        EXPECT_THAT(llvm::toString(code.takeError()), testing::StartsWith("cannot inspect '"));
      }
    }
    EXPECT_GT(errors, 0U) << name;
  }
}

} // namespace
} // namespace cu2hip::test
