// `slim`: what it writes must link, start, and hand the runtime the same code as before.

#include "binary_fixture.h"

#include "binary/slim.h"

#include <llvm/ADT/StringExtras.h>

namespace cu2hip::test {
namespace {

using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

/// Stands between a program and the runtime, and prints each slice that the program registers, as
/// found through the pointer that the runtime gets.
constexpr const char *spy = R"(#include <cstdint>
#include <cstdio>
#include <cstring>
#include <dlfcn.h>
struct Wrapper { unsigned magic, version; const char *bundle; };
extern "C" void *__hipRegisterFatBinary(const Wrapper *wrapper) {
  const char *bundle = wrapper->bundle;
  uint64_t count, row[3];
  memcpy(&count, bundle + 24, 8);
  if (memcmp(bundle, "__CLANG_OFFLOAD_BUNDLE__", 24) != 0)
    count = 0, printf("%.4s\n", bundle);
  for (const char *at = bundle + 32; count-- > 0; at += 24 + row[2]) {
    memcpy(row, at, 24);
    unsigned hash = 0;
    for (uint64_t i = 0; i < row[1]; ++i)
      hash = hash * 31 + bundle[row[0] + i];
    printf("%.*s %x\n", int(row[2]), at + 24, hash);
  }
  return ((void *(*)(const Wrapper *))dlsym(RTLD_NEXT, "__hipRegisterFatBinary"))(wrapper);
}
)";

class SlimTest : public BinaryTest {
protected:
  /// Three bundles. The exception needs .eh_frame, which lies behind them.
  void compileProgram(const std::string &compression) const {
    Strings options = {"--compress=" + compression, "--", "-fPIC"};
    compile("main", R"(__global__ void first(int *x) { *x = 1; }
int main() {
  int count;
  try { throw hipGetDeviceCount(&count); } catch (hipError_t) { puts("started"); }
})",
            options);
    compile("second", "__global__ void second(int *x) { *x = 2; }", options);
    compile("third", "__global__ void third(int *x) { *x = 3; }", options);
    box.write("spy.cpp", spy);
    outputOf({"build", "-c", "spy.cpp", "--arch=gfx90a", "--", "-fPIC"});
  }

  void link(const Strings &inputs, const std::string &output, const Strings &flags = {}) const {
    Strings arguments = {"build", "--arch=gfx90a", "-o", output};
    llvm::append_range(arguments, inputs);
    arguments.emplace_back("--");
    llvm::append_range(arguments, flags);
    outputOf(arguments);
  }

  std::string start(const std::string &name) const { return run(rocm().launch({box.path(name)})); }

  void slim(const std::string &name, const std::string &output) const {
    ProcessResult result = cu2hip({"slim", name, "--arch", "MI210", "-o", output});
    EXPECT_EQ(result.status, 0) << result;
    EXPECT_EQ(result.err, "");
    EXPECT_THAT(result.out, StartsWith("Wrote " + output + " with gfx90a: "));
  }

  /// Each gfx1100 slice took a page.
  void expectSmaller(const std::string &slimmed, const std::string &whole, size_t slices) const {
    EXPECT_LE(box.read(slimmed).size() + slices * 4096, box.read(whole).size());
  }

  static std::string withoutGfx1100(llvm::StringRef lines) {
    EXPECT_THAT(lines.str(), HasSubstr("gfx1100"));
    std::string kept;
    for (llvm::StringRef line : llvm::split(lines.rtrim(), '\n'))
      if (!line.contains("gfx1100"))
        kept += line.str() + "\n";
    return kept;
  }

  Strings objects = {"main.o", "second.o", "third.o", "spy.o"};
};

