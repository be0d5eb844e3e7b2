// The parts of the compile engine that need no compiler.

#include "hipcc/cache/header_cache.h"
#include "hipcc/cache/prologue.h"
#include "hipcc/diagnostics.h"
#include "hipcc/driver_jobs.h"

#include "support/sandbox.h"

#include <gmock/gmock.h>

#include <filesystem>

namespace cu2hip::test {
namespace {

using testing::ElementsAre;

TEST(DriverJobs, FindsOrderAndTargets) {
  std::optional<DriverPlan> plan = parseDriverJobs(R"(clang version 21
clang: warning: argument unused
 "clang" "-cc1" "-triple" "amdgcn-amd-amdhsa" "-target-cpu" "gfx90a" "-o" "/t/a.o" "a \"\$.hip"
 "lld" "-o" "/t/linked" "/t/a.o"
 "clang" "-cc1" "-triple" "amdgcn-amd-amdhsa" "-target-cpu" "gfx942" "-o" "/t/b.o"
 "bundler" "-input=/t/linked" "-input=/t/b.o" "-output=/t/fat"
 "clang" "-cc1" "-triple" "x86_64" "/t/fat" "-o" "a.o"
)",
                                                   "/t/");
  ASSERT_TRUE(plan);
  EXPECT_EQ(plan->diagnostics, "clang: warning: argument unused\n");
  EXPECT_EQ(plan->jobs[0].command.back(), "a \"$.hip");
  EXPECT_EQ(plan->jobs[1].target, "gfx90a");
  EXPECT_THAT(plan->jobs[2].after, ElementsAre());
  EXPECT_THAT(plan->jobs[3].after, ElementsAre(1, 2));
  EXPECT_EQ(plan->jobs[3].target, "");
  EXPECT_EQ(plan->jobs[4].target, "host");
}

TEST(DriverJobs, GivesUpOnWhatTheDriverDoesItself) {
  EXPECT_FALSE(parseDriverJobs(" \"llvm-mc\" \"-o\" \"/t/a.o\" \"/t/a.mcin\"\n", "/t/"));
  EXPECT_FALSE(parseDriverJobs(" \"ld\" \"@x\"\n Arguments passed via response file:\n", "/t/"));
  EXPECT_FALSE(parseDriverJobs("clang version 21\n", "/t/"));
}

TEST(Diagnostics, EachAppearsOnceWithItsTargets) {
  std::string warning = "a.cu:1:1: warning: old\n    1 | x: error: no\n";
  std::string error = "In file included from a.cu:2:\nb.h:3:1: error: bad\nb.h:1:1: note: here\n";
  EXPECT_EQ(mergeDiagnostics({{"gfx1100", warning + error + "1 error generated.\n"},
                              {"gfx90a", warning + error},
                              {"gfx942", warning}}),
            warning + error + "note: the error above is for gfx90a, gfx1100\n");
  EXPECT_EQ(mergeDiagnostics({{"gfx90a", ""}, {"host", warning}}),
            warning + "note: the warning above is for the host\n");
}

TEST(Diagnostics, RepeatsWithinOneCompileStay) {
  std::string twice = "a:1:1: error: bad\na:5:1: note: int\na:1:1: error: bad\na:6:1: note: long\n";
  EXPECT_EQ(mergeDiagnostics({{"gfx900", twice}, {"gfx906", twice}, {"gfx908", twice}}),
            twice + "note: the 2 errors above are for all 3 targets\n");
}

class PrologueTest : public testing::Test {
protected:
  /// Whether the runtime's header may be precompiled for a file that has `before` ahead of it.
  bool allows(const std::string &before, const std::vector<std::string> &flags = {}) {
    box.write("a.hip", before + "\n#include <hip/hip_runtime.h>\n");
    std::vector<std::string> command = {"clang", "-cc1", "-emit-obj", "-include",
                                        "__clang_hip_runtime_wrapper.h"};
    command.insert(command.end(), flags.begin(), flags.end());
    command.insert(command.end(), {"-x", "hip", "a.hip"});
    return scanPrologue(parseFrontendJob(command, box.root()).value()).includesRuntime;
  }

