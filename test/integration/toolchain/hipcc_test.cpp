// The compile engine against the real compiler. Most tests compile for one GPU and no host, and
// share the usual cache, to stay cheap.

#include "hipcc_fixture.h"

#include "support/process.h"

#include <gmock/gmock.h>
#include <llvm/ADT/STLExtras.h>

#include <filesystem>
#include <future>

namespace cu2hip::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

constexpr const char *kernel = R"(// A comment first.
#include <cstdio>
#include <hip/hip_runtime.h>
__device__ float scale = 2;
__global__ void wave(float *x) {
  x[threadIdx.x] = scale * sinf(__shfl_down(x[0], 1)) + atomicAdd(x, 1);
  printf("%d\n", int(warpSize));
}
void launch(float *x) { wave<<<1, 64>>>(x); }
)";

TEST_F(HipccTest, ObjectEqualsPlainHipccs) {
  box.write("a.hip", kernel);
  options = {.cacheFolder = box.path("cache")};
  Strings arguments = {"--offload-arch=gfx90a,gfx1100,gfx1151", "-cuid=same", "-c", "a.hip"};
  HipccResult result = run(arguments);
  ASSERT_TRUE(result.succeeded) << result.diagnostics;
  EXPECT_EQ(result.precompiledJobs, 4U);
  EXPECT_EQ(result.diagnostics, "");
  std::string compiled = box.read("a.o");
  std::filesystem::remove(box.path("a.o"));
  EXPECT_EQ(run(arguments).cachedJobs, 4U);

  arguments.insert(arguments.begin(), rocm().compiler);
  arguments.insert(arguments.end(), {"-o", "plain.o"});
  ASSERT_EQ(runProgram(arguments, {box.root(), rocm().environment()}).status, 0);
  EXPECT_TRUE(compiled == box.read("plain.o"));
  EXPECT_TRUE(box.read("a.o") == box.read("plain.o"));
}

TEST_F(HipccTest, MacroBeforeTheFirstIncludeReachesTheHeaders) {
  std::string use = "#include <hip/hip_runtime.h>\n"
                    "__global__ void k(int *x) { *x = __any_sync(~0ULL, *x); }\n";
  // A job that fails with a precompiled header is run again without, and so is not counted.
  std::string define = "#define HIP_ENABLE_WARP_SYNC_BUILTINS\n";
  EXPECT_EQ(emitIr(define + use).precompiledJobs, 1U);
  std::string likeAGuard = "#ifndef HIP_ENABLE_WARP_SYNC_BUILTINS\n" + define + "#endif\n";
  EXPECT_EQ(emitIr(likeAGuard + use).precompiledJobs, 1U);
}

TEST_F(HipccTest, RuntimeHeaderIsNotSuppliedUnasked) {
  box.write("a.hip", "#include <cstdio>\nhipError_t status;\n");
  HipccResult result = run({"--offload-arch=gfx90a", "-c", "a.hip"});
  EXPECT_FALSE(result.succeeded);
  EXPECT_THAT(result.diagnostics, HasSubstr("a.hip:2:1: error: unknown type name 'hipError_t'"));
}

TEST_F(HipccTest, OverlaysAndScratchFoldersStillHit) {
  box.write("a.cu", "this is not what gets compiled");
  box.write("forced.cuh", "#pragma once\n#include <cstdlib>\n");
  Sandbox scratch;
  scratch.write("include/cu2hip/x.h", "#pragma once\n#include <hip/hip_runtime.h>\n");
  scratch.write("a.hip", std::string("#include \"cu2hip/x.h\"\n") + kernel);
  scratch.write("overlay.yaml", "{version: 0, use-external-names: false, roots: [{type: file, "
                                "name: '" +
                                    box.path("a.cu") + "', external-contents: '" +
                                    scratch.path("a.hip") + "'}]}");
  HipccResult result = run({"--offload-arch=gfx90a", "--offload-device-only", "-ivfsoverlay",
                            scratch.path("overlay.yaml"), "-I", scratch.path("include"), "-include",
                            "forced.cuh", "-Wall", "-c", "-x", "hip", "a.cu", "-o", "a $HOME é.o"});
  EXPECT_TRUE(result.succeeded) << result.diagnostics;
  EXPECT_EQ(result.precompiledJobs, 1U);
  EXPECT_TRUE(box.exists("a $HOME é.o"));
}

