#include "machine.h"

#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <numeric>
#include <sched.h>
#include <thread>

namespace cu2hip::sim {
namespace {

static_assert(offsetof(Grid::ImplicitArguments, gridSync) == 88);
static_assert(offsetof(Grid::ImplicitArguments, dynamicShared) == 120);

/// What ROCm's device library expects of a cooperative launch.
struct GridSync {
  void *multiGrid;
  uint32_t gridId, gridCount;
  uint64_t threadsBefore, threadsInAll;
  uint32_t counter, unused, blockCount;
};

uint64_t numberFromEnvironment(const char *name, uint64_t fallback) {
  const char *text = std::getenv(name);
  if (!text || !*text)
    return fallback;
  char *end = nullptr;
  uint64_t value = std::strtoull(text, &end, 10);
  if (*end || *text == '-')
    stop(Stop::CannotSimulate,
         format("cu2hip: error: %s must be a whole number, not '%s'\n", name, text));
  return value;
}

int countDevices() {
  uint64_t count = numberFromEnvironment("CU2HIP_DEVICES", 1);
  if (count < 1 || count > mostDevices)
    stop(Stop::CannotSimulate,
         format("cu2hip: error: CU2HIP_DEVICES must be from 1 to %d\n", mostDevices));
  return static_cast<int>(count);
}

size_t usableCores() {
  cpu_set_t set;
  return sched_getaffinity(0, sizeof set, &set) == 0 ? CPU_COUNT(&set) : 1;
}

/// Decides when waiting is for ever. Time alone would misjudge a machine that was suspended.
class Watchdog {
public:
  /// `mayHostHelp`: whether a write by another host thread would end the wait.
  bool expires(bool stalled, bool mayHostHelp = true) {
    if (!stalled) {
      rounds = 0;
      return false;
    }
    auto now = std::chrono::steady_clock::now();
    if (rounds++ == 0)
      since = now;
    return rounds > 256 && (!mayHostHelp || now - since > std::chrono::seconds(1));
  }

private:
  uint64_t rounds = 0;
  std::chrono::steady_clock::time_point since;
};

void runToEnd(Block &block) {
  Watchdog watchdog;
  for (auto state = block.advance(); state != Block::State::Finished; state = block.advance())
    if (watchdog.expires(state == Block::State::Stalled))
      block.reportStall();
}

} // namespace

unsigned blocksPerComputeUnit(const abi::Kernel &kernel, uint64_t threads, size_t dynamicShared) {
  if (threads == 0 || threads > kernel.maxThreads)
    return 0;
  uint64_t waves = (threads + target.waveSize - 1) / target.waveSize;
  uint64_t byThreads = maxThreadsPerComputeUnit / target.waveSize / waves;
  size_t shared = kernel.sharedBytes + dynamicShared;
  return shared ? std::min(byThreads, target.sharedBytes / shared) : byThreads;
}

Grid::Grid(Machine &machine, const Launch &launch, uint64_t serial)
    : machine(machine), launch(launch), serial(serial), blockCount(volume(launch.grid)) {
  for (size_t axis = 0; axis < 3; ++axis) {
    implicitArguments.blockCount[axis] = launch.grid[axis];
    implicitArguments.blockSize[axis] = packet.blockSize[axis] = launch.block[axis];
    packet.threadCount[axis] = launch.grid[axis] * launch.block[axis];
  }
  implicitArguments.dimensions = packet.dimensions = 3;
  implicitArguments.dynamicShared = launch.dynamicShared;
  packet.privateBytes = launch.kernel->privateBytes;
  packet.sharedBytes = launch.kernel->sharedBytes + launch.dynamicShared;
}

uint64_t Grid::blockAt(uint64_t position) const {
  if (!machine.seed)
    return position;
  // Only blocks that are resident together change places: the hardware dispatches in order, and
  // scans that look back rely on it.
  uint64_t first = position / computeUnits * computeUnits;
  std::array<unsigned, computeUnits> order;
  std::iota(order.begin(), order.end(), 0);
  uint64_t random = machine.seed ^ (first << 20) ^ (serial << 44);
  for (uint64_t i = std::min<uint64_t>(computeUnits, blockCount - first); i > 1; --i)
    std::swap(order[i - 1], order[nextRandom(random) % i]);
  return first + order[position - first];
}

bool Grid::isDispatchData(uint64_t address, size_t bytes) const {
  return Region{addressOf(launch.arguments.data()), launch.arguments.size()}.holds(address,
                                                                                   bytes) ||
         Region{addressOf(&implicitArguments), sizeof implicitArguments}.holds(address, bytes) ||
         Region{addressOf(&packet), sizeof packet}.holds(address, bytes);
}

void Grid::awaitEarlierBlocks(uint64_t position) {
  for (const Progress &worker : workers)
    while (worker.position.load() < position)
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

Machine::Machine()
    : deviceCount(countDevices()), seed(numberFromEnvironment("CU2HIP_SEED", 0)),
      cores(std::clamp<size_t>(numberFromEnvironment("CU2HIP_CORES", usableCores()), 1, 256)) {}

Block &Machine::blockNumber(size_t index) {
  while (blocks.size() <= index)
    blocks.push_back(std::make_unique<Block>(blocks.size()));
  return *blocks[index];
}

/// One block at a time, and another beside it whenever all that are resident wait.
void Machine::runInOrder(Grid &grid) {
  const Launch &launch = grid.launch;
  size_t limit = size_t{computeUnits} *
                 blocksPerComputeUnit(*launch.kernel, volume(launch.block), launch.dynamicShared);
  size_t resident = 0;
  uint64_t next = 0;
  uint64_t patience = 0;
  Watchdog watchdog;
  for (bool stalled = true; resident || next < grid.blockCount;) {
    // A block that runs very long may be waiting too, in a loop that counts its attempts.
    bool hasRoom = resident < limit && next < grid.blockCount;
    if (hasRoom && (stalled || !resident || ++patience > 20000)) {
      blockNumber(resident++).start(grid, next++);
      patience = 0;
    }
    stalled = true;
    for (size_t i = 0; i < resident;) {
      Block::State state = blocks[i]->advance();
      stalled = stalled && state == Block::State::Stalled;
      if (state == Block::State::Finished)
        std::swap(blocks[i], blocks[--resident]);
      else
        ++i;
    }
    bool isStuck = stalled && (resident == limit || next == grid.blockCount);
    if (watchdog.expires(isStuck, !isStuck || !blocks[0]->awaitsIncoherentMemory()))
      blocks[0]->reportStall();
  }
}

void Machine::runOnAllCores(Grid &grid, size_t workers) {
  grid.workers = std::vector<Grid::Progress>(workers);
  blockNumber(workers - 1);
  uint64_t chunk = std::clamp<uint64_t>(grid.blockCount / (workers * 16), 1, 64);
  std::atomic<uint64_t> next = 0;
  auto work = [&](size_t worker) {
    for (uint64_t first = next.fetch_add(chunk); first < grid.blockCount;
         first = next.fetch_add(chunk))
      for (uint64_t at = first; at < std::min(first + chunk, grid.blockCount); ++at) {
        grid.workers[worker].position.store(at, std::memory_order_relaxed);
        blocks[worker]->start(grid, at);
        runToEnd(*blocks[worker]);
      }
    grid.workers[worker].position = UINT64_MAX;
  };
  std::vector<std::thread> helpers;
  helpers.reserve(workers);
  for (size_t worker = 1; worker < workers; ++worker)
    helpers.emplace_back(work, worker);
  work(0);
  for (std::thread &helper : helpers)
    helper.join();
}

void Machine::run(const Launch &launch) {
  Grid grid(*this, launch, ++launches);
  uint64_t threads = grid.blockCount * volume(launch.block);
  GridSync sync{.gridCount = 1,
                .threadsInAll = threads,
                .blockCount = static_cast<uint32_t>(grid.blockCount)};
  if (launch.cooperative) {
    memory.add({addressOf(&sync), sizeof sync, MemoryKind::Variable, "grid barrier"});
    grid.implicitArguments.gridSync = &sync;
  }
  // Starting a host thread costs about as much as running a thousand small device threads.
  size_t workers = std::min({cores, grid.blockCount, threads / 1024});
  if (workers < 2 || launch.cooperative || (launch.kernel->flags & abi::OrderMatters))
    runInOrder(grid);
  else
    runOnAllCores(grid, workers);
  memory.release(addressOf(&sync));
}

} // namespace cu2hip::sim