TEST_F(SlimTest, ProgramsOfEachLinkerShrinkAndRegisterTheSameCode) {
  compileProgram("never");
  for (const Strings &flags : {Strings{},
                               {"-no-pie"},
                               {"-fuse-ld=lld"},
                               {"-Wl,-z,pack-relative-relocs"},
                               {"-Wl,--emit-relocs"}}) {
    SCOPED_TRACE(llvm::join(flags, " "));
    link(objects, "app", flags);
    slim("app", "small");
    expectSmaller("small", "app", 3);
    std::string expected = withoutGfx1100(start("app"));
    EXPECT_THAT(expected, testing::EndsWith("started\n"));
    EXPECT_EQ(start("small"), expected);
    std::string listing = run({llvmTool("llvm-objdump"), "--offloading", "small"});
    EXPECT_THAT(listing, HasSubstr("small.2.hipv4-amdgcn-amd-amdhsa--gfx90a"));
    EXPECT_THAT(listing, Not(HasSubstr("gfx1100")));
    for (const std::string &strip : {llvmTool("llvm-strip"), std::string("strip")}) {
      run({strip, "small", "-o", "stripped"});
      EXPECT_EQ(start("stripped"), expected) << strip;
    }
  }
}

TEST_F(SlimTest, LibrariesArchivesAndMergedObjectsStillLink) {
  compileProgram("never");
  link(objects, "app");
  std::string expected = withoutGfx1100(start("app"));

  run({llvmTool("llvm-ar"), "rcs", "all.a", "main.o", "main.hip"});
  run({"ld", "-r", "second.o", "third.o", "-o", "merged.o"});
  slim("all.a", "small.a");
  slim("merged.o", "small.o");
  expectSmaller("small.a", "all.a", 1);
  expectSmaller("small.o", "merged.o", 2);
  EXPECT_EQ(run({llvmTool("llvm-ar"), "t", "small.a"}), "main.o\nmain.hip\n");
  link({"small.a", "small.o", "spy.o"}, "relinked");
  EXPECT_EQ(start("relinked"), expected);

  link(objects, "libwhole.so", {"-shared"});
  slim("libwhole.so", "libsmall.so");
  expectSmaller("libsmall.so", "libwhole.so", 3);
  link({box.path("libsmall.so")}, "user");
  EXPECT_EQ(start("user"), expected);
}

TEST_F(SlimTest, CompressedBundlesStayCompressedAndKeepTheirCode) {
  compileProgram("always");
  link(objects, "app");
  slim("app", "small");
  EXPECT_EQ(start("small"), "CCOB\nCCOB\nCCOB\nstarted\n");
  EXPECT_THAT(run({llvmTool("llvm-objdump"), "--offloading", "small"}),
              HasSubstr("small.2.hipv4-amdgcn-amd-amdhsa--gfx90a"));

  std::string bundler = llvm::cantFail(queryCompiler(rocm())).toolFolder + "/clang-offload-bundler";
  auto sliceOf = [&](const std::string &bundle) {
    run({bundler, "--unbundle", "--type=o", "--targets=hipv4-amdgcn-amd-amdhsa--gfx90a",
         "--input=" + bundle, "--output=slice"});
    return box.read("slice");
  };
  run({llvmTool("llvm-objcopy"), "--dump-section=.hip_fatbin=whole.co", "third.o"});
  slim("whole.co", "small.co");
  EXPECT_LT(box.read("small.co").size(), box.read("whole.co").size());
  EXPECT_THAT(sliceOf("small.co"), StartsWith("\177ELF"));
  EXPECT_TRUE(sliceOf("small.co") == sliceOf("whole.co"));
}

TEST_F(SlimTest, UnlinkedDeviceCodeOfBothDriversStillLinks) {
  for (const char *driver : {"--no-offload-new-driver", "--offload-new-driver"}) {
    SCOPED_TRACE(driver);
    compile("a", "__global__ void a() {}\nint main() {}", {"--", "-fgpu-rdc", driver});
    slim("a.o", "small.o");
    expectSmaller("small.o", "a.o", 1);
    link({"small.o"}, "app", {"-fgpu-rdc", driver});
    EXPECT_THAT(outputOf({"inspect", "app", "--kernels"}), HasSubstr("a()"));
    start("app");
  }
}

