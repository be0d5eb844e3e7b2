// What `build` does about failing targets, the cache and launchers, as a user sees it.

#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/ADT/STLExtras.h>

#include <filesystem>

namespace cu2hip::test {
namespace {

namespace fs = std::filesystem;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;
using Strings = std::vector<std::string>;

/// Has a cache of its own, and compiles without HIP's headers, to stay cheap.
class BuildOptionsTest : public testing::Test {
protected:
  void SetUp() override {
    REQUIRE_ROCM();
    box.write("resources/include/__clang_hip_runtime_wrapper.h",
              "__attribute__((device)) int value = 1;\n");
    box.write("a.hip", "");
    environment = {"XDG_CACHE_HOME=" + box.path("cache"), "ROCM_PATH=" + rocm().root};
  }

  ProcessResult cu2hip(const Strings &arguments) const {
    return runCu2hip(arguments, {box.root(), environment});
  }

  Strings buildArguments(const Strings &options) const {
    Strings arguments = {"build", "-c", "a.hip"};
    llvm::append_range(arguments, options);
    llvm::append_values(arguments, "--", "-resource-dir=" + box.path("resources"), "-nogpulib");
    return arguments;
  }

  ProcessResult build(const Strings &options) const { return cu2hip(buildArguments(options)); }

  Sandbox box;
  Strings environment;
};

TEST_F(BuildOptionsTest, KeepGoingBuildsEveryFileForTheSameRest) {
  box.write("b.hip", "#warning old\n#ifdef __GFX9__\n#error needs wave 32\n#endif\n");
  Strings options = {"b.hip", "--arch", "gfx90a,gfx942,gfx1100"};
  ProcessResult stopped = build(options);
  EXPECT_EQ(stopped.status, 1);
  EXPECT_THAT(stopped.err, HasSubstr("note: --keep-going builds for the other targets"));
  EXPECT_FALSE(box.exists("b.o"));

  options.emplace_back("--keep-going");
  ProcessResult result = build(options);
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.out, "Built a.o for 1 target: gfx1100\nBuilt b.o for 1 target: gfx1100\n"
                        "Missing, as the code does not compile for them: gfx90a gfx942\n");
  EXPECT_EQ(llvm::StringRef(result.err).count("warning: old"), 1U);
  EXPECT_EQ(llvm::StringRef(result.err).count("error: needs wave 32"), 1U);
  EXPECT_THAT(result.err, HasSubstr("the error above is for gfx90a, gfx942\n"));
}

TEST_F(BuildOptionsTest, CacheThatIsClearedDuringABuildCostsNoTarget) {
  box.write("a.hip", "#ifdef __gfx1100__\n#error no\n#endif\n");
  box.write("clearer", "case $* in *-include-pch*) '" + cu2hipProgram() +
                           "' cache clear >/dev/null ;; esac\nexec \"$@\"\n");
  EXPECT_THAT(build({"--arch=gfx90a,gfx1100", "-k", "-j1", "--launcher=sh clearer"}).out,
              HasSubstr("Built a.o for 1 target: gfx90a\n"));
}

TEST_F(BuildOptionsTest, KeepGoingCannotMendTheHost) {
  box.write("a.hip", "#ifndef __gfx1100__\n#error no\n#endif\n");
  ProcessResult result = build({"--arch", "gfx90a,gfx1100", "-k"});
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(result.out, "");
  EXPECT_THAT(result.err, HasSubstr("the error above is for gfx90a and the host\n"));
}

TEST_F(BuildOptionsTest, PresetLeavesOutWhatALibraryOfRocmsRefuses) {
  // A ROCm that has one more library.
  box.write("rocm/include/picky.h", "#ifdef __gfx908__\n#error not here\n#endif\n");
  fs::permissions(box.write("rocm/bin/hipcc", "#!/bin/sh\nexport ROCM_PATH='" + rocm().root +
                                                  "'\nHIP_PATH=$ROCM_PATH exec '" +
                                                  rocm().compiler + "' \"$@\"\n"),
                  fs::perms::owner_all);
  environment.back() = "ROCM_PATH=" + box.path("rocm");
  box.write("a.hip", "#include \"" + box.path("rocm/include/picky.h") + "\"\n");
  ProcessResult result = build({"--arch", "portable"});
  EXPECT_EQ(result.status, 0) << result;
  EXPECT_THAT(result.err, ContainsRegex("warning: leaving out gfx908, .*picky.h:2:2: not here\n"));
  EXPECT_THAT(result.out, testing::AllOf(HasSubstr("gfx90a"), Not(HasSubstr("gfx908"))));

  EXPECT_EQ(build({"--arch", "portable,gfx908"}).status, 1);
  box.write("a.hip", box.read("rocm/include/picky.h"));
  EXPECT_EQ(build({"--arch", "portable"}).status, 1);
}

TEST_F(BuildOptionsTest, ShowsAndEmptiesTheCache) {
  box.write("cache/cu2hip/rocm/kept", "");
  Strings options = {"--arch=gfx90a", "-v"};
  EXPECT_THAT(build(options).err, ContainsRegex("\\[1/2\\] a.hip: gfx90a compiled in [0-9.]+ s\n"));
  EXPECT_EQ(build(options).err,
            "[1/2] a.hip: gfx90a from the cache\n[2/2] a.hip: host from the cache\n");
  std::string statistics = cu2hip({"cache", "stats"}).out;
  EXPECT_THAT(statistics, ContainsRegex("headers +2 "));
  EXPECT_THAT(statistics, HasSubstr("Compiles: 2 from the cache, 2 run"));
  EXPECT_THAT(build({"--arch=gfx90a", "-v", "--no-cache"}).err, Not(HasSubstr("cache")));

  EXPECT_EQ(cu2hip({"cache", "clear"}).status, 0);
  EXPECT_EQ(cu2hip({"cache", "clear"}).status, 0);
  build({"--arch=gfx90a", "--no-cache"});
  EXPECT_THAT(cu2hip({"cache", "stats"}).out, ContainsRegex("headers +0 .*results +0 "));
  EXPECT_TRUE(box.exists("cache/cu2hip/rocm/kept"));
  EXPECT_THAT(cu2hip({"cache", "claer"}).err, HasSubstr("did you mean 'clear'"));
  environment.emplace_back("CU2HIP_CACHE_SIZE=lots");
  EXPECT_THAT(build(options).err, HasSubstr("CU2HIP_CACHE_SIZE is 'lots'"));
}

TEST_F(BuildOptionsTest, BuildThatIsKilledLeavesASoundCache) {
  build({"--arch=gfx90a", "--no-cache", "-o", "expected.o"});
  // Cuts the compiler's output short and kills cu2hip: at each header, then at each compile.
  box.write("killer", R"("$@"
for word; do [ "$previous" = -o ] && output=$word; previous=$word; done
step=$0-$(echo "$*" | grep -c emit-pch)-$(echo "$*" | grep -c is-device)
[ -e "$step" ] && exit
touch "$step"
truncate -s 100 "$output"
kill -9 $PPID
)");
  environment.push_back("TMPDIR=" + box.root());
  Strings options = {"--arch=gfx90a", "-j1", "--launcher", "sh '" + box.path("killer") + "'"};
  for (int kill = 0; kill < 4; ++kill)
    EXPECT_NE(build(options).status, 0);
  EXPECT_EQ(build(options).status, 0);
  EXPECT_TRUE(box.read("a.o") == box.read("expected.o"));
}

TEST_F(BuildOptionsTest, LauncherThatIsMissingIsNamed) {
  environment.emplace_back("CU2HIP_LAUNCHER=no-such-launcher --flag");
  ProcessResult result = build({"--arch=gfx90a"});
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("cannot run 'no-such-launcher'"));
}

