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
constexpr uint64_t firstSettledWindow = 0x380000000000;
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

[[gnu::naked, gnu::noinline]] void
callOnStack(const void * /*argument*/, void (* /*function*/)(const void *), uint64_t /*top*/) {
  __asm__("push %rbp; mov %rsp, %rbp; mov %rdx, %rsp; call *%rsi; leave; ret");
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
    auto order = (aEnds ? a.site() : a.calls[depth]) <=> (bEnds ? b.site() : b.calls[depth]);
    if (order != 0 || aEnds || bEnds)
      return order;
  }
}

/// The least of `lanes`, by `compare` of their numbers.
template <typename Compare> LaneMask findLeast(LaneMask lanes, Compare compare) {
  LaneMask least = lanes & -lanes;
  unsigned first = std::countr_zero(lanes);
  for (LaneMask rest = lanes ^ least; rest; rest &= rest - 1) {
    unsigned lane = std::countr_zero(rest);
    auto order = compare(lane, first);
    if (order < 0) {
      first = lane;
      least = 0;
    }
    if (order <= 0)
      least |= LaneMask{1} << lane;
  }
  return least;
}

LaneMask findEarliest(const Wave &wave, bool mayBeInCalls) {
  if (mayBeInCalls)
    return findLeast(wave.waiting, [&](unsigned a, unsigned b) {
      return comparePlaces(wave.lanes[a], wave.lanes[b]);
    });
  // Nearly always, a whole wave waits at one site.
  if (size_t count = std::countr_one(wave.waiting);
      (wave.waiting & (wave.waiting + 1)) == 0 &&
      std::equal(wave.sites + 1, wave.sites + count, wave.sites))
    return wave.waiting;
  return findLeast(wave.waiting,
                   [&](unsigned a, unsigned b) { return wave.sites[a] <=> wave.sites[b]; });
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
  sharedSettled = reservePages(firstSettledWindow + window * sharedWindowBytes, sharedWindowBytes);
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
  layOutLanes();
}

void Block::layOutLanes() {
  const Launch &launch = grid->launch;
  const abi::Kernel &kernel = *launch.kernel;
  hasFibers = kernel.flags & abi::NeedsFibers;
  size_t count = volume(launch.block);
  size_t waveSize = target.waveSize;
  lanes.resize(count);
  waves.resize((count + waveSize - 1) / waveSize);
  waveOrder.resize(waves.size());

  // A large module is not optimised, and its frames have a slot for every value. Pages that are
  // never touched cost nothing.
  size_t pages = (hasFibers ? 256 : 4096) + kernel.privateBytes / 2048;
  // The odd size spreads the tops of the fibers' stacks over the cache's sets.
  size_t stackBytes = pages * 4096 + (hasFibers ? 320 : 0);
  // One mapping holds all, since a private address is rebuilt from the stack pointer.
  size_t localsOffset = (hasFibers ? count : 1) * stackBytes;
  size_t savedOffset = localsOffset + waves.size() * waveSize * kernel.localBytes;
  if (size_t size = savedOffset + waves.size() * waveSize * kernel.savedBytes; stacks.size < size) {
    if (stacks.size)
      munmap(pointerAt(stacks.start), stacks.size);
    stacks = {addressOf(reservePages(0, size)), size};
    madvise(pointerAt(stacks.start), stacks.size, MADV_NOHUGEPAGE);
  }

  for (uint32_t i = 0; i < count; ++i) {
    Lane &lane = lanes[i];
    Wave &wave = waves[i / waveSize];
    lane.thread = i;
    lane.laneId = i % waveSize;
    lane.waveState = lane.wave = &wave;
    lane.stack = {stacks.start + (hasFibers ? i * stackBytes : 0), stackBytes};
    lane.locals = {stacks.start + localsOffset + i * kernel.localBytes, kernel.localBytes};
    lane.observed = lane.observedBefore = lane.observedAddress = 0;
    wave.threads[lane.laneId] = &lane;
    Dimensions id = coordinates(i, launch.block);
    for (size_t axis = 0; axis < 3; ++axis)
      wave.ids[axis][lane.laneId] = id[axis];
    if (lane.laneId != 0)
      continue;
    wave.blockState = wave.block = this;
    wave.lanes = &lane;
    wave.locals = pointerAt(lane.locals.start);
    wave.saved = pointerAt(stacks.start + savedOffset + i * kernel.savedBytes);
  }
}

