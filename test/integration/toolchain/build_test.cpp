// `build` and `inspect` on HIP input, as a user runs them.

#include "binary/gpu_code.h"

#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace cu2hip::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::StartsWith;
using Strings = std::vector<std::string>;

class BuildTest : public testing::Test {
protected:
  BuildTest() {
    box.write("main.hip", R"(#include <hip/hip_runtime.h>
__global__ void fill(int *x) { *x = 1; }
int main() {
  int count = 0;
  printf("started: %s\n", hipGetErrorName(hipGetDeviceCount(&count)));
}
)");
    box.write("other.hip", "#include <hip/hip_runtime.h>\n__global__ void other() {}\n");
  }

  ProcessResult cu2hip(const Strings &arguments) const {
    return runCu2hip(arguments, {.folder = box.root()});
  }

  /// The output of a command that must succeed.
  std::string outputOf(const Strings &arguments) const {
    ProcessResult result = cu2hip(arguments);
    EXPECT_EQ(result.status, 0) << result;
    return result.out;
  }

  /// The one message of a command that must be refused.
  std::string refusalOf(const Strings &arguments) const {
    ProcessResult result = cu2hip(arguments);
    EXPECT_EQ(result.status, 2) << result;
    EXPECT_EQ(llvm::count(result.err, '\n'), 1) << result;
    return result.err;
  }

  ProcessResult llvmTool(const std::string &name, Strings arguments) const {
    arguments.insert(arguments.begin(), CU2HIP_LLVM_TOOLS "/" + name);
    return runProgram(arguments, {.folder = box.root()});
  }

  Sandbox box;
};

class RealBuildTest : public BuildTest {
protected:
  void SetUp() override { REQUIRE_ROCM(); }
};

TEST_F(BuildTest, NeverOverwritesASource) {
  std::string source = box.read("main.hip");
  box.write("common.cuh", "kept");
  std::filesystem::create_symlink("main.hip", box.path("link"));
  EXPECT_THAT(refusalOf({"build", "main.hip", "-o", "./main.hip"}), HasSubstr("it is the input"));
  EXPECT_THAT(refusalOf({"build", "main.hip", "-o", "link"}), HasSubstr("it is the input"));
  EXPECT_THAT(refusalOf({"build", "-o", "main.hip", "other.hip"}), HasSubstr("a source file"));
  EXPECT_THAT(refusalOf({"build", "main.hip", "-o", "common.cuh"}), HasSubstr("a source file"));
  EXPECT_THAT(refusalOf({"build", "main.hip", "--", "-o", "main.hip"}), HasSubstr("before '--'"));
  EXPECT_EQ(box.read("main.hip"), source);
}

TEST_F(BuildTest, NamesEachMistake) {
  box.write("sub/main.hip", "");
  box.write("notes.txt", "");
  EXPECT_THAT(refusalOf({"build"}), HasSubstr("no input files"));
  EXPECT_THAT(refusalOf({"build", "gone.hip"}), HasSubstr("'gone.hip': No such file"));
  EXPECT_THAT(refusalOf({"build", "sub"}), HasSubstr("is a folder"));
  EXPECT_THAT(refusalOf({"build", "notes.txt"}), HasSubstr("cannot tell what"));
  EXPECT_THAT(refusalOf({"build", "main.hip", "-o", "no/app"}), HasSubstr("no folder 'no'"));
  EXPECT_THAT(refusalOf({"build", "-c", "main.hip", "other.hip", "-o", "x.o"}),
              HasSubstr("only one"));
  EXPECT_THAT(refusalOf({"build", "-c", "main.hip", "sub/main.hip"}), HasSubstr("both"));
  EXPECT_THAT(refusalOf({"build", "main.hip", "--arch", "gxf942"}), HasSubstr("mean 'gfx942'"));
  EXPECT_THAT(refusalOf({"build", "main.hip", "--", "-arch=gfx90a"}), HasSubstr("with --arch"));
  EXPECT_THAT(refusalOf({"inspect", "notes.txt"}), HasSubstr("not an ELF file"));
  EXPECT_THAT(refusalOf({"inspect", "gone"}), HasSubstr("'gone': No such file"));
}

TEST_F(BuildTest, InspectsAProgramWithNoGpuCode) {
  EXPECT_THAT(outputOf({"inspect", cu2hipProgram()}), HasSubstr("program with no AMD GPU code"));
  EXPECT_EQ(cu2hip({"inspect", cu2hipProgram(), "--gpu", "MI300X"}).status, 1);
}