  Sandbox box;
};

TEST_F(PrologueTest, LooksPastCommentsAndStandardHeaders) {
  EXPECT_TRUE(allows("\xEF\xBB\xBF/* #define A */ // b\r\n #  include <vector> // c\r"));
  EXPECT_FALSE(allows("#include <GL/gl.h>"));
  EXPECT_FALSE(allows("#define N 1"));
  EXPECT_FALSE(allows("#if 0"));
  EXPECT_FALSE(allows("namespace wrapped {"));
  EXPECT_FALSE(allows("// The next line is part of this comment \\"));
}

TEST_F(PrologueTest, FollowsTheUsersHeaders) {
  box.write("guarded.h", "#ifndef GUARDED_H\n#define GUARDED_H\n#include <cstdio>\n#endif\n");
  box.write("config.h", "#pragma once\n#define NDEBUG\n");
  box.write("mine/string.h", "#define N 1\n");
  box.write("loop.h", "#include \"loop.h\"\n");
  EXPECT_TRUE(allows("#include \"guarded.h\""));
  EXPECT_FALSE(allows("#include \"guarded.h\"", {"-D", "GUARDED_H"}));
  EXPECT_FALSE(allows("#include \"config.h\""));
  EXPECT_FALSE(allows("", {"-include", "config.h"}));
  EXPECT_FALSE(allows("#include <string.h>", {"-I", "mine"}));
  EXPECT_FALSE(allows("#include \"loop.h\""));
}

/// With a script for a compiler, which writes a header of 10,000 bytes and counts its runs.
class HeaderCacheTest : public testing::Test {
protected:
  HeaderCacheTest() { writeCompiler(""); }

  void writeCompiler(const std::string &lastLine) const {
    std::string script = "#!/bin/sh\necho >>'" + box.path("runs") + "'\n" + R"(for word; do
  case $previous in
    -o) head -c 10000 /dev/zero >"$word" ;;
    -header-include-file) echo /bin/sh >"$word" ;;
  esac
  previous=$word
done
)";
    std::filesystem::permissions(box.write("clang", script + lastLine),
                                 std::filesystem::perms::owner_all);
  }

  std::string find(const std::string &flag) const {
    auto compile = [](const std::vector<std::string> &command, llvm::StringRef) {
      return llvm::expectedToOptional(runSubprocess(command));
    };
    FileStamps stamps;
    HeaderCache cache(box.path("cache"), compile, stamps, /*sizeLimit=*/25000);
    std::optional<PrecompiledHeader> header = cache.find(
        {.headerCommand = {box.path("clang"), flag}, .files = llvm::vfs::getRealFileSystem()});
    return header ? header->folder + "/header.pch" : "";
  }

  size_t runs() const { return box.read("runs").size(); }

  Sandbox box;
};

TEST_F(HeaderCacheTest, ChangedCompilerMakesANewHeader) {
  EXPECT_EQ(find("-a"), find("-a"));
  EXPECT_EQ(runs(), 1U);
  writeCompiler("# newer");
  EXPECT_NE(find("-a"), "");
  EXPECT_EQ(runs(), 2U);
}

TEST_F(HeaderCacheTest, KilledCompilerLeavesNoEntry) {
  writeCompiler("kill -9 $$");
  EXPECT_EQ(find("-a"), "");
  EXPECT_TRUE(std::filesystem::is_empty(box.path("cache")));
}

TEST_F(HeaderCacheTest, DropsWhatWasUsedLongestAgo) {
  std::filesystem::path first = find("-a");
  std::filesystem::path second = find("-b");
  auto now = std::filesystem::file_time_type::clock::now();
  std::filesystem::last_write_time(first.parent_path(), now - std::chrono::hours(2));
  std::filesystem::last_write_time(second.parent_path(), now - std::chrono::hours(1));
  find("-a");
  EXPECT_TRUE(std::filesystem::exists(find("-c")));
  EXPECT_TRUE(std::filesystem::exists(first));
  EXPECT_FALSE(std::filesystem::exists(second));
}

} // namespace
} // namespace cu2hip::test