TEST_F(BuildOptionsTest, ALauncherRunsEachCompile) {
  box.write("logger", "echo \"$1\" >>\"$0.log\"\nexec \"$@\"\n");
  ProcessResult result =
      build({"--arch=gfx90a,gfx1100", "-j4", "--launcher", "sh '" + box.path("logger") + "'"});
  ASSERT_EQ(result.status, 0) << result;
  // A header and a compile, for each GPU and the host.
  EXPECT_EQ(llvm::StringRef(box.read("logger.log")).count("clang"), 6U);
  build({"--arch=gfx90a,gfx1100", "--no-cache", "-o", "local.o"});
  EXPECT_TRUE(box.read("a.o") == box.read("local.o"));
}

TEST_F(BuildOptionsTest, KeepsToMakesJobLimit) {
  // Logs how many compilers are running, itself among them.
  box.write("counter", "mkdir running/$$; ls running | wc -l >>counts; sleep 0.3\n"
                       "rmdir running/$$; exec \"$@\"\n");
  fs::create_directory(box.path("running"));
  std::string recipe = "'" + cu2hipProgram() + "'";
  for (const std::string &word : buildArguments(
           {"--arch=gfx900,gfx906,gfx908,gfx90a", "-j8", "--no-cache", "--launcher=sh counter"}))
    recipe += " '" + word + "'";
  box.write("Makefile", "all:\n\t+" + recipe + "\n");
  environment.emplace_back("MAKEFLAGS=");
  ProcessResult result = runProgram({"make", "-j2"}, {box.root(), environment});
  EXPECT_EQ(result.status, 0) << result;
  // make complains if a token is not given back.
  EXPECT_EQ(result.err, "");
  EXPECT_EQ(llvm::count(box.read("counts"), '\n'), 5);
  EXPECT_EQ(std::ranges::max(box.read("counts")), '2');
}

} // namespace
} // namespace cu2hip::test
