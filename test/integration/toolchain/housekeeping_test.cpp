// Pruning the cache, progress on a terminal, and the self-test.

#include "support/cache/file_stamps.h"
#include "support/files/folders.h"
#include "support/process.h"
#include "support/rocm.h"
#include "support/sandbox.h"
#include "targets/local_gpus.h"

#include <gmock/gmock.h>

namespace cu2hip::test {
namespace {

using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

class Housekeeping : public testing::Test {
protected:
  ProcessResult shell(const std::string &script) const {
    return runProgram({"bash", "-ec", script},
                      {.folder = box.root(), .environment = {"CU2HIP=" + cu2hipProgram()}});
  }
  ProcessResult prune(const std::string &options = "") const {
    return shell("XDG_CACHE_HOME=$PWD $CU2HIP cache prune " + options);
  }

  Sandbox box;
};

TEST_F(Housekeeping, PruningRemovesOnlyWhatHasGoneUnused) {
  for (const char *name : {"toolkits/old/bin/nvcc", "support/old/a.h", "simulator/old/a.so",
                           "simulator/loaded/a.so", "rocm/bin/hipcc", "results/ab/entry"})
    box.write(std::string("cu2hip/") + name, "x");
  box.write("mine/keep", "x");
  shell("ln -s $PWD/mine cu2hip/support/link; find . -exec touch -hd '40 days ago' {} +;"
        "touch -a cu2hip/simulator/loaded/a.so; mkdir cu2hip/toolkits/new");

  EXPECT_THAT(prune("--days 50").out, Not(HasSubstr("/old")));
  EXPECT_THAT(prune("--dry-run").out, ContainsRegex("toolkits/old\nWould remove"));
  EXPECT_TRUE(box.exists("cu2hip/toolkits/old/bin/nvcc"));
  EXPECT_EQ(prune().status, 0);
  EXPECT_EQ(shell("cd cu2hip; echo */* ../mine/*").out,
            "results/ab rocm/bin simulator/loaded support/link toolkits/new ../mine/keep\n");
  EXPECT_THAT(prune("--days soon").err, HasSubstr("'soon' is not a number of days"));
}

TEST_F(Housekeeping, ABuildKeepsItsToolkitAndExecMakesAPrunedOneAgain) {
  REQUIRE_ROCM();
  box.write("a.cu", "int a;\n");
  ProcessResult result = shell("export ROCM_PATH='" + rocm().root + R"(' XDG_CACHE_HOME=$PWD
    home=$($CU2HIP exec --arch gfx90a --print-home)
    age() { find cu2hip/toolkits -exec touch -hmd '40 days ago' {} +; }
    forget() { find cu2hip/toolkits -type f -exec touch -ad '40 days ago' {} +; }
    age; $home/bin/nvcc -E a.cu >/dev/null; forget; $CU2HIP cache prune; test -e $home
    age; forget; $CU2HIP cache prune; test ! -e $home
    $CU2HIP exec --arch gfx90a --print-home; test -x $home/bin/nvcc)");
  EXPECT_EQ(result.status, 0) << result;
}

TEST_F(Housekeeping, MarkingAFolderAsUsedKeepsWhatWasPrecompiledFromIt) {
  markAsUsed(box.root());
  shell("touch -d '40 days ago' . .used");
  const std::string stamp = FileStamps::read(box.root());
  markAsUsed(box.root());
  EXPECT_EQ(FileStamps::read(box.root()), stamp);
  EXPECT_EQ(shell("find . -mtime -1").out, "./.used\n");
}

TEST_F(Housekeeping, ALongKernelShowsItsProgressOnlyOnATerminal) {
  REQUIRE_ROCM();
  // The first block waits for the host, so the kernel is long on any machine.
  box.write("a.cu", R"(#include <unistd.h>
    __global__ void waits(volatile int *flag) { while (!*flag) {} }
    int main() {
      int *flag;
      cudaHostAlloc(&flag, sizeof *flag, cudaHostAllocMapped);
      *flag = 0;
      waits<<<3, 1>>>(flag);
      usleep(2100000);
      *(volatile int *)flag = 1;
      return cudaDeviceSynchronize() + cudaFreeHost(flag);
    })");
  ASSERT_EQ(shell("$CU2HIP build --simulate a.cu").status, 0);
  EXPECT_THAT(shell("TERM=xterm script -qec ./a.out /dev/null").out,
              ContainsRegex("simulating waits.*: 1 of 3 blocks.*\x1B.K$"));
  EXPECT_EQ(shell("TERM=xterm ./a.out 2>&1").out, "");
}

TEST_F(Housekeeping, TheSelfTestReportsEachProgram) {
  REQUIRE_ROCM();
  box.write("share/cu2hip/programs/a/good.cu",
            "// cu2hip-run: part.cu\nint f();\nint main() { return f(); }\n");
  box.write("share/cu2hip/programs/a/part.cu", "int f() { return 0; }\n");
  box.write("share/cu2hip/programs/bad.cu", "int main() { puts(\"wrong sum\"); return 3; }\n");
  ProcessResult result =
      shell("mkdir bin; cp $CU2HIP bin; ln -s $(dirname $CU2HIP)/../share/cu2hip/"
            "clang share/cu2hip; bin/cu2hip selftest --simulate");
  EXPECT_EQ(result.status, 1) << result;
  EXPECT_THAT(box.read("cu2hip-report.txt"),
              ContainsRegex("1 passed, 1 failed and 0 skipped, in the simulator.*\nHIP .*"
                            "passed  a/good.cu\nFAILED  bad.cu\n.*status 3\nwrong sum"));
  EXPECT_EQ(shell("bin/cu2hip selftest --simulate good").status, 0);

  box.write("notes.txt", "mine");
  EXPECT_THAT(shell("bin/cu2hip selftest --simulate -o notes.txt").err,
              HasSubstr("is not an earlier report"));
  if (localGpus().empty())
    EXPECT_THAT(shell("bin/cu2hip selftest").err, HasSubstr("has no AMD GPU"));
}

} // namespace
} // namespace cu2hip::test