TEST_F(SlimTest, BundlesKeepTheirAddressesIfNoWrapperIsSeen) {
  compileProgram("never");
  link(objects, "app");
  run({llvmTool("llvm-objcopy"), "--rename-section=.hipFatBinSegment=.unknown", "app"});
  ProcessResult result = cu2hip({"slim", "app", "--arch=gfx90a", "-o", "small"});
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, HasSubstr("still take room"));
  EXPECT_EQ(start("small"), withoutGfx1100(start("app")));
}

TEST_F(SlimTest, NothingIsLost) {
  compile("a", "__global__ void a() {}", {"--compress=never"});
  std::string object = box.read("a.o");
  auto refusal = [&](const Strings &arguments, int status) {
    ProcessResult result = cu2hip(arguments);
    EXPECT_EQ(result.status, status) << result;
    return result.err;
  };
  EXPECT_THAT(refusal({"slim", "a.o", "--arch=gfx90a", "-o", "./a.o"}, 2), HasSubstr("the input"));
  EXPECT_THAT(refusal({"slim", "a.o", "--arch=gfx90a", "-o", "a.hip"}, 2), HasSubstr("--force"));
  EXPECT_THAT(refusal({"slim", "a.o", "--arch=gfx90a", "-o", "."}, 2), HasSubstr("not a regular"));
  EXPECT_THAT(refusal({"slim", "a.o", "-o", "out"}, 2), HasSubstr("--arch"));
  EXPECT_THAT(refusal({"slim", "a.o", "--arch=gfx90a,RX 7600", "-o", "out"}, 1),
              HasSubstr("has no code for gfx1102, only for gfx90a gfx1100"));
  run({llvmTool("llvm-objcopy"), "--add-symbol=inside=.hip_fatbin:5000", "a.o", "odd.o"});
  EXPECT_THAT(refusal({"slim", "odd.o", "--arch=gfx90a", "-o", "out"}, 2),
              HasSubstr("into the middle"));
  EXPECT_FALSE(box.exists("out"));

  outputOf({"slim", "a.o", "--arch=all", "-o", "out"});
  EXPECT_TRUE(box.read("out") == object);
  EXPECT_TRUE(box.read("a.o") == object);
}

TEST(SlicesLoadedBy, FollowsTheRuntime) {
  auto kept = [](llvm::StringRef gpus, llvm::StringRef slices) {
    std::vector<TargetId> all = llvm::cantFail(parseTargetList(slices));
    std::vector<bool> loaded = slicesLoadedBy(llvm::cantFail(parseTargetList(gpus)), all);
    std::vector<std::string> names;
    for (auto [index, slice] : llvm::enumerate(all))
      if (loaded[index])
        names.push_back(slice.str());
    return llvm::join(names, " ");
  };
  EXPECT_EQ(kept("RX 6800", "gfx1030 gfx10-3-generic spirv"), "gfx1030");
  EXPECT_EQ(kept("RX 6600", "gfx1030 gfx10-3-generic spirv"), "gfx10-3-generic");
  EXPECT_EQ(kept("RX 7600", "gfx1030 gfx10-3-generic spirv"), "amdgcnspirv");
  EXPECT_EQ(kept("MI210", "gfx90a:xnack+ gfx90a:xnack- gfx908"), "gfx90a:xnack+ gfx90a:xnack-");
  EXPECT_EQ(kept("MI210:xnack-", "gfx90a:xnack+ gfx90a:xnack-"), "gfx90a:xnack-");
  EXPECT_EQ(kept("gfx10-3-generic", "gfx1030 gfx10-3-generic"), "gfx10-3-generic");
  EXPECT_EQ(kept("gfx10-3-generic", "gfx1030 gfx1031 gfx1100"), "gfx1030 gfx1031");
}

} // namespace
} // namespace cu2hip::test