TEST_F(RealBuildTest, DefaultBuildCoversTheCommonCardsAndStarts) {
  EXPECT_THAT(outputOf({"build", "main.hip", "-o", "app"}),
              StartsWith("Built app for 17 targets: gfx900 gfx906 "));
  std::string listing = outputOf({"inspect", "app"});
  // llvm-objdump 22 crashes on a compressed bundle of this size.
  outputOf({"build", "main.hip", "-o", "plain", "--compress", "never"});
  std::string peerListing = llvmTool("llvm-objdump", {"--offloading", "plain"}).out;
  EXPECT_THAT(listing, StartsWith("app: program with 17 targets in 1 bundle"));
  for (const std::string &target : namesOf(defaultTargets())) {
    EXPECT_THAT(listing, ContainsRegex(target + " +[0-9]+ +1 +code object v[56]"));
    EXPECT_THAT(peerListing, HasSubstr("amdhsa--" + target));
  }
  EXPECT_THAT(runProgram(rocm().launch({box.path("app")})).out, StartsWith("started: hip"));

  for (const char *card : {"RX 6600 XT", "RX 6700 XT", "RX 6800 XT", "RX 7600", "RX 7900 XTX",
                           "RX 9070 XT", "Radeon VII", "W6800", "V520", "MI355X"})
    EXPECT_THAT(outputOf({"inspect", "app", "--gpu", card}), StartsWith("yes: "));
  ProcessResult no = cu2hip({"inspect", "app", "--gpu", "RX 580"});
  EXPECT_EQ(no.status, 1);
  EXPECT_THAT(no.out, HasSubstr("Build it with gfx803"));
}

TEST_F(RealBuildTest, CompilerJudgesIdsThatTheTableLacks) {
  EXPECT_THAT(refusalOf({"build", "main.hip", "--arch", "gfx90a,gfx1104"}),
              HasSubstr("unknown target 'gfx1104'; did you mean 'gfx110"));
  EXPECT_EQ(outputOf({"build", "-c", "other.hip", "--arch", "gfx802"}),
            "Built other.o for 1 target: gfx802\n");
}

TEST_F(RealBuildTest, CompileErrorIsShownOnceAndKeepsTheOldProgram) {
  box.write("app", "old");
  box.write("bad.hip", "#include <hip/hip_runtime.h>\n#error broken\n");
  ProcessResult result =
      cu2hip({"build", "bad.hip", "--arch=gfx90a,gfx942,gfx1100", "-o", "app", "--force"});
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.err, "bad.hip:2:2: error: broken\n"
                        "    2 | #error broken\n"
                        "      |  ^\n"
                        "note: the error above is for all 3 targets\n");
  EXPECT_EQ(box.read("app"), "old");
}

TEST_F(RealBuildTest, LinksEveryKindOfInput) {
  box.write("a é.cpp", R"(#include <hip/hip_runtime_api.h>
#ifdef __HIP__
#error for the host alone
#endif
extern "C" int fromC(), fromArchive(), fromLibrary();
int main() { return fromC() + fromArchive() + fromLibrary() + EXTRA; }
)");
  box.write("c.c", "int fromC(void) { int class = 1; return class; }\n");
  box.write("archive.c", "int fromArchive(void) { return 2; }\n");
  box.write("library.c", "int fromLibrary(void) { return 4; }\n");
  outputOf({"build", "-c", "archive.c", "library.c", "other.hip", "--arch=gfx90a"});
  llvmTool("llvm-ar", {"rc", "archive.a", "archive.o"});
  llvmTool("llvm-ar", {"rc", "libmine.a", "library.o"});
  EXPECT_EQ(outputOf({"build", "a é.cpp", "c.c", "other.o", "archive.a", "-L.", "-lmine",
                      "--arch=gfx90a", "-o", "my $app", "--", "-std=c++20", "-DEXTRA=8"}),
            "Built my $app for 1 target: gfx90a\n");
  EXPECT_EQ(runProgram(rocm().launch({box.path("my $app")})).status, 15);

  ProcessResult unlinked = cu2hip({"build", "c.c", "--arch=gfx90a"});
  EXPECT_EQ(unlinked.status, 1);
  EXPECT_THAT(unlinked.err, HasSubstr("main"));
}

