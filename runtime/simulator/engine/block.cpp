#include "block.h"

#include "machine.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <sys/mman.h>
#include <utility>

namespace cu2hip::sim {

constinit thread_local Lane *currentLane = nullptr;

namespace {

constexpr uint64_t firstSharedWindow = 0x300000000000;
constexpr uint64_t firstSharedAperture = 0x400000000000;
constexpr uint64_t sharedApertures = 4096;
constexpr uint64_t sharedWindowBytes = uint64_t{1} << 32;
/// Shared memory starts with this in every byte, so that code which expects zeros fails.
constexpr int sharedFill = 0xa5;
constexpr unsigned savedRegisters = 6;
/// Waves take turns, or one that waits for another would wait for ever.
constexpr unsigned stepsPerTurn = 64;

/// swapcontext is fifty times slower: it makes a system call for the signal mask.
[[gnu::naked, gnu::noinline]] void switchStack(void ** /*save*/, void * /*resume*/) {
  __asm__("push %rbp; push %rbx; push %r12; push %r13; push %r14; push %r15;"
          "mov %rsp, (%rdi); mov %rsi, %rsp;"
          "pop %r15; pop %r14; pop %r13; pop %r12; pop %rbx; pop %rbp; ret");
}

Lane &takeReady(Wave &wave) {
  Lane &lane = wave.lanes[std::countr_zero(wave.ready)];
  wave.ready &= wave.ready - 1;
  currentLane = &lane;
  return lane;
}

/// Orders two lanes by (calls..., site).
std::strong_ordering comparePlaces(const Lane &a, const Lane &b) {
  for (size_t depth = 0;; ++depth) {
    bool aEnds = depth == a.calls.size();
    bool bEnds = depth == b.calls.size();
    auto order = (aEnds ? a.site : a.calls[depth]) <=> (bEnds ? b.site : b.calls[depth]);
    if (order != 0 || aEnds || bEnds)
      return order;
  }
}

void releaseEarliest(Wave &wave) {
  const Lane *earliest = &wave.lanes[std::countr_zero(wave.waiting)];
  LaneMask active = 0;
  for (LaneMask rest = wave.waiting; rest; rest &= rest - 1) {
    const Lane &lane = wave.lanes[std::countr_zero(rest)];
    auto order = comparePlaces(lane, *earliest);
    if (order < 0) {
      earliest = &lane;
      active = 0;
    }
    if (order <= 0)
      active |= lane.bit();
    wave.values[lane.laneId] = lane.offered;
  }
  if (earliest->ordersMemory && std::exchange(wave.hasAccessed, false))
    ++wave.time;
  wave.waiting &= ~active;
  wave.active = wave.ready = active;
}

const abi::Location &findLocation(const Lane &lane, uint32_t site) {
  const abi::Location *locations = lane.block().grid->launch.module->locations.data;
  if (!locations[site].inUserCode)
    for (size_t depth = lane.calls.size(); depth-- > 0;)
      if (locations[lane.calls[depth]].inUserCode)
        return locations[lane.calls[depth]];
  return locations[site];
}

} // namespace

Block::Block(unsigned window)
    : abi::Block{}, firstCell(AddressSpace::firstSharedCell + (uint64_t{window} << 20)),
      slotSizes(abi::sharedSlots), slotCells(abi::sharedSlots) {
  sharedBase = reservePages(firstSharedWindow + window * sharedWindowBytes, sharedWindowBytes);
  sharedSizes = slotSizes.data();
}

bool Block::isSharedAperture(uint64_t address) {
  return address - firstSharedAperture < sharedApertures * sharedWindowBytes;
}

/// What stays the same for all blocks of a grid.
void Block::layOut() {
  const Launch &launch = grid->launch;
  const abi::Kernel &kernel = *launch.kernel;
  implicitArguments = &grid->implicitArguments;
  dispatchPacket = &grid->packet;
  arguments = launch.arguments.data();
  lastChecked = {};
  cellCount = 0;
  auto place = [&](uint64_t slot, uint64_t size) {
    slotSizes[slot] = size;
    slotCells[slot] = cellCount;
    cellCount += (size + 3) / 4 * 4;
  };
  place(abi::dynamicSharedSlot, launch.dynamicShared);
  for (const abi::Variable &variable : kernel.shared)
    place(variable.address, variable.size);

  size_t count = kernel.flags & abi::HasSites ? volume(launch.block) : 1;
  size_t pages = (kernel.flags & abi::MayRecurse ? 256 : 32) + kernel.privateBytes / 2048;
  // The odd size spreads the tops of the stacks over the cache's sets.
  size_t stackBytes = pages * 4096 + 320;
  if (stacks.size < count * stackBytes) {
    if (stacks.size)
      munmap(pointerAt(stacks.start), stacks.size);
    stacks = {addressOf(reservePages(0, count * stackBytes)), count * stackBytes};
    madvise(pointerAt(stacks.start), stacks.size, MADV_NOHUGEPAGE);
  }

  size_t waveSize = target.waveSize;
  lanes.resize(count);
  waves.resize((count + waveSize - 1) / waveSize);
  waveOrder.resize((volume(launch.block) + waveSize - 1) / waveSize);
  for (uint32_t i = 0; i < count; ++i) {
    Lane &lane = lanes[i];
    std::ranges::copy(coordinates(i, launch.block), lane.id);
    lane.thread = i;
    lane.laneId = i % waveSize;
    lane.blockState = this;
    lane.wave = &waves[i / waveSize];
    lane.wave->block = this;
    lane.wave->lanes = &lanes[i - lane.laneId];
    lane.stack = {stacks.start + i * stackBytes, stackBytes};
  }
}

void Block::start(Grid &launch, uint64_t place) {
  grid = &launch;
  position = place;
  if (std::exchange(laidOutFor, grid->serial) != grid->serial)
    layOut();
  number = grid->blockAt(position);
  std::ranges::copy(coordinates(number, grid->launch.grid), id);
  sharedAperture = pointerAt(firstSharedAperture + (grid->serial * 1031 + position) %
                                                       sharedApertures * sharedWindowBytes);
  random = grid->machine.seed + position * 0x9e3779b9;
  std::iota(waveOrder.begin(), waveOrder.end(), 0);

  auto fill = [&](uint64_t slot) {
    std::memset(sharedBase + (slot << abi::sharedSlotBits), sharedFill, slotSizes[slot]);
  };
  fill(abi::dynamicSharedSlot);
  for (const abi::Variable &variable : grid->launch.kernel->shared)
    fill(variable.address);

  if (Listener *listener = grid->machine.memory.listener)
    listener->blockStarts(*this);

  barrierTime = 0;
  for (Wave &wave : waves) {
    wave.idleTurns = wave.time = wave.releasedTime = 0;
    wave.hasAccessed = wave.hasAcquired = false;
  }
  for (Lane &lane : lanes) {
    // What switchStack pops, and above it the empty return address of fiberMain.
    auto *top = pointerAt<uint64_t>(lane.stack.start + lane.stack.size);
    top[-1] = 0;
    top[-2] = reinterpret_cast<uint64_t>(&fiberMain);
    lane.stackPointer = top - 2 - savedRegisters;
    lane.observed = lane.observedBefore = lane.observedAddress = 0;
    lane.wave->ready = lane.wave->live |= lane.bit();
  }
}

void Block::fiberMain() {
  Lane &lane = *currentLane;
  Block &block = lane.block();
  const abi::Kernel &kernel = *block.grid->launch.kernel;
  if (kernel.flags & abi::HasSites)
    kernel.entry(block.arguments);
  else
    block.runStraightThrough(lane);
  lane.wave->live &= ~lane.bit();
  suspend(lane);
  __builtin_unreachable();
}

/// Threads that never wait share one fiber.
void Block::runStraightThrough(Lane &lane) {
  const Dimensions size = grid->launch.block;
  const auto entry = grid->launch.kernel->entry;
  const uint32_t waveSize = target.waveSize;
  for (unsigned wave : waveOrder) {
    uint32_t first = wave * waveSize;
    uint32_t count = std::min<uint32_t>(waveSize, volume(size) - first);
    auto [x, y, z] = coordinates(first, size);
    lane.id[1] = y;
    lane.id[2] = z;
    for (uint32_t i = 0; i < count; ++i) {
      lane.id[0] = x;
      lane.thread = first + i;
      lane.laneId = i;
      entry(arguments);
      if (++x < size[0])
        continue;
      x = 0;
      if (++lane.id[1] == size[1]) {
        lane.id[1] = 0;
        ++lane.id[2];
      }
    }
  }
  lane.laneId = 0;
}

void Block::suspend(Lane &lane) {
  Wave &wave = *lane.wave;
  switchStack(&lane.stackPointer,
              wave.ready ? takeReady(wave).stackPointer : wave.block->schedulerStack);
}

Wave &Block::meet(uint32_t site, uint64_t operand) {
  Lane &lane = *currentLane;
  lane.site = site;
  lane.offered = operand;
  lane.ordersMemory = true;
  lane.wave->waiting |= lane.bit();
  suspend(lane);
  return *lane.wave;
}

Wave &Block::keepStep(uint32_t site) {
  Lane &lane = *currentLane;
  lane.site = site;
  lane.ordersMemory = false;
  lane.wave->waiting |= lane.bit();
  suspend(lane);
  return *lane.wave;
}

void Block::barrier(uint32_t site) {
  Lane &lane = *currentLane;
  lane.site = site;
  lane.wave->atBarrier |= lane.bit();
  suspend(lane);
}

void Block::poll(uint32_t site) {
  Lane &lane = *currentLane;
  uint64_t observed = std::exchange(lane.observed, 0) + site + 1;
  if (std::exchange(lane.observedBefore, observed) != observed)
    lane.wave->idleTurns = 0;
  Wave &wave = meet(site);
  if (std::countr_zero(wave.active) == static_cast<int>(lane.laneId)) {
    ++wave.idleTurns;
    wave.idleSite = site;
  }
}

void Block::runWave(Wave &wave) {
  unsigned steps = grid->machine.seed ? 1 + nextRandom(random) % stepsPerTurn : stepsPerTurn;
  uint64_t idleBefore = wave.idleTurns;
  for (; steps && (wave.ready || wave.waiting); --steps) {
    if (!wave.ready)
      releaseEarliest(wave);
    switchStack(&schedulerStack, takeReady(wave).stackPointer);
    if (wave.isIdle() && wave.idleTurns != idleBefore)
      break;
  }
  currentLane = nullptr;
}

void Block::releaseBarrier() {
  const Lane *first = nullptr;
  for (const Lane &lane : lanes) {
    if (!(lane.wave->live & lane.bit()))
      continue;
    if (!first)
      first = &lane;
    if (comparePlaces(lane, *first) != 0)
      stopLane(*first, first->site, Stop::Fault, "threads of a block wait at different barriers",
               "divergent-barrier",
               format("%s waits at %s", describeThread(lane).c_str(), locationOf(lane, lane.site)));
  }
  barrierTime = std::ranges::max_element(waves, {}, &Wave::time)->time + 1;
  bool hasAcquired = std::ranges::any_of(waves, &Wave::hasAcquired);
  for (Wave &wave : waves) {
    wave.ready = std::exchange(wave.atBarrier, 0);
    wave.time = barrierTime;
    wave.hasAccessed = false;
    wave.hasAcquired = hasAcquired;
  }
}

Block::State Block::advance() {
  if (grid->machine.seed)
    for (size_t i = waveOrder.size(); i > 1; --i)
      std::swap(waveOrder[i - 1], waveOrder[nextRandom(random) % i]);
  for (unsigned index : waveOrder)
    if (index < waves.size())
      runWave(waves[index]);

  if (std::ranges::none_of(waves, &Wave::live))
    return State::Finished;
  auto hasArrived = [](const Wave &wave) { return wave.atBarrier == wave.live; };
  bool allArrived = std::ranges::all_of(waves, hasArrived);
  // A barrier that opens is progress, unless it is inside the loop in which every wave waits.
  bool stalled = std::ranges::all_of(waves, [&](const Wave &wave) {
    return !wave.live || wave.isIdle() || (!allArrived && hasArrived(wave));
  });
  if (allArrived)
    releaseBarrier();
  return stalled ? State::Stalled : State::Running;
}

bool Block::awaitsIncoherentMemory() const {
  return std::ranges::any_of(waves, [&](const Wave &wave) {
    if (!wave.live || !wave.isIdle())
      return false;
    const Lane &spinner = wave.lanes[std::countr_zero(wave.active)];
    const Region *region = grid->machine.memory.find(spinner.observedAddress);
    return region && region->isHostVisible() && !region->isFineGrained;
  });
}

void Block::reportStall() {
  Wave &wave = *std::ranges::find_if(waves, [](const Wave &w) { return w.live && w.isIdle(); });
  const Lane &spinner = wave.lanes[std::countr_zero(wave.active)];
  const char *what =
      "a wave can make no progress: it waits in a loop for memory that never changes";
  if (LaneMask held = wave.waiting & ~wave.active) {
    const Lane &lane = wave.lanes[std::countr_zero(held)];
    stopLane(spinner, wave.idleSite, Stop::Fault, what, "no-progress",
             format("%s of the same wave is held at %s until the loop ends: the lanes of an AMD "
                    "wave share one program counter, so they cannot wait for each other",
                    describeThread(lane).c_str(), locationOf(lane, lane.site)));
  }
  if (awaitsIncoherentMemory())
    stopLane(spinner, wave.idleSite, Stop::Fault, what, "no-progress",
             "the memory is not coherent, so the kernel need never see the host's write");
  const Region *region = grid->machine.memory.find(spinner.observedAddress);
  if (region && (region->kind == MemoryKind::Pinned || region->kind == MemoryKind::Registered))
    stopLane(spinner, wave.idleSite, Stop::CannotSimulate,
             "the simulator does not model a kernel that waits for the host", "not-modelled",
             "a launch returns when its kernel has ended");
  stopLane(spinner, wave.idleSite, Stop::Fault, what, "no-progress",
           "every thread that the device can hold at once is waiting too (kernels run one at a "
           "time here, so one cannot wait for a later one)");
}

std::string Block::describeShared(uint32_t offset) const {
  constexpr uint32_t slotBytes = 1U << abi::sharedSlotBits;
  uint64_t slot = (uint64_t{offset} + slotBytes / 4) / slotBytes;
  auto within = static_cast<int64_t>(offset - slot * slotBytes);
  if (size_t size = grid->launch.dynamicShared; slot == abi::dynamicSharedSlot)
    return describeOffset(within, size, format("the %zu bytes of dynamic shared memory", size));
  for (const abi::Variable &variable : grid->launch.kernel->shared)
    if (variable.address == slot)
      return describeOffset(within, variable.size,
                            format("the %lu-byte variable '%s'", variable.size, variable.name));
  return "the address is in no shared variable";
}

const char *locationOf(const Lane &lane, uint32_t site) { return findLocation(lane, site).text; }

bool isInUserCode(const Lane &lane, uint32_t site) { return findLocation(lane, site).inUserCode; }

std::string describeThread(const Lane &lane) {
  return format("thread (%u,%u,%u)", lane.id[0], lane.id[1], lane.id[2]);
}

std::string describeFault(const Lane &lane, uint32_t site, const std::string &what, const char *id,
                          const std::string &detail) {
  const Block &block = lane.block();
  std::string message =
      format("%s: error: %s [%s]\n  in kernel %s, block (%u,%u,%u), %s, on %s (wave %lu)\n",
             locationOf(lane, site), what.c_str(), id, block.grid->launch.kernel->name, block.id[0],
             block.id[1], block.id[2], describeThread(lane).c_str(), target.name, target.waveSize);
  return detail.empty() ? message : message + "  " + detail + "\n";
}

void stopLane(const Lane &lane, uint32_t site, Stop reason, const std::string &what, const char *id,
              const std::string &detail) {
  lane.block().grid->awaitEarlierBlocks(lane.block().position);
  stop(reason, describeFault(lane, site, what, id, detail));
}

void deviceNotModelled(uint32_t site, const char *what) {
  stopLane(*currentLane, site, Stop::CannotSimulate,
           format("the simulator does not model %s", what), "not-modelled");
}

} // namespace cu2hip::sim