TEST_F(HipccTest, ReusesAHeaderAcrossIncludeFoldersAndWarnings) {
  Strings flags = useOwnSystemHeaders();
  value(flags);
  auto written = std::filesystem::last_write_time(cachedHeaders().at(0));
  llvm::append_range(flags, Strings{"-I", box.path("elsewhere"), "-Wall", "-g"});
  value(flags);
  ASSERT_EQ(cachedHeaders().size(), 1U);
  EXPECT_EQ(std::filesystem::last_write_time(cachedHeaders()[0]), written);
}

TEST_F(HipccTest, PrecompilesTheLibraryHeadersThatFilesShare) {
  Strings flags = useOwnSystemHeaders();
  for (std::string name : {"a", "b", "c", "d"})
    box.write("system/library/" + name + ".h",
              "#pragma once\n__attribute__((device)) int " + name + " = VALUE;\n");
  box.write("system/library/unguarded.h", "__attribute__((device)) int again = 1;\n");
  int files = 0;
  auto entriesAfter = [&](std::initializer_list<std::string> names) {
    std::string source;
    for (const std::string &name : names)
      source += "#include <library/" + name + ".h>\n#line 1\n";
    HipccResult result = emitIr(source + "int unique" + std::to_string(++files) + ";\n", flags);
    EXPECT_EQ(result.precompiledJobs, 1U);
    EXPECT_EQ(llvm::StringRef(result.output).count("addrspace(1) externally_initialized"),
              names.size());
    return cachedHeaders().size();
  };
  EXPECT_EQ(entriesAfter({"a", "b"}), 1U);
  EXPECT_EQ(entriesAfter({"a", "b", "unguarded", "c"}), 1U);
  // Only the compiler's own headers, until a second file begins so.
  EXPECT_EQ(entriesAfter({"c", "a"}), 2U);
  EXPECT_EQ(entriesAfter({"c", "d"}), 3U);
  EXPECT_EQ(entriesAfter({"c"}), 3U);
}

TEST_F(HipccTest, ChangedHeaderIsSeenThoughItsSizeAndTimeAreNot) {
  Strings flags = useOwnSystemHeaders();
  EXPECT_THAT(value(flags), HasSubstr("i32 1111"));
  auto time = std::filesystem::last_write_time(box.path("system/value.h"));
  std::filesystem::last_write_time(box.write("system/value.h", "#define VALUE 2222\n"), time);
  EXPECT_THAT(value(flags), HasSubstr("i32 2222"));
}

TEST_F(HipccTest, NewHeaderIsSeen) {
  Strings flags = useOwnSystemHeaders();
  value(flags);
  box.write("system/extra.h", "#undef VALUE\n#define VALUE 2222\n");
  EXPECT_THAT(value(flags), HasSubstr("i32 2222"));
}

TEST_F(HipccTest, UserFolderThatShadowsAHeaderIsSeen) {
  Strings flags = useOwnSystemHeaders();
  flags.emplace_back("-Imine");
  value(flags);
  box.write("mine/extra.h", "#undef VALUE\n#define VALUE 2222\n");
  EXPECT_THAT(value(flags, 0), HasSubstr("i32 2222"));
  box.write("theirs/value.h", "#define VALUE 3333\n");
  flags.back() = "-Itheirs";
  EXPECT_THAT(value(flags, 0), HasSubstr("i32 3333"));
}

TEST_F(HipccTest, OverlayOfASystemHeaderIsSeen) {
  Strings flags = useOwnSystemHeaders();
  value(flags);
  box.write("overlay.yaml", "{version: 0, roots: [{type: file, name: '" +
                                box.path("system/value.h") + "', external-contents: '" +
                                box.write("other.h", "#define VALUE 2222\n") + "'}]}");
  llvm::append_range(flags, Strings{"-ivfsoverlay", "overlay.yaml"});
  EXPECT_THAT(value(flags, 0), HasSubstr("i32 2222"));
}

