// One block in execution. Each thread runs until it reaches a site. When all lanes of a wave wait,
// those at the earliest site execute it and go on: they are the lanes active on the hardware.
#pragma once

#include "address_space.h"
#include "stop.h"

#include <array>
#include <bit>
#include <vector>

namespace cu2hip::sim {

class Block;
struct Grid;
struct Wave;

using LaneMask = uint64_t;

struct Lane : abi::Thread {
  void *stackPointer = nullptr;
  Wave *wave = nullptr;
  /// Its number in the block.
  uint32_t thread = 0;
  /// The sites of the calls that it is inside, outermost first.
  std::vector<uint32_t> calls;
  /// Hashes of what this turn of a waiting loop has read, and of what the last turn read.
  uint64_t observed = 0, observedBefore = 0;
  uint64_t observedAddress = 0;
  /// Its latest read of uninitialised memory, and the state of a byte there.
  uint64_t undefinedAddress = 0;
  uint32_t undefinedSite = 0;
  uint8_t undefinedState = 0;
  /// With no fibers, all lanes share a stack, and their variables lie apart from it.
  Extent stack, locals;
  /// Of the stack that it would have on the GPU.
  uint64_t gpuStackUsed = 0, gpuStackBytes = 0;

  LaneMask bit() const { return LaneMask{1} << laneId; }
  Block &block() const;
  uint32_t site() const;
  bool isPrivate(uint64_t address, size_t bytes) const {
    return stack.holds(address, bytes) || locals.holds(address, bytes);
  }
};

struct Wave : abi::Wave {
  Block *block = nullptr;
  Lane *lanes = nullptr;
  /// A live lane is in one of these sets, or is ready, or is running.
  LaneMask waiting = 0, atBarrier = 0;
  /// The first lane of each group that has come to a barrier together.
  LaneMask barrierLeaders = 0;
  /// The lanes that executed the latest site.
  LaneMask active = 0;
  /// Turns of a waiting loop in which no lane read anything new.
  uint64_t idleTurns = 0;
  uint32_t idleSite = 0;
  /// The count of arrivals at which the global wave barrier lets it go on; or 0.
  uint64_t awaitedArrivals = 0;

  /// Advances when its lanes synchronise after an access. What is older comes before, for them all.
  uint32_t time = 0;
  bool hasAccessed = false;
  /// Its time at its latest fence, and whether it has read anything atomic since the block began.
  uint32_t releasedTime = 0;
  bool hasAcquired = false;
  /// Whether it has left a barrier, and the other waves may not have had a turn since.
  bool isAheadOfOthers = false;
  bool endsTurn = false;

  bool isActive(unsigned lane) const { return lane < 64 && (active >> lane & 1); }
  bool isIdle() const { return idleTurns > 2; }
  Lane &firstActive() const { return lanes[std::countr_zero(active)]; }
  uint32_t site() const { return sites[std::countr_zero(active)]; }
  /// An operand that the compiler puts in a scalar register, and so takes from the first lane.
  uint64_t scalar(unsigned number) const { return operands[number][std::countr_zero(active)]; }

  template <typename Visit> void forEachActive(Visit visit) {
    for (LaneMask rest = active; rest; rest &= rest - 1)
      visit(static_cast<unsigned>(std::countr_zero(rest)));
  }
  template <typename Compute> void setResults(Compute resultOf) {
    forEachActive([&](unsigned lane) { results[lane] = resultOf(lane); });
  }
};

inline Block &Lane::block() const { return *wave->block; }
inline uint32_t Lane::site() const { return wave->sites[laneId]; }

/// Device code reads this too, for its indices.
extern constinit thread_local Lane *currentLane __asm__("cu2hip.thread");

class Block : public abi::Block {
public:
  /// `window` numbers the address range of its shared memory, which no other Block may have.
  explicit Block(unsigned window);

  /// `position` is the block's place in the order of dispatch.
  void start(Grid &launch, uint64_t position);
  enum class State { Running, Stalled, Finished };
  /// Gives each wave a turn.
  State advance();
  /// Whether a stalled block polls host memory in which it need never see the host's write.
  bool awaitsIncoherentMemory() const;
  [[noreturn]] void reportStall();

  /// Suspends the current lane's fiber, until its wave has executed the site that it has reached.
  static void suspend() CU2HIP_SCALAR("suspend");
  static void barrier(Wave &wave) CU2HIP_WAVE("amdgcn.s.barrier");
  static void volatileWrite(Wave &wave) CU2HIP_WAVE("volatile_write");

  /// Whether `address` is in the shared memory of any block, and of this one.
  static bool isSharedAperture(uint64_t address);
  bool ownsShared(uint64_t address) const {
    return address >> 32 == addressOf(sharedAperture) >> 32 ||
           address >> 32 == addressOf(sharedBase) >> 32;
  }
  /// Where the host finds a generic address.
  char *resolve(uint64_t address) const {
    return ownsShared(address) ? sharedBase + static_cast<uint32_t>(address) : pointerAt(address);
  }

  /// `offset` must be in a variable.
  uint64_t cellOf(uint32_t offset) const {
    return firstCell + slotCells[offset >> abi::sharedSlotBits] +
           offset % (1U << abi::sharedSlotBits);
  }
  /// Fills the kernel's variables, in shared memory or in another `window` of its layout.
  void fillSlots(char *window, int value) const;
  /// As describeOffset. The last quarter of a slot is taken for a negative index into the next.
  std::string describeShared(uint32_t offset) const;
  const Wave &wave(size_t number) const { return waves[number]; }

  Grid *grid = nullptr;
  /// Its place in the order of dispatch, and in the grid.
  uint64_t position = 0, number = 0;
  /// The time that all its waves had when they left the latest barrier.
  uint32_t barrierTime = 0;
  uint64_t firstCell, cellCount = 0;
  /// The last region outside the arena that passed a check.
  Region lastChecked;

private:
  [[noreturn]] static void fiberMain();
  void layOut();
  void layOutLanes();
  void executeEarliest(Wave &wave) const;
  void runReady(Wave &wave);
  void runWave(Wave &wave);
  void releaseBarrier();

  std::vector<Lane> lanes;
  std::vector<Wave> waves;
  std::vector<unsigned> waveOrder;
  std::vector<uint32_t> slotSizes, slotCells;
  Extent stacks;
  bool hasFibers = false;
  void *schedulerStack = nullptr;
  uint64_t laidOutFor = 0;
  uint64_t random = 0;
};

/// The user's line for `site`: that of a caller, if the site is inside a library function.
const char *locationOf(const Lane &lane, uint32_t site);
bool isInUserCode(const Lane &lane, uint32_t site);
std::string describeThread(const Lane &lane);
std::string describeWait(const Lane &lane);
constexpr const char *differentBarriers = "threads of a block wait at different barriers";
/// A message about `site`, with the kernel, block and thread.
std::string describeFault(const Lane &lane, uint32_t site, const std::string &what, const char *id,
                          const std::string &detail);
/// Prints that, and ends the program.
[[noreturn]] void stopLane(const Lane &lane, uint32_t site, Stop reason, const std::string &what,
                           const char *id, const std::string &detail = {});
[[noreturn]] void deviceNotModelled(uint32_t site, const char *what) CU2HIP_SCALAR("not_modelled");

} // namespace cu2hip::sim