TEST_F(RealBuildTest, SameInputGivesTheSameBytes) {
  outputOf({"build", "main.hip", "--arch=gfx90a", "-o", "first"});
  outputOf({"build", "main.hip", "--arch=gfx90a", "-o", "second", "-j1"});
  EXPECT_TRUE(box.read("first") == box.read("second"));
}

TEST_F(RealBuildTest, EveryBundleMustSuitTheGpu) {
  outputOf({"build", "-c", "main.hip", "--arch=gfx90a,gfx1100"});
  outputOf({"build", "-c", "other.hip", "--arch=gfx90a", "--compress=never"});
  llvmTool("llvm-ar", {"rc", "both.a", "main.o", "other.o", "main.hip"});
  EXPECT_EQ(outputOf({"build", "main.o", "other.o", "-o", "app"}),
            "Built app for 1 target: gfx90a\nOnly some of its inputs have code for: gfx1100\n");
  for (const char *file : {"app", "both.a"}) {
    EXPECT_THAT(outputOf({"inspect", file}), HasSubstr("2 targets in 2 bundles (1 compressed)"));
    outputOf({"inspect", file, "--gpu", "MI250X"});
    EXPECT_EQ(cu2hip({"inspect", file, "--gpu", "gfx1100"}).status, 1);
  }
  EXPECT_THAT(cu2hip({"inspect", "both.a", "--gpu", "gfx1100"}).out,
              HasSubstr("1 of 2 bundles, first in other.o"));
}

TEST_F(RealBuildTest, InspectsEveryKindOfFile) {
  auto inspect = [&](const Strings &options, const Strings &flags) {
    Strings arguments = {"build", "other.hip", "--arch=gfx90a", "-o", "out"};
    llvm::append_range(arguments, options);
    arguments.emplace_back("--");
    llvm::append_range(arguments, flags);
    outputOf(arguments);
    return outputOf({"inspect", "out"});
  };
  EXPECT_THAT(inspect({}, {"-shared", "-fPIC"}), HasSubstr("shared library with 1 target"));
  EXPECT_THAT(inspect({"-c"}, {"--offload-device-only"}), HasSubstr("offload bundle with 1"));
  EXPECT_THAT(inspect({"-c"}, {"--offload-device-only", "--no-gpu-bundle-output"}),
              ContainsRegex("code object with 1 target.*gfx90a"));
  EXPECT_THAT(inspect({"-c"}, {"-fgpu-rdc"}), ContainsRegex("gfx90a .* bitcode"));
  // The driver itself writes one of this link's inputs, so hipcc must run it.
  EXPECT_THAT(inspect({"main.hip"}, {"-fgpu-rdc"}), ContainsRegex("gfx90a .* code object"));
}

TEST_F(RealBuildTest, TruncatedFilesAreErrors) {
  for (const Strings &flags :
       {Strings{}, {"--offload-device-only"}, {"--offload-device-only", "--offload-compress"}}) {
    Strings arguments = {"build", "-c", "other.hip", "--arch=gfx90a", "--compress=never", "--"};
    llvm::append_range(arguments, flags);
    outputOf(arguments);
    std::string whole = box.read("other.o");
    for (size_t size = 0; size < whole.size(); size += 7) {
      std::string part = whole.substr(0, size);
      ASSERT_THAT(llvm::toString(readGpuCode(llvm::MemoryBufferRef(part, "part")).takeError()),
                  StartsWith("cannot inspect 'part': "))
          << size << " bytes of " << whole.size();
    }
  }
}

TEST(CheckLoad, AssumesTheRuntimesDefaults) {
  auto loads = [](const Strings &bundles, llvm::StringRef gpu) {
    GpuCode code;
    for (const std::string &target : bundles)
      code.bundles.push_back({.slices = {{llvm::cantFail(TargetId::parse(target))}}});
    return checkLoad(code, llvm::cantFail(parseTarget(gpu))).loads();
  };
  EXPECT_TRUE(loads({"gfx90a:xnack-"}, "MI210"));
  EXPECT_FALSE(loads({"gfx90a:xnack+"}, "MI210"));
  EXPECT_TRUE(loads({"gfx90a:xnack+"}, "MI210:xnack+"));
  EXPECT_TRUE(loads({"gfx906:sramecc-"}, "Radeon VII"));
  EXPECT_FALSE(loads({"gfx906:sramecc-", "gfx906:sramecc+"}, "Radeon VII"));
}

} // namespace
} // namespace cu2hip::test