TEST_F(HipccTest, ChangedFlagIsSeen) {
  Strings flags = useOwnSystemHeaders();
  box.write("system/value.h",
            "#ifdef BIG\n#define VALUE 2222\n#else\n#define VALUE 1111\n#endif\n");
  EXPECT_THAT(value(flags), HasSubstr("i32 1111"));
  flags.emplace_back("-DBIG");
  EXPECT_THAT(value(flags), HasSubstr("i32 2222"));
}

TEST_F(HipccTest, DamagedEntryIsMadeAgain) {
  Strings flags = useOwnSystemHeaders();
  value(flags);
  std::filesystem::path header = cachedHeaders().at(0);
  std::filesystem::resize_file(header, 100);
  EXPECT_THAT(value(flags), HasSubstr("i32 1111"));
  std::filesystem::resize_file(header.parent_path() / "manifest.json", 10);
  EXPECT_THAT(value(flags), HasSubstr("i32 1111"));
}

TEST_F(HipccTest, FailureThatTheCacheCausedIsUndone) {
  Strings flags = useOwnSystemHeaders();
  // Precompiling instantiates use<int>, and with it Box<int>, before the source specialises that.
  box.write("system/value.h", "template <class T> struct Box {};\n"
                              "template <class T> void use() { Box<T> box; }\n"
                              "inline void call() { use<int>(); }\n");
  EXPECT_EQ(emitIr("template <> struct Box<int> {};\n", flags).precompiledJobs, 0U);
  EXPECT_FALSE(std::filesystem::exists(cachedHeaders().at(0).parent_path() / "manifest.json"));
}

TEST_F(HipccTest, UnusableCacheOnlyCostsTime) {
  Strings flags = useOwnSystemHeaders();
  box.write("cache", "a file, where a folder should be");
  EXPECT_THAT(value(flags, 0), HasSubstr("i32 1111"));
}

TEST_F(HipccTest, ConcurrentBuildsShareOneEntry) {
  Strings flags = useOwnSystemHeaders();
  llvm::append_range(flags, Strings{"--offload-arch=gfx90a", "--offload-device-only", "-S", "-o",
                                    "-", box.write("a.hip", "int value = VALUE;\n")});
  std::vector<std::future<HipccResult>> builds(4);
  for (std::future<HipccResult> &build : builds)
    build = std::async(std::launch::async,
                       [&] { return llvm::cantFail(runHipcc(rocm(), flags, options)); });
  for (std::future<HipccResult> &build : builds)
    EXPECT_EQ(build.get().precompiledJobs, 1U);
  EXPECT_EQ(cachedHeaders().size(), 1U);
}

TEST_F(HipccTest, ErrorNamesItsTargetsWithTheirFeatures) {
  Strings flags = useOwnSystemHeaders();
  box.write("a.hip", "#ifdef __GFX9__\n#error no\n#endif\n");
  llvm::append_range(flags, Strings{"--offload-arch=gfx90a:xnack+", "--offload-arch=gfx942",
                                    "--offload-arch=gfx1100", "-c", "a.hip"});
  HipccResult result = run(flags);
  EXPECT_FALSE(result.succeeded);
  EXPECT_THAT(result.diagnostics, EndsWith("note: the error above is for gfx90a:xnack+, gfx942\n"));
  EXPECT_FALSE(box.exists("a.o"));
}

TEST_F(HipccTest, WhatIsNotUnderstoodGoesToHipcc) {
  EXPECT_THAT(run({"--offload-arch=gfx90a", "--version"}).output, HasSubstr("clang version"));
  HipccResult result = run({"--offload-arch=gfx90a", "-c", "missing.hip"});
  EXPECT_FALSE(result.succeeded);
  EXPECT_THAT(result.diagnostics, HasSubstr("no such file or directory: 'missing.hip'"));
}

} // namespace
} // namespace cu2hip::test
