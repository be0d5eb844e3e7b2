// What instrumented device code calls for scheduling, checks, clocks and its heap.
#include "machine.h"

#include <utility>
#include <xmmintrin.h>

namespace cu2hip::sim::device {

/// It only has the lanes meet.
void waveBarrier(Wave &wave) CU2HIP_WAVE("amdgcn.wave.barrier");
void waveBarrier(Wave & /*wave*/) {}

/// The back edge of a loop that only a change in memory can end.
void poll(Wave &wave) CU2HIP_WAVE("poll");
void poll(Wave &wave) {
  wave.idleSite = wave.site();
  wave.forEachActive([&](unsigned number) {
    Lane &lane = wave.lanes[number];
    uint64_t observed = std::exchange(lane.observed, 0) + wave.idleSite + 1;
    if (std::exchange(lane.observedBefore, observed) != observed)
      wave.idleTurns = 0;
  });
  ++wave.idleTurns;
}

void endPolling(Wave &wave) CU2HIP_WAVE("end_polling");
void endPolling(Wave &wave) {
  wave.idleTurns = 0;
  wave.forEachActive([&](unsigned number) {
    Lane &lane = wave.lanes[number];
    lane.observed = lane.observedBefore = lane.observedAddress = 0;
  });
}

/// A value on which the end of a waiting loop depends.
void observe(uint64_t address, uint64_t value) CU2HIP_SCALAR("observe");
void observe(uint64_t address, uint64_t value) {
  Lane &lane = *currentLane;
  uint64_t state = lane.observed ^ address;
  state = nextRandom(state) ^ value;
  lane.observed = nextRandom(state);
  if (!lane.observedAddress)
    lane.observedAddress = address;
}

/// Its operand is the number of the other waves that take part.
void globalBarrier(Wave &wave) CU2HIP_WAVE("amdgcn.ds.gws.barrier");
void globalBarrier(Wave &wave) {
  Grid &grid = *wave.block->grid;
  if (!grid.launch.cooperative)
    stopLane(*currentLane, wave.site(), Stop::Fault,
             "grid synchronisation needs hipLaunchCooperativeKernel", "not-cooperative");
  if (uint64_t all = wave.scalar(0) + 1; !wave.awaitedArrivals)
    wave.awaitedArrivals = (grid.globalArrivals++ / all + 1) * all;
  if (grid.globalArrivals < wave.awaitedArrivals) {
    poll(wave);
    wave.waiting |= std::exchange(wave.ready, 0);
    return;
  }
  wave.awaitedArrivals = 0;
  wave.hasAcquired = true;
  endPolling(wave);
}

void enterCall(uint32_t site) CU2HIP_SCALAR("enter_call");
void enterCall(uint32_t site) {
  Lane &lane = *currentLane;
  // Half of the stack is kept for the callee's own frame and for the report.
  if (addressOf(__builtin_frame_address(0)) < lane.stack.start + lane.stack.size / 2 &&
      (lane.block().grid->launch.kernel->flags & abi::MayRecurse))
    stopLane(lane, site, Stop::Fault,
             format("the stack overflows, %zu calls deep", lane.calls.size()), "stack-overflow");
  lane.calls.push_back(site);
}

void leaveCall() CU2HIP_SCALAR("leave_call");
void leaveCall() { currentLane->calls.pop_back(); }

/// `direct` is what the compiler gives the kernel, for its own frame and those of its direct calls.
void beginStack(uint64_t own, uint64_t direct) CU2HIP_SCALAR("begin_stack");
void beginStack(uint64_t own, uint64_t direct) {
  Lane &lane = *currentLane;
  lane.gpuStackUsed = own;
  lane.gpuStackBytes = std::max(direct, lane.block().grid->machine.stackLimit);
}

void pushFrame(uint64_t bytes) CU2HIP_SCALAR("push_frame");
void pushFrame(uint64_t bytes) {
  Lane &lane = *currentLane;
  lane.gpuStackUsed += bytes;
  if (lane.gpuStackUsed > lane.gpuStackBytes)
    stopLane(lane, lane.calls.back(), Stop::Fault,
             format("the stack overflows: this call needs at least %lu bytes, of %lu",
                    lane.gpuStackUsed, lane.gpuStackBytes),
             "stack-overflow",
             "HIP does not size the stack for recursion and indirect calls; raise it with "
             "hipDeviceSetLimit(hipLimitStackSize, BYTES)");
}

void popFrame(uint64_t bytes) CU2HIP_SCALAR("pop_frame");
void popFrame(uint64_t bytes) { currentLane->gpuStackUsed -= bytes; }

void checkFloatAtomic(uint32_t site, uint64_t address) CU2HIP_SCALAR("check_float_atomic");
void checkFloatAtomic(uint32_t site, uint64_t address) {
  const Region *region = currentLane->block().grid->machine.memory.find(address);
  if (region && region->isFineGrained)
    stopLane(
        *currentLane, site, Stop::Fault,
        "a floating-point atomic is lost: its instruction does not work on fine-grained memory",
        "lost-atomic",
        format("the address is in memory from %s; compile with -fatomic-fine-grained-memory "
               "-fatomic-remote-memory",
               region->origin));
}

void trap(uint32_t site) CU2HIP_SCALAR("trap");
void trap(uint32_t site) {
  stopLane(*currentLane, site, Stop::Fault, "the kernel aborted: a failed assert, or a trap",
           "trap");
}

bool isShared(uint64_t address) CU2HIP_SCALAR("amdgcn.is.shared");
bool isShared(uint64_t address) { return currentLane->block().ownsShared(address); }

bool isPrivate(uint64_t address) CU2HIP_SCALAR("amdgcn.is.private");
bool isPrivate(uint64_t address) { return currentLane->isPrivate(address, 1); }

void heapAllocate(Wave &wave) CU2HIP_WAVE("hook.heap_allocate");
void heapAllocate(Wave &wave) {
  Machine &machine = wave.block->grid->machine;
  wave.setResults([&](unsigned lane) -> uint64_t {
    uint64_t size = wave.operands[0][lane];
    if (size == 0 || size > machine.heapLimit ||
        machine.memory.heapUsed() > machine.heapLimit - size)
      return 0;
    return addressOf(
        machine.memory.allocate(machine.device, size, MemoryKind::Heap, "malloc in a kernel"));
  });
}

void heapFree(Wave &wave) CU2HIP_WAVE("hook.heap_free");
void heapFree(Wave &wave) {
  AddressSpace &memory = wave.block->grid->machine.memory;
  wave.forEachActive([&](unsigned lane) {
    uint64_t address = wave.operands[0][lane];
    const Region *region = memory.find(address);
    if (region && region->start == address && region->kind == MemoryKind::Heap)
      memory.release(address);
    else if (address)
      stopLane(wave.lanes[lane], wave.site(), Stop::Fault,
               "free of a pointer that is not a live result of malloc in a kernel", "invalid-free",
               memory.diagnose(address).detail);
  });
}

uint64_t cycleCounter() CU2HIP_SCALAR("readcyclecounter");
uint64_t cycleCounter() { return currentLane->block().grid->machine.cycles += 64; }

uint64_t steadyCounter() CU2HIP_SCALAR("readsteadycounter");
uint64_t steadyCounter() { return cycleCounter() / 10; }

void sleep(uint32_t units) CU2HIP_SCALAR("amdgcn.s.sleep");
void sleep(uint32_t units) { currentLane->block().grid->machine.cycles += uint64_t{64} * units; }

uint32_t staticSharedBytes() CU2HIP_SCALAR("amdgcn.groupstaticsize");
uint32_t staticSharedBytes() { return currentLane->block().grid->launch.kernel->sharedBytes; }

/// Its operand packs the register's number, and the offset and width of the bits wanted.
void getRegister(Wave &wave) CU2HIP_WAVE("amdgcn.s.getreg");
void getRegister(Wave &wave) {
  uint32_t field = wave.scalar(0);
  uint32_t number = field & 63;
  uint32_t unit = wave.block->position % computeUnits;
  uint32_t bits = 0;
  if (number == 4 && target.major != 10 && target.major != 11)
    bits = unit << 8; // HW_ID.CU_ID
  else if (number == 23 && target.major >= 10)
    bits = unit << 10;                        // HW_ID1.WGP_ID
  else if (number != 20 || target.major != 9) // XCC_ID
    deviceNotModelled(wave.site(), format("hardware register %u", number).c_str());
  bits = (bits >> (field >> 6 & 31)) & (UINT32_MAX >> (31 - (field >> 11 & 31)));
  wave.setResults([&](unsigned) { return bits; });
}

/// Only the rounding fields of MODE, which the device library sets around single operations.
void setRounding(uint32_t mode) CU2HIP_SCALAR("set_rounding");
void setRounding(uint32_t mode) {
  constexpr unsigned modes[] = {_MM_ROUND_NEAREST, _MM_ROUND_UP, _MM_ROUND_DOWN,
                                _MM_ROUND_TOWARD_ZERO};
  _MM_SET_ROUNDING_MODE(modes[(mode | mode >> 2) & 3]);
}

} // namespace cu2hip::sim::device
