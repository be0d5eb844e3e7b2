#include "dispatch.h"

#include <algorithm>
#include <thread>

namespace cu2hip::sim {
namespace {

/// Rounds in which a block must only wait to count as stuck. A loop with barriers takes several.
constexpr uint64_t stuckRounds = 32;
/// A block that runs this long may be waiting too, in a loop that counts or watches the clock.
constexpr uint64_t longRounds = 20000;

/// For a block that reads nothing that others write while it runs.
void runToEnd(Block &block) {
  uint64_t stalled = 0;
  for (auto state = block.advance(); state != Block::State::Finished; state = block.advance()) {
    stalled = state == Block::State::Stalled ? stalled + 1 : 0;
    if (stalled > 8 * stuckRounds)
      block.reportStall();
  }
}

} // namespace

Dispatch::Dispatch(Machine &machine, Launch given)
    : launch(std::move(given)), machine(machine), grid(machine, launch, ++machine.launches),
      sync{.gridCount = 1,
           .threadsInAll = grid.blockCount * volume(launch.block),
           .blockCount = static_cast<uint32_t>(grid.blockCount)},
      line(launch.kernel->name, grid.blockCount) {
  if (!launch.cooperative)
    return;
  machine.memory.add({addressOf(&sync), sizeof sync, MemoryKind::Variable, "grid barrier"});
  grid.implicitArguments.gridSync = &sync;
}

Dispatch::~Dispatch() {
  machine.memory.release(addressOf(&sync));
  for (std::unique_ptr<Block> &block : resident)
    machine.giveBack(std::move(block));
}

Progress Dispatch::run() {
  Progress progress = Progress::Ended;
  if (launch.cooperative || (launch.kernel->flags & abi::OrderMatters))
    progress = runInOrder();
  else // Starting a host thread costs about as much as running this many small device threads.
    runOnAllCores(
        std::clamp<size_t>(sync.threadsInAll / 4096, 1, std::min(machine.cores, grid.blockCount)));
  ProgressLine::erase();
  return progress;
}

bool Dispatch::advanceAll() {
  bool allWait = true;
  for (size_t i = 0; i < resident.size();) {
    Block::State state = resident[i]->advance();
    allWait = allWait && state == Block::State::Stalled;
    if (state != Block::State::Finished) {
      ++i;
      continue;
    }
    line.show(++ended);
    std::swap(resident[i], resident.back());
    machine.giveBack(std::move(resident.back()));
    resident.pop_back();
  }
  return allWait;
}

/// One block at a time, and another beside it whenever all that are resident wait.
Progress Dispatch::runInOrder() {
  size_t limit = size_t{computeUnits} *
                 blocksPerComputeUnit(*launch.kernel, volume(launch.block), launch.dynamicShared);
  auto hasRoom = [&] { return resident.size() < limit && next < grid.blockCount; };
  auto admit = [&] { resident.emplace_back(machine.takeBlock())->start(grid, next++); };
  bool hasWorked = false;
  for (uint64_t rounds = 0, stalled = 0; ended < grid.blockCount;) {
    if (hasRoom() && (resident.empty() || stalled > 0))
      admit();
    uint64_t endedBefore = ended;
    bool allWait = advanceAll();
    hasWorked |= !allWait;
    stalled = allWait ? stalled + 1 : 0;
    rounds = ended == endedBefore ? rounds + 1 : 0;
    if (stalled > stuckRounds && !hasRoom()) {
      if (resident[0]->awaitsIncoherentMemory())
        reportStall();
      return hasWorked ? Progress::Working : Progress::Stuck;
    }
    if (rounds > longRounds) {
      if (hasRoom())
        admit();
      return Progress::Working;
    }
  }
  return Progress::Ended;
}

void Dispatch::runOnAllCores(size_t workers) {
  grid.workers = std::vector<Grid::Worker>(workers);
  while (resident.size() < workers)
    resident.push_back(machine.takeBlock());
  uint64_t chunk = std::clamp<uint64_t>(grid.blockCount / (workers * 16), 1, 64);
  std::atomic<uint64_t> unclaimed = 0;
  auto work = [&](size_t worker) {
    for (uint64_t first = unclaimed.fetch_add(chunk); first < grid.blockCount;
         first = unclaimed.fetch_add(chunk)) {
      line.show(first);
      for (uint64_t at = first; at < std::min(first + chunk, grid.blockCount); ++at) {
        grid.workers[worker].position.store(at, std::memory_order_relaxed);
        resident[worker]->start(grid, at);
        runToEnd(*resident[worker]);
      }
    }
    grid.workers[worker].position = UINT64_MAX;
  };
  std::vector<std::jthread> helpers;
  helpers.reserve(workers);
  for (size_t worker = 1; worker < workers; ++worker)
    helpers.emplace_back(work, worker);
  work(0);
}

} // namespace cu2hip::sim