void Block::fillSlots(char *window, int value) const {
  // Even of no bytes, a fill of a page that was never touched is slow.
  if (size_t size = grid->launch.dynamicShared)
    std::memset(window + (abi::dynamicSharedSlot << abi::sharedSlotBits), value, size);
  for (const abi::Variable &variable : grid->launch.kernel->shared)
    std::memset(window + (variable.address << abi::sharedSlotBits), value, variable.size);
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

  fillSlots(sharedBase, sharedFill);
  if (Listener *listener = grid->machine.memory.listener)
    listener->blockStarts(*this);

  barrierTime = 0;
  for (Wave &wave : waves) {
    wave.idleTurns = wave.time = wave.releasedTime = 0;
    wave.hasAccessed = wave.hasAcquired = wave.isAheadOfOthers = false;
    size_t count = std::min<size_t>(target.waveSize, lanes.size() - wave.lanes->thread);
    wave.ready = wave.live = ~LaneMask{0} >> (abi::widestWave - count);
    wave.sites[0] = abi::startSite;
  }
  if (!hasFibers)
    return;
  for (Lane &lane : lanes) {
    // What switchStack pops, and above it the empty return address of fiberMain.
    auto *top = pointerAt<uint64_t>(lane.stack.start + lane.stack.size);
    top[-1] = 0;
    top[-2] = reinterpret_cast<uint64_t>(&fiberMain);
    lane.stackPointer = top - 2 - savedRegisters;
  }
}

void Block::fiberMain() {
  const Lane &lane = *currentLane;
  const Block &block = lane.block();
  block.grid->launch.kernel->entry(block.arguments);
  lane.wave->live &= ~lane.bit();
  suspend();
  __builtin_unreachable();
}

void Block::suspend() {
  Lane &lane = *currentLane;
  Wave &wave = *lane.wave;
  switchStack(&lane.stackPointer,
              wave.ready ? takeReady(wave).stackPointer : wave.block->schedulerStack);
}

void Block::barrier(Wave &wave) {
  wave.barrierLeaders |= wave.firstActive().bit();
  wave.atBarrier |= std::exchange(wave.ready, 0);
}

/// A GPU's waves leave a barrier together, and programs count on it: all read a volatile result
/// before one gets far enough to overwrite it.
void Block::volatileWrite(Wave &wave) {
  wave.endsTurn = std::exchange(wave.isAheadOfOthers, false);
}

void Block::executeEarliest(Wave &wave) const {
  wave.active = wave.ready = findEarliest(wave, hasFibers);
  wave.waiting &= ~wave.active;
  auto *operation = grid->launch.module->locations.data[wave.site()].operation;
  if (!operation)
    return;
  // What lanes execute together orders their accesses. A barrier does so when it opens.
  if (operation != &barrier && operation != &volatileWrite &&
      std::exchange(wave.hasAccessed, false))
    ++wave.time;
  currentLane = &wave.firstActive();
  operation(wave);
}

void Block::runReady(Wave &wave) {
  LaneMask released = wave.ready;
  if (hasFibers) {
    switchStack(&schedulerStack, takeReady(wave).stackPointer);
  } else {
    currentLane = &wave.lanes[std::countr_zero(released)];
    callOnStack(arguments, grid->launch.kernel->entry, stacks.start + lanes[0].stack.size);
    wave.ready = 0;
  }
  wave.waiting |= released & wave.live;
}

