#include "support/process/subprocess.h"

#include "support/files/folders.h"
#include "support/process/task_graph.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>

#include <filesystem>
#include <future>

namespace cu2hip::test {
namespace {

namespace fs = std::filesystem;

TEST(Subprocess, CapturesOutputAndStatus) {
  Sandbox box;
  SubprocessResult result = llvm::cantFail(
      runSubprocess({"sh", "-c", "pwd; echo $HOME >&2; head -c 200000 /dev/zero >&2; exit 3"},
                    {.folder = box.root(), .environment = {"HOME=/elsewhere"}}));
  EXPECT_EQ(result.status, 3);
  EXPECT_EQ(result.out, box.root() + "\n");
  EXPECT_TRUE(result.err == "/elsewhere\n" + std::string(200000, '\0'));
}

TEST(Subprocess, ReportsASignalAndAMissingProgram) {
  SubprocessResult killed = llvm::cantFail(runSubprocess({"sh", "-c", "kill -9 $$"}));
  EXPECT_EQ(killed.signal, 9);
  EXPECT_EQ(killed.status, 137);
  EXPECT_EQ(llvm::toString(runSubprocess(std::string("/no/such")).takeError()),
            "cannot run '/no/such': No such file or directory");
}

TEST(ScratchFolder, IsRemovedByItsLastOwner) {
  std::optional<ScratchFolder> scratch = llvm::cantFail(ScratchFolder::create());
  std::string root = scratch->root();
  EXPECT_EQ(readFile(llvm::cantFail(scratch->write("a/b", "text"))), "text");
  scratch.reset();
  EXPECT_FALSE(fs::exists(root));
}

TEST(ScratchFolder, SweepsOnlyAbandonedOnes) {
  ScratchFolder inUse = llvm::cantFail(ScratchFolder::create());
  std::string abandoned = inUse.root() + "-abandoned";
  fs::create_directory(abandoned);
  for (const std::string &folder : {abandoned, inUse.root()})
    fs::last_write_time(folder, fs::file_time_type::clock::now() - std::chrono::hours(2));
  llvm::cantFail(ScratchFolder::create());
  EXPECT_TRUE(fs::exists(inUse.root()));
  EXPECT_FALSE(fs::exists(abandoned));
}

TEST(TaskGraph, SkipsWhatFollowsAFailure) {
  std::string ran;
  auto task = [&](char name, bool succeeds) {
    return [&ran, name, succeeds] {
      ran += name;
      return succeeds;
    };
  };
  runTasks({{task('a', true)},
            {task('b', false), {0}},
            {task('c', true), {0, 1}},
            {task('d', true), {2}},
            {task('e', true), {0}}},
           1);
  EXPECT_EQ(ran, "abe");
}

TEST(TaskGraph, RunsIndependentTasksAtOnce) {
  std::promise<void> secondStarted;
  std::future_status outcome{};
  Task first = {[&] {
    outcome = secondStarted.get_future().wait_for(std::chrono::minutes(1));
    return true;
  }};
  Task second = {[&] {
    secondStarted.set_value();
    return true;
  }};
  runTasks({first, second}, 2);
  EXPECT_EQ(outcome, std::future_status::ready);
}

} // namespace
} // namespace cu2hip::test
