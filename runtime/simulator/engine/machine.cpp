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
  return Extent{addressOf(launch.arguments.data()), launch.arguments.size()}.holds(address,
                                                                                   bytes) ||
         Extent{addressOf(&implicitArguments), sizeof implicitArguments}.holds(address, bytes) ||
         Extent{addressOf(&packet), sizeof packet}.holds(address, bytes);
}

void Grid::awaitEarlierBlocks(uint64_t position) {
  for (const Worker &worker : workers)
    while (worker.position.load() < position)
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
}

Machine::Machine()
    : deviceCount(countDevices()), seed(numberFromEnvironment("CU2HIP_SEED", 0)),
      cores(std::clamp<size_t>(numberFromEnvironment("CU2HIP_CORES", usableCores()), 1, 256)) {}

std::unique_ptr<Block> Machine::takeBlock() {
  if (idleBlocks.empty())
    return std::make_unique<Block>(blocksMade++);
  std::unique_ptr<Block> block = std::move(idleBlocks.back());
  idleBlocks.pop_back();
  return block;
}

} // namespace cu2hip::sim
