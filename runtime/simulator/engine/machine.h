// The simulated GPUs: their memory, their blocks, and what a kernel sees of its launch.
#pragma once

#include "block.h"

#include <atomic>
#include <memory>

namespace cu2hip::sim {

/// Emitted into each program by cu2hip.
extern const abi::Target target __asm__("cu2hip.target");

/// Products of one target differ in this. Programs size their work by it, so it is kept small.
constexpr unsigned computeUnits = 16;
constexpr unsigned maxThreadsPerBlock = 1024;
constexpr unsigned maxThreadsPerComputeUnit = 2048;

using Dimensions = std::array<uint32_t, 3>;

inline uint64_t volume(Dimensions size) { return uint64_t{size[0]} * size[1] * size[2]; }

inline Dimensions coordinates(uint64_t index, Dimensions size) {
  if (index < size[0])
    return {static_cast<uint32_t>(index), 0, 0};
  return {static_cast<uint32_t>(index % size[0]), static_cast<uint32_t>(index / size[0] % size[1]),
          static_cast<uint32_t>(index / size[0] / size[1])};
}

/// SplitMix64: the same sequence with every standard library.
inline uint64_t nextRandom(uint64_t &state) {
  uint64_t bits = state += 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return bits ^ bits >> 31;
}

/// As far as threads and shared memory limit it. Registers are not modelled.
unsigned blocksPerComputeUnit(const abi::Kernel &kernel, uint64_t threads, size_t dynamicShared);

struct Launch {
  const abi::Module *module = nullptr;
  const abi::Kernel *kernel = nullptr;
  Dimensions grid{}, block{};
  size_t dynamicShared = 0;
  bool cooperative = false;
  std::vector<char> arguments;
};

class Machine {
public:
  Machine();

  /// One that no launch is using.
  std::unique_ptr<Block> takeBlock();
  void giveBack(std::unique_ptr<Block> block) { idleBlocks.push_back(std::move(block)); }

  AddressSpace memory;
  int deviceCount;
  /// That of the work which runs, and with it those whose memory it may use as a peer.
  int device = 0;
  DeviceSet reach = 1;
  /// 0 runs waves and blocks in ascending order.
  uint64_t seed;
  /// Advances when device code reads it or sleeps.
  uint64_t cycles = 0;
  size_t heapLimit = size_t{8} << 20;
  size_t stackLimit = 1024;
  size_t cores;
  uint64_t launches = 0;

private:
  unsigned blocksMade = 0;
  std::vector<std::unique_ptr<Block>> idleBlocks;
};

/// A launch in execution.
struct Grid {
  /// The hidden kernel arguments of code object versions 5 and 6.
  struct ImplicitArguments {
    Dimensions blockCount;
    std::array<uint16_t, 3> blockSize, remainder;
    std::array<uint64_t, 5> reservedAndOffsets;
    uint16_t dimensions;
    uint64_t printfBuffer, hostcallBuffer;
    void *gridSync;
    std::array<uint64_t, 3> heapAndQueues;
    uint32_t dynamicShared;
    std::array<char, 132> rest;
  };
  /// HSA's kernel dispatch packet.
  struct Packet {
    uint16_t header, dimensions;
    std::array<uint16_t, 4> blockSize;
    Dimensions threadCount;
    uint32_t privateBytes, sharedBytes;
    std::array<uint64_t, 4> rest;
  };

  Grid(Machine &machine, const Launch &launch, uint64_t serial);

  /// The block that is dispatched at `position`.
  uint64_t blockAt(uint64_t position) const;
  /// Whether the bytes are of the kernel's arguments, hidden or not, or of its packet.
  bool isDispatchData(uint64_t address, size_t bytes) const;
  /// Lets the other cores finish what comes before `position`, so that the first fault is reported.
  void awaitEarlierBlocks(uint64_t position);

  Machine &machine;
  const Launch &launch;
  uint64_t serial, blockCount;
  ImplicitArguments implicitArguments{};
  Packet packet{};
  /// The global wave barrier, on which grid synchronisation rests before gfx942.
  uint64_t globalArrivals = 0;

  struct alignas(64) Worker {
    std::atomic<uint64_t> position = 0;
  };
  std::vector<Worker> workers;
};

} // namespace cu2hip::sim
