#include "support/cache/file_stamps.h"
#include "support/cache/result_store.h"
#include "support/hash.h"
#include "support/process/job_slots.h"

#include "support/process.h"
#include "support/sandbox.h"

#include <gmock/gmock.h>
#include <llvm/Support/Threading.h>

#include <fcntl.h>
#include <filesystem>
#include <random>
#include <sys/stat.h>
#include <thread>

namespace cu2hip::test {
namespace {

namespace fs = std::filesystem;

/// Bytes that do not compress.
std::string noise(size_t size) {
  std::mt19937 random(size);
  std::string bytes(size, '\0');
  std::ranges::generate(bytes, [&] { return static_cast<char>(random()); });
  return bytes;
}

class ResultStoreTest : public testing::Test {
protected:
  std::string pathOf(const std::string &key) const {
    return box.path(key.substr(0, 1) + "/" + key);
  }

  Sandbox box;
  ResultStore store{box.root(), /*sizeLimit=*/90000};
  std::string first = hashOf({"1"}), second = hashOf({"2"});
};

TEST_F(ResultStoreTest, FindsOnlyWhatIsWhole) {
  Record record = {"", "3:a", noise(50)};
  store.put(first, record);
  EXPECT_EQ(store.get(first), record);
  std::string whole = readFile(pathOf(first));
  box.write(second.substr(0, 1) + "/" + second, whole);
  EXPECT_FALSE(store.get(second));
  for (size_t i = 0; i < whole.size(); ++i) {
    std::string flipped = whole;
    flipped[i] ^= 1;
    for (const std::string &damaged : {flipped, whole.substr(0, i)}) {
      box.write(first.substr(0, 1) + "/" + first, damaged);
      ASSERT_FALSE(store.get(first)) << i;
    }
  }
}

TEST_F(ResultStoreTest, StaysInItsLimitAndKeepsWhatIsUsed) {
  store.put(first, noise(8000));
  store.put(second, noise(8000));
  for (int i = 0; i < 40; ++i) {
    if (i == 20)
      box.write("tally", "damaged");
    // File times are too coarse to tell these uses apart.
    fs::last_write_time(pathOf(first), fs::file_time_type::clock::now() + std::chrono::hours(1));
    store.put(hashOf({"more", std::to_string(i)}), noise(8000));
    uintmax_t size = 0;
    for (const auto &entry : fs::recursive_directory_iterator(box.root()))
      size += entry.is_regular_file() ? entry.file_size() : 0;
    ASSERT_LE(size, 90000U);
  }
  EXPECT_FALSE(store.get(second));
  store.put(second, noise(100000));
  EXPECT_FALSE(store.get(second));
  EXPECT_TRUE(store.get(first));
  EXPECT_LE(fs::last_write_time(pathOf(first)), fs::file_time_type::clock::now());
}

TEST(FileStamps, ProgramChangesWithItsLibrary) {
  Sandbox box;
  auto compile = [&](const std::string &source, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"clang-22", box.write("a.c", source)});
    ASSERT_EQ(runProgram(flags, {box.root()}).status, 0);
  };
  compile("int f(void) { return 1; }", {"-shared", "-o", "libf.so"});
  compile("int f(void); int main(void) { return f(); }", {"-L.", "-lf", "-Wl,-rpath,$ORIGIN"});
  std::string before = FileStamps().ofProgram(box.path("a.out"));
  EXPECT_EQ(FileStamps().ofProgram(box.path("a.out")), before);
  compile("int f(void) { return 2; }", {"-shared", "-o", "libf.so"});
  EXPECT_NE(FileStamps().ofProgram(box.path("a.out")), before);
}

class JobSlotsTest : public testing::Test {
protected:
  /// Offers four jobs at once, and returns how many ran together.
  static int mostAtOnce(JobSlots::Options options) {
    JobSlots slots(std::move(options));
    Sandbox running;
    std::array<int, 4> counts{};
    std::vector<std::jthread> threads;
    threads.reserve(counts.size());
    for (int &count : counts)
      threads.emplace_back([&] {
        std::string script = "mkdir $$; sleep 0.4; set -- *; rmdir $$; exit $#";
        count = llvm::cantFail(slots.run({"sh", "-c", script}, {running.root()})).status;
      });
    threads.clear();
    return std::ranges::max(counts);
  }

  Sandbox box;
};

TEST_F(JobSlotsTest, AreBoundedByMemory) {
  EXPECT_EQ(mostAtOnce({.memory = [] { return JobSlots::leastMemory * 5 / 2; }}), 2);
  EXPECT_EQ(mostAtOnce({.memory = [] { return 0; }}), 1);
}

TEST_F(JobSlotsTest, TakeAndReturnTheTokensOfANamedPipe) {
  ASSERT_EQ(mkfifo(box.path("fifo").c_str(), 0600), 0);
  int pipe = open(box.path("fifo").c_str(), O_RDWR | O_NONBLOCK);
  ASSERT_EQ(write(pipe, "x", 1), 1);
  EXPECT_EQ(mostAtOnce({.makeFlags = "k -j2 --jobserver-auth=fifo:" + box.path("fifo")}), 2);
  std::array<char, 4> tokens{};
  EXPECT_EQ(read(pipe, tokens.data(), tokens.size()), 1);
  EXPECT_EQ(tokens[0], 'x');
  close(pipe);
}

TEST_F(JobSlotsTest, UseThePoolWhereMakeHasClosedItsPipe) {
  int file = open(box.write("not a pipe", "+++").c_str(), O_RDWR);
  std::string both = std::to_string(file) + "," + std::to_string(file);
  unsigned cores = llvm::hardware_concurrency().compute_thread_count();
  int most = mostAtOnce({.makeFlags = "--jobserver-auth=" + both, .poolFolder = box.path("pool")});
  EXPECT_LE(most, cores);
  EXPECT_GE(most, std::min(cores, 2U));
  EXPECT_EQ(box.read("not a pipe"), "+++");
  close(file);
}

} // namespace
} // namespace cu2hip::test
