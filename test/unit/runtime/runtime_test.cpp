// The simulator's engine and checkers, called directly. They need no ROCm.
#include "runtime/simulator/checks/timeline.h"
#include "runtime/simulator/checks/uninitialised.h"

#include <gmock/gmock.h>

namespace cu2hip::sim {

const abi::Target target = {"gfx90a", "test", 64, 65536, 9, 0, 1, 0, abi::AllChecks & ~abi::Leaks};

namespace {

using testing::HasSubstr;

Machine &machine() {
  static Machine &watched = *new Machine;
  [[maybe_unused]] static bool once = (checks::watch(watched), true);
  return watched;
}

uint64_t allocate(size_t size, int device = 0) {
  return addressOf(machine().memory.allocate(device, size, MemoryKind::Device, "the test"));
}

TEST(AddressSpace, TellsAnOverrunFromAUseAfterFree) {
  AddressSpace &memory = machine().memory;
  uint64_t start = allocate(100);
  EXPECT_TRUE(memory.find(start + 99));
  EXPECT_FALSE(memory.find(start + 100));
  EXPECT_STREQ(memory.diagnose(start + 104).fault, "out-of-bounds");
  EXPECT_THAT(memory.diagnose(start + 104).detail, HasSubstr("4 bytes past the end of a 100-byte"));
  memory.release(start);
  EXPECT_STREQ(memory.diagnose(start).fault, "use-after-free");
  EXPECT_STREQ(memory.diagnose(8).fault, "null-pointer");
}

TEST(AddressSpace, EachDeviceHasItsOwnCapacity) {
  AddressSpace &memory = machine().memory;
  uint64_t own = allocate(1000, 2);
  EXPECT_EQ(allocate(AddressSpace::capacity, 2), 0);
  EXPECT_EQ(memory.used(2), 1000);
  uint64_t other = allocate(10, 3);
  memory.reset(2);
  EXPECT_FALSE(memory.find(own));
  EXPECT_TRUE(memory.find(other));
}

TEST(AddressSpace, AReservationIsPassedOverWhenAddressesAreReused) {
  AddressSpace &memory = machine().memory;
  constexpr size_t third = abi::arenaBytes / 3 / 4096 * 4096;
  uint64_t kept = memory.reserve(third, 1 << 20);
  EXPECT_EQ(kept % (1 << 20), 0);
  for (int turn = 0; turn < 4; ++turn) {
    uint64_t next = memory.reserve(third, 4096);
    EXPECT_TRUE(next >= kept + third || (next != 0 && next + third <= kept));
    memory.unreserve(next);
  }
  memory.unreserve(kept);
}

/// How many pieces of work a new one in `stream` may overlap.
size_t submit(checks::Clock &stream) {
  checks::InStream scope(&stream, stream);
  checks::Running running("work");
  return checks::timeline->concurrent.size();
}

TEST(Timeline, WorkOverlapsWhatNeitherItsStreamNorTheHostHasAwaited) {
  machine();
  checks::Clock one;
  checks::Clock two;
  checks::Clock three;
  EXPECT_EQ(submit(one), 0);
  checks::Clock event = one;
  EXPECT_EQ(submit(one), 0);
  EXPECT_EQ(submit(two), 2);
  two.join(event);
  EXPECT_EQ(submit(two), 1);
  // What a stream has awaited has ended when that stream's work has.
  checks::hostAwaits(two);
  EXPECT_EQ(submit(three), 1);
  checks::hostAwaitsAll();
  EXPECT_EQ(submit(two), 0);
  checks::hostAwaitsAll();
}

TEST(Uninitialised, ACopyCarriesWhichBytesWereWritten) {
  char *from = pointerAt(allocate(8));
  char *to = pointerAt(allocate(8));
  checks::willWrite(to, 8);
  checks::willWrite(from + 2, 3);
  checks::willCopy(to, from, 6);
  std::string fresh;
  for (uint64_t i = 0; i < 8; ++i)
    fresh += checks::uninitialised::isFresh(addressOf(to) - abi::arenaBase + i) ? 'x' : '.';
  EXPECT_EQ(fresh, "xx...x..");
}

} // namespace
} // namespace cu2hip::sim