void Block::runWave(Wave &wave) {
  unsigned steps = grid->machine.seed ? 1 + nextRandom(random) % stepsPerTurn : stepsPerTurn;
  uint64_t idleBefore = wave.idleTurns;
  for (; steps && (wave.ready || wave.waiting); --steps) {
    if (!wave.ready)
      executeEarliest(wave);
    if (std::exchange(wave.endsTurn, false))
      break;
    if (wave.ready)
      runReady(wave);
    if (wave.isIdle() && wave.idleTurns != idleBefore)
      break;
  }
  currentLane = nullptr;
}

void Block::releaseBarrier() {
  Listener *listener = grid->machine.memory.listener;
  const Lane *first = nullptr;
  for (Wave &wave : waves) {
    LaneMask leaders = std::exchange(wave.barrierLeaders, 0);
    if (!leaders)
      continue;
    // The hardware counts waves, wherever they wait, and would count one that is split twice.
    const Lane &leader = wave.lanes[std::countr_zero(leaders)];
    for (LaneMask rest = leaders & (leaders - 1); rest; rest &= rest - 1)
      if (const Lane &lane = wave.lanes[std::countr_zero(rest)]; comparePlaces(lane, leader) != 0)
        stopLane(leader, leader.site(), Stop::Fault, differentBarriers, "divergent-barrier",
                 describeWait(lane));
    first = first ? first : &leader;
    if (listener && comparePlaces(leader, *first) != 0)
      listener->barriersDiffer(*first, leader);
  }
  if (listener)
    listener->barrierOpens(*this);
  barrierTime = std::ranges::max_element(waves, {}, &Wave::time)->time + 1;
  bool hasAcquired = std::ranges::any_of(waves, &Wave::hasAcquired);
  for (Wave &wave : waves) {
    wave.ready = std::exchange(wave.atBarrier, 0);
    wave.time = barrierTime;
    wave.hasAccessed = false;
    wave.hasAcquired = hasAcquired;
    wave.isAheadOfOthers = grid->machine.seed == 0;
  }
}

Block::State Block::advance() {
  if (grid->machine.seed)
    for (size_t i = waveOrder.size(); i > 1; --i)
      std::swap(waveOrder[i - 1], waveOrder[nextRandom(random) % i]);
  for (unsigned index : waveOrder)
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
    const Lane &spinner = wave.firstActive();
    const Region *region = grid->machine.memory.find(spinner.observedAddress);
    return region && region->isHostVisible() && !region->isFineGrained;
  });
}

void Block::reportStall() {
  Wave &wave = *std::ranges::find_if(waves, [](const Wave &w) { return w.live && w.isIdle(); });
  const Lane &spinner = wave.firstActive();
  const char *what =
      "a wave can make no progress: it waits in a loop for memory that never changes";
  if (LaneMask held = wave.waiting & ~wave.active) {
    const Lane &lane = wave.lanes[std::countr_zero(held)];
    stopLane(spinner, wave.idleSite, Stop::Fault, what, "no-progress",
             format("%s of the same wave is held at %s until the loop ends: the lanes of an AMD "
                    "wave share one program counter, so they cannot wait for each other",
                    describeThread(lane).c_str(), locationOf(lane, lane.site())));
  }
  if (awaitsIncoherentMemory())
    stopLane(spinner, wave.idleSite, Stop::Fault, what, "no-progress",
             "the memory is not coherent, so the kernel need never see the host's write");
  stopLane(spinner, wave.idleSite, Stop::Fault, what, "no-progress",
           "every thread that the device can hold at once is waiting too, and so is the host");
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
  auto [x, y, z] = coordinates(lane.thread, lane.block().grid->launch.block);
  return format("thread (%u,%u,%u)", x, y, z);
}

std::string describeWait(const Lane &lane) {
  return format("%s waits at %s", describeThread(lane).c_str(), locationOf(lane, lane.site()));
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
